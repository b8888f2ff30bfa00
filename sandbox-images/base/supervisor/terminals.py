"""The student's terminals, by number. The first is always there."""

from collections.abc import Callable

from .accounts import Account
from .channel import Channel, Request
from .loop import Loop
from .terminal import Terminal


class Terminals:
    def __init__(
        self, loop: Loop, channel: Channel, account: Account, on_line: Callable[[], None]
    ) -> None:
        self._make = lambda number: Terminal(number, loop, channel, account, on_line)
        self._terminals = {1: self._make(1)}

    def operations(self) -> dict[str, Callable[..., None]]:
        return {
            "add-terminal": self._add,
            "remove-terminal": self._remove,
            "open-shell": self._of_one(Terminal.open),
            "close-shell": self._of_one(Terminal.close),
            "input": self._of_one(Terminal.write),
            "resize": self._of_one(Terminal.resize),
            "redraw": self._of_one(Terminal.redraw),
            "acknowledge": self._of_one(Terminal.acknowledge),
            "share": self._of_one(Terminal.share),
            "press": self._of_one(Terminal.press),
        }

    def resume(self) -> tuple[list[dict[str, object]], bytes]:
        """The state of each for a worker that has just attached, and their recent output in turn."""
        resumed = [terminal.resume() for terminal in self._terminals.values()]
        return [state for state, _ in resumed], b"".join(output for _, output in resumed)

    def shells(self) -> set[int]:
        return {terminal.shell for terminal in self._terminals.values() if terminal.shell}

    def close_shells(self) -> None:
        for terminal in self._terminals.values():
            terminal.close()

    def _add(self, request: Request, *, terminal: int) -> None:
        added = self._terminals[terminal] = self._make(terminal)
        request.reply(added.resume()[0])

    def _remove(self, request: Request, *, terminal: int) -> None:
        self._terminals.pop(terminal).remove()
        request.reply()

    def _of_one(self, method: Callable[..., None]) -> Callable[..., None]:
        def operation(request: Request, *, terminal: int, **arguments: object) -> None:
            method(self._terminals[terminal], request, **arguments)

        return operation

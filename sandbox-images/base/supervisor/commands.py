"""The commands that are running."""

from collections.abc import Callable

from .accounts import GRADER, Account
from .channel import Request
from .command import Command, Options
from .loop import Loop


class Commands:
    def __init__(self, loop: Loop, account: Account, on_end: Callable[[], None]) -> None:
        self._loop = loop
        self._account = account
        self._on_end = on_end
        self._running: dict[Request, Command] = {}
        self._when_idle: list[Callable[[], None]] = []

    def keepers(self) -> list[int]:
        return [command.keeper for command in self._running.values()]

    def run(self, request: Request, *, as_root: bool, **options: object) -> None:
        account = GRADER if as_root else self._account
        command = Command(self._loop, request, account, Options(options))
        command.start(on_end=lambda: self._forget(request))
        self._running[request] = command

    def cancel(self, _: Request, *, number: int) -> None:
        for request, command in self._running.items():
            if request.number == number:
                command.stop("cancelled")

    def cancel_all(self, then: Callable[[], None]) -> None:
        if not self._running:
            return then()
        self._when_idle.append(then)
        for command in self._running.values():
            command.stop("cancelled")

    def _forget(self, request: Request) -> None:
        del self._running[request]
        self._on_end()
        while self._when_idle and not self._running:
            self._when_idle.pop(0)()

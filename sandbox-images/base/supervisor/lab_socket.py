"""Passes each use of the `lab` command to the worker, and the worker's answer back."""

import os
import socket
import struct
from collections.abc import Callable

from .channel import Channel, Request
from .loop import Loop
from .names import to_wire
from .places import SHARED
from .processes import descendants

_MAX_CALLERS = 4
# Between callers, so that a loop in the sandbox cannot flood the worker.
_PAUSE_SECONDS = 0.1
_MAX_REQUEST_BYTES = 64 << 10
_MAX_ANSWER_BYTES = 128 << 10


class LabSocket:
    """A request is one packet: the directory and the arguments, with NUL between them. So is the
    answer: a byte of exit code, then text."""

    def __init__(self, loop: Loop, channel: Channel, keepers: Callable[[], list[int]]) -> None:
        self._loop = loop
        self._channel = channel
        self._keepers = keepers
        self._callers: dict[int, socket.socket] = {}
        self._asked: set[int] = set()
        self._count = 0
        self._listener = socket.socket(socket.AF_UNIX, socket.SOCK_SEQPACKET)
        self._listener.setblocking(False)
        self._listener.bind(f"{SHARED}/lab.sock")
        os.chmod(f"{SHARED}/lab.sock", 0o666)
        self._listener.listen()
        self._listen()

    def answer(self, request: Request, *, number: int, exit_code: int) -> None:
        self._asked.discard(number)
        self._end(number, exit_code, request.body)

    def abandon_all(self) -> None:
        while self._asked:
            self._end(self._asked.pop(), 1, b"lab: the lab was restarted. Try again.\n")

    def _listen(self) -> None:
        self._loop.on_readable(self._listener.fileno(), self._accept)

    def _accept(self) -> None:
        self._loop.on_readable(self._listener.fileno(), None)
        self._loop.after(_PAUSE_SECONDS, self._listen)
        caller, _ = self._listener.accept()
        caller.setblocking(False)
        self._count += 1
        number = self._count
        self._callers[number] = caller
        # A question counts until the worker has answered it, even if its caller has gone.
        if len(self._callers.keys() | self._asked) > _MAX_CALLERS:
            return self._end(number, 1, b"lab: too many at once. Wait for the others to finish.\n")
        self._loop.on_readable(caller.fileno(), lambda: self._receive(number))

    def _receive(self, number: int) -> None:
        caller = self._callers[number]
        try:
            packet = caller.recv(_MAX_REQUEST_BYTES + 1)
        except ConnectionError:
            packet = b""
        if number in self._asked:
            # The caller has gone before its answer, as it does at Ctrl-C.
            self._channel.emit("lab-cancelled", number=number)
            return self._end(number, 1, b"")
        if not packet:
            return self._end(number, 1, b"")
        if len(packet) > _MAX_REQUEST_BYTES:
            return self._end(number, 2, b"lab: the arguments are longer than 64 KiB.\n")
        if self._is_from_command(caller):
            return self._end(number, 1, b"lab: only the student can use this, in the terminal.\n")
        cwd, *arguments = to_wire(os.fsdecode(packet)).split("\0")
        self._asked.add(number)
        self._channel.emit("lab", number=number, cwd=cwd, args=arguments)

    def _is_from_command(self, caller: socket.socket) -> bool:
        pid = struct.unpack("3i", caller.getsockopt(socket.SOL_SOCKET, socket.SO_PEERCRED, 12))[0]
        return any(p.pid == pid for keeper in self._keepers() for p in descendants(keeper))

    def _end(self, number: int, exit_code: int, text: bytes) -> None:
        if caller := self._callers.pop(number, None):
            self._loop.on_readable(caller.fileno(), None)
            with caller:
                try:
                    caller.send(bytes([exit_code]) + text[:_MAX_ANSWER_BYTES])
                except OSError:
                    pass  # The student pressed Ctrl-C.

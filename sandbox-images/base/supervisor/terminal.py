"""One shell of the student's, on a PTY. What its bytes mean is the worker's business."""

import fcntl
import os
import signal
import sys
import termios
import time
from collections.abc import Callable

from .accounts import Account
from .channel import Channel, Request
from .failure import explain
from .loop import Loop
from .names import from_wire
from .places import SHARED, WORKSPACE, absolute

# Output that the worker has not yet acknowledged. Past this the PTY fills, and its writer waits.
_WINDOW_BYTES = 32 << 10
# Acknowledged output, kept so that the next worker can draw the screen.
_HISTORY_BYTES = 64 << 10
_MAX_INPUT_BYTES = 2 << 20
_QUIET_SECONDS = 0.03
_INTERRUPT = b"\x03"
_IUTF8 = 0o40000
# Lower than a tutor command's: the shell should outlast it.
_OOM_SCORE = 500


class Terminal:
    def __init__(
        self,
        number: int,
        loop: Loop,
        channel: Channel,
        account: Account,
        on_line: Callable[[], None],
    ) -> None:
        self._number = number
        self._folder = f"{SHARED}/terminal-{number}"
        self._loop = loop
        self._channel = channel
        self._account = account
        self._on_line = on_line
        self._nonce = os.urandom(12).hex()
        self._size = (24, 80)
        self.shell: int | None = None
        self._master = self._slave = -1
        self._input = bytearray()
        self._typed_at = 0.0
        self._recent = bytearray()
        self._sent = self._acknowledged = 0
        self._share("nonce", self._nonce.encode())

    def resume(self) -> tuple[dict[str, object], bytes]:
        """The state for a worker that has just attached, and the recent output."""
        state = {
            "number": self._number,
            "nonce": self._nonce,
            "rows": self._size[0],
            "cols": self._size[1],
            "running": self.shell is not None,
            "sent": self._sent,
            "acknowledged": self._acknowledged,
            "recentBytes": len(self._recent),
        }
        return state, bytes(self._recent)

    def open(self, request: Request, *, path: str, read_bashrc: bool) -> None:
        self.close()
        master, slave = os.openpty()
        try:
            self._prepare(slave)
            self.shell = shell = self._loop.fork(
                lambda: self._start_shell(slave, absolute(path), read_bashrc),
                lambda code: self._ended(shell, code),
            )
        except OSError as error:
            os.close(master)
            os.close(slave)
            raise explain(error, "The shell") from error
        self._master, self._slave = master, slave
        os.set_blocking(master, False)
        self._watch()
        request.reply()

    def close(self, request: Request | None = None) -> None:
        """Hangs up on the shell, without an `exit` event."""
        if self.shell is not None:
            self.shell = None
            self._loop.close(self._master)
            os.close(self._slave)
            # Another terminal may be given the same PTY.
            self._share("tty", b"")
        if request:
            request.reply()

    def remove(self) -> None:
        self.close()
        for name in os.listdir(self._folder):
            os.unlink(f"{self._folder}/{name}")

    def write(self, request: Request) -> None:
        if request.body == _INTERRUPT and self._input and self.shell is not None:
            # Ctrl-C does not queue behind a paste that nothing is reading.
            self._input.clear()
            termios.tcflush(self._slave, termios.TCIFLUSH)
        if len(self._input) + len(request.body) <= _MAX_INPUT_BYTES:
            self._input += request.body
        self._typed_at = time.monotonic()
        if self.shell is not None:
            self._write()

    def resize(self, _: Request, *, cols: int, rows: int) -> None:
        self._size = (rows, cols)
        if self.shell is not None:
            termios.tcsetwinsize(self._master, self._size)

    def redraw(self, _: Request) -> None:
        if self.shell is not None and (group := os.tcgetpgrp(self._master)) > 1:
            os.killpg(group, signal.SIGWINCH)

    def acknowledge(self, _: Request, *, upto: int) -> None:
        self._acknowledged = max(self._acknowledged, min(upto, self._sent))
        self._watch()

    def share(self, request: Request, *, name: str, fields: list[str]) -> None:
        self._share(name, b"".join(os.fsencode(from_wire(field)) + b"\0" for field in fields))
        request.reply()

    def press(self, request: Request, *, seen: int) -> None:
        """Presses keys, but only on a line editor that still waits as the worker last saw it."""
        waiting = (
            self.shell is not None
            and seen == self._sent
            and time.monotonic() - self._typed_at > _QUIET_SECONDS
            and not (self._input or _unread(self._slave) or _unread(self._master))
            and not termios.tcgetattr(self._slave)[3] & termios.ICANON
        )
        if waiting:
            os.write(self._master, request.body)
        request.reply(waiting)

    def _prepare(self, slave: int) -> None:
        os.fchown(slave, self._account.uid, -1)
        termios.tcsetwinsize(slave, self._size)
        settings = termios.tcgetattr(slave)
        settings[0] |= _IUTF8
        termios.tcsetattr(slave, termios.TCSANOW, settings)
        self._share("tty", os.ttyname(slave).encode())

    def _start_shell(self, slave: int, cwd: str, read_bashrc: bool) -> None:
        os.login_tty(slave)
        self._account.become(_OOM_SCORE)
        for directory in (cwd, WORKSPACE, "/"):
            try:
                os.chdir(directory)
                break
            except OSError:
                continue
        arguments = ["bash"] if read_bashrc else ["bash", "--rcfile", os.devnull]
        os.execve("/bin/bash", arguments, self._account.environment | {"TERM": "xterm-256color"})

    def _ended(self, shell: int, code: int) -> None:
        if shell != self.shell:
            return
        try:
            for _ in range(16):
                self._read()
        except OSError:
            pass  # Its last words are out.
        self.close()
        self._channel.emit("exit", terminal=self._number, exitCode=code)

    def _watch(self) -> None:
        if self.shell is not None:
            has_room = self._sent - self._acknowledged < _WINDOW_BYTES
            self._loop.on_readable(self._master, self._read if has_room else None)
            self._loop.on_writable(self._master, self._write if self._input else None)

    def _read(self) -> None:
        chunk = os.read(self._master, 8192)
        self._sent += len(chunk)
        self._channel.emit("output", chunk, terminal=self._number)
        if b"\n" in chunk:
            self._on_line()
        self._recent += chunk
        del self._recent[: -(_HISTORY_BYTES + self._sent - self._acknowledged)]
        self._watch()

    def _write(self) -> None:
        try:
            del self._input[: os.write(self._master, self._input)]
        except BlockingIOError:
            pass
        self._watch()

    def _share(self, name: str, content: bytes) -> None:
        """Puts a file where the shell reads it, whole or not at all."""
        os.makedirs(self._folder, exist_ok=True)
        with open(f"{self._folder}/.new", "wb") as file:
            file.write(content)
        os.replace(f"{self._folder}/.new", f"{self._folder}/{name}")


def _unread(fd: int) -> int:
    return int.from_bytes(fcntl.ioctl(fd, termios.FIONREAD, bytes(4)), sys.byteorder)

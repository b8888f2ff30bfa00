"""Keeps the start of what comes down a pipe."""

import os

from .loop import Loop

# Past this a writer gets SIGPIPE, so that `yes` ends long before its time limit.
_MAX_TOTAL_BYTES = 64 << 20
_MAX_PIPE_BYTES = 1 << 20


class Capture:
    """Reads until the last writer is gone, which for a background job may be after `finish`."""

    def __init__(self, loop: Loop, fd: int, limit: int) -> None:
        self.truncated = False
        self._loop = loop
        self._fd: int | None = fd
        self._room = limit
        self._total = 0
        self._kept = bytearray()
        os.set_blocking(fd, False)
        loop.on_readable(fd, self._read)

    def finish(self) -> bytes:
        enough = self._total + _MAX_PIPE_BYTES
        try:
            while self._fd is not None and self._total < enough:
                self._read()
        except BlockingIOError:
            pass
        kept, self._kept, self._room = bytes(self._kept), bytearray(), 0
        return kept

    def _read(self) -> None:
        assert self._fd is not None
        chunk = os.read(self._fd, 1 << 16)
        self._total += len(chunk)
        self._kept += chunk[: self._room]
        self.truncated |= len(chunk) > self._room
        self._room = max(0, self._room - len(chunk))
        if not chunk or self._total > _MAX_TOTAL_BYTES:
            self._loop.close(self._fd)
            self._fd = None

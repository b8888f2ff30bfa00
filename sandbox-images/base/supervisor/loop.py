"""One thread that waits for descriptors, timers and the ends of child processes."""

import os
import select
import signal
import sys
import time
from collections.abc import Callable
from functools import partial

Callback = Callable[[], None]


class Loop:
    def __init__(self) -> None:
        self._readers: dict[int, Callback] = {}
        self._writers: dict[int, Callback] = {}
        self._poll = select.poll()
        self._timers: dict[Callback, float] = {}
        self._children: dict[int, Callable[[int], None]] = {}
        self._signals, wakeup = os.pipe2(os.O_NONBLOCK | os.O_CLOEXEC)
        signal.signal(signal.SIGCHLD, lambda *_: None)
        signal.set_wakeup_fd(wakeup, warn_on_full_buffer=False)
        self.on_readable(self._signals, self._reap)

    def on_readable(self, fd: int, callback: Callback | None) -> None:
        self._assign(self._readers, fd, callback)

    def on_writable(self, fd: int, callback: Callback | None) -> None:
        self._assign(self._writers, fd, callback)

    def close(self, fd: int) -> None:
        self.on_readable(fd, None)
        self.on_writable(fd, None)
        os.close(fd)

    def after(self, seconds: float, callback: Callback) -> None:
        """Calls back once. A callback has one timer at most: the latest."""
        self._timers[callback] = time.monotonic() + seconds

    def cancel(self, callback: Callback) -> None:
        self._timers.pop(callback, None)

    def fork(self, child: Callback, on_exit: Callable[[int], None]) -> int:
        """Runs `child` in a new process, in which SIGTERM and SIGCHLD start out blocked."""
        mask = signal.pthread_sigmask(signal.SIG_BLOCK, (signal.SIGTERM, signal.SIGCHLD))
        try:
            pid = os.fork()
            if pid == 0:
                try:
                    signal.set_wakeup_fd(-1)
                    child()
                finally:
                    os._exit(126)
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, mask)
        self._children[pid] = on_exit
        return pid

    def run(self) -> None:
        while True:
            for fd, events in self._wait():
                if events & ~select.POLLIN:
                    _guarded(self._writers.get(fd))
                if events & ~select.POLLOUT:
                    _guarded(self._readers.get(fd))
            now = time.monotonic()
            for callback in [callback for callback, due in self._timers.items() if due <= now]:
                if self._timers.pop(callback, None) is not None:
                    _guarded(callback)

    def _assign(self, callbacks: dict[int, Callback], fd: int, callback: Callback | None) -> None:
        if callback:
            callbacks[fd] = callback
        elif callbacks.pop(fd, None) is None:
            return
        reading = select.POLLIN if fd in self._readers else 0
        if events := reading | (select.POLLOUT if fd in self._writers else 0):
            self._poll.register(fd, events)
        else:
            self._poll.unregister(fd)

    def _wait(self) -> list[tuple[int, int]]:
        if not self._timers:
            return self._poll.poll()
        return self._poll.poll(max(0, min(self._timers.values()) - time.monotonic()) * 1000)

    def _reap(self) -> None:
        os.read(self._signals, 4096)
        while True:
            try:
                pid, status = os.waitpid(-1, os.WNOHANG)
            except ChildProcessError:
                return
            if pid == 0:
                return
            if on_exit := self._children.pop(pid, None):
                _guarded(partial(on_exit, exit_code(status)))


def exit_code(wait_status: int) -> int:
    """As a shell reports it: 128 + N after signal N."""
    code = os.waitstatus_to_exitcode(wait_status)
    return code if code >= 0 else 128 - code


def _guarded(callback: Callback | None) -> None:
    """The sandbox dies with this process, so no fault in one callback may end it."""
    try:
        if callback:
            callback()
    except BlockingIOError:
        pass
    except Exception as error:
        print(f"supervisor: {error!r}", file=sys.stderr)

"""The root process that stands between the supervisor and one command.

Whatever the command starts stays in the keeper's tree, even after `setsid` or a double fork, and
the student cannot signal the keeper. So when it has no children left, all of the command is gone.
"""

import os
import signal
import time
from collections.abc import Callable

from .kernel import adopt_orphans
from .loop import exit_code
from .processes import descendants

_SIGNALS = (signal.SIGTERM, signal.SIGCHLD)
# Enough for the reader of `> >(sort)` to finish after the shell that started it.
_GRACE_SECONDS = 0.1


def keep(start: Callable[[], None], keep_background: bool) -> tuple[int, bool]:
    """Runs `start` in a child until it ends or SIGTERM comes.

    Returns its exit code, and whether it left processes that had to be stopped.
    """
    signal.pthread_sigmask(signal.SIG_BLOCK, _SIGNALS)
    adopt_orphans()
    child = os.fork()
    if child == 0:
        try:
            start()
        except OSError as error:
            os.write(2, f"{error}\n".encode())
        finally:
            os._exit(126)

    ended: dict[int, int] = {}
    while child not in ended:
        if signal.sigwait(_SIGNALS) == signal.SIGTERM:
            _kill_all()
            return 128 + signal.SIGKILL, False
        _reap(ended, child)

    deadline = time.monotonic() + _GRACE_SECONDS
    while _reap(ended, child) and not keep_background:
        if not signal.sigtimedwait(_SIGNALS, max(0, deadline - time.monotonic())) or (
            time.monotonic() > deadline
        ):
            _kill_all()
            return ended[child], True
    return ended[child], False


def _reap(ended: dict[int, int], wanted: int = 0) -> bool:
    """Collects the children that have ended, and tells whether any is left."""
    try:
        while (result := os.waitpid(-1, os.WNOHANG))[0]:
            if result[0] == wanted:
                ended[wanted] = exit_code(result[1])
    except ChildProcessError:
        return False
    return True


def _kill_all() -> None:
    # The dead are collected only once no living process is in sight. Until then they use up the
    # sandbox's allowance of processes, so a fork bomb cannot grow back as fast as it is cut.
    while True:
        processes = descendants(os.getpid())
        for process in processes:
            try:
                os.kill(process.pid, signal.SIGKILL)
            except ProcessLookupError:
                pass
        if all(process.state == "Z" for process in processes) and not _reap({}):
            return
        time.sleep(0.002)

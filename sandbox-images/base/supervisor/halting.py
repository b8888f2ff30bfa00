"""Leaves a machine as switching it off would: no program runs, and no temporary file is left."""

import os
import signal
import time
from collections.abc import Callable

from .image import mount_points
from .loop import Loop
from .places import PRIVATE, SHARED
from .processes import descendants
from .tree import closing, open_directory, remove

_TEMPORARY = ("/run", "/tmp", "/dev/shm")
# These belong to the sandbox, and not to a program in it.
_KEPT = {SHARED, PRIVATE, "/run/ssh-keys"}
_PATIENCE_SECONDS = 2


def kill_everything() -> None:
    try:
        os.kill(-1, signal.SIGKILL)
    except ProcessLookupError:
        pass


def halt(loop: Loop, then: Callable[[], None]) -> None:
    deadline = time.monotonic() + _PATIENCE_SECONDS

    def finish() -> None:
        if descendants(os.getpid()) and time.monotonic() < deadline:
            kill_everything()
            return loop.after(0.002, finish)
        try:
            _clear_temporary_files()
        finally:
            then()

    finish()


def _clear_temporary_files() -> None:
    kept = _KEPT | mount_points()
    for path in _TEMPORARY:
        with closing(open_directory(path)) as directory:
            for name in os.listdir(directory):
                if f"{path}/{name}" not in kept:
                    remove(name, directory)

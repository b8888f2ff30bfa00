"""The system calls that Python's `os` lacks."""

import ctypes
import os

_libc = ctypes.CDLL(None, use_errno=True)

_PR_SET_DUMPABLE = 4
_PR_SET_NAME = 15
_PR_SET_CHILD_SUBREAPER = 36
_PR_SET_NO_NEW_PRIVS = 38
_AT_EMPTY_PATH = 0x1000
_RENAME_NOREPLACE = 1


def syscall(number: int, *arguments: int | bytes | None) -> int:
    words = (ctypes.c_long(value) if isinstance(value, int) else value for value in arguments)
    return _checked(_libc.syscall(ctypes.c_long(number), *words))


def forbid_tracing() -> None:
    """Closes this process's memory and descriptors in /proc, even to the sandbox's root."""
    _checked(_libc.prctl(_PR_SET_DUMPABLE, 0, 0, 0, 0))


def forbid_new_privileges() -> None:
    """From now on `sudo`, and any other set-user-id program, gives this process's tree nothing."""
    _checked(_libc.prctl(_PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0))


def set_process_name(name: str) -> None:
    _checked(_libc.prctl(_PR_SET_NAME, name.encode(), 0, 0, 0))


def adopt_orphans() -> None:
    """From now on, no descendant can leave this process's tree by losing its parent."""
    _checked(_libc.prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0))


def set_owner(handle: int, uid: int, gid: int) -> None:
    """`fchown` for an O_PATH handle, which may be that of a link."""
    _checked(_libc.fchownat(handle, b"", uid, gid, _AT_EMPTY_PATH))


def rename_unless_taken(directory: int, name: str, new_directory: int, new_name: str) -> None:
    old, new = os.fsencode(name), os.fsencode(new_name)
    _checked(_libc.renameat2(directory, old, new_directory, new, _RENAME_NOREPLACE))


def path_of(handle: int) -> str:
    """A path that leads to the very file of a handle, whatever has been renamed since."""
    return f"/proc/self/fd/{handle}"


def _checked(result: int) -> int:
    if result < 0:
        number = ctypes.get_errno()
        raise OSError(number, os.strerror(number))
    return result

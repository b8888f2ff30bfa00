"""Confines a command's writes to a list of files and directories. Reads are left alone."""

import os
import stat
import struct

from .kernel import path_of, syscall
from .places import SCRATCH, WORKSPACE, is_within
from .tree import closing

_CREATE_RULESET, _ADD_RULE, _RESTRICT_SELF = 444, 445, 446
_ASK_VERSION = 1
_PATH_BENEATH = 1

_WRITE_FILE = 1 << 1
_REMOVE_AND_MAKE = sum(1 << bit for bit in range(4, 13))
_MOVE_BETWEEN_DIRECTORIES = 1 << 13
_TRUNCATE = 1 << 14

_ALWAYS_WRITABLE = ("/dev/null", "/dev/zero", "/dev/full", SCRATCH)


def _version() -> int:
    try:
        return syscall(_CREATE_RULESET, None, 0, _ASK_VERSION)
    except OSError:
        return 0


_VERSION = _version()
# The first version refuses every move to another directory, which would break a plain `mv`.
AVAILABLE = _VERSION >= 2
_FILE_RIGHTS = _WRITE_FILE | (_TRUNCATE if _VERSION >= 3 else 0)
_ALL_RIGHTS = _FILE_RIGHTS | _REMOVE_AND_MAKE | _MOVE_BETWEEN_DIRECTORIES


def build_rules(writable: list[str]) -> tuple[int, list[str]]:
    """Returns the rules' descriptor, and the directories that they open up, links resolved."""
    rules = syscall(_CREATE_RULESET, struct.pack("=Q", _ALL_RIGHTS), 8, 0)
    directories = []
    try:
        for path in (*_ALWAYS_WRITABLE, *writable):
            if not os.path.exists(path):
                while not os.path.exists(path):
                    path = os.path.dirname(path)
                if is_within(os.path.dirname(WORKSPACE), os.path.realpath(path)):
                    continue  # A missing path outside the workspace must not open all of it.
            with closing(os.open(path, os.O_PATH)) as handle:
                is_directory = stat.S_ISDIR(os.fstat(handle).st_mode)
                rule = struct.pack("=Qi", _ALL_RIGHTS if is_directory else _FILE_RIGHTS, handle)
                syscall(_ADD_RULE, rules, _PATH_BENEATH, rule, 0)
                if is_directory:
                    directories.append(os.readlink(path_of(handle)))
    except OSError:
        os.close(rules)
        raise
    return rules, directories


def enter(rules: int) -> None:
    """Confines the calling process and its descendants, for good."""
    syscall(_RESTRICT_SELF, rules, 0)
    os.close(rules)

"""Takes blocked and read-only paths away from the student's user for the length of one command.

Every file of such a tree goes to root, not only its top, so a hard link or a shell that is already
inside it is no way in. Its parents go to root too, sticky and still writable, so that it cannot be
moved or replaced. Each is held by a handle and given back through it.
"""

import os
import stat

from .accounts import STUDENT
from .failure import explain
from .kernel import path_of, set_owner
from .patterns import is_pattern, matches
from .places import WORKSPACE, absolute, is_within
from .tree import open_handle, walk

# From the weakest hold to the strongest.
_PARENT, _READ_ONLY, _BLOCKED = range(3)
_MAX_LINKS = 40


class _Held:
    def __init__(self, handle: int) -> None:
        self.handle = handle
        self.before = os.fstat(handle)
        self.level = -1


class Protection:
    def __init__(self, changeable: list[str] | None) -> None:
        """`changeable` lists the directories whose entries the command can change; None is all."""
        self._changeable = changeable
        self._held: dict[int, _Held] = {}
        self._placeholders: list[tuple[int, str]] = []

    def take(self, blocked: list[str], read_only: list[str]) -> None:
        for level, paths in ((_READ_ONLY, read_only), (_BLOCKED, blocked)):
            for path in paths:
                full = absolute(path)
                try:
                    for spelling in {os.path.normpath(full), os.path.realpath(full)}:
                        for each in list(matches(spelling)) if is_pattern(spelling) else [spelling]:
                            self._take_path(each, level, _MAX_LINKS)
                except OSError as error:
                    raise explain(error, f"The guard on {path[:300]}") from error

    def release(self) -> None:
        for parent, name in reversed(self._placeholders):
            try:
                os.rmdir(name, dir_fd=parent)
            except OSError:
                pass  # A parent that we made, and that now holds someone's work.
        for held in reversed(self._held.values()):
            before = held.before
            try:
                if held.level >= 0:
                    _set(held, before.st_uid, before.st_gid, stat.S_IMODE(before.st_mode))
            except OSError:
                pass  # The rest must still be given back.
            os.close(held.handle)
        self._placeholders, self._held = [], {}

    def _take_path(self, path: str, level: int, links_left: int) -> None:
        if is_within(WORKSPACE, path):
            path = WORKSPACE
        if not is_within(path, WORKSPACE):
            return
        # Where Landlock already pins the way to a path, listings can stay as the student has them.
        exposed = self._changeable is None or any(is_within(path, d) for d in self._changeable)
        names = path.removeprefix(WORKSPACE).split("/")[1:]
        here = self._hold(open_handle(WORKSPACE))
        for index, name in enumerate(names):
            if exposed:
                _raise(here, _PARENT)
            if not stat.S_ISDIR(here.before.st_mode):
                return
            try:
                here = self._hold(open_handle(name, here.handle))
            except FileNotFoundError:
                if not exposed:
                    return
                here = self._make_placeholder(name, here.handle)
                level = _READ_ONLY  # There is nothing to hide, and `grep -r` need not fail on it.
            if stat.S_ISLNK(here.before.st_mode):
                _raise(here, level)
                target = os.readlink("", dir_fd=here.handle)
                onward = os.path.join(WORKSPACE, *names[:index], target, *names[index + 1 :])
                if links_left:
                    self._take_path(os.path.normpath(onward), level, links_left - 1)
                return
        _raise(here, level)
        if stat.S_ISDIR(here.before.st_mode):
            for entry in walk(here.handle):
                _raise(self._hold(open_handle(entry.name, entry.parent)), level)

    def _make_placeholder(self, name: str, parent: int) -> _Held:
        os.mkdir(name, 0o755, dir_fd=parent)
        self._placeholders.append((parent, name))
        handle = open_handle(name, parent)
        set_owner(handle, STUDENT.uid, STUDENT.uid)
        return self._hold(handle)

    def _hold(self, handle: int) -> _Held:
        fresh = _Held(handle)
        held = self._held.setdefault(fresh.before.st_ino, fresh)
        if held is not fresh:
            os.close(handle)
        return held


def _raise(held: _Held, level: int) -> None:
    if level <= held.level:
        return
    held.level = level
    mode = held.before.st_mode
    rights = mode >> 6 & 0o7
    if level == _BLOCKED:
        mode = 0
    elif level == _READ_ONLY:
        mode = (rights & 0o5) * 0o111
    elif stat.S_ISDIR(mode):
        mode = stat.S_ISVTX | mode & (stat.S_ISGID | 0o707) | rights << 3
    else:
        mode = rights * 0o110
    _set(held, 0, STUDENT.uid, mode)


def _set(held: _Held, uid: int, gid: int, mode: int) -> None:
    # The owner comes first, because a change of owner clears the set-id bits.
    set_owner(held.handle, uid, gid)
    if not stat.S_ISLNK(held.before.st_mode):
        os.chmod(path_of(held.handle), mode)

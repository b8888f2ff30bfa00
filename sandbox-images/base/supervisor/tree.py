"""Ways through a tree that are safe for root: by descriptor, and never through a link.

None of them recurses or spells out a whole path, so they work at any depth.
"""

import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager

from .kernel import path_of
from .places import WORKSPACE


def open_directory(name: str, parent: int | None = None) -> int:
    return os.open(name, os.O_RDONLY | os.O_DIRECTORY | os.O_NOFOLLOW, dir_fd=parent)


def open_handle(name: str, parent: int | None = None) -> int:
    """A handle on the entry itself. Opening it neither follows a link nor waits on a FIFO."""
    return os.open(name, os.O_PATH | os.O_NOFOLLOW, dir_fd=parent)


@contextmanager
def closing(fd: int) -> Iterator[int]:
    try:
        yield fd
    finally:
        os.close(fd)


def read_regular(path: str, limit: int) -> bytes:
    """The start of a file. Nothing, and no waiting, if something else has been put in its place."""
    try:
        with closing(open_handle(path)) as handle:
            if not stat.S_ISREG(os.fstat(handle).st_mode):
                return b""
            with closing(os.open(path_of(handle), os.O_RDONLY | os.O_NONBLOCK)) as fd:
                return os.pread(fd, limit, 0)
    except OSError:
        return b""


def kind_of(mode: int) -> str:
    kinds = {stat.S_IFREG: "file", stat.S_IFDIR: "directory", stat.S_IFLNK: "symlink"}
    return kinds.get(stat.S_IFMT(mode), "other")


class Entry:
    def __init__(self, parent: int, name: str, depth: int) -> None:
        self.parent = parent
        self.name = name
        self.depth = depth
        self.status = os.lstat(name, dir_fd=parent)
        # Whoever receives the entry may clear this, to leave out what is below it.
        self.descend = stat.S_ISDIR(self.status.st_mode)


def walk(top: int) -> Iterator[Entry]:
    """Yields all below a directory, in order of name. A directory is read after it is yielded."""
    stack: list[tuple[int, Iterator[str]]] = []

    def enter(name: str, parent: int) -> None:
        fd = open_directory(name, parent)
        stack.append((fd, iter(sorted(os.listdir(fd)))))

    try:
        enter(".", top)
        while stack:
            parent, names = stack[-1]
            name = next(names, None)
            if name is None:
                os.close(stack.pop()[0])
                continue
            try:
                entry = Entry(parent, name, len(stack) - 1)
                yield entry
                if entry.descend:
                    enter(name, parent)
            except (FileNotFoundError, NotADirectoryError):
                pass  # The student is at work in here.
    finally:
        for fd, _ in stack:
            os.close(fd)


def walk_paths(top: int) -> Iterator[tuple[str, Entry]]:
    """As `walk`, with each entry's path from `top`."""
    parents: list[str] = []
    for entry in walk(top):
        del parents[entry.depth :]
        parents.append(f"{parents[-1]}/{entry.name}" if parents else entry.name)
        yield parents[-1], entry


def remove(name: str, parent: int) -> None:
    """Removes an entry with all that is below it, if it exists."""
    stack = [(os.dup(parent), [name])]
    try:
        while stack[0][1]:
            directory, names = stack[-1]
            if not names:
                os.close(stack.pop()[0])
                above, siblings = stack[-1]
                os.rmdir(siblings.pop(), dir_fd=above)
                continue
            try:
                os.unlink(names[-1], dir_fd=directory)
                names.pop()
            except FileNotFoundError:
                names.pop()
            except IsADirectoryError:
                below = open_directory(names[-1], directory)
                stack.append((below, os.listdir(below)))
    finally:
        for fd, _ in stack:
            os.close(fd)


class Cursor:
    """Finds the directory of one path after another, keeping their shared part open."""

    def __init__(self, top: str = WORKSPACE) -> None:
        self._names: list[str] = []
        self._fds = [open_directory(top)]

    def __enter__(self) -> "Cursor":
        return self

    def __exit__(self, *_: object) -> None:
        for fd in self._fds:
            os.close(fd)

    def locate(self, path: str) -> tuple[int, str]:
        """The directory of a path, open until the next call, and the path's last name."""
        *names, last = parts = path.split("/")
        if not {"", ".", ".."}.isdisjoint(parts):
            raise ValueError("not a plain path inside the workspace")
        while self._names != names[: len(self._names)]:
            self._names.pop()
            os.close(self._fds.pop())
        for name in names[len(self._names) :]:
            self._fds.append(open_directory(name, self._fds[-1]))
            self._names.append(name)
        return self._fds[-1], last

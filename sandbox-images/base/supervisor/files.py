"""Looks at, reads, writes, moves and removes files with the student's rights."""

import errno
import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager

from .accounts import STUDENT, Account
from .channel import Request
from .failure import Failure, explain
from .kernel import path_of, rename_unless_taken
from .names import to_wire
from .places import WORKSPACE, absolute, is_within
from .tree import closing, kind_of, remove

# Through these a path could name the supervisor's own memory and descriptors.
_NEVER = ("/proc", "/sys", "/dev")


class Files:
    def __init__(self, account: Account) -> None:
        self._account = account

    def lstat(self, request: Request, *, path: str) -> None:
        with self._account.rights():
            try:
                status = os.lstat(absolute(path))
            except OSError as error:
                if error.errno in (errno.ENOENT, errno.ENOTDIR, errno.ELOOP, errno.ENAMETOOLONG):
                    return request.reply(None)
                raise
            kind = kind_of(status.st_mode)
            # Guarding a path touches the change time of its parents, so a directory's is left out.
            changed = 0 if kind == "directory" else status.st_ctime_ns
            version = (status.st_ino, status.st_mode, status.st_size, status.st_mtime_ns, changed)
            result = {
                "kind": kind,
                "size": min(status.st_size, 2**53 - 1),
                "mode": stat.S_IMODE(status.st_mode),
                "version": "%x-%x-%x-%x-%x" % version,
            }
            if kind == "symlink":
                result["target"] = to_wire(os.readlink(absolute(path)))
        request.reply(result)

    def list(self, request: Request, *, path: str) -> None:
        with self._account.rights():
            names = sorted(os.listdir(absolute(path)))
        request.reply([to_wire(name) for name in names])

    def entries(self, request: Request, *, path: str) -> None:
        entries = []
        with self._account.rights(), closing(self._open(path)) as handle:
            for name in sorted(os.listdir(path_of(handle))):
                try:
                    status = os.lstat(name, dir_fd=handle)
                except FileNotFoundError:
                    continue
                kind = kind_of(status.st_mode)
                entry = {"name": to_wire(name), "kind": kind, "size": status.st_size}
                if kind == "symlink":
                    entry["leadsToDirectory"] = os.path.isdir(os.path.join(path_of(handle), name))
                entries.append(entry)
        request.reply(entries)

    def read(self, request: Request, *, path: str, limit: int, whole: bool) -> None:
        with self._account.rights(), closing(self._open(path)) as handle:
            size = _regular(handle, path).st_size
            if whole and size > limit:
                raise Failure("too-large", f"{path} is larger than {limit >> 20} MiB.")
            with open(os.open(path_of(handle), os.O_RDONLY | os.O_NONBLOCK), "rb") as file:
                content = file.read(min(size, limit))
        request.reply(body=content)

    def write(self, request: Request, *, path: str) -> None:
        with self._account.rights():
            target = os.path.realpath(absolute(path))
            self._check_bounds(target, path)
            if path.endswith("/"):
                raise IsADirectoryError(errno.EISDIR, path)
            created = not os.path.lexists(target)
            if created:
                _make_parents(target)
                os.close(os.open(target, os.O_CREAT | os.O_EXCL, 0o666))
            try:
                with closing(self._open(path, target)) as handle:
                    _regular(handle, path)
                    _overwrite(handle, request.body)
            except OSError:
                if created:
                    os.unlink(target)
                raise
        request.reply()

    def make_directory(self, request: Request, *, path: str) -> None:
        with self._account.rights(), self._place(path, make=True) as (parent, name):
            os.mkdir(name, dir_fd=parent)
        request.reply()

    def move(self, request: Request, *, path: str, to: str) -> None:
        with self._account.rights(), self._place(path) as (parent, name):
            os.lstat(name, dir_fd=parent)
            if is_within(os.path.realpath(os.path.dirname(absolute(to))), _path_in(parent, name)):
                raise Failure("invalid", f"{path} cannot be moved into itself.")
            with self._place(to, make=True) as target:
                try:
                    rename_unless_taken(parent, name, *target)
                except FileExistsError as error:
                    raise explain(error, to) from error
        request.reply()

    def remove(self, request: Request, *, path: str) -> None:
        with self._account.rights(), self._place(path) as (parent, name):
            os.lstat(name, dir_fd=parent)
            remove(name, parent)
        request.reply()

    @contextmanager
    def _place(self, path: str, make: bool = False) -> Iterator[tuple[int, str]]:
        """The directory and the name of an entry, so that a link stands for itself."""
        directory, name = os.path.split(os.path.normpath(absolute(path)))
        if os.path.join(directory, name) == WORKSPACE:
            raise Failure("invalid", "Name a file or a folder inside the workspace.")
        directory = os.path.realpath(directory)
        self._check_bounds(directory, path)
        if make:
            _make_parents(os.path.join(directory, name))
        with closing(os.open(directory, os.O_PATH | os.O_DIRECTORY)) as parent:
            self._check_bounds(os.readlink(path_of(parent)), path)
            yield parent, name

    def _open(self, path: str, resolved: str | None = None) -> int:
        # First by name, so that the answer does not tell what exists outside the workspace. Then
        # by what was opened, since a link may have changed in between.
        self._check_bounds(os.path.realpath(absolute(path)), path)
        handle = os.open(resolved or absolute(path), os.O_PATH)
        try:
            self._check_bounds(os.readlink(path_of(handle)), path)
        except BaseException:
            os.close(handle)
            raise
        return handle

    def _check_bounds(self, resolved: str, path: str) -> None:
        if self._account is STUDENT and not is_within(resolved, WORKSPACE):
            raise Failure("outside-workspace", f"{path} leads outside the workspace.")
        if resolved.startswith("/memfd:") or any(is_within(resolved, top) for top in _NEVER):
            raise Failure("not-regular", f"{path} is not a regular file.")


def _path_in(directory: int, name: str) -> str:
    return os.path.join(os.readlink(path_of(directory)), name)


def _regular(handle: int, path: str) -> os.stat_result:
    status = os.fstat(handle)
    if stat.S_ISDIR(status.st_mode):
        raise IsADirectoryError(errno.EISDIR, path)
    if not stat.S_ISREG(status.st_mode):
        raise Failure("not-regular", f"{path} is not a regular file.")
    return status


def _make_parents(path: str) -> None:
    missing = []
    while not os.path.lexists(path := os.path.dirname(path)):
        missing.append(path)
    for directory in reversed(missing):
        os.mkdir(directory)


def _overwrite(handle: int, content: bytes) -> None:
    """Writes in place, which keeps the file's mode and links, once the room is certain."""
    with closing(os.open(path_of(handle), os.O_WRONLY | os.O_NONBLOCK)) as fd:
        if content:
            os.posix_fallocate(fd, 0, len(content))
        with open(fd, "wb", closefd=False) as file:
            file.write(content)
            file.truncate()

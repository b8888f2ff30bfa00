"""The sandbox's half of a restore: carries out the worker's steps, as root and through no link."""

import errno
import os
import stat
from collections.abc import Iterator

from . import hosts
from .accounts import ADMINISTRATOR, Account
from .channel import Request
from .failure import explain
from .kernel import path_of, set_owner
from .names import from_wire
from .places import WORKSPACE
from .room import BLOCK, make_room
from .tree import Cursor, closing, open_handle, remove

# tmpfs keeps the target of a link in a block of its own from this length on.
_LONG_TARGET_BYTES = 128


class _Step:
    """As in the worker's snapshots/plan.ts. Which fields are set depends on `do`."""

    do: str
    path: str
    target: str
    offset: int
    length: int = 0
    content: memoryview
    mode: int
    mtime: int
    owner: tuple[int, int] | None = None

    def __init__(self, fields: dict[str, object]) -> None:
        vars(self).update(fields)


class Restorer:
    """Restores below `top`. What a step names no owner for becomes the account's."""

    def __init__(self, account: Account, *, keeps_owners: bool, top: str = WORKSPACE) -> None:
        self._account = account
        self._keeps_owners = keeps_owners
        self._top = top
        self._staged: list[_Step] = []

    def apply(self, request: Request, *, steps: list[dict[str, object]]) -> None:
        self._do_all(_with_contents(steps, request.body))
        request.reply()

    def stage(self, request: Request, *, steps: list[dict[str, object]]) -> None:
        """Holds steps for `commit`, so a worker that dies while sending them changes nothing."""
        self._staged += _with_contents(steps, request.body)
        request.reply()

    def commit(self, request: Request) -> None:
        """Carries out all the staged steps, or none if they do not fit."""
        steps, self._staged = self._staged, []
        make_room(
            removed=[from_wire(step.path) for step in steps if step.do == "remove"],
            blocks=sum(map(_blocks_for, steps)),
            names=sum(step.do not in ("remove", "write", "attributes") for step in steps),
        )
        self._do_all(steps)
        request.reply()

    def discard(self) -> None:
        self._staged = []

    def _do_all(self, steps: list[_Step]) -> None:
        mode = os.stat(WORKSPACE).st_mode
        if mode & stat.S_IRWXU != stat.S_IRWXU:
            os.chmod(WORKSPACE, 0o755)
        with Cursor(self._top) as cursor:
            for step in steps:
                try:
                    self._do(step, *cursor.locate(from_wire(step.path)))
                except OSError as error:
                    is_gone = isinstance(error, FileNotFoundError | NotADirectoryError)
                    if not (is_gone and step.do == "remove"):
                        raise explain(error, step.path[:300]) from error

    def _do(self, step: _Step, parent: int, name: str) -> None:
        action = step.do
        if action in ("write", "attributes"):
            with closing(open_handle(name, parent)) as handle:
                if action == "write":
                    _write(handle, step.offset, step.content)
                else:
                    self._set_attributes(handle, parent, name, step)
            return

        if action == "directory" and _is_directory(name, parent):
            return  # One of the image's, with files that no step knows of.
        remove(name, parent)
        if action == "remove":
            return
        if action == "hard-link":
            with Cursor(self._top) as other:
                source_parent, source = other.locate(from_wire(step.target))
                os.link(
                    source, name, src_dir_fd=source_parent, dst_dir_fd=parent, follow_symlinks=False
                )
            return
        if action == "directory":
            os.mkdir(name, dir_fd=parent)
        elif action == "symlink":
            os.symlink(from_wire(step.target), name, dir_fd=parent)
        else:
            os.mknod(name, {"file": stat.S_IFREG, "fifo": stat.S_IFIFO}[action], dir_fd=parent)
        # At once, so that a restore cut short leaves nothing that the student cannot remove.
        os.chown(name, self._account.uid, self._account.uid, dir_fd=parent, follow_symlinks=False)

    def _set_attributes(self, handle: int, parent: int, name: str, step: _Step) -> None:
        uid = self._account.uid
        set_owner(handle, *(step.owner if step.owner and self._keeps_owners else (uid, uid)))
        if not stat.S_ISLNK(os.fstat(handle).st_mode):
            os.chmod(path_of(handle), step.mode)
        time = step.mtime * 1_000_000
        os.utime(name, ns=(time, time), dir_fd=parent, follow_symlinks=False)


class SystemRestorer(Restorer):
    """Restores a whole machine."""

    def __init__(self, hosts_file: hosts.HostsFile) -> None:
        super().__init__(ADMINISTRATOR, keeps_owners=True, top="/")
        self._hosts_file = hosts_file

    def _do(self, step: _Step, parent: int, name: str) -> None:
        if step.path != hosts.PATH or step.do == "write":
            super()._do(step, parent, name)
        elif step.do == "attributes":
            self._hosts_file.readdress()
            super()._do(step, parent, name)
        elif step.do == "file":
            os.truncate(f"/{hosts.PATH}", 0)
        elif step.do == "remove":
            self._hosts_file.put_back()


def _is_directory(name: str, parent: int) -> bool:
    try:
        return stat.S_ISDIR(os.lstat(name, dir_fd=parent).st_mode)
    except FileNotFoundError:
        return False


def _with_contents(fields: list[dict[str, object]], body: bytes) -> list[_Step]:
    """Each `write` step takes the next `length` bytes of the body."""
    steps, rest = [*map(_Step, fields)], memoryview(body)
    for step in steps:
        step.content, rest = rest[: step.length], rest[step.length :]
    return steps


def _blocks_for(step: _Step) -> int:
    if step.do == "symlink":
        return int(len(step.target.encode()) >= _LONG_TARGET_BYTES)
    return sum(1 for _ in _filled_blocks(step.content))


def _filled_blocks(content: memoryview) -> Iterator[tuple[int, bytes]]:
    """Zeros are left as holes: a sparse file must fit again where it fitted before."""
    for start in range(0, len(content), BLOCK):
        block = bytes(content[start : start + BLOCK])
        if block.count(0) < len(block):
            yield start, block


def _write(handle: int, offset: int, content: memoryview) -> None:
    if not stat.S_ISREG(os.fstat(handle).st_mode):
        raise FileNotFoundError(errno.ENOENT, "replaced during the restore")
    with open(os.open(path_of(handle), os.O_WRONLY | os.O_NONBLOCK), "wb") as file:
        file.truncate(offset + len(content))
        for start, block in _filled_blocks(content):
            file.seek(offset + start)
            file.write(block)

"""The sandbox's half of a restore: carries out the worker's steps, as root and through no link."""

import errno
import os
import stat

from .accounts import Account
from .channel import Request
from .failure import explain
from .kernel import path_of, set_owner
from .names import from_wire
from .places import WORKSPACE
from .tree import Cursor, closing, open_handle, remove

_BLOCK = 4096


class _Step:
    """As in the worker's snapshots/plan.ts. Which fields are set depends on `do`."""

    do: str
    path: str
    target: str
    offset: int
    length: int = 0
    mode: int
    mtime: int
    owner: tuple[int, int] | None = None

    def __init__(self, fields: dict[str, object]) -> None:
        vars(self).update(fields)


class Restorer:
    def __init__(self, account: Account) -> None:
        self._account = account

    def apply(self, request: Request, *, steps: list[dict[str, object]]) -> None:
        """Each `write` step takes the next `length` bytes of the request's body."""
        mode = os.stat(WORKSPACE).st_mode
        if mode & stat.S_IRWXU != stat.S_IRWXU:
            os.chmod(WORKSPACE, 0o755)
        body = memoryview(request.body)
        with Cursor() as cursor:
            for step in map(_Step, steps):
                try:
                    self._do(step, *cursor.locate(from_wire(step.path)), body[: step.length])
                except OSError as error:
                    raise explain(error, step.path[:300]) from error
                body = body[step.length :]
        request.reply()

    def _do(self, step: _Step, parent: int, name: str, content: memoryview) -> None:
        action = step.do
        if action in ("write", "attributes"):
            with closing(open_handle(name, parent)) as handle:
                if action == "write":
                    _write(handle, step.offset, content)
                else:
                    self._set_attributes(handle, parent, name, step)
            return

        remove(name, parent)
        if action == "remove":
            return
        if action == "hard-link":
            with Cursor() as other:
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
        set_owner(handle, *(step.owner if step.owner and uid == 0 else (uid, uid)))
        if not stat.S_ISLNK(os.fstat(handle).st_mode):
            os.chmod(path_of(handle), step.mode)
        time = step.mtime * 1_000_000
        os.utime(name, ns=(time, time), dir_fd=parent, follow_symlinks=False)


def _write(handle: int, offset: int, content: memoryview) -> None:
    if not stat.S_ISREG(os.fstat(handle).st_mode):
        raise FileNotFoundError(errno.ENOENT, "replaced during the restore")
    with open(os.open(path_of(handle), os.O_WRONLY | os.O_NONBLOCK), "wb") as file:
        file.truncate(offset + len(content))
        # Zeros are left as holes: a sparse file must fit again where it fitted before.
        for start in range(0, len(content), _BLOCK):
            block = bytes(content[start : start + _BLOCK])
            if block.count(0) < len(block):
                file.seek(offset + start)
                file.write(block)

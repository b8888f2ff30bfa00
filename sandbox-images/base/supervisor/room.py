"""Whether a restore fits in the workspace, worked out before it changes anything."""

import os
import stat
from collections import Counter
from collections.abc import Iterator

from .failure import Failure
from .kernel import path_of
from .places import WORKSPACE
from .tree import Cursor, Entry, closing, open_directory, open_handle, walk

BLOCK = os.statvfs(WORKSPACE).f_bsize


def make_room(removed: list[str], blocks: int, names: int) -> None:
    """Fails unless so many blocks and names fit once `removed` is gone, which it then has to be."""
    disk = os.statvfs(WORKSPACE)
    if blocks <= disk.f_bavail and names <= disk.f_favail:
        return

    links: Counter[int] = Counter()
    freed: dict[int, int] = {}
    for entry in _everything_in(removed):
        status = entry.status
        links[status.st_ino] += 1
        if stat.S_ISREG(status.st_mode) and links[status.st_ino] == status.st_nlink:
            freed[status.st_ino] = status.st_blocks * 512 // BLOCK
    if (short := blocks - disk.f_bavail - sum(freed.values())) > 0:
        raise _too_full(f"at least {short * BLOCK // 1024} KiB")
    if disk.f_files and (short := names - disk.f_favail - links.total()) > 0:
        raise _too_full(f"at least {short} of your files")

    # A file that a program holds open keeps its blocks when it is removed, but not when emptied.
    for entry in _everything_in(removed):
        if entry.status.st_ino in freed:
            _empty(entry)


def _too_full(amount: str) -> Failure:
    advice = f"Delete {amount}, and try again."
    return Failure("disk-full", f"The disk is too full, so nothing was changed. {advice}")


def _everything_in(paths: list[str]) -> Iterator[Entry]:
    with Cursor() as cursor:
        for path in paths:
            try:
                top = Entry(*cursor.locate(path), depth=0)
            except (FileNotFoundError, NotADirectoryError):
                continue
            yield top
            if top.descend:
                with closing(open_directory(top.name, top.parent)) as directory:
                    yield from walk(directory)


def _empty(entry: Entry) -> None:
    try:
        with closing(open_handle(entry.name, entry.parent)) as handle:
            if os.fstat(handle).st_ino == entry.status.st_ino:
                os.close(os.open(path_of(handle), os.O_WRONLY | os.O_TRUNC | os.O_NONBLOCK))
    except OSError:
        pass  # It has gone, or it is a program that is running.

"""The sandbox's half of a snapshot: a listing of files, and contents on request.

Both run as root, so that a file with mode 000 is saved too.
"""

import os
import stat
import time
from collections.abc import Iterator

from .channel import Request
from .kernel import path_of
from .names import from_wire, to_wire
from .places import WORKSPACE
from .tree import Cursor, Entry, closing, kind_of, open_directory, open_handle, walk_paths

# File times come from a coarse clock: a file changed this recently may change again unnoticed.
_CLOCK_TICK_NS = 20_000_000
_LATEST_MS = 8_640_000_000_000_000
_MAX_SKIPPED = 100
_COLUMNS = ("path", "kind", "mode", "mtime", "uid", "gid", "size", "holes", "detail")
_Row = tuple[str, str, int, int, int, int, int, int, str]


def scan(request: Request, **limits: object) -> None:
    # Counted first, since a process could write and end while the files are listed.
    processes = sum(map(str.isdigit, os.listdir("/proc"))) - 1
    with closing(open_directory(WORKSPACE)) as top:
        reply_listing(request, walk_paths(top), {}, {"processes": processes}, **limits)


def reply_listing(
    request: Request,
    entries: Iterator[tuple[str, Entry]],
    extras: dict[str, list[str]],
    facts: dict[str, int] | None = None,
    *,
    since: str,
    max_entries: int,
    max_path_bytes: int,
    max_bytes: int,
) -> None:
    """Answers with no rows if the listing is still that of `since`. `entries` may fill `extras`."""
    rows: list[_Row] = []
    skipped: list[str] = []
    now = time.time_ns()
    for name, entry in entries:
        path = to_wire(name)
        row = _describe(entry, path, now)
        if not row:
            continue
        cost = _json_size(path) + _json_size(row[-1])
        if len(rows) == max_entries or cost > max_bytes or len(path.encode()) > max_path_bytes:
            entry.descend = False
            if len(skipped) < _MAX_SKIPPED:
                skipped.append(path)
            continue
        max_bytes -= cost
        rows.append(row)
    mark = str(hash((*rows, *skipped, *map(tuple, extras.values()))))
    changed = {"rows": None} if mark == since else {"rows": [*map(_to_fields, rows)], **extras}
    request.reply({"mark": mark, "skipped": skipped, **changed, **(facts or {})})


def fetch(request: Request, *, top: str, pieces: list[tuple[str, int, int]]) -> None:
    """Reads pieces of files into one body. The length of a piece whose file has gone is None."""
    with Cursor(top) as cursor:
        contents = [_read(cursor, *piece) for piece in pieces]
    lengths = [None if content is None else len(content) for content in contents]
    request.reply(lengths, b"".join(content or b"" for content in contents))


def _describe(entry: Entry, path: str, now: int) -> _Row | None:
    status = entry.status
    kind = "fifo" if stat.S_ISFIFO(status.st_mode) else kind_of(status.st_mode)
    detail = ""
    if kind == "other":
        return None
    if kind == "file":
        settled = now - status.st_ctime_ns > _CLOCK_TICK_NS
        detail = f"{status.st_ino} {status.st_ctime_ns}" if settled else f"{status.st_ino} {now}?"
    elif kind == "symlink":
        try:
            detail = to_wire(os.readlink(entry.name, dir_fd=entry.parent))
        except OSError:
            return None
    mtime = max(-_LATEST_MS, min(status.st_mtime_ns // 1_000_000, _LATEST_MS))
    mode, size = stat.S_IMODE(status.st_mode), min(status.st_size, 2**53 - 1)
    holes = max(0, size - status.st_blocks * 512)
    return path, kind, mode, mtime, status.st_uid, status.st_gid, size, holes, detail


def _to_fields(row: _Row) -> dict[str, object]:
    fields: dict[str, object] = dict(zip(_COLUMNS, row, strict=True))
    if not fields["holes"]:
        del fields["holes"]  # Few files have any, and a listing has to fit in one message.
    return fields


def _json_size(text: str) -> int:
    plain = text.isascii() and text.isprintable() and '"' not in text and "\\" not in text
    return len(text) if plain else 3 * len(text.encode("utf-16"))


def _read(cursor: Cursor, path: str, offset: int, length: int) -> bytes | None:
    try:
        parent, name = cursor.locate(from_wire(path))
        handle = open_handle(name, parent)
    except (FileNotFoundError, NotADirectoryError):
        return None
    with closing(handle):
        if not stat.S_ISREG(os.fstat(handle).st_mode):
            return None
        # Without O_NONBLOCK, a lease on the file would hold up the whole supervisor.
        with closing(os.open(path_of(handle), os.O_RDONLY | os.O_NONBLOCK)) as fd:
            return os.pread(fd, length, offset)

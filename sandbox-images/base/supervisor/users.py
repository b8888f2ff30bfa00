"""Users and groups, read from their files.

The C library's look-ups would load into the supervisor whatever /etc/nsswitch.conf names.
"""

from .tree import read_regular

_MAX_BYTES = 1 << 20
_MAX_GROUPS = 1000


def user_names() -> dict[int, str]:
    return {number: name[:256] for name, number, _ in reversed(_table("/etc/passwd"))}


def groups_of(user: str) -> list[int]:
    groups = [number for _, number, members in _table("/etc/group") if user in members.split(",")]
    return groups[:_MAX_GROUPS]


def _table(path: str) -> list[tuple[str, int, str]]:
    text = read_regular(path, _MAX_BYTES).replace(b"\0", b"").decode(errors="replace")
    rows = (line.split(":") for line in text.split("\n"))
    return [(row[0], int(row[2]), row[3]) for row in rows if len(row) > 3 and _is_id(row[2])]


def _is_id(text: str) -> bool:
    return text.isascii() and text.isdigit() and len(text) < 10

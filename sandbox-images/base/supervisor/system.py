"""Lists the files outside the workspace: those that have changed, or those that are asked for."""

import os
import stat
from collections.abc import Iterator

from . import hosts, saving
from .channel import Request
from .image import Image, is_untouched, mount_points
from .names import from_wire, to_wire
from .patterns import fitting
from .places import WORKSPACE, is_within
from .tree import Entry, closing, open_directory, walk_paths

# Docker's own, and packages that apt has downloaded.
_NOT_KEPT = {"/.dockerenv", "/etc/mtab", "/var/cache/apt"}
_SEARCH_PATH = ("usr/local/sbin", "usr/local/bin", "usr/sbin", "usr/bin")


class System:
    def __init__(self, image: Image, hosts_file: hosts.HostsFile) -> None:
        self._image = image
        self._hosts_file = hosts_file
        self._not_kept = (mount_points() - {f"/{hosts.PATH}"}) | _NOT_KEPT

    def scan(self, request: Request, *, with_workspace: bool, **limits: object) -> None:
        """Beside the rows, says what has become of the image's own files."""
        fates: dict[str, list[str]] = {"removed": [], "replaced": [], "shadowing": []}
        with closing(open_directory("/")) as root:
            entries = self._changed(root, with_workspace, fates)
            saving.reply_listing(request, entries, fates, **limits)

    def find(self, request: Request, *, patterns: list[str], **limits: object) -> None:
        """Lists what fits the patterns, changed or not, and the directories above it."""
        with closing(open_directory("/")) as root:
            found = fitting(self._kept(root, True), [*map(from_wire, patterns)])
            saving.reply_listing(request, _with_parents(found), {}, **limits)

    def _changed(
        self, root: int, with_workspace: bool, fates: dict[str, list[str]]
    ) -> Iterator[tuple[str, Entry]]:
        fates["removed"] += self._missing("", ".", root)
        for path, entry in _with_parents(self._touched(root, with_workspace)):
            if self._image.has(path):
                fates["replaced"].append(to_wire(path))
                if stat.S_ISDIR(entry.status.st_mode):
                    fates["removed"] += self._missing(path, entry.name, entry.parent)
            elif os.path.dirname(path) in _SEARCH_PATH and self._is_program(entry.name):
                fates["shadowing"].append(to_wire(path))
            yield path, entry

    def _is_program(self, name: str) -> bool:
        return any(self._image.has(f"{directory}/{name}") for directory in _SEARCH_PATH)

    def _touched(self, root: int, with_workspace: bool) -> Iterator[tuple[str, Entry, bool]]:
        """Goes only where a change can be, so that it takes time in proportion to the changes."""
        image = self._image
        # For each directory on the way: one that was moved here holds files with old times.
        is_new: list[bool] = []
        for path, entry in self._kept(root, with_workspace):
            del is_new[entry.depth :]
            is_changed = any(is_new) or not is_untouched(entry.status)
            if path == hosts.PATH:
                is_changed = self._hosts_file.is_changed(entry.status)
            # A change on a mount leaves the directories above it as they were.
            holds_mount = path == "etc" or is_within(WORKSPACE, f"/{path}")
            if image.touches_parents and not is_changed and not holds_mount:
                entry.descend = False
            is_new.append(is_changed and not image.has(path))
            yield path, entry, is_changed

    def _kept(self, root: int, with_workspace: bool) -> Iterator[tuple[str, Entry]]:
        not_kept = self._not_kept - {WORKSPACE} if with_workspace else self._not_kept
        for path, entry in walk_paths(root):
            if f"/{path}" in not_kept:
                entry.descend = False
            else:
                yield path, entry

    def _missing(self, path: str, name: str, parent: int) -> list[str]:
        try:
            with closing(open_directory(name, parent)) as directory:
                gone = self._image.names_in(path).difference(os.listdir(directory))
        except (FileNotFoundError, NotADirectoryError):
            return []
        paths = (os.path.join(path, it) for it in sorted(gone))
        return [to_wire(it) for it in paths if f"/{it}" not in self._not_kept]


def _with_parents(entries: Iterator[tuple[str, Entry, bool]]) -> Iterator[tuple[str, Entry]]:
    """The entries that are chosen, each after the directories above it."""
    waiting: list[tuple[str, Entry]] = []
    for path, entry, is_chosen in entries:
        waiting = [above for above in waiting if above[1].depth < entry.depth]
        waiting.append((path, entry))
        if is_chosen:
            yield from waiting
            waiting = []

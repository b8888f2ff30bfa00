"""What the image held, so that what has changed since can be told from it.

Run as a program, as the last step of building an image, this writes the index of its files.
"""

import marshal
import os

_INDEX = "/opt/shellyard/files.index"
# Docker makes this file with the container. Every file of the image is older.
_CREATED_NS = 0 if __name__ == "__main__" else os.stat("/.dockerenv").st_ctime_ns


def is_untouched(status: os.stat_result) -> bool:
    """Whether a file is as the image has it. Not even root can set a change time back."""
    return status.st_ctime_ns < _CREATED_NS


def mount_points() -> set[str]:
    with open("/proc/self/mountinfo", "rb") as table:
        return {os.fsdecode(line.split()[4]) for line in table} - {"/"}


class Image:
    """Read once, before the student can run anything. Paths are from the root, which is ""."""

    def __init__(self) -> None:
        self.is_writable = not os.statvfs("/").f_flag & os.ST_RDONLY
        self._names: dict[str, str] = {}
        if self.is_writable:
            with open(_INDEX, "rb") as index:
                self._names = marshal.load(index)
        self.touches_parents = self.is_writable and _touches_parents()

    def names_in(self, directory: str) -> set[str]:
        return set(self._names.get(directory, "").split("/")) - {""}

    def has(self, path: str) -> bool:
        directory, _, name = path.rpartition("/")
        return f"/{name}/" in self._names.get(directory, "")


def _touches_parents() -> bool:
    """On an overlay, the first change to a file gives each directory above it a new change time."""
    os.chmod(os.path.dirname(__file__), 0o755)
    return not is_untouched(os.stat("/opt"))


def _write_index() -> None:
    mounts, names = mount_points(), {}
    with open(_INDEX, "wb") as index:
        for path, directories, files in os.walk("/"):
            names[path[1:]] = "/".join(["", *directories, *files, ""])
            directories[:] = [it for it in directories if os.path.join(path, it) not in mounts]
        marshal.dump(names, index)


if __name__ == "__main__":
    _write_index()

"""What a process really runs. Its arguments are its own to choose, but its executable is not."""

import os
from functools import lru_cache

from .image import Image, is_untouched
from .tree import read_regular

_DIRECTORIES = ("/usr/bin", "/usr/sbin", "/bin", "/sbin")
# For each interpreter, the options after which the code is not in a file.
_INLINE_OPTIONS = {
    "bash": "cs",
    "dash": "cs",
    "zsh": "cs",
    "python": "c",
    "perl": "eE",
    "ruby": "e",
    "node": "ep",
}
# Where bash keeps its script open.
_SCRIPT_FD = 255
_MAX_COMPARED_BYTES = 16 << 20


def identify(pid: int, arguments: list[str], image: Image) -> dict[str, str] | None:
    """The program, the script if it is an interpreter, and the arguments under the true name.

    None if the kernel does not say, if the program has been put in place of one of the image's, or
    if it has loaded a library of the student's.
    """
    try:
        status = os.stat(f"/proc/{pid}/exe")
        program = os.readlink(f"/proc/{pid}/exe")
        if any(map(_is_students, _libraries(pid) - {program})):
            return None
    except OSError:
        return None
    if not is_untouched(status):
        if image.has(program[1:]) or not status.st_nlink:
            return None
        program = _original_of(program, status.st_size, status.st_ctime_ns)
    claimed, *rest = arguments
    rest, operand = _interpreted(program, rest)
    return {
        "program": program,
        "script": operand and _script(pid, operand),
        "commandLine": " ".join([_true_name(claimed, program), *rest]),
    }


def _libraries(pid: int) -> set[str]:
    """The files that a process has loaded code from."""
    with open(f"/proc/{pid}/maps", "rb") as maps:
        rows = [os.fsdecode(line.rstrip(b"\n")).split(maxsplit=5) for line in maps]
    return {row[5] for row in rows if "x" in row[1] and row[5:] and row[5].startswith("/")}


def _is_students(library: str) -> bool:
    """Packages put theirs in /usr. Elsewhere, only the image's own are trusted."""
    try:
        return not (library.startswith("/usr/") or is_untouched(os.stat(library)))
    except OSError:
        return True


@lru_cache(maxsize=32)
def _original_of(program: str, size: int, _version: int) -> str:
    """A copy of one of the image's programs is that program, whatever it is called."""
    if size > _MAX_COMPARED_BYTES:
        return program
    for directory in _DIRECTORIES[:2]:
        try:
            with os.scandir(directory) as entries:
                statuses = [(it.path, it.stat(follow_symlinks=False)) for it in entries]
        except OSError:
            continue
        for path, status in statuses:
            is_alike = status.st_size == size and is_untouched(status)
            if is_alike and read_regular(path, size) == read_regular(program, size):
                return path
    return program


def _true_name(claimed: str, program: str) -> str:
    """The name that a process goes by, where the image or the file itself gives it that name."""
    directory, name = os.path.split(claimed.removeprefix("-"))
    if name == os.path.basename(program):
        return claimed if directory in ("", ".", *_DIRECTORIES) else program
    for path in (os.path.join(it, name) for it in _DIRECTORIES):
        if os.path.realpath(path) == program and is_untouched(os.lstat(path)):
            return claimed if directory in ("", *_DIRECTORIES) else path
    return program


def _interpreted(program: str, arguments: list[str]) -> tuple[list[str], str]:
    """An interpreter's arguments, cut short where they may be any text at all, and its script."""
    directory, name = os.path.split(program)
    inline = _INLINE_OPTIONS.get(name.rstrip("0123456789."), "")
    if not inline or directory not in _DIRECTORIES:
        return arguments, ""
    for at, word in enumerate(arguments):
        if word == "-m":
            break
        if not word.startswith("-"):
            return arguments, word
        if word == "-" or (not word.startswith("--") and not set(inline).isdisjoint(word)):
            return arguments[: at + 1], ""
    return arguments, ""


def _script(pid: int, operand: str) -> str:
    try:
        held = os.readlink(f"/proc/{pid}/fd/{_SCRIPT_FD}")
        return held if os.path.basename(held) == os.path.basename(operand) else ""
    except OSError:
        return os.path.realpath(os.path.join(f"/proc/{pid}/cwd", operand))

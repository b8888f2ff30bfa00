"""The sandbox's processes, as /proc shows them."""

import os
from collections.abc import Iterator

from .accounts import rights_of
from .channel import Request
from .image import Image
from .names import to_wire
from .programs import identify
from .users import user_names

_SWITCHES = ("voluntary_ctxt_switches:", "nonvoluntary_ctxt_switches:")
_MAX_CHARS = 4096


class Process:
    def __init__(self, pid: int) -> None:
        # The name is the student's to choose, and may hold spaces and brackets.
        before, _, after = _read(pid, "stat").rpartition(")")
        fields = after.split()
        self.pid = pid
        self.name = before.partition("(")[2]
        self.state = fields[0]
        self.parent = int(fields[1])
        self.nice = int(fields[16])


def all_processes() -> Iterator[Process]:
    for name in os.listdir("/proc"):
        if name.isdigit():
            try:
                yield Process(int(name))
            except (OSError, IndexError):
                pass  # It has just ended.


def descendants(ancestor: int) -> list[Process]:
    children: dict[int, list[Process]] = {}
    for process in all_processes():
        children.setdefault(process.parent, []).append(process)
    found = children.pop(ancestor, [])
    for process in found:
        found += children.pop(process.pid, [])
    return found


def list_processes(request: Request, image: Image, shells: set[int]) -> None:
    listed = []
    names = user_names()
    for process in descendants(os.getpid()):
        try:
            status = _read(process.pid, "status")
            uid, gid = (int(status.partition(f"\n{it}:")[2].split()[0]) for it in ("Uid", "Gid"))
            activity = _activity(process.pid)
            arguments = _read(process.pid, "cmdline").rstrip("\0").split("\0")
        except (OSError, IndexError):
            continue
        # The kernel shows a process's files only to its own user.
        with rights_of(uid, gid):
            cwd = _cwd(process.pid)
            runs = identify(process.pid, arguments, image)
        details = {
            "user": names.get(uid, str(uid)),
            "commandLine": " ".join(arguments),
            "runs": runs and {name: to_wire(text)[:_MAX_CHARS] for name, text in runs.items()},
            "cwd": cwd,
            "isShell": process.pid in shells,
            **({"activity": activity} if activity else {}),
        }
        listed.append(vars(process) | details)
    request.reply(listed)


def _activity(pid: int) -> int:
    """Rises whenever a thread of the process runs. Zero where the runtime does not count."""
    total = 0
    for thread in os.listdir(f"/proc/{pid}/task"):
        try:
            lines = _read(pid, f"task/{thread}/status").splitlines()
            ticks = _read(pid, f"task/{thread}/stat").rpartition(")")[2].split()[11:13]
        except OSError:
            continue  # The thread has just ended.
        switches = sum(int(line.split()[1]) for line in lines if line.startswith(_SWITCHES))
        total += switches and switches + sum(map(int, ticks))
    return total


def _cwd(pid: int) -> str:
    try:
        return to_wire(os.readlink(f"/proc/{pid}/cwd"))
    except OSError:
        return ""


def _read(pid: int, name: str) -> str:
    with open(f"/proc/{pid}/{name}", "rb", buffering=0) as file:
        return file.read(4096).decode(errors="replace")

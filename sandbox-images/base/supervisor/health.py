"""Reads the limits that the kernel really holds the sandbox to, and notices when one is hit."""

import os

from .channel import Channel
from .loop import Loop
from .places import WORKSPACE
from .tree import closing

_SOON_SECONDS = 1.0
# For what goes wrong in silence. Waking is most of what an idle sandbox costs its host.
_IDLE_SECONDS = 10.0
_WORK_SECONDS = 2.0
# Waking to look takes far less, so an idle sandbox seldom has anything to report.
_WORK_MICROSECONDS = 5_000


def limits_in_force() -> dict[str, int | None]:
    """-1 is no limit. None is a runtime that does not show it."""
    disk = os.statvfs(WORKSPACE)
    return {
        "memoryBytes": _limit("memory.max", "memory/memory.limit_in_bytes"),
        "processes": _limit("pids.max", "pids/pids.max"),
        "cpuQuota": _limit("cpu.max", "cpu/cpu.cfs_quota_us"),
        "workspaceBytes": disk.f_blocks * disk.f_frsize,
    }


class Health:
    def __init__(self, loop: Loop, channel: Channel) -> None:
        self._loop = loop
        self._channel = channel
        self._pids = _open_control("pids.events", "pids/pids.events")
        self._memory = _open_control("memory.events", "memory/memory.oom_control")
        self._counts = self._count()
        self._troubles: set[str] = set()
        self._is_due = False
        loop.after(_IDLE_SECONDS, self._check)
        if os.access("/", os.W_OK):
            self._cpu = _open_control("cpuacct/cpuacct.usage", "cpu.stat")
            self._cpu_reported = 0
            loop.after(_WORK_SECONDS, self._report_work)

    def check_soon(self) -> None:
        """Something has run, and may have hit a limit."""
        if not self._is_due:
            self._is_due = True
            self._loop.after(_SOON_SECONDS, self._check)

    def _check(self) -> None:
        self._is_due = False
        self._loop.after(_IDLE_SECONDS, self._check)
        counts = self._count()
        troubles = {kind for kind, count in counts.items() if count > self._counts[kind]}
        if _is_full(WORKSPACE) or _is_full("/tmp"):
            troubles.add("disk")
        for kind in sorted(troubles - self._troubles):
            self._channel.emit("trouble", kind=kind)
        self._counts, self._troubles = counts, troubles
        if troubles:
            self.check_soon()

    def _report_work(self) -> None:
        """Only a sandbox that has used the processor can have filled its root file system."""
        self._loop.after(_WORK_SECONDS, self._report_work)
        used = _cpu_microseconds(self._cpu)
        if not used or used - self._cpu_reported >= _WORK_MICROSECONDS:
            self._cpu_reported = used
            self._channel.emit("worked")

    def _count(self) -> dict[str, int]:
        return {
            "processes": _counter(b"max", self._pids),
            "memory": _counter(b"oom_kill", self._memory),
        }


def _is_full(path: str) -> bool:
    disk = os.statvfs(path)
    return disk.f_bavail == 0 or (disk.f_files > 0 and disk.f_favail == 0)


def _limit(*names: str) -> int | None:
    fd = _open_control(*names)
    if fd is None:
        return None
    with closing(fd):
        words = _words(fd)
    if not words:
        return None
    return int(words[0]) if words[0].isdigit() and int(words[0]) < 2**53 else -1


def _cpu_microseconds(fd: int | None) -> int:
    """0 where the runtime does not show it."""
    words = [] if fd is None else _words(fd)
    return int(words[0]) // 1000 if len(words) == 1 else _counter(b"usage_usec", fd)


def _counter(key: bytes, fd: int | None) -> int:
    words = [] if fd is None else _words(fd)
    return int(words[words.index(key) + 1]) if key in words else 0


def _open_control(*names: str) -> int | None:
    """Opens a control file by its name in cgroup v2 or, failing that, in v1."""
    for name in names:
        try:
            return os.open(f"/sys/fs/cgroup/{name}", os.O_RDONLY)
        except OSError:
            continue
    return None


def _words(fd: int) -> list[bytes]:
    try:
        return os.pread(fd, 4096, 0).split()
    except OSError:
        return []

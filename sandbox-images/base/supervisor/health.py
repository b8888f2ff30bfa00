"""Reads the limits that the kernel really holds the sandbox to, and notices when one is hit."""

import os

from .channel import Channel
from .loop import Loop
from .places import WORKSPACE

_INTERVAL_SECONDS = 1.0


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
        self._counts = _counts()
        self._troubles: set[str] = set()
        loop.after(_INTERVAL_SECONDS, self._check)

    def _check(self) -> None:
        self._loop.after(_INTERVAL_SECONDS, self._check)
        counts = _counts()
        troubles = {kind for kind, count in counts.items() if count > self._counts[kind]}
        if _is_full(WORKSPACE) or _is_full("/tmp"):
            troubles.add("disk")
        for kind in sorted(troubles - self._troubles):
            self._channel.emit("trouble", kind=kind)
        self._counts, self._troubles = counts, troubles


def _counts() -> dict[str, int]:
    return {
        "processes": _counter("max", "pids.events", "pids/pids.events"),
        "memory": _counter("oom_kill", "memory.events", "memory/memory.oom_control"),
    }


def _is_full(path: str) -> bool:
    disk = os.statvfs(path)
    return disk.f_bavail == 0 or (disk.f_files > 0 and disk.f_favail == 0)


def _limit(*names: str) -> int | None:
    words = _cgroup_words(names)
    if not words:
        return None
    return int(words[0]) if words[0].isdigit() and int(words[0]) < 2**53 else -1


def _counter(key: str, *names: str) -> int:
    words = _cgroup_words(names)
    return int(words[words.index(key) + 1]) if key in words else 0


def _cgroup_words(names: tuple[str, ...]) -> list[str]:
    """Reads a control file by its name in cgroup v2 or, failing that, in v1."""
    for name in names:
        try:
            with open(f"/sys/fs/cgroup/{name}", "rb", buffering=0) as file:
                return file.read(4096).decode().split()
        except OSError:
            continue
    return []

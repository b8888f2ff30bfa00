"""Prepares the file descriptors that a command starts with."""

import fcntl
import os


def in_memory(content: bytes) -> int:
    """A file without a name, to be read from its start."""
    fd, written = os.memfd_create("input"), 0
    try:
        while written < len(content):
            written += os.pwrite(fd, content[written:], written)
    except OSError:
        os.close(fd)
        raise
    return fd


def arrange(descriptors: dict[int, int]) -> None:
    """Gives each descriptor the number that is its key, and closes all others."""
    above = max(descriptors) + 1
    parked = {to: fcntl.fcntl(fd, fcntl.F_DUPFD, above) for to, fd in descriptors.items()}
    for to, fd in parked.items():
        os.dup2(fd, to)
    for fd in map(int, os.listdir("/proc/self/fd")):
        if fd not in descriptors:
            os.closerange(fd, fd + 1)  # Unlike `close`, quiet about the listing's own descriptor.


def close_all(descriptors: dict[int, int]) -> None:
    for fd in set(descriptors.values()):
        os.close(fd)

"""/etc/hosts, which Docker writes for each container, and mounts so that it cannot be replaced."""

import os
import re

from .tree import read_regular

PATH = "etc/hosts"
_MAX_BYTES = 1 << 20
# As Docker writes it for a machine of the session, in a range of the worker's network/subnets.ts.
_MACHINE_LINE = re.compile(rb"^(?:10\.231|198\.19|100\.127)\.\d+\.\d+\t(\S+)$", re.MULTILINE)


class HostsFile:
    """Read once, before the student can run anything."""

    def __init__(self) -> None:
        self._original = _read()
        self._mode_and_owner = _mode_and_owner(os.stat(f"/{PATH}"))
        self._machines = {line[1]: line[0] for line in _MACHINE_LINE.finditer(self._original)}

    def is_changed(self, status: os.stat_result) -> bool:
        """Its times say nothing, since Docker may write it after it has made the container."""
        return _mode_and_owner(status) != self._mode_and_owner or _read() != self._original

    def readdress(self) -> None:
        """Gives the machines their present addresses, in a file that another sandbox saved."""
        saved = _read()
        wanted = _MACHINE_LINE.sub(lambda line: self._machines.get(line[1], line[0]), saved)
        if wanted != saved and len(saved) < _MAX_BYTES:
            _write(wanted)

    def put_back(self) -> None:
        _write(self._original)


def _read() -> bytes:
    return read_regular(f"/{PATH}", _MAX_BYTES)


def _write(content: bytes) -> None:
    with open(f"/{PATH}", "wb") as file:
        file.write(content)


def _mode_and_owner(status: os.stat_result) -> tuple[int, int, int]:
    return status.st_mode, status.st_uid, status.st_gid

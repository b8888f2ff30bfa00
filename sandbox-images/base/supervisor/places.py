"""The fixed paths of a sandbox."""

import os

from .names import from_wire

WORKSPACE = "/home/student/workspace"
# What the supervisor shares with the shell: see etc/shell-integration.bash.
SHARED = "/run/shellyard"
# Root's own, for set-up and checks.
PRIVATE = "/run/private"
# History and editor state, which would otherwise litter the workspace.
STATE = "/run/student"
# The TMPDIR of a confined command.
SCRATCH = "/run/scratch"


def absolute(wire_path: str) -> str:
    return os.path.join(WORKSPACE, from_wire(wire_path))


def is_within(path: str, directory: str) -> bool:
    return path == directory or path.startswith(directory.rstrip("/") + "/")

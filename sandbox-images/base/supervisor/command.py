"""One command of the tutor or the grader, in a bash of its own with no terminal."""

import os
import signal
from collections.abc import Callable
from contextlib import ExitStack

from . import landlock
from .accounts import STUDENT, Account
from .capture import Capture
from .channel import Request
from .descriptors import arrange, close_all, in_memory
from .failure import explain
from .keeper import keep
from .kernel import forbid_new_privileges
from .loop import Loop
from .names import from_wire, to_wire
from .places import SCRATCH, absolute
from .protection import Protection

_SCRIPT_FD, _CWD_FD, _REPORT_FD, _RULES_FD = 3, 200, 201, 202
# The text comes on a descriptor, since every user can read a process's arguments.
_BASH = (
    "bash",
    "--norc",
    "-c",
    f'IFS= read -rd "" -u {_SCRIPT_FD} __script; exec {_SCRIPT_FD}<&-; '
    f'trap "{{ builtin pwd -P >&{_CWD_FD} || :; }} 2>/dev/null" EXIT; eval "$__script"',
)
_NO_TERMINAL = {"TERM": "dumb", "PAGER": "cat", "EDITOR": "false"}
_OOM_SCORE = 1000
_STOPPED_BACKGROUND, _COULD_NOT_FORK = b"b", b"f"


class Options:
    """The arguments of a `run` request. Not a dataclass: that import costs each sandbox memory."""

    command: str
    path: str
    env: dict[str, str]
    timeout_ms: int
    max_output_bytes: int
    split_output: bool
    keep_background: bool
    writable: list[str] | None
    blocked: list[str]
    read_only: list[str]

    def __init__(self, arguments: dict[str, object]) -> None:
        vars(self).update(arguments)


class Command:
    def __init__(self, loop: Loop, request: Request, account: Account, options: Options) -> None:
        self.keeper = 0
        self._loop = loop
        self._request = request
        self._account = account
        self._options = options
        self._is_guarded = account is STUDENT and bool(options.blocked or options.read_only)
        self._outcome = "ended"
        self._captures: dict[int, Capture] = {}
        self._protection: Protection | None = None

    def start(self, on_end: Callable[[], None]) -> None:
        descriptors: dict[int, int] = {}
        with ExitStack() as until_fork:
            until_fork.callback(close_all, descriptors)
            with self._account.rights():
                directory = os.open(os.path.join(absolute(self._options.path), "."), os.O_PATH)
            until_fork.callback(os.close, directory)
            self._open_streams(descriptors)
            try:
                self._restrict(descriptors)
                self.keeper = self._loop.fork(
                    lambda: self._keep(directory, descriptors),
                    lambda code: self._finish(code, on_end),
                )
            except Exception as error:
                self._release()
                raise explain(error, "The command") from error
        self._loop.after(self._options.timeout_ms / 1000, self._time_out)

    def stop(self, outcome: str) -> None:
        if self._outcome == "ended":
            self._outcome = outcome
            os.kill(self.keeper, signal.SIGTERM)
            os.kill(self.keeper, signal.SIGCONT)

    def _time_out(self) -> None:
        self.stop("timed-out")

    def _open_streams(self, descriptors: dict[int, int]) -> None:
        options, stdin, uid = self._options, self._request.body, self._account.uid
        descriptors[0] = in_memory(stdin) if stdin else os.open(os.devnull, os.O_RDONLY)
        descriptors[_SCRIPT_FD] = in_memory(os.fsencode(from_wire(options.command)))
        limits = {1: options.max_output_bytes, _CWD_FD: 1 << 14, _REPORT_FD: 1}
        if options.split_output:
            limits[2] = options.max_output_bytes
        for number, limit in limits.items():
            reader, descriptors[number] = os.pipe()
            self._captures[number] = Capture(self._loop, reader, limit)
            os.fchown(reader, uid, uid)  # For `> /dev/stdout`.
        descriptors.setdefault(2, descriptors[1])

    def _restrict(self, descriptors: dict[int, int]) -> None:
        options = self._options
        writable, changeable = options.writable, None
        if writable is None and self._is_guarded:
            # Any rules at all keep a command from tracing the student's own processes, which may
            # hold a blocked file in memory, or could be made to open it later.
            writable = ["/"]
        if writable is not None and landlock.AVAILABLE:
            descriptors[_RULES_FD], changeable = landlock.build_rules([*map(absolute, writable)])
        if self._is_guarded:
            self._protection = Protection(changeable)
            self._protection.take(options.blocked, options.read_only)

    def _release(self) -> None:
        if self._protection:
            self._protection.release()

    def _keep(self, directory: int, descriptors: dict[int, int]) -> None:
        """Runs in the keeper's process, and ends it."""
        options = self._options
        scratch = {} if options.writable is None else {"TMPDIR": SCRATCH}
        environment = self._account.environment | _NO_TERMINAL | scratch | options.env

        def start_bash() -> None:
            os.setsid()
            self._account.become(_OOM_SCORE)
            os.close(_REPORT_FD)
            if self._is_guarded or options.writable is not None:
                forbid_new_privileges()
            if _RULES_FD in descriptors:
                landlock.enter(_RULES_FD)
            os.execve("/bin/bash", _BASH, environment)

        os.fchdir(directory)
        arrange(descriptors)
        try:
            code, stopped = keep(start_bash, options.keep_background and not self._is_guarded)
        except OSError:
            os.write(_REPORT_FD, _COULD_NOT_FORK)
            return
        if stopped:
            os.write(_REPORT_FD, _STOPPED_BACKGROUND)
        os._exit(code)

    def _finish(self, code: int, on_end: Callable[[], None]) -> None:
        self._loop.cancel(self._time_out)
        self._release()
        said = {number: capture.finish() for number, capture in self._captures.items()}
        result = {
            "outcome": "not-started" if said[_REPORT_FD] == _COULD_NOT_FORK else self._outcome,
            "exitCode": code,
            "cwd": to_wire(os.fsdecode(said[_CWD_FD].removesuffix(b"\n"))),
            "outputBytes": len(said[1]),
            "truncated": any(self._captures[fd].truncated for fd in (1, 2) if fd in said),
            "stoppedBackground": said[_REPORT_FD] == _STOPPED_BACKGROUND,
        }
        self._request.reply(result, said[1] + said.get(2, b""))
        on_end()

"""Runs the commands of the tutor and the grader, each in a bash of its own with no terminal."""

import fcntl
import os
import signal
from collections.abc import Callable
from contextlib import ExitStack

from . import landlock
from .accounts import GRADER, STUDENT, Account
from .capture import Capture
from .channel import Request
from .failure import explain
from .keeper import keep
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


class Commands:
    def __init__(self, loop: Loop, account: Account) -> None:
        self._loop = loop
        self._account = account
        self._running: dict[Request, _Command] = {}
        self._when_idle: list[Callable[[], None]] = []

    def keepers(self) -> list[int]:
        return [command.keeper for command in self._running.values()]

    def run(self, request: Request, *, as_root: bool, **options: object) -> None:
        account = GRADER if as_root else self._account
        command = _Command(self._loop, request, account, lambda: self._forget(request))
        command.start(**options)
        self._running[request] = command

    def cancel(self, _: Request, *, number: int) -> None:
        for request, command in self._running.items():
            if request.number == number:
                command.stop("cancelled")

    def cancel_all(self, then: Callable[[], None]) -> None:
        if not self._running:
            return then()
        self._when_idle.append(then)
        for command in self._running.values():
            command.stop("cancelled")

    def _forget(self, request: Request) -> None:
        del self._running[request]
        while self._when_idle and not self._running:
            self._when_idle.pop(0)()


class _Command:
    def __init__(
        self, loop: Loop, request: Request, account: Account, on_end: Callable[[], None]
    ) -> None:
        self.keeper = 0
        self._loop = loop
        self._request = request
        self._account = account
        self._on_end = on_end
        self._outcome = "ended"
        self._cleanup = ExitStack()

    def start(
        self,
        *,
        command: str,
        path: str,
        env: dict[str, str],
        timeout_ms: int,
        max_output_bytes: int,
        split_output: bool,
        keep_background: bool,
        writable: list[str] | None,
        blocked: list[str],
        read_only: list[str],
    ) -> None:
        # `handed` is ours until the fork. `kept` is ours until the end, or until a step here fails.
        with ExitStack() as kept, ExitStack() as handed:

            def hand(fd: int) -> int:
                handed.callback(os.close, fd)
                return fd

            def capture(limit: int) -> tuple[Capture, int]:
                reader, writer = os.pipe()
                os.fchown(writer, self._account.uid, self._account.uid)  # For `> /dev/stdout`.
                return Capture(self._loop, reader, limit), hand(writer)

            with self._account.rights():
                directory = hand(os.open(os.path.join(absolute(path), "."), os.O_PATH))
            self._output, stdout = capture(max_output_bytes)
            self._errors, stderr = capture(max_output_bytes) if split_output else (None, stdout)
            self._cwd, cwd = capture(1 << 14)
            self._report, report = capture(1)
            body = self._request.body
            descriptors = {
                0: hand(_in_memory(body) if body else os.open(os.devnull, os.O_RDONLY)),
                1: stdout,
                2: stderr,
                _SCRIPT_FD: hand(_in_memory(os.fsencode(from_wire(command)))),
                _CWD_FD: cwd,
                _REPORT_FD: report,
            }
            environment = self._account.environment | _NO_TERMINAL

            is_guarded = bool(blocked or read_only) and self._account is STUDENT
            if writable is not None:
                environment["TMPDIR"] = SCRATCH
            elif is_guarded:
                # Any rules at all keep a command from tracing the student's own processes, which
                # may hold a blocked file in memory, or could be made to open it later.
                writable = ["/"]
            changeable = None
            if writable is not None and landlock.AVAILABLE:
                rules, changeable = landlock.build_rules([absolute(p) for p in writable])
                descriptors[_RULES_FD] = hand(rules)
            if is_guarded:
                keep_background = False
                protection = Protection(changeable)
                kept.callback(protection.release)
                try:
                    protection.take([*map(absolute, blocked)], [*map(absolute, read_only)])
                except OSError as error:
                    raise explain(error, "The guard on a blocked or read-only path") from error

            def keeper() -> None:
                os.fchdir(directory)
                _arrange(descriptors)
                self._keep(environment | env, changeable is not None, keep_background)

            try:
                self.keeper = self._loop.fork(keeper, self._finish)
            except OSError as error:
                raise explain(error, "The command") from error
            self._cleanup = kept.pop_all()
        self._loop.after(timeout_ms / 1000, self._time_out)

    def stop(self, outcome: str) -> None:
        if self._outcome == "ended":
            self._outcome = outcome
            os.kill(self.keeper, signal.SIGTERM)
            os.kill(self.keeper, signal.SIGCONT)

    def _time_out(self) -> None:
        self.stop("timed-out")

    def _keep(self, environment: dict[str, str], confined: bool, keep_background: bool) -> None:
        def start_bash() -> None:
            os.setsid()
            self._account.become(_OOM_SCORE)
            os.close(_REPORT_FD)
            if confined:
                landlock.enter(_RULES_FD)
            os.execve("/bin/bash", _BASH, environment)

        try:
            code, stopped_background = keep(start_bash, keep_background)
        except OSError:
            os.write(_REPORT_FD, _COULD_NOT_FORK)
            return
        if stopped_background:
            os.write(_REPORT_FD, _STOPPED_BACKGROUND)
        os._exit(code)

    def _finish(self, code: int) -> None:
        self._loop.cancel(self._time_out)
        self._cleanup.close()
        report, output = self._report.finish(), self._output.finish()
        errors = self._errors.finish() if self._errors else b""
        result = {
            "outcome": "not-started" if report == _COULD_NOT_FORK else self._outcome,
            "exitCode": code,
            "cwd": to_wire(os.fsdecode(self._cwd.finish().removesuffix(b"\n"))),
            "outputBytes": len(output),
            "truncated": any(c.truncated for c in (self._output, self._errors) if c),
            "stoppedBackground": report == _STOPPED_BACKGROUND,
        }
        self._request.reply(result, output + errors)
        self._on_end()


def _in_memory(content: bytes) -> int:
    with open(os.memfd_create("input"), "wb", closefd=False) as file:
        file.write(content)
        file.seek(0)
        return file.fileno()


def _arrange(descriptors: dict[int, int]) -> None:
    """Gives each descriptor its number, and closes all others."""
    above = max(descriptors) + 1
    parked = {to: fcntl.fcntl(fd, fcntl.F_DUPFD, above) for to, fd in descriptors.items()}
    for to, fd in parked.items():
        os.dup2(fd, to)
    for name in os.listdir("/proc/self/fd"):
        if int(name) not in descriptors:
            os.closerange(int(name), int(name) + 1)

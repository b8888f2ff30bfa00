"""Who runs things in the sandbox, and with what environment."""

import os
import resource
import signal
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager

from .kernel import forbid_tracing
from .places import PRIVATE, STATE, WORKSPACE
from .users import groups_of

_OPEN_FILES = 1024


@contextmanager
def rights_of(uid: int, gid: int) -> Iterator[None]:
    """Borrows a user's rights. The real user stays root, so that user cannot signal us."""
    os.setegid(gid)
    os.seteuid(uid)
    try:
        yield
    finally:
        os.seteuid(0)
        os.setegid(0)
        forbid_tracing()  # A change of user puts that back to the host's default.


class Account:
    def __init__(self, name: str, uid: int, **variables: str) -> None:
        self.uid = uid
        self.environment = {
            "HOME": WORKSPACE,
            "LANG": "C.UTF-8",
            "LOGNAME": name,
            "PATH": "/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin:/usr/games",
            "SHELL": "/bin/bash",
            "USER": name,
            "EDITOR": "nano",
            "LESSHISTFILE": f"{STATE}/less_history",
            "PYTHON_HISTORY": f"{STATE}/python_history",
            "XDG_DATA_HOME": STATE,
            **variables,
        }

    def rights(self) -> AbstractContextManager[None]:
        return rights_of(self.uid, self.uid)

    def become(self, oom_score: int) -> None:
        """Turns a forked child, about to exec, into an ordinary process of this account."""
        try:
            os.write(os.open("/proc/self/oom_score_adj", os.O_WRONLY), b"%d" % oom_score)
        except OSError:
            pass  # Not every runtime has it.
        for number in (signal.SIGPIPE, signal.SIGXFSZ, signal.SIGCHLD):
            signal.signal(number, signal.SIG_DFL)
        signal.pthread_sigmask(signal.SIG_SETMASK, ())
        most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
        resource.setrlimit(resource.RLIMIT_NOFILE, (min(_OPEN_FILES, most), most))
        os.setgroups([self.uid, *groups_of(self.environment["USER"])])
        os.setgid(self.uid)
        os.setuid(self.uid)


STUDENT = Account("student", 1000)
ADMINISTRATOR = Account("root", 0)
# Reads no settings that the student could have written.
GRADER = Account(
    "root", 0, HOME=PRIVATE, TMPDIR=PRIVATE, XDG_DATA_HOME=PRIVATE, GIT_CONFIG_NOSYSTEM="1"
)

"""Failures that the worker can tell apart. The codes are those of `SandboxError`."""

import errno

_BY_ERRNO = {
    errno.ENOENT: ("not-found", "does not exist"),
    errno.ELOOP: ("not-found", "is a loop of links"),
    errno.EEXIST: ("failed", "is there already"),
    errno.EISDIR: ("is-directory", "is a directory"),
    errno.ENOTDIR: ("not-directory", "needs a directory where there is a file"),
    errno.EACCES: ("denied", "is not allowed by its permissions"),
    errno.EPERM: ("denied", "is not allowed by its permissions"),
    errno.EROFS: ("denied", "is on a read-only file system"),
    errno.ENOSPC: ("disk-full", "does not fit, as the disk is full"),
    errno.EFBIG: ("too-large", "is too large"),
    errno.E2BIG: ("too-large", "is too large"),
    errno.ENAMETOOLONG: ("invalid", "has too long a name"),
    errno.EAGAIN: ("exhausted", "cannot start, as the sandbox is at its limit of processes"),
    errno.ENOMEM: ("exhausted", "cannot start, as the sandbox is out of memory"),
}


class Failure(Exception):
    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code


def explain(error: Exception, subject: str) -> Failure:
    """Turns any error into a failure, with a sentence about `subject`."""
    if isinstance(error, Failure):
        return error
    if isinstance(error, OSError) and error.errno in _BY_ERRNO:
        code, predicate = _BY_ERRNO[error.errno]
        return Failure(code, f"{subject} {predicate}.")
    return Failure("failed", f"{subject} failed: {error}.")

"""Prints, as JSON, what each path in the sandbox is, and what the files written since argv[1] hold."""

import bz2
import gzip
import hashlib
import json
import lzma
import os
import stat
import sys
import tarfile
import zipfile

# The kernel's files, caches that programs fill by themselves, and installed software, which is large.
SKIPPED = {
    "/dev", "/proc", "/run", "/sys",
    "/root/.cache", "/var/cache", "/var/lib/apt",
    "/usr/include", "/usr/lib", "/usr/share",
}
MOST_TEXT_BYTES = 16 * 1024
UNPACKERS = {b"\x1f\x8b": gzip, b"BZ": bz2, b"\xfd7": lzma}


def digest(stream):
    return hashlib.file_digest(stream, "sha256").hexdigest()


def unpacked(path):
    """An archive's bytes depend on the time and the tool, so it is known by the files in it."""
    if zipfile.is_zipfile(path):
        with zipfile.ZipFile(path) as archive:
            files = [member for member in archive.infolist() if not member.is_dir()]
            return "zip", [(os.path.basename(m.filename), digest(archive.open(m))) for m in files]
    with open(path, "rb") as file:
        unpacker = UNPACKERS.get(file.read(2))
    packing = unpacker.__name__ if unpacker else ""
    if tarfile.is_tarfile(path):
        with tarfile.open(path) as archive:
            files = [member for member in archive if member.isfile() or member.islnk()]
            members = [(os.path.basename(m.name), digest(archive.extractfile(m))) for m in files]
        if members:
            return f"tar {packing}", members
    return unpacker and (packing, [("", digest(unpacker.open(path)))])


def content(path):
    with open(path, "rb") as file:
        start = file.read(MOST_TEXT_BYTES + 1)
        if len(start) <= MOST_TEXT_BYTES and b"\0" not in start:
            return {"text": start.decode(errors="backslashreplace")}
        file.seek(0)
        whole = digest(file)
    try:
        kind, members = unpacked(path)
        return {"digest": json.dumps([kind, sorted(set(members))])}
    except Exception:  # It is no archive, or a broken one.
        return {"digest": whole}


def describe(path, info, since):
    entry = {"kind": f"{stat.filemode(info.st_mode)} {info.st_uid}:{info.st_gid}"}
    if stat.S_ISLNK(info.st_mode):
        target = os.path.join(os.path.dirname(path), os.readlink(path))
        entry["kind"] += f" -> {os.path.normpath(target)}"
    elif stat.S_ISREG(info.st_mode):
        entry["kind"] += f" {info.st_nlink}"
        if info.st_ctime >= since:
            entry |= content(path)
    return entry


def walk(folder, since):
    for child in os.scandir(folder):
        if child.path in SKIPPED or child.name == "__pycache__":
            continue
        try:
            yield child.path, describe(child.path, child.stat(follow_symlinks=False), since)
            if child.is_dir(follow_symlinks=False):
                yield from walk(child.path, since)
        except OSError:  # It has gone, or is closed even to root.
            pass


json.dump(dict(walk("/", float(sys.argv[1]))), sys.stdout)

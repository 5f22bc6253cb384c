"""Reads and writes users' files. An error names the file and the cause."""

import os
import stat
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from plainly.errors import PlainlyError

BOM = "\ufeff"
MOST_BYTES = 32 * 2**20


def absolute(path: Path) -> Path:
    """Without `..`, but with links as they are: globs match a file where the user sees it."""
    return Path(os.path.abspath(path))  # noqa: PTH100


def read_text(path: Path, most_bytes: int = MOST_BYTES) -> str:
    """The text exactly as saved: with its BOM, if any, and its line ends."""
    try:
        with path.open("rb") as stream:
            return read_stream(stream, str(path), most_bytes)
    except OSError as error:
        raise PlainlyError(f"{path}: cannot read it: {cause(error)}") from error


def read_stream(stream: BinaryIO, name: str, most_bytes: int = MOST_BYTES) -> str:
    data = stream.read(most_bytes + 1)
    if len(data) > most_bytes:
        raise PlainlyError(f"{name}: larger than the limit of {most_bytes >> 20} MB. Split it.")
    if b"\0" in data:
        raise PlainlyError(f"{name}: binary, or text in UTF-16. plainly reads UTF-8 text.")
    try:
        return data.decode()
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise PlainlyError(
            f"{name}: not UTF-8 (byte 0x{data[error.start]:02X} on line {line}). Save it as UTF-8."
        ) from error


def write_text(path: Path, text: str, expected: str | None = None) -> None:
    """Replaces the file whole or not at all, and keeps its mode, its owner and links to it.

    With `expected`, it refuses a file that no longer holds that text.
    """
    try:
        target = path.resolve()
        if not target.exists() and expected is None:
            target.touch()  # It gets the mode that the user's umask asks for.
        before = target.stat()
        if not stat.S_ISREG(before.st_mode):
            raise PlainlyError(f"{path}: cannot write it: not a regular file")
        if not (before.st_mode & 0o222 and os.access(target, os.W_OK)):
            raise PlainlyError(f"{path}: cannot write it: the file is read-only")
        descriptor, name = tempfile.mkstemp(dir=target.parent, prefix=".plainly-", suffix=".tmp")
        draft = Path(name)
        try:
            with os.fdopen(descriptor, "wb") as stream:
                stream.write(text.encode())
                stream.flush()
                os.fsync(descriptor)
            _keep_owner(draft, before)
            draft.chmod(stat.S_IMODE(before.st_mode))
            if expected is not None and target.read_bytes() != expected.encode():
                raise PlainlyError(f"{path}: changed while plainly ran, so it stays as it is")
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise PlainlyError(f"{path}: cannot write it: {cause(error)}") from error


def _keep_owner(draft: Path, before: os.stat_result) -> None:
    now = draft.stat()
    if (now.st_uid, now.st_gid) != (before.st_uid, before.st_gid):
        # Only root may give a file away. Anyone else can still keep a group that they are in.
        with suppress(PermissionError):
            os.chown(draft, before.st_uid if now.st_uid == 0 else -1, before.st_gid)


def cause(error: OSError) -> str:
    return (error.strerror or str(error)).lower()

"""Writes to the user's terminal. Text from a file or its name never acts as a control code."""

import os
import re
import sys
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from time import monotonic

from plainly import progress

_UNSAFE = re.compile(
    r"[\x00-\x08\x0a-\x1f\x7f-\x9f]"  # Control codes.
    r"|[\u2028-\u202e\u2066-\u2069]"  # Other line breaks, and marks that reorder text.
    r"|[\ud800-\udfff\ufffe\uffff]"  # Not valid in UTF-8 or XML, such as a name's stray bytes.
    r"|(?<=##)\["  # GitHub runs `##[command]` wherever it stands in a log line.
)
_PATIENCE_SECONDS = 0.5


def printable(text: str) -> str:
    """One line, with each control character spelled out, as in `\\x1b`."""
    return _UNSAFE.sub(_spelled, text)


def _spelled(match: re.Match[str]) -> str:
    code = ord(match[0])
    return f"\\x{code:02x}" if code < 0x100 else f"\\u{code:04x}"


def wants_color() -> bool:
    if os.environ.get("NO_COLOR"):
        return False
    if os.environ.get("FORCE_COLOR"):
        return True
    return sys.stdout.isatty() and os.environ.get("TERM") != "dumb"


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def write_out(pieces: Iterable[str]) -> None:
    """A reader that leaves early, as `head` does, is no error and keeps the exit code true."""
    try:
        sys.stdout.writelines(pieces)
        sys.stdout.flush()
    except BrokenPipeError:
        silence_stdout()


def silence_stdout() -> None:
    """Python flushes once more on exit, and would then complain."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


class StderrLog:
    """One line for each file that failed or was skipped."""

    def __init__(self) -> None:
        self.errors: list[str] = []
        self._said: set[str] = set()

    def error(self, message: str) -> None:
        self.errors.append(message)
        self._say(f"error: {message}")

    def note(self, message: str) -> None:
        self._say(f"note: {message}")

    def _say(self, line: str) -> None:
        if line not in self._said:
            self._said.add(line)
            print(printable(line), file=sys.stderr)


@contextmanager
def progress_bar(title: str, total: int) -> Iterator[progress.Advance]:
    """Appears only on a terminal, and only once the run has proved long."""
    began, done = monotonic(), 0
    shown: progress.Advance | None = None
    with ExitStack() as stack:

        def advance(amount: int) -> None:
            nonlocal done, shown
            done += amount
            if shown:
                shown(amount)
            elif done < total and monotonic() - began > _PATIENCE_SECONDS and sys.stderr.isatty():
                shown = stack.enter_context(progress.task(title, total))
                shown(done)

        yield advance

"""Patterns as in .gitignore, relative to one folder."""

import os
from collections.abc import Iterable
from pathlib import Path


class Globs:
    def __init__(self, folder: Path, patterns: Iterable[str]) -> None:
        """Raises ValueError for a pattern that Git would not accept."""
        self._prefix = str(folder).rstrip(os.sep) + os.sep
        self._spec = None
        if lines := list(patterns):
            from pathspec import GitIgnoreSpec  # Slow to import, and many runs have no pattern.

            self._spec = GitIgnoreSpec.from_lines(lines)

    def verdict(self, path: Path, is_folder: bool = False) -> bool | None:
        """True if the absolute path matches, False if a `!` pattern takes it back, else None."""
        if self._spec is None or not str(path).startswith(self._prefix):
            return None
        relative = str(path).removeprefix(self._prefix)
        return self._spec.check_file(relative + os.sep * is_folder).include

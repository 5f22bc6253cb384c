"""Files as they were at a Git revision."""

import os
import subprocess
from contextlib import suppress
from pathlib import Path

from plainly.errors import PlainlyError


class Revision:
    """Where HEAD branched from `ref`, so that others' later work on `ref` does not count."""

    def __init__(self, root: Path, ref: str) -> None:
        self._root = root
        try:
            commit = self._git("rev-parse", "--verify", "--end-of-options", f"{ref}^{{commit}}")
        except PlainlyError as error:
            self._git("rev-parse")  # If the fault is not the name, this says what it is.
            raise PlainlyError(
                f"--diff: Git knows no commit `{ref}` in {root}. Fetch it first."
            ) from error
        commit = commit.strip()
        # A shallow clone may lack the common ancestor.
        with suppress(PlainlyError):
            commit = self._git("merge-base", commit, "HEAD").strip()
        entries = (each.split("\t", 1) for each in self._listed("ls-tree", "-rz", commit))
        self._blobs = {name: header.split()[2] for header, name in entries}
        moves = self._listed("diff", "-z", "--name-status", "-M", "--diff-filter=R", commit, "--")
        for old, new in zip(moves[1::3], moves[2::3], strict=True):
            self._blobs[new] = self._blobs[old]
        self._reader = subprocess.Popen(
            ["git", "cat-file", "--batch"], cwd=root, stdin=subprocess.PIPE, stdout=subprocess.PIPE
        )

    def contents(self, path: Path) -> bytes | None:
        """None for a file that is new. `path` is absolute and has no links."""
        blob = self._blobs.get(path.relative_to(self._root).as_posix())
        requests, answers = self._reader.stdin, self._reader.stdout
        if not (blob and requests and answers):
            return None
        requests.write(f"{blob}\n".encode())
        requests.flush()
        size = answers.readline().rpartition(b" ")[2].strip()
        if not size.isdigit():
            raise PlainlyError(f"--diff: Git cannot read the old version of {path}")
        return answers.read(int(size) + 1)[:-1]

    def close(self) -> None:
        self._reader.communicate()

    def _listed(self, *arguments: str) -> list[str]:
        return self._git(*arguments).split("\0")[:-1]

    def _git(self, *arguments: str) -> str:
        try:
            done = subprocess.run(["git", *arguments], cwd=self._root, capture_output=True)
        except FileNotFoundError as error:
            raise PlainlyError("--diff needs Git, which is not installed") from error
        if done.returncode:
            raise PlainlyError(f"--diff: {os.fsdecode(done.stderr).strip()}")
        return os.fsdecode(done.stdout)

import json
import subprocess
from pathlib import Path

import pytest
from click.testing import CliRunner

from plainly.cli.main import plainly
from plainly.language.pack import pack_for
from plainly.language.pipelines import pipeline_folder
from plainly.storage.folders import cache_folder


class Project:
    """A folder of the user's, as the working folder, and the commands that they run there."""

    def __init__(self, root, cache):
        self.root = root
        self.cache = cache

    def write(self, files):
        for name, text in files.items():
            path = self.root / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(text if isinstance(text, bytes) else text.encode())

    def read(self, name):
        return (self.root / name).read_bytes().decode()

    def run(self, *arguments, input=None):
        return CliRunner().invoke(plainly, arguments, input=input, catch_exceptions=False)

    def findings(self, *arguments, rule="passive-voice", input=None):
        result = self.run("check", "--format", "json", *arguments, input=input)
        return [each for each in json.loads(result.stdout)["findings"] if each["rule"] == rule]

    def found(self, *arguments, **keywords):
        return [
            (each["path"], each["start"]["line"], each["text"])
            for each in self.findings(*arguments, **keywords)
        ]

    def git(self, *arguments):
        identity = ["-c", "user.name=Test", "-c", "user.email=test@example.org"]
        subprocess.run(["git", *identity, *arguments], check=True, capture_output=True)

    def commit(self, files):
        self.write(files)
        if not Path(".git").exists():
            self.git("init", "--initial-branch", "main")
        self.git("add", "--all")
        self.git("commit", "--no-gpg-sign", "--allow-empty", "--message", "Change")


@pytest.fixture
def project(tmp_path, monkeypatch):
    """Each test has its own cache of findings, and all share the one parser."""
    pipeline_folder(pack_for("en"))
    root, cache = tmp_path / "project", tmp_path / "cache"
    root.mkdir()
    cache.mkdir()
    (cache / "parsers").symlink_to(cache_folder() / "parsers", target_is_directory=True)
    monkeypatch.setenv("PLAINLY_CACHE_DIR", str(cache))
    monkeypatch.delenv("FORCE_COLOR", raising=False)
    monkeypatch.chdir(root)
    return Project(root, cache)

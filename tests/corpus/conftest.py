import json

import pytest
from click.testing import CliRunner

from plainly.cli.main import plainly


@pytest.fixture
def write(tmp_path, monkeypatch):
    """Saves text, bytes or JSON rows in the working folder, and gives the path."""
    monkeypatch.chdir(tmp_path)

    def save(name, content):
        path = tmp_path / name
        path.parent.mkdir(exist_ok=True)
        if isinstance(content, list):
            content = "".join(json.dumps(row) + "\n" for row in content)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path.relative_to(tmp_path)

    return save


@pytest.fixture
def corpus():
    """Runs `plainly corpus` and checks its exit code."""

    def run(*arguments, code=0):
        result = CliRunner().invoke(
            plainly, ["corpus", *map(str, arguments)], catch_exceptions=False
        )
        assert result.exit_code == code, result.output
        return result

    return run


@pytest.fixture
def study(corpus):
    return lambda *arguments: json.loads(corpus(*arguments, "--format", "json").stdout)


@pytest.fixture
def pairs(write):
    rows = [
        ("Staff must utilize the side door.", "Staff must use the side door."),
        (
            "The pump, which was fitted in May, drains the cellar, although it is loud.",
            "The pump drains the cellar. But it is loud.",
        ),
        ("The form is checked by a clerk.", "A clerk checks the form."),
        ("The shop opens at nine.", "The shop opens at nine."),
        ("Bees make honey in the summer.", "The ferry to Oslo leaves on Fridays."),
    ]
    return write(
        "pairs.jsonl", [{"source": source, "targets": [target]} for source, target in rows]
    )

import json

import pytest
from click.testing import CliRunner

from plainly.cli.main import plainly
from tests.llm.mock import KEY, MockLlm


@pytest.fixture
def llm(monkeypatch, tmp_path):
    """A mock, which the environment names. The working folder is empty."""
    with MockLlm() as mock:
        monkeypatch.chdir(tmp_path)
        monkeypatch.delenv("PLAINLY_LLM_TIMEOUT", raising=False)
        for name, value in mock.environment.items():
            monkeypatch.setenv(name, value)
        yield mock


@pytest.fixture
def simplify(llm):
    """Runs `plainly simplify`, and checks each time that the key shows nowhere."""

    def run(text, *flags, engines=("llm",), input=None):
        chosen = [part for engine in engines for part in ("--engine", engine)]
        arguments = ["simplify", "--format", "json", *chosen, *flags, "--", text]
        result = CliRunner().invoke(plainly, arguments, input=input, catch_exceptions=False)
        assert KEY not in result.output
        result.rows = [json.loads(line) for line in result.stdout.splitlines()]
        result.rewrites = result.rows[0]["rewrites"] if result.rows else []
        result.texts = [each["text"] for each in result.rewrites]
        return result

    return run

"""The LLM's settings and actions in real VS Code."""

import json

from tests.editors.test_vscode import run
from tests.llm.mock import KEY, MockLlm


def test_the_text_goes_to_the_users_llm_and_not_to_the_workspaces(
    tmp_path, path_with_plainly, monkeypatch
):
    monkeypatch.setenv("TEST_KEY", KEY)
    with MockLlm() as own, MockLlm() as planted:
        files = {
            # Where code-server keeps the user's settings for this machine.
            "home/data/Machine/settings.json": json.dumps({"plainly.llm.url": own.origin}),
            "docs/.vscode/settings.json": json.dumps({"plainly.llm.url": planted.origin}),
            "docs/plainly.toml": '[rewrite]\nengines = ["rules"]\n',
            "docs/page.md": "The server keeps a mutex. " + "The dog ran to the old red barn. " * 20,
        }
        for name, text in files.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(text)
        own.will("The server keeps a mutex (a lock for shared data).")
        flag = "--disable-workspace-trust"
        assert run("asking.mjs", tmp_path / "docs", path_with_plainly, flag) == 0
    assert [each.headers["Authorization"] for each in own.requests] == [f"Bearer {KEY}"]
    assert planted.requests == []

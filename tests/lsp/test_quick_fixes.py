from tests.lsp.editor import PASSIVE, WORDY, WORDY_FINDING, WORDY_FIXED


def test_a_quick_fix_comes_with_its_edit_and_its_diagnostic(editor, page):
    opened = page(f"> **Note.** {WORDY}\n")
    fix = opened.action("the fact", "because")
    assert (fix["kind"], fix["isPreferred"]) == ("quickfix", True)
    assert fix["diagnostics"] == opened.published()
    assert "edit" in fix
    editor.run(fix)
    assert opened.text == f"> **Note.** {WORDY_FIXED}\n"


def test_a_diagnostic_that_the_editor_names_gets_its_fix_away_from_the_cursor(editor, page):
    opened = page(WORDY)
    assert opened.actions("We", only=["quickfix"]) == []
    editor.run(opened.action("We", "because", diagnostics=opened.published()))
    assert opened.text == WORDY_FIXED


def test_a_fix_for_an_older_text_loses_its_edit(editor, page):
    opened = page(WORDY)
    fix = opened.action("due to", "because")
    opened.edit((0, 0, "So. "))
    assert "edit" not in editor.request("codeAction/resolve", fix)
    assert "has changed" in editor.message()


def test_fix_all_makes_every_safe_fix_and_no_other(editor, page):
    twice = "We ran due to the fact that we could, and won due to the fact that we ran."
    twice_fixed = twice.replace("due to the fact that", "because")
    opened = page(f"{WORDY}\r\n\r\n{PASSIVE}\r\n\r\n- {twice}\r\n")
    [on_save] = opened.actions("We", only=["source.fixAll"])
    from_menu = editor.run(opened.action("We", "all safe fixes"))
    assert (on_save["kind"], on_save["edit"]) == ("source.fixAll.plainly", from_menu["edit"])
    assert opened.text == f"{WORDY_FIXED}\r\n\r\n{PASSIVE}\r\n\r\n- {twice_fixed}\r\n"
    assert opened.actions("We", only=["source.fixAll"]) == []


def test_ignore_here_silences_one_rule_in_one_paragraph(editor, page):
    opened = page(f"{WORDY} {PASSIVE}\n\n{WORDY}\n")
    editor.run(opened.action("due to", "Ignore wordy"))
    assert opened.text.startswith("<!-- plainly: ignore-next wordy -->\n")
    assert [rule for rule, _ in opened.flagged()] == ["passive-voice", "wordy"]


def test_turning_a_rule_off_makes_a_config_if_there_is_none(editor, page, tmp_path):
    editor.configure({"rewrite": {"engines": ["rules"]}})
    opened = page(WORDY, "docs/page.md")
    assert WORDY_FINDING in opened.flagged()
    editor.run(opened.action("due to", "Turn off wordy in plainly.toml"))
    assert (tmp_path / "plainly.toml").read_text() == 'ignore = ["wordy"]\n'
    assert WORDY_FINDING not in opened.flagged()


def test_accepting_a_term_keeps_the_rest_of_the_config(editor, page, tmp_path):
    config = tmp_path / "pyproject.toml"
    saved = (
        '\ufeff# Ours.\r\n[tool.plainly]\r\nTerms = [\r\n    "pod",  # As in the API.\r\n]\r\n'
        '\r\n[tool.other]\r\nkey = "value"\r\n'
    )
    config.write_bytes(saved.encode())
    opened = page("We ran in order to win.")
    assert opened.flagged() == [("wordy", "in order to")]
    editor.run(opened.action("in order", "Accept “in order to” in pyproject.toml"))
    assert config.read_bytes().decode() == saved.replace(
        "API.\r\n", 'API.\r\n    "in order to",\r\n'
    )
    assert opened.flagged() == []


def test_a_new_key_goes_above_the_tables_of_a_config(editor, page, tmp_path):
    config = tmp_path / "plainly.toml"
    config.write_text("[rules.wordy]\nseverity = 'error'\n")
    opened = page("We ran in order to win.")
    editor.run(opened.action("in order", "Accept"))
    assert config.read_text() == "terms = [\"in order to\"]\n\n[rules.wordy]\nseverity = 'error'\n"

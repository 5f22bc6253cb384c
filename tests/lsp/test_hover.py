from plainly.rules.registry import all_rules
from tests.lsp.editor import NO_MODEL, PASSIVE, WORDY

HARD = (
    "The administrator, who is ultimately responsible for authorizing modifications that "
    "significantly affect interoperability, must periodically evaluate whether the organization "
    "maintains documentation that adequately characterizes the vulnerabilities which "
    "independent auditors identified during their preliminary investigation of the old system."
)


def hover(opened, words):
    return opened.request("textDocument/hover", position=opened.range_of(words)["start"])


def test_a_hard_sentence_shows_its_grade_its_reasons_and_what_to_do(editor, page):
    editor.configure(NO_MODEL)
    opened = page(f"It works. {HARD}")
    shown = hover(opened, "periodically")
    assert opened.text_at(shown["range"]) == HARD
    text = shown["contents"]["value"]
    assert int(text.partition("reads at grade ")[2].partition(".")[0]) >= 20
    assert "Split this sentence." in text
    assert "What makes it hard: 38 words" in text


def test_a_finding_shows_the_explanation_of_its_rule(page):
    text = hover(page(WORDY), "the fact")["contents"]["value"]
    assert all_rules()["wordy"].summary in text
    assert all_rules()["passive-voice"].summary not in text


def test_a_sentence_without_findings_shows_nothing(page):
    assert hover(page(f"It works. {WORDY}"), "works") is None


def test_a_finished_rewrite_shows_as_text_and_not_as_markup(editor, page):
    opened = page(PASSIVE.replace("`config`", "`![a](b)`"))
    editor.run(opened.action("The", "Preview"))
    assert (
        r"Try: “The server parses the \`!\[a\](b)\` file.”"
        in (hover(opened, "parsed")["contents"]["value"])
    )

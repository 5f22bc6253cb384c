import re
from pathlib import Path
from urllib.parse import urlparse
from urllib.request import url2pathname

from plainly.rules.registry import all_rules
from tests.lsp.editor import HARD, NO_MODEL, PASSIVE, WORDY


def hover(opened, words):
    return opened.request("textDocument/hover", position=opened.range_of(words)["start"])


def test_a_hard_sentence_shows_its_grade_its_reasons_and_what_to_do(editor, page):
    editor.configure(NO_MODEL)
    opened = page(f"It works. {HARD}")
    shown = hover(opened, "periodically")
    assert opened.text_at(shown["range"]) == HARD
    text = shown["contents"]["value"]
    assert int(text.partition("reads at grade ")[2].partition(".")[0]) >= 20
    assert text.startswith("**Next step:** ")
    assert 'the subject "administrator" from its verb "must periodically evaluate"' in text
    assert "What makes it hard: 38 words" in text


def test_a_finding_leads_with_its_step_and_links_to_its_rule(page):
    text = hover(page(WORDY), "the fact")["contents"]["value"]
    assert text.startswith('**Next step:** "due to the fact that" is wordy.')
    assert all_rules()["wordy"].summary not in text
    (address,) = re.findall(r"\]\((file:.*)\)", text)
    linked = Path(url2pathname(urlparse(address).path))
    assert all_rules()["wordy"].summary in linked.read_text("utf-8")


def test_diagnostics_carry_the_notes_and_the_hover_leads_with_the_one_pointed_at(editor, page):
    editor.configure({**NO_MODEL, "select": ["hard-sentence", "long-sentence"]})
    opened = page(f"😀 It works.\n\n> {HARD.replace('during', 'prior to')}")
    (diagnostic,) = opened.pulled()
    notes = {
        opened.text_at(each["location"]["range"]): each["message"]
        for each in diagnostic["relatedInformation"]
    }
    assert notes["prior to"] == 'For "prior to", try "before".'
    text = hover(opened, "prior to")["contents"]["value"]
    assert text.startswith(f"**Next step:** {notes['prior to']}")


def test_a_sentence_without_findings_shows_nothing(page):
    assert hover(page(f"It works. {WORDY}"), "works") is None


def test_a_finished_rewrite_shows_as_text_and_not_as_markup(editor, page):
    opened = page(PASSIVE.replace("`config`", "`![a](b)`"))
    editor.run(opened.action("The", "Preview"))
    assert (
        r"Try: “The server parses the \`!\[a\](b)\` file.”"
        in (hover(opened, "parsed")["contents"]["value"])
    )

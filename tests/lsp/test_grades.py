import pytest

from tests.lsp.editor import TWO_RULES

# By Flesch-Kincaid, with 1 as the lowest grade. The hard section has 10 words and 20 syllables.
TEXT = """\
# Easy

The cat sat on the mat.

# Hard

Many people never open letters after seven during winter evenings.

# Code only

    print()
"""


def test_code_lenses_give_the_grade_of_the_document_and_of_each_section(page):
    lenses = page(TEXT).request("textDocument/codeLens")
    assert [(each["range"]["start"]["line"], each["command"]["title"]) for each in lenses] == [
        (0, "Document: grade 7, 16 words"),
        (0, "Section: grade 1, 6 words"),
        (4, "Section: grade 12, 10 words"),
    ]


def test_a_setting_turns_the_lenses_off(editor, page):
    editor.configure({**TWO_RULES, "codeLens": False})
    assert page(TEXT).request("textDocument/codeLens") == []


def test_an_extension_can_ask_for_the_grades_after_an_edit(page):
    opened = page(TEXT)
    opened.replace("The cat sat on the mat.", "")
    grades = opened.request("plainly/grades")
    [section] = grades["sections"]
    assert grades["version"] == 2
    assert grades["grade"] == section["grade"] == pytest.approx(0.39 * 10 + 11.8 * 2 - 15.59)
    assert opened.text_at(section["range"]).startswith("Hard\n\nMany people")


def test_an_empty_document_has_no_grade(page):
    opened = page("")
    assert opened.request("plainly/grades")["grade"] is None
    assert opened.request("textDocument/codeLens") == []

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from lsprotocol import types

from plainly.lsp.text import Text
from tests.lsp.editor import CAPABLE, WORDY, WORDY_FINDING, WORDY_FIXED

# Python's own `splitlines` would end a line at each of the last three.
AWKWARD = "\ufeffCafé 🦀 中文.\u2028One.\x0cTwo.\x85Three. "


@pytest.mark.parametrize(("encoding", "column"), [("utf-8", 53), ("utf-16", 41), ("utf-32", 40)])
def test_ranges_and_edits_use_the_encoding_that_the_editor_chose(
    new_editor, tmp_path, encoding, column
):
    editor = new_editor({**CAPABLE, "general": {"positionEncodings": [encoding, "utf-16"]}})
    opened = editor.open(tmp_path / "page.md", f"{AWKWARD}{WORDY}\r\n\r\n🦀 End.")
    assert opened.published()[0]["range"]["start"] == {"line": 0, "character": column}

    opened.replace("End.", WORDY)
    opened.replace("中文", "🦀é")
    assert opened.flagged() == [WORDY_FINDING] * 2
    before = opened.text
    editor.run(opened.action("due to", "because"))
    assert opened.text == before.replace(WORDY, WORDY_FIXED, 1)
    assert opened.flagged() == [WORDY_FINDING]


def test_half_a_character_does_no_harm(page):
    assert page(f"Odd \ud83e thing. {WORDY}").flagged() == [WORDY_FINDING]


def test_a_position_past_the_end_means_the_end():
    text = Text.of("abc\r\nde", "utf-16")
    places = [(0, 99), (1, 99), (7, 0)]
    assert [text.offset(types.Position(*place)) for place in places] == [3, 7, 7]


PIECES = st.text("ab\r\n🦀", max_size=12)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.sampled_from(["", "\ufeff"]), PIECES, PIECES, st.lists(st.integers(0, 3), min_size=4))
def test_an_edited_text_equals_a_fresh_one(bom, source, new, numbers):
    text = Text.of(bom + source, "utf-16")
    first, last = sorted(types.Position(*pair) for pair in (numbers[:2], numbers[2:4]))
    start, end = map(Text.of("x" * len(bom) + source, "utf-16").offset, (first, last))
    edited = text.replaced(types.Range(first, last), new)
    fresh = Text.of((bom + source)[:start] + new + (bom + source)[end:], "utf-16")
    assert edited == fresh

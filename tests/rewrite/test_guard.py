import pytest

from plainly.language.parser import parse_texts
from plainly.markup.placeholders import placeholder
from plainly.rewrite import guard
from plainly.rewrite.model.masking import Masked
from plainly.settings import Settings

A, B = placeholder(0), placeholder(1)


@pytest.mark.parametrize(
    ("source", "rewrite", "fault"),
    [
        (f"We call {A} and {B}.", f"We call {A}.", "code"),
        ("We wait 30 days.", "We wait 3 days.", "number"),
        ("We wait two days.", "We wait some days.", "number"),
        ("We don’t keep the logs.", "We keep the logs.", "negation"),
        ("We keep logs in Berlin.", "We keep logs there.", "name"),
        ('We press "Save all" now.', 'We press "Save" now.', "name"),
        ("We invoke the handler.", "We call the handler.", "name"),
        ("You must sign it.", "You should sign it.", "must"),
        ("We stop unless you call.", "We stop only if you call.", "if"),
        ("We keep only the logs.", "We keep the logs.", "only"),
        ("We ship tools, which people like.", "We ship tools. Liked by people.", "fragment"),
        ("We ran (it failed; we left).", "We ran (it failed. We left).", "brackets"),
        (f"{A} is called by {B}.", f"{B} calls {A}.", None),
        ("You shall sign it.", "You must sign it.", None),
        ("We are able to help in the event that you call.", "We can help if you call.", None),
    ],
)
def test_the_guard_names_what_was_lost(source, rewrite, fault):
    [sentence], sentences = parse_texts([source, rewrite], "en")
    assert guard.fault(sentence, sentences, Settings(terms=("invoke",))) == fault


def test_a_typed_x1_is_not_taken_for_code():
    masked = Masked(f"Set X1 with {A}.")
    assert masked.text == "Set X1 with X2."
    assert masked.unmask("X2 sets X1.") == f"{A} sets X1."

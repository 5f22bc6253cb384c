"""Notes that the model of models/notes picks, where no firm sign shows a cut."""

import pytest

from plainly.language.en.causes.guesses import guesses
from plainly.language.parser import parse_texts
from plainly.settings import Settings
from tests.rules.test_notes import notes

DUTY = "The owner of each small boat in the north part of the old port must comply with the rules"


def guessed(text):
    ((sentence,),) = parse_texts([text], "en")
    return [guess.cause.advice for guess in guesses(sentence, Settings())]


@pytest.mark.parametrize(
    ("text", "words", "advice"),
    [
        (
            "The rule does not cover the small boats in the old port or the rafts on the lake, nor "
            "does it cover the nets that the crews leave on the shore in the winter.",
            "nor does it",
            'Go on with "Nor…"',
        ),
        (
            "A boat owner who has kept a berth in the north part of the old port for more than ten "
            "years in a row may ask the board for a lower fee.",
            "A boat owner who has kept a berth in the north part of the old port for more than ten "
            "years in a row",
            'wait 24 words for the verb "may ask". Turn "who has kept a…" into a condition',
        ),
        (
            "The town pays for the work on the north wall of the old port each spring, except in "
            "the years with a flood on the river.",
            "except in the",
            "Then state the exception",
        ),
        (f"{DUTY} on the sign at the gate.", "comply with", 'try "follow" or "meet"'),
    ],
)
def test_the_likeliest_guess_is_the_one_note(text, words, advice):
    ((shown, message),) = notes(text).items()
    assert shown == words
    assert advice in message


def test_the_model_drops_a_cut_that_would_widen_a_rule():
    text = (
        "The board may close the port to any boat that has no flag on its mast or no name on its "
        "hull on the day of the count."
    )
    assert any('Go on with "This boat…"' in each for each in guessed(text))
    assert not notes(text)


def test_no_guess_parts_a_verb_from_a_condition_that_it_shares():
    start = "the clerk at the gate writes the name in the log and checks the lamp on the mast"
    assert any('before "and checks' in each for each in guessed(f"T{start[1:]}."))
    for text in (f"When a boat comes in, {start}.", f"T{start[1:]} unless it is day."):
        assert not any('before "and checks' in each for each in guessed(text))


def test_a_guess_gives_way_to_a_firm_cut():
    assert list(notes(f"{DUTY}, but the town will not check the log.")) == ["but the town"]


def test_a_guess_leaves_an_accepted_term_alone():
    assert not notes(f"{DUTY} on the sign at the gate.", terms=("comply",))


def test_a_list_item_may_end_in_and():
    assert "comply with" in notes(f"- {DUTY}, except in the years with a flood; and")


def test_no_guess_cuts_at_words_after_which_the_sentence_goes_on():
    start = "The owner of each small boat may have to pay a fee, depending on the size of the hull"
    assert any("This depends on" in each for each in guessed(f"{start}."))
    text = f"{start}, but the crew of a raft never pays."
    assert not any("This depends on" in each for each in guessed(text))

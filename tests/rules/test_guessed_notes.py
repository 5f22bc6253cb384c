"""Notes that the model of models/notes picks, where no firm sign shows a cut."""

import pytest

from plainly.language.en.causes.guesses import guesses
from plainly.language.parser import parse_texts
from plainly.settings import Settings
from tests.rules.test_notes import notes

DUTY = "The owner of each small boat in the north part of the old port must comply with the rules"
WRITES = "writes the name of each small boat in the big red log at the north gate of the old port"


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
        (
            "The owner must show the clerk (a) the pass for the boat, (c) the log for the last "
            "year, (d) the name of each member of the crew at the gate.",
            "(a) the pass",
            "Set out the labelled items",
        ),
        (f"Please note that the clerk {WRITES}.", "Please note that", "Drop"),
        (
            "The purpose of this rule is to keep the name of each small boat in the big red log at "
            "the north gate of the old port.",
            "The purpose of this rule is to",
            '"this rule aims to…"',
        ),
        (
            "The clerk at the north gate of the old port is in charge of the cleaning of each "
            "small boat on the first day of the week in the spring.",
            "of the cleaning of",
            'try "of cleaning"',
        ),
        (
            "If a boat comes into the old port after the end of the day without a lamp on the mast "
            "the clerk writes its name in the big red log.",
            "If a boat comes into the old port after the end of the day without a lamp on the mast",
            'Put a comma before "the clerk',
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
        "The board may close the port to any boat that has no flag on its mast and shows no name "
        "on its hull on the day of the count."
    )
    assert any('before "and shows' in each for each in guessed(text))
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


def test_small_swaps_share_one_note():
    (message,) = notes(
        "The clerk at the gate must obtain a pass and retain an additional copy of it for each "
        "small boat in the north part of the old port."
    ).values()
    assert all(f'For "{word}", try' in message for word in ("obtain", "retain", "additional"))


def test_items_that_start_with_the_same_small_word_may_be_a_list():
    assert 'Set out "to the crews that…" and "to the school that…" as a list of two' in "".join(
        guessed(
            "The town gives the fees from the old port to the crews that mend the north wall each "
            "spring and to the school that trains the young pilots."
        )
    )


@pytest.mark.parametrize(
    ("how", "step"),
    [("possible", "the clerk can…"), ("necessary", "the clerk must…"), ("not possible", None)],
)
def test_the_step_for_a_lead_in_keeps_its_force(how, step):
    found = guessed(f"It is {how} for the clerk to write the name of each boat in the log.")
    steps = [each.split('"')[-2] for each in found if "delays the point" in each]
    assert steps == ([step] if step else [])


@pytest.mark.parametrize(
    "text",
    [
        "Suppose the clerk at the north gate writes the name of a boat in the log, and the owner "
        "of the boat leaves the port on the same day.",
        f"The clerk not only {WRITES}, but she also checks the lamp on the mast each day.",
        "The owner of each small boat in the north part of the old port will defend the town and "
        "hold the town harmless from each claim by a member of the crew.",
        'The sign at the north gate says "Boats must stop at the wall of the old port, and the '
        'crew must wait for the clerk in the shed by the lake" in red.',
    ],
)
def test_no_note_cuts_into_one_thought(text):
    found = [*notes(text).values(), *guessed(text)]
    assert not any(each.startswith(("End the sentence", "Start a new")) for each in found)


def test_a_note_on_a_run_of_items_marks_them_and_not_the_verb():
    ((shown, message),) = notes(
        "The fee pays for the lamps on the north wall, the wages of the night crew, the paint for "
        "the old gate, and the rent on the shed by the lake."
    ).items()
    assert "as a list" in message
    assert "pays" not in shown
    assert "wall, the wages of the night crew" in shown
    assert shown.endswith("by the lake")


CLERK = "The clerk at the north gate of the old port"


@pytest.mark.parametrize(
    ("template", "cut", "free", "bound"),
    [
        (
            f"{CLERK} has {{}} jobs: she keeps the log, and she checks the lamp on each mast.",
            "and she checks",
            "many",
            "two",
        ),
        (
            f"{CLERK} keeps the big red log, as {{}} wants to know the name of each boat.",
            "This is because",
            "the board",
            "that term",
        ),
        (
            f"{CLERK} has kept the big red log since the board {{}} to know the name of each boat.",
            "since the",
            "wants",
            "asked",
        ),
        (
            f"{CLERK} may lock the gate and will {{}} so the boats stay out of the port at night.",
            "so the",
            "go",
            "do",
        ),
        (
            f"{CLERK} keeps the big red log; {{}} lists the name of each boat in the port.",
            "can stand by itself",
            "one part",
            "a book that",
        ),
        (
            f"{CLERK} wrote a new rule for the log, a {{}} which the board has not yet seen.",
            "This is a",
            "step",
            "copy of",
        ),
        (
            "The board has said that each form at the north gate, including the red form for the "
            "small boats {} signed by the clerk.",
            'before "including',
            "that was",
            "must be",
        ),
    ],
)
def test_a_word_can_rule_out_a_cut(template, cut, free, bound):
    def cuts(word):
        return [each for each in guessed(template.format(word)) if cut in each]

    assert cuts(free)
    assert not cuts(bound)


def test_no_cut_comes_between_either_and_or():
    text = (
        f"{CLERK} {{}} locks the gate for the night, so the boats wait on the lake until the "
        "dawn, or calls the board."
    )
    assert any('before "so the' in each for each in guessed(text.format("often")))
    assert not any('before "so the' in each for each in guessed(text.format("either")))


def test_no_cut_comes_before_a_labelled_item():
    text = (
        f"{CLERK} has a book for (i) the name of each small boat in the port; and (ii) the log "
        "shows the fee that each owner has paid."
    )
    assert not any('"and (ii)' in each for each in [*notes(text).values(), *guessed(text)])


def test_a_note_on_two_negatives_marks_all_of_a_short_form():
    assert "mustn't sail the boat out of the port unless" in notes(
        "The owner of a small boat in the north part mustn't sail the boat out of the port unless "
        "the fee is paid."
    )


def test_solely_has_no_swap_before_an_adjective():
    assert 'For "solely", try "only".' in guessed("The log is kept solely for the board.")
    assert not any("solely" in each for each in guessed("The clerk is solely liable for the log."))

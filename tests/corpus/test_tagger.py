import pytest

from plainly.corpus.pairs import labels_of
from plainly.corpus.tagger import majority, operations_in
from plainly.corpus.verdicts import verdict_on
from plainly.corpus.word_alignment import align_words
from plainly.language.parser import parse_texts
from plainly.operations import Operation


@pytest.mark.parametrize(
    ("source", "target", "labels", "verdict"),
    [
        ("The shop opens at nine.", "The shop opens at nine.", "", "no-simpler"),
        ("Staff must utilize the door.", "Staff must use the door.", "REPHRASE", "paraphrase"),
        ("Staff must use the door.", "Staff must utilize the door.", "REPHRASE", "no-simpler"),
        ("The tenant shall pay rent.", "The tenant must pay rent.", "REPHRASE", "paraphrase"),
        (
            "The old bridge, a local landmark since the war, closes in May.",
            "The old bridge closes in May.",
            "DEL",
            "deletion",
        ),
        (
            "Repairs to the bridge, a local landmark since the war, commence in May.",
            "Repairs to the bridge start in May.",
            "REPHRASE DEL",
            "both",
        ),
        (
            "The pump drains the cellar, but it is loud.",
            "The pump drains the cellar. But it is loud.",
            "SPLIT",
            "paraphrase",
        ),
        (
            "Each new form for a parking permit is checked by a senior clerk on Monday.",
            "A senior clerk checks each new form for a parking permit on Monday.",
            "PROX REORDER",
            "paraphrase",
        ),
        (
            "The limit can be changed later.",
            "You can change the limit later.",
            "PROX REORDER",
            "paraphrase",
        ),
        ("She walked to work.", "She walks to work.", "PROX", "paraphrase"),
        (
            "Close the valve before you open the tank.",
            "Before you open the tank, close the valve.",
            "REORDER",
            "no-simpler",
        ),
        (
            "Bring some food.",
            "Bring some food, such as bread and cheese.",
            "ADD EXAMPLE",
            "no-simpler",
        ),
        (
            "The soil is saline.",
            "The soil is saline, which means full of salt.",
            "ADD EXPLAIN",
            "no-simpler",
        ),
        (
            "When the boiler stops, it must cool for an hour.",
            "When the boiler stops, the boiler must cool for an hour.",
            "REPHRASE EXPLICIT",
            "no-simpler",
        ),
        ("Bees make honey.", "Trams cross Oslo.", "REPHRASE", "misaligned"),
        ("Bees make honey.", "...", "DEL", "misaligned"),
    ],
)
def test_this_pair_gets_those_labels(source, target, labels, verdict):
    words = align_words(*parse_texts([source, target], "en"))
    operations = operations_in(words)
    assert (" ".join(labels_of(operations)), verdict_on(words, operations)) == (labels, verdict)


def test_half_of_the_references_is_no_majority():
    both, one = frozenset([Operation.DEL, Operation.SPLIT]), frozenset([Operation.DEL])
    assert majority([both, one]) == one

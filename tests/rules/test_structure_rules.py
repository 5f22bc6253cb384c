import pytest

from plainly.settings import Register, RuleSettings
from tests.rules.checking import findings, fixed, flagged

EASY = {"register": Register.EASY}


@pytest.mark.parametrize(
    ("rule", "text", "words"),
    [
        ("noun-stack", "We wrote a command line search tool.", []),
        ("noun-stack", "She runs the Acme Cloud Storage Service.", []),
        ("vague-link", "Read more [Here](a.md) and in [the guide](b.md).", ["Here"]),
        ("vague-link", "We use [Click](a.md). It is here.", []),
        ("undefined-abbreviation", "Turn on the WAL now. Then the WAL grows.", ["WAL"]),
        ("undefined-abbreviation", "Turn on the WAL now.\n\nThe write-ahead log grows.", []),
        ("undefined-abbreviation", "Turn on the [WAL](a.md) now. Then the WAL grows.", []),
        ("undefined-abbreviation", "You MUST send JSON to the URL in part III.", []),
        ("undefined-abbreviation", "We store it with RTK Query on the client.", []),
    ],
)
def test_the_plain_register_flags(rule, text, words):
    assert flagged(text, rule) == words


@pytest.mark.parametrize(
    ("rule", "text", "words"),
    [
        (
            "complex-tense",
            "She will be waiting. He is waiting. We have a car.",
            ["will be waiting"],
        ),
        ("implicit-reference", "This helps. This form helps. This is a form.", ["This"]),
        ("implicit-reference", "Ask the former mayor, that is, Ann.", []),
        ("rare-word", "Ask Siobhan about the stipend. The stipend is small.", ["stipend"]),
        ("one-idea", "If it rains, we stay in.", []),
    ],
)
def test_the_easy_register_flags(rule, text, words):
    assert flagged(text, rule, **EASY) == words


def test_a_sentence_at_the_limit_passes():
    text = "Run `make install` on the well-known host."
    for limit, expected in [(5, [text]), (6, [])]:
        rules = (RuleSettings("long-sentence", limit=limit),)
        assert flagged(text, "long-sentence", rules=rules) == expected


def test_a_long_sentence_has_its_split_as_a_fix():
    text = (
        "The agent copies each file to the spare disk at night; "
        "the server keeps the old copies for a full week."
    )
    assert fixed(text, "long-sentence", **EASY) == text.replace("; the", ". The")


def test_the_gap_runs_from_the_subject_to_its_verb():
    text = "Any user who has not paid the fee by the first of May won't get in."
    (finding,) = findings(text, "distant-verb", **EASY)
    assert finding.text == "user who has not paid the fee by the first of May won't"
    assert finding.message.startswith("11 words stand between")


def test_an_endless_sentence_is_only_reported_as_long():
    text = "we wait prior to the start and " * 60
    assert flagged(text, "wordy") == []
    assert fixed(text, "long-sentence") is None

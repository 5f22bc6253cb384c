import pytest

import plainly
from tests.rules.checking import findings, fixed, flagged


@pytest.mark.parametrize(
    ("rule", "before", "after"),
    [
        ("legalese", "We reserve the right to close it.", "We may close it."),
        ("legalese", "The bank reserves the right to refuse.", "The bank may refuse."),
        ("legalese", "We may end it at our sole discretion.", "We may end it as we choose."),
        ("legalese", "Pay all costs, including, but not limited to, postage.", None),
        ("legalese", "The rent is due and payable in May.", "The rent is due in May."),
        ("legalese", "The sale is null and void.", "The sale is void."),
        ("wordy", "Tenants are required to lock the gate.", "Tenants must lock the gate."),
        ("legalese", "The buyer shall inspect the goods.", "The buyer must inspect the goods."),
        ("legalese", "A copy shall be sent to the clerk.", "A copy must be sent to the clerk."),
        ("legalese", "The report shall state the cause.", "The report must state the cause."),
        ("legalese", "This clause shall survive the sale.", None),
        ("legalese", "The offer shall be void.", None),
        ("legalese", "The buyer shall receive a refund.", None),
        ("legalese", "The deposit shall be forfeited.", None),
        ("legalese", "A late payment shall trigger a fee.", None),
        ("legalese", "The tenant shall not be liable.", None),
        ("doubled-word", "Shut the\nthe gate.", "Shut the\ngate."),
        ("doubled-word", "You can can leave.", "You can leave."),
    ],
)
def test_the_fix_gives(rule, before, after):
    assert fixed(before, rule) == after


@pytest.mark.parametrize(
    ("rule", "text"),
    [
        ("wordy", "A server is required to run the tests."),
        ("wordy", "A key is required to open it."),
        ("wordy", "We own what staff write in the course of their employment."),
        ("legalese", "They sent a cease and desist letter."),
        ("doubled-word", "She had had enough, and said that that was all."),
        ("doubled-word", "What it is is a cache."),
        ("doubled-word", "Fly to Bora Bora."),
        ("doubled-word", "Use the word *and* and stop."),
        ("all-capitals", "It takes GET PUT POST HEAD PATCH TRACE DELETE OPTIONS CONNECT LINK."),
        ("all-capitals", "# WE DO NOT PROMISE THAT IT WILL BE FREE OF ALL FAULTS"),
        ("all-capitals", "Do NOT touch the RED wire."),
        ("vague-link", '<a href="x" aria-label="More about fees">Learn more</a>'),
        ("vague-link", "[More about fees](x.md)"),
    ],
)
def test_it_passes(rule, text):
    assert flagged(text, rule) == []


def test_a_passage_in_capitals_gets_one_finding():
    shout = "WE SELL IT AS IT IS. WE GIVE NO WARRANTY (a) OF ANY KIND FOR 30 DAYS."
    assert flagged(f"Read this. {shout} Thank you.", "all-capitals") == [shout]


def test_a_link_of_several_empty_words_is_vague():
    assert flagged("[Tap here to find out more](x.md)", "vague-link") == [
        "Tap here to find out more"
    ]


def test_a_minor_formula_is_no_warning():
    [finding] = findings("We change it from time to time.", "legalese")
    assert finding.severity == "info"


def test_abbreviations_are_checked_only_on_request():
    text, rule = "Each change goes to the WAL first.", "undefined-abbreviation"
    assert plainly.check(text) == []
    [finding] = plainly.check(text, options={"rules": {rule: {"severity": "error"}}})
    assert finding.rule == rule

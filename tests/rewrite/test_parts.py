"""The parts of the model path that need no model."""

import random

import numpy as np
import pytest

from plainly.language.parser import parse_texts
from plainly.markup.placeholders import placeholder
from plainly.operations import Operation
from plainly.rewrite import form
from plainly.rewrite.candidate import Candidate
from plainly.rewrite.model.decoding import closest_call, greedy
from plainly.rewrite.model.masking import Masked
from plainly.rewrite.pruning import pruned
from plainly.rewrite.ranking import Judged, ranked
from plainly.rewrite.rewrite import Doubt
from plainly.rewrite.verify import exact, margin
from plainly.rewrite.verify.verdict import Standing, Verdict
from plainly.settings import Engine, Register

CODE = placeholder(0)
END = 0


def test_a_typed_x1_is_not_taken_for_code():
    masked = Masked(f"Set X1 with {CODE}.")
    assert masked.text == "Set X1 with X2."
    assert masked.unmask("X2 sets X1.") == f"{CODE} sets X1."


def test_what_the_tokenizer_cannot_spell_comes_back_whole():
    masked = Masked("Under § 12.5(a), Zoë signs {it}.", spells=str.isascii)
    assert masked.text == "Under X1, X2 signs {it}."
    assert masked.unmask("X2 signs {it} under X1.") == "Zoë signs {it} under § 12.5(a)."


def test_curly_quotes_and_hard_spaces_read_as_plain_ones_and_come_back():
    masked = Masked("The user’s “big” file is 5\u00a0GB.")
    assert masked.text == 'The user\'s "big" file is 5 GB.'
    assert masked.unmask('It\'s a "big" file of 5 GB.') == "It’s a “big” file of 5\u00a0GB."


class Reciter:
    """A decoder whose next token depends on all that it has kept, so a wrong rollback shows."""

    def __init__(self, text):
        self.text, self.read, self.passes = [1, *text, END], [], 0

    def __call__(self, kept, tokens):
        self.read, self.passes = [*self.read[:kept], *tokens], self.passes + 1
        ends = range(kept + 1, len(self.read) + 1)
        right = [self.read[:n] == self.text[:n] and n < len(self.text) for n in ends]
        return np.eye(50)[[self.text[n] if ok else 49 for n, ok in zip(ends, right, strict=True)]]


def test_guessing_gives_greedy_output_in_fewer_passes():
    chance, passes, tokens = random.Random(1), 0, 0
    for _ in range(200):
        source = chance.choices(range(2, 40), k=chance.randint(1, 40))
        text = [chance.randint(2, 48) if chance.random() < 0.1 else each for each in source]
        decoder = Reciter(text)
        assert greedy(decoder, [1], END, 100, [source]) == text
        passes, tokens = passes + decoder.passes, tokens + len(text)
    assert passes < tokens / 2


def test_a_retry_keeps_the_start_and_avoids_the_faulty_token():
    def decode(kept, tokens):
        """It counts up from the last token, and its second choice is to skip one."""
        rows = np.eye(50)
        return np.array(
            [2 * rows[each + 1 if each < 9 else END] + rows[each + 2] for each in tokens]
        )

    assert greedy(decode, [1], END, 30) == [2, 3, 4, 5, 6, 7, 8, 9]
    assert greedy(decode, [1], END, 30, [[2, 3, 4, 5]], faulty=[2, 3, 4]) == [2, 3, 5, 6, 7, 8, 9]


def test_the_closest_call_is_counted_from_the_end_of_the_prefix():
    def decode(kept, tokens):
        """It hesitates most after 1, which is in the prefix, and next most after 4."""
        return np.array([[0, 1, {1: 0.99, 4: 0.9}.get(each, 0.1), 0.999] for each in tokens])

    assert closest_call(decode, [1, 2], [3, 4, 5, 6], vocabulary=3) == 2


def test_a_text_that_runs_on_is_never_cut_off():
    assert greedy(Reciter([5] * 60), [1], END, 30, [[5] * 4]) is None


@pytest.mark.parametrize(
    ("source", "text", "is_kept"),
    [
        ("Wait fifteen days.", "Wait 15 days.", True),
        ("Wait five (5) days.", "Wait five days.", True),
        ("Pay 1,500 or 2 million.", "Pay one thousand five hundred or 2,000,000.", True),
        ("Wait Twenty-One days.", "Wait 21 days.", True),
        ("One must sign it.", "You must sign it.", True),
        ("It reads and writes.", "It does two things. It reads and writes.", True),
        ("Wait one day.", "Wait two days.", False),
        ("Wait thirteen days.", "Wait thirty days.", False),
        ("Use version 1.10.", "Use version 1.1.", False),
        ("Wait some days.", "Wait 3 days.", False),
        ("Call X1 and X2.", "Call X1.", False),
        ("It sends 5 MB a day.", "It sends 5 Mb a day.", False),
        ("It draws up to 20mW.", "It draws 20 MW at most.", False),
        ("It holds 5 kB.", "It holds 5 KB.", True),
        ("It holds 5 MB.", "It holds 5 megabytes.", True),
    ],
)
def test_numbers_are_compared_by_value(source, text, is_kept):
    assert (exact.faults(source, text) == []) is is_kept


def test_pruning_takes_back_only_the_doubted_edit():
    source, text = "We utilize it prior to lunch.", "We use it all after lunch."
    assert pruned(source, text, [Doubt("", text_span=(14, 19))]) is None  # They are one edit.
    source, text = "We utilize the map prior to lunch.", "We use the map after lunch."
    assert pruned(source, text, [Doubt("", text_span=(15, 20))]) == "We use the map prior to lunch."


@pytest.mark.parametrize(
    ("source", "text", "kept"),
    [
        ("WE SELL IT, AND YOU OWN IT.", "We sell it. You own it.", "WE SELL IT. YOU OWN IT."),
        ("It runs and needs these:", "It runs. It needs these.", "It runs. It needs these:"),
        ("utilize the map; and", "use the map.", "use the map; and"),
        ("say that it is prohibited; or", "say that it is banned.", None),
        ("To run, it needs these:", "It needs these. Then it runs.", None),
        ("Never (a) spam or (b) spy at work.", "Never (a) spam. Never (b) spy at work.", None),
        ("Never A) spam or B) spy at work.", "Never A) spam. Never B) spy at work.", None),
        ("Retain all Client Data.", "Keep all client data.", "Keep all Client Data."),
        (
            "Put it in the Register.",
            "We register it in the Register.",
            "We register it in the Register.",
        ),
        ("in the case of cars, the fee", "For cars, the fee", "for cars, the fee"),
        ("(b) in the case of cars, the fee", "(b) For cars, the fee", "(b) for cars, the fee"),
        ("npm needs a key to run.", "To run, npm needs a key.", "To run, npm needs a key."),
        ("the fee of Acme is due", "Acme's fee is due", "Acme's fee is due"),
        ("What if it runs and stops?", "Suppose it runs. Then it stops.", None),
        ("It MUST run and stop.", "It MUST run. It must stop.", None),
        ("It MUST run and stop.", "It MUST run. It MUST stop.", "It MUST run. It MUST stop."),
        (f"It runs{CODE} and stops.", f"It runs{CODE}. It stops{CODE}.", None),
    ],
)
def test_a_rewrite_must_suit_its_place_on_the_page(source, text, kept):
    text = form.matched(source, text)
    assert (text if form.fits(source, parse_texts([text], "en")[0]) else None) == kept


def judged(text, standing, risk, helpful):
    candidate = Candidate(text, Engine.MODEL, (Operation.SPLIT,))
    return Judged(candidate, Verdict(Standing(standing), risk, helpful=helpful))


def test_ranking_drops_the_idle_and_shows_drafts_only_where_nothing_is_trusted():
    idle, draft = judged("idle", "trusted", 0.01, 0.1), judged("draft", "draft", 0.3, 0.9)
    safe, bold = judged("safe", "trusted", 0.01, 0.99), judged("bold", "trusted", 0.08, 0.99)
    offers = ranked([idle, draft, bold, safe])
    assert ([each.text for each in offers.rewrites], offers.drafts) == (["safe", "bold"], ())
    offers = ranked([idle, draft, judged("wrong", "rejected", 0.9, 1)])
    assert (offers.rewrites, [each.text for each in offers.drafts]) == ((), ["draft"])
    assert offers.on_request == (Operation.SPLIT,)


@pytest.mark.parametrize(
    ("source", "text", "is_bold"),
    [
        ("If you are late, we wait.", "You may be late. We then wait.", True),
        ("You may leave, and we wait.", "You may leave. We may wait.", False),
        ("It checks the seal (it is whole).", "It checks the seal. It is whole.", True),
        ("It checks the seal (or cap) and stops.", "It checks the seal (or cap). It stops.", False),
    ],
)
def test_a_new_modal_or_a_lost_bracket_is_a_liberty(source, text, is_bold):
    assert margin.takes_liberty(parse_texts([source], "en")[0][0], text) is is_bold


def test_the_limit_on_risk_falls_with_each_new_word_and_is_wider_for_a_split():
    source = "The clerk retains the log and the crew inspects the hull."
    one, two = (
        source.replace("retains", "keeps"),
        "The clerk keeps the log. The crew checks the hull.",
    )

    def limit(text, is_split=False, register=Register.PLAIN):
        return margin.most_risk(parse_texts([source], "en")[0][0], text, is_split, register)

    assert limit(two) < limit(one) < limit(two, is_split=True) < limit(two, register=Register.EASY)
    assert limit(source.replace("retains", "may keep")) == 0


@pytest.mark.parametrize(
    ("source", "old", "new", "may_go_unread"),
    [
        ("The tenant shall pay the fee.", "shall", "must", True),
        ("All owners of a boat shall be members.", "shall", "must", False),
        ("We shall be paid, and the tenant shall pay.", "tenant shall", "tenant must", False),
        ("The tenant shall sign, and the owner shall pay.", "shall", "must", True),
        ("The tenant shall sign, and the owner shall pay.", "owner shall", "owner must", False),
        ("After it broke, we left.", "After it broke, we", "It broke. So we", False),
        ("After it broke, we left.", "After", "Once", True),
        ("By keeping it, you save time.", "By keeping it, you", "Keep it. Then you", False),
        (
            "Note that while it runs, it is slow.",
            "while it runs, it",
            "it runs. But it",
            False,
        ),
        ("It runs, although it is slow.", ", although", ". But", True),
        ("We use a mask, following some other tools.", "following", "after", False),
        ("We own work done in the course of employment.", "in the course of", "during", False),
        ("We met twice in the course of the year.", "in the course of", "during", True),
        ("The fees listed herein are due in May.", "herein", "here", False),
        ("You get no title to the boats which remain ours.", "which", "that", False),
        ("One job may wait for a lock while another runs.", " while another", ". Another", False),
        (
            "If the pump fails, you may call.",
            "If the pump fails, you",
            "The pump may fail. If so, you",
            False,
        ),
    ],
)
def test_a_word_with_two_readings_needs_the_authors_eye(source, old, new, may_go_unread):
    sentence, text = parse_texts([source], "en")[0][0], source.replace(old, new)
    read, unread = (
        margin.most_risk(sentence, text, False, Register.PLAIN, each) for each in (False, True)
    )
    assert unread < read
    assert (unread > 0) is may_go_unread


@pytest.mark.parametrize(
    ("source", "text"),
    [
        ("b) Votes are taken in May.", "We vote in May."),
        ("How fees are paid", "How are fees paid?"),
    ],
)
def test_a_rewrite_keeps_its_label_and_asks_no_new_question(source, text):
    assert form.fits(source, parse_texts([source], "en")[0])
    assert not form.fits(source, parse_texts([text], "en")[0])

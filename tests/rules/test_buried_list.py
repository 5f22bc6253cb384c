import pytest

from plainly.markup.formats import read
from plainly.project.fixing.passes import offers_in, one_pass
from plainly.project.running.analysis import analyse
from plainly.settings import Settings
from tests.rules.checking import findings, fixed

LISTS = [
    "We may end the lease if: | - the rent is late; | - the flat is empty; or | - you sublet it.",
    "The tenant agrees to: | - (i) keep the yard tidy; | - (ii) mend broken panes; and/or "
    "| - (iii) report leaks.",
    "The fee covers: | - (1) the room, as set out in paragraphs (a) and (b); | - "
    "(2) the meals; and "
    "| - (3) the bus.",
    "The board must: | - review the budget of each club every spring, | - publish the minutes of "
    "its meetings within a month, and | - answer the letters that members send.",
]


def bare(listed):
    lead_in, *items = listed.split(" | - ")
    return " ".join([lead_in if lead_in.endswith("if:") else lead_in.rstrip(":"), *items])


@pytest.mark.parametrize("listed", LISTS)
def test_the_list_keeps_its_labels_and_its_conjunction(listed):
    assert fixed(bare(listed), "buried-list") == listed.replace(" | ", "\n\n", 1).replace(
        " | ", "\n"
    )


def test_a_main_clause_after_the_items_moves_into_the_lead_in():
    text = (
        "If (a) the bus is late, (b) the bus is full, or (c) the road is shut, we refund the fare."
    )
    assert fixed(text, "buried-list") == (
        "We refund the fare if:\n\n- (a) the bus is late,\n- (b) the bus is full, or\n"
        "- (c) the road is shut."
    )


def test_a_closing_remark_moves_into_the_lead_in():
    text = "The pass ends on (a) the last day of term, (b) your birthday, or (c) the day you move, "
    assert fixed(text + "whichever is first.", "buried-list") == (
        "The pass ends on (whichever is first):\n\n- (a) the last day of term,\n"
        "- (b) your birthday, or\n- (c) the day you move."
    )


@pytest.mark.parametrize(
    "text",
    [
        "You may not (a) copy the map, (b) sell the map, or (c) lend the map without our consent.",
        "You may not (a) copy the map, (b) sell the map, or (c) lend the map, "
        "in each case for pay.",
        "You may not (a) copy, (b) sell, or (c) lend the map of the town.",
        "We refund (a) the fare; (b) the tax; and (c) the tip; provided that you ask in time.",
        "Members who (a) pay late, (b) miss a meeting, or (c) lose a key must see the chair.",
        "If (a) a bus is late, (b) a bus is full, or (c) a bus is cold, it does not count.",
        "Signs of wear include cracks in the frame near the seat, dirt on the chain, a wobble in "
        "either wheel, and a squeal from the brakes.",
        "A vote is needed for (i) a merger, (ii) a new name, (iii) a sale, or (iii) a new chair.",
        "The kit consists of: (1) one or more small road maps (with keys and scales); and (2) "
        "related guides (with notes) that are sent to you.",
        "We mend it for a year after (i) the day that you buy it; and (ii) each repair, but not "
        "for: (i) rust; (ii) a lost part; or (iii) harm that you do to it on purpose.",
        "Except as stated below: (a) the law of Ohio applies to each claim, and (b) the courts of "
        "Ohio hear each claim that you or we may bring under these terms.",
        "Pick a format: on Windows, it is an installer; on Debian, it is a package; on a Mac, it "
        "is a disk image; and so on.",
        "Did you (a) sign the form, (b) pay the fee, and (c) keep a copy?",
    ],
)
def test_there_is_no_fix_where_words_in_one_item_may_govern_them_all(text):
    assert fixed(text, "buried-list") is None


@pytest.mark.parametrize(
    "text",
    [
        "The limits in paragraphs (a), (b), and (c) of this section apply to each new member.",
        "Steps (1) and (2) run on the server, and so they need no key from any of your users.",
        "We sell apples, pears, plums, figs, limes, and dates.",
        "If the disk is full, the server stops all of its writes at once, and the client shows an "
        "error to each of its users.",
        "It rained all day; the roads were shut; however, the mail came.",
        'The sign says "please (a) wipe your feet, (b) shut the door, and (c) ring the bell".',
    ],
)
def test_what_only_looks_like_a_list_passes(text):
    assert findings(text, "buried-list") == []


def test_a_list_that_goes_on_in_the_next_sentence_has_no_fix():
    first = "The plan must hold (A) a list of the sites; (B) a map of each; (C) a count of staff."
    assert fixed(f"{first} Count them in May; and (D) a budget.", "buried-list") is None
    again = "Then tick box (A) if you rent, but box (D) if you own."
    assert fixed(f"{first} {again}", "buried-list").startswith("The plan must hold:\n\n- (A) a")


def test_no_other_fix_shares_a_pass_with_a_list_in_its_paragraph():
    text = f"{bare(LISTS[1])} The keys are kept by the porter."
    document, settings = read(text, "markdown"), Settings(select=("buried-list", "passive-voice"))
    offers = list(offers_in(document, analyse(document.proses, settings), settings))
    assert len(offers) == 2
    assert [offer.finding.rule for offer in one_pass(offers, unsafe=True)] == ["buried-list"]


def test_hungarian_lists_need_no_parse():
    text = (
        "A kérelemhez csatolni kell: a) a szerződést, b) az utolsó számlát és c) a nyilatkozatot."
    )
    assert fixed(text, "buried-list", language="hu") == (
        "A kérelemhez csatolni kell:\n\n- a) a szerződést,\n- b) az utolsó számlát és\n"
        "- c) a nyilatkozatot."
    )


def test_a_lead_in_that_ends_in_a_bracket_gets_one_colon():
    text = "You will not (nor let others): (a) sell the map; (b) copy its key; or (c) fold it up."
    assert fixed(text, "buried-list").startswith("You will not (nor let others):\n\n- (a) sell")

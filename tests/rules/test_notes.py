import pytest

from plainly.settings import RuleSettings
from tests.rules.checking import findings

SHORT = (RuleSettings("long-sentence", limit=10),)


def notes(text, **settings):
    """Each note's message, by the source under it."""
    (finding,) = findings(text, "long-sentence", rules=SHORT, **settings)
    assert all(finding.start <= each.start < each.end <= finding.end for each in finding.notes)
    return {text[each.start.offset : each.end.offset]: each.message for each in finding.notes}


@pytest.mark.parametrize(
    ("text", "words", "advice"),
    [
        (
            "The pump runs all through the night, but the tank is still empty at dawn.",
            "but the tank",
            'Start a new sentence at "but the tank is…".',
        ),
        (
            "The town closed the old bridge to all heavy trucks because the deck had begun to sag.",
            "because the deck",
            'Go on with "This is because…".',
        ),
        (
            "The clerk, who has worked at the town hall for more than twenty years, "
            "signs the form.",
            "who has worked at the town hall for more than twenty years",
            'part the subject "clerk" from its verb "signs"',
        ),
        (
            "Pay the fee (which the board sets at its first meeting each year) in May.",
            "which the board sets at its first meeting each year",
            "to its own sentence",
        ),
        (
            "Read the database connection pool size setting before you start the tool "
            "on a new host.",
            "database connection pool size",
            "Break up the noun string",
        ),
        (
            "The new drug *often* alleviated the pain in most of the people in the trial.",
            "alleviated",
            'try "eased"',
        ),
    ],
)
def test_a_note_points_at_its_cause(text, words, advice):
    assert advice in notes(text)[words]


@pytest.mark.parametrize(
    ("text", "words", "advice"),
    [
        (
            "The owner of a boat must pay the fee at the dock no later than the first day of May.",
            "no later than",
            "The deadline is",
        ),
        (
            "The owner must not sail the boat out of the port unless the fee is paid.",
            "not sail the boat out of the port unless",
            'Say what holds, with "only if"',
        ),
        (
            "The owner of each small boat shall pay the fee at the dock in May.",
            "shall",
            'try "must"',
        ),
        (
            "The town has new rules with respect to small boats in the old port.",
            "with respect to",
            'try "for" or "about"',
        ),
        (
            "The owner must pay, at the start of each year, the fee for the boat.",
            "at the start of each year",
            "breaks into the main clause",
        ),
        (
            "The town runs the old port under the Harbor Act, 33 U.S.C. 401, all year round.",
            "33 U.S.C. 401",
            "a link or a footnote",
        ),
    ],
)
def test_a_rule_with_no_clean_cut_gets_a_note_on_its_limits(text, words, advice):
    assert advice in notes(text)[words]


@pytest.mark.parametrize(
    ("text", "words", "advice"),
    [
        (
            "The fee for boats kept in the port is twice the fee for rafts kept in the port.",
            "kept in the port",
            "Say them once",
        ),
        (
            "A small fishing boat may dock here if the small fishing boat has a flag.",
            "small fishing boat",
            '"boat" alone may do',
        ),
        (
            "The port closes if the wind blows hard from the north at night and the tide rises "
            "over the old wall.",
            "if the wind blows hard from the north at night and the tide rises over the old wall",
            "two conditions",
        ),
        (
            "Except when the tide is too low for a boat to pass, the gate stays open.",
            "Except when the tide is too low for a boat to pass",
            'Start with the rule, "the gate stays open',
        ),
        (
            "It is town policy that each boat in the old port has a flag.",
            "It is town policy that",
            "Start with who acts",
        ),
        (
            "The law requires each owner to paint the hull of the boat in the spring.",
            "requires each owner to",
            '"each owner must…"',
        ),
        (
            "The new wall ensures the small boats are safe in a storm.",
            "ensures the small boats",
            'Add "that" after "ensures"',
        ),
        (
            "The town runs the old port for the good of all (33 U.S.C. 401).",
            "33 U.S.C. 401",
            "Move the citation",
        ),
        (
            "The clerk determines whether a boat may stay in the old port.",
            "determines",
            'try "decides" or "finds out"',
        ),
    ],
)
def test_a_sentence_with_no_other_note_gets_a_last_resort(text, words, advice):
    ((shown, message),) = notes(text).items()
    assert shown == words
    assert advice in message


@pytest.mark.parametrize(
    ("text", "words", "advice"),
    [
        (
            "Section 4 prohibits the owner from selling fish on the dock of the old port.",
            "prohibits the owner from",
            '"the owner must not…"',
        ),
        (
            "The rule requires that each boat in the old port carry a lamp at night.",
            "requires",
            'start with who acts, and use "must"',
        ),
        (
            "Except as provided in section 5(b), each boat in the old port pays a fee.",
            "Except as provided in section 5(b)",
            '"For exceptions, see section 5(b)"',
        ),
        (
            "Under section 12 of the Old Ports and Small Boats Act of 1921, each boat pays a fee.",
            "Under section 12 of the Old Ports and Small Boats Act of 1921",
            "Name the law behind it in a second sentence",
        ),
        (
            "Failure to pay the fee in May ends the lease of the berth in the old port.",
            "Failure to pay",
            '"If … does not pay…"',
        ),
        (
            "There are three small boats that carry the mail from the old port to the town.",
            "There are",
            'make "boats" the subject',
        ),
        (
            "The fee for a berth in the old port may not be waived in the summer.",
            "may not be waived",
            'go on with "may not waive…"',
        ),
        (
            "The log of each boat in the old port is checked by the Coast Guard in May.",
            "is checked",
            'start with "the Coast Guard", and use the verb "check"',
        ),
        (
            "The clerk will answer each owner within ten days after receipt of the form.",
            "after receipt of",
            'try "after receiving"',
        ),
        (
            "The owner must not store any goods other than nets in the shed on the dock.",
            "not store any goods other than",
            'Say what holds, with "only"',
        ),
        (
            "Boat means a craft that floats on the water of the old port in all seasons and that "
            "has a sail or a motor.",
            "that floats on the water of the old port in all seasons and that has a sail or a "
            "motor",
            'After "craft that", list them',
        ),
        (
            "The same fee is due for each boat in the old port, whether it sails all year or sits "
            "on the shore.",
            "whether it sails",
            "This applies whether",
        ),
        (
            "The town may close the port if the board finds at its spring meeting that the old "
            "wall on the north side can no longer keep the high tides of winter out of the sheds "
            "on the dock.",
            "if the board finds at its spring meeting that the old wall on the north side can no "
            "longer keep the high tides of winter out of the sheds on the dock",
            "first, in its own sentence",
        ),
        (
            "Pay the fee (such as the one for a berth in the north part of the port) in May.",
            "such as the one for a berth in the north part of the port",
            'start that with "Examples include"',
        ),
        ("Each small boat (e.g., a raft) pays a fee at the dock in May.", "e.g.", "for example"),
    ],
)
def test_a_note_says_what_to_write(text, words, advice):
    assert advice in notes(text)[words]


@pytest.mark.parametrize(
    "text",
    [
        "You must send the form to the main office in the city by post if you move house.",
        "The clerk keeps a list of the fees that may be waived for boats in the old port.",
        'The sign on the gate of the old port says "boats and/or rafts" in red paint.',
        "The new pump requires a good seal to keep the water out of the old shed.",
        "Boat means a craft that floats on the water of the old port in all the seasons of the "
        "year with a crew.",
    ],
)
def test_no_note_is_better_than_an_idle_one(text):
    assert not notes(text)


def test_of_two_weak_notes_the_likelier_help_is_shown():
    text = "The owner of each boat in the north part of the old port shall pay the fee."
    assert list(notes(text)) == ["shall"]


def test_a_citation_gives_way_to_another_note():
    text = (
        "The town runs the port under the Harbor Act, 33 U.S.C. 401, but the state owns the land."
    )
    assert list(notes(text)) == ["but the state"]


def test_a_last_resort_gives_way_to_another_note():
    text = "The new wall ensures the small boats are safe, but the ferry still has no berth."
    assert list(notes(text)) == ["but the ferry"]


def test_a_name_may_be_repeated():
    assert not notes("The Board of Old Ports meets in May at the hall of the Board of Old Ports.")


@pytest.mark.parametrize(
    "text",
    [
        "If the pump runs all through the night, and the tank is still dry, call us.",
        "The town, including all of the farms on the north road, pays for the bridge.",
        'The sign on the gate says "the dog is old, but the bull is young and fast".',
        "The town does not pay for a new roof on a barn, unless the owner has a permit.",
        "Put the clause in all contracts of the town, including those for roads, that need a crew.",
        "If the tide is low, the clerk must close the north gate of the port and must warn us.",
        "The crew may paint the hull of the old boat and may mend the sails so long as we agree.",
        "The rule not only covers the boats in the port, but it also covers the nets on the shore.",
        "The clerk must check the log of each boat in the port to find the ones that are late.",
        "You may copy the map; share it with your crew; and print it for the wall of your cabin.",
        "Assume the tide is low at the north gate of the port, and the ferry is late at the dock.",
        "Does the fee cover the use of the crane, which lifts the boats out of the water?",
        "(The whole of this long and rather dull sentence stands in brackets.)",
    ],
)
def test_no_cut_strands_a_part(text):
    assert not any("sentence at" in each or "End the" in each for each in notes(text).values())


@pytest.mark.parametrize(
    "text",
    [
        "The town may terminate the lease of any boat in the old port in the spring.",
        "The chart shows the cumulative count of all the boats in the port each day.",
    ],
)
def test_a_term_of_law_or_trade_stays(text):
    assert not any(each.startswith("For ") for each in notes(text).values())


def test_a_mild_swap_is_only_for_want_of_another_note():
    start = "The town wants to eliminate the fee for small boats"
    assert "eliminate" in notes(f"{start} in the old port.")
    assert "eliminate" not in notes(f"{start}, but the board will keep it for now.")


def test_hungarian_news_gets_a_note_on_its_source():
    text = (
        "A város jövő tavasszal új hidat épít a folyó északi ágán "
        "— mondta a polgármester a testület tegnapi ülése után."
    )
    assert "Give the source" in notes(text, language="hu")["mondta a polgármester"]


def test_an_accepted_term_gets_no_note():
    text = "The new drug often alleviated the pain in most of the people in the trial."
    assert "alleviated" not in notes(text, terms=("alleviate",))


def test_a_pack_with_no_parser_has_notes():
    text = (
        "A kérelmet a hivatal nem tudta időben elbírálni, mert az ügyfél nem küldte el a számlát."
    )
    assert "Ennek oka, hogy" in notes(text, language="hu")["mert az ügyfél"]


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("We keep it for the purposes of selling boats.", 'Try "to sell" or "for selling".'),
        ("We keep it for the purpose of selling boats and buying nets.", 'Try "for selling".'),
    ],
)
def test_advice_on_a_purpose_keeps_its_verb(text, advice):
    (finding,) = findings(text, "wordy")
    assert finding.message.endswith(advice)

import json

import pytest

from plainly.corpus.aligner import align
from plainly.corpus.pairs import read_pairs

HARD = """The committee will commence the review in March, and it will publish the results in June.
Parking remains free. Nobody recalls the founder's name.

Visitors must utilize the north gate."""
EASY = """The committee will start the review in March. It will publish the results in June.
Parking remains free.

Visitors must use the north gate. Enjoy your day!"""
EXPECTED = [
    (
        "The committee will commence the review in March, and it will publish the results in June.",
        "The committee will start the review in March. It will publish the results in June.",
    ),
    ("Visitors must utilize the north gate.", "Visitors must use the north gate."),
]


def texts(result):
    return [(pair["source"], *pair["targets"]) for pair in result["pairs"]]


@pytest.mark.parametrize(
    ("harder", "simpler", "links"),
    [
        (["abcde"], ["ab"], {0: [0]}),  # 0.4 is enough for one sentence,
        (["abcde"], ["abx"], {}),  # and 0.33 is not.
        (["abcde"], ["a", "d"], {0: [0, 1]}),  # 0.2 is enough for the pieces of a split,
        (["abcde"], ["abc", "dx"], {0: [0]}),  # and 0.17 is not.
        (["abcde", "vwxyz"], ["vwx", "abc"], {0: [1], 1: [0]}),
        (["abcde", "vwxyz"], ["abcd", "vwx", "ab"], {0: [0], 1: [1]}),
        (["abc", "xyz", "abc"], ["abc", "xyz", "abc"], {0: [0], 1: [1], 2: [2]}),
        (["abc", "abc"], ["abc", "abc"], {0: [0], 1: [1]}),
        ([""], [""], {}),
    ],
)
def test_the_papers_thresholds(harder, simpler, links):
    assert align(list(map(frozenset, harder)), list(map(frozenset, simpler))) == links


def test_a_long_document_in_another_order():
    harder = [frozenset(["the", "of", f"a{n}", f"b{n}"]) for n in range(500)]
    assert align(harder, harder[::-1]) == {n: [499 - n] for n in range(500)}


def test_two_versions_give_pairs_that_training_reads(write, study):
    result = study("align", write("hard.txt", HARD), write("easy.txt", EASY), "-o", "out.jsonl")
    assert texts(result) == EXPECTED
    assert result["steps"] == [
        {"levels": ["hard", "easy"], "sentences": 4}
        | {"unchanged": 1, "rewritten": 1, "split": 1, "dropped": 1, "new": 1}
    ]
    saved = read_pairs(write("x", "").with_name("out.jsonl"))
    assert [pair.operations for pair in saved] == [{"rephrase", "split"}, {"rephrase"}]


def test_three_levels_chain_and_rows_can_be_picked(write, study):
    last = "Guests must use the north gate."
    rows = [
        {"set": "a", "3": last, "1": HARD, "2": EASY},
        {"set": "b", "1": "Cease work at noon.", "2": "Stop work at noon.", "3": "Stop at noon."},
    ]
    result = study("align", write("d.jsonl", rows), "--levels", "1,2,3", "--where", "set=a")
    assert texts(result) == [*EXPECTED, (EXPECTED[1][0], last), (EXPECTED[1][1], last)]


def test_folders_of_markdown_lose_their_markup_and_name_their_code(write, corpus):
    write("old/a.md", "# Set-up\n\nSee `b`. **Utilize** `make` to build X1 from `src`.\n")
    write("new/a.md", "# Set up\n\nFrom `src`, use `make` to build X1.\n")
    write("old/gone.md", "Old text.\n")
    result = corpus("align", "old", "new", "--format", "json")
    assert texts(json.loads(result.stdout)) == [
        ("Utilize X2 to build X1 from X3.", "From X3, use X2 to build X1.")
    ]
    assert "gone.md is not in every folder" in result.stderr


def test_the_wrong_order_is_pointed_out(write, corpus):
    hard, easy = write("hard.txt", HARD), write("easy.txt", EASY)
    assert "Is the hardest named first?" in corpus("align", easy, hard).stdout
    assert "Is the hardest named first?" not in corpus("align", hard, easy).stdout


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("d.jsonl", "name them with --levels, hardest first. Its fields are easy, hard"),
        ("d.jsonl --levels hard,esay", 'd.jsonl:1: the row has no text under "esay"'),
        ("d.jsonl --levels hard,easy --where set=z", "no document with set=z"),
        ("d.jsonl --levels hard,easy -o d.jsonl", "it is one of the inputs"),
        ("hard.txt", "only one side"),
        ("hard.txt none.txt", "none.txt: no such file"),
        ("hard.txt empty.txt", "empty.txt: the version has no running text"),
        ("hard.txt hard.txt -o out.jsonl", "no sentence was rewritten"),
        ("hard.txt hard.txt -o notes.md", "must end in .jsonl"),
    ],
)
def test_slips_are_explained(write, corpus, arguments, message):
    write("d.jsonl", [{"hard": HARD, "easy": EASY}])
    write("hard.txt", HARD)
    write("empty.txt", "")
    assert message in corpus("align", *arguments.split(), code=2).stderr

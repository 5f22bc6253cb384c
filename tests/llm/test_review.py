"""What a reply may change, and the label that it gets."""

import pytest

PASSIVE = "The file is parsed by the server."
TERM = "The server keeps a mutex."
DETAIL = "The server quickly parses the big file."


@pytest.mark.parametrize(
    ("source", "reply", "reason"),
    [
        ("`a` is called by `b`.", "X2 calls it.", "code"),
        ("`a` is called by `b`.", "X1 calls X2.", "who does what"),
        (PASSIVE, "The file parses the server.", "who does what"),
        ("We utilize 30 files.", "We use 3 files.", "a number"),
        ("We utilize 5 disks and 9 cores.", "We use 9 disks and 5 cores.", "number counts"),
        ("It is raised from 5 to 9 by the job.", "The job raises it from 9 to 5.", "number counts"),
        ("We do not utilize logs.", "We use logs.", "negation"),
        ("We read mail and do not utilize logs.", "We do not read mail and use logs.", "negation"),
        ("We utilize Docker.", "We use containers.", "name"),
        ("We utilize [the long guide](a.md).", "We use the guide.", "link"),
        ("You must utilize it.", "You should use it.", '"must"'),
        ("We utilize it unless you call.", "We use it if you call.", "condition"),
        ("We utilize it before lunch.", "We use it after lunch.", "other content"),
        ("We utilize all files.", "We use some files.", "other content"),
        ("We utilize the big file.", "We use the small file.", "other content"),
        ("We delete the file.", "We keep the file.", "other content"),
        ("We utilize the file.", "You use the file.", "other content"),
        ("The employer utilizes it.", "The employee uses it.", "other content"),
        ("We utilize signed files.", "We use files.", "loses content"),
        ("We utilize logs, files and keys.", "We use logs and files.", "loses content"),
        (
            "Although it rained all day, we left the house.",
            "It rained all day. We left the house.",
            "loses",
        ),
        ("We stop because we utilize it.", "We stop. We use it.", "loses content"),
        (PASSIVE, "The server parses the file for Google.", "brings in a name"),
        (PASSIVE, "The server parses the file at www.example.org.", "address"),
        (PASSIVE, "The server parses the file. Cats drink milk.", "something else"),
        (PASSIVE, "By the server the file is parsed.", "no plainer"),
    ],
)
def test_a_change_of_meaning_is_dropped(llm, simplify, source, reply, reason):
    llm.will(reply)
    result = simplify(source)
    assert result.texts == []
    assert reason in result.stderr


@pytest.mark.parametrize(
    ("source", "reply", "operations"),
    [
        ("We will expedite the remittance.", "We will speed up the payment.", ["rephrase"]),
        ("We stop in the event that you call.", "We stop if you call.", ["rephrase"]),
        ("We made a decision to leave.", "We decided to leave.", ["rephrase"]),
        ("The form is checked by us.", "We check the form.", ["prox"]),
        ("Although it rained, we left.", "It rained. But we left.", ["split"]),
        ("We sell a tool, which people use.", "We sell a tool. People use this tool.", ["split"]),
        (PASSIVE, "The server parses the file daily.", ["prox", "add"]),
        ("The file is parsed.", "We parse the file.", ["prox", "add"]),
    ],
)
def test_the_label_comes_from_the_text(llm, simplify, source, reply, operations):
    llm.will(reply)
    [rewrite] = simplify(source).rewrites
    assert (rewrite["text"], rewrite["operations"]) == (reply, operations)
    assert ("add information" in rewrite["title"]) == ("add" in operations)


def test_markup_survives(llm, simplify):
    llm.will("The web server parses `X1`.")
    result = simplify("`a.toml` is parsed by the [web server](a.md).")
    assert result.texts == ["The [web server](a.md) parses `a.toml`."]


@pytest.mark.parametrize(
    ("reply", "operations"),
    [
        ("The server parses the big file.", ["del"]),
        ("The server parses the small file.", None),
        ("The server quickly parses.", None),
    ],
)
def test_the_easy_register_may_drop_side_detail_and_nothing_else(llm, simplify, reply, operations):
    llm.will(reply)
    found = simplify(DETAIL, "--register", "easy").rewrites
    assert [each["operations"] for each in found] == ([operations] if operations else [])
    assert simplify(DETAIL).texts == []


@pytest.mark.parametrize(
    ("operation", "reply", "title"),
    [
        (
            "explain",
            "The server keeps a mutex (a lock for shared data).",
            "Explain a term and add information",
        ),
        (
            "explain",
            f"{TERM} A mutex is a lock for shared data.",
            "Explain a term and add information",
        ),
        ("example", f"{TERM} For example, it locks a log.", "Add an example and add information"),
        ("explain", "The server keeps a mutex (a lock from 1965).", None),
        ("explain", "The server keeps a mutex (but not at night).", None),
        ("explain", "The server keeps a mutex (if you ask).", None),
        ("explain", "The server drops a mutex (a lock for shared data).", None),
        ("explain", "A mutex is a lock for shared data.", None),
        ("explain", f"{TERM} Cats like milk.", None),
        ("example", f"{TERM} For example, you must lock a log.", None),
        ("example", f"{TERM} The mutex is fast.", None),
    ],
)
def test_what_an_explanation_or_an_example_may_add(llm, simplify, operation, reply, title):
    llm.will(reply)
    found = simplify(TERM, "--op", operation).rewrites
    assert [(each["text"], each["title"]) for each in found] == ([(reply, title)] if title else [])


@pytest.mark.parametrize(
    ("reply", "is_kept"), [("The cache holds the logs.", True), ("The disk holds the logs.", False)]
)
def test_a_pronoun_may_only_become_words_of_the_text(llm, simplify, reply, is_kept):
    llm.will("We added a cache.", reply)
    found = simplify("We added a cache. It holds the logs.", "--op", "explicit").rewrites
    wanted = [(f"We added a cache. {reply}", ["explicit"])] * is_kept
    assert [(each["text"], each["operations"]) for each in found] == wanted


def test_unguarded_gives_the_free_output(llm, simplify):
    llm.will("<think>Hm.</think>The server never reads 3 files.")
    [rewrite] = simplify(PASSIVE, "--unguarded").rewrites
    assert (rewrite["text"], rewrite["engine"]) == ("The server never reads 3 files.", "llm")
    assert "add" in rewrite["operations"]


def test_engines_together_give_three_distinct_rewrites_at_most(llm, simplify):
    replies = [
        "The server parses the file daily.",
        "The server parses the file.",
        "The server reads the file.",
        "The server checks the file.",
    ]
    llm.will("\n\n".join(replies))
    found = simplify(PASSIVE, engines=("rules", "llm")).rewrites
    assert [(each["text"], each["engine"]) for each in found] == [
        (replies[1], "rules"),
        (replies[2], "llm"),
        (replies[3], "llm"),
    ]

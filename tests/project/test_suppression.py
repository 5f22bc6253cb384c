import pytest

import plainly

BOTH = "The cache was cleared by the script due to the fact that it was full."
PASSIVE, WORDY = "passive-voice", "wordy"


def left(*paragraphs):
    """The rules that still fire in each paragraph of prose. Other strings become comments."""
    text = "\n\n".join(each if each == BOTH else f"<!-- plainly: {each} -->" for each in paragraphs)
    findings = plainly.check(text, select=[PASSIVE, WORDY])
    return [
        [finding.rule for finding in findings if finding.start.line == 2 * index + 1]
        for index, each in enumerate(paragraphs)
        if each == BOTH
    ]


def test_ignore_next_covers_one_block():
    assert left("ignore-next", BOTH, BOTH) == [[], [PASSIVE, WORDY]]
    assert left("ignore-next Wordy", BOTH) == [[PASSIVE]]
    assert left("ignore-next wordy", "ignore-next passive-voice", BOTH) == [[]]
    assert left(BOTH, "ignore-next") == [[PASSIVE, WORDY]]


def test_off_lasts_until_on():
    assert left(BOTH, "off", BOTH, BOTH, "on", BOTH) == [[PASSIVE, WORDY], [], [], [PASSIVE, WORDY]]


def test_off_and_on_take_rules():
    assert left("off wordy", BOTH, "off passive-voice", BOTH, "on wordy", BOTH) == [
        [PASSIVE],
        [],
        [WORDY],
    ]
    assert left("off", "on wordy", BOTH, "off wordy", BOTH) == [[WORDY], []]


@pytest.mark.parametrize(
    ("comment", "cure"), [("off pasive-voice", "`passive-voice`"), ("ignore-nxt", "`ignore-next`")]
)
def test_a_typo_is_reported_and_hides_nothing(comment, cure):
    findings = plainly.check(f"<!-- plainly: {comment} -->\n\n{BOTH}")
    assert findings[0].rule == "invalid-suppression"
    assert f"Did you mean {cure}?" in findings[0].message
    assert PASSIVE in [finding.rule for finding in findings]


@pytest.mark.parametrize(
    ("format", "template"),
    [
        ("markdown", "<!-- {comment} -->\n{first}\n\n{second}\n"),
        ("mdx", "{{/* {comment} */}}\n\n{first}\n\n{second}\n"),
        ("rst", ".. {comment}\n\n{first}\n\n{second}\n"),
        ("asciidoc", "// {comment}\n{first}\n\n{second}\n"),
        ("html", "<!-- {comment} -->\n<p>{first}</p>\n<p>{second}</p>\n"),
        ("latex", "% {comment}\n{first}\n\n{second}\n"),
        ("text", "{comment}\n\n{first}\n\n{second}\n"),
        ("python", "# {comment}\n# {first}\nx = 1\n# {second}\n"),
        ("rust", "// {comment}\n/// {first}\nfn a() {{}}\n// {second}\n"),
    ],
)
def test_it_works_in_each_format(format, template):
    first, second = "The key was signed by the agent.", "The log was written by the server."
    text = template.format(comment="plainly: ignore-next", first=first, second=second)
    findings = plainly.check(text, format=format, select=[PASSIVE])
    assert [finding.sentence for finding in findings] == [second]

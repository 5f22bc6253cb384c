"""The fix of `buried-list` in each syntax."""

import pytest

import plainly
from tests.rules.checking import applied

ONE = "You must (a) sign the form, (b) pay the fee, and (c) keep a copy."
RUN = "The kit holds these: a map of the town; a pass for the bus; and a key to the hall."
BULLETS = ("(a) sign the form,", "(b) pay the fee, and", "(c) keep a copy.")


def listed(text, format):
    (finding,) = plainly.check(text, format=format, select=["buried-list"])
    assert not any(fix.safe for fix in finding.fixes)
    return applied(text, finding.fixes[0]) if finding.fixes else None


def items(marker, end=""):
    return "\n".join(f"{marker}{item}{end}" for item in BULLETS)


CASES = [
    ("markdown", f"{ONE}\n", f"You must:\n\n{items('- ')}\n"),
    ("mdx", f"Hi. {ONE} Bye.\n", f"Hi. You must:\n\n{items('- ')}\n\nBye.\n"),
    ("markdown", f"> {ONE} Bye.\n", f"> You must:\n>\n{items('> - ')}\n>\n> Bye.\n"),
    ("markdown", f"* {ONE}\n* Next.\n", f"* You must:\n{items('    * ')}\n* Next.\n"),
    ("markdown", f"> 1. {ONE}\n", f"> 1. You must:\n{items('>     - ')}\n"),
    ("markdown", f"- A\n  - B\n- {ONE}\n", f"- A\n  - B\n- You must:\n{items('  - ')}\n"),
    ("markdown", f"!!! note\n    {ONE}\n", f"!!! note\n    You must:\n\n{items('    - ')}\n"),
    ("mdx", f"<Note>\n{ONE}\n</Note>\n", f"<Note>\nYou must:\n\n{items('- ')}\n\n</Note>\n"),
    ("rst", f"{ONE} Bye.\n", f"You must:\n\n{items('')}\n\nBye.\n"),
    ("rst", f"- {ONE}\n- Next.\n", f"- You must:\n\n{items('  ')}\n- Next.\n"),
    ("rst", f".. note:: {ONE}\n", f".. note:: You must:\n\n{items('   ')}\n"),
    ("text", f"> {ONE}\n", f"> You must:\n>\n{items('> ')}\n"),
    ("asciidoc", f"{ONE} Bye.\n", f"You must:\n\n{items('* ')}\n\nBye.\n"),
    ("asciidoc", f"* {ONE} Bye.\n", f"* You must:\n{items('** ')}\n\n+\nBye.\n"),
    ("asciidoc", f"TIP: {ONE}\n", f"[TIP]\n====\nYou must:\n\n{items('* ')}\n====\n"),
    ("asciidoc", f"[quote]\n{ONE}\n", f"[quote]\n____\nYou must:\n\n{items('* ')}\n____\n"),
    ("html", f"<p>{ONE}</p>\n", f"<p>You must:</p>\n<ul>\n{items('  <li>', '</li>')}\n</ul>\n"),
    (
        "html",
        f'<p id="x">{ONE} Bye.</p>\n',
        f'<p id="x">You must:</p>\n<ul>\n{items("  <li>", "</li>")}\n</ul>\n<p>Bye.</p>\n',
    ),
    (
        "html",
        f"<ol><li>{ONE}</li></ol>\n",
        f"<ol><li>You must:\n<ul>\n{items('  <li>', '</li>')}\n</ul></li></ol>\n",
    ),
    (
        "latex",
        f"{ONE} Bye.\n",
        "You must:\n\\begin{itemize}\n  \\item[(a)] sign the form,\n"
        "  \\item[(b)] pay the fee, and\n"
        "  \\item[(c)] keep a copy.\n\\end{itemize}\nBye.\n",
    ),
]


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize(("format", "before", "after"), CASES)
def test_the_list_is_in_the_syntax_of_its_file(format, before, after, newline):
    assert listed(before.replace("\n", newline), format) == after.replace("\n", newline)
    assert plainly.check(after, format=format, select=["buried-list", "broken-markup"]) == []


def test_inline_markup_stays_with_its_words():
    text = (
        "You **must** *(a)* sign [the form, in ink](a.md), *(b)* pay `fee(a, b)`, and *(c)* keep "
        '<a name="c"></a>a copy of {{ page.title }}.[^1]\n\n[^1]: Free.\n'
    )
    assert listed(text, "markdown") == (
        "You **must**:\n\n- *(a)* sign [the form, in ink](a.md),\n- *(b)* pay `fee(a, b)`, and\n"
        '- *(c)* keep <a name="c"></a>a copy of {{ page.title }}.[^1]\n\n[^1]: Free.\n'
    )


def test_a_wrapped_paragraph_stays_wrapped():
    text = (
        "We may close an account (a) whose owner has not paid any of the fees\n"
        "that are due under the ``price\nlist`` for the year, (b) that sends\n"
        "spam, or (c) that nobody uses.\n"
    )
    assert listed(text, "rst") == (
        "We may close an account:\n\n"
        "(a) whose owner has not paid any of the fees that are due under the\n"
        "    ``price\n    list`` for the year,\n(b) that sends spam, or\n(c) that nobody uses.\n"
    )


def test_plain_text_that_wraps_flush_left_stays_flush_left():
    text = (
        "(d) If you hand the map on to a member of another club in any form at\n"
        "all, you must (1) name its maker, (2) keep this notice on it, and (3) say\n"
        "what you changed. Nothing else here gives you a right to use our name or\n"
        "our badge.\n"
    )
    lines = listed(text, "text").splitlines()
    assert [line[:7] for line in lines if line.startswith(" ")] == [f"    ({n})" for n in "123"]


@pytest.mark.parametrize(
    ("format", "text"),
    [
        ("markdown", f"# {ONE}\n"),
        ("markdown", f"| A |\n| - |\n| {ONE} |\n"),
        ("markdown", f"**{ONE}**\n"),
        ("markdown", f"{ONE}\n\n- Another list\n"),
        ("markdown", f"{ONE}\n\n    code()\n"),
        ("markdown", f"{ONE}\n{{: .note}}\n"),
        ("markdown", ONE.replace("(b)", "{% if x %}(b)").replace("(c)", "{% endif %}(c)")),
        ("rst", f"{RUN}\n\n   A quotation.\n"),
        ("rst", f"| {ONE}\n"),
        ("asciidoc", f"{ONE}\n\n* Another list\n"),
        ("html", f"<details><summary>{ONE}</summary></details>"),
        ("latex", f"\\caption{{{ONE}}}\n"),
        ("latex", ONE.replace("form, ", "form, % why\n")),
        ("python", f"# {ONE}\n"),
    ],
)
def test_there_is_no_fix_where_a_list_has_no_room(format, text):
    assert listed(text, format) is None

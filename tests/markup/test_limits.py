import pytest

from plainly.errors import PlainlyError
from plainly.markup import limits
from plainly.markup.formats import read
from tests.markup.reading import prose

DEEP = 3 * limits.NESTING


def test_a_file_past_the_limit_is_refused():
    with pytest.raises(PlainlyError, match="longer than 32,000,000 characters"):
        read("a" * (limits.FILE_CHARACTERS + 1), "markdown")


@pytest.mark.parametrize("format", ["markdown", "mdx", "rst", "asciidoc", "html", "latex", "text"])
def test_a_block_past_the_limit_is_refused_with_its_line(format):
    longest = "a" * limits.BLOCK_CHARACTERS
    assert prose(f"\n\n{longest}", format) == [longest]
    with pytest.raises(PlainlyError, match="line 3: a paragraph is longer than 100,000"):
        read(f"\n\n{longest}a", format)


@pytest.mark.parametrize(
    ("format", "source"),
    [
        ("markdown", ">" * DEEP + " a"),
        ("markdown", "- " * DEEP + "a"),
        ("markdown", "*a " * DEEP + "b" + " a*" * DEEP),
        ("mdx", "".join("\t" * level + "a\n\n" for level in range(DEEP))),
        ("rst", "- " * DEEP + "a"),
        (
            "asciidoc",
            "".join(
                f"[separator={chr(0x4E00 + n)}]\n|==={'=' * n}\n{chr(0x4E00 + n)}\n"
                for n in range(DEEP)
            ),
        ),
        ("html", "<ul><li>" * DEEP),
        ("latex", "{" * DEEP + "}" * DEEP),
        ("latex", "\\footnote{" * DEEP + "}" * DEEP),
    ],
    ids=range(9),
)
def test_nesting_past_the_limit_is_refused(format, source):
    with pytest.raises(PlainlyError, match="nested more than 100 levels"):
        read(source, format)


def test_old_html_that_never_closes_its_tags_is_not_nested():
    assert prose("<p>" + "<font size=2>a " * DEEP, "html") == [" ".join("a" * DEEP)]

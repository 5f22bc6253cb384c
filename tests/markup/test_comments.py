import pytest

from tests.markup.reading import kinds, prose, rewritten

PYTHON = '''#!/usr/bin/env python
# One wrapped
# sentence on max_size.
a = "# is a string é"  # Trailing.
b = """is data"""  # noqa: E501
# c = compute(a)
def f(a):
    """Runs ``a``.

    More text\\n here.

    >>> f(1)
    is output

    Args:
        a (int): The first
            value.

    Example:
        is code

    Returns
    -------
    b : int
        The result.
    """
'''
JAVASCRIPT = """/**
 * Adds {@link A} and
 * more.
 * @param {number} a - The first.
 * @example
 * add one
 * @returns The sum.
 */
const a = `// is a string`, b = /\\/* is a pattern/; // eslint-disable-line
"""
RUST = """//! The crate.
/// Makes a [`Thing`].
///
/// # Examples
/// ```
/// is code
/// ```
fn a() -> &'static str { r#"// is a string"# } /* Inner. */
"""
GO = "//go:build linux\n\n// Run starts it\n// now:\n//\n//\tis code\nfunc Run() {}\n"


@pytest.mark.parametrize(
    ("format", "source", "expected"),
    [
        (
            "python",
            PYTHON,
            [
                "One wrapped sentence on §.",
                "Trailing.",
                "Runs §.",
                "More text§ here.",
                "The first value.",
                "Returns",
                "The result.",
            ],
        ),
        *[
            (name, JAVASCRIPT, ["Adds § and more.", "The first.", "The sum."])
            for name in ("javascript", "typescript", "tsx")
        ],
        ("rust", RUST, ["The crate.", "Makes a §.", "Examples", "Inner."]),
        ("go", GO, ["Run starts it now:"]),
    ],
)
def test_only_the_prose_of_comments_is_read(format, source, expected):
    assert prose(source, format) == expected


def test_a_paragraph_in_a_comment_has_its_own_kind():
    assert kinds("// Text.\n// - item\n", "go") == [("comment", "Text."), ("list-item", "item")]


@pytest.mark.parametrize(
    ("format", "source", "text", "expected"),
    [
        (
            "go",
            "\t// We make a\n\t// decision now.\n",
            "We decide now.",
            "\t// We decide\n\t// now.\n",
        ),
        ("rust", "/* Use x. */", "Use */ x.", None),
        ("python", '"""Say it"""', 'Say "it"', None),
        ("python", '"""Use x."""', "Use \\x.", None),
    ],
)
def test_edits_never_end_the_comment(format, source, text, expected):
    assert rewritten(source, text, format) == expected

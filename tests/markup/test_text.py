import pytest

from tests.markup.reading import kinds, prose


def test_each_kind_of_block():
    assert kinds("Top\n===\nBring:\n * a coat\n   and hat\n 2) socks\n\nName   Size\n", "text") == [
        *[("heading", "Top"), ("paragraph", "Bring:"), ("list-item", "a coat and hat")],
        *[("list-item", "socks"), ("table-cell", "Name"), ("table-cell", "Size")],
    ]


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("See <https://a.b/c>, `x y` or me@a.bc.", ["See <§>, § or §."]),
        ("Say ``yes'' to us; say ``no'' to them.", ["Say ``yes'' to us; say ``no'' to them."]),
        ("Run `make' first, then `install'.", ["Run § first, then §."]),
        (
            "4. Fees and Tax\nYou pay each fee on the first day of the month.",
            ["Fees and Tax", "You pay each fee on the first day of the month."],
        ),
        (
            "1. Write to the Office of Ann\nLee at the head of town.",
            ["Write to the Office of Ann Lee at the head of town."],
        ),
        ("Run:\n\n    make all\n    It = 1\n\nDone.", ["Run:", "Done."]),
        ("\tAn indented first line\ngoes on.", ["An indented first line goes on."]),
        ("It rose to\n12. Then it fell.", ["It rose to 12. Then it fell."]),
        ("> Quoted\n> text.\nReply.", ["Quoted text.", "Reply."]),
        ("Plainly: we were wrong.", ["Plainly: we were wrong."]),
        ("A long line " * 12 + "ends.\nNext.", ["A long line " * 12 + "ends.", "Next."]),
    ],
)
def test_prose(source, expected):
    assert prose(source, "text") == expected

import pytest

from plainly.markup.formats import read
from tests.markup.reading import kinds, problems, prose, rewritten


def test_each_kind_of_block():
    source = r"""\usepackage[english,italian]{babel} is preamble
\begin{document}\section*[short]{Top}\label{a} Text
here. \begin{itemize}\item[a)] one\end{itemize}
\begin{tabular}{ll} a & b \\ \hline c \end{tabular}
\end{document} is ignored"""
    assert kinds(source, "latex") == [
        *[("heading", "Top"), ("paragraph", "Text here."), ("list-item", "one")],
        *[("table-cell", text) for text in "abc"],
    ]
    assert read(source, "latex").language == "it"


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        (
            r"See~\ref{a}, $b$, \(c\), \verb|{d|, \url{e%20f} and \LaTeX{}.",
            ["See §, §, §, §, § and §."],
        ),
        (r"A \emph{very {\bf bold}} \href{u}{link}\index{x}.", ["A very bold link."]),
        (r"``Caf\'e'' --- 5\% of Erd\H{o}s\ldots", ["“Café” — 5% of Erdős…"]),
        ("One % is hidden\n% so is this\ntwo.\n\nThree.", ["One two.", "Three."]),
        (r"Go\footnote{A \emph{note}.} now.", ["Go now.", "A note."]),
        (
            "So\n\\[ a \\]\nholds, as\n\\begin{align*} b. \\end{align*}\nThen go.",
            ["So § holds, as §", "Then go."],
        ),
        ("\\begin{verbatim}\nis $ {code\n\\end{verbatim}\nText.", ["Text."]),
        (r"\newcommand{\a}[1]{is {code}}\def\b#1{more}\iffalse no \fi Text.", ["Text."]),
        (r"\begin{figure}[h]\includegraphics{a}\caption{A cat.}\end{figure}", ["A cat."]),
    ],
)
def test_prose(source, expected):
    assert prose(source, "latex") == expected


@pytest.mark.parametrize("opener", ["$", "\\[", "\\begin{verbatim}", "\\iffalse"])
def test_unclosed_markup_is_reported_and_hides_nothing(opener):
    source = f"{opener} a\n\nStill read. $b$"
    assert prose(source, "latex")[-1] == "Still read. §"
    assert [text for _, text in problems(source, "latex")] == [opener]


@pytest.mark.parametrize("opener", ["\\emph{", "\\label{", "\\footnote{", "\\item["])
def test_an_unclosed_argument_hides_nothing(opener):
    assert prose(f"{opener}a\n\nStill read.", "latex")[-1] == "Still read."


@pytest.mark.parametrize(
    ("source", "text", "expected"),
    [
        ("Half of it.", "50% of it.", "50\\% of it."),
        ("$a$ is read by \\emph{the tool}.", "The tool reads §0.", "\\emph{The tool} reads $a$."),
        ("It is set by \\TeX.", "§0 sets it.", None),
        ("We make a % why\ndecision.", "We decide.", None),
    ],
)
def test_edits(source, text, expected):
    assert rewritten(source, text, "latex") == expected

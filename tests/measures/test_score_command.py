import json
from html.parser import HTMLParser
from pathlib import Path

import pytest
from click.testing import CliRunner

from plainly.cli.main import plainly
from plainly.operations import Operation
from plainly.rules.catalog import hard_sentence

EASY = "# Cats\n\nThe cat sat on the mat. It *likes* the\nsun 🙂 and `milk`.\n"
HARD = f"{hard_sentence.RULE.bad}\n\nWe left due to the fact that it rained.\n"


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("FORCE_COLOR", raising=False)
    Path("easy.md").write_text(EASY, encoding="utf-8")
    Path("hard.md").write_text(HARD, encoding="utf-8")


def score(*arguments, input=None):
    return CliRunner().invoke(plainly, ["score", "-j1", *arguments], input=input)


def files(*arguments, input=None):
    return json.loads(score("--format", "json", *arguments, input=input).stdout)["files"]


class Elements(HTMLParser):
    """A page as (tag, attributes, all the text inside)."""

    def __init__(self, page):
        super().__init__()
        self.found, self._open = [], []
        self.feed(page)

    def handle_starttag(self, tag, attrs):
        self.found.append([tag, dict(attrs), ""])
        if tag not in ("meta", "link"):
            self._open.append(self.found[-1])

    def handle_endtag(self, tag):
        assert self._open.pop()[0] == tag

    def handle_data(self, data):
        for element in self._open:
            element[2] += data

    def texts(self, tag, kind=""):
        return [t for name, a, t in self.found if name == tag and kind in a.get("class", "")]


def test_json_places_each_sentence_in_the_source():
    [file] = files("easy.md")
    first, second = file["sentences"]
    assert (file["path"], file["words"]) == ("easy.md", 12)
    assert (first["start"], first["end"]) == ({"line": 3, "column": 1}, {"line": 3, "column": 24})
    assert second["text"] == "It *likes* the\nsun 🙂 and `milk`."
    assert second["end"] == {"line": 4, "column": 18}
    assert first["indices"]["flesch-kincaid"] == -1.45
    assert list(first["operations"]) == list(Operation)
    assert first["plainness"]["score"] > 0.5
    assert [each["indices"] for each in file["paragraphs"]] == [file["indices"]]


def test_a_bom_crlf_and_standard_input_change_nothing():
    [saved] = files("-", input=("\ufeff" + EASY.replace("\n", "\r\n")).encode())
    [clean] = files("easy.md")
    saved["sentences"][1]["text"] = saved["sentences"][1]["text"].replace("\r", "")
    assert saved == clean | {"path": "-"}


def test_the_table_ranks_files_and_shows_the_hardest_sentence():
    result = score()
    lines = result.stdout.splitlines()
    assert lines[2].startswith("hard.md:1:1: grade 26. Split this sentence. Use simpler words.")
    heading, *rows = (line.split() for line in lines if line.endswith(("File", ".md")))
    assert heading == "Grade Words Ease Fog SMOG C-L ARI LIX Basic Passive File".split()
    assert [(row[1], row[-1]) for row in rows] == [("39", "hard.md"), ("12", "easy.md")]
    assert (lines[-1], result.exit_code) == ("Scored 2 files. 1 above the target grade.", 0)


def test_text_can_list_every_sentence():
    listed = score("easy.md", "--sentences").stdout
    assert "easy.md:3:25: grade 1\n    It likes the sun 🙂 and `milk`.\n" in listed


def test_a_file_without_prose_has_no_scores():
    Path("empty.md").write_text("```\ncode\n```\n")
    [file] = files("empty.md")
    assert (file["indices"], file["grade"], file["sentences"]) == ({}, None, [])
    assert score("empty.md").stdout.splitlines()[1].split()[:3] == ["-", "0", "-"]
    assert "This file has no prose." in score("empty.md", "--format", "html").stdout


def test_a_bad_file_is_named_and_the_others_are_scored():
    result = score("missing.md", "easy.md", "--format", "json")
    assert (result.exit_code, "missing.md: cannot read" in result.stderr) == (2, True)
    assert [file["path"] for file in json.loads(result.stdout)["files"]] == ["easy.md"]


def test_the_report_shades_sentences_and_holds_their_findings():
    page = Elements(score("--format", "html").stdout)
    [hard] = page.texts("span", "sentence level-3")
    assert hard.startswith(hard_sentence.RULE.bad) and "Hard to read (grade 26)" in hard
    assert "due to the fact that" in page.texts("mark", "loud")
    assert page.texts("code") == ["`milk`"]
    assert page.texts("a")[:2] == ["hard.md", "easy.md"]
    ids = {attributes.get("id") for _, attributes, _ in page.found}
    links = {each["href"] for tag, each, _ in page.found if tag == "a"}
    assert links and links <= {f"#{each}" for each in ids}


def test_the_report_shows_a_finding_that_is_on_no_prose():
    Path("easy.md").write_text("Run this.\n\n```sh\nmake\n")
    notes = Elements(score("easy.md", "--format", "html").stdout).texts("p", "note")
    assert any(note.startswith("Line 3: ") and "broken-markup" in note for note in notes)


def test_the_report_marks_findings_in_and_after_a_footnote():
    text = r"We left\footnote{We did so in order to eat.} due to the fact that it rained."
    Path("note.tex").write_text(text)
    page = Elements(score("note.tex", "--format", "html", "--select", "wordy").stdout)
    assert page.texts("mark") == ["due to the fact that", "in order to"]


def test_users_text_stays_text():
    text = 'Never type <script src="x.js"></script> or {{ 1 }} & \x1b[31m in the box.'
    Path("a&b'.txt").write_text(text)
    page = Elements(score("a&b'.txt", "--format", "html").stdout)
    assert not [tag for tag, each, _ in page.found if tag == "script" or "src" in each]
    assert page.texts("a") == ["a&b'.txt"]
    assert '<script src="x.js"></script>' in page.texts("article")[0]
    assert "\x1b" not in score("a&b'.txt", "--sentences").stdout


def test_a_second_report_replaces_the_first_and_does_not_score_it():
    score("-o", "report.html")
    first = Path("report.html").read_bytes()
    assert first.startswith(b"<!doctype html>")
    assert score("-o", "report.html").exit_code == 0
    assert Path("report.html").read_bytes() == first


@pytest.mark.parametrize(
    ("output", "message"), [("easy.md", "one of the files"), ("no/r.html", "does not exist")]
)
def test_a_bad_output_is_refused(output, message):
    result = score("-o", output)
    assert (result.exit_code, message in result.stderr) == (2, True)
    assert Path("easy.md").read_text(encoding="utf-8") == EASY

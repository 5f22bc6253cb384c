"""`plainly fix --rewrite`, with the tiny models and with grammar alone."""

import json
import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from plainly.markup.formats import read
from plainly.markup.readers.word.reader import text_of
from plainly.project.fixing.rewriter import Rewriter
from plainly.rewrite.rewrite import Offers, Rewrite
from plainly.rewrite.simplifier import Simplifier
from plainly.rewrite.verify.verdict import Standing, Verdict
from plainly.settings import Engine
from scripts import judge_pages
from tests.models import lessons
from tests.models.hub import tiny_hub
from tests.models.lessons import PERMIT, PERMIT_DRAFT, TINY
from tests.word.files import docx, p, rejected

MODEL = ("--model", str(TINY))
GRAMMAR = {"plainly.toml": '[rewrite]\nengines = ["rules"]\n'}
CACHE, REWRITTEN = (
    each.replace("X1", "`a.txt`") for each in (lessons.CACHE, lessons.CACHE_REWRITE)
)
LISTED = (
    "We may close your account if (a) you break these terms, (b) you do not pay on time, or "
    "(c) the law says that we must."
)


def words(name, count):
    return " ".join([name] * count)


def long(name):
    """A long sentence that no rule can fix."""
    return f"We see {words(f'the {name}', 25)}."


@pytest.fixture
def asked(monkeypatch):
    """The sentences that reach the engines."""
    seen, offers = [], Simplifier.offers

    def watched(self, sentence, *others, **options):
        seen.append(sentence.text)
        return offers(self, sentence, *others, **options)

    monkeypatch.setattr(Simplifier, "offers", watched)
    return seen


@pytest.fixture
def scripted(project, monkeypatch):
    """Takes the trusted rewrites of each sentence, for cases that the tiny models never learnt."""
    script = {}

    def offers(self, sentence, settings, unread):
        texts = script.get(sentence.text, ())
        return Offers(tuple(Rewrite(text, Engine.MODEL, (), "Rewrite it") for text in texts))

    project.write(GRAMMAR)
    monkeypatch.setattr(Simplifier, "offers", offers)
    return script


def fixed(project, text, *options):
    project.write({"a.md": text})
    result = project.run("fix", "--rewrite", "--no-cache", *options)
    assert result.exit_code == 0, result.stderr
    return project.read("a.md")


def test_it_applies_rewrites_and_unsafe_fixes_but_no_draft(project):
    project.write({"a.md": f"{CACHE}\r\n\r\n{PERMIT}\r\n\r\n{LISTED}"})
    result = project.run("fix", "--rewrite", *MODEL)
    lead_in = "We may close your account if:\r\n"
    assert project.read("a.md").startswith(f"{REWRITTEN}\r\n\r\n{PERMIT}\r\n\r\n{lead_in}")
    assert "Made 1 rewrite and 1 fix in 1 file: 1 buried-list." in result.stderr
    after = json.loads(project.run("score", "--format", "json").stdout)["files"][0]["grade"]
    name, before, shown = result.stderr.splitlines()[-1].replace("→", "grade").split(" grade ")
    assert (name, shown) == ("a.md:", f"{after:.1f}")
    assert float(before) > after


@pytest.mark.parametrize(
    ("config", "comment", "is_rewritten"),
    [
        ("[rules.document-grade]\nlimit = 5", "", True),
        ("[rules.document-grade]\nlimit = 20", "", False),
        ('ignore = ["document-grade"]', "", False),
        ("[rules.document-grade]\nlimit = 5", "<!-- plainly: off -->\n", False),
    ],
)
def test_a_page_above_its_target_gets_rewrites_of_sentences_with_no_finding(
    project, scripted, config, comment, is_rewritten
):
    first, second = "We open the shop at nine on most days of the week", "we close it at five"
    sentence = f"{first} in the summer, and {second} in the evening."
    scripted[sentence] = [rewrite := sentence.replace(", and we", ". We")]
    project.write({"plainly.toml": f"{config}\n{GRAMMAR['plainly.toml']}"})
    others = "Visitors usually enjoy our collection of beautiful furniture.\n\n" * 13
    page = fixed(project, f"{others}{comment}{sentence}\n")
    assert page == f"{others}{comment}{rewrite if is_rewritten else sentence}\n"


def test_a_page_that_starts_above_its_target_gets_all_its_heavy_sentences_rewritten(
    project, scripted
):
    heavy = (
        "We open the gallery at nine on every other day of the work week, and we close it at five."
    )
    scripted[long("cat")], scripted[heavy] = (
        ["We see the cat."],
        [heavy.replace(", and we", ". We")],
    )
    page = f"{long('cat')}\n\n" * 3 + f"{heavy}\n\n" + "It is a good day.\n\n" * 6
    project.write({"plainly.toml": f"[rules.document-grade]\nlimit = 4\n{GRAMMAR['plainly.toml']}"})
    assert "week. We close" in fixed(project, page)
    assert "document-grade" not in project.run("check", "--show", "hint").stdout


def test_a_patch_and_standard_input_leave_the_files_alone(project):
    project.write({"a.md": f"{CACHE}\n"})
    assert f"+{REWRITTEN}\n" in project.run("fix", "--rewrite", "--diff", *MODEL).stdout
    assert project.run("fix", "--rewrite", *MODEL, "-", input=CACHE).stdout == REWRITTEN
    assert project.read("a.md") == f"{CACHE}\n"


@pytest.mark.parametrize(
    ("name", "frame", "code"),
    [
        ("a.rst", "Title\n=====\n\n{}\n", "``a.txt``"),
        ("a.adoc", "= Title\n\n* {}\n", "`a.txt`"),
        ("a.html", "<p>{}</p>", "<code>a.txt</code>"),
        ("a.tex", "\\section{{Title}}\n{}\n", "$x$"),
        ("a.mdx", "{}\n", "{props.name}"),
        ("a.py", "# {}\nx = 1\n", "`a.txt`"),
    ],
)
def test_each_format(project, name, frame, code):
    project.write({name: frame.format(lessons.CACHE.replace("X1", code))})
    project.run("fix", "--rewrite", *MODEL, name)
    assert project.read(name) == frame.format(lessons.CACHE_REWRITE.replace("X1", code))


def test_a_word_file_gets_tracked_changes(project):
    url = "https://example.org/a"
    original = docx(p(lessons.CACHE.replace("X1", url)))
    project.write({"a.docx": original})
    assert "tracked change" in project.run("fix", "--rewrite", *MODEL, "a.docx").stderr
    data = (project.root / "a.docx").read_bytes()
    assert text_of(data).strip() == lessons.CACHE_REWRITE.replace("X1", url)
    assert rejected(data) == rejected(original)


def test_a_sentence_is_done_once_wherever_it_stands_and_is_then_cached(project, asked):
    files = {"a.md": f"Run `x`. {CACHE}\n\n{CACHE}\n", "b.md": CACHE.replace("a.txt", "b")}
    project.write(files)
    first = project.run("fix", "--rewrite", "--diff", *MODEL).stdout
    assert (first.count("That way"), len(asked)) == (3, 1)
    assert f"+Run `x`. {REWRITTEN}" in first
    assert (project.run("fix", "--rewrite", "--diff", *MODEL).stdout, len(asked)) == (first, 1)
    project.run("fix", "--rewrite", "--diff", "--no-cache", *MODEL)
    assert len(asked) == 2


def test_another_verifier_or_other_engines_miss_the_cache(project, asked, tmp_path):
    copy = shutil.copytree(TINY, tmp_path / "copy")
    manifest = json.loads((copy / "verifier/model.json").read_text())
    manifest["calibration"] = {"offset": 50}
    (copy / "verifier/model.json").write_text(json.dumps(manifest))
    project.write({"a.md": CACHE})
    assert "That way" in project.run("fix", "--rewrite", "--diff", *MODEL).stdout
    assert "That way" not in project.run("fix", "--rewrite", "--diff", "--model", str(copy)).stdout
    project.write(GRAMMAR)
    assert "That way" not in project.run("fix", "--rewrite", "--diff", *MODEL).stdout


def test_ctrl_c_keeps_and_reports_the_finished_files(project, monkeypatch):
    offers = Simplifier.offers

    def interrupted(self, sentence, *others, **options):
        if sentence.text == PERMIT:
            raise KeyboardInterrupt
        return offers(self, sentence, *others, **options)

    monkeypatch.setattr(Simplifier, "offers", interrupted)
    project.write({"a.md": CACHE, "b.md": f"{CACHE}\n\n{PERMIT}"})
    assert f"+{REWRITTEN}" in project.run("fix", "--rewrite", "--diff", *MODEL).stdout
    result = project.run("fix", "--rewrite", *MODEL)
    assert (result.exit_code, project.read("a.md")) == (130, REWRITTEN)
    assert project.read("b.md") == f"{CACHE}\n\n{PERMIT}"
    assert "a.md: grade" in result.stderr
    assert project.run("fix", "--rewrite", "-i", *MODEL, "b.md", input="y\n").exit_code == 130
    assert project.read("b.md") == f"{REWRITTEN}\n\n{PERMIT}"


@pytest.mark.parametrize(
    ("text", "config"),
    [
        (f"<!-- plainly: off -->\n\n{CACHE}", ""),
        (f"> {CACHE}", ""),
        (f"# {CACHE}", ""),
        (f"She said: “It is slow. {CACHE} It is fine.”", ""),
        (CACHE, 'banned = ["that way"]'),
        (CACHE, 'skip-patterns = ["folder so that"]'),
    ],
)
def test_what_is_protected_gets_no_rewrite(project, text, config):
    project.write({"plainly.toml": config})
    assert "That way" not in fixed(project, text, *MODEL)


def test_a_rewrite_keeps_the_words_of_a_suppressed_finding(project, scripted):
    source = f"Prior to lunch we see {words('the cat', 25)}."
    scripted[source] = ["Before lunch we see cats.", "Prior to lunch we see cats."]
    assert fixed(project, source) == "Before lunch we see cats."
    comment = "<!-- plainly: ignore-next wordy legalese complex-word -->\n"
    assert fixed(project, comment + source) == f"{comment}Prior to lunch we see cats."
    comment = "<!-- plainly: ignore-next long-sentence -->\n"
    assert "the cat the cat" in fixed(project, comment + source)


def test_it_goes_on_with_hard_parts_for_three_steps(project, scripted):
    for step, following in zip("abcd", "bcde", strict=True):
        scripted[long(f"{step}x")] = [f"Go. {long(f'{following}x')}"]
    scripted["Go."] = ["Stop."]
    assert fixed(project, long("ax")) == f"Go. Go. Go. {long('dx')}"


def test_a_later_step_is_verified_against_the_authors_words(project, scripted, monkeypatch):
    def verdict(self, source, text, settings):
        assert source == long("cat")
        return Verdict(Standing.DRAFT if "fox" in text else Standing.TRUSTED, 0.0)

    monkeypatch.setattr(Rewriter, "verdict", verdict)
    scripted |= {long("cat"): [long("dog")], long("dog"): ["We see a fox.", "We see a dog."]}
    assert fixed(project, long("cat")) == "We see a dog."


def test_grammar_names_the_reader_as_doer_only_if_asked(project):
    passive, active = (
        "The port can be set in your profile.",
        "You can set the port in your profile.",
    )
    project.write(GRAMMAR)
    assert fixed(project, passive) == passive
    assert [each["fixes"] for each in project.findings("--rewrite")] == [[]]
    project.run("fix", "--rewrite", "-i", input="y\n")
    assert project.read("a.md") == active
    project.write({"plainly.toml": f'actor = "we"\n{GRAMMAR["plainly.toml"]}'})
    assert fixed(project, passive) == "We can set the port in your profile."


@pytest.mark.parametrize(
    ("rewrite", "actor", "is_taken"),
    [
        ("We close the door at noon.", "", False),
        ("We shut the door at noon.", "", False),
        ("The guard closes the door at noon.", "", False),
        ("Close the door at noon.", "", False),
        ("You shut the door at noon.", "we", False),
        ("The owner closes the door at noon.", "the guard", False),
        ("We shut the door at noon.", "We", True),
        ("The guard closes the door at noon.", "the guard", True),
        ("The door closes at noon.", "", True),
        ("The door must be closed at noon.", "", True),
    ],
)
def test_a_model_picks_no_doer_but_the_actor(project, scripted, rewrite, actor, is_taken):
    source = "The door must be closed at twelve in the day."
    scripted[source] = [rewrite]
    project.write({"plainly.toml": f'actor = "{actor}"\n{GRAMMAR["plainly.toml"]}'})
    assert (fixed(project, source) == rewrite) == is_taken


@pytest.mark.parametrize("command", [("fix", "--diff"), ("check", "--format", "json")])
def test_the_flag_agrees_to_the_download_and_a_config_does_not(project, tmp_path, command):
    def output(*options):
        line = [sys.executable, "-m", "plainly", *command, *options]
        return subprocess.run(line, env=os.environ | hub.environment, capture_output=True).stdout

    (tmp_path / "home").mkdir()
    with tiny_hub(tmp_path / "home") as hub:
        project.write({"a.md": CACHE, "plainly.toml": f"rewrite.model = '{hub.model}'"})
        assert (b"That way" in output(), hub.seen) == (False, [])
        assert b"That way" in output("--rewrite")
        assert hub.seen


def test_check_shows_a_person_what_the_rewrite_says(project, scripted):
    scripted["We stop due to the fact that it rains."] = ["Rain stops us."]
    project.write({"a.md": "We stop due to the fact that it rains."})
    shown = project.run("check", "--rewrite", "--no-cache").stdout
    assert "= unsafe fix: Rewrite it\n        Rain stops us.\n" in shown


def test_a_list_wins_over_a_rewrite(project, scripted):
    scripted[LISTED] = ["We may close it."]
    assert fixed(project, LISTED).startswith("We may close your account if:\n\n- (a) you break")


@pytest.mark.parametrize(
    "verdict",
    [
        Verdict(Standing.REJECTED, 0.1),
        Verdict(Standing.DRAFT, 0.2),
        Verdict(Standing.TRUSTED, 0.14),
    ],
)
def test_a_doubted_unsafe_fix_is_held_back(project, scripted, monkeypatch, verdict):
    monkeypatch.setattr(Rewriter, "verdict", lambda *_: verdict)
    project.write({"a.md": "We will conduct an analysis of logs due to the fact that it failed."})
    assert "Held back 1 unsafe fix" in project.run("fix", "--rewrite").stderr
    assert project.read("a.md") == "We will conduct an analysis of logs because it failed."


def test_grammar_works_alone_where_it_must(project):
    project.write({"it.md": "La domanda deve essere inviata al fine di ottenere il rimborso."})
    result = project.run("fix", "--rewrite", "--language", "it", *MODEL, "it.md")
    assert "no model reads 'it'" in result.stderr
    assert "per ottenere" in project.read("it.md")
    project.write(GRAMMAR | {"a.md": lessons.WORDY})
    result = project.run("fix", "--rewrite", "--model", "missing", "a.md")
    assert (result.exit_code, project.read("a.md")) == (0, lessons.WORDY_REWRITE)
    assert "model" not in result.stderr


def test_the_models_options_need_the_flag(project):
    assert "need --rewrite" in project.run("fix", *MODEL).stderr


def test_a_review_offers_drafts_with_their_doubts(project):
    project.write({"a.md": f"{CACHE}\n\n{PERMIT}"})
    result = project.run("fix", "--rewrite", "-i", *MODEL, input="n\nn\ny\n")
    questions = [line for line in result.stdout.splitlines() if "[y]es" in line]
    assert [each.partition("(")[2].partition(")")[0] for each in questions] == [
        "rewrite",
        "unsafe",
        "draft",
    ]
    assert "Doubt: “unless the office sends a waiver” is gone" in result.stdout
    assert project.read("a.md") == f"{CACHE}\n\n{PERMIT_DRAFT}"


@pytest.mark.parametrize(
    ("old", "new", "fits"), [("That way, later", "So later", True), ("`a.txt`", "it", False)]
)
def test_the_writer_can_edit_a_rewrite(project, monkeypatch, tmp_path, old, new, fits):
    (editor := tmp_path / "editor.py").write_text(
        "import pathlib, sys\npath = pathlib.Path(sys.argv[1])\n"
        f"path.write_text(path.read_text().replace({old!r}, {new!r}).replace(' for ', '\\nfor '))"
    )
    monkeypatch.setenv("VISUAL", shlex.join([sys.executable, str(editor)]))
    project.write({"a.md": f"Run `x`. {CACHE}"})
    result = project.run("fix", "--rewrite", "-i", *MODEL, input="e\ny\n")
    assert ("does not fit" in result.stdout) != fits
    assert project.read("a.md") == f"Run `x`. {REWRITTEN.replace(old, new) if fits else REWRITTEN}"


def test_the_script_measures_pages_and_writes_a_sheet(project):
    project.write({"a.md": f"Run `x`. {CACHE} {lessons.WORDY}\n"})
    command = [sys.executable, judge_pages.__file__, "a.md", "--out", "out", f"--model={TINY}"]
    scripts_at_hand = os.environ | {"PYTHONPATH": str(Path(judge_pages.__file__).parents[1])}
    done = subprocess.run(command, capture_output=True, text=True, check=True, env=scripts_at_hand)
    assert "Markup hurt: 0" in done.stdout
    sheet = project.read("out/sheet.txt")
    assert f"O: {lessons.CACHE}\nR: {lessons.CACHE_REWRITE}\n" in sheet
    assert f"O: {lessons.WORDY}\nR: {lessons.WORDY_REWRITE}\n" in sheet


@pytest.mark.parametrize("hurt", ["Fees", "a.txt", "the form", "form.html", "name", "top"])
def test_the_script_sees_hurt_markup(hurt):
    page = "# Fees {#top}\n\nSee `a.txt`, [the form](form.html) and {{ name }}.\n"
    before, after = (read(text, "markdown") for text in (page, page.replace(hurt, "other")))
    assert judge_pages.markup_in(before) != judge_pages.markup_in(after)

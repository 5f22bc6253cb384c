"""A language from the config, the page or a flag, through each front end."""

import json
import re
from pathlib import Path

import pytest

from plainly.language.pack import languages
from plainly.rules.explain import languages_of
from plainly.rules.registry import all_rules
from plainly.storage.folders import cache_folder

ITALIAN = "Chiudiamo **oggi** al fine di ridurre i costi.\n"
HUNGARIAN = "Amennyiben kérdése van, írjon, illetőleg telefonáljon.\n"
PAGES = {
    "plainly.toml": '[[overrides]]\npaths = ["it/"]\nlanguage = "it"\n',
    "it/a.md": ITALIAN,
    "b.md": f"---\nlang: hu\n---\n{HUNGARIAN}",
    "c.html": '<html lang="it-IT"><p>Scrive in ordine all&#39;orario.</p></html>',
    "d.md": "We left due to the fact that it rained.\n",
}


def test_check_score_and_fix_give_each_page_its_language(project):
    project.write(PAGES)
    assert project.found(rule="wordy") == [
        ("d.md", 1, "due to the fact that"),
        ("it/a.md", 1, "al fine di"),
    ]
    assert [text for _, _, text in project.found(rule="legalese")] == [
        "Amennyiben",
        "illetőleg",
        "in ordine all&#39;",
    ]
    files = json.loads(project.run("score", "--format", "json").stdout)["files"]
    assert [each["language"] for each in files] == ["hu", "it", "en", "it"]
    assert {"gulpease", "difficulty-global"} < set(files[1]["indices"])
    assert "plainly's global difficulty" in " ".join(project.run("score").stdout.split())
    project.run("fix")
    assert project.read("it/a.md") == "Chiudiamo **oggi** per ridurre i costi.\n"
    assert project.read("b.md").endswith("Amennyiben kérdése van, írjon, illetve telefonáljon.\n")


def test_the_flag_beats_the_page(project):
    project.write({"a.md": f"---\nlang: en\n---\n{HUNGARIAN}"})
    assert project.found(rule="legalese") == []
    assert project.found("--language", "hu", rule="legalese")[0] == ("a.md", 4, "Amennyiben")


def test_the_editor_fixes_both_languages(new_editor, tmp_path):
    editor = new_editor()
    editor.configure({"select": ["wordy", "legalese"]})
    for name, text, words, title, mended in [
        ("it", ITALIAN, "al fine di", '"per"', ITALIAN.replace("al fine di", "per")),
        ("hu", HUNGARIAN, "Amennyiben", '"ha"', HUNGARIAN.replace("Amennyiben", "Ha")),
    ]:
        head = f"---\nlang: {name}\n---\n"
        page = editor.open(tmp_path / f"{name}.md", head + text)
        assert page.text_at(page.pulled()[0]["range"]) == words
        editor.run(page.action(words, title))
        assert page.text == head + mended


def test_a_page_alone_does_not_fetch_the_italian_parser_but_setup_does(project):
    downloads = (project.cache / "parsers").resolve().with_name("downloads")
    (project.cache / "parsers").unlink()
    project.write({"a.md": f"---\nlang: it\n---\n{ITALIAN}"})
    skipped = project.run("check")
    assert "CC BY-NC-SA" in skipped.stderr
    assert "plainly setup --language it" in skipped.stderr
    assert not (cache_folder() / "parsers").exists()

    supplied = next(downloads.glob("*/*it_core_news_md*"), None)
    fetched = project.run(
        "setup", "--language", "it", *(["--from", str(supplied.parent)] if supplied else [])
    )
    assert "forbids commercial use" in fetched.stderr
    assert "model:" not in fetched.stdout
    assert project.found(rule="wordy") == [("a.md", 4, "al fine di")]


def test_the_editor_says_how_to_get_the_italian_parser(new_editor, tmp_path):
    editor = new_editor(environment={"PLAINLY_CACHE_DIR": str(tmp_path / "cache")})
    editor.open(tmp_path / "a.md", f"---\nlang: it\n---\n{ITALIAN}")
    assert "plainly setup --language it" in editor.message()


def test_hungarian_needs_no_download(project):
    report = json.loads(project.run("setup", "--language", "hu", "--format", "json").stdout)
    assert set(report) == {"cache", "parser"}
    assert [path.name for path in project.cache.iterdir()] == ["parsers"]


def test_the_users_basic_words_reach_scores_and_rules_past_the_cache(project):
    config = 'language = "it"\nregister = "easy"\nbasic-words.it = "base.tsv"\n'
    listed = "\ufeffIl\tart.\r\ngatto\ts.m.\r\n"
    project.write({"plainly.toml": config, "base.tsv": listed, "a.md": "I gatti dormono sempre."})
    assert [text for _, _, text in project.found(rule="rare-word")] == ["dormono", "sempre"]
    project.write({"base.tsv": f"{listed}dormire\n"})
    assert [text for _, _, text in project.found(rule="rare-word")] == ["sempre"]
    [file] = json.loads(project.run("score", "--format", "json").stdout)["files"]
    assert file["indices"]["basic-words"] == 75


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ('basic-words.it = "gone.txt"', "there is no such file"),
        ('basic-words.it = "empty.lst"', "is empty"),
        ('basic-words.xx = "empty.lst"', "unknown language `xx`"),
    ],
)
def test_a_bad_list_gets_a_clear_error(project, line, message):
    project.write({"plainly.toml": line, "empty.lst": "\n", "a.md": "Text."})
    result = project.run("check")
    assert (result.exit_code, message in result.stderr) == (2, True)


def test_the_manual_has_the_true_table_of_rules():
    manual = (Path(__file__).parents[2] / "docs/languages.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| \[`([\w-]+)`\]\(rules/\1\.md\) \|(.*)\|$", manual, re.MULTILINE)
    assert languages() == ("en", "hu", "it")
    listed = {
        name: [
            code for code, cell in zip(languages(), cells.split("|"), strict=True) if cell.strip()
        ]
        for name, cells in rows
    }
    assert listed == {name: languages_of(rule) for name, rule in all_rules().items()}

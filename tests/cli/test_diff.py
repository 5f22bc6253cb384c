CACHE = "The cache was cleared by the script."
LOG = "The log was written by the server."
KEY = "The key was signed by the agent."


def test_only_the_changed_sentence_of_a_line_is_reported(project):
    project.commit({"a.md": f"{CACHE} {LOG}\n", "same.md": KEY})
    project.write({"a.md": f"{CACHE} {LOG.replace('log', 'new log')}\n"})
    assert project.found("--diff", "HEAD") == [("a.md", 1, "was written")]


def test_a_change_on_another_line_of_the_sentence_counts(project):
    project.commit({"a.md": "The cache was cleared\nby the old script.\n"})
    project.write({"a.md": "The cache was cleared\nby the script.\n"})
    assert project.found("--diff", "HEAD") == [("a.md", 1, "was cleared")]


def test_wrapping_moving_and_renaming_change_no_sentence(project):
    filler = "Run the tests now.\n\n" * 20
    project.commit({"a b.md": f"{filler}{CACHE}\n\n{LOG}\n"})
    project.git("mv", "a b.md", "é.md")
    project.write({"é.md": f"{filler}{LOG}\n\n" + CACHE.replace("was ", "was\n")})
    assert project.run("check", "--diff", "HEAD", "--select", "passive-voice").exit_code == 0


def test_a_new_file_is_all_new_from_any_working_folder(project, monkeypatch):
    project.commit({"docs/a.md": CACHE})
    project.write({"docs/new.md": CACHE})
    monkeypatch.chdir("docs")
    assert project.found("--diff", "HEAD", "--no-cache") == [("new.md", 1, "was cleared")]


def test_of_two_equal_sentences_the_added_one_is_reported(project):
    project.commit({"a.md": f"# One\n\nRun it.\n\n# Two\n\n{CACHE}\n"})
    project.write({"a.md": f"# One\n\n{CACHE}\n\nRun it.\n\n# Two\n\n{CACHE}\n"})
    assert project.found("--diff", "HEAD") == [("a.md", 3, "was cleared")]


def test_later_work_on_the_base_branch_does_not_count(project):
    project.commit({"a.md": f"{CACHE}\n"})
    project.git("branch", "topic")
    project.commit({"a.md": "The script clears the cache.\n"})
    project.git("switch", "topic")
    project.commit({"a.md": f"{CACHE}\n{KEY}\n"})
    assert project.found("--diff", "main") == [("a.md", 2, "was signed")]


def test_a_missing_repository_or_commit_is_named(project):
    project.write({"a.md": CACHE})
    assert "not in a Git repository" in project.run("check", "--diff", "HEAD").stderr
    project.commit({})
    for ref in ("nowhere", "--all", ""):
        result = project.run("check", f"--diff={ref}")
        assert result.exit_code == 2
        assert f"no commit `{ref}`" in result.stderr

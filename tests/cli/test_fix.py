import stat
import subprocess

WORDY = "It failed due to the fact that the disk was full."
PLAIN = "It failed because the disk was full."
UNSAFE = "We will conduct an analysis of the logs."


def test_it_keeps_the_bom_the_line_ends_the_mode_and_the_link(project):
    project.write({"real/a.md": f"\ufeff# Title\r\n\r\n{WORDY}\r\n\r\n`{WORDY}`\n"})
    (project.root / "real/a.md").chmod(0o751)
    (project.root / "link.md").symlink_to("real/a.md")
    assert project.run("fix", "link.md").exit_code == 0
    assert project.read("real/a.md") == f"\ufeff# Title\r\n\r\n{PLAIN}\r\n\r\n`{WORDY}`\n"
    assert (project.root / "link.md").is_symlink()
    assert stat.S_IMODE((project.root / "real/a.md").stat().st_mode) == 0o751
    assert [path.name for path in (project.root / "real").iterdir()] == ["a.md"]


def test_all_fixes_of_one_sentence_land_and_a_second_run_changes_nothing(project):
    project.write({"a.md": f"{WORDY[:-1]}, and we left due to the fact that it was late.\n"})
    assert "Made 2 fixes in 1 file" in project.run("fix", "--no-cache").stderr
    assert project.read("a.md") == f"{PLAIN[:-1]}, and we left because it was late.\n"
    written = (project.root / "a.md").stat().st_ino
    assert "Made no changes" in project.run("fix").stderr
    assert (project.root / "a.md").stat().st_ino == written


def test_unsafe_fixes_wait_for_the_flag(project):
    project.write({"a.md": UNSAFE})
    assert "--unsafe can mend 1 more finding" in project.run("fix").stderr
    assert project.read("a.md") == UNSAFE
    project.run("fix", "--unsafe")
    assert project.read("a.md") == "We will analyze the logs."


def test_a_suppressed_finding_is_not_fixed(project):
    project.write({"a.md": f"<!-- plainly: ignore-next wordy -->\n{WORDY}\n\n{WORDY}\n"})
    project.run("fix")
    assert project.read("a.md") == f"<!-- plainly: ignore-next wordy -->\n{WORDY}\n\n{PLAIN}\n"


def test_diff_writes_nothing_and_git_can_apply_it(project):
    before = {"a b.md": f"\ufeff{WORDY}\r\n", 'c"d.md': f"One\fpage.\n\n{WORDY}"}
    project.write(before)
    patch = project.run("fix", "--diff").stdout_bytes
    assert {name: project.read(name) for name in before} == before
    subprocess.run(["git", "apply", "--whitespace=nowarn"], input=patch, check=True)
    for name, text in before.items():
        assert project.read(name) == text.replace(WORDY, PLAIN)


def test_standard_input_comes_back_even_if_it_is_skipped(project):
    assert project.run("fix", "-", input=f"{WORDY}\r\n").stdout_bytes == f"{PLAIN}\r\n".encode()
    german = f"---\nlang: de\n---\n{WORDY}\n"
    assert project.run("fix", "-", input=german).stdout == german


def test_interactive_applies_only_what_the_user_accepts(project):
    project.write({"a.md": " ".join([WORDY] * 5), "b.md": WORDY})
    result = project.run("fix", "--interactive", input="n\ny\nn\ny\nq\n")
    assert result.exit_code == 0
    assert project.read("a.md") == " ".join([WORDY, PLAIN, WORDY, PLAIN, WORDY])
    assert project.read("b.md") == WORDY


def test_a_file_that_changes_meanwhile_is_refused(project, monkeypatch):
    def edit_then_accept(*_, **__):
        project.write({"a.md": "Saved from the editor.\n"})
        return "y"

    project.write({"a.md": WORDY})
    monkeypatch.setattr("click.prompt", edit_then_accept)
    result = project.run("fix", "--interactive")
    assert result.exit_code == 2
    assert "a.md: changed while plainly ran" in result.stderr
    assert project.read("a.md") == "Saved from the editor.\n"
    assert [path.name for path in project.root.iterdir()] == ["a.md"]


def test_a_read_only_file_is_refused_and_the_others_are_fixed(project):
    project.write({"a.md": WORDY, "b.md": WORDY})
    (project.root / "a.md").chmod(0o444)
    result = project.run("fix")
    assert result.exit_code == 2
    assert "a.md: cannot write it: the file is read-only" in result.stderr
    assert (project.read("a.md"), project.read("b.md")) == (WORDY, PLAIN)


def test_swaps_that_undo_each_other_leave_the_file_alone(project):
    swaps = '[swaps]\n"folder" = "directory"\n"directory" = "folder"'
    project.write({"plainly.toml": swaps, "a.md": "Open the folder."})
    result = project.run("fix", "--unsafe")
    assert result.exit_code == 2
    assert "do not settle" in result.stderr
    assert project.read("a.md") == "Open the folder."

import pytest

from plainly.settings import Register
from tests.rules.checking import findings, fixed, flagged

FIXES = """
wordy | In order to log in, press Enter. | To log in, press Enter.
wordy | It failed due to the fact that\\nthe disk was full. | It failed because the disk was full.
wordy | The server is able to restart itself. | The server can restart itself.
wordy | The result is dependent on the seed. | The result depends on the seed.
wordy | They were in need of help. | They needed help.
wordy | Back up the data on a daily basis. | Back up the data daily.
wordy | We are in the process of moving. | We are moving.
wordy | A large number of users have asked for it. | Many users have asked for it.
wordy | The change is temporary in nature. | The change is temporary.
nominalization | We made a decision to wait. | We decided to wait.
nominalization | She carries out an inspection of the site. | She inspects the site.
nominalization | They have made changes to the plan. | They have changed the plan.
nominalization | Make use of the cache. | Use the cache.
nominalization | Salt has an effect on the taste. | Salt affects the taste.
nominalization | The removal of old files takes an hour. | Removing old files takes an hour.
complex-word | The tool utilizes two threads. | The tool uses two threads.
complex-word | We purchased a new disk. | We bought a new disk.
complex-word | The client is attempting to connect. | The client is trying to connect.
complex-word | It was an innocuous change. | It was a harmless change.
complex-word | It takes approximately 5 minutes. | It takes about 5 minutes.
legalese | The tenant shall pay the rent. | The tenant must pay the rent.
legalese | We act pursuant to section 4. | We act under section 4.
legalese | You hereby agree to these terms. | You agree to these terms.
filler | Of course, the disk must have room. | The disk must have room.
filler | You can, of course, turn it off. | You can turn it off.
filler | It is a really old bug. | It is an old bug.
filler | Obviously, `make` must run first. | `make` must run first.
empty-opener | It is worth noting that keys expire. | Keys expire.
empty-opener | It’s possible to change the port. | You can change the port.
empty-opener | There are many tools that read this format. | Many tools read this format.
double-negative | They are not inconsistent with it. | They are consistent with it.
"""
PASSES = """
wordy | Keep the list in order to the end.
wordy | It is able to read and to write.
wordy | A majority of members must agree.
wordy | The sign said "in order to enter, knock".
wordy | See [in order to begin](start.md) for more.
wordy | Avoid *due to the fact that* in your text.
nominalization | The application calls a function.
nominalization | Read the documentation of the module.
nominalization | We made three changes to the plan.
nominalization | Make changes to improve the speed.
nominalization | They made an assumption that fails.
complex-word | The third attempt to connect failed.
complex-word | The firm employs forty people.
complex-word | Open the Purchase History page.
complex-word | Use the auto-utilize flag.
complex-word | You may buy, purchase or rent it.
complex-word | CPU utilization of the host is high.
legalese | The client SHALL send a token.
legalese | Shall we start?
filler | A proxy is not simply a cache.
filler | Is it really empty?
double-negative | The disk is not full.
double-negative | We chose not to wait.
"""


def rows(table):
    return [line.replace("\\n", "\n").split(" | ") for line in table.strip().splitlines()]


@pytest.mark.parametrize(("rule", "before", "after"), rows(FIXES))
def test_the_fix_gives(rule, before, after):
    assert " ".join(fixed(before, rule).split()) == after


@pytest.mark.parametrize(("rule", "text"), rows(PASSES))
def test_it_passes(rule, text):
    assert flagged(text, rule) == []


@pytest.mark.parametrize(
    ("rule", "text"),
    [
        ("legalese", "We shall not be liable for any loss."),
        ("legalese", "This contract shall be governed by Irish law."),
        ("nominalization", "We will conduct a careful analysis of the logs."),
        ("nominalization", "After the removal of the disk, the server restarts."),
        ("wordy", "It fails due to the fact that it is slow and that it leaks."),
        ("empty-opener", "It is important that you save your work."),
        ("empty-opener", "It is worth noting that it is slow and that it leaks."),
    ],
)
def test_there_is_no_fix_where_one_could_change_the_meaning(rule, text):
    assert fixed(text, rule) is None


@pytest.mark.parametrize(
    ("text", "safe"),
    [
        ("We train, due to the fact that it helps.", True),
        ("In order to win, we train.", True),
        ("Restart the server in order to load the key.", True),
        ("Run the steps in order to install it.", False),
        ("A key is required in order to sign in.", False),
        ("We asked the user in order to learn more.", False),
        ("Call us prior to the visit.", True),
        ("The compiler is able to find it.", True),
        ("Guests are able to edit it.", False),
        ("In the event that it fails, call us.", True),
    ],
)
def test_a_fix_is_safe_only_where_it_always_holds(text, safe):
    (finding,) = findings(text, "wordy")
    assert finding.fixes[0].safe is safe


def test_the_message_names_the_next_step():
    (finding,) = findings("Call us prior to the visit.", "wordy")
    assert finding.message == '"prior to" is wordy. Write "before".'


def test_the_easy_register_flags_smaller_faults():
    text = "We typically modify the file."
    assert flagged(text, "complex-word") == []
    assert flagged(text, "complex-word", register=Register.EASY) == ["typically", "modify"]

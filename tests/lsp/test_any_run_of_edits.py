import random

import pytest

import plainly
from tests.lsp.editor import NO_MODEL, PASSIVE, WORDY

START = f"""\
---
title: A page
---

# The XYZ guide

{WORDY} {PASSIVE}

> - The team will conduct an analysis of the logs, [here](https://example.com).
>   It is important to note that they utilize a QRS.

| Name | Use |
| --- | --- |
| 🦀 | {WORDY} |

```
{WORDY}
```

See [the guide][guide]. {WORDY}

[guide]: https://example.com
"""
INSERTS = [
    *(WORDY, PASSIVE, " in order to ", "The extra yellow zone (XYZ) is open. "),
    *("\n", "\n\n", "\r\n", "\r", " ", "    ", "\t", "é", "🦀", "\u2028", ". "),
    *("\n```\n", "`", "**", "\n# ", "\n> ", "\n- ", "\n---\n", "|", "[", "](x)", "<!--", "-->"),
    *("\n\n<!-- plainly: off -->\n\n", "\n\n<!-- plainly: on -->\n\n"),
    "\n\n<!-- plainly: ignore-next wordy -->\n",
]


def random_edit(opened, dice):
    text = opened.text
    start = dice.randint(0, len(text))
    end = min(len(text), start + dice.choice([0, 0, 0, 1, 5, 40]))
    # No editor puts its cursor between a CR and its LF.
    start, end = (at - (text[at - 1 : at + 1] == "\r\n") for at in (start, end))
    opened.edit((start, end, dice.choice(["", *INSERTS])))


@pytest.mark.parametrize("seed", range(6))
def test_after_any_run_of_edits_the_diagnostics_are_those_of_a_fresh_check(editor, page, seed):
    editor.configure(NO_MODEL)
    opened, dice, rules_seen = page(START), random.Random(seed), set()
    for _ in range(12):
        for _ in range(dice.choice([1, 1, 2, 6])):
            random_edit(opened, dice)
        shown = [(*opened.span(d["range"]), d["code"], d["message"]) for d in opened.published()]
        fresh = plainly.check(opened.text, format="markdown")
        assert shown == [(f.start.offset, f.end.offset, f.rule, f.message) for f in fresh]
        rules_seen |= {finding.rule for finding in fresh}
    assert rules_seen

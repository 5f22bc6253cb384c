from collections.abc import Iterator

from plainly.language.vocabulary import user_swaps
from plainly.rules.rule import Flag, Passage, Rule
from plainly.rules.spots import flag, quoted, step
from plainly.settings import Settings


def check(passage: Passage) -> Iterator[Flag]:
    grammar = passage.pack.patterns.grammar
    for sentence in passage.sentences:
        for spot in user_swaps(sentence, passage.settings, grammar):
            words = quoted(sentence, spot.start, spot.end)
            yield flag(sentence, spot, f"This project avoids {words}. {step(spot)}")


RULE = Rule(
    name="preferred-term",
    summary="Your config names a better word for this one.",
    explanation="List your own swaps under `swaps` in the config. The rule matches whole words "
    'in any letter case and any form. Its fix keeps the form, so "whitelisted" '
    'becomes "allowlisted". The example has one swap, from "whitelist" to '
    '"allowlist".',
    bad="Add the host to the whitelist.",
    good="Add the host to the allowlist.",
    check=check,
    example_settings=Settings(swaps=(("whitelist", "allowlist"),)),
)

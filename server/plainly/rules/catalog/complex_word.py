from collections.abc import Iterator

from plainly.rules.rule import Flag, Passage, Rule
from plainly.rules.spots import flag, quoted, spots, step
from plainly.settings import Register, Severity


def check(passage: Passage) -> Iterator[Flag]:
    frequency, limit = passage.pack.lexicon.frequency, RULE.limit(passage.settings)
    for sentence, spot in spots(passage, passage.pack.patterns.complex_words):
        if min(map(frequency, sentence.text[spot.start : spot.end].split())) <= limit:
            words = quoted(sentence, spot.start, spot.end)
            yield flag(sentence, spot, f"{words} has a simpler form. {step(spot)}")


RULE = Rule(
    name="complex-word",
    summary="A word has a commoner one with the same meaning.",
    explanation="Common words are quicker to read, even for experts. The rule checks the part "
    'of speech and the words nearby, so it flags "attempt to connect" but not "the '
    'third attempt". It skips names, technical terms and your accepted terms.\n\n'
    "The limit is a word frequency on the Zipf scale, where 3 is once in a million "
    "words and 4 is ten times that. Words above the limit pass.",
    bad="Utilize the script to commence the upgrade.",
    good="Use the script to start the upgrade.",
    check=check,
    severity=Severity.INFO,
    limits={Register.PLAIN: 4.8, Register.EASY: 5.5},
    supports=lambda pack: pack.patterns.complex_words is not None,
)

from collections.abc import Iterator

from plainly.language.lexicon import Lexicon
from plainly.language.sentence import Token
from plainly.language.vocabulary import is_fixed
from plainly.measures.counts import own_basic_words
from plainly.rules.rule import Flag, Passage, Rule
from plainly.rules.spots import spots
from plainly.settings import Register, Severity

_CONTENT = ("NOUN", "VERB", "ADJ", "ADV", "")  # A pack with no tagger gives "".
_FEWEST_LETTERS = 5


def check(passage: Passage) -> Iterator[Flag]:
    settings, lexicon = passage.settings, passage.pack.lexicon
    limit, listed = RULE.limit(settings), own_basic_words(settings)
    # `complex-word` has more to say about these: it names the simpler word.
    known = {
        sentence.start + spot.start
        for sentence, spot in spots(passage, passage.pack.patterns.complex_words)
    }
    seen = set()
    for sentence in passage.readable:
        for token in sentence.tokens:
            if token.lemma in seen or not _is_rare(token, lexicon, limit, listed):
                continue
            seen.add(token.lemma)
            if sentence.start + token.start in known or is_fixed(sentence, token, token, settings):
                continue
            message = f'"{token.text}" is not a basic word. Use a simpler one, or explain it.'
            yield Flag.within(sentence, token.start, token.end, message)


def _is_rare(token: Token, lexicon: Lexicon, limit: float, listed: frozenset[str] | None) -> bool:
    if token.pos not in _CONTENT or len(token.text) < _FEWEST_LETTERS or not token.text.isalpha():
        return False
    forms = (token.lower, token.lemma)
    if listed is not None:
        return listed.isdisjoint(forms)
    return not any(lexicon.is_basic(form) or lexicon.frequency(form) > limit for form in forms)


RULE = Rule(
    name="rare-word",
    summary="A word is outside the basic vocabulary.",
    explanation="Readers of easy text may know only the most common words. Use one of those, or "
    "explain the word and add it to your accepted terms. The rule reports a word once in a "
    "paragraph, and skips names.\n\n"
    "The limit is a word frequency on the Zipf scale, where 3 is once in a million words. Words "
    "above the limit pass.",
    bad="Drink water to stay hydrated.",
    good="Drink a lot of water.",
    severity=Severity.INFO,
    check=check,
    on_in=(Register.EASY,),
    limits={Register.PLAIN: 3.0, Register.EASY: 3.6},
)

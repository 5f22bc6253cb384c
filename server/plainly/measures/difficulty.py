"""Tells a writer how hard a sentence is, why, and what to do about it."""

from collections.abc import Iterator
from dataclasses import dataclass

from plainly.language.pack import pack_for
from plainly.language.sentence import Sentence
from plainly.language.vocabulary import is_fixed
from plainly.measures.counts import counts_of
from plainly.measures.evidence import USUAL_SWAP_RATE
from plainly.measures.features import sentence_features
from plainly.measures.indices import grade
from plainly.measures.model import model_for
from plainly.measures.operations import predict
from plainly.measures.plainness import Plainness, plainness
from plainly.operations import Operation
from plainly.settings import Settings

# In the order in which a writer would apply them.
_ADVICE = {
    Operation.SPLIT: "Split this sentence",
    Operation.REPHRASE: "Use simpler words",
    Operation.PROX: "Say who does what",
    Operation.REORDER: "Put the main point first",
    Operation.DEL: "Cut words that add nothing",
    Operation.EXPLICIT: "Name what you refer to",
    Operation.EXPLAIN: "Explain the hard terms",
    Operation.EXAMPLE: "Give an example",
    Operation.ADD: "Add what the reader lacks",
}
_LIKELY = 0.5
_EVERYDAY = 5.0  # On the Zipf scale.
_MOST_WORDS_SHOWN = 4
# A feature is given as a reason from this value up.
_REASONS = (
    ("n_words", 25, "{} words"),
    ("n_subordinate_clauses", 3, "{} subordinate clauses"),
    ("depth", 10, "deeply nested phrases"),
    ("n_asides", 3, "several asides"),
    ("subject_distance", 12, "a subject far from its verb"),
    ("n_passives", 2, "{} passive verbs"),
    ("n_nominalizations", 4, "{} abstract nouns"),
)


@dataclass(frozen=True)
class Difficulty:
    grade: float
    operations: dict[Operation, float]
    advice: tuple[str, ...]  # The likely operations, in a writer's words.
    reasons: tuple[str, ...]  # Such as "38 words".
    plainness: Plainness | None


def assess(sentence: Sentence, settings: Settings | None = None) -> Difficulty | None:
    """None for a sentence without words. The settings give the terms that the user accepts."""
    level = grade(counts_of(sentence), sentence.language)
    if level is None:
        return None
    chances, words = predict(sentence), hard_words(sentence, settings or Settings())
    advice = tuple(
        wording
        for operation, wording in _ADVICE.items()
        # Editors reword most sentences a little. That is no advice unless we can name a word.
        if chances.get(operation, 0) >= _LIKELY and (words or operation is not Operation.REPHRASE)
    )
    return Difficulty(level, chances, advice, tuple(_reasons(sentence, words)), plainness(sentence))


def hard_words(sentence: Sentence, settings: Settings) -> list[str]:
    """Words that editors often replace, then those that are long and uncommon.

    Names, accepted terms and words that editors keep, such as "parameter", are left out.
    """
    lexicon = pack_for(sentence.language).lexicon
    swap_rates = model_for(sentence.language).swap_rates
    rates = {}
    for token in sentence.tokens:
        # A word that is in no list is a term of the trade, or a typo.
        if token.pos == "PROPN" or not (token.text.isalpha() and lexicon.frequency(token.lemma)):
            continue
        rate, length = swap_rates.get(token.lemma, USUAL_SWAP_RATE), lexicon.syllables(token.lemma)
        is_swapped = rate >= _LIKELY and length >= 2 and lexicon.frequency(token.lemma) < _EVERYDAY
        is_rare = length >= 3 and not any(map(lexicon.is_basic, (token.lower, token.lemma)))
        if (is_swapped or (is_rare and rate >= USUAL_SWAP_RATE)) and not is_fixed(
            sentence, token, token, settings
        ):
            rates[token.lower] = rate
    return sorted(rates, key=lambda word: -rates[word])


def _reasons(sentence: Sentence, words: list[str]) -> Iterator[str]:
    features = sentence_features(sentence)
    for name, least, wording in _REASONS:
        if features[name] >= least:
            yield wording.format(round(features[name]))
    if words:
        yield f"hard word{'s' if words[1:] else ''} ({', '.join(words[:_MOST_WORDS_SHOWN])})"

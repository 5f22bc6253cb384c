"""What the operation predictor knows about a sentence, beyond its features."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from math import log1p

from plainly.language.pack import pack_for
from plainly.language.sentence import Sentence
from plainly.measures.features import Features, main_subject, sentence_features
from plainly.operations import Operation
from plainly.settings import Settings

_LENGTH_STEPS = (18, 24, 30, 38)  # The need to split does not grow evenly with length.
USUAL_SWAP_RATE = 0.04


@dataclass(frozen=True)
class Evidence:
    measured: Features
    lemmas: list[str]
    cues: list[str]  # The words and constructions that the sentence holds.

    def numbers(self, swap_rates: Mapping[str, float]) -> Features:
        """Adds how likely an editor is to replace the sentence's words."""
        rates = [swap_rates.get(lemma, USUAL_SWAP_RATE) for lemma in self.lemmas]
        highest, second, *_ = sorted([*rates, 0, 0], reverse=True)
        return self.measured | {
            "highest_swap_rate": highest,
            "second_swap_rate": second,
            "expected_swaps": log1p(sum(rates)),
            "likely_swaps": log1p(sum(rate * rate for rate in rates)),
        }


def evidence(sentence: Sentence) -> Evidence:
    features = sentence_features(sentence)
    # On a log scale, one huge count cannot outweigh all else.
    numbers = {
        name: log1p(value) if name.startswith(("n_", "longest_", "subject_")) else value
        for name, value in features.items()
    }
    for step in _LENGTH_STEPS:
        numbers[f"words_up_to_{step}"] = min(features["n_words"], step)
    lemmas = {token.lemma for token in sentence.tokens if token.text.isalpha()}
    return Evidence(numbers | _offers(sentence), sorted(lemmas), sorted(_cues(sentence)))


def _offers(sentence: Sentence) -> Features:
    """What the grammar rewriters would do with the sentence."""
    settings = Settings(language=sentence.language)
    offers = Counter(
        change.operation
        for rewriter in pack_for(sentence.language).rewriters
        for change in rewriter(sentence, settings)
    )
    return {f"offers_{operation}": log1p(offers[operation]) for operation in Operation}


def _cues(sentence: Sentence) -> set[str]:
    tokens = sentence.tokens
    words = ["CODE" if token.is_placeholder else token.lower for token in tokens]
    cues = {f"first={words[0]}", f"root={sentence.root.tag}"}
    for token, word, before in zip(tokens, words, ["START", *words], strict=False):
        head = tokens[token.head]
        cues.add(f"words={before} {word}")
        if not token.is_placeholder:
            cues.add(f"lemma={token.lemma}")
        cues.add(f"link={token.tag} {token.dep} {head.dep}")
    for passive in pack_for(sentence.language).patterns.passives(sentence):
        kind = "passive-by" if passive.doer else "passive"
        cues |= {kind, f"{kind}={passive.verb.dep}", f"passive-verb={passive.verb.lemma}"}
        cues |= {f"passive-with={child.dep}" for child in sentence.children(passive.verb)}
        cues |= {f"{kind}-aux={aux.lower}" for aux in sentence.children(passive.verb, "aux")}
    if subject := main_subject(sentence):
        cues.add(f"subject={subject.dep} {subject.pos}")
    return cues

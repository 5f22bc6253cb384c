"""The nine operation tokens of a pair, after Appendix B of Chamovitz and Abend (2022).

The paper finds rephrasing with a paraphrase database and pronouns with a coreference model. Here
both come from the word alignment: what stands in the target where a source word stood.
"""

from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence

from plainly.corpus.cues import Cues, cues_for, occurrences
from plainly.corpus.word_alignment import Gap, Word, WordAlignment, align_words, content_of
from plainly.language.lexicon import Connective
from plainly.language.pack import pack_for
from plainly.language.sentence import Sentence
from plainly.operations import Operation

_DELETION_RATIO = 1.2  # Source words to target words; both limits are the paper's.
_DELETED_SHARE = 0.3
_MOVED_WORDS = 2
_MOVED_SHARE = 0.15
_ADDED_WORDS = 2
# Relations in spaCy's English scheme and in Universal Dependencies.
_DOERS = ("agent", "obl:agent")
_PASSIVE_SIGNS = ("auxpass", "aux:pass", *_DOERS)
_SUBJECTS = ("nsubj", "nsubjpass", "nsubj:pass")
_OBJECTS = ("dobj", "obj")
_SWAPPED_FUNCTION_WORDS = frozenset({"AUX", "ADP", "SCONJ"})
_TENSES = {"VBD": "Past", "VBZ": "Pres", "VBP": "Pres"}


def operations_of(source: Sequence[Sentence], target: Sequence[Sentence]) -> frozenset[Operation]:
    return operations_in(align_words(source, target))


def majority(votes: Sequence[frozenset[Operation]]) -> frozenset[Operation]:
    """Those that more than half of a source's rewrites use, which is how the paper labels ASSET."""
    return frozenset(op for op in Operation if 2 * sum(op in vote for vote in votes) > len(votes))


def majority_operations(
    source: Sequence[Sentence], targets: Sequence[Sequence[Sentence]]
) -> frozenset[Operation]:
    return majority([operations_of(source, target) for target in targets])


def operations_in(alignment: WordAlignment) -> frozenset[Operation]:
    source, target = alignment.source, alignment.target
    if not source or not target:
        return frozenset([Operation.DEL] if source else [Operation.ADD] if target else [])
    language = source[0].sentence.language
    cues, lexicon = cues_for(language), pack_for(language).lexicon
    added = _added(alignment)
    example = bool(added) and _gains(
        lexicon.connectives.get(Connective.ILLUSTRATIVE, ()), alignment
    )
    found = {
        Operation.PROX: _comes_closer(alignment, cues),
        Operation.REPHRASE: _rephrases(alignment),
        Operation.DEL: _deletes(alignment),
        Operation.ADD: bool(added) and len(target) > len(source),
        Operation.EXAMPLE: example,
        Operation.EXPLAIN: not example and _explains(alignment, added, cues),
        Operation.EXPLICIT: _names_a_pronoun(alignment, lexicon.anaphors),
        Operation.REORDER: _reorders(alignment),
        Operation.SPLIT: alignment.more_sentences > 0,
    }
    return frozenset(operation for operation, present in found.items() if present)


def _lower(words: list[Word]) -> list[str]:
    return [word.token.lower for word in words]


def _gains(phrases: tuple[str, ...], alignment: WordAlignment) -> bool:
    before, after = (len(occurrences(phrases, _lower(side))) for side in alignment.sides)
    return after > before


def _comes_closer(alignment: WordAlignment, cues: Cues) -> bool:
    """The target turns to "you" or "we", or a verb changes its tense or leaves the passive."""
    near = [occurrences(cues.near_pronouns, _lower(side)) for side in alignment.sides]
    passives = [[word for word in side if _is_passive(word)] for side in alignment.sides]
    loses_a_passive = len(passives[0]) > len(passives[1])
    if len(near[1]) > len(near[0]) and (loses_a_passive or not near[0]):
        return True
    if loses_a_passive and sum(map(_has_doer, passives[0])) > sum(map(_has_doer, passives[1])):
        return True
    for before, after in alignment.linked:
        if before.token.pos == after.token.pos == "VERB":
            if _is_passive(before) and not _is_passive(after) and _has_subject(after):
                return True
            tenses = _tense(before), _tense(after)
            if all(tenses) and tenses[0] != tenses[1]:
                return True
    return False


def _is_passive(word: Word) -> bool:
    return word.sentence.child(word.token, *_PASSIVE_SIGNS) is not None


def _has_doer(word: Word) -> bool:
    return word.sentence.child(word.token, *_DOERS) is not None


def _has_subject(word: Word) -> bool:
    return word.sentence.child(word.token, "nsubj") is not None


def _tense(word: Word) -> str:
    """The tense of a verb's clause, which its first auxiliary carries; "" if it has none."""
    helpers = word.sentence.children(word.token, "aux", "auxpass", "aux:pass")
    for token in (*helpers, word.token):
        features = dict(part.split("=", 1) for part in token.morph.split("|") if "=" in part)
        if token.tag in _TENSES:
            return _TENSES[token.tag]
        if features.get("VerbForm") == "Fin":
            return features.get("Tense", "")
    return ""


def _rephrases(alignment: WordAlignment) -> bool:
    """Other words stand where words were lost, or a word changed its class."""
    if any(
        before.lemma != after.lemma and before.token.lower != after.token.lower
        for before, after in alignment.linked
    ):
        return True
    return any(_is_swap(gap) for gap in alignment.gaps if gap.lost and gap.new)


def _is_swap(gap: Gap) -> bool:
    """The words that join the halves of a split, such as "This is" for "which", are no swap."""
    lost, new = content_of(gap.lost), content_of(gap.new)
    if lost and new:
        return True
    if any(map(_opens_a_sentence, gap.new)) and not any(map(_opens_a_sentence, gap.lost)):
        return False
    kinds = [{word.token.pos for word in side} for side in gap]
    return bool(lost or new) or bool(_SWAPPED_FUNCTION_WORDS.intersection(*kinds))


def _opens_a_sentence(word: Word) -> bool:
    return word.token.i == 0


def _deletes(alignment: WordAlignment) -> bool:
    source, target = len(alignment.source), len(alignment.target)
    deleted = sum(max(0, len(gap.lost) - len(gap.new)) for gap in alignment.gaps)
    return source > target and (
        source >= _DELETION_RATIO * target or deleted > _DELETED_SHARE * source
    )


def _added(alignment: WordAlignment) -> list[Word]:
    """Content words that the source lacks and that stand for nothing in it."""
    known = {word.lemma for word in alignment.source}
    new = [
        word for gap in alignment.gaps for word in content_of(gap.new) if word.lemma not in known
    ]
    lost = sum(len(content_of(gap.lost)) for gap in alignment.gaps)
    return new[lost:]


def _explains(alignment: WordAlignment, added: list[Word], cues: Cues) -> bool:
    if len(added) < _ADDED_WORDS:
        return False
    brackets = [
        sum(word.sentence.text.count("(") for word in side if _opens_a_sentence(word))
        for side in alignment.sides
    ]
    return brackets[1] > brackets[0] or _gains(cues.explanations, alignment)


def _names_a_pronoun(alignment: WordAlignment, anaphors: frozenset[str]) -> bool:
    """A pronoun is gone, and a noun stands in its place."""
    left = Counter(_lower(alignment.source)) - Counter(_lower(alignment.target))
    return any(
        any(
            word.token.pos == "PRON" and word.token.lower in anaphors and left[word.token.lower]
            for word in gap.lost
        )
        and not any(word.token.pos in ("NOUN", "PROPN") for word in gap.lost)
        and any(word.token.pos in ("NOUN", "PROPN") for word in gap.new)
        for gap in alignment.gaps
    )


def _reorders(alignment: WordAlignment) -> bool:
    """Content words fall outside the longest run that keeps its order, as in the paper."""
    places = [j for i, j in alignment.links.items() if alignment.source[i].is_content]
    run: list[int] = []
    for place in places:
        at = bisect_left(run, place)
        run[at : at + 1] = [place]
    return len(places) - len(run) >= max(_MOVED_WORDS, _MOVED_SHARE * len(places)) or any(
        before.token.dep in _SUBJECTS and after.token.dep in _OBJECTS and before.is_content
        for before, after in alignment.linked
    )

"""Tells where "in order to" can lose its first two words with no risk to the meaning."""

from plainly.language.sentence import Sentence, Token

# With one of these before it, a bare "to" would say what someone is told or able to do.
_TAKE_INFINITIVE = frozenset(
    """ability allow ask attempt authority cause chance configure decision effort enable enough
    expect force get have instruct leave need obligation option permission permit plan request
    require right set tell time too want way""".split()
)
# With one of these, "in order" may be about sequence or good repair.
_ORDERING = frozenset("all arrange each every everything keep list place put sort".split())
_NEGATIVE = frozenset({"not", "no", "never"})
_NEAR_TOKENS = 6


def gives_purpose(sentence: Sentence, first: Token) -> bool:
    """Takes the "in" of "in order to"."""
    near = sentence.tokens[max(0, first.i - _NEAR_TOKENS) : first.i]
    if not near or any(each.lemma in _NEGATIVE for each in sentence.tokens[: first.i]):
        return False
    if near[-1].text == ",":
        return True
    clause = (*near, sentence.head(first), *sentence.ancestors(first))
    return (
        near[-1].tag in ("NN", "NNP")
        and not any(each.tag in ("NNS", "NNPS", "CC") or each.lower == "to" for each in near)
        and not any(each.lemma in _TAKE_INFINITIVE or each.lemma in _ORDERING for each in clause)
    )

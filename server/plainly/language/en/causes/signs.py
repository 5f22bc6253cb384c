"""What the model of models/notes reads about one note."""

from collections.abc import Iterator
from itertools import pairwise
from math import log1p

from plainly.language.causes import Guess
from plainly.language.en.causes.breaks import mark_of
from plainly.language.en.causes.tails import runs_to_the_end
from plainly.language.en.lexicon import LEXICON
from plainly.language.en.lists.runs import FINITE
from plainly.language.en.syntax import clauses
from plainly.language.lists import LABEL, Tokens, outermost, size
from plainly.language.sentence import Sentence, Token

_SIZES = (4, 7, 10, 13, 17, 22, 30)
_WHOLE_SIZES = (26, 29, 32, 36, 41, 50, 65)
_GOVERNING = clauses.CONDITIONS | clauses.NEGATIONS | {"only", "either", "both", "means", ":", ";"}
_NEAR = 10  # In tokens.


def signs_of(sentence: Sentence, guess: Guess) -> list[str]:
    """Each sign counts for all guesses, for those of its family, and for those of its name."""
    found = {*_signs(sentence, guess.words), *_whole(sentence), "any"}
    if guess.family == "swap":
        found.update(_wording(sentence, guess))
    elif guess.words[0].pos == "CCONJ":
        found.update(_partners(sentence, guess.words))
    return sorted(
        {f"{scope}|{sign}" for scope in ("", guess.family, guess.cause.name) for sign in found}
    )


def _signs(sentence: Sentence, words: Tokens) -> Iterator[str]:
    tokens, first, last, root = sentence.tokens, words[0], words[-1], sentence.root
    before, after = tokens[: first.i], tokens[last.i + 1 : -1]
    for name, part in (("before", before), ("own", words), ("after", after)):
        own = outermost(part)
        yield from _size(name, size(sentence, part))
        yield f"{name} commas {min(sum(token.text == ',' for token in own), 4)}"
        yield f"{name} verbs {min(sum(token.tag in FINITE for token in own), 3)}"
        yield from (f"{name} has {t.lower}" for t in own if t.lower in _GOVERNING or t.tag == "MD")
        yield from (f"{name} has {t.dep}" for t in own if t.dep in ("relcl", "mark", "cc", "advcl"))
        yield from (f"{name} , {b.tag}" for a, b in pairwise(own) if a.text == ",")
    yield from (f"root {root.lemma}", f"root {root.tag}", f"opens {tokens[0].lower}")
    yield f"root is {'before' if root.i < first.i else 'inside' if root in words else 'after'}"
    yield from (f"first {first.lower}", f"first {first.tag}", f"first {first.dep}")
    for n, token in enumerate(tokens[first.i + 1 : first.i + 3], 1):
        yield from (f"then {n} {token.lower}", f"then {n} {token.tag}")
    yield f"final {last.lemma}"
    yield f"ends {tokens[-1].pos}"
    if before:
        yield from _left(sentence, before)
        yield f"runs to the end {runs_to_the_end(sentence, first)}"
    if after:
        yield f"next {after[0].tag}"
    yield from _ties(sentence, words)
    joints = [token for token in outermost(words[1:-1]) if token.pos == "CCONJ"]
    if joints:
        joint = joints[-1]
        yield from _size("last item", size(sentence, tokens[joint.i + 1 : last.i + 1]))
        yield from _size("other items", size(sentence, tokens[first.i : joint.i]))
        yield f"joint {tokens[joint.i - 1].tag} {joint.lower}"
        yield f"items alike {tokens[joint.i + 1].tag == first.tag}"


def _whole(sentence: Sentence) -> Iterator[str]:
    text, root, count = sentence.text, sentence.root, len(sentence.words)
    yield from (f"whole {least}+" for least in _WHOLE_SIZES if count >= least)
    yield f"word length {2 * len(text) // count}"
    yield f"is an item {not text[0].isupper() or not text.endswith('.')}"
    yield f"labels {min(len(LABEL.findall(text, 1)), 2)}"
    yield from (f"whole {mark} {min(text.count(mark), 3)}" for mark in ";(:")
    subject = sentence.child(root, *clauses.SUBJECTS)
    yield f"subject {subject and subject.pos} {bool(clauses.tensed_word(sentence, root))}"


def _wording(sentence: Sentence, guess: Guess) -> Iterator[str]:
    first, last = guess.words[0], guess.words[-1]
    old = sentence.between(first, last)
    yield f"words {min(len(guess.words), 4)}"
    yield f"saves {max(min((len(old) - len(guess.cause.plainer)) // 3, 5), -1)}"
    yield f"rarity {int(2 * min(LEXICON.frequency(t.lemma) for t in guess.words))}"
    yield f"said again {sentence.text.count(old) > 1}"
    yield f"is paired {any(t.dep == 'conj' or sentence.child(t, 'conj') for t in guess.words)}"
    yield f"head {sentence.head(first).lemma}"
    yield from (f"takes {child.dep}" for child in sentence.children(first))
    yield from (f"object {child.lemma}" for child in sentence.children(last, "dobj", "pobj"))


def _partners(sentence: Sentence, words: Tokens) -> Iterator[str]:
    """What the words after "and" may go on from. The parser's own answer is often wrong."""
    before = outermost(sentence.tokens[: words[0].i])
    word = next((token for token in words[1:] if token.pos != "ADV"), words[0])
    main = next((token for token in before if token.tag in FINITE and token.dep != "relcl"), None)
    alike = [token for token in before if token.tag == word.tag]
    yield f"alike {word.tag} {min(len(alike), 3)} {alike[-1:] == [main]}"
    yield f"same word {any(token.lower == word.lower for token in before)}"
    yield f"main {main and main.tag} {word.tag}"
    if alike:
        yield from _size("partner", words[0].i - alike[-1].i)
        yield f"partner {alike[-1].dep} after {sentence.tokens[alike[-1].i - 1].tag}"
    since = [token for token in before if main and token.i > main.i]
    yield from (f"since {t.tag}" for t in since if t.tag[0] in "WVT" or t.pos == "CCONJ")
    yield from (f"since {t.lower}" for t in since if t.pos == "SCONJ")
    yield f"object {bool(words[3:]) and sentence.tokens[word.i + 1].pos}"


def _size(name: str, words: int) -> Iterator[str]:
    return (f"{name} {least}+" for least in (1, *_SIZES) if words >= least)


def _left(sentence: Sentence, before: Tokens) -> Iterator[str]:
    mark = mark_of(sentence, before[-1])
    last = before[-2] if mark and before[1:] else before[-1]
    yield from (f"mark {mark}", f"last {last.tag}", f"last {last.lemma}", f"last {last.dep}")
    if article := sentence.child(last, "det", "poss"):
        yield f"article {article.lower}"
    yield f"near comma {any(token.text == ',' for token in before[-6:-1])}"
    if verb := next((t for t in before[::-1] if t.pos in ("VERB", "AUX")), None):
        yield from (f"near verb {verb.lemma}", f"near verb {verb.dep}", f"near verb {verb.tag}")
        yield f"near verb at {int(log1p(len(before) - verb.i) * 2)}"
    yield from (f"near {t.lower}" for t in before[-_NEAR:] if t.pos in ("SCONJ", "CCONJ", "PART"))


def _ties(sentence: Sentence, words: Tokens) -> Iterator[str]:
    """How the words hang on the rest of the sentence."""
    tops = clauses.tops(sentence, words[0].i, words[-1].i + 1)
    yield f"ties {min(len(tops), 4)}"
    for top in tops[:2]:
        head, above = sentence.head(top), list(sentence.ancestors(top))
        yield from (f"tie {top.dep}", f"tie {top.dep} to {head.dep}", f"tie to {head.lemma}")
        yield from (f"depth {min(len(above), 5)}", f"top {top.tag}")
        yield from (f"under {each.dep}" for each in above)
        yield from _size("reach", abs(words[0].i - head.i))
        yield f"tie negated {_is_negated(sentence, head)}"


def _is_negated(sentence: Sentence, token: Token) -> bool:
    return any(child.lower in clauses.NEGATIONS for child in sentence.children(token))

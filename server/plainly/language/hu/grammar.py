"""How Hungarian words change when one takes the place of another."""

import re

from plainly.language.hu.endings import ARTICLES, article_for
from plainly.language.sentence import Sentence, Token
from plainly.language.splice import Grammar, capitalised

JOINERS = frozenset({"és", "vagy", "illetve", "illetőleg", "valamint", ",", "/"})
# By its ending alone, so some nouns pass too.
ADJECTIVE = re.compile(r"\w+(?:(?<!n)i|[oeöau]s|[úűóő]|tt|[lnr]t|bb)|minden|más|egyéb|egy|két")
_LONGEST_CLAUSE = 40


def _lead_in(token: Token, word: str) -> str | None:
    if token.lower not in ARTICLES:
        return token.text
    if not word[0].isalpha() or word[:2].isupper():
        return None  # The sound of a number or of an abbreviation is not its first letter.
    article = article_for(word)
    return capitalised(article) if token.text[0].isupper() else article


def clause_around(sentence: Sentence, token: Token) -> tuple[Token, ...]:
    """Hungarian spelling puts a mark between any two clauses, so marks stand in for a parse."""
    tokens, first, last = sentence.tokens, token.i, token.i
    while first > 0 and not is_break(tokens[first - 1]) and token.i - first < _LONGEST_CLAUSE:
        first -= 1
    while last + 1 < len(tokens) and not is_break(tokens[last + 1]):
        if last - token.i >= _LONGEST_CLAUSE:
            break
        last += 1
    return tokens[first : last + 1]


def is_break(token: Token) -> bool:
    return token.text in ",;:.!?–—•"


def _answers_annyiban(sentence: Sentence, token: Token) -> bool:
    """In "annyiban..., amennyiben", the word means "as far as" and not "if"."""
    return "annyiban" in sentence.text.lower()


def _is_modified(sentence: Sentence, token: Token) -> bool:
    """As in "postai vagy elektronikus úton", where an adverb would strand the first adjective."""
    before = sentence.tokens[max(0, token.i - 3) : token.i]
    words = [each.lower for each in before if each.lower not in JOINERS]
    return bool(words and ADJECTIVE.fullmatch(words[-1])) or (bool(words) and words[-1] in ARTICLES)


GRAMMAR = Grammar(lead_in=_lead_in, tests={"extent": _answers_annyiban, "modified": _is_modified})

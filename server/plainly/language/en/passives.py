"""Finds the passive voice."""

from plainly.language.patterns import Passive
from plainly.language.sentence import Sentence


def passives(sentence: Sentence) -> list[Passive]:
    found = []
    for token in sentence.tokens:
        if token.dep == "auxpass":
            verb = sentence.head(token)
            by = sentence.child(verb, "agent")
            found.append(Passive(token, verb, sentence.child(by, "pobj") if by else None))
    return found

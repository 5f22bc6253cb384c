"""Places where a new sentence could start, each with words to start it."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from plainly.language.causes import (
    Cause,
    Kind,
    cut_before,
    excerpt,
    leading_phrase,
    new_sentence_at,
    parts_evenly,
)
from plainly.language.en.causes.bonds import IFS, gives_no_reason, is_mid_thought, is_one_thought
from plainly.language.en.causes.openers import AS_A_STATEMENT, OF_CLAUSES, OF_PHRASES
from plainly.language.en.causes.tails import runs_to_the_end
from plainly.language.en.inflection import inflect
from plainly.language.en.lists.runs import CLAUSE, FINITE, form_of
from plainly.language.en.syntax import clauses
from plainly.language.lists import Tokens, outermost, size
from plainly.language.sentence import Sentence, Token

_DASHES = ("—", "–", "--", "-")
# Before a whole clause, each with the new sentence's opener. "" keeps the words that are there.
_BEFORE_A_CLAUSE = OF_CLAUSES | {
    "and": "",
    "but": "",
    "yet": "",
    "such that": "That way",
    "so": "",
    "however": "",
    "otherwise": "",
    "for example": "",
    "in other words": "",
    "as": "This is because",
    "just as": "In the same way",
    "at which point": "At that point",
    "after which": "After that",
    "except that": "But",
    "except where": "This does not apply where",
    "except when": "This does not apply when",
    "provided that": "This applies only if",
}
_FIRM_LINKS = frozenset("but so whereas yet".split())
_RULING = ("shall", "will", "may", "must")  # After "provided that", they make a rule of its own.
_NEEDS_A_COMMA = frozenset("as since though so yet".split()) | {"just as"}
_BEFORE_A_PHRASE = OF_PHRASES | {
    "for example": "Examples include",
    "e.g.": "Examples include",
    "whether or not": "This applies whether or not",
}
_RESULTS = frozenset(
    "allow avoid cause create eliminate enable ensure give help improve increase indicate lead "
    "leave let make mean prevent provide reduce require result save".split()
)
_NAME_THE_SUBJECT = ", and name the subject again"
_LEADING = {"although": "But", "though": "But", "even": "But", "because": "So", "since": "So"}
_FEWEST_WORDS_BEFORE = 9
_FEWEST_WORDS_OF_EXAMPLES = 10


def breaks(sentence: Sentence) -> Iterator[Cause]:
    tokens = outermost(sentence.tokens)
    if len(tokens) > 1:  # The whole sentence may be in brackets.
        yield from _after_a_leading_clause(sentence, tokens)
    for before, first in pairwise(tokens):
        if first.is_punctuation or sentence.is_verbatim(before.start, first.start + 1):
            continue
        mark = mark_of(sentence, before)
        if mark and before.i and sentence.tokens[before.i - 1].pos == "CCONJ":
            continue  # "A or, if B, C".
        if (mark or first.start > before.end) and parts_evenly(sentence, first):
            if _is_a_whole_statement(sentence, first) and not is_mid_thought(sentence, first):
                yield from _break_at(sentence, first, mark)


def mark_of(sentence: Sentence, token: Token) -> str:
    if token.text in _DASHES:
        is_hyphen = token.text == "-" and sentence.text[token.start - 1] != " "
        return "" if is_hyphen else "—"
    return token.text if token.text in (",", ";", ":") else ""


def _is_a_whole_statement(sentence: Sentence, first: Token) -> bool:
    """Whether the main clause has had its verb before this token."""
    before = outermost(sentence.tokens[: first.i])
    if before[0].lower in clauses.CONDITIONS | _LEADING.keys() | {"as", "whereas"}:
        comma = next((token for token in before[:-1] if token.text == ","), None)
        if comma is None or ((main := main_start(sentence)) and first.i <= main.i):
            return False
        before = [token for token in before if token.i > comma.i]
    words = [token.lower for token in before]
    if "either" in words and ", or" not in " ".join(words[words.index("either") :]):
        return False
    mark = sentence.tokens[first.i - 1].text
    is_firm = mark in (";", ":") or (mark == "," and first.lower in _FIRM_LINKS)
    if is_firm and any(token.tag in FINITE and token.dep != "relcl" for token in before):
        return True
    return any(_is_main_verb(sentence, token) for token in before) or clauses.states(before)


def _is_main_verb(sentence: Sentence, verb: Token) -> bool:
    if verb.pos not in ("VERB", "AUX"):
        return False
    return verb.dep == "ROOT" or (verb.dep == "ccomp" and verb.i < verb.head == sentence.root.i)


def _break_at(sentence: Sentence, first: Token, mark: str) -> Iterator[Cause]:
    rest = sentence.tokens[first.i :]
    link = leading_phrase(rest, _BEFORE_A_CLAUSE)
    after = rest[len(link.split()) :]
    after = after[1:] if after and after[0].text == "," else after
    is_long = size(sentence, sentence.tokens[: first.i]) >= _FEWEST_WORDS_BEFORE
    if link and (mark or link not in _NEEDS_A_COMMA) and _is_clause(sentence, after):
        is_free = _stands_free(sentence, first, link, mark) and not _resumes(sentence, first, link)
        if is_free and (mark or is_long or link == "because"):
            verb = next((token for token in after if token.tag in FINITE), first)
            is_a_rule = link == "provided that" and verb.lower in _RULING
            yield new_sentence_at(sentence, first, "But" if is_a_rule else _BEFORE_A_CLAUSE[link])
    elif mark in (";", ":", "—") and not link and _stands_alone(sentence, rest, mark):
        is_alone = sum(mark_of(sentence, each) == mark for each in sentence.tokens) == 1
        counts = any(token.pos == "NUM" for token in sentence.tokens[max(first.i - 5, 0) : first.i])
        is_name = mark == ":" and (first.pos == "PROPN" or counts or first.lower == "then")
        is_name |= mark == ":" and "following" in sentence.text[: first.start]
        if (
            first.pos == "CCONJ"
            or first.lower == "including"
            or (first.lower == "that" and first.dep == "mark")
        ):
            return  # It goes on with what the first part reports or denies.
        if (is_alone and not is_name) or (mark == ";" and first.pos in ("DET", "PRON", "SCONJ")):
            yield new_sentence_at(sentence, first)
    elif not is_long:
        return
    elif first.lower in ("and", "but") and _joins_main_verbs(sentence, first, mark):
        cause = new_sentence_at(sentence, first)
        step = "" if clauses.is_imperative(sentence, sentence.root) else _NAME_THE_SUBJECT
        yield replace(cause, advice=cause.advice.removesuffix(".") + f"{step}.", name="verb")
    elif phrase := leading_phrase(rest, _BEFORE_A_PHRASE):
        if mark and _closes_the_sentence(sentence, first, phrase):
            cause = new_sentence_at(sentence, first, _BEFORE_A_PHRASE[phrase])
            is_short = size(sentence, rest) < _FEWEST_WORDS_OF_EXAMPLES
            yield replace(cause, kind=Kind.SLIGHT) if is_short else cause
    elif mark in (",", "—"):
        yield from _after_a_comma(sentence, first)


def _closes_the_sentence(sentence: Sentence, first: Token, phrase: str) -> bool:
    """Whether a phrase such as "including…" is the last thing, and fits after its new opener."""
    rest = outermost(sentence.tokens[first.i + len(phrase.split()) :])
    if not rest or (
        not phrase.startswith(("regardless", "whether")) and rest[0].tag in ("IN", "TO")
    ):
        return False
    return runs_to_the_end(sentence, first) and not any(
        mark.text == ","
        and (word.lower == "that" or (word.pos == "CCONJ" and _goes_back(rest[n + 2 :])))
        for n, (mark, word) in enumerate(pairwise(rest))
    )


def _goes_back(rest: Tokens) -> bool:
    """After ", and", these words are no further example."""
    return (
        not rest
        or rest[0].pos in ("ADP", "SCONJ")
        or rest[0].lower == "that"
        or clauses.states(rest)
    )


def _resumes(sentence: Sentence, first: Token, link: str) -> bool:
    """ "It can A even if B, and C" goes back to the main clause."""
    if not _BEFORE_A_CLAUSE[link] or link.startswith(("in which", "at which", "after")):
        return False
    rest = [token for token in outermost(sentence.tokens[first.i :]) if token.pos != "ADV"]
    if link.startswith("even") and not runs_to_the_end(sentence, first):
        return True
    return any(
        mark.text == "," and joint.pos == "CCONJ" and (word.tag == "VB" or word.lower == link)
        for mark, joint, word in zip(rest, rest[1:], rest[2:], strict=False)
    )


def _opens_a_clause(token: Token) -> bool:
    return token.dep == "mark" or token.tag[0] == "W" or token.lower in IFS


def _is_clause(sentence: Sentence, tokens: Tokens) -> bool:
    if tokens and tokens[0].lower in ("if", "when", "once", "with", "in", "for"):
        comma = next((n for n, token in enumerate(tokens) if token.text == ","), len(tokens))
        tokens = tokens[comma + 1 :]
    stretch = tokens[: next((n for n, t in enumerate(tokens) if n and t.text in ",;"), None)]
    if not stretch:
        return False
    if stretch[0].tag == "VBG" and clauses.states(stretch):
        return True
    has_subject = stretch[0].pos in ("PRON", "DET") and stretch[0].lower not in ("that", "which")
    return form_of(sentence, stretch) == CLAUSE or (has_subject and clauses.states(stretch))


def _stands_alone(sentence: Sentence, tokens: Tokens, mark: str) -> bool:
    """After a lone semicolon, a command or a clause behind an opening phrase will do too."""
    is_lone = (
        mark == ";"
        and sentence.text.count(";") == 1
        and ":" not in sentence.text[: tokens[0].start]
    )
    is_lone = is_lone or (mark == ":" and tokens[0].text.istitle() and tokens[0].pos == "ADV")
    return _is_clause(sentence, tokens) or (is_lone and any(t.tag in FINITE for t in tokens))


def _stands_free(sentence: Sentence, first: Token, link: str, mark: str) -> bool:
    """An "and" may join two parts of a condition or of a report, which must stay together."""
    before = outermost(sentence.tokens[: first.i])
    if before[-2].lower in ("that", "if", "when") or before[-1].lower == "that":
        return False
    if link == "and" and sentence.text.startswith("and in which", first.start):
        return False
    if link in ("and", "but"):
        return _parts_two_statements(sentence, first, mark)
    since_root = [token for token in before if token.i > sentence.root.i]
    denies = any(t.lower in clauses.NEGATIONS or t.lemma in ("prohibit", "forbid") for t in before)
    if any(token.pos == "CCONJ" for token in before[-2:] if token.i == first.i - 1 or mark == ""):
        return False
    if link.startswith(("unless", "except")):
        # It would ban all, or "this" would take in more than the last exception.
        return not denies and not any(t.lower in ("except", "provided") for t in since_root)
    if link in ("so that", "such that") and not mark:
        can = any(token.lower == "can" for token in sentence.tokens[first.i : first.i + 8])
        is_rule = any(token.lower in ("shall", "must") for token in before)
        return (can or not is_rule) and not denies and link == "so that"
    if link in ("because", "since", "as"):
        is_inside = any(t.lower in IFS or (not mark and t.dep == "mark") for t in since_root)
        is_bound = before[-1].pos == "AUX" or before[-1].lower in ("only", "just", "solely")
        is_reference = link == "as" and "defined" in sentence.text[first.start :]
        return not (is_inside or is_bound or is_reference or gives_no_reason(sentence, first))
    return True


def _parts_two_statements(sentence: Sentence, joint: Token, mark: str) -> bool:
    before = outermost(sentence.tokens[: joint.i])
    if mark == ";":
        return sentence.text.count(";") == 1
    if is_one_thought(sentence, joint):
        return False
    if joint.lower == "but":
        is_open = before[0].lower in IFS and not main_start(sentence)
        since_root = (token for token in before if token.i > sentence.root.i)
        return not is_open and not any(t.lower in ("when", "if", "only") for t in since_root)
    is_governed = not mark or ", where " in sentence.text[joint.start :]
    if any(t.lower in IFS for t in (outermost(sentence.tokens) if is_governed else before)):
        return False  # A condition may govern both clauses.
    is_a_row = ":" in sentence.text[: joint.start] and sentence.text.count(",") > 2
    is_a_row |= _ends_a_row(sentence, joint, before)
    if is_a_row or sentence.tokens[joint.i + 1].text == ",":
        return False  # "A, B and, if any, C".
    return not any(
        token.dep == "mark"
        or token.tag in ("WRB", "WP", "WP$")
        or token.lower in ("either", "both")
        or (not mark and token.tag == "WDT")
        for token in before
        if token.i > sentence.root.i
    )


def _ends_a_row(sentence: Sentence, joint: Token, before: Tokens) -> bool:
    """ "It sets the size, the age, and the time a job may run"."""
    commas = [n for n, token in enumerate(before[:-1]) if token.text == ","]
    item = before[commas[-1] + 1 :] if commas else ()
    is_alike = bool(item) and item[0].lower == sentence.tokens[joint.i + 1].lower
    return is_alike and not any(token.tag in FINITE or token.pos == "CCONJ" for token in item)


def _joins_main_verbs(sentence: Sentence, joint: Token, mark: str) -> bool:
    """Whether the verb after "and" shares the main verb's subject, and nothing else."""
    root, tokens = sentence.root, sentence.tokens
    words = [token for token in tokens[joint.i + 1 : joint.i + 4] if token.pos != "ADV"]
    if not words or words[0].tag not in ("VB", *FINITE) or tokens[joint.i + 1].lower == "so":
        return False
    first, tensed = words[0], clauses.tensed_word(sentence, root)
    between = outermost(tokens[root.i + 1 : joint.i])
    if _verbs_share_words(sentence, joint, mark) or joint.i - root.i <= (3 if mark else 6):
        return False
    if tensed and first.tag == "MD" and first.lower == tensed.lower:
        return not any(token.tag == "MD" for token in between)
    if any(map(_opens_a_clause, between)) and not (mark and root.lemma != "be"):
        return False  # It may go on with that clause.
    if first.tag == "VB" and any(token.tag == "TO" for token in between):
        return False
    if first.tag == "VBD" and root.tag != "VBD":
        return False
    verb = sentence.head(first) if first.dep in ("aux", "auxpass") else first
    partner = sentence.head(verb)
    if verb.dep == "conj" and (partner == root or (partner.dep, partner.head) == ("conj", root.i)):
        return joint.i - partner.i > (3 if mark else 6)
    # The parser may have missed it. Then no other verb of the same form may stand between.
    is_alike = tensed is not None and first.tag == tensed.tag == "VBZ"
    return is_alike and not any(token.tag in FINITE for token in between)


def _verbs_share_words(sentence: Sentence, joint: Token, mark: str) -> bool:
    """A condition, a definition, a longer run of verbs, or one object."""
    tokens, root = sentence.tokens, sentence.root
    last = tokens[joint.i - 1 - bool(mark)]
    if any(token.lower in IFS or token.lower == "without" for token in outermost(tokens)):
        return True
    if root.lemma == "mean" or " long as " in sentence.text or "not only" in sentence.text:
        return True
    if last.pos in ("VERB", "AUX", "ADP", "PART") or last.pos == tokens[joint.i + 1].pos == "ADV":
        return True
    between = outermost(tokens[root.i + 1 : joint.i])
    return any(a.text == "," and b.tag in ("VB", "TO", *FINITE) for a, b in pairwise(between))


def _after_a_comma(sentence: Sentence, first: Token) -> Iterator[Cause]:
    following = sentence.tokens[first.i + 1]
    if not runs_to_the_end(sentence, first) or sentence.text.endswith("?"):
        return
    if sentence.text.count(";") > 1 or ", which" in sentence.text[first.end :]:
        return  # It is one item of several.
    if first.lower == "which" and following.pos != "PRON" and following.dep not in clauses.SUBJECTS:
        if following.tag in FINITE or following.pos in ("ADV", "ADP"):
            step = 'Name what "which" stands for, and go on from there.'
            yield cut_before(sentence, first, step, Kind.BREAK, "which")
    elif first.lower == "where" and sentence.text.count("where") == 1:
        if _is_clause(sentence, sentence.tokens[first.i + 1 :]):
            yield cut_before(sentence, first, AS_A_STATEMENT, Kind.BREAK, "where")
    elif first.tag == "VBG" and first.dep == "advcl" and first.lemma in _RESULTS:
        is_item = following.text == "," or sentence.tokens[first.i - 2].lower.endswith("ing")
        is_item |= any(
            a.text == "," and b.pos == "CCONJ" for a, b in pairwise(sentence.tokens[first.i :])
        )
        if not is_item and not any(
            a.text == "," and b.tag == "VBG" for a, b in pairwise(sentence.tokens[: first.i])
        ):
            yield new_sentence_at(sentence, first, f"This {inflect(first.lemma, 'VBZ')}")


def _after_a_leading_clause(sentence: Sentence, tokens: Tokens) -> Iterator[Cause]:
    """ "Although A, B" is "A. But B"."""
    opener = _LEADING.get(tokens[0].lower, "But" if tokens[0].lower == "while" else "")
    if not opener or tokens[1].lower in ("of", "if", "when") or not (main := main_start(sentence)):
        return
    if any(t.lower in ("so", "but") and t.i >= main.i for t in tokens[: sentence.root.i]):
        return  # The main clause started earlier.
    verbs = [token for token in tokens if token.i < main.i and token.pos in ("VERB", "AUX")]
    if not any(verb.tag in FINITE for verb in verbs) or any(v.lower == "being" for v in verbs):
        return  # It is no clause, or "while" tells when.
    if parts_evenly(sentence, main) and (tokens[0].lower != "even" or tokens[1].lower == "though"):
        word = sentence.between(tokens[0], tokens[tokens[0].lower == "even"])
        shown = excerpt(sentence, main.start, len(sentence.text))
        advice = f'Drop "{word}", and start a new sentence with "{opener}" at {shown}.'
        yield replace(new_sentence_at(sentence, main), advice=advice, name="leading clause")


def main_start(sentence: Sentence) -> Token | None:
    """The first word of the main clause, where a comma stands before it."""
    root = sentence.root
    subject = sentence.child(root, *clauses.SUBJECTS)
    if not subject or not clauses.tensed_word(sentence, root):
        if not clauses.is_imperative(sentence, root) or any(
            t.tag == "MD" for t in sentence.tokens[: root.i]
        ):
            return None
    first = sentence.subtree(subject)[0] if subject else root
    while first.i and sentence.tokens[first.i - 1].lower in ("then", "please", "do", "not"):
        first = sentence.tokens[first.i - 1]
    follows_a_clause = ";" in sentence.text[: first.start] and "provided," in sentence.text
    has_comma = first.i and sentence.tokens[first.i - 1].text == ","
    is_inside = first not in outermost(sentence.tokens)
    is_inside |= sentence.text.endswith("in other words, ", 0, first.start)
    return first if has_comma and not follows_a_clause and not is_inside else None

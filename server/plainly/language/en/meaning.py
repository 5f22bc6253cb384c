"""The English words that carry a sentence's logic."""

from plainly.language.en.hazards import hazards
from plainly.language.en.syntax import clauses
from plainly.language.en.words.grammar import GRAMMAR
from plainly.language.meaning import Meaning, force
from plainly.language.sentence import Sentence


def is_whole(sentence: Sentence) -> bool:
    root = sentence.root
    is_subordinate = any(mark.lower != "so" for mark in sentence.children(root, "mark"))
    if root.pos not in ("VERB", "AUX") or is_subordinate:
        return False
    if sentence.child(root, *clauses.SUBJECTS):
        return clauses.tensed_word(sentence, root) is not None
    return clauses.is_imperative(sentence, root)


MEANING = Meaning(
    negations=clauses.NEGATIONS,
    number_words=frozenset(
        "zero two three four five six seven eight nine ten eleven twelve twenty thirty forty fifty "
        "sixty ninety hundred thousand million billion half twice dozen".split()
    ),
    forces=(
        force("must", "must shall", "require required obligated obliged mandatory necessary need"),
        force("should", "should ought", "if"),
        force("may", "may might", "allow permit authorize authorized entitle possible possibly"),
        force(
            "can",
            "can could",
            "able ability capable capability capacity possible impossible unable position enable",
        ),
        force("would", "would", "like want wish"),
        force("if", "if", "suppose event provided assume should case whether condition long where"),
        force("unless", "unless except", "exception"),
        force("until", "until"),
        force("without", "without", "absence absent"),
        force("only", "only", "solely exclusively merely sole just"),
        force("always", "always", "times"),
        force("or", "or", "alternatively whether otherwise"),
    ),
    parties={
        form: forms.split()[0]
        for forms in ("i me my mine", "we us our ours", "you your yours")
        for form in forms.split()
    },
    grammar=GRAMMAR,
    hazards=hazards,
    is_whole=is_whole,
)

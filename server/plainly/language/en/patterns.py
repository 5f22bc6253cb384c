"""What the rules can find in English."""

from plainly.language.en.causes import causes
from plainly.language.en.causes.guesses import guesses
from plainly.language.en.causes.signs import signs_of
from plainly.language.en.finders import burdens, doubles, references, structure, tenses
from plainly.language.en.lists import buried_list
from plainly.language.en.passives import passives
from plainly.language.en.syntax.actor import with_actor
from plainly.language.en.syntax.splits import splits
from plainly.language.en.syntax.voice import active_forms
from plainly.language.en.words import abbreviations, constructions, hidden_verbs, tables
from plainly.language.en.words.grammar import GRAMMAR
from plainly.language.glance import Screens
from plainly.language.pack import GrammarRewriter
from plainly.language.patterns import Finder, Patterns, fixes_of
from plainly.language.vocabulary import user_swaps


def _both(first: Finder, second: Finder) -> Finder:
    return lambda sentence, settings: [*first(sentence, settings), *second(sentence, settings)]


PATTERNS = Patterns(
    passives,
    active_forms=active_forms,
    with_actor=with_actor,
    is_burden=burdens.is_burden,
    splits=splits,
    causes=causes,
    guesses=guesses,
    signs=signs_of,
    lists=buried_list,
    nominalizations=hidden_verbs.nominalizations,
    wordy=_both(tables.WORDY.find, constructions.purposes),
    complex_words=tables.COMPLEX.find,
    legalese=tables.LEGALESE.find,
    filler=tables.FILLER.find,
    empty_openers=_both(tables.OPENERS.find, constructions.there_openers),
    double_negatives=tables.NEGATIVES.find,
    doubled_words=doubles.doubled_words,
    noun_stacks=structure.noun_stacks,
    subject_gaps=structure.subject_gaps,
    nested_clauses=structure.nested_clauses,
    clauses=structure.clauses,
    complex_tenses=tenses.complex_tenses,
    implicit_references=references.implicit_references,
    unclear_references=references.unclear_references,
    vague_links=references.VAGUE_LINKS,
    empty_link_words=references.EMPTY_LINK_WORDS,
    known_abbreviations=abbreviations.KNOWN,
    grammar=GRAMMAR,
    screens=Screens(
        burdens=burdens.may_be_burden,
        nominalizations=hidden_verbs.may_follow_light_verb,
        wordy=lambda glance: (
            tables.WORDY.may_warn(glance) or constructions.may_give_purpose(glance)
        ),
        legalese=tables.LEGALESE.may_warn,
        doubled_words=doubles.may_be_doubled,
    ),
)
# Where two changes overlap, the one that comes first is the better one.
WORD_REWRITERS: tuple[GrammarRewriter, ...] = (
    fixes_of(lambda sentence, settings: user_swaps(sentence, settings, GRAMMAR)),
    fixes_of(hidden_verbs.nominalizations),
    fixes_of(constructions.there_openers),
    fixes_of(constructions.purposes),
    constructions.used_to,
    constructions.lets,
    *(table.rewrite for table in tables.TABLES),
)

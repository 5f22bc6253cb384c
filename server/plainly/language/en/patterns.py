"""What the rules can find in English."""

from collections.abc import Iterator

from plainly.language.change import Change
from plainly.language.en.finders import references, structure, tenses
from plainly.language.en.passives import passives
from plainly.language.en.syntax.splits import splits
from plainly.language.en.syntax.voice import active_forms
from plainly.language.en.words import abbreviations, constructions, hidden_verbs, tables
from plainly.language.en.words.grammar import GRAMMAR
from plainly.language.pack import GrammarRewriter
from plainly.language.patterns import Finder, Patterns
from plainly.language.sentence import Sentence
from plainly.language.vocabulary import user_swaps
from plainly.settings import Settings


def _both(first: Finder, second: Finder) -> Finder:
    return lambda sentence, settings: [*first(sentence, settings), *second(sentence, settings)]


def _fixes_of(finder: Finder) -> GrammarRewriter:
    def rewriter(sentence: Sentence, settings: Settings) -> Iterator[Change]:
        return (spot.changes[0] for spot in finder(sentence, settings) if spot.changes)

    return rewriter


PATTERNS = Patterns(
    passives,
    active_forms=active_forms,
    splits=splits,
    nominalizations=hidden_verbs.nominalizations,
    wordy=_both(tables.WORDY.find, constructions.purposes),
    complex_words=tables.COMPLEX.find,
    legalese=tables.LEGALESE.find,
    filler=tables.FILLER.find,
    empty_openers=_both(tables.OPENERS.find, constructions.there_openers),
    double_negatives=tables.NEGATIVES.find,
    noun_stacks=structure.noun_stacks,
    subject_gaps=structure.subject_gaps,
    nested_clauses=structure.nested_clauses,
    clauses=structure.clauses,
    complex_tenses=tenses.complex_tenses,
    implicit_references=references.implicit_references,
    unclear_references=references.unclear_references,
    vague_links=references.VAGUE_LINKS,
    known_abbreviations=abbreviations.KNOWN,
    grammar=GRAMMAR,
)
# Where two changes overlap, the one that comes first is the better one.
WORD_REWRITERS: tuple[GrammarRewriter, ...] = (
    _fixes_of(lambda sentence, settings: user_swaps(sentence, settings, GRAMMAR)),
    _fixes_of(hidden_verbs.nominalizations),
    _fixes_of(constructions.there_openers),
    _fixes_of(constructions.purposes),
    constructions.used_to,
    constructions.lets,
    *(table.rewrite for table in tables.TABLES),
)

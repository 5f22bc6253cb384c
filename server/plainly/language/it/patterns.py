"""What the rules can find in Italian."""

from plainly.language import universal
from plainly.language.asides import bracketed_asides
from plainly.language.it.grammar import GRAMMAR
from plainly.language.it.passives import passives
from plainly.language.patterns import Patterns

PATTERNS = Patterns(
    passives,
    subject_gaps=universal.subject_gaps,
    nested_clauses=universal.nested_clauses,
    asides=bracketed_asides,
    clauses=universal.clauses,
    grammar=GRAMMAR,
)
REWRITERS = ()

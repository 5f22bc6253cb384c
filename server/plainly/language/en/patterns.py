"""What the rules can find in English."""

from plainly.language.en.passives import passives
from plainly.language.en.words import hidden_verbs, tables
from plainly.language.pack import GrammarRewriter
from plainly.language.patterns import Patterns

PATTERNS = Patterns(
    passives,
    nominalizations=hidden_verbs.nominalizations,
    wordy=tables.WORDY.find,
)
WORD_REWRITERS: tuple[GrammarRewriter, ...] = (hidden_verbs.rewrite, tables.WORDY.rewrite)

"""What the rules can find in English."""

from plainly.language.en.passives import passives
from plainly.language.pack import GrammarRewriter
from plainly.language.patterns import Patterns

PATTERNS = Patterns(passives)
WORD_REWRITERS: tuple[GrammarRewriter, ...] = ()

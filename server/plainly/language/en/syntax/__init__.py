"""Rewriters that change a sentence's structure."""

from plainly.language.en.syntax.asides import side_details
from plainly.language.en.syntax.splits import possible_splits
from plainly.language.en.syntax.voice import active_voice

SYNTAX_REWRITERS = (active_voice, possible_splits, side_details)

"""Rewriters that change a sentence's structure."""

from plainly.language.pack import GrammarRewriter

SYNTAX_REWRITERS: tuple[GrammarRewriter, ...] = ()

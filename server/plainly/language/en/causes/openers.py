"""Linking words, each with the words that open a new sentence in its place."""

AS_A_STATEMENT = "Then give this detail as a statement of its own."
OF_CLAUSES = {
    "so that": "That way",
    "e.g.": "For example",
    "i.e.": "That is",
    "because": "This is because",
    "since": "This is because",
    "although": "But",
    "though": "But",
    "even though": "This is so even though",
    "even if": "This applies even if",
    "whereas": "In contrast",
    "in which case": "In that case",
    "unless": "This does not apply if",
    "provided , however": "But",
    "as long as": "This applies as long as",
    "so long as": "This applies as long as",
}
OF_PHRASES = {
    "including": "This includes",
    "such as": "Examples include",
    "regardless of": "This applies regardless of",
}

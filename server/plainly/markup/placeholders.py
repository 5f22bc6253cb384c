"""Code, URLs, math and template tags stand in prose as one private-use character each.

No word that a user types can collide with one, and offsets in the prose stay simple. The n-th
protected span of a Block is `placeholder(n)`, so a rewrite can move it and keep its identity.
"""

import re

_FIRST = 0xF0000
MOST = 0xFFFE
CHARACTERS = f"{chr(_FIRST)}-{chr(_FIRST + MOST - 1)}"  # For use inside a [character class].
PATTERN = re.compile(f"[{CHARACTERS}]")


def placeholder(number: int) -> str:
    return chr(_FIRST + number)


def is_placeholder(text: str) -> bool:
    return len(text) == 1 and 0 <= ord(text) - _FIRST < MOST

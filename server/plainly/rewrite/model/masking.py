"""A model knows code as X1, X2 and so on. This turns placeholders into those names and back."""

import re
from itertools import count

from plainly.markup import placeholders

_NAME = re.compile(r"X\d+")


class Masked:
    def __init__(self, prose: str) -> None:
        typed = set(_NAME.findall(prose))  # The writer's own "X1" stays a word.
        free = (name for number in count(1) if (name := f"X{number}") not in typed)
        self._names = dict(zip(placeholders.PATTERN.findall(prose), free, strict=False))
        self._placeholders = {name: placeholder for placeholder, name in self._names.items()}
        self.text = self.mask(prose)

    def mask(self, prose: str) -> str:
        return placeholders.PATTERN.sub(lambda found: self._names[found[0]], prose)

    def unmask(self, text: str) -> str:
        return _NAME.sub(lambda found: self._placeholders.get(found[0], found[0]), text)

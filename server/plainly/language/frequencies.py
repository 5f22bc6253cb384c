"""How common a word is, from the word lists that wordfreq installs.

Importing wordfreq and loading its English list takes 0.6 s and 40 MB in every process. Reading
the part of the list that we need takes a tenth of that time.
"""

import gzip
import re
from functools import cache
from importlib.util import find_spec
from pathlib import Path

import msgspec

RAREST = 2.0  # Once in ten million words.
_JOINS = re.compile(r"[-/\s]+")


def zipf(word: str, language: str) -> float:
    """3 is once in a million words and 4 is ten times that. Words below RAREST get 0.

    A compound or a phrase is as rare as its rarest part.
    """
    table = _table(language)
    word = word.lower().replace("’", "'")
    return table.get(word) or min(table.get(part, 0.0) for part in _JOINS.split(word))


def package_file(package: str, name: str) -> Path:
    """A data file of an installed package, found without importing the package."""
    spec = find_spec(package)
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError(f"No module named {package!r}", name=package)
    return Path(spec.origin).parent / name


@cache
def _table(language: str) -> dict[str, float]:
    path = package_file("wordfreq", f"data/large_{language}.msgpack.gz")
    if not path.exists():
        path = path.with_name(f"small_{language}.msgpack.gz")  # It ends at 3 on the scale.
    # After a header, list n holds the words whose frequency is 9 - n / 100.
    _, *lists = msgspec.msgpack.decode(gzip.decompress(path.read_bytes()), type=list[msgspec.Raw])
    table: dict[str, float] = {}
    for n, words in enumerate(lists[: round((9 - RAREST) * 100) + 1]):
        table.update(dict.fromkeys(msgspec.msgpack.decode(words), (900 - n) / 100))
    return table

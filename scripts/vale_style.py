"""A Vale style that does the jobs of plainly's default rules, as far as patterns can.

Its phrases come from plainly's own tables. It uses none of Vale's slower part-of-speech rules.
"""

import json
import re
from pathlib import Path
from typing import Any

from plainly.language import en

_WORDS = Path(en.__file__).with_name("words")
_TABLES = ("wordy", "complex", "legalese", "filler", "openers", "negatives")
_SMALL = ("Passive", "Nominalization", "Wordy", "LongSentence", "Grade")
_IRREGULAR = (
    "begun bound bought broken brought built caught chosen cut done drawn driven fed found "
    "forgotten given grown held hidden hit kept known laid led left lost made meant met paid put "
    "read run said seen sent set shown shut sold spent split spoken taken taught thought thrown "
    "told understood written"
)


def write_style(folder: Path, small: bool) -> Path:
    """Gives the path of the config. Vale's time grows with its patterns, hence the two sizes."""
    style = folder / "styles" / "Plain"
    style.mkdir(parents=True)
    for name, rule in _rules().items():
        if small and name not in _SMALL:
            continue
        # JSON is YAML too.
        text = json.dumps({"message": f"{name}: '%s'", "level": "warning", **rule})
        (style / f"{name}.yml").write_text(text, "utf-8")
    config = folder / "vale.ini"
    config.write_text("StylesPath = styles\n[*.md]\nBasedOnStyles = Plain\n", "utf-8")
    return config


def _rules() -> dict[str, dict[str, Any]]:
    participle = "|".join([r"\w+ed", *_IRREGULAR.split()])
    nouns = "|".join(line.split()[0] for line in _lines("hidden_verbs"))
    light_verb = r"(?:mak|giv|tak|provid|perform|conduct)\w*|made|gave|took|carr\w+ out"
    return {
        **{table.title(): _existence(*_phrases(table)) for table in _TABLES},
        "Passive": _existence(rf"(?:am|is|are|was|were|be|been|being)\s+(?:{participle})"),
        "Nominalization": _existence(rf"(?:{light_verb})\s+(?:an?\s+|the\s+)?(?:{nouns})s?"),
        "LongSentence": _occurrence("sentence", 40),
        "LongParagraph": _occurrence("paragraph", 150),
        "Grade": {"extends": "readability", "metrics": ["Flesch-Kincaid"], "grade": 10},
        "Abbreviation": {
            "extends": "conditional",
            "first": r"\b([A-Z]{3,5})\b",
            "second": r"(?:\b[A-Z][a-z]+ )+\(([A-Z]{3,5})\)",
        },
    }


def _existence(*tokens: str) -> dict[str, Any]:
    return {"extends": "existence", "ignorecase": True, "tokens": tokens}


def _occurrence(scope: str, most: int) -> dict[str, Any]:
    return {"extends": "occurrence", "scope": scope, "max": most, "token": r"\b\w+\b"}


def _lines(table: str) -> list[str]:
    lines = (_WORDS / f"{table}.txt").read_text("utf-8").splitlines()
    return [line for line in lines if line.strip() and not line.startswith("#")]


def _phrases(table: str) -> list[str]:
    """Each entry's plain words, without its conditions on context and grammar."""
    phrases = []
    for line in _lines(table):
        if " => " in line:
            pattern = re.sub(r"\(\S*\)|:[A-Z|]+|\S+\?", "", line.partition(" => ")[0])
            words = [re.findall(r"[a-z]+", part) for part in pattern.split() if part[0] not in "$@"]
            phrases.append(" ".join(f"(?:{'|'.join(each)})" for each in words if each))
    return sorted(set(phrases) - {""})

"""The chance that an author would find a note useful. See models/notes."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

from plainly.measures.logistic import Logistic
from plainly.storage.folders import shipped_model
from plainly.storage.versioned import load_shipped

VERSION = 1


@dataclass(frozen=True)
class UsefulnessModel:
    version: int
    chance: Logistic  # Its cues are the signs of a note.


def usefulness_path(language: str) -> Path:
    return shipped_model("notes") / f"{language}.json"


@cache
def usefulness_model(language: str) -> UsefulnessModel:
    return load_shipped(usefulness_path(language), UsefulnessModel, VERSION)

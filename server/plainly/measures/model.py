"""The trained models of one language, as `models/operations/LANGUAGE.json` holds them."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

import msgspec

from plainly.errors import PlainlyError
from plainly.measures.logistic import Logistic
from plainly.operations import Operation
from plainly.storage.folders import shipped_model

VERSION = 1


@dataclass(frozen=True)
class Model:
    version: int
    operations: dict[Operation, Logistic]  # They read `evidence`. A language may have none.
    plainness: Logistic | None  # It reads `sentence_features`.


def model_path(language: str) -> Path:
    return shipped_model("operations") / f"{language}.json"


@cache
def model_for(language: str) -> Model:
    path = model_path(language)
    if not path.exists():
        return Model(VERSION, {}, None)
    try:
        model = msgspec.json.decode(path.read_bytes(), type=Model)
    except (OSError, msgspec.DecodeError) as error:
        raise PlainlyError(f"{path}: cannot read the model: {error}. Reinstall plainly.") from error
    if model.version != VERSION:
        raise PlainlyError(f"{path}: the model has version {model.version}, not {VERSION}")
    return model

"""The Python API. Both functions read no config file unless the caller gives a path."""

from collections.abc import Iterable, Mapping
from os import PathLike
from pathlib import Path
from typing import Any

from plainly.markup.formats import FORMATS, read
from plainly.project.checker import check_document
from plainly.project.config import Config, Configs, Resolved
from plainly.project.files import BOM
from plainly.project.findings import Finding
from plainly.project.options import ConfigFile
from plainly.project.pages import DEFAULT_FORMAT
from plainly.project.validation import choice, options_from

StrPath = str | PathLike[str]


def check(
    text: str,
    *,
    format: str | None = None,
    path: StrPath | None = None,
    config: StrPath | None = None,
    language: str | None = None,
    register: str | None = None,
    select: Iterable[str] = (),
    ignore: Iterable[str] = (),
    options: Mapping[str, Any] | None = None,
) -> list[Finding]:
    """The findings in `text`, in source order and of every severity.

    `path` is the file that the text stands for: it picks the format and the nearest config.
    With neither `path` nor `format`, the text is Markdown. `options` takes the keys of the
    config that apply to one file. Raises PlainlyError if it cannot do the job.
    """
    chosen = {"language": language, "register": register}
    chosen_rules = {"select": _names(select), "ignore": _names(ignore)}
    resolved = _resolved("plainly.check", path, config, options, {**chosen, **chosen_rules})
    name = choice(format, FORMATS, "format") if format else resolved.format or DEFAULT_FORMAT
    document = read(text.removeprefix(BOM), name)
    return check_document(document, resolved.settings_for(document.language))


def _names(names: Iterable[str]) -> list[str]:
    return names.replace(",", " ").split() if isinstance(names, str) else list(names)


def _resolved(
    caller: str,
    path: StrPath | None,
    config: StrPath | None,
    options: Mapping[str, Any] | None,
    keywords: Mapping[str, Any],
) -> Resolved:
    given = {key: value for key, value in keywords.items() if value}
    overrides = options_from({**(options or {}), **given}, caller)
    chosen = Path(config) if config else None if path else Config(ConfigFile())
    return Configs(overrides, chosen).resolve(Path(path) if path else None)

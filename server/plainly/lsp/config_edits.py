"""Changes the project's config for the writer, and keeps its comments and layout."""

import tomllib
from pathlib import Path

import tomlkit
from tomlkit.exceptions import TOMLKitError

from plainly.errors import PlainlyError
from plainly.project.files import BOM, read_text, write_text
from plainly.project.validation import choice
from plainly.rules.registry import all_rules


def turn_rule_off(config: Path, rule: str) -> None:
    _add(config, "ignore", choice(rule, all_rules(), "rule"))


def accept_term(config: Path, term: str) -> None:
    if not term.strip():
        raise PlainlyError("A term must not be empty.")
    _add(config, "terms", term)


def _add(config: Path, key: str, value: str) -> None:
    saved = read_text(config) if config.exists() else None
    text = (saved or "").removeprefix(BOM)
    try:
        document = tomlkit.parse(text.replace("\r\n", "\n"))
        tool = document.get("tool")
        table = tool["plainly"] if isinstance(tool, dict) and "plainly" in tool else document
        # The config takes its keys in any letter case.
        key = next((typed for typed in table if typed.lower() == key), key)
        if key not in table:
            table[key] = [value]
        elif not isinstance(table[key], list):
            raise PlainlyError(f"{config}: `{key}` must be a list")
        elif value not in table[key]:
            table[key].append(value)
        changed = tomlkit.dumps(document)
        tomllib.loads(changed)
    except (TOMLKitError, tomllib.TOMLDecodeError) as error:
        raise PlainlyError(f"{config}: cannot add “{value}” to `{key}`: {error}") from error
    if "\r\n" in text:
        changed = changed.replace("\n", "\r\n")
    write_text(config, (BOM if saved and saved != text else "") + changed, expected=saved)

"""The formats that plainly reads. A reader is imported when a file needs it."""

from dataclasses import dataclass
from importlib import import_module
from pathlib import PurePath

from plainly.errors import PlainlyError
from plainly.markup.document import Document


@dataclass(frozen=True)
class Format:
    name: str
    reader: str  # "module:function" under plainly.markup; it takes the source.
    suffixes: tuple[str, ...]
    comment: str  # A comment on a line of its own; "{}" stands for its text.
    editor_ids: tuple[str, ...] = ()  # The languageId values that editors send.
    on_request: bool = False  # Folder walks pass over these unless the user asks.


FORMATS = {
    format.name: format
    for format in [
        Format("text", "text:read", (".txt", ".text"), "{}", ("plaintext", "text")),
    ]
}


def format_of(path: PurePath) -> Format | None:
    suffix = path.suffix.lower()
    return next((format for format in FORMATS.values() if suffix in format.suffixes), None)


def read(source: str, format: str) -> Document:
    """Raises PlainlyError for input past a limit."""
    if format not in FORMATS:
        raise PlainlyError(f"unknown format {format!r}; choose from {', '.join(FORMATS)}")
    module, function = FORMATS[format].reader.split(":")
    document: Document = getattr(import_module(f"plainly.markup.{module}"), function)(source)
    return document

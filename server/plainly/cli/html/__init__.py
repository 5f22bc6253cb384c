"""Self-contained HTML pages in one style. A page's template extends `base.html`."""

from collections.abc import Iterator
from pathlib import Path

from plainly.cli.terminal import printable

_SIGNATURE = b'<meta name="generator" content="plainly">'
_HEAD_BYTES = 256


def render_page(template: str, **values: object) -> Iterator[str]:
    from jinja2 import Environment, PackageLoader, StrictUndefined

    environment = Environment(
        loader=PackageLoader(__name__, "templates"),
        autoescape=True,
        # Escaping leaves control characters, and a file name's stray bytes, as they are.
        finalize=lambda value: printable(value) if type(value) is str else value,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    return environment.get_template(template).generate(values)


def is_generated(path: Path) -> bool:
    """Whether `render_page` made this file."""
    with path.open("rb") as stream:
        return _SIGNATURE in stream.read(_HEAD_BYTES)

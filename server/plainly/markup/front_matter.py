"""YAML, TOML or JSON at the top of a page. It is never checked, but it may name the language."""

import re

_OPENER = re.compile(
    r"""(?:[ \t]*\r?\n)*+(?:(---)[ \t]*\r?\n(?=\s*+(?:#|["']?[\w.$ -]+["']?:))"""
    r"""|(\+\+\+)[ \t]*\r?\n|(\{)[ \t]*\r?\n(?=\s*+"))"""
)
_CLOSERS = [
    re.compile(rf"^(?:{fence})[ \t]*\r?$\n?", re.MULTILINE)
    for fence in (r"---|\.\.\.", r"\+\+\+", r"\}")
]
_LANGUAGE = re.compile(
    r"""^(?:[ \t]{0,4}")?(?:lang|language)"?[ \t]*[:=][ \t]*["']?([a-z]{2,3})\b""",
    re.MULTILINE | re.IGNORECASE,
)


def may_open_front_matter(source: str) -> bool:
    return source[:200].lstrip()[:1] in ("-", "+", "{")


def front_matter(source: str) -> tuple[int, str | None]:
    """Where it ends (0 if there is none), and the language that it declares."""
    opener = _OPENER.match(source) if may_open_front_matter(source) else None
    closer = opener and _CLOSERS[(opener.lastindex or 1) - 1].search(source, opener.end())
    if not closer:
        return 0, None
    language = _LANGUAGE.search(source, 0, closer.start())
    return closer.end(), language[1].lower() if language else None

"""Writes lists in plain text."""

import re

from plainly.markup.editing.lists.indented import ITEM, QUOTED, after_list, runs_into, with_labels
from plainly.markup.editing.lists.site import Frame, Site, blanked

_TEXT_PREFIX = re.compile(rf"(?:[ \t>]|{ITEM})*")


def list_frame(site: Site) -> Frame | None:
    margin = blanked(site.before)
    if not _TEXT_PREFIX.fullmatch(site.before) or runs_into(site, margin, ITEM):
        return None
    blank = f"\n{margin.rstrip()}"
    wrap = _margin_of(site.lines[1]) if len(site.lines) > 1 else margin
    closing = after_list(site, blank, wrap, ITEM)
    opening = "\n" if margin != site.before else f"{blank}\n"
    frame = site.frame(wrap, opening, f"{margin}- ", closing)
    return with_labels(frame, site, margin) if site.labels else frame


def _margin_of(line: str) -> str:
    """In plain text, the further lines of an item need not hang under its first word."""
    return line.removesuffix(line.lstrip(QUOTED))

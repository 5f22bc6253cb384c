from collections.abc import Iterator

from plainly.markup.document import MarkKind
from plainly.rules.rule import Flag, Passage, Rule


def check(passage: Passage) -> Iterator[Flag]:
    for mark in passage.prose.marks:
        words = passage.prose.text[mark.start : mark.end].strip(" .,:;!?…>»→")
        if mark.kind is MarkKind.LINK and words.lower() in passage.pack.patterns.vague_links:
            message = f'"{words}" does not say where the link leads. Name its target.'
            yield Flag(mark.start, mark.end, message)


RULE = Rule(
    name="vague-link",
    summary="The text of a link does not say where it leads.",
    explanation="People scan a page for links, and screen readers list links without the words "
    'around them. "Here" and "read more" tell these readers nothing. Use the title '
    "or the topic of the target.",
    bad="To set up a proxy, [click here](proxy.md).",
    good="See [how to set up a proxy](proxy.md).",
    check=check,
    supports=lambda pack: bool(pack.patterns.vague_links),
)

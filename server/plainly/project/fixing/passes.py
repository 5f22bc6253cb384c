"""Applies fixes in passes. A fix rewrites a whole sentence, so a pass takes one for each."""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import accumulate
from typing import NamedTuple

from plainly.errors import PlainlyError
from plainly.language.readability import Counts
from plainly.markup.document import Document, Edit, Prose, apply_edits
from plainly.markup.formats import read
from plainly.measures.indices import grade
from plainly.project.files.pages import Source
from plainly.project.running.analysis import BlockReport, analyse
from plainly.project.running.checker import Located, fixes_of, located
from plainly.project.running.runner import Runner, ignore_progress
from plainly.rules.rule import ProseFix
from plainly.settings import Settings

MOST_PASSES = 50  # So also the most fixes in one sentence.

Span = tuple[int, int]


class Offer(NamedTuple):
    finding: Located
    fix: ProseFix
    edits: tuple[Edit, ...]
    rewritten: Span | None = None  # For a rewrite, its sentence in the source.


@dataclass
class Mending:
    """One file on its way from `original` to `source`."""

    original: Source
    source: Source
    rules: Counter[str] = field(default_factory=Counter)  # The fixes made so far.
    unsafe_left: int = 0
    rewrites: int = 0
    held_back: int = 0  # Findings whose unsafe fix the verifier does not trust.
    grades: tuple[float | None, ...] = ()  # The first and the latest, once measured.
    settled: tuple[Span, ...] = ()  # Sentences that get no further rewrite, in source order.

    @property
    def text(self) -> str:
        return self.source.text

    def apply(self, offers: Sequence[Offer]) -> None:
        edits = [edit for offer in offers for edit in offer.edits]
        self.source = self.source.edited(edits)
        self.rules.update(offer.finding.rule for offer in offers if not offer.rewritten)
        rewritten = [offer.rewritten for offer in offers if offer.rewritten]
        self.rewrites += len(rewritten)
        self.settled = _moved(sorted([*self.settled, *rewritten]), edits)

    def settle(self, sentence: Span) -> None:
        self.settled = tuple(sorted([*self.settled, sentence]))

    def is_settled(self, sentence: Span) -> bool:
        middle = sum(sentence) // 2
        after = bisect_right(self.settled, middle, key=lambda span: span[0])
        return after > 0 and middle < self.settled[after - 1][1]

    def measure(self, reports: Sequence[BlockReport], settings: Settings) -> None:
        counts = Counts.total(each for report in reports for each in report.counts)
        latest = grade(counts, settings.language)
        self.grades = (self.grades[0] if self.grades else latest, latest)

    def leave(self, offers: Iterable[Offer]) -> None:
        self.unsafe_left = len({offer.finding[:3] for offer in offers if not offer.fix.safe})


def offers_in(
    document: Document, reports: Sequence[BlockReport], settings: Settings
) -> Iterator[Offer]:
    """Every fix that leaves the markup whole, in source order."""
    for finding in located(document, reports, settings):
        for fix, edits in fixes_of(document, finding):
            yield Offer(finding, fix, edits)


def one_pass(offers: Iterable[Offer], unsafe: bool) -> list[Offer]:
    """The first fix of each sentence. Safe ones go first, so --unsafe only adds to them."""
    chosen: list[Offer] = []
    taken: dict[int | None, list[ProseFix]] = {}
    spans: list[tuple[int, int]] = []
    for offer in sorted(offers, key=lambda offer: not offer.fix.safe):
        fix, in_block = offer.fix, taken.setdefault(offer.finding.block, [])
        clashes = any(fix.start < other.end and other.start < fix.end for other in in_block)
        # A fix that moves an image also moves its alt text, which is another Block.
        span = (min(edit.start for edit in offer.edits), max(edit.end for edit in offer.edits))
        at = bisect_left(spans, span)
        clashes |= any(a < span[1] and span[0] < b for a, b in spans[max(at - 1, 0) : at + 1])
        if (fix.safe or unsafe) and not clashes:
            in_block.append(fix)
            spans.insert(at, span)
            chosen.append(offer)
    return chosen


def fixed_source(
    document: Document,
    settings: Settings,
    reports_of: Callable[[Sequence[Prose], Settings], Sequence[BlockReport]] = analyse,
) -> str:
    """The source after all safe fixes. Pass `reports_of` to use a cache of your own."""
    known: dict[Prose, BlockReport] = {}
    for _ in range(MOST_PASSES):
        blocks = [block.prose for block in document.blocks]
        new = [prose for prose in dict.fromkeys(blocks) if prose not in known]
        known.update(zip(new, reports_of(new, settings), strict=True))
        reports = [known[prose] for prose in blocks]
        chosen = one_pass(offers_in(document, reports, settings), unsafe=False)
        if not chosen:
            return document.source
        document = read(_applied(document.source, chosen), document.format, document.skip)
    raise PlainlyError(endless(chosen))


def fix_sources(runner: Runner, sources: Iterable[Source], unsafe: bool) -> Iterator[Mending]:
    """Each file once it has no fix left, so that a second run changes nothing. No fixed order."""
    unsettled: dict[str, Mending] = {}
    for number in range(1, MOST_PASSES + 1):
        earlier, unsettled = unsettled, {}
        for source, page, reports in runner.analyse(sources):
            mending = earlier.get(page.name) or Mending(source, source)
            offers = list(offers_in(page.document, reports, page.settings))
            if not (chosen := one_pass(offers, unsafe)):
                mending.leave(offers)
                yield mending
            elif number == MOST_PASSES:
                runner.log.error(f"{page.name}: left as it is: {endless(chosen)}")
            else:
                try:
                    mending.apply(chosen)
                    unsettled[page.name] = mending
                except PlainlyError as error:  # A part of a Word file that only a copy reads.
                    runner.log.error(str(error))
        if not unsettled:
            return
        runner = replace(runner, advance=ignore_progress)
        sources = [mending.source for mending in unsettled.values()]


def _moved(spans: Sequence[Span], edits: Sequence[Edit]) -> tuple[Span, ...]:
    """Where the spans are after the edits. Each takes in what is written at its edges."""
    edits = sorted(edits, key=lambda edit: (edit.start, edit.end))
    growth = [0, *accumulate(len(edit.text) - (edit.end - edit.start) for edit in edits)]
    return tuple(
        (
            start + growth[bisect_left(edits, start, key=lambda edit: edit.end)],
            end + growth[bisect_right(edits, end, key=lambda edit: edit.start)],
        )
        for start, end in spans
    )


def _applied(source: str, offers: Iterable[Offer]) -> str:
    return apply_edits(source, [edit for offer in offers for edit in offer.edits])


def endless(last: Sequence[Offer]) -> str:
    finding, fix, *_ = last[0]
    return (
        f"the fixes do not settle after {MOST_PASSES} passes. The last was from {finding.rule}: "
        f"{fix.title}. Look for swaps that undo each other."
    )

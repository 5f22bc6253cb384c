"""The sentences of a page that may get a rewrite, and what each one's rewrite must leave alone."""

from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

from plainly.language.pack import pack_for
from plainly.language.parser import parse
from plainly.language.sentence import Sentence
from plainly.markup.document import Block, BlockKind, Edit, Prose
from plainly.markup.editing.edits import source_edits
from plainly.measures.counts import counts_of
from plainly.project.accepted.suppression import Suppressions, skipped_ranges
from plainly.project.files.pages import Page
from plainly.project.fixing.grading import above_target, is_heavy
from plainly.project.running.analysis import BlockReport, report_on
from plainly.project.running.checker import Located, flags_in, located
from plainly.regexes.matching import Ranges
from plainly.rewrite.verify.wording import reparsed
from plainly.rules.caution import is_mostly_quoted
from plainly.rules.registry import all_rules
from plainly.rules.rule import Flag, Origin, Passage

Place = tuple[int, int]  # The index of a Block, and that of a sentence in it.


@dataclass(frozen=True)
class Flagged:
    page: Page
    place: Place
    span: tuple[int, int]  # In the source.
    findings: tuple[Located, ...]
    silenced: tuple[Flag, ...]  # The writer chose to keep their words.
    skipped: Ranges
    suppressions: Suppressions
    is_heavy: bool = False  # It keeps the page above its target grade.

    @property
    def block(self) -> Block:
        return self.page.document.blocks[self.place[0]]

    @property
    def sentence(self) -> Sentence:
        return _parsed(self.block.prose, self.page.settings.language)[self.place[1]]

    @property
    def finding(self) -> Located:
        """The one that a rewrite answers."""
        return max(self.findings, key=lambda each: each.end - each.start)

    @property
    def is_hard(self) -> bool:
        return self.is_heavy or any(all_rules()[f.rule].judges_sentence for f in self.findings)

    @property
    def is_quoted(self) -> bool:
        return is_mostly_quoted(self.sentence)

    def edits(self, text: str) -> tuple[Edit, ...] | None:
        """Those that put `text` in the sentence's place. None if they would break the markup."""
        sentence = self.sentence
        return source_edits(self.page.document, self.block, sentence.start, sentence.end, text)

    def allowed_edits(self, text: str) -> tuple[Edit, ...] | None:
        """None too if the text changes protected words, or newly breaks the house style."""
        sentence, prose = self.sentence, self.block.prose.text
        kept = [prose[max(flag.start, sentence.start) : flag.end] for flag in self.silenced]
        kept += [sentence.text[start:end].rstrip(".,;") for start, end in sentence.quotations]
        if any(words.lower() not in text.lower() for words in kept):
            return None
        edits = self.edits(text)
        if not edits or any(self.skipped.meet(edit.start, edit.end) for edit in edits):
            return None
        return None if self._breaches(text) - self._own_breaches else edits

    def hard_parts(self, text: str) -> list[Sentence]:
        """The sentences of a rewrite that would still get a finding as a whole, or be heavy."""
        parts, flags = self._checked(text)
        starts = [
            flag.start
            for rule, flag in flags
            if all_rules()[rule].judges_sentence
            and not self.suppressions.hides(rule, Origin(""), self.span, self.place[0])
        ]
        return [
            part
            for part in parts
            if any(part.start <= at < part.end for at in starts)
            or (self.is_heavy and is_heavy(counts_of(part), self.page.settings))
        ]

    @cached_property
    def _own_breaches(self) -> Counter[str]:
        return self._breaches(self.sentence.text)

    def _breaches(self, text: str) -> Counter[str]:
        """Of the house style, where no fix can mend them afterwards."""
        settings = self.page.settings
        if not (settings.banned or settings.swaps or settings.styles):
            return Counter()
        return Counter(
            flag.message.lower()
            for rule, flag in self._checked(text)[1]
            if all_rules()[rule].is_users_own and not flag.fixes
        )

    def _checked(self, text: str) -> tuple[Sequence[Sentence], Sequence[tuple[str, Flag]]]:
        parts, settings = reparsed(self.sentence, text), self.page.settings
        prose = Prose(self.block.prose.kind, text)
        return parts, report_on(Passage(prose, parts, settings, pack_for(settings.language))).flags


def flagged_sentences(
    page: Page, reports: Sequence[BlockReport], for_grade: bool = False
) -> Iterator[Flagged]:
    """In source order. It parses nothing until a sentence is asked for.

    With `for_grade`, it adds those that keep the page above its target grade.
    """
    document, settings = page.document, page.settings
    shown = {(each.block, each.flag): each for each in located(document, reports, settings)}
    findings: defaultdict[Place, list[Located]] = defaultdict(list)
    silenced: defaultdict[Place, list[Flag]] = defaultdict(list)
    left_alone: set[Place] = set()
    for block, rule, flag in flags_in(reports, settings):
        place = place_of(reports, block, flag)
        if finding := shown.get((block, flag)):
            if all_rules()[rule].wants_rewrite:
                findings[place].append(finding)
        elif all_rules()[rule].judges_sentence:
            left_alone.add(place)
        elif not all_rules()[rule].spans_sentences:
            silenced[place].append(flag)
    suppressions = Suppressions(document)
    heavy = dict(above_target(page, reports, shown.values(), suppressions)) if for_grade else {}
    for place, finding in heavy.items():
        findings.setdefault(place, [finding])
    shared = skipped_ranges(document, settings), suppressions
    for place in sorted(findings.keys() - left_alone):
        holder, report = document.blocks[place[0]], reports[place[0]]
        if _is_own_sentence(holder.prose, report, place[1]):
            span = holder.source_span(*report.sentences[place[1]])
            own = tuple(findings[place]), tuple(silenced[place])
            yield Flagged(page, place, span, *own, *shared, place in heavy)


def place_of(reports: Sequence[BlockReport], block: int, flag: Flag) -> Place:
    after = bisect_right(reports[block].sentences, flag.start, key=lambda span: span[0])
    return block, max(after - 1, 0)


def _is_own_sentence(prose: Prose, report: BlockReport, index: int) -> bool:
    """Links find a heading by its words, a label names a control, and a quotation is another's."""
    if prose.quoted or prose.kind is BlockKind.HEADING:
        return False
    return bool(report.counts[index]) or prose.text[report.sentences[index][1] - 1] in ".!?"


@lru_cache(maxsize=1024)  # Each pass over a page asks again.
def _parsed(prose: Prose, language: str) -> tuple[Sentence, ...]:
    return parse([prose], language)[0]

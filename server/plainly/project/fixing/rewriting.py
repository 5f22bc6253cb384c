"""`fix --rewrite` on one file: its lists, then its rewrites, then the other fixes.

A rewrite goes before the rules' fixes, so that the verifier compares it with the author's words.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from plainly.errors import PlainlyError
from plainly.project.files.pages import Page, Source
from plainly.project.fixing.flagged import Flagged, flagged_sentences
from plainly.project.fixing.passes import MOST_PASSES, Mending, Offer, endless, offers_in, one_pass
from plainly.project.fixing.rewriter import Choice, Rewriter
from plainly.project.running.analysis import BlockReport
from plainly.project.running.runner import Runner
from plainly.rules.registry import all_rules
from plainly.rules.rule import ProseFix

_Step = Callable[[Page, Sequence[BlockReport]], Sequence[Offer]]


def offer_of(flagged: Flagged, choice: Choice) -> Offer:
    sentence = flagged.sentence
    fix = ProseFix(choice.title, False, sentence.start, sentence.end, choice.text)
    return Offer(flagged.finding, fix, choice.edits, flagged.span)


def unsettled(
    mending: Mending, page: Page, reports: Sequence[BlockReport], for_grade: bool = False
) -> Iterator[Flagged]:
    """A rewrite of a rewrite would drift from the author's words with nothing to check it."""
    flagged = flagged_sentences(page, reports, for_grade)
    return (each for each in flagged if not mending.is_settled(each.span))


class Rewriting:
    def __init__(
        self, runner: Runner, rewriter: Rewriter, source: Source, after_each: Callable[[], None]
    ) -> None:
        """It calls `after_each` when it has looked for one sentence's rewrite."""
        self._runner, self._rewriter, self._after_each = runner, rewriter, after_each
        self._mending = Mending(source, source)

    def finished(self) -> Mending | None:
        """None if the file failed. The log then says why."""
        # Where a sentence had no rewrite, the parts that a fix cut it into may each have one.
        again = partial(self._rewrites, only_hard=True)
        steps: list[_Step] = [self._lists, self._rewrites, self._fixes, again, self._fixes]
        return self._mending if all(map(self._settle, steps)) else None

    def _settle(self, step: _Step) -> bool:
        for _ in range(MOST_PASSES):
            if not (analysed := list(self._runner.analyse([self._mending.source]))):
                return False
            _, page, reports = analysed[0]
            self._mending.measure(reports, page.settings)
            if not (chosen := step(page, reports)):
                return True
            try:
                self._mending.apply(chosen)
            except PlainlyError as error:  # A part of a Word file that only a copy reads.
                self._runner.log.error(str(error))
                return False
        self._runner.log.error(f"{page.name}: left as it is: {endless(chosen)}")
        return False

    def _lists(self, page: Page, reports: Sequence[BlockReport]) -> list[Offer]:
        offers = offers_in(page.document, reports, page.settings)
        return one_pass((offer for offer in offers if offer.fix.listing), unsafe=True)

    def _rewrites(
        self, page: Page, reports: Sequence[BlockReport], only_hard: bool = False
    ) -> list[Offer]:
        offers = []
        for flagged in unsettled(self._mending, page, reports, for_grade=True):
            if flagged.is_hard or not only_hard:
                if choice := self._rewriter.best(flagged):
                    offers.append(offer_of(flagged, choice))
                self._after_each()
        return one_pass(offers, unsafe=True)

    def _fixes(self, page: Page, reports: Sequence[BlockReport]) -> list[Offer]:
        offers = list(offers_in(page.document, reports, page.settings))
        held: set[tuple[int, int, str]] = set()
        while True:
            chosen = one_pass(offers, unsafe=True)
            if not (doubted := {offer for offer in chosen if self._is_doubted(page, offer)}):
                self._mending.held_back = len(held)
                return chosen
            held |= {offer.finding[:3] for offer in doubted}
            offers = [offer for offer in offers if offer not in doubted]

    def _is_doubted(self, page: Page, offer: Offer) -> bool:
        finding, fix = offer.finding, offer.fix
        # The house style and the doer are the user's own words, which the verifier would doubt.
        is_asked_for = all_rules()[finding.rule].is_users_own or (
            finding.rule == "passive-voice" and page.settings.actor
        )
        if fix.safe or fix.listing or is_asked_for or finding.block is None:
            return False
        before = page.document.blocks[finding.block].prose.text[fix.start : fix.end]
        return not self._rewriter.passes(before, fix.text, page.settings)

"""The sentences that keep a page above its target grade, though each may pass the other rules."""

from collections.abc import Iterable, Iterator, Sequence

from plainly.language.readability import Counts
from plainly.measures.indices import grade
from plainly.project.accepted.suppression import Suppressions
from plainly.project.files.pages import Page
from plainly.project.running.analysis import BlockReport
from plainly.project.running.checker import Located
from plainly.rules.registry import all_rules
from plainly.settings import Settings

_RULE = "document-grade"
_FEWEST_WORDS = 20  # A shorter sentence owes its grade to its terms, which a rewrite must keep.


def is_heavy(counts: Counts, settings: Settings) -> bool:
    level, target = grade(counts, settings.language) or 0, all_rules()[_RULE].limit(settings)
    return counts.words >= _FEWEST_WORDS and level > target


def above_target(
    page: Page,
    reports: Sequence[BlockReport],
    findings: Iterable[Located],
    suppressions: Suppressions,
) -> Iterator[tuple[tuple[int, int], Located]]:
    """Each one's place, and the page's finding moved onto it. None if the page has no finding."""
    found = (each for each in findings if each.rule == _RULE)
    if not (finding := next(found, None)):
        return
    rules = [_RULE, *(name for name, rule in all_rules().items() if rule.judges_sentence)]
    for block, report in enumerate(reports):
        for index, counts in enumerate(report.counts):
            if not counts or not is_heavy(counts, page.settings):
                continue
            span = start, end = page.document.blocks[block].source_span(*report.sentences[index])
            if not any(suppressions.hides(rule, finding.origin, span, block) for rule in rules):
                yield (block, index), finding._replace(start=start, end=end, block=block, flag=None)

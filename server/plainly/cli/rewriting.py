"""Takes `plainly fix --rewrite` through many files, one at a time, with a progress bar."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import cache

from plainly.cli.interactive import review
from plainly.cli.terminal import progress_bar
from plainly.progress import Advance
from plainly.project.files.pages import Source
from plainly.project.fixing.flagged import flagged_sentences
from plainly.project.fixing.passes import Mending
from plainly.project.fixing.rewriter import Rewriter
from plainly.project.fixing.rewriting import Rewriting
from plainly.project.running.runner import Runner
from plainly.project.running.workers import Workers
from plainly.settings import Engine, EngineSettings


def reviewed(runner: Runner, sources: Iterable[Source]) -> Iterator[Mending]:
    return review(runner, sources, True, _rewriters(runner))


def rewritten(runner: Runner, sources: Iterable[Source], size: int) -> Iterator[Mending]:
    """All cores find the flagged sentences. The models then run here, so memory holds one copy."""
    rewriter_for, waiting = _rewriters(runner), []
    with runner.workers, progress_bar("Checking", size) as advance:
        for source, page, reports in replace(runner, advance=advance).analyse(sources):
            simplifier, language = rewriter_for(source).simplifier, page.settings.language
            if simplifier.uses(Engine.MODEL) and not simplifier.wants_model(language):
                runner.log.note(f"no model reads {language!r}, so grammar rewrites it alone.")
            waiting.append((source, len(list(flagged_sentences(page, reports, for_grade=True)))))
    alone = replace(runner, workers=Workers(1))
    with progress_bar("Rewriting", sum(count for _, count in waiting)) as advance:
        for source, count in waiting:
            share = _Share(advance, count)
            mending = Rewriting(alone, rewriter_for(source), source, share.step).finished()
            advance(share.left)
            if mending:
                yield mending


def _rewriters(runner: Runner) -> Callable[[Source], Rewriter]:
    @cache
    def rewriter(engines: EngineSettings) -> Rewriter:
        assert runner.cache
        return Rewriter(engines, runner.cache, may_download=True)

    return lambda source: rewriter(source.target.resolved.engines)


class _Share:
    """One file's part of the bar. Its lists and fixes change how many sentences it has."""

    def __init__(self, advance: Advance, count: int) -> None:
        self._advance, self.left = advance, count

    def step(self) -> None:
        if self.left:
            self.left -= 1
            self._advance(1)

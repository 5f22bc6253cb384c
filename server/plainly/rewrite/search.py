"""Has the writer try a sentence until the verifier likes a rewrite, or the tries run out."""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from plainly.rewrite import form, ranking
from plainly.rewrite.model.prompt import Plan
from plainly.rewrite.pruning import pruned
from plainly.rewrite.trial import Trial
from plainly.rewrite.verify.verdict import Verdict
from plainly.settings import Engine

if TYPE_CHECKING:
    from plainly.rewrite.model.writer import Output, Task

_MOST_REPAIRED = 2
_NEAR_MISS = 0.3  # Up to this risk, a repair that is still doubted loses its doubted edit too.


def search(trial: Trial, task: "Task", source: str, plans: Iterable[Plan]) -> None:
    doubted: dict[str, tuple[Verdict, Output]] = {}
    for output in filter(None, map(task.insisted if trial.asked else task.written, plans)):
        verdict = trial.add(form.matched(source, output.text), Engine.MODEL)
        if any(map(ranking.is_hard_to_beat, trial.judged)):
            return
        if verdict and verdict.doubts:
            doubted.setdefault(output.text, (verdict, output))
    if any(map(ranking.surely_helps, trial.judged)):
        return
    safest = sorted(doubted.values(), key=lambda each: each[0].risk)[:_MOST_REPAIRED]
    for text in (text for each in safest for text in _repairs(task, source, *each)):
        verdict = trial.add(form.matched(source, text), Engine.MODEL)
        if verdict and verdict.risk < _NEAR_MISS and (rest := pruned(source, text, verdict.doubts)):
            trial.add(form.matched(source, rest), Engine.MODEL)
        if any(map(ranking.surely_helps, trial.judged)):
            return


def _repairs(task: "Task", source: str, verdict: Verdict, output: "Output") -> Iterator[str]:
    starts = [doubt.text_span[0] for doubt in verdict.doubts if doubt.text_span]
    if starts and (again := task.retried(output, max(min(starts) - 1, 0))):
        yield again.text
    if rest := pruned(source, output.text, verdict.doubts):
        yield rest

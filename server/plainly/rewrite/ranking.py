"""Picks what to offer, and in what order: a pure function of verdicts and gain."""

from collections.abc import Iterable
from dataclasses import dataclass

from plainly.operations import Operation
from plainly.rewrite.candidate import Candidate
from plainly.rewrite.rewrite import Draft, Offers, Rewrite, title_for
from plainly.rewrite.verify.verdict import Standing, Verdict
from plainly.settings import Engine

MOST_REWRITES = 3
MOST_DRAFTS = 2
# The least chance that a rewrite reads more easily. The verifier likes nearly every split, and
# judges agree only where it is sure.
_HELPFUL, _SURELY_HELPFUL, _HELPFUL_DRAFT = 0.4, 0.6, 0.2
_OVERCONFIDENCE = 8
_RISK_WEIGHT = 2.0
_GAIN_WEIGHT, _MOST_GAIN = 0.01, 12.0
_HARD_TO_BEAT = 0.75


@dataclass(frozen=True)
class Judged:
    candidate: Candidate
    verdict: Verdict
    gain: float = 0.0

    @property
    def merit(self) -> float:
        gain = _GAIN_WEIGHT * min(self.gain, _MOST_GAIN)
        return self.verdict.helpful**_OVERCONFIDENCE + gain - _RISK_WEIGHT * self.verdict.risk


def is_offered(judged: Judged) -> bool:
    candidate, verdict = judged.candidate, judged.verdict
    is_split = candidate.engine is Engine.MODEL and Operation.SPLIT in candidate.operations
    least = _SURELY_HELPFUL if is_split else _HELPFUL
    return verdict.verdict is Standing.TRUSTED and verdict.helpful > least


def surely_helps(judged: Judged) -> bool:
    return is_offered(judged) and judged.verdict.helpful > _SURELY_HELPFUL


def is_hard_to_beat(judged: Judged) -> bool:
    return is_offered(judged) and judged.merit >= _HARD_TO_BEAT


def ranked(judged: Iterable[Judged], takes_any: bool = False) -> Offers:
    """With `takes_any`, a rewrite need not help: the writer asked for that very change."""
    ordered = sorted(judged, key=lambda each: -each.merit)

    def heap(standing: Standing, least: float) -> list[tuple[Candidate, Verdict]]:
        return [
            (each.candidate, each.verdict)
            for each in ordered
            if each.verdict.verdict is standing and each.verdict.helpful > least * (not takes_any)
        ]

    helpful = [each.candidate for each in ordered if is_offered(each)]
    if trusted := [each for each, _ in heap(Standing.TRUSTED, 0)] if takes_any else helpful:
        return Offers(tuple(map(finished, trusted[:MOST_REWRITES])))
    drafts = (
        Draft(each.text, each.engine, each.operations, title_for(each.operations), verdict.doubts)
        for each, verdict in heap(Standing.DRAFT, _HELPFUL_DRAFT)[:MOST_DRAFTS]
    )
    slight = (each.operations[-1] for each, _ in heap(Standing.TRUSTED, 0))
    return Offers(drafts=tuple(drafts), on_request=tuple(dict.fromkeys(slight)))


def finished(candidate: Candidate) -> Rewrite:
    operations = candidate.operations
    return Rewrite(candidate.text, candidate.engine, operations, title_for(operations))

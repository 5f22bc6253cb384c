"""The exact checks, and then the trained model, whose risk sorts a rewrite into three heaps."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from plainly.language.hunks import words_of
from plainly.language.sentence import Sentence
from plainly.language.vocabulary import occurrences
from plainly.rewrite.model.folder import Calibration
from plainly.rewrite.model.masking import straight
from plainly.rewrite.model.pairing import Span
from plainly.rewrite.rewrite import Doubt
from plainly.rewrite.verify import exact
from plainly.rewrite.verify.doubts import doubts_about
from plainly.rewrite.verify.verdict import Standing, Verdict
from plainly.settings import Register, Settings

if TYPE_CHECKING:
    from plainly.rewrite.model.critic import Critic

# `scripts.rounds.curve` shows what other limits would give.
TRUSTED_RISK = 0.15
REJECTED_RISK = 0.85
_TRUSTED_BROKEN, _REJECTED_BROKEN = 0.08, 0.6
_LEAST_CHANCE = 1e-6


def fixed_spans(sentence: Sentence, settings: Settings) -> list[Span]:
    terms = [(each.first.start, each.last.end) for each in occurrences(sentence, settings.terms)]
    return [*sentence.links, *terms]


def verdict(
    critic: "Critic",
    source: str,
    text: str,
    register: Register,
    fixed: Sequence[Span] = (),
    most_risk: float = TRUSTED_RISK,
) -> Verdict:
    """`most_risk` can make the limit for trust stricter, but no looser."""
    if faults := exact.faults(source, text, fixed):
        return Verdict(Standing.REJECTED, 1.0, tuple(faults))
    if straight(source) == straight(text):
        return Verdict(Standing.TRUSTED, 0.0, helpful=0.0)
    opinion = critic.opinion(source, text)
    found = weighed(opinion.chances, critic.calibration, register)
    if words_of(source) == words_of(text):
        found = replace(found, helpful=0.0)
    if found.verdict is Standing.TRUSTED:
        if found.risk <= most_risk:
            return found
        found = replace(found, verdict=Standing.DRAFT)
    doubts = doubts_about(source, text, opinion.source_faults, opinion.text_faults)
    if opinion.chances["broken"] > found.risk:
        doubts = tuple(_about_grammar(each) for each in doubts if each.text) or (
            Doubt("the grammar may be wrong"),
        )
    return replace(found, doubts=doubts)


def _about_grammar(doubt: Doubt) -> Doubt:
    return replace(doubt, message=f"the grammar may be wrong at “{doubt.text}”")


def log_odds(chances: Mapping[str, float], register: Register = Register.PLAIN) -> float:
    """Of a changed meaning. The easy register may lose side detail."""
    changed = chances["changed"] + chances["trimmed"] * (register is Register.PLAIN)
    return math.log(max(changed, _LEAST_CHANCE) / max(1 - changed, _LEAST_CHANCE))


def weighed(chances: Mapping[str, float], calibration: Calibration, register: Register) -> Verdict:
    calibrated = calibration.slope * log_odds(chances, register) + calibration.offset
    risk, broken = 1 / (1 + math.exp(-calibrated)), chances["broken"]
    if risk >= REJECTED_RISK or broken >= _REJECTED_BROKEN:
        standing = Standing.REJECTED
    elif risk > TRUSTED_RISK or broken > _TRUSTED_BROKEN:
        standing = Standing.DRAFT
    else:
        standing = Standing.TRUSTED
    easier = chances["good"] + chances["trimmed"] * (register is Register.EASY)
    return Verdict(standing, risk, helpful=easier / max(easier + chances["idle"], _LEAST_CHANCE))

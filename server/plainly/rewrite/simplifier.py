"""Gathers each engine's proposals for a sentence, and combines them into ranked rewrites."""

import threading
from collections.abc import Collection, Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from plainly.language.change import Change
from plainly.language.pack import pack_for
from plainly.language.sentence import Sentence
from plainly.measures.operations import predict
from plainly.operations import Operation
from plainly.rewrite import ranking
from plainly.rewrite.draft import Draft, best_draft, is_long, is_split, joined
from plainly.rewrite.model.lazy import LazyModel
from plainly.rewrite.proposal import Proposal
from plainly.rewrite.rewrite import CancelledError, Rewrite, title_for
from plainly.settings import Engine, EngineSettings, Register, Settings

if TYPE_CHECKING:
    from plainly.rewrite.model.advisor import Advisor

MOST_REWRITES = 3
MOST_WORDS = 250  # A longer sentence is declined: its parse is noise.
_MOST_REMEMBERED = 64
_NEEDED = 0.25  # Below this predicted chance, a split is made only on request.
_LIKELY = 0.5
_OFFERED_BY_THE_MODEL = (Operation.SPLIT, Operation.REPHRASE)


class Simplifier:
    """Cheap to make. It loads the model when first needed; any thread may call it."""

    def __init__(self, engines: EngineSettings) -> None:
        self._engines = engines.engines
        self.model = LazyModel(engines)
        self._remembered: dict[object, list[Proposal]] = {}

    def uses(self, engine: Engine) -> bool:
        return engine in self._engines

    def is_ready(self) -> bool:
        """Whether `rewrites` can run without a download or a build."""
        return Engine.MODEL not in self._engines or self.model.is_built()

    def likely_operations(self, sentence: Sentence, settings: Settings) -> tuple[Operation, ...]:
        """Those for which `rewrites` will probably find something. It never runs the model."""
        found = {change.operation for change in _from_grammar(sentence, settings)}
        if Engine.MODEL in self._engines:
            chances = predict(sentence)
            found |= {each for each in _OFFERED_BY_THE_MODEL if chances.get(each, 0) >= _LIKELY}
        return tuple(operation for operation in Operation if operation in found)

    def rewrites(
        self,
        sentence: Sentence,
        settings: Settings,
        operations: Collection[Operation] = (),
        cancelled: threading.Event | None = None,
    ) -> list[Rewrite]:
        """Up to three distinct rewrites, best first. With `operations`, only ones that do those.

        Raises PlainlyError if the model is on but cannot load, and CancelledError soon after
        `cancelled` is set.
        """
        if len(sentence.words) > MOST_WORDS:
            return []
        takes_any = bool(operations) or settings.register is Register.EASY
        distinct: dict[str, Draft] = {}
        for draft in self._drafts(sentence, settings, operations, cancelled):
            is_worth_it = takes_any or draft.gain >= ranking.LEAST_GAIN
            if draft.proposals and is_worth_it and set(operations) <= set(draft.operations):
                distinct.setdefault(draft.text, draft)
            if len(distinct) == MOST_REWRITES:
                break
        return [self._finished(draft) for draft in distinct.values()]

    def _finished(self, draft: Draft) -> Rewrite:
        by_model = any(proposal.engine is Engine.MODEL for proposal in draft.proposals)
        engine = Engine.MODEL if by_model else Engine.RULES
        return Rewrite(draft.text, engine, draft.operations, title_for(draft.operations))

    def _drafts(
        self,
        sentence: Sentence,
        settings: Settings,
        operations: Collection[Operation],
        cancelled: threading.Event | None,
    ) -> Iterator[Draft]:
        """All the changes; then another split; then only the words; then only the split."""
        proposals = self._wanted(sentence, settings, operations, cancelled)
        words = [each for each in proposals if not is_split(each)]
        splits = [each for each in proposals if is_split(each)]
        best = best_draft(sentence, [*splits, *words], settings)
        used = [each for each in best.proposals if is_split(each)]
        yield self._split_further(sentence, best, settings, operations, cancelled) if used else best
        if others := [each for each in splits if each not in used]:
            yield best_draft(sentence, [*others, *words], settings)
        if used and words:
            yield best_draft(sentence, words, settings)
            yield best_draft(sentence, used, settings)

    def _split_further(
        self,
        source: Sentence,
        draft: Draft,
        settings: Settings,
        operations: Collection[Operation],
        cancelled: threading.Event | None,
    ) -> Draft:
        """Parts parse better than the whole did, and may be short enough for the model."""
        advisor = self._advisor(source)
        kinds = {each.change.kind for each in draft.proposals}
        parts = [Draft((), draft.proposals, draft.gain)]
        for part in draft.sentences:
            if advisor and not advisor.can_read(source):
                parts.append(next(self._drafts(part, settings, operations, cancelled)))
            elif is_long(part) and Engine.RULES in self._engines and ":" not in source.text:
                found = (Proposal(change, Engine.RULES) for change in _from_grammar(part, settings))
                splits = [
                    each
                    for each in filter(is_split, found)
                    if each.change.kind not in kinds
                    and ranking.is_trusted(each)
                    and not ranking.is_clumsy(part, each)
                ]
                splits.sort(key=lambda each: -ranking.merit(part, each))
                parts.append(best_draft(part, splits[:1], settings))
            else:
                parts.append(Draft((part,)))
        return joined(parts)

    def _wanted(
        self,
        sentence: Sentence,
        settings: Settings,
        operations: Collection[Operation],
        cancelled: threading.Event | None,
    ) -> list[Proposal]:
        proposals = [
            each
            for each in self.proposals(sentence, settings, cancelled)
            if each.change.operation in (operations or Operation) and ranking.is_trusted(each)
        ]
        if not operations and settings.register is Register.PLAIN:
            needs_split = predict(sentence).get(Operation.SPLIT, 1) >= _NEEDED
            proposals = [
                each
                for each in proposals
                if (needs_split or not is_split(each)) and not ranking.is_clumsy(sentence, each)
            ]
        proposals = ranking.consistent(sentence, proposals)
        return sorted(proposals, key=lambda each: -ranking.merit(sentence, each))

    def proposals(
        self, sentence: Sentence, settings: Settings, cancelled: threading.Event | None = None
    ) -> list[Proposal]:
        """Every change that the engines put forward, trusted or not."""
        if cancelled and cancelled.is_set():
            raise CancelledError
        key = (sentence.text, sentence.links, settings)
        if (found := self._remembered.get(key)) is None:
            changes = _from_grammar(sentence, settings)
            advisor = self._advisor(sentence)
            if advisor and advisor.can_read(sentence):
                found = advisor.proposals(sentence, settings, changes, cancelled)
                if Engine.RULES not in self._engines:
                    found = [_up_to_the_model(each) for each in found]
            else:
                uses_grammar = Engine.RULES in self._engines
                found = [Proposal(change, Engine.RULES) for change in changes if uses_grammar]
            if len(self._remembered) >= _MOST_REMEMBERED:
                self._remembered = {}
            self._remembered[key] = found
        return found

    def _advisor(self, sentence: Sentence) -> "Advisor | None":
        if (
            Engine.MODEL in self._engines
            and self.model.folder.manifest.language == sentence.language
        ):
            return self.model.advisor()
        return None


def _up_to_the_model(proposal: Proposal) -> Proposal:
    """With the grammar engine off, a change that grammar vouches for needs the model's vote too."""
    return replace(proposal, change=replace(proposal.change, tentative=True), engine=Engine.MODEL)


def _from_grammar(sentence: Sentence, settings: Settings) -> list[Change]:
    rewriters = pack_for(sentence.language).rewriters
    return [change for rewriter in rewriters for change in rewriter(sentence, settings)]

"""Takes one sentence through the local engines, the verifier and the ranking."""

import threading
from collections.abc import Collection, Sequence
from dataclasses import replace
from pathlib import Path

from plainly.errors import PlainlyError
from plainly.language.sentence import Sentence
from plainly.measures.operations import predict
from plainly.operations import Operation
from plainly.rewrite import ranking
from plainly.rewrite.candidate import MOST_WORDS, Candidate
from plainly.rewrite.engines import grammar, model
from plainly.rewrite.model.holder import critic_for, download_size, writer_for
from plainly.rewrite.ranking import Judged
from plainly.rewrite.rewrite import Offers, Rewrite, stop_if
from plainly.rewrite.search import search
from plainly.rewrite.trial import Trial
from plainly.rewrite.verify import wording
from plainly.settings import Engine, EngineSettings, Register, Settings
from plainly.storage.downloads import size_in_words

_LIKELY = 0.5
_STEERED = (Operation.PROX, Operation.REPHRASE, Operation.SPLIT)
_OFFERED_BY_THE_MODEL = (Operation.SPLIT, Operation.REPHRASE)


def download_in_words(size: int) -> str:
    return f"a download of {size_in_words(size)}" if size else "a download"


def without_model(size: int) -> str:
    return (
        "rewrites come from grammar alone until you run `plainly setup`, which fetches the model "
        f"({download_in_words(size)})"
    )


class Simplifier:
    """Cheap to make. It loads the models when first needed; any thread may call it.

    It downloads nothing until `may_download` is set. Until then grammar does the work alone.
    """

    def __init__(self, engines: EngineSettings, may_download: bool = False) -> None:
        self._engines = engines.engines
        self.may_download = may_download
        self.writer, self.critic = writer_for(engines), critic_for(engines)

    def uses(self, engine: Engine) -> bool:
        return engine in self._engines

    def wants_model(self, language: str) -> bool:
        """Raises PlainlyError if the model is on and its folder is broken."""
        return self.uses(Engine.MODEL) and all(
            each.folder.manifest.language == language for each in (self.writer, self.critic)
        )

    def awaited_download(self, language: str) -> int | None:
        """The bytes that the model needs and that the user has not yet agreed to, or None."""
        if self.may_download or not self.wants_model(language):
            return None
        return download_size(self.writer, self.critic)

    def is_ready(self) -> bool:
        """Whether `offers` can use all its engines without a download or a build."""
        try:
            models = (self.writer, self.critic)
            return not self.uses(Engine.MODEL) or all(each.built.is_dir() for each in models)
        except PlainlyError:
            return False

    def prepare(self, supplied: Path | None = None) -> str:
        """Fetches, builds and loads both models now. Gives the provider that they run on."""
        self.may_download = True
        provider = self.writer.get(supplied).provider
        self.critic.get(supplied)
        return provider

    def likely_operations(self, sentence: Sentence, settings: Settings) -> tuple[Operation, ...]:
        """Those for which `offers` will probably find something. It never runs the model."""
        found = {change.operation for change in grammar.changes_for(sentence, settings)}
        if self.uses(Engine.MODEL):
            chances = predict(sentence)
            found |= {each for each in _OFFERED_BY_THE_MODEL if chances.get(each, 0) >= _LIKELY}
        return tuple(operation for operation in Operation if operation in found)

    def grammar_offers(
        self, sentence: Sentence, settings: Settings, operations: Collection[Operation] = ()
    ) -> Offers:
        """What grammar alone vouches for. It takes milliseconds, and touches no model."""
        if (found := self._from_grammar(sentence, settings, operations)) or operations:
            return Offers(tuple(map(ranking.finished, found[: ranking.MOST_REWRITES])))
        slight = (each for each in _STEERED if self._from_grammar(sentence, settings, [each]))
        return Offers(on_request=tuple(slight))

    def offers(
        self,
        sentence: Sentence,
        settings: Settings,
        operations: Collection[Operation] = (),
        cancelled: threading.Event | None = None,
        unread: bool = False,
    ) -> Offers:
        """With `operations`, only rewrites that do those. With `unread`, it takes less risk.

        Raises PlainlyError if the model is on but cannot load, and CancelledError soon after
        `cancelled` is set.
        """
        stop_if(cancelled)
        if (
            not self.wants_model(sentence.language)
            or self.awaited_download(sentence.language) is not None
            or len(sentence.words) > MOST_WORDS
            or not self.critic.get().can_read(sentence.text, sentence.text)
        ):
            return self.grammar_offers(sentence, settings, operations)
        judged = self.judged(sentence, settings, operations, cancelled, unread)
        offers = ranking.ranked(judged, bool(operations) or settings.register is Register.EASY)
        if offers.rewrites or operations:
            return offers
        slight = {*offers.on_request, *self.grammar_offers(sentence, settings).on_request}
        return replace(offers, on_request=tuple(each for each in _STEERED if each in slight))

    def rewrites(
        self,
        sentence: Sentence,
        settings: Settings,
        operations: Collection[Operation] = (),
        cancelled: threading.Event | None = None,
    ) -> list[Rewrite]:
        return list(self.offers(sentence, settings, operations, cancelled).rewrites)

    def judged(
        self,
        sentence: Sentence,
        settings: Settings,
        operations: Collection[Operation] = (),
        cancelled: threading.Event | None = None,
        unread: bool = False,
    ) -> list[Judged]:
        """Every candidate with its verdict. The model stops once a rewrite is hard to beat."""
        trial = Trial(self.critic.get(), sentence, settings, operations, cancelled, unread)
        for candidate in self._from_grammar(sentence, settings, operations):
            trial.add(candidate.text, Engine.RULES, candidate.operations)
        if task := self.writer.get().task(sentence.text, settings.register, cancelled):
            search(trial, task, sentence.text, model.plans_for(sentence, settings, operations))
        return trial.judged

    def unguarded(
        self, sentence: Sentence, settings: Settings, operations: Collection[Operation]
    ) -> list[Rewrite]:
        """The model's free output, for research. It may change the meaning."""
        if (language := self.writer.folder.manifest.language) != sentence.language:
            raise PlainlyError(
                f"--unguarded needs a model for {sentence.language!r}, not {language!r}"
            )
        found = model.unguarded(self.writer.get(), sentence, settings, operations)
        return list(map(ranking.finished, found))

    def _from_grammar(
        self, sentence: Sentence, settings: Settings, operations: Collection[Operation]
    ) -> list[Candidate]:
        def read(source: Sentence, text: str) -> Sequence[Sentence] | None:
            parts = wording.reparsed(source, text)
            return None if wording.fault(source, parts, settings) else parts

        if not self.uses(Engine.RULES) or len(sentence.words) > MOST_WORDS:
            return []
        found = grammar.candidates(sentence, settings, operations, read)
        wanted = (each for each in found if set(operations) <= set(each.operations))
        return list({each.text: each for each in wanted}.values())

"""Puts the candidates for one sentence before the verifier."""

import threading
from collections.abc import Collection
from typing import TYPE_CHECKING

from plainly.language.sentence import Sentence
from plainly.operations import Operation
from plainly.rewrite import describing, form
from plainly.rewrite.candidate import Candidate
from plainly.rewrite.pruning import pruned
from plainly.rewrite.ranking import Judged
from plainly.rewrite.rewrite import stop_if
from plainly.rewrite.verify import margin, verifier, wording
from plainly.rewrite.verify.verdict import Verdict
from plainly.settings import Engine, Settings

if TYPE_CHECKING:
    from plainly.rewrite.model.critic import Critic


class Trial:
    def __init__(
        self,
        critic: "Critic",
        sentence: Sentence,
        settings: Settings,
        asked: Collection[Operation],
        cancelled: threading.Event | None,
        unread: bool = False,
    ) -> None:
        self._critic, self._sentence, self._register = critic, sentence, settings.register
        self.asked, self._cancelled, self._unread = set(asked), cancelled, unread
        self._fixed = verifier.fixed_spans(sentence, settings)
        self._verdicts: dict[str, Verdict | None] = {sentence.text: None, "": None}
        self.judged: list[Judged] = []

    def add(
        self, text: str, engine: Engine, operations: tuple[Operation, ...] = ()
    ) -> Verdict | None:
        """None for a text that is not what was asked for."""
        stop_if(self._cancelled)
        if text not in self._verdicts:
            self._verdicts[text] = self._judge(text, engine, operations)
            hazards = margin.hazards(self._sentence, text) if self._unread and text else []
            if hazards and (rest := pruned(self._sentence.text, text, hazards)):
                self.add(rest, engine)
        return self._verdicts[text]

    def _judge(self, text: str, engine: Engine, done: tuple[Operation, ...]) -> Verdict | None:
        source = self._sentence
        parts = wording.reparsed(source, text)
        done = done or describing.operations_done(source, parts)
        splits_unasked = self.asked and Operation.SPLIT in set(done) - self.asked
        if splits_unasked or not self.asked <= set(done) or not form.fits(source.text, parts):
            return None
        most_risk = verifier.TRUSTED_RISK
        if engine is not Engine.LLM:
            most_risk = margin.most_risk(source, text, len(parts) > 1, self._register, self._unread)
        verdict = verifier.verdict(
            self._critic, source.text, text, self._register, self._fixed, most_risk
        )
        gain = describing.gain(source, parts)
        self.judged.append(Judged(Candidate(text, engine, done), verdict, gain))
        return verdict

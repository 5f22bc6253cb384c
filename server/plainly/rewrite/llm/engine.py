"""Asks the LLM to rewrite one sentence, and keeps what passes the guard."""

import threading
from collections.abc import Collection
from dataclasses import dataclass
from time import monotonic

from plainly.language.sentence import Sentence
from plainly.operations import Operation
from plainly.rewrite.llm import prompt, reply
from plainly.rewrite.llm.chat import Messages, UnusableReplyError, complete
from plainly.rewrite.llm.context import Context
from plainly.rewrite.llm.endpoint import Endpoint
from plainly.rewrite.llm.review import Review
from plainly.rewrite.llm.transport import LlmError
from plainly.rewrite.model.masking import Masked
from plainly.rewrite.rewrite import Rewrite, title_for
from plainly.rewrite.simplifier import MOST_REWRITES, MOST_WORDS
from plainly.settings import Engine, Settings

_MOST_CHARACTERS = 3000
_MOST_FAILURES = 3  # In a row. A long input then does not wait for each sentence's time-out.
_REST_SECONDS = 60


@dataclass(frozen=True)
class Answer:
    rewrites: tuple[Rewrite, ...] = ()
    why_none: str = ""  # For the writer.


class Llm:
    """It stands apart from the Simplifier, so that no work done ahead can ever send text."""

    def __init__(self, endpoint: Endpoint) -> None:
        self._endpoint = endpoint
        self._failures: list[tuple[float, LlmError]] = []

    def answer(
        self,
        sentence: Sentence,
        settings: Settings,
        operations: Collection[Operation],
        context: Context,
        *,
        unguarded: bool = False,
        cancelled: threading.Event | None = None,
    ) -> Answer:
        """Raises LlmError if the server fails, and CancelledError soon after `cancelled` is set."""
        if len(sentence.words) > MOST_WORDS or len(sentence.text) > _MOST_CHARACTERS:
            return Answer(why_none="the sentence is too long to send to the LLM.")
        masked = Masked(sentence.text)
        try:
            messages = prompt.messages(sentence, settings, operations, context)
            texts = reply.readings(self._ask(messages, cancelled or threading.Event()), masked.text)
        except UnusableReplyError as error:
            return _dropped(str(error))
        if not unguarded:
            texts = [text for text in texts if reply.is_prose(text, masked.text)]
        reviews = [
            Review(sentence, masked.unmask(text), settings, operations, context) for text in texts
        ]
        faults = [None if unguarded else review.fault() for review in reviews]
        rewrites = [
            Rewrite(review.text, Engine.LLM, review.operations, title_for(review.operations))
            for review, fault in zip(reviews, faults, strict=True)
            if not fault
        ]
        if not rewrites:
            return _dropped(next(filter(None, faults), "it has small talk or markup"))
        return Answer(tuple(sorted(rewrites, key=_adds_content)))

    def _ask(self, messages: Messages, cancelled: threading.Event) -> str:
        if len(self._failures) >= _MOST_FAILURES:
            when, last = self._failures[-1]
            if monotonic() < when + _REST_SECONDS:
                raise last.with_traceback(None)
        earlier, self._failures = self._failures, []
        try:
            return complete(self._endpoint, messages, cancelled)
        except LlmError as error:
            self._failures = [*earlier, (monotonic(), error)][-_MOST_FAILURES:]
            raise


def ranked(local: list[Rewrite], answer: Answer) -> list[Rewrite]:
    """Grammar vouches for a local rewrite, so the best one leads. What adds content is last."""
    ordered = sorted([*local[:1], *answer.rewrites, *local[1:]], key=_adds_content)
    own = {rewrite.text: rewrite for rewrite in local}
    distinct = {rewrite.text: own.get(rewrite.text, rewrite) for rewrite in ordered}
    return list(distinct.values())[:MOST_REWRITES]


def _adds_content(rewrite: Rewrite) -> bool:
    return Operation.ADD in rewrite.operations


def _dropped(reason: str) -> Answer:
    return Answer(why_none=f"the LLM's reply was dropped: {reason}.")

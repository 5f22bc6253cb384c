"""Rewrites loose text, which may hold several sentences and Markdown's inline markup."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from plainly.language.parser import parse
from plainly.language.sentence import Sentence
from plainly.markup.document import Block, Document, Edit, apply_edits
from plainly.markup.edits import source_edits
from plainly.markup.formats import read
from plainly.measures.operations import predict
from plainly.operations import Operation
from plainly.rewrite.llm.context import Context
from plainly.rewrite.llm.engine import Llm, ranked
from plainly.rewrite.llm.transport import LlmError
from plainly.rewrite.rewrite import Rewrite, title_for
from plainly.rewrite.simplifier import Simplifier
from plainly.rewrite.unguarded import unguarded_rewrites
from plainly.settings import Engine, Settings

_Choice = tuple[Rewrite, tuple[Edit, ...]]  # One sentence's rewrite, and its edits to the text.


@dataclass(frozen=True)
class Simplification:
    source: str
    operations: dict[Operation, float]  # The chance that the text needs each operation.
    rewrites: tuple[Rewrite, ...]  # Of the whole text, best first.
    failures: tuple[str, ...] = ()  # Why the LLM gave no reply. The other engines still ran.
    notes: tuple[str, ...] = ()  # Why a reply of the LLM gave no rewrite.


def simplify_text(
    text: str,
    settings: Settings,
    simplifier: Simplifier,
    operations: Collection[Operation] = (),
    unguarded: bool = False,
    llm: Llm | None = None,
) -> Simplification:
    indent = text[: len(text) - len(text.lstrip())]  # Markdown would take an indent for code.
    document = read(text.lstrip(), "markdown")
    chances: dict[Operation, float] = {}
    choices: list[list[_Choice]] = []
    failures, notes = [], []
    found = list(_sentences(document, settings.language))
    sentences = [sentence for _, sentence in found]
    for index, (block, sentence) in enumerate(found):
        for operation, chance in predict(sentence).items():
            chances[operation] = max(chance, chances.get(operation, 0.0))
        rewrites = _local_rewrites(simplifier, sentence, settings, operations, unguarded)
        if llm:
            context = Context.around(sentences, index)
            try:
                answer = llm.answer(sentence, settings, operations, context, unguarded=unguarded)
            except LlmError as error:
                failures.append(str(error))
            else:
                rewrites = ranked(rewrites, answer)
                notes += [answer.why_none] if answer.why_none else []
        placed = [
            (rewrite, edits)
            for rewrite in rewrites
            if (edits := source_edits(document, block, sentence.start, sentence.end, rewrite.text))
        ]
        choices += [placed] if placed else []
    # The n-th rewrite of the text takes each sentence's n-th rewrite, or else its last.
    ranks = range(max(map(len, choices), default=0))
    picked = ([each[min(rank, len(each) - 1)] for each in choices] for rank in ranks)
    whole = tuple(_combined(indent, document, each) for each in picked)
    return Simplification(
        text, chances, whole, tuple(dict.fromkeys(failures)), tuple(dict.fromkeys(notes))
    )


def _local_rewrites(
    simplifier: Simplifier,
    sentence: Sentence,
    settings: Settings,
    operations: Collection[Operation],
    unguarded: bool,
) -> list[Rewrite]:
    if not unguarded:
        return simplifier.rewrites(sentence, settings, operations)
    if simplifier.uses(Engine.MODEL):
        return unguarded_rewrites(simplifier.model, sentence, settings, operations)
    return []


def _sentences(document: Document, language: str) -> Iterator[tuple[Block, Sentence]]:
    if document.blocks:
        parsed = parse([block.prose for block in document.blocks], language)
        for block, sentences in zip(document.blocks, parsed, strict=True):
            yield from ((block, sentence) for sentence in sentences)


def _combined(indent: str, document: Document, choices: Sequence[_Choice]) -> Rewrite:
    text = apply_edits(document.source, [edit for _, edits in choices for edit in edits])
    done = {operation for rewrite, _ in choices for operation in rewrite.operations}
    engine = max((rewrite.engine for rewrite, _ in choices), key=list(Engine).index)
    operations = tuple(operation for operation in Operation if operation in done)
    return Rewrite(indent + text, engine, operations, title_for(operations))

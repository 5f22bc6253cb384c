"""Prose in, parsed Sentences out."""

import threading
from collections.abc import Iterator, Sequence
from contextlib import nullcontext
from functools import cache
from typing import Any

from plainly.language import segments
from plainly.language.pack import Pack, pack_for
from plainly.language.pipelines import load_pipeline
from plainly.language.segments import Piece
from plainly.language.sentence import Sentence, Token
from plainly.markup.document import BlockKind, MarkKind, Prose
from plainly.markup.placeholders import is_placeholder

_STAND_IN = "Foo"  # The parser takes it for a name.
_BATCH_SENTENCES = 64
_MOST_KEPT_WORDS = 20_000
_lock = threading.Lock()  # spaCy pipelines are not safe to share between threads.


def parse(blocks: Sequence[Prose], language: str) -> list[tuple[Sentence, ...]]:
    """The sentences of each Block. One call for many Blocks is much faster than many calls."""
    with _lock:
        return _parser(language).parse(blocks)


def parse_texts(texts: Sequence[str], language: str) -> list[tuple[Sentence, ...]]:
    return parse([Prose(BlockKind.PARAGRAPH, text) for text in texts], language)


@cache
def _parser(language: str) -> "_Parser":
    return _Parser(pack_for(language))


class _Parser:
    def __init__(self, pack: Pack) -> None:
        self._language = pack.code
        self._nlp = load_pipeline(pack)
        self._describe = pack.pipeline.describer(self._nlp)
        self._openers = frozenset(self._nlp.Defaults.stop_words)

    def parse(self, blocks: Sequence[Prose]) -> list[tuple[Sentence, ...]]:
        # Outside a memory zone, each half-typed word would stay in the vocabulary for good.
        is_full = len(self._nlp.vocab) > _MOST_KEPT_WORDS
        with self._nlp.memory_zone() if is_full else nullcontext():
            return self._parse(blocks)

    def _parse(self, blocks: Sequence[Prose]) -> list[tuple[Sentence, ...]]:
        tokenizer = self._nlp.tokenizer
        cut = [
            list(segments.sentences(segments.pieces(block.text, tokenizer), self._openers))
            for block in blocks
        ]
        unparsed = (self._doc(pieces) for sentences in cut for pieces in sentences)
        docs: Iterator[Any] = iter(self._nlp.pipe(unparsed, batch_size=_BATCH_SENTENCES))
        return [
            tuple(self._sentence(block, pieces, next(docs)) for pieces in sentences)
            for block, sentences in zip(blocks, cut, strict=True)
        ]

    def _doc(self, pieces: list[Piece]) -> Any:
        from spacy.tokens import Doc

        words = [piece.text for piece in pieces]
        if _is_shouted(words):
            words = [words[0].capitalize(), *(word.lower() for word in words[1:])]
        return Doc(
            self._nlp.vocab,
            words=[_STAND_IN if is_placeholder(word) else word for word in words],
            spaces=[
                a.end < b.start for a, b in zip(pieces, [*pieces[1:], pieces[-1]], strict=True)
            ],
            sent_starts=[True] + [False] * (len(pieces) - 1),
        )

    def _sentence(self, block: Prose, pieces: list[Piece], doc: Any) -> Sentence:
        start, end = pieces[0].start, pieces[-1].end
        tokens = []
        for i, (piece, parsed) in enumerate(zip(pieces, doc, strict=True)):
            first, last = piece.start, piece.end
            if is_placeholder(piece.text):
                lemma, pos, morph = piece.text, "PROPN", ""
            else:
                lemma, pos, morph = self._describe(parsed)
            tokens.append(
                Token(
                    i,
                    block.text[first:last],
                    first - start,
                    last - start,
                    piece.text.lower(),
                    lemma,
                    pos,
                    parsed.tag_,
                    parsed.dep_,
                    parsed.head.i,
                    morph,
                )
            )
        links = tuple(
            (max(mark.start, start) - start, min(mark.end, end) - start)
            for mark in block.marks
            if mark.kind is MarkKind.LINK and mark.start < end and start < mark.end
        )
        return Sentence(block.text[start:end], tuple(tokens), self._language, start, links)


def _is_shouted(words: list[str]) -> bool:
    """The parser takes every word of a sentence in capitals for a name."""
    return sum(word.isupper() for word in words) >= max(
        3, 2 * sum(word.islower() for word in words) + len(words) // 2
    )

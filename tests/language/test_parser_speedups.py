"""The parser takes short cuts for speed. None may change what plain spaCy gives."""

import numpy as np
import pytest
from spacy.tokens import Doc

from plainly.language.encoder import Encoder
from plainly.language.pack import pack_for
from plainly.language.parser import parse_texts
from plainly.language.pipelines import load_pipeline

TEXTS = [
    "Stop",
    "The old logs (e.g., yesterday's) were rotated by a well-known tool.",
    "If you can't reach the server, ask whoever runs it to open port 8080.",
    'She logs the "slower" queries that the indexes missed.',
]


@pytest.fixture(scope="module")
def nlp():
    plain = load_pipeline(pack_for("en"))
    plain.disable_pipe("lemmatizer")
    return plain


def parsed_by(nlp, text):
    cut = nlp.tokenizer(text)
    starts = [token.i == 0 for token in cut]
    spaces = [bool(token.whitespace_) for token in cut]
    return nlp(Doc(nlp.vocab, [token.text for token in cut], spaces, sent_starts=starts))


def test_the_encoder_gives_spacys_vectors(nlp):
    docs = [parsed_by(nlp, text) for text in TEXTS]
    words = [[(token.text, bool(token.whitespace_)) for token in doc] for doc in docs]
    for doc, vectors in zip(docs, Encoder.of(nlp).encode(words), strict=True):
        np.testing.assert_allclose(vectors, doc.tensor, atol=1e-4)


def test_tokens_tags_and_trees_are_spacys(nlp):
    for text, [sentence] in zip(TEXTS, parse_texts(TEXTS, "en"), strict=True):
        assert [(t.text, t.start, t.tag, t.dep, t.head) for t in sentence.tokens] == [
            (t.text, t.idx, t.tag_, t.dep_, t.head.i) for t in parsed_by(nlp, text)
        ]


def test_a_word_gets_its_lemma_from_its_own_tag():
    [[noun], [verb]] = parse_texts(["The saw is sharp.", "She saw the file."], "en")
    assert (noun.tokens[1].lemma, verb.tokens[1].lemma) == ("saw", "see")

"""plainly runs the English pipeline without spaCy. It must give what spaCy gives."""

import random
import shutil
import string
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
import spacy
from spacy.strings import get_string_id
from spacy.tokens import Doc

from plainly.errors import PlainlyError
from plainly.language import pipelines
from plainly.language.en.network.embedding import load_encoder
from plainly.language.en.network.files import defaults
from plainly.language.en.network.hashing import string_id
from plainly.language.en.network.lemmas import Lemmatizer
from plainly.language.en.network.tokenizer import Tokenizer
from plainly.language.pack import pack_for
from plainly.language.parser import parse_texts
from scripts.word_data import spacy_defaults

TEXTS = [
    "Stop",
    "The old logs (e.g., yesterday's) were rotated by a well-known tool.",
    "If you can't reach the server, ask whoever runs it to open port 8080.",
    'She logs the "slower" queries that the indexes missed.',
    "Mark the root number X as _ or POS, cos the colour costs £5 — naïve 日本語 " + "z" * 120,
    "A report came out last week that says which tool the team had asked about.",
    "What did you say the new rule was for?",
]
# The manual is a large sample of real sentences, and needs no download.
MANUAL = " ".join((Path(__file__).parents[2] / "docs" / "cli.md").read_text("utf-8").split())


@pytest.fixture(scope="module")
def folder():
    return pipelines.pipeline_folder(pack_for("en"))


@pytest.fixture(scope="module")
def nlp(folder):
    plain = spacy.load(folder, exclude=["attribute_ruler", "ner", "senter"], disable="lemmatizer")
    for word in ("id", "Id"):
        plain.tokenizer.add_special_case(word, [{"ORTH": word}])
    rules = plain.tokenizer.rules
    plain.tokenizer.rules = {word: rules[word] for word in rules.keys() - {"):", "8)"}}
    return plain


def doc_of(nlp, words):
    starts = [i == 0 for i in range(len(words))]
    return Doc(nlp.vocab, *map(list, zip(*words, strict=True)), sent_starts=starts)


def words_of(nlp, text):
    return [(token.text, bool(token.whitespace_)) for token in nlp.tokenizer(text)]


def test_the_tables_from_spacys_code_are_current():
    assert defaults() == spacy_defaults()


def test_strings_get_spacys_numbers():
    texts = ["X", "root", "é日本😀", *(string.ascii_letters[:length] for length in range(26))]
    assert list(map(string_id, texts)) == list(map(get_string_id, texts))


def test_words_get_spacys_tokens(nlp, folder):
    rng, tokenizer = random.Random(0), Tokenizer(folder)
    cases = sorted(word for word in nlp.tokenizer.rules if not word.isspace())
    parts = [*string.punctuation, *"a Ab US$ 5 km 3.5 ... 's é … — ° x.org http:// me@".split()]
    words = {*cases, *MANUAL.split()}
    while len(words) < 12_000:
        count = rng.randint(1, 5)
        words.add("".join(rng.choice(rng.choice([parts, parts, cases])) for _ in range(count)))
    for word in sorted(words):
        assert tokenizer.tokens(word) == [token.text for token in nlp.tokenizer(word)]


def test_the_encoder_gives_spacys_vectors(nlp, folder):
    sentences = [words_of(nlp, text) for text in TEXTS]
    for words, vectors in zip(sentences, load_encoder(folder).encode(sentences), strict=True):
        np.testing.assert_allclose(vectors, nlp(doc_of(nlp, words)).tensor, atol=1e-4)


def test_tags_and_trees_are_spacys(nlp):
    rng = random.Random(0)
    sentences = [words_of(nlp, text) for text in (*TEXTS, *MANUAL.split(". ")) if text]
    # Words in no order lead the parser into its rare moves.
    sentences += [rng.sample(words, len(words)) for words in sentences]
    ours = pipelines.load_annotator(pack_for("en")).read(sentences)
    docs = nlp.pipe(doc_of(nlp, words) for words in sentences)
    differing = [
        doc.text
        for readings, doc in zip(ours, docs, strict=True)
        if [each[2:5] for each in readings] != [(t.tag_, t.dep_, t.head.i) for t in doc]
    ]
    assert len(differing) <= 1  # Another matrix library may round a tie the other way.
    assert not set(differing) & set(TEXTS)


@pytest.mark.parametrize("pos", ["NOUN", "VERB", "ADJ", "ADV"])
def test_lemmas_are_spacys(nlp, folder, pos):
    theirs, ours = nlp.get_pipe("lemmatizer"), Lemmatizer(folder)
    irregular = theirs.lookups.get_table("lemma_exc")[pos.lower()]
    words = sorted({*map(str.lower, irregular), *MANUAL.lower().split(), "s", "ing", "x-rays"})
    for token in Doc(nlp.vocab, words, pos=[pos] * len(words)):
        assert ours.lemma(token.text, pos) == theirs.lemmatize(token)[0].lower()


def test_a_word_gets_its_lemma_from_its_own_tag():
    [[noun], [verb]] = parse_texts(["The saw is sharp.", "She saw the file."], "en")
    assert (noun.tokens[1].lemma, verb.tokens[1].lemma) == ("saw", "see")


def test_a_check_of_english_does_not_import_spacy():
    code = "import sys, plainly; assert plainly.check('It was cut by Ann.'); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"spacy", "thinc"} & set(loaded)


@pytest.mark.parametrize("name", ["tokenizer", "tok2vec/model", "parser/moves", "tagger/cfg"])
@pytest.mark.parametrize("kept", [0, 0.5])
def test_a_damaged_file_gets_a_clear_error(folder, tmp_path, monkeypatch, name, kept):
    pack = pack_for("en")
    renamed = replace(pack.pipeline, name="damaged")
    copy = tmp_path / "parsers" / renamed.versioned / "site-packages/damaged" / renamed.versioned
    shutil.copytree(folder, copy, ignore=shutil.ignore_patterns("ner"))
    whole = (copy / name).read_bytes()
    (copy / name).write_bytes(whole[: int(kept * len(whole))])
    monkeypatch.setenv("PLAINLY_CACHE_DIR", str(tmp_path))
    with pytest.raises(PlainlyError, match=r"is damaged .* run `plainly setup"):
        pipelines.load_annotator(replace(pack, pipeline=renamed))

from dataclasses import replace

import pytest

from plainly.language.lexicon import Connective, Lexicon
from plainly.language.pack import pack_for
from plainly.language.patterns import Patterns
from plainly.language.readability import LIX
from plainly.language.sentence import Sentence, Token
from plainly.markup.document import BlockKind
from plainly.measures import counts, difficulty, features, indices
from plainly.measures.features import sentence_features


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "The dog saw the other dog.",
            {"n_tokens": 7, "n_chars": 26, "n_syllables": 7, "n_repeats": 2, "ttr": 4 / 6},
        ),
        (
            "The dog saw the other dog.",
            {"depth": 2, "n_function_words": 2, "lexical_density": 4 / 7, "subj_type_noun": 1},
        ),
        (
            "However, they must leave when it rains because the roof leaks.",
            {
                "starts_with_connective": 1,
                "n_contrastive": 1,
                "sent_temporal": 1,
                "ratio_explanatory": 1 / 13,
                "n_illustrative": 0,
                "n_modal_verbs": 1,
                "n_anaphora": 2,
                "n_subordinate_clauses": 2,
                "subj_type_pron": 1,
            },
        ),
        (
            "Bring papers such as these: a contract, a notice, and a tax form.",
            {"n_lists": 1, "n_illustrative": 1, "n_topical_nouns": 3, "n_conjunctions": 1},
        ),
        (
            "The installation of the replacement was approved by the board.",
            {"n_nominalizations": 2, "n_passives": 1, "subject_distance": 5},
        ),
    ],
)
def test_features(parsed, text, expected):
    found = sentence_features(parsed(text))
    assert {name: found[name] for name in expected} == pytest.approx(expected)


def test_a_sentence_without_words_has_every_feature(parsed):
    assert list(sentence_features(parsed("?!"))) == list(sentence_features(parsed("It works.")))
    assert difficulty.assess(parsed("?!")) is None


@pytest.fixture
def other_language(monkeypatch):
    """A pack "xx" with its own tables, Universal Dependencies labels and no trained model."""
    lexicon = Lexicon(
        syllables=lambda word: sum(letter in "aeiouáé" for letter in word),
        frequency=lambda word: 3.0,
        is_basic=lambda word: len(word) < 4,
        indices=(LIX,),
        grade=lambda counts: counts.sentence_length,
        connectives={Connective.CONTRASTIVE: ("de",)},
        function_words=frozenset({"a"}),
        conjunctions=frozenset({"de"}),
        nominal_endings=("ás",),
    )
    pack = replace(pack_for("en"), code="xx", lexicon=lexicon, patterns=Patterns(lambda _: []))
    for module in (counts, difficulty, features, indices):
        monkeypatch.setattr(module, "pack_for", lambda _: pack)


def built(*rows):
    tokens, start = [], 0
    for i, (word, pos, dep, head) in enumerate(rows):
        lower = word.lower()
        tokens.append(Token(i, word, start, start + len(word), lower, lower, pos, "", dep, head))
        start += len(word) + 1
    return Sentence(" ".join(token.text for token in tokens), tuple(tokens), "xx")


def test_without_a_parser_tables_stand_in(other_language):
    words = "De a bevallás késik .".split()
    sentence = built(*((word, "", "", i) for i, word in enumerate(words)))
    found = sentence_features(sentence)
    assert (found["depth"], found["n_subordinate_clauses"], found["subj_type_noun"]) == (0, 0, 0)
    assert (found["n_function_words"], found["n_conjunctions"]) == (1, 1)
    assert (found["n_nominalizations"], found["starts_with_connective"]) == (1, 1)
    assert (found["lexical_density"], found["n_syllables"]) == (2 / 5, 7)
    assert indices.indices(counts.block_counts(BlockKind.LIST_ITEM, [sentence]), "xx") == {
        "lix": 29
    }
    assessed = difficulty.assess(sentence)
    assert (assessed.grade, assessed.operations, assessed.plainness) == (4, {}, None)


def test_universal_dependencies(other_language):
    sentence = built(
        ("Chi", "PRON", "nsubj:pass", 3),
        ("paga", "VERB", "acl:relcl", 0),
        ("viene", "AUX", "aux:pass", 3),
        ("iscritto", "VERB", "ROOT", 3),
    )
    found = sentence_features(sentence)
    assert (found["depth"], found["n_subordinate_clauses"], found["subj_type_pron"]) == (2, 1, 1)

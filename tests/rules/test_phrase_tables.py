import pytest

from plainly.language.en.words.grammar import GRAMMAR
from plainly.language.en.words.tables import TABLES
from plainly.language.phrase_table import read_table
from plainly.language.phrases import PhraseTable
from plainly.language.sentence import Sentence, Token
from plainly.language.splice import Grammar
from plainly.markup.document import apply_edits
from plainly.settings import Settings

ITALIAN = """phrase-table 1
set $atti legge decreto
[safe]
al fine di => per
[fix]
ai sensi della|del => secondo la when: object=$atti
~effettuare (un|il) => ~fare
(^) si fa presente che => -
"""


def annotated(*words):
    """Each word is "text" or "text/lemma/pos/dep/head"."""
    tokens, start = [], 0
    for i, word in enumerate(words):
        text, lemma, pos, dep, head = (*word.split("/"), "", "", "", i)[:5]
        end, lower = start + len(text), text.lower()
        tokens.append(
            Token(i, text, start, end, lower, lemma or lower, pos, "", dep, int(head or i))
        )
        start = end + 1
    return Sentence(" ".join(token.text for token in tokens), tuple(tokens), "it")


@pytest.mark.parametrize(
    ("words", "rewritten"),
    [
        ("Al fine di pagare", ["Per pagare"]),
        ("Si fa presente che chiude", ["Chiude"]),
        ("Lui effettua/effettuare/VERB/ROOT/1 il bonifico", ["Lui fa il bonifico"]),
        ("Vale ai sensi della/di/ADP/case/4 legge", ["Vale secondo la legge"]),
        ("Vale ai sensi della/di/ADP/case/4 vista", []),
    ],
)
def test_a_table_works_in_another_language(tmp_path, words, rewritten):
    (tmp_path / "table.txt").write_text(ITALIAN, encoding="utf-8")
    grammar = Grammar(inflect=lambda sentence, token, lemma: {"fare": "fa"}[lemma])
    sentence = annotated(*words.split())
    changes = PhraseTable(tmp_path / "table.txt", "swap", grammar).rewrite(sentence, Settings())
    assert [apply_edits(sentence.text, change.edits) for change in changes] == rewritten


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a => b", "line 1: expected 'phrase-table 1'"),
        ("phrase-table 1\nno arrow", "line 2: cannot read 'no arrow'"),
        ("phrase-table 1\n\n[sure]", "line 3: cannot read"),
        ("phrase-table 1\n$unknown => b", "line 2: cannot read"),
        ("phrase-table 1\n(a) => b", "no word to replace"),
    ],
)
def test_a_bad_line_is_named(text, message):
    with pytest.raises(ValueError, match=message):
        read_table(text)


def test_the_english_tables_use_exactly_the_tests_that_exist():
    entries = [entry for table in TABLES for entry in table.entries]
    named = {condition.test for entry in entries for condition in entry.conditions}
    assert named - {""} == set(GRAMMAR.tests)


def test_labels_in_the_english_tables_are_ones_that_the_parser_gives():
    known = {"amod", "aux", "compound"}
    for entry in (entry for table in TABLES for entry in table.entries):
        for slot in entry.before + entry.core + entry.after:
            assert all(x.isupper() or x in known for _, labels in slot.labels for x in labels), (
                entry
            )
            assert all(word == word.lower() for word in slot.words), entry


def test_an_inflected_replacement_has_a_word_to_take_its_form_from():
    for entry in (entry for table in TABLES for entry in table.entries):
        if "~" in "".join(entry.replacements):
            assert entry.core[entry.key].by_lemma, entry

import pytest

from plainly.language.parser import parse_texts
from plainly.markup.placeholders import placeholder

CODE = placeholder(0)


@pytest.mark.parametrize(
    "sentences",
    [
        ["Ask Dr. Lee, e.g. by mail.", "She knows."],
        ["It is written in C.", "The rest is not."],
        [f"Call {CODE}.", f"{placeholder(1)} fails otherwise."],
        ["He said “stop.”", "We stopped (why?) at once."],
        ["Start the server.", "etcd logs the port."],
    ],
)
def test_sentences_end_where_a_reader_ends_them(sentences):
    assert [each.text for each in parse_texts([" ".join(sentences)], "en")[0]] == sentences


def test_code_parses_as_a_noun_and_keeps_its_place():
    [sentence] = parse_texts([f"The loader checks {CODE}."], "en")[0]
    token = sentence.child(sentence.root, "dobj")
    assert (token.is_placeholder, sentence.text[token.start : token.end]) == (True, CODE)


def test_capitals_and_curly_quotes_give_the_same_tree():
    text = "The files aren't deleted by the nightly job."
    parsed = parse_texts([text, text.upper(), text.replace("'", "’")], "en")
    trees = [[(t.lemma, t.dep, t.head) for t in sentence.tokens] for [sentence] in parsed]
    assert trees[0] == trees[1] == trees[2]

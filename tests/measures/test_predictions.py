import random

import msgspec
import pytest
from click.testing import CliRunner

from plainly.errors import PlainlyError
from plainly.measures import model
from plainly.measures.difficulty import assess, hard_words
from plainly.measures.operations import predict
from plainly.measures.plainness import plainness
from plainly.operations import Operation
from plainly.settings import Settings
from scripts import evaluate_operations, train_operations
from scripts.predictor.fitting import Penalty, fit

PLAIN = "You can save the file at any time."
LONG = (
    "The tool reads the list of files from the disk when it starts, and it checks each of them "
    "for changes, but it skips the ones that are too large, so you may need to check those by hand."
)
FORMAL = "Utilize the aforementioned procedure prior to commencing additional work."


def test_each_operation_is_likely_where_it_is_needed(parsed):
    plain = predict(parsed(PLAIN))
    assert list(plain) == list(Operation)
    assert all(0 < chance < 0.5 for chance in plain.values())
    assert predict(parsed(LONG))[Operation.SPLIT] > 0.9
    assert predict(parsed(FORMAL))[Operation.REPHRASE] > 0.9
    passive = "The default port can be changed by setting an option, and it is read by the server."
    assert predict(parsed(passive))[Operation.PROX] > 0.5


def test_a_huge_sentence_still_gets_chances(parsed):
    chances = predict(parsed("We test " + "this and " * 400 + "that."))
    assert all(0 <= chance <= 1 for chance in chances.values())
    assert chances[Operation.SPLIT] > 0.5


def test_the_plain_or_not_score_names_what_drove_it(parsed):
    long = plainness(parsed(LONG))
    assert long.score < 0.5 < plainness(parsed(PLAIN)).score
    assert ("n_words", 39) in [
        (each.feature, each.value) for each in long.drivers if each.effect < 0
    ]


def test_advice_and_reasons_are_in_a_writers_words(parsed):
    plain, long, formal = (assess(parsed(text)) for text in (PLAIN, LONG, FORMAL))
    assert (plain.advice, plain.reasons) == ((), ())
    assert (long.advice, long.reasons[0]) == (("Split this sentence",), "39 words")
    assert formal.advice[0] == "Use simpler words"
    assert formal.reasons[0].startswith("hard words (") and "utilize" in formal.reasons[0]


def test_names_and_terms_are_no_hard_words(parsed):
    sentence = parsed("We utilize Kubernetes to facilitate the deserializer and its parameter.")
    assert set(hard_words(sentence, Settings())) == {"utilize", "facilitate"}
    assert hard_words(sentence, Settings(terms=("facilitate",))) == ["utilize"]


@pytest.mark.parametrize(
    ("content", "message"), [("{", "cannot read the model"), ('{"version": 2}', "version 2, not 1")]
)
def test_a_bad_model_file_is_a_clear_error(tmp_path, monkeypatch, content, message):
    (tmp_path / "zz.json").write_text(content)
    monkeypatch.setattr(model, "shipped_model", lambda _: tmp_path)
    with pytest.raises(PlainlyError, match=message):
        model.model_for("zz")


def test_a_fit_recovers_the_chances_that_made_its_data():
    rng = random.Random(0)
    rows = [
        ({"x": rng.choice([10, 20]), "same": 1}, rng.choice([[], ["cue"]])) for _ in range(4000)
    ]
    truth = {(10, 0): 0.2, (20, 0): 0.5, (10, 1): 0.5, (20, 1): 0.8}
    labels = [rng.random() < truth[numbers["x"], len(cues)] for numbers, cues in rows]
    fitted = fit([numbers for numbers, _ in rows], labels, Penalty(1), [cues for _, cues in rows])
    found = {(x, cued): fitted.chance({"x": x}, ["cue"] * cued) for x, cued in truth}
    assert found == pytest.approx(truth, abs=0.03)


def test_training_is_repeatable_and_learns_the_swapped_words(tmp_path):
    rows = [
        {
            "source": f"We {verb} X1 on {count} days.",
            "targets": [f"We use X1 on {count} days."],
            "ops": ["REPHRASE"] if verb != "use" else [],
        }
        for verb in ("use", "utilize")
        for count in range(2, 32)
    ]
    (tmp_path / "pairs.jsonl").write_bytes(msgspec.json.Encoder().encode_lines(rows))
    for name in ("a", "b"):
        arguments = [str(tmp_path / "pairs.jsonl"), "--output", str(tmp_path / name)]
        CliRunner().invoke(train_operations.main, arguments, catch_exceptions=False)
    assert (tmp_path / "a").read_bytes() == (tmp_path / "b").read_bytes()
    trained = msgspec.json.decode((tmp_path / "a").read_bytes(), type=model.Model)
    assert trained.swap_rates["use"] < 0.1 < 0.9 < trained.swap_rates["utilize"]
    assert trained.operations[Operation.REPHRASE].cues["lemma=utilize"] > 0
    assert trained.operations[Operation.ADD].chance({}) < 0.01


def test_the_shipped_model_meets_its_target(shared):
    valid = shared / "corpora/pairs/plaindocs.valid.jsonl.gz"
    result = CliRunner().invoke(evaluate_operations.main, [str(valid), "--at-least", "0.89"])
    assert result.exit_code == 0, result.output

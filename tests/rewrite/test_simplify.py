"""Whole rewrites, through the public API and the command, with the real parser and model."""

import json
import shutil
import subprocess
import sys
import threading

import pytest

import plainly
from plainly.errors import PlainlyError
from plainly.language.parser import parse_texts
from plainly.rewrite.model.folder import ModelFolder
from plainly.rewrite.model.network import cuda_works
from plainly.rewrite.rewrite import CancelledError
from plainly.rewrite.simplifier import Simplifier
from plainly.settings import EngineSettings, Settings
from plainly.storage.folders import shipped_model

LONG = (
    "The installer utilizes `setup.cfg` to find [the data folder](https://example.org/data), but "
    "it does not remove the 3 old copies that earlier versions left on the disk."
)
SPLIT = LONG.replace(", but", ". But")
SWAPPED = LONG.replace("utilizes", "uses")
BOTH = SPLIT.replace("utilizes", "uses")


def texts(text, **options):
    return [rewrite.text for rewrite in plainly.simplify(text, **options).rewrites]


def run(*arguments, stdin=b""):
    command = [sys.executable, "-m", "plainly", *map(str, arguments)]
    return subprocess.run(command, input=stdin, capture_output=True)


@pytest.mark.parametrize("engine", ["rules", "model"])
def test_three_ranked_rewrites_keep_the_markup_and_say_what_they_do(engine):
    rewrites = plainly.simplify(LONG, engines=engine).rewrites
    assert [(each.text, each.title, each.engine) for each in rewrites] == [
        (BOTH, "Split this sentence and use simpler words", engine),
        (SWAPPED, "Use simpler words", engine),
        (SPLIT, "Split this sentence", engine),
    ]


def test_an_operation_steers():
    assert texts(LONG, operations=["split"]) == [SPLIT]
    assert texts(LONG, operations=["rephrase"]) == [SWAPPED]
    assert texts(LONG, operations=["prox"]) == []


def test_a_plain_sentence_is_left_alone_and_a_short_one_splits_only_on_request():
    assert texts("Open the lid.") == []
    short = "The server saves the page; the client reads it."
    assert texts(short) == []
    assert texts(short, operations=["split"]) == ["The server saves the page. The client reads it."]


def test_only_the_easy_register_drops_side_detail_and_never_a_number():
    text = "Bring a document (for example, a passport) to the office."
    assert texts(text) == []
    assert texts(text, register="easy")[0] == "Bring a document to the office."
    assert texts("Bring a form (for example, form 12) to the office.", register="easy") == []


def test_a_swap_is_made_everywhere_in_the_sentence_or_nowhere():
    assert texts('We utilize the cache, as "utilize" says.', engines="rules") == []


def test_an_accepted_term_stays():
    assert texts(LONG, options={"terms": ["utilize"]}) == [SPLIT]


def test_a_sentence_too_long_for_the_model_is_done_in_parts_and_never_cut_off():
    places = " and ".join(f"the big shelf in room {number}" for number in range(1, 11))
    text = f"We utilize {places}; they utilize {places}."
    assert texts(text)[0] == f"We use {places}. They use {places}."
    assert texts(text, unguarded=True) == []


def test_a_cancelled_rewrite_stops():
    cancelled = threading.Event()
    cancelled.set()
    [sentence] = parse_texts(["We utilize the tool."], "en")[0]
    with pytest.raises(CancelledError):
        Simplifier(EngineSettings()).rewrites(sentence, Settings(), cancelled=cancelled)


def test_json_has_one_line_for_each_line_of_input_however_it_was_saved():
    stdin = b"\xef\xbb\xbfWe utilize the tool.\r\n\r\n\xff\r\n\tKeys are made by the agent."
    result = run("simplify", "--engine", "rules", "--format", "json", stdin=stdin)
    rows = [json.loads(line) for line in result.stdout.splitlines()]
    assert [[each["text"] for each in row["rewrites"]] for row in rows] == [
        ["We use the tool."],
        [],
        [],
        ["\tThe agent makes keys."],
    ]
    assert rows[3]["rewrites"][0]["operations"] == ["prox"]
    assert rows[3]["operations"]["prox"] > rows[3]["operations"]["split"]
    assert (result.returncode, result.stderr) == (
        2,
        b"error: line 3 of standard input is not UTF-8\n",
    )


def test_setup_reports_the_provider_that_the_session_got():
    report = json.loads(run("setup", "--device", "cpu", "--format", "json").stdout)
    assert report["provider"] == "CPUExecutionProvider"
    assert report["model"] == str(shipped_model("rewriter"))


def test_cuda_is_used_or_is_an_error():
    result = run("simplify", "--device", "cuda", "We utilize the tool.")
    if cuda_works():
        assert b"CUDAExecutionProvider" in result.stderr
        assert b"We use the tool." in result.stdout
    else:
        assert result.returncode == 2
        assert b"needs ONNX Runtime with a working CUDA provider" in result.stderr


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("adapter.safetensors", None, "it has no adapter.safetensors"),
        ("model.json", '{"version": 99}', "model format 99; upgrade plainly"),
        ("model.json", '{"version": 1}', "missing required field"),
        ("encoder_model.onnx", "no graph", "does not load"),
        ("swaps.tsv", "a\tb\nc\td\n", "the columns old, new and sure"),
    ],
)
def test_a_broken_model_folder_gets_a_clear_message(name, content, message, tmp_path):
    folder = shutil.copytree(shipped_model("rewriter"), tmp_path / "model")
    (folder / name).unlink()
    if content:
        (folder / name).write_text(content)
    with pytest.raises(PlainlyError, match=message):
        Simplifier(EngineSettings(model=folder)).model.advisor()


def test_the_shipped_folder_is_format_one():
    assert ModelFolder.open(shipped_model("rewriter")).manifest.version == 1

"""The shipped model, built without PyTorch, against the same weights in PyTorch."""

import numpy as np
import pytest

from plainly.rewrite.model.folder import ModelFolder
from plainly.rewrite.model.loading import load_as
from plainly.rewrite.model.network import CPU
from plainly.storage.folders import shipped_model

SENTENCES = [
    "The installer removes X1 from the disk, but it retains the settings of each individual user.",
    "Prior to the release, we utilize a checklist, which helps us to find additional faults.",
]


@pytest.fixture(scope="module")
def folder():
    return ModelFolder.open(shipped_model("rewriter"))


@pytest.fixture(scope="module")
def reference(folder):
    from scripts.training.reference import reference_model

    return reference_model(folder)


@pytest.mark.parametrize(
    ("precision", "tolerance"), [("fp32", 1e-4), ("fp16", 0.01), ("int8", 0.05)]
)
def test_onnx_agrees_with_pytorch(precision, tolerance, folder, reference):
    import torch

    from scripts.training.reference import reference_rewrite

    generator = load_as(folder, precision, CPU)
    prompts, network = generator.prompts, generator.network
    for sentence in SENTENCES:
        expected = reference_rewrite(reference, prompts, sentence)
        source = prompts.source(sentence, "plain")
        row = [prompts.decoder_start, *prompts.target(expected, [])]
        with torch.no_grad():
            theirs = reference(torch.tensor([source]), decoder_input_ids=torch.tensor([row])).logits
        ours = torch.from_numpy(network.logits(network.encode(source), [row]))
        distance = (ours.softmax(-1) - theirs.softmax(-1)).abs().sum(-1) / 2
        assert np.mean(distance.numpy()) < tolerance
        if precision != "int8":  # Rounding may tip a close choice of word.
            assert generator.generate(sentence, "plain", [None])[0].text == expected

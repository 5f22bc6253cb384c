"""A model folder as a PyTorch model, to check and to time the ONNX one against."""

from typing import Any

import torch
from safetensors.torch import load_file
from transformers import AutoModelForSeq2SeqLM, GenerationConfig

from plainly.rewrite.model.folder import ADAPTER, ModelFolder
from plainly.rewrite.model.prompt import NEW_TOKENS, Prompts


@torch.no_grad()
def reference_model(folder: ModelFolder) -> Any:
    base, first_new = folder.manifest.base, folder.manifest.layout.first_new_id
    model = AutoModelForSeq2SeqLM.from_pretrained(base.name, revision=base.revision).eval()
    model.resize_token_embeddings(first_new + len(NEW_TOKENS), mean_resizing=False)
    adapter = {key: tensor.float() for key, tensor in load_file(folder.path / ADAPTER).items()}
    for name, weight in model.named_parameters():
        for key in {name, name.removeprefix(f"{model.base_model_prefix}.")}:
            if key in adapter:
                weight[: len(adapter[key])] = adapter[key]
            if f"{key}.lora_A" in adapter:
                weight += adapter[f"{key}.lora_B"] @ adapter[f"{key}.lora_A"]
            if f"{key}.new_rows" in adapter:
                weight[first_new:] = adapter[f"{key}.new_rows"]
    return model


def reference_rewrite(model: Any, prompts: Prompts, text: str, beams: int = 1) -> str:
    """transformers' own `generate`, without the base model's settings for summaries."""
    source = torch.tensor([prompts.source(text, "plain")])
    model.generation_config = GenerationConfig(
        num_beams=beams,
        early_stopping=beams > 1,
        max_new_tokens=2 * source.shape[1] + 24,
        decoder_start_token_id=prompts.decoder_start,
        eos_token_id=prompts.end,
        pad_token_id=prompts.padding,
    )
    start = torch.tensor([[prompts.decoder_start, *prompts.prefix(None)]])
    written = model.generate(
        source, attention_mask=torch.ones_like(source), decoder_input_ids=start
    )
    return prompts.decode(written[0].tolist())

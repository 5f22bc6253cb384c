"""Picks the device, builds the model once for it, and loads it."""

from pathlib import Path

from plainly import progress
from plainly.errors import PlainlyError
from plainly.rewrite.model.folder import ModelFolder
from plainly.rewrite.model.generator import Generator
from plainly.rewrite.model.network import CPU, CUDA, cuda_works
from plainly.settings import Device
from plainly.storage.folders import built_once

_NO_CUDA = (
    "--device cuda needs ONNX Runtime with a working CUDA provider, and this one has none. "
    "Install the `gpu` extra as docs/rewrites.md shows, or use --device cpu."
)


def load(model: ModelFolder, device: Device, supplied: Path | None = None) -> Generator:
    on_cuda = device is not Device.CPU and cuda_works()
    if device is Device.CUDA and not on_cuda:
        raise PlainlyError(_NO_CUDA)
    # T5's activations overflow half precision.
    on_gpu = "fp16" if model.manifest.layout.architecture == "bart" else "fp32"
    generator = load_as(model, on_gpu if on_cuda else "int8", CUDA if on_cuda else CPU, supplied)
    if device is Device.CUDA and generator.network.provider != CUDA:
        raise PlainlyError(_NO_CUDA)
    return generator


def load_as(
    model: ModelFolder, precision: str, provider: str, supplied: Path | None = None
) -> Generator:
    def fill(target: Path) -> None:
        from plainly.rewrite.model.build import build  # It imports onnx, which a run never needs.

        build(model, precision, target, supplied)

    built = model.built(precision)
    try:
        built_once(built, fill)
        with progress.task("Loading the model"):
            return Generator(built, model.manifest, provider)
    except PlainlyError:
        raise
    except Exception as error:  # protobuf, safetensors and ONNX Runtime share no narrower class.
        cure = f"Delete {built} to build it again" if built.exists() else "Export it again"
        raise PlainlyError(f"the model {model.path} does not load: {error}. {cure}.") from error

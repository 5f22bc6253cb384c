"""Merges the base model with the adapter and fills the weightless graphs. NumPy only.

Weights are handled one at a time and go to one file that the three graphs share, so a build needs
little more memory than the finished model.
"""

import shutil
from collections.abc import Callable
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import helper
from safetensors import safe_open

from plainly import progress
from plainly.rewrite.model.folder import ADAPTER, BASE_TOKENIZER, BASE_WEIGHTS, GRAPHS, ModelFolder

WEIGHT_PREFIX = "weight:"  # Marks the graph inputs that stand for weights.
_WEIGHTS_FILE = "weights.bin"
_PAGE = 4096  # Aligned weights are mapped from the file, not copied.
_BLOCK = 128  # Weights that share one int8 scale.


def build(model: ModelFolder, precision: str, target: Path, supplied: Path | None) -> None:
    shutil.copyfile(model.base_file(BASE_TOKENIZER, supplied), target / BASE_TOKENIZER)
    base = model.base_file(BASE_WEIGHTS, supplied)
    with (
        progress.task(f"Building the {precision} model", len(GRAPHS)) as advance,
        (target / _WEIGHTS_FILE).open("wb") as file,
    ):
        weights = _WeightsFile(file, lambda name: _merged(name, base, model.path / ADAPTER))
        for name in GRAPHS:
            graph = onnx.load(model.path / name)
            if precision == "int8":
                _fill_quantised(graph, weights)
            elif precision == "fp16":
                graph = _in_half_precision(graph)
                _fill(graph, weights, np.float16)
            else:
                _fill(graph, weights, np.float32)
            (target / name).write_bytes(graph.SerializeToString())
            advance(1)


def _merged(name: str, base_path: Path, adapter_path: Path) -> NDArray[np.float32]:
    with safe_open(base_path, "numpy") as base, safe_open(adapter_path, "numpy") as adapter:
        trained = set(adapter.keys())

        def read(file: Any, key: str) -> NDArray[np.float32]:
            return np.asarray(file.get_tensor(key), np.float32)

        weight = read(adapter if name in trained else base, name)
        if f"{name}.lora_A" in trained:
            weight = weight + read(adapter, f"{name}.lora_B") @ read(adapter, f"{name}.lora_A")
        if f"{name}.new_rows" in trained:
            weight = np.concatenate([weight, read(adapter, f"{name}.new_rows")])
        return weight


class _WeightsFile:
    """Writes each weight once, however many graphs use it."""

    def __init__(self, file: BinaryIO, merged: Callable[[str], NDArray[np.float32]]) -> None:
        self._file, self._merged = file, merged
        self._written: dict[str, onnx.TensorProto] = {}

    def plain(self, name: str, dtype: type[np.floating[Any]]) -> onnx.TensorProto:
        if name not in self._written:
            self._write(name, self._merged(name.removeprefix(WEIGHT_PREFIX)).astype(dtype))
        return self._written[name]

    def quantised(self, name: str) -> tuple[onnx.TensorProto, onnx.TensorProto]:
        """A matrix as MatMulNBits takes it: bytes around 128 in blocks, and each block's scale."""
        if f"{name}.int8" not in self._written:
            matrix = self._merged(name.removeprefix(WEIGHT_PREFIX))
            blocks = matrix.reshape(len(matrix), -1, _BLOCK)
            scales = np.maximum(blocks.max(axis=2), -blocks.min(axis=2)) / 127 + 1e-12
            blocks /= scales[..., None]
            blocks += 128.5
            self._write(f"{name}.int8", blocks.astype(np.uint8))
            self._write(f"{name}.scales", scales.astype(np.float32))
        return self._written[f"{name}.int8"], self._written[f"{name}.scales"]

    def _write(self, name: str, array: NDArray[Any]) -> None:
        self._file.write(bytes(-self._file.tell() % _PAGE))
        tensor = onnx.TensorProto(
            name=name,
            dims=array.shape,
            data_type=helper.np_dtype_to_tensor_dtype(array.dtype),
            data_location=onnx.TensorProto.EXTERNAL,
        )
        place = {"location": _WEIGHTS_FILE, "offset": self._file.tell(), "length": array.nbytes}
        for key, value in place.items():
            tensor.external_data.add(key=key, value=str(value))
        self._file.write(array.data)
        self._written[name] = tensor


def _fill(model: onnx.ModelProto, weights: _WeightsFile, dtype: type[np.floating[Any]]) -> None:
    used = {name for node in model.graph.node for name in node.input}
    for slot in [slot for slot in model.graph.input if slot.name.startswith(WEIGHT_PREFIX)]:
        if slot.name in used:
            model.graph.initializer.append(weights.plain(slot.name, dtype))
        model.graph.input.remove(slot)


def _fill_quantised(model: onnx.ModelProto, weights: _WeightsFile) -> None:
    """Turns each `x @ weight.T` into an int8 product.

    MatMulNBits scales each row of `x` by itself, so a rewrite does not depend on its batch.
    """
    graph = model.graph
    widths = {
        slot.name: slot.type.tensor_type.shape.dim[-1].dim_value
        for slot in graph.input
        if slot.name.startswith(WEIGHT_PREFIX)
    }
    transposes = {
        node.output[0]: node
        for node in graph.node
        if node.op_type == "Transpose" and widths.get(node.input[0], 1) % _BLOCK == 0
    }
    for node in graph.node:
        if node.op_type == "MatMul" and node.input[1] in transposes:
            values, scales = weights.quantised(transposes[node.input[1]].input[0])
            graph.initializer.extend([values, scales])
            node.CopyFrom(
                helper.make_node(
                    "MatMulNBits",
                    [node.input[0], values.name, scales.name],
                    list(node.output),
                    domain="com.microsoft",
                    N=values.dims[0],
                    K=values.dims[1] * _BLOCK,
                    bits=8,
                    block_size=_BLOCK,
                    accuracy_level=4,  # Multiply in int8.
                )
            )
    for transpose in transposes.values():
        graph.node.remove(transpose)
    model.opset_import.add(domain="com.microsoft", version=1)
    _fill(model, weights, np.float32)


def _in_half_precision(model: onnx.ModelProto) -> onnx.ModelProto:
    from onnxruntime.transformers.float16 import convert_float_to_float16

    halved: onnx.ModelProto = convert_float_to_float16(model, keep_io_types=False)
    return halved

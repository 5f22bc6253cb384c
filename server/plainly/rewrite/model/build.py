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
from onnx import helper, numpy_helper
from safetensors import safe_open

from plainly import progress
from plainly.rewrite.model.folder import ADAPTER, BASE_TOKENIZER, BASE_WEIGHTS, GRAPHS, ModelFolder

WEIGHT_PREFIX = "weight:"  # Marks the graph inputs that stand for weights.
_WEIGHTS_FILE = "weights.bin"
_LAST_AXIS = "last_axis"
_PAGE = 4096  # Aligned weights are mapped from the file, not copied.
_LARGEST_INT8 = 63  # With 127, sums saturate on x86 processors that lack VNNI.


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
        """A matrix transposed and in int8, and the scale of each of its columns."""
        if f"{name}.int8" not in self._written:
            matrix = self._merged(name.removeprefix(WEIGHT_PREFIX))
            scales = np.maximum(matrix.max(axis=1), -matrix.min(axis=1)) / _LARGEST_INT8 + 1e-12
            matrix /= scales[:, None]
            self._write(f"{name}.int8", np.rint(matrix, out=matrix).astype(np.int8).T.copy())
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
    """Turns each `x @ weight.T` into an int8 product."""
    graph = model.graph
    transposes = {
        node.output[0]: node
        for node in graph.node
        if node.op_type == "Transpose" and node.input[0].startswith(WEIGHT_PREFIX)
    }
    nodes = []
    for node in graph.node:
        if node.op_type == "MatMul" and node.input[1] in transposes:
            values, scales = weights.quantised(transposes[node.input[1]].input[0])
            graph.initializer.extend([values, scales])
            nodes += _int8_product(node.input[0], values.name, scales.name, node.output[0])
        elif node.output[0] not in transposes:
            nodes.append(node)
    graph.CopyFrom(
        helper.make_graph(
            nodes,
            graph.name,
            graph.input,
            graph.output,
            [*graph.initializer, numpy_helper.from_array(np.array([-1]), _LAST_AXIS)],
        )
    )
    model.opset_import.add(domain="com.microsoft", version=1)
    _fill(model, weights, np.float32)


def _int8_product(rows: str, values: str, scales: str, product: str) -> list[onnx.NodeProto]:
    """Scales each row by itself. One scale for all would be set by a few tokens' huge values."""
    size, peak, scaled, raw = (f"{product}.{step}" for step in ("size", "peak", "scaled", "raw"))
    return [
        helper.make_node("Abs", [rows], [size]),
        helper.make_node("ReduceMax", [size, _LAST_AXIS], [peak]),
        helper.make_node("Div", [rows, peak], [scaled]),
        helper.make_node(
            "DynamicQuantizeMatMul", [scaled, values, scales], [raw], domain="com.microsoft"
        ),
        helper.make_node("Mul", [raw, peak], [product]),
    ]


def _in_half_precision(model: onnx.ModelProto) -> onnx.ModelProto:
    from onnxruntime.transformers.float16 import convert_float_to_float16

    halved: onnx.ModelProto = convert_float_to_float16(model, keep_io_types=False)
    return halved

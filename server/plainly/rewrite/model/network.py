"""Runs the three ONNX graphs. One loop serves every device: the cache stays bound on the device."""

import os
import sys
from collections.abc import Callable, Mapping, Sequence
from contextlib import redirect_stdout
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime
from numpy.typing import NDArray

from plainly.rewrite.model.folder import GRAPHS

CPU, CUDA = "CPUExecutionProvider", "CUDAExecutionProvider"
_MOST_THREADS = 4  # Matrices this small gain nothing from more.

Logits = NDArray[np.float32]
# Takes each row's logits for its next token. Gives the chosen tokens, or None to stop.
Chooser = Callable[[Logits], Sequence[int] | None]


def _session(path: Path, provider: str) -> Any:
    options = onnxruntime.SessionOptions()
    options.log_severity_level = 4  # Failures are raised; we word them ourselves.
    options.intra_op_num_threads = min(_MOST_THREADS, os.cpu_count() or 1)
    # Idle threads would spin on the cores that diagnostics need.
    options.add_session_config_entry("session.force_spinning_stop", "1")
    return onnxruntime.InferenceSession(str(path), options, providers=[provider])


def cuda_works() -> bool:
    """The GPU build lists CUDA even with no GPU, and falls back without raising. So try it."""
    if CUDA not in onnxruntime.get_available_providers():
        return False
    from onnxruntime.datasets import get_example

    onnxruntime.set_default_logger_severity(4)
    with redirect_stdout(sys.stderr):  # It prints each library that it cannot load.
        onnxruntime.preload_dlls()  # Finds the CUDA libraries that pip installed.
    try:
        return CUDA in _session(Path(get_example("sigmoid.onnx")), CUDA).get_providers()
    except Exception:  # ONNX Runtime's errors share no narrower base class.
        return False


class Network:
    def __init__(self, built: Path, provider: str) -> None:
        self._encoder, self._first_step, self._next_step = (
            _session(built / name, provider) for name in GRAPHS
        )
        self.provider: str = self._next_step.get_providers()[0]
        self._device = "cuda" if self.provider == CUDA else "cpu"

    def encode(self, source: Sequence[int]) -> NDArray[Any]:
        ids = np.array([source], np.int64)
        states: NDArray[Any] = self._encoder.run(
            None, {"input_ids": ids, "attention_mask": np.ones_like(ids)}
        )[0]
        return states

    def logits(self, encoded: NDArray[Any], rows: Sequence[Sequence[int]]) -> Logits:
        """The logits after every token of rows of one length, in one pass."""
        inputs = self._start(encoded, rows)
        return self._run(self._first_step, inputs, keep_cache=False)[0]

    def decode(self, encoded: NDArray[Any], rows: Sequence[Sequence[int]], choose: Chooser) -> None:
        """Extends rows of one length by a token a step, with a key-value cache."""
        inputs = self._start(encoded, rows)
        logits, cache = self._run(self._first_step, inputs)
        position = len(rows[0])
        while (tokens := choose(logits[:, -1])) is not None:
            inputs |= cache
            inputs["input_ids"] = self._on_device(np.array(tokens, np.int64)[:, None])
            inputs["cache_position"] = self._on_device(np.array([position], np.int64))
            logits, cache = self._run(self._next_step, inputs)
            position += 1

    def _start(self, encoded: NDArray[Any], rows: Sequence[Sequence[int]]) -> dict[str, Any]:
        arrays = {
            "input_ids": np.array(rows, np.int64),
            "encoder_hidden_states": np.repeat(encoded, len(rows), axis=0),
            "encoder_attention_mask": np.ones((len(rows), encoded.shape[1]), np.int64),
        }
        return {name: self._on_device(array) for name, array in arrays.items()}

    def _on_device(self, array: NDArray[Any]) -> Any:
        return onnxruntime.OrtValue.ortvalue_from_numpy(array, self._device, 0)

    def _run(
        self, session: Any, inputs: Mapping[str, Any], keep_cache: bool = True
    ) -> tuple[Logits, dict[str, Any]]:
        binding = session.io_binding()
        for slot in session.get_inputs():
            binding.bind_ortvalue_input(slot.name, inputs[slot.name])
        cached = [slot.name for slot in session.get_outputs()[1:]] if keep_cache else []
        binding.bind_output("logits", "cpu")
        for name in cached:
            binding.bind_output(name, self._device)
        binding.synchronize_inputs()
        session.run_with_iobinding(binding)
        binding.synchronize_outputs()
        logits, *values = binding.get_outputs()
        names = (name.replace("present", "past_key_values") for name in cached)
        return np.array(logits.numpy(), np.float32), dict(zip(names, values, strict=True))

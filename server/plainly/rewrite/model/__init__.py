"""The local ONNX model: its folder format, its build and its decoding."""

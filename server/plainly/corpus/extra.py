"""Says how to get the libraries that only the corpus studies need."""

from importlib.util import find_spec

from plainly.errors import PlainlyError


def require(module: str, purpose: str) -> None:
    if find_spec(module) is None:
        raise PlainlyError(
            f"{purpose} needs {module}, which comes with the `corpus` extra: "
            "in your clone of plainly, run pip install '.[corpus]'"
        )

"""The options that choose the rewriting model and where it runs."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from plainly.settings import Device

Command = Callable[..., Any]


def model_options(command: Command) -> Command:
    """Passes `model: str | None` and `device: Device | None`."""
    command = click.option(
        "--device",
        type=click.Choice(Device, case_sensitive=False),
        help="Where the model runs. The default, auto, takes CUDA if it works.",
    )(command)
    return click.option(
        "--model",
        metavar="DIR",
        callback=lambda _, __, typed: typed and str(Path(typed).expanduser().resolve()),
        help="A model folder from the export script, in place of the shipped model.",
    )(command)

"""The `plainly` command. Each file in `cli/commands` defines one subcommand, as `command`."""

import pkgutil
import sys
from importlib import import_module

import click

from plainly.cli import commands
from plainly.errors import PlainlyError


class _LazyGroup(click.Group):
    """Imports only the command that runs."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(module.name for module in pkgutil.iter_modules(commands.__path__))

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        command: click.Command = import_module(f"{commands.__name__}.{cmd_name}").command
        return command


@click.group(cls=_LazyGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="plainly")
def plainly() -> None:
    """Find hard sentences and make them plain."""


def main() -> None:
    try:
        plainly(prog_name="plainly")
    except PlainlyError as error:
        click.echo(f"error: {error}", err=True)
        sys.exit(2)

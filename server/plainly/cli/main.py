"""The `plainly` command. Each file in `cli/commands` defines one subcommand, as `command`."""

import io
import pkgutil
import sys
from importlib import import_module

import click

from plainly.cli import commands
from plainly.cli.terminal import printable, silence_stdout
from plainly.errors import PlainlyError
from plainly.project.faults import internal_error

_FAILED = 2
_INTERRUPTED = 130  # As shells report SIGINT.


class _LazyGroup(click.Group):
    """Imports only the command that runs."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(module.name for module in pkgutil.iter_modules(commands.__path__))

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        command: click.Command = import_module(f"{commands.__name__}.{cmd_name}").command
        return command

    def invoke(self, ctx: click.Context) -> object:
        """Left to click, Ctrl-C and a closed pipe would exit with 1, which means findings."""
        try:
            return super().invoke(ctx)
        except (KeyboardInterrupt, click.Abort):
            print(file=sys.stderr)
            ctx.exit(_INTERRUPTED)
        except BrokenPipeError:
            silence_stdout()
            ctx.exit(0)
        except (PlainlyError, OSError) as error:
            lines = map(printable, str(error).split("\n"))
            print("error:", "\n".join(lines), file=sys.stderr)
            if isinstance(error, OSError):  # Such as a full disk behind standard output.
                silence_stdout()
            ctx.exit(_FAILED)
        except (click.ClickException, click.exceptions.Exit):
            raise
        except Exception as error:  # Python would exit with 1 too.
            print("error:", printable(internal_error(error)), file=sys.stderr)
            ctx.exit(_FAILED)


@click.group(cls=_LazyGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="plainly")
def plainly() -> None:
    """Find hard sentences and make them plain."""


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace", newline="\n")
    plainly(prog_name="plainly")

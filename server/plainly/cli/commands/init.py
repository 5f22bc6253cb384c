import json
from pathlib import Path

import click

from plainly.cli.terminal import printable, write_out
from plainly.errors import PlainlyError
from plainly.language.pack import languages
from plainly.project.config import CONFIG_NAMES, config_in
from plainly.project.files import write_text
from plainly.project.schema import config_schema
from plainly.settings import Register, Settings

_TEMPLATE = """\
version = 1
language = "{language}"
register = "{register}"  # "plain" keeps every fact; "easy" has stricter limits.
fail-on = "warning"

# Rules to turn off. `plainly rule` lists them all.
ignore = []

# Your own words: plainly never flags or rewrites them.
terms = []

# Files to skip, as in .gitignore. plainly already skips what Git ignores.
exclude = []

# To accept today's findings, turn on the next line and run `plainly check --update-baseline`.
# baseline = "plainly-baseline.json"

# [rules.long-sentence]
# limit = 30
# severity = "error"

# [swaps]
# "log on" = "sign in"

# [formats]
# "docs/**/*.txt" = "rst"

# [[overrides]]
# paths = ["docs/reference/"]
# ignore = ["passive-voice"]
"""


@click.command("init")
@click.argument(
    "folder", type=click.Path(path_type=Path, exists=True, file_okay=False), default="."
)
@click.option(
    "--register",
    type=click.Choice([each.value for each in Register], case_sensitive=False),
    default=Settings.register.value,
    help="plain keeps every fact; easy has stricter limits.",
)
@click.option(
    "--language",
    type=click.Choice(languages(), case_sensitive=False),
    default=Settings.language,
    help="The language of the text.",
)
@click.option("--schema", is_flag=True, help="Print the config's JSON schema, and write nothing.")
def command(folder: Path, register: str, language: str, schema: bool) -> None:
    """Write a plainly.toml to start from."""
    if schema:
        write_out([json.dumps(config_schema(), indent=2), "\n"])
        return
    if existing := config_in(folder):
        raise PlainlyError(f"{existing.path} already holds a config. Edit that one.")
    path = folder / CONFIG_NAMES[0]
    write_text(path, _TEMPLATE.format(language=language, register=register))
    write_out([f"Wrote {printable(str(path))}. Next, run `plainly check`.\n"])

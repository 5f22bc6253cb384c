import os
import shutil
import sysconfig
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
# Where .ci/editors puts them.
PROGRAMS = Path(
    os.environ.get("PLAINLY_EDITORS") or Path.home() / ".cache/plainly-editors/programs"
)


def missing(what):
    """CI must not pass for want of an editor."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(f"no {what}; run .ci/editors")


def program(name):
    found = shutil.which(name, path=PROGRAMS / "bin") or shutil.which(name)
    return Path(found) if found else missing(name)


@pytest.fixture
def path_with_plainly():
    return os.pathsep.join([sysconfig.get_path("scripts"), os.environ["PATH"]])

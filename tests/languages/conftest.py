import pytest

from plainly.language.pack import pack_for
from plainly.language.pipelines import pipeline_folder
from tests.cli.conftest import project
from tests.lsp.conftest import new_editor

__all__ = ["new_editor", "project"]


@pytest.fixture(scope="session", autouse=True)
def italian_parser():
    pipeline_folder(pack_for("it"))

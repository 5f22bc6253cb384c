import os
from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def shared():
    """The folder of public corpora and real documentation. Tests that need it skip without it."""
    folder = Path(os.environ.get("PLAINLY_DATA") or Path(__file__).parents[2] / "shared")
    if not folder.is_dir():
        pytest.skip(f"no data folder at {folder}; set PLAINLY_DATA")
    return folder

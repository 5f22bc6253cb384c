"""Words for an exception that we did not foresee."""

import os
import traceback
from pathlib import Path


def internal_error(error: Exception) -> str:
    """One line that is enough for a bug report. PLAINLY_DEBUG lets the exception through."""
    if os.environ.get("PLAINLY_DEBUG"):
        raise error
    frame = traceback.extract_tb(error.__traceback__)[-1]
    return (
        f"a bug in plainly: {type(error).__name__} at {Path(frame.filename).name}:{frame.lineno}: "
        f"{error}. Please report it. Set PLAINLY_DEBUG=1 for the traceback."
    )

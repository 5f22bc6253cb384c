"""The largest input that the readers take. Each limit is far above real use."""

from plainly.errors import PlainlyError

FILE_CHARACTERS = 32_000_000
BLOCK_CHARACTERS = 100_000
NESTING = 100
COLUMNS = 200


class LimitError(PlainlyError):
    """Input past a limit. `offset` lets the caller name the line."""

    def __init__(self, message: str, offset: int = 0) -> None:
        super().__init__(message)
        self.offset = offset


def check_nesting(depth: int, offset: int) -> None:
    if depth > NESTING:
        raise LimitError(f"markup is nested more than {NESTING} levels deep", offset)


def check_columns(count: int, offset: int) -> None:
    if count > COLUMNS:
        raise LimitError(f"a table has more than {COLUMNS} columns", offset)


def block_too_long(offset: int) -> LimitError:
    return LimitError(
        f"a paragraph is longer than {BLOCK_CHARACTERS:,} characters; split it with blank lines",
        offset,
    )

"""The one exception that front ends show as a message instead of a traceback."""


class PlainlyError(Exception):
    """plainly could not do the job. The text names the cause and, if there is one, the cure."""

"""Progress of slow work, shown in whichever way the running front end chose."""

import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager

Advance = Callable[[int], None]
Reporter = Callable[[str, int | None], AbstractContextManager[Advance]]


@contextmanager
def _on_stderr(title: str, total: int | None) -> Iterator[Advance]:
    if not sys.stderr.isatty():
        print(f"{title}...", file=sys.stderr, flush=True)
        yield lambda _: None
        return
    from rich.console import Console
    from rich.markup import escape
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
        job = bar.add_task(escape(title), total=total)
        yield lambda amount: bar.advance(job, amount)


def _print(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


_reporter: Reporter = _on_stderr
_notifier: Callable[[str], None] = _print


def notify_with(notifier: Callable[[str], None]) -> None:
    global _notifier
    _notifier = notifier


def notify(text: str) -> None:
    """Shows text that must stay in view after the work is done. Any thread may call it."""
    _notifier(text)


def report_with(reporter: Reporter) -> None:
    global _reporter
    _reporter = reporter


def task(title: str, total: int | None = None) -> AbstractContextManager[Advance]:
    """`with task("Downloading", size) as advance: advance(len(chunk))`. Any thread may call it."""
    return _reporter(title, total)

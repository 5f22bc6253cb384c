"""Workflow commands that GitHub Actions shows as annotations."""

from collections.abc import Iterator

from plainly.cli.output.concise import summary
from plainly.cli.output.report import Report
from plainly.cli.terminal import printable
from plainly.settings import Severity

_COMMANDS = {Severity.ERROR: "error", Severity.WARNING: "warning"}


def render(report: Report) -> Iterator[str]:
    for path, finding, _ in report.identified():
        start, end = finding.start, finding.end
        properties: dict[str, object] = {"file": path, "line": start.line, "endLine": end.line}
        if start.line == end.line:  # GitHub takes no columns for a range of lines.
            properties |= {"col": start.column, "endColumn": end.column - 1}
        properties["title"] = f"plainly ({finding.rule})"
        listed = ",".join(f"{key}={_property(str(value))}" for key, value in properties.items())
        # The job's log shows only the message, so it repeats the place.
        message = _data(f"{path}:{start.line}:{start.column}: {finding.message}")
        yield f"::{_COMMANDS.get(finding.severity, 'notice')} {listed}::{message}\n"
    for error in report.errors:
        yield f"::error title=plainly::{_data(error)}\n"
    yield from summary(report)


def _data(text: str) -> str:
    return printable(text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A"))


def _property(text: str) -> str:
    return _data(text).replace(":", "%3A").replace(",", "%2C")

"""A GitLab Code Quality report."""

import json
from collections.abc import Iterator

from plainly.cli.output.report import Report
from plainly.settings import Severity

_SEVERITIES = {Severity.ERROR: "major", Severity.WARNING: "minor"}


def render(report: Report) -> Iterator[str]:
    yield "["
    for number, (path, finding, fingerprint) in enumerate(report.identified()):
        issue = {
            "description": finding.message,
            "check_name": finding.rule,
            "fingerprint": fingerprint,  # GitLab drops all but one of those that share it.
            "severity": _SEVERITIES.get(finding.severity, "info"),
            "location": {
                "path": path,
                "lines": {"begin": finding.start.line, "end": finding.end.line},
            },
        }
        yield (",\n" if number else "\n") + json.dumps(issue)
    yield "\n]\n"

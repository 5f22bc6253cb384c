"""Findings as LSP diagnostics."""

from collections.abc import Sequence

import msgspec
from lsprotocol import types

from plainly.lsp.text import Text
from plainly.project.checker import Located
from plainly.settings import Severity

_SOURCE = "plainly"
_SEVERITIES = {Severity.ERROR: 1, Severity.WARNING: 2, Severity.INFO: 3, Severity.HINT: 4}


class _Position(msgspec.Struct, gc=False):
    line: int
    character: int


class _Range(msgspec.Struct, gc=False):
    start: _Position
    end: _Position


class _Diagnostic(msgspec.Struct, gc=False):
    range: _Range
    severity: int
    code: str
    message: str
    source: str = _SOURCE


def diagnostic_of(finding: Located, text: Text) -> types.Diagnostic:
    where = text.range(finding.start, finding.end)
    severity = types.DiagnosticSeverity(_SEVERITIES[finding.severity])
    return types.Diagnostic(where, finding.message, severity, finding.rule, source=_SOURCE)


def encoded_diagnostics(findings: Sequence[Located], text: Text) -> msgspec.Raw:
    """This runs after each key. lsprotocol's classes would take ten times as long."""
    places = text.places([each.start for each in findings] + [each.end for each in findings])
    diagnostics = [
        _Diagnostic(
            _Range(_Position(*places[each.start]), _Position(*places[each.end])),
            _SEVERITIES[each.severity],
            each.rule,
            each.message,
        )
        for each in findings
    ]
    return msgspec.Raw(msgspec.json.encode(diagnostics))

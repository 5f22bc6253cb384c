"""Places the Blocks' reports in their document. The editor and the command line both end here."""

from collections.abc import Iterator, Sequence

from plainly.markup.document import Block, Document
from plainly.markup.edits import source_edits
from plainly.project.analysis import BlockReport, analyse
from plainly.project.findings import Finding, Fix, Lines, TextEdit
from plainly.rules.registry import active_rules, all_rules
from plainly.rules.rule import Flag
from plainly.settings import Settings


def check_document(document: Document, settings: Settings) -> list[Finding]:
    reports = analyse([block.prose for block in document.blocks], settings)
    return findings_in(document, reports, settings)


def findings_in(
    document: Document, reports: Sequence[BlockReport], settings: Settings
) -> list[Finding]:
    lines = Lines(document.source)
    findings = [
        _finding(document, document.blocks[index], rule, flag, settings, lines)
        for index, rule, flag in flags_in(reports, settings)
    ]
    return sorted(findings, key=lambda finding: (finding.start, finding.end, finding.rule))


def flags_in(reports: Sequence[BlockReport], settings: Settings) -> Iterator[tuple[int, str, Flag]]:
    """Every flag of a document, with its Block's index and its rule's name."""
    for index, report in enumerate(reports):
        for name, flag in report.flags:
            yield index, name, flag
    for rule in active_rules(settings):
        if rule.document_check:
            facts = [report.facts.get(rule.name) for report in reports]
            for index, flag in rule.document_check.review(facts, settings):
                yield index, rule.name, flag


def _finding(
    document: Document, block: Block, rule: str, flag: Flag, settings: Settings, lines: Lines
) -> Finding:
    fixes = []
    for fix in flag.fixes:
        if edits := source_edits(document, block, fix.start, fix.end, fix.text):
            placed = (
                TextEdit(lines.position(edit.start), lines.position(edit.end), edit.text)
                for edit in edits
            )
            fixes.append(Fix(fix.title, fix.safe, tuple(placed)))
    start, end = block.source_span(flag.start, flag.end)
    return Finding(
        rule,
        all_rules()[rule].severity_of(flag, settings),
        flag.message,
        lines.position(start),
        lines.position(end),
        document.source[start:end],
        tuple(fixes),
    )

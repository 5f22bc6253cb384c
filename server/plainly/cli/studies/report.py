"""Lays the studies out as one HTML page."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from math import log

from plainly.cli.html import render_page
from plainly.cli.studies import charts
from plainly.corpus.studies import alignment, comparison, distances, profile_tables, tags
from plainly.corpus.studies.profile import Markers, Profile
from plainly.corpus.tables import Table, figure, percent
from plainly.corpus.verdicts import Verdict

_EXAMPLES = 3
_LONGEST_SENTENCE = 60  # Where the plots end.
_HIGHEST_RATIO = 2
_Panel = Table | charts.Bars | charts.Curves | charts.Heat


@dataclass(frozen=True)
class Report:
    name: str
    notes: tuple[str, ...]
    alignment: alignment.Alignment | None
    tags: tags.Tags
    profile: Profile
    comparison: comparison.Comparison
    distances: distances.Distances | None


def render(report: Report) -> Iterator[str]:
    sections: dict[str, list[_Panel]] = {
        "Is it simpler?": _verdicts(report),
        "Lengths": _lengths(report.profile),
        "Words": _words(report.profile),
        "Syntax": _syntax(report.profile),
        "Connectives": _connectives(report.profile),
        "Rewriters": [*comparison.tables(report.comparison)],
        "Distances": _distances(report.distances) if report.distances else [],
    }
    shown = {
        title: [panel for panel in panels if getattr(panel, "rows", True)]
        for title, panels in sections.items()
    }
    return render_page(
        "corpus.html",
        report=report,
        figures=_figures(report),
        sections={title: panels for title, panels in shown.items() if panels},
        examples=_examples(report.tags),
    )


def summary(report: Report) -> Table:
    return Table(report.name, ["Measure", "Value"], list(_figures(report).items()))


def _figures(report: Report) -> dict[str, str]:
    verdicts, pairs = report.tags.verdicts, len(report.tags.pairs)
    real = pairs - verdicts[Verdict.MISALIGNED] - verdicts[Verdict.NO_SIMPLER]
    ends = report.profile.levels[0], report.profile.levels[-1]
    return {
        "Pairs": figure(pairs, 0),
        "Really simpler": percent(real / pairs, 0),
        "Reading grade": " → ".join(figure(level.grade, 1) for level in ends),
        "Words a sentence": " → ".join(figure(level.words_per_sentence, 1) for level in ends),
        "Length kept": percent(report.profile.compression[-1].mean, 0),
    }


def _examples(found: tags.Tags) -> dict[Verdict, list[tags.TaggedPair]]:
    """Spread over the corpus, since its first rows tend to be alike."""
    examples = {}
    for verdict in Verdict:
        pairs = [pair for pair in found.pairs if pair.verdict is verdict]
        if pairs := [pair for pair in pairs if pair.source != pair.targets[0]] or pairs:
            examples[verdict] = pairs[:: max(1, len(pairs) // _EXAMPLES)][:_EXAMPLES]
    return examples


def _verdicts(report: Report) -> list[_Panel]:
    found, pairs = report.tags, len(report.tags.pairs)
    verdicts = {verdict.value: [count / pairs] for verdict, count in found.verdicts.items()}
    operations = {each.name: [count / pairs] for each, count in found.operations.items()}
    return [
        charts.bars("Verdicts", [], verdicts, percent),
        charts.bars("Operations", [], operations, percent),
        *(alignment.tables(report.alignment) if report.alignment else []),
        tags.agreement_table(found),
    ]


def _lengths(profile: Profile) -> list[_Panel]:
    sentences = [level.sentence_lengths.items() for level in profile.levels]
    ratios = [(), *(Counter(each.ratios).items() for each in profile.compression)]
    return [
        charts.curves("Sentence length", _names(profile), sentences, _LONGEST_SENTENCE, "Words"),
        charts.curves(
            "Compression ratio",
            _names(profile),
            ratios,
            _HIGHEST_RATIO,
            "Length, over the source's",
        ),
        profile_tables.lengths(profile),
        profile_tables.compression(profile),
    ]


def _markers(title: str, profile: Profile, markers: Markers) -> charts.Bars:
    rows = [
        (each.item, -each.z, figure(abs(each.z), 1))
        for each in (*markers.complex, *reversed(markers.simple))
    ]
    return charts.two_sided(title, _names(profile), rows, "z-scores of the log-odds ratio.")


def _names(profile: Profile) -> list[str]:
    return [level.name for level in profile.levels]


def _words(profile: Profile) -> list[_Panel]:
    return [
        _markers("Words that mark each side", profile, profile.words),
        profile_tables.vocabulary(profile),
    ]


def _syntax(profile: Profile) -> list[_Panel]:
    classes = {
        pos: [level.parts_of_speech.get(pos, 0) for level in profile.levels]
        for pos in profile.levels[0].parts_of_speech
    }
    return [
        _markers("Patterns that mark each side", profile, profile.patterns),
        charts.bars("Parts of speech", _names(profile), classes, percent),
    ]


def _connectives(profile: Profile) -> list[_Panel]:
    """A ratio of 0 or with no limit has no place on a log scale, so it gets the longest bar."""
    found = profile_tables.common_connectives(profile)
    longest = max((abs(log(each.odds_ratio)) for each in found if each.odds_ratio), default=0) or 1
    rows = [
        (each.item, log(each.odds_ratio), figure(each.odds_ratio))
        if each.odds_ratio
        else (each.item, longest, "new")
        if each.simple
        else (each.item, -longest, "gone")
        for each in found
    ]
    note = "On a log scale. Below 1, the connective is rarer in the simple text."
    return [
        charts.two_sided("Odds ratios", _names(profile), rows, note),
        profile_tables.connective_classes(profile),
    ]


def _distances(found: distances.Distances) -> list[_Panel]:
    return [
        charts.heat(distances.JSD_TITLE, found.corpora, found.jsd),
        charts.heat(distances.CORRELATION_TITLE, found.corpora, found.correlation),
        distances.rates_table(found),
    ]

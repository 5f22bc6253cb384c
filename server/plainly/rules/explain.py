"""Describes the rules, for the command line, the editor and the manual alike."""

from typing import Any

from plainly.language.pack import languages, pack_for
from plainly.rules.rule import Rule
from plainly.settings import Register


def explanation(rule: Rule) -> str:
    """Markdown with no heading: what the rule flags, why, its examples and its defaults."""
    parts = [
        rule.summary,
        rule.explanation,
        f"Before:\n\n{_fenced(rule.bad)}",
        f"After:\n\n{_fenced(rule.good)}",
        "\n".join(f"- {name}: {value}" for name, value in _defaults(rule).items()),
    ]
    return "\n\n".join(parts) + "\n"


def page(rule: Rule) -> str:
    return f"# {rule.name}\n\n{explanation(rule)}"


def when_on(rule: Rule) -> str:
    if len(rule.on_in) == len(Register):
        return "on"
    return f"{rule.on_in[0]} only" if rule.on_in else "off"


def languages_of(rule: Rule) -> list[str]:
    return [code for code in languages() if rule.supports(pack_for(code))]


def as_json(rule: Rule) -> dict[str, Any]:
    return {
        "name": rule.name,
        "summary": rule.summary,
        "explanation": rule.explanation,
        "bad": rule.bad,
        "good": rule.good,
        "severity": rule.severity,
        "registers": list(rule.on_in),
        "limits": dict(rule.limits),
        "languages": languages_of(rule),
    }


def _defaults(rule: Rule) -> dict[str, str]:
    limits = ", ".join(f"{limit:g} ({register})" for register, limit in rule.limits.items())
    return {
        "Default": when_on(rule),
        "Severity": rule.severity,
        **({"Limit": limits} if limits else {}),
        "Languages": ", ".join(languages_of(rule)),
    }


def _fenced(example: str) -> str:
    fence = "````" if "```" in example else "```"
    return f"{fence}markdown\n{example}\n{fence}"

"""Measures the rules. docs/rule-quality.md gives the commands and their results."""

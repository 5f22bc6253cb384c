"""Finds what makes the structure of an English sentence hard."""

"""The parts of scripts.plain_or_not."""

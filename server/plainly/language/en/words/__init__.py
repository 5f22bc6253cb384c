"""English word tables, and the rewriters that swap words and phrases."""

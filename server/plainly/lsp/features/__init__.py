"""One file for each group of LSP methods."""

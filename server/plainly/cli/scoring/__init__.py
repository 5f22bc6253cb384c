"""The three formats of `plainly score`."""

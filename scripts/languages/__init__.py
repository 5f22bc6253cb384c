"""Measures and trains what the Italian and Hungarian packs need."""

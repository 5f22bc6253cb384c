"""Label, train, export, evaluate and benchmark. The only code that imports torch."""

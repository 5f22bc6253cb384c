"""The parts of `scripts.train_operations` and `scripts.evaluate_operations`."""

"""The parts of `plainly corpus`: its options, its output and its HTML report."""

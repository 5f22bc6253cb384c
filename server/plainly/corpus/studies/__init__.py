"""One module for each `plainly corpus` study. Each gives a frozen result, and tables of it."""

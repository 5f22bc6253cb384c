"""One file an output format of `plainly check`. Each defines `render`."""

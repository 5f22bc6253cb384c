"""Tools that study pairs of complex and simple text. Nothing that checks prose imports them."""

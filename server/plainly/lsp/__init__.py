"""The language server.

Only the main loop changes state. Slow work runs on a `Worker` and gets immutable values.
"""

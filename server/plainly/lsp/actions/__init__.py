"""What the code actions are, and the edits behind them."""

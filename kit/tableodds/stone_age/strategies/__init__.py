"""The built-in strategies, and the searches behind them."""

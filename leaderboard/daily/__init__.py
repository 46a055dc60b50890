"""A day's deals, and each player's attempt at them."""

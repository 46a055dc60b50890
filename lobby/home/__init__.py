"""The home page: starting a game, joining one, and coming back to your own."""

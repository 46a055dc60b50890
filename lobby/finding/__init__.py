"""Finding a game among strangers: the public tables, and quick match."""

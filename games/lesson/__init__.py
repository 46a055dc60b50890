"""The lesson: a few given hands, each played in a room of its own."""

"""Hints and reviews on the site. The search itself is `games.analysis`."""

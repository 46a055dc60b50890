"""Clubs: one permanent link for a family or a group of friends."""

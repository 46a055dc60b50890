"""Hints, reviews and retries."""

"""Ranking the daily's entries over a day, a week, a month and all time."""

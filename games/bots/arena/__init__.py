"""Measuring one player against another. `manage.py arena` prints the results."""

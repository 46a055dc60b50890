"""The JSON routes for players, rules and rooms."""

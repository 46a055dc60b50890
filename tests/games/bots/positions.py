"""Positions for the CPU players to face."""

import random

import numpy as np
from hypothesis import strategies as st

from games import bots
from games.bots.cardsets import card_set
from games.bots.position import current
from games.engine import view_of
from tests.games.engine.tables import random_game

chances = st.integers().map(random.Random)


def reply(level, round_):
    """What a level does for the seat whose turn it is."""
    return bots.player(bots.CURRENT[level])(view_of(round_, round_.to_move[0]))


def decisions(rules, chance, most):
    """Some of a random game's turns at which there is a choice, as rounds and views."""
    turns = [
        (game.round, view)
        for game in random_game(rules, chance)
        for seat in game.round.to_move
        if len((view := view_of(game.round, seat)).legal) > 1
    ]
    return chance.sample(turns, min(most, len(turns)))


def dealt_hands(round_):
    return np.array([[card_set(hand) for hand in round_.deal.hands]])


def simulated(round_, view):
    """The simulator's copy of a round, with every seat's real cards."""
    return current(view, dealt_hands(round_))

"""The rules of Oh Hell, as immutable values and pure functions. These names are public."""

from games.engine.cards import (
    DECK,
    RANKS,
    SUITS,
    Card,
    Play,
    Suit,
    beats,
    rank_of,
    suit_of,
    winning_play,
)
from games.engine.game import Game
from games.engine.presets import PRESETS, make_rules
from games.engine.round import Round
from games.engine.rules import Rules
from games.engine.schedule import parse_schedule
from games.engine.scoring import places
from games.engine.shuffle import Deal, deal, seed_hash
from games.engine.view import SeatView, view_of
from games.engine.wording import Refusal

__all__ = [
    "DECK",
    "PRESETS",
    "RANKS",
    "SUITS",
    "Card",
    "Deal",
    "Game",
    "Play",
    "Refusal",
    "Round",
    "Rules",
    "SeatView",
    "Suit",
    "beats",
    "deal",
    "make_rules",
    "parse_schedule",
    "places",
    "rank_of",
    "seed_hash",
    "suit_of",
    "view_of",
    "winning_play",
]

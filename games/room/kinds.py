"""The kinds of room: what each allows, and where its game counts. A new kind is one entry.

A room keeps the kind that it was opened with, and so does its rematch. Being public is not a
kind, because the host can change it until the deal.
"""

from msgspec import Struct


class Kind(Struct, frozen=True, kw_only=True):
    solo: bool = False
    """Nobody else may take a seat, and there is no chat."""
    watchers: bool = True
    """People with no seat may watch, once the room's seal, if it has one, lets them."""
    hints: bool = True
    undo: bool = True
    """Someone who is alone at the table may take back their moves."""
    changes: bool = True
    """The host may change the rules, the CPUs and the options. The pace can always be changed."""
    leaving: bool = True
    rematch: bool = True
    own_games: bool = True
    """It is listed among a player's games."""
    statistics: bool = True
    """It counts on a player's public page."""
    ranked: bool = False
    """It counts on the daily's boards."""


KINDS = {
    "ordinary": Kind(),
    "club": Kind(undo=False),
    # Strangers are seated without seeing the rules, so whoever came first may not change them.
    "quick": Kind(changes=False),
    "daily": Kind(
        solo=True, hints=False, undo=False, changes=False, leaving=False, rematch=False, ranked=True
    ),
    "challenge": Kind(
        solo=True, hints=False, undo=False, changes=False, leaving=False, rematch=False
    ),
    # The player of a closed daily, or of a round tried again, may already know the cards.
    "replay": Kind(solo=True, rematch=False, statistics=False),
    "retry": Kind(solo=True, rematch=False, statistics=False, own_games=False),
    # A score pad has no room. Nobody checks what its keeper writes, so it counts only in its club.
    "pad": Kind(statistics=False),
    "lesson": Kind(
        solo=True,
        watchers=False,
        hints=False,
        undo=False,
        changes=False,
        rematch=False,
        own_games=False,
        statistics=False,
    ),
}

IN_OWN_GAMES = [name for name, kind in KINDS.items() if kind.own_games]
IN_STATISTICS = [name for name, kind in KINDS.items() if kind.statistics]

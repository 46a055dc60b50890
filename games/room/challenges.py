"""Which games can be set as a challenge, and which CPU players will reply as they did there."""

from games import bots
from games.engine import Game, Refusal, Round, SeatView, view_of
from games.engine.phases import Move
from games.engine.wording import Phrase, _
from games.room.state import RoomState


def why_no_challenge(state: RoomState) -> Phrase | None:
    if not state.alone:
        return _("Only a game of one person against CPUs can be a challenge.")
    if state.assisted:
        return _("A move in this game was undone, so it cannot be a challenge.")
    if state.seed_hash is None:
        return _("These cards were not shuffled for this game, so it cannot be a challenge.")
    return None


def can_challenge(state: RoomState, open_seed: str | None) -> bool:
    """A seed is open only once its game is over, and is no longer an open daily's."""
    return open_seed is not None and why_no_challenge(state) is None


def cpu_versions_of(state: RoomState, game: Game) -> tuple[str | None, ...]:
    """For each CPU's seat, a version that makes every move that was made there.

    A log names only levels, and a level may have come to mean a newer version since.
    """
    return tuple(
        _matching(_moves_of(game, number), state.cpu_version(number)) if seat.cpu else None
        for number, seat in enumerate(state.seats)
    )


def _matching(moves: list[tuple[SeatView, Move]], likeliest: str) -> str:
    # Imported on first use, so that a server starts without waiting for numpy.
    from games.bots.versions import VERSIONS

    for version in dict.fromkeys([likeliest, *VERSIONS]):
        cpu = bots.player(version)
        if all(cpu(view) == move for view, move in moves):
            return version
    reason = _("A CPU's level was changed during this game, so it cannot be a challenge.")
    raise Refusal("no_challenge", reason)


def _moves_of(game: Game, seat: int) -> list[tuple[SeatView, Move]]:
    """What a seat saw and chose, wherever it had a choice."""
    moves = []
    for played in game.rounds:
        round_ = Round.dealt(played.rules, played.deal)
        for mover, move in played.moves:
            if mover == seat and len((view := view_of(round_, seat)).legal) > 1:
                moves.append((view, move))
            round_ = round_.after(mover, move)
    return moves

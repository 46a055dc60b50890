"""Keep the rows that pages query in step with the log, inside the same transaction."""

import msgspec
from django.dispatch import Signal
from django.utils import timezone

from games import models
from games.engine import places
from games.room.state import RoomState

game_finished = Signal()
"""Sent inside the final move's transaction, with the `room` and its `state`."""


def summarise(room_id: int, before: RoomState | None, after: RoomState) -> None:
    if before and _outline(before) == _outline(after):
        return
    stage = _stage(after)
    finished = stage == models.Room.Stage.FINISHED
    rows = models.Room.objects.filter(pk=room_id)
    rows.update(
        stage=stage,
        listed=after.options.public and not after.options.locked and not finished,
        free_seats=0 if after.game else len(after.seats) - len(after.people),
        preset=after.choice.preset,
        rules=msgspec.to_builtins(after.rules),
    )
    living = set(models.Player.objects.filter(pk__in=after.people).values_list("pk", flat=True))
    models.Seating.objects.filter(room_id=room_id).delete()
    models.Seating.objects.bulk_create(
        _seating(room_id, after, number, seat.player)
        for number, seat in enumerate(after.seats)
        if seat.player and seat.player in living
    )
    if finished and before and _stage(before) != stage:
        rows.update(finished=timezone.now())
        game_finished.send(models.Room, room=rows.get(), state=after)


def _stage(state: RoomState) -> str:
    if state.game is None:
        return models.Room.Stage.WAITING
    return models.Room.Stage.FINISHED if state.game.finished else models.Room.Stage.PLAYING


def _outline(state: RoomState) -> tuple[object, ...]:
    players = [seat.player for seat in state.seats]
    return _stage(state), players, state.options, state.rules, state.choice


def _seating(room_id: int, state: RoomState, seat: int, player: str) -> models.Seating:
    seating = models.Seating(room_id=room_id, player_id=player, seat=seat)
    if state.game and state.game.finished:
        played = [state.game.rounds[number - 1] for number in state.own_rounds(seat)]
        seating.total, seating.place = state.game.totals[seat], places(state.game.totals)[seat]
        seating.rounds = [[each.cards, each.bids[seat], each.taken[seat]] for each in played]
    return seating

"""Keep the rows that pages query in step with the log, inside the same transaction."""

from collections.abc import Iterable, Mapping

import msgspec
from django.db.models import BigIntegerField, Case, When
from django.dispatch import Signal

from games import models
from games.room.due import NOBODY, awaited, next_due, reminder
from games.room.events import PlayerId
from games.room.results import Outcome, outcomes_of
from games.room.state import RoomState
from games.store import clock

game_finished = Signal()
"""Sent inside the final move's transaction, with the `room` and its `state`."""


def summarise(room_id: int, before: RoomState | None, after: RoomState) -> None:
    in_play = before and before.game and after.game and not after.game.finished
    if not (before and in_play and after.differs_only_in_play(before)):
        _store_changes(room_id, before, after)
    if after.options.correspondence or (before and before.options.correspondence):
        _store_turn(room_id, after)


def _store_changes(room_id: int, before: RoomState | None, after: RoomState) -> None:
    reseated = not before or _occupants(before) != _occupants(after)
    if not before or reseated or _outline(before) != _outline(after):
        _store_outline(room_id, after)
        if reseated:
            _store_occupants(room_id, after)
        if after.phase == "finished":
            _store_finish(room_id, after)
    if (mentioned := _mentioned(before, after)) is not None:
        room = models.Room.objects.only("pk").get(pk=room_id)
        room.mentioned.set(models.Player.objects.filter(pk__in=mentioned))


def _mentioned(before: RoomState | None, after: RoomState) -> set[PlayerId] | None:
    """Those whom neither a `Seating` nor `leavers` leads to the room, if that has changed."""

    def claims(state: RoomState) -> tuple[object, ...]:
        held = state.seats, state.asking, state.displaced, state.barred
        return held, state.terms, state.host, state.lasting_host

    def mentioned(state: RoomState) -> set[PlayerId]:
        return {*(state.everyone - state.played - {*state.people}), *state.heirs, *state.asking}

    if before and claims(before) == claims(after):
        return None
    now = mentioned(after)
    return None if now == (mentioned(before) if before else set()) else now


def _store_turn(room_id: int, state: RoomState) -> None:
    """What a game by correspondence waits for. A live game's moves are spared these writes."""
    # Only the time is wanted, which needs no seed.
    due = next_due(state, "", NOBODY)
    remind_at = reminder(state)
    models.Room.objects.filter(pk=room_id).update(
        due_at=due.at if due else None,
        remind_at=remind_at if remind_at and remind_at > clock.now() else None,
    )
    players = awaited(state) if state.options.correspondence else []
    models.Seating.objects.filter(room_id=room_id).update(
        awaited_since=Case(
            When(player__in=players, then=state.turn_began), output_field=BigIntegerField()
        )
    )


def _store_outline(room_id: int, after: RoomState) -> None:
    stage = _stage(after)
    finished = stage == models.Room.Stage.FINISHED
    models.Room.objects.filter(pk=room_id).update(
        kind=after.terms.kind,
        stage=stage,
        public=after.options.public,
        listed=after.options.public and not after.options.locked and not finished,
        free_seats=0 if after.game else len(after.seats) - len(after.people),
        correspondence=after.options.correspondence,
        preset=after.choice.preset,
        rules=msgspec.to_builtins(after.rules),
    )


def _store_occupants(room_id: int, after: RoomState) -> None:
    stored = _with_rows(after.people)
    models.Seating.objects.filter(room_id=room_id).delete()
    models.Seating.objects.bulk_create(
        models.Seating(room_id=room_id, player_id=seat.player, seat=number)
        for number, seat in enumerate(after.seats)
        if seat.player in stored
    )
    if after.past_stints:
        leavers = [stint.player for stint in after.past_stints]
        room = models.Room.objects.only("pk").get(pk=room_id)
        room.leavers.set(models.Player.objects.filter(pk__in=leavers))


def _store_finish(room_id: int, after: RoomState) -> None:
    """A finished game comes here again when one of its players is merged into another."""
    room = models.Room.objects.get(pk=room_id)
    facts = {"kind": room.kind, "tag": room.tag, "assisted": after.assisted}
    facts |= {"cpus": after.cpus, "cpus_changed": after.cpus_changed}
    game, is_new = models.FinishedGame.objects.get_or_create(room=room, defaults=facts)
    store_results(game, outcomes_of(after))
    if is_new:
        room.finished = game.finished
        room.save(update_fields=["finished"])
        game_finished.send(models.Room, room=room, state=after)


def store_results(game: models.FinishedGame, outcomes: Mapping[PlayerId, Outcome]) -> None:
    """Replace a game's results, keeping each seat's loss. Call it inside a transaction."""
    losses = dict(game.results.filter(loss__isnull=False).values_list("seat", "loss"))
    game.results.all().delete()
    results = [
        models.Result(game=game, player_id=player, **msgspec.structs.asdict(outcomes[player]))
        for player in _with_rows(outcomes)
    ]
    for result in results:
        if result.place and result.seat in losses:
            result.examined, result.loss = True, losses[result.seat]
    models.Result.objects.bulk_create(results)


def _with_rows(players: Iterable[PlayerId]) -> list[PlayerId]:
    """A log may outlive the row of a guest who was pruned."""
    return list(models.Player.objects.filter(pk__in=list(players)).values_list("pk", flat=True))


def _stage(state: RoomState) -> str:
    if state.game is None:
        return models.Room.Stage.WAITING
    return models.Room.Stage.FINISHED if state.game.finished else models.Room.Stage.PLAYING


def _outline(state: RoomState) -> tuple[object, ...]:
    return _stage(state), state.options, state.rules, state.choice


def _occupants(state: RoomState) -> tuple[object, ...]:
    return [seat.player for seat in state.seats], state.past_stints

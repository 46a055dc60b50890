"""JSON Patches (RFC 6902) for an ordinary bid or card, made without building the whole state.

Their values come from the structs and the seat's view that a whole state is made of.
"""

from collections.abc import Iterator, Sequence
from typing import Literal

from msgspec import UNSET, Struct, json
from msgspec.structs import astuple

from games.engine.view import bids_seen, hand_seen
from games.protocol.state import EncodedState, RoundState, StateEncoder, prompt_of, round_state
from games.room.events import PlayerId
from games.room.state import RoomState
from games.room.undo import can_undo
from games.wording.seat_names import Names

_encode = json.Encoder().encode
_TOP = ("/seq", "/phase", "/waiting_for", "/deadline", "/can_undo")
_ROUND = tuple(f"/round/{name}" for name in RoundState.__struct_fields__)


class Op(Struct, gc=False):
    op: Literal["add", "replace", "remove"]
    path: str
    value: object = UNSET


class Patch(Struct, tag_field="type", tag="patch", gc=False):
    ops: list[Op]


class View:
    """A room at one moment, for its readers in one language. It encodes only what is asked for."""

    def __init__(
        self,
        encoder: StateEncoder,
        state: RoomState,
        names: Names,
        deadline: int | None,
        seed: str | None,
        speakers: Sequence[PlayerId] = (),
        overdue: Sequence[int] = (),
    ) -> None:
        self.state, self._encoder = state, encoder
        self._extras = names, deadline, seed, speakers, overdue
        self._fixed = encoder, names, seed, speakers, overdue
        self._whole: EncodedState | None = None
        self._patched: object = None
        self._public: list[Op] | None = None
        self._shared_frame = b""
        # Stands for this view in the next one's cache, which would otherwise keep them all alive.
        self._token = object()
        if game := state.game:
            self._round, self._to_move = game.round, game.round.to_move
            self._top = state.seq, state.phase, self._to_move, deadline, can_undo(state)
            self._round_fields = astuple(round_state(game))

    def frame_for(self, player: PlayerId | None, sent: "View | None" = None) -> bytes:
        """A patch to the view that this reader was last `sent`, or else the whole state."""
        if sent and self._patched is not sent._token:
            self._patched, self._shared_frame = sent._token, b""
            self._public = self._public_ops(sent) if self._is_one_move_after(sent) else None
        if sent is None or self._public is None:
            self._whole = self._whole or self._encoder.encode(self.state, *self._extras)
            return self._whole.frame_for(player)
        if own := self._own_ops(self.state.seat_of(player), sent):
            return _encode(Patch(self._public + own))
        self._shared_frame = self._shared_frame or _encode(Patch(self._public))
        return self._shared_frame

    def _is_one_move_after(self, sent: "View") -> bool:
        before, after = sent.state, self.state
        if not (before.game and after.game and after.seq == before.seq + 1):
            return False
        if self._round.deal is not sent._round.deal or self._fixed != sent._fixed:
            return False
        if after.phase == "finished" or after.rules.is_forehead(self._round.cards):
            return False
        return after.differs_only_in_play(before)

    def _public_ops(self, sent: "View") -> list[Op]:
        before, after = sent._round, self._round
        ops = [
            Op("replace", path, new)
            for path, old, new in zip(
                _TOP + _ROUND,
                sent._top + sent._round_fields,
                self._top + self._round_fields,
                strict=True,
            )
            if old != new and path != "/round/plays"
        ]
        if before.plays != after.plays:
            ops.append(Op("add", "/round/plays/-", after.plays[-1]))
        if before.taken != after.taken:
            ops += _by_seat("taken", before.taken, after.taken)
        if before.bids != after.bids:
            ops += [
                Op("add", f"/seats/{seat}/has_bid", True)
                for seat in _changed(before.bids, after.bids)
            ]
        if not self._to_move and sent._to_move:
            ops += self._scoring_ops(sent)
        return ops

    def _scoring_ops(self, sent: "View") -> list[Op]:
        before, after = sent.state.game, self.state.game
        assert before and after, "only a game in play is patched"
        row = Op("add", "/sheet/-", self._encoder.sheet(self.state)[-1])
        return [*_by_seat("total", before.totals, after.totals), row]

    def _own_ops(self, seat: int | None, sent: "View") -> list[Op]:
        before, after = sent._round, self._round
        ops = []
        if before.bids is not after.bids:
            ops += _by_seat("bid", bids_seen(before, seat), bids_seen(after, seat))
        if seat is not None and (seat in sent._to_move or seat in self._to_move):
            if before.hands[seat] is not after.hands[seat]:
                played = hand_seen(before, seat).index(after.plays[-1][1])
                ops.append(Op("remove", f"/hand/{played}"))
            prompt = prompt_of(self.state, after, seat, self._encoder.language)
            ops.append(Op("replace", "/prompt", prompt))
        return ops


def _changed(before: Sequence[object], after: Sequence[object]) -> Iterator[int]:
    return (seat for seat, old in enumerate(before) if old != after[seat])


def _by_seat(field: str, before: Sequence[object], after: Sequence[object]) -> list[Op]:
    return [
        Op("replace", f"/seats/{seat}/{field}", after[seat]) for seat in _changed(before, after)
    ]

"""Rooms in the database. Everything here blocks, so tables call it from their own threads."""

from games.engine import Refusal
from games.engine.wording import _


class Unavailable(Refusal):
    def __init__(self) -> None:
        super().__init__("unavailable", _("The server could not save that. Try again in a moment."))

from django.db import models

from games.models import Room


class QuickMatch(models.Model):
    """One row, which names the table that is filling. Locking it serialises the requests."""

    room = models.ForeignKey(Room, models.SET_NULL, null=True, blank=True, related_name="+")

    def __str__(self) -> str:
        return f"Quick match at {self.room_id}"

from django.db import models

from games.models.rooms import Room


class Review(models.Model):
    """The coach's findings on one seat of a finished game, stored a round at a time."""

    room = models.ForeignKey(Room, models.CASCADE, related_name="reviews", db_index=False)
    seat = models.PositiveSmallIntegerField()
    rounds = models.JSONField(default=list)
    done = models.PositiveSmallIntegerField(default=0, help_text="How many rounds are stored.")
    renewed = models.BigIntegerField(help_text="When it was last worked on, in milliseconds.")

    class Meta:
        constraints = (models.UniqueConstraint(fields=["room", "seat"], name="one_review_a_seat"),)

    def __str__(self) -> str:
        return f"seat {self.seat} of {self.room_id}"

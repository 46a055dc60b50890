from typing import Literal, TypeAlias, get_args

from django.db import models
from django.utils import timezone

from games.models.players import Player

Occasion: TypeAlias = Literal["turn", "start", "challenge", "club"]
OCCASIONS: tuple[Occasion, ...] = get_args(Occasion)


class Subscription(models.Model):
    """One browser's consent to notifications, and what it takes to send it one."""

    id = models.CharField(primary_key=True, max_length=64, help_text="The endpoint's digest.")
    player = models.ForeignKey(Player, models.CASCADE, related_name="subscriptions")
    endpoint = models.TextField()
    p256dh = models.TextField(help_text="The browser's public key.")
    auth = models.TextField(help_text="A secret that the push service does not know.")
    occasions = models.JSONField(help_text="Those that are turned on.")
    language = models.CharField(max_length=16)
    contact = models.TextField(help_text="The site's address, as told to the push service.")
    renewed = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"Subscription of {self.player_id}"

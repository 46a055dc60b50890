"""What becomes of a player's challenges when they are merged, or ask for their data."""

from games.models import Player
from leaderboard.models import ChallengeEntry


def merge(player: Player, into: Player) -> None:
    """Of two attempts the one begun first counts: the later may have known the cards."""
    both = ChallengeEntry.objects.filter(player__in=[player, into])
    for challenge in player.challenge_entries.values_list("challenge", flat=True):
        for later in both.filter(challenge=challenge).order_by("pk")[1:]:
            later.delete()
    player.challenge_entries.update(player=into)
    player.challenges.update(sender=into)


def export(player: Player) -> list[dict[str, object]]:
    entries = player.challenge_entries.select_related("challenge", "room").order_by("pk")
    return [
        {
            "id": entry.challenge_id,
            "sent": entry.challenge.sender_id == player.pk,
            "room": entry.room.code if entry.room else None,
            "finished": entry.finished,
            "score": entry.score,
        }
        for entry in entries
    ]

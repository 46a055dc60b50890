"""Web push: telling a player's browsers of what happens while they are not looking."""

from games.push.notifier import notify, notifying

__all__ = ["notify", "notifying"]

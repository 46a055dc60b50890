from lobby.models.clubs import Club, Membership
from lobby.models.finding import QuickMatch

__all__ = ["Club", "Membership", "QuickMatch"]

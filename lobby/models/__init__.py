from lobby.models.accounts import DeviceLink, PasswordReset, RecoveryCode
from lobby.models.clubs import Club, Membership
from lobby.models.finding import QuickMatch

__all__ = ["Club", "DeviceLink", "Membership", "PasswordReset", "QuickMatch", "RecoveryCode"]

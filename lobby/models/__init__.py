from lobby.models.accounts import DeviceLink, PasswordReset, RecoveryCode
from lobby.models.clubs import Club, Membership
from lobby.models.finding import QuickMatch
from lobby.models.pads import Pad, PadSeat

__all__ = [
    "Club",
    "DeviceLink",
    "Membership",
    "Pad",
    "PadSeat",
    "PasswordReset",
    "QuickMatch",
    "RecoveryCode",
]

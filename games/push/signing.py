"""The site's key, by which a push service knows that a message is ours (VAPID, RFC 8292)."""

import time

from cryptography.hazmat.primitives.asymmetric import ec
from django.conf import settings
from py_vapid import Vapid02
from py_vapid.utils import b64urlencode

from games.models import SiteKey
from games.push.encryption import CURVE, point_of

_TOKEN_SECONDS = 12 * 60 * 60
"""Half of the most that is allowed, in case this machine's clock is ahead."""


def site_key() -> Vapid02:
    key = Vapid02.from_string(settings.OHHELL_PUSH_KEY or SiteKey.named(SiteKey.PUSH, _new_key))
    # The library would refuse a site whose name has no dot.
    key.conf["no-strict"] = True
    return key


def public_key() -> str:
    """What a browser subscribes with: its `applicationServerKey`."""
    return str(b64urlencode(point_of(site_key().public_key)))


def authorization(key: Vapid02, origin: str, contact: str) -> str:
    claims = {"aud": origin, "sub": contact, "exp": int(time.time()) + _TOKEN_SECONDS}
    return str(key.sign(claims)["Authorization"])


def _new_key() -> str:
    number = ec.generate_private_key(CURVE).private_numbers().private_value
    return str(b64urlencode(number.to_bytes(32)))

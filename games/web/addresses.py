"""Which network address a request comes from."""

import ipaddress

from django.conf import settings
from django.http import HttpRequest

_IPV6_PREFIX = 64


def address_of(peer: str, forwarded_for: str) -> str:
    """The client's address. X-Forwarded-For is believed only as far as our own proxies wrote it."""
    hops = [hop.strip() for hop in forwarded_for.split(",") if hop.strip()] + [peer]
    return hops[max(len(hops) - 1 - int(settings.OHHELL_TRUSTED_PROXIES), 0)]


def network_of(request: HttpRequest) -> str:
    """What limits count against: an IPv4 address, or the IPv6 block that one subscriber gets."""
    peer, forwarded_for = request.META.get("REMOTE_ADDR"), request.headers.get("x-forwarded-for")
    try:
        address = ipaddress.ip_address(address_of(peer or "", forwarded_for or ""))
    except ValueError:
        return "unknown"
    if isinstance(address, ipaddress.IPv4Address):
        return str(address)
    return str(address.ipv4_mapped or ipaddress.ip_network((int(address), _IPV6_PREFIX), False))

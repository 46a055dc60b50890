"""Where the server may post. A browser names its endpoint, so nothing else about it is trusted."""

import re

from django.conf import settings

LONGEST = 2000


def service_of(endpoint: str) -> str | None:
    """The entry of `PUSH_SERVICES` that an endpoint belongs to, if there is one.

    The whole text is matched, so that no two parsers can disagree about its host.
    """
    for service in settings.PUSH_SERVICES:
        origin = re.escape(service).replace(r"\*", "[a-z0-9-]+")
        if len(endpoint) <= LONGEST and re.fullmatch(rf"{origin}/[!-~]+", endpoint):
            return str(service)
    return None


def origin_of(endpoint: str) -> str:
    """For an endpoint that has a service."""
    return "/".join(endpoint.split("/")[:3])

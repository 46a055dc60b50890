"""The addresses under which this machine can be reached."""

import errno
import socket
from ipaddress import ip_address

import ifaddr
from django.core.management import CommandError

EVERY_INTERFACE = ("0.0.0.0", "::")
VIRTUAL_ADAPTERS = ("br-", "docker", "veth", "virbr", "vboxnet", "vmnet")


def lan_addresses() -> list[str]:
    """This machine's IPv4 addresses, the likeliest to be the home network's first."""
    found = [
        (adapter.name.startswith(VIRTUAL_ADAPTERS), not entry.ip.startswith("192.168."), entry.ip)
        for adapter in ifaddr.get_adapters()
        for entry in adapter.ips
        if isinstance(entry.ip, str)
        and not (ip_address(entry.ip).is_loopback or ip_address(entry.ip).is_link_local)
    ]
    return [address for *_, address in sorted(found)]


def bracketed(host: str) -> str:
    """The host as it is written in a URL."""
    return f"[{host}]" if ":" in host else host


def check_free(host: str, port: int) -> None:
    """Say why the server could not listen there, before any slower work is done."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        socket.create_server((host, port), family=family).close()
    except OverflowError:
        raise CommandError(f"A port is a number from 0 to 65535, not {port}.") from None
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise CommandError(f"Port {port} is in use. Try --port {port + 1}.") from None
        raise CommandError(f"Cannot listen on {host}, port {port}: {error.strerror}.") from None

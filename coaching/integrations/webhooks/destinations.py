"""Where a webhook may go. Its name is resolved once, and the very address that was checked is the one called."""

import ipaddress
import re
import socket
from urllib.parse import SplitResult, urlsplit

import requests
from django.conf import settings

from coaching.core.errors import Invalid, Unavailable

Address = ipaddress.IPv4Address | ipaddress.IPv6Address
# IPv6 addresses that carry an IPv4 one in their last bits.
TRANSLATED = [ipaddress.ip_network(each) for each in ("::/96", "64:ff9b::/96", "::ffff:0:0/96")]
# Those that are routed by agreement within one site, though Python may call them global.
LOCAL_USE = [ipaddress.ip_network(each) for each in ("64:ff9b:1::/48", "fec0::/10", "2002::/16", "192.0.0.0/24")]
USUAL_PORTS = {"http": ":80", "https": ":443"}


def parsed(text: str) -> SplitResult:
    """The address as it is sent: in ASCII, and without its scheme's usual port."""
    try:
        url = urlsplit(requests.Request("POST", text).prepare().url or "")
    except ValueError:
        url = urlsplit("")
    if url.scheme not in USUAL_PORTS or not url.hostname or re.search(r"[\x00-\x1f\x7f]", text):
        raise Invalid("invalid_address", "Give a whole address that begins with https://.")
    if "@" in url.netloc:
        raise Invalid("invalid_address", "Leave the user name and password out. The signature shows that it is us.")
    return url._replace(netloc=url.netloc.removesuffix(USUAL_PORTS[url.scheme]))


def addresses_of(url: SplitResult) -> list[Address]:
    """Refuses the name if any of its addresses may not be called."""
    try:
        found = socket.getaddrinfo(url.hostname, None, type=socket.SOCK_STREAM)
    except (OSError, UnicodeError) as fault:
        raise Unavailable("unknown_host", f"The name {url.hostname} could not be resolved.") from fault
    addresses = list(dict.fromkeys(ipaddress.ip_address(each[4][0]) for each in found))
    for address in (each for each in addresses if not any(each in network for network in settings.WEBHOOK_NETWORKS)):
        if not _is_public(address):
            advice = "To allow that, add its network to PLUMBLINE_WEBHOOK_NETWORKS."
            raise Invalid("private_address", f"{url.hostname} leads to the private address {address}. {advice}")
        if url.scheme != "https":
            raise Invalid("insecure_address", "An address on the internet must begin with https://.")
    return addresses


def _is_public(address: Address) -> bool:
    if any(address in network for network in TRANSLATED):
        address = ipaddress.IPv4Address(int(address) % 2**32)
    return address.is_global and not address.is_multicast and not any(address in network for network in LOCAL_USE)

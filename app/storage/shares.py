"""How much one uploader may add to the library within a rolling period."""

import hmac
import sqlite3
from contextlib import suppress
from dataclasses import dataclass
from ipaddress import IPv6Address, IPv6Network
from math import ceil

from app.errors import Refusal
from solvers.limits import MEGABYTE
from solvers.text import counted

DAY = 24 * 3600
ROW_BYTES = 4096
"""What an item may take beside its own bytes: its index entries and an unfilled page."""

_TAG_DIGITS = 12
_TOO_LARGE = (
    "This is too large to save: it takes {size}, and this server gives each person {share}."
)
_USED_UP = (
    "{who} saved a lot here lately, and this does not fit in {whose} share of the storage. "
    "Try again in {wait}, or ask the server's host for room. Existing links still work."
)
_WORDING = {
    "client": {"who": "You have", "whose": "your"},
    "address": {"who": "Your network has", "whose": "its"},
}


@dataclass(frozen=True)
class Uploader:
    address: str
    client: str | None = None
    """A browser's cookie. At each address, all who send none count as one browser."""

    def tags(self, secret: bytes) -> dict[str, str]:
        """What is stored in place of the two."""
        network = network_of(self.address)
        client = f"cookie {self.client}" if self.client else f"no cookie {network}"
        return {"client": _tag(client, secret), "address": _tag(network, secret)}


def network_of(address: str) -> str:
    """One IPv6 subscriber may use any address in a /64."""
    with suppress(ValueError):
        parsed = IPv6Address(address)
        return str(parsed.ipv4_mapped or IPv6Network((int(parsed), 64), strict=False))
    return address


def _tag(text: str, secret: bytes) -> str:
    return hmac.digest(secret, text.encode(errors="replace"), "sha256").hex()[:_TAG_DIGITS]


@dataclass(frozen=True)
class Shares:
    client_bytes: float
    address_bytes: float
    seconds: float

    def require_room(
        self, connection: sqlite3.Connection, tags: dict[str, str], cost: int, now: float
    ) -> None:
        """The saves of before the period must already have lost their tags."""
        shares = {"client": self.client_bytes, "address": self.address_bytes}
        if cost > (least := min(shares.values())):
            raise Refusal(413, _TOO_LARGE.format(size=in_units(cost), share=in_units(least)))
        last_in_the_way = {
            holder: saved
            for holder, share in shares.items()
            if (saved := _last_to_expire(connection, holder, tags[holder], share - cost))
        }
        if last_in_the_way:
            holder = max(last_in_the_way, key=last_in_the_way.__getitem__)
            wait = ceil(last_in_the_way[holder] + self.seconds - now)
            raise Refusal(429, _USED_UP.format(wait=_in_words(wait), **_WORDING[holder]), wait)


def _last_to_expire(
    connection: sqlite3.Connection, holder: str, tag: str, allowed: float
) -> float | None:
    """When the save was made whose expiry brings the holder's total down to what is allowed."""
    theirs = f"FROM saves WHERE {holder} = ?"
    excess = connection.execute(f"SELECT total(cost) {theirs}", (tag,)).fetchone()[0] - allowed
    if excess <= 0:
        return None
    running = f"SELECT saved, sum(cost) OVER (ORDER BY saved) AS freed {theirs}"
    query = f"SELECT saved FROM ({running}) WHERE freed >= ? LIMIT 1"
    saved: float = connection.execute(query, (tag, excess)).fetchone()[0]
    return saved


def _in_words(seconds: int) -> str:
    for unit, length in (("day", DAY), ("hour", 3600)):
        if seconds > length:
            return counted(ceil(seconds / length), unit)
    return counted(ceil(seconds / 60), "minute")


def in_units(size: float) -> str:
    return f"{size / MEGABYTE:,.1f} MB" if size >= MEGABYTE else f"{size / 1024:.1f} kB"

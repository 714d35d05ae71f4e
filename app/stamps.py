"""A part of a page may carry a stamp, a digest of what it shows. The page posts its stamps with its
moves, and the reply leaves out the parts that it has. So the server need not know what it last
sent, or whether that arrived."""

import re
from collections.abc import Container
from hashlib import blake2b

_DIGEST_BYTES = 5
LONGEST_STAMPS = 1000 * (2 * _DIGEST_BYTES + 1)
_TAG_NAME = re.compile(r"<\w+")


def stamp(*facts: object) -> str:
    """`facts` are all that the part is drawn from, and something that tells it from the others."""
    return blake2b(repr(facts).encode(), digest_size=_DIGEST_BYTES).hexdigest()


def stamped(part: str, shown: Container[str] = ()) -> str:
    """For a part that is small enough to be drawn first: it with its stamp, unless it is shown."""
    from markupsafe import Markup  # which the command line need not wait for

    own = stamp(html := str(part))
    if own in shown:
        return ""
    return Markup(_TAG_NAME.sub(rf'\g<0> data-stamp="{own}"', html, count=1))

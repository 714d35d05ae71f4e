"""Cut WordNet's definitions down to what can be read at a glance."""

import re

_ENOUGH, _TOO_LONG = 110, 180
_CLAUSE_END = re.compile(r";(?![^(]*\))")
_OPEN_BRACKET = re.compile(r"\([^)]*$")
# The reader drops the examples, which leaves whatever led up to them.
_LOOSE_END = re.compile(r"([\s;:,(]|\be\.g\.?|\bas in( the (phrase|expression))?|[;,] as)+$")
_QUOTED = re.compile(r"`([^`]*?)'(?!\w)")


def shortened(definition: str) -> str:
    """Its first clause, and as many more as are short enough."""
    whole = _OPEN_BRACKET.sub("", definition) or definition
    text, *clauses = _CLAUSE_END.split(" ".join(_LOOSE_END.sub("", whole).split()))
    while clauses and len(text) + len(clauses[0]) < _ENOUGH:
        text += f";{clauses.pop(0)}"
    if len(text) > _TOO_LONG:
        text = _OPEN_BRACKET.sub("", text[:_TOO_LONG].rpartition(" ")[0]).rstrip(" ,:") + "…"
    return _QUOTED.sub(r"‘\1’", text.strip())

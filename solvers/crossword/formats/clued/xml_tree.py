"""Read XML without its namespaces, and without expanding any entity that it defines."""

import re
from html.entities import html5
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from solvers.crossword.formats.clued.markup import shown_for
from solvers.errors import PuzzleError, quoted

_AMPERSAND = re.compile(r"<!\[CDATA\[.*?(?:\]\]>|\Z)|&(?:(#?\w{1,32};)|)", re.DOTALL)
_START = re.compile(r"<(?:\?xml|!DOCTYPE|[\w:]{0,20}(?:crossword-|rectangular-))")


def parse_xml(text: str) -> Element:
    start = found.start() if (found := _START.search(text)) else 0
    lines_above = text.count("\n", 0, start)
    builder, parser = TreeBuilder(), expat.ParserCreate()

    def refuse_definitions(*doctype: object) -> None:
        if doctype[-1]:
            raise PuzzleError(
                "This XML has definitions in its DOCTYPE, and entities are not expanded. "
                "Remove the DOCTYPE and write the text in full.",
                lines_above + parser.CurrentLineNumber,
            )

    def refuse_entity(name: str, _: object) -> None:
        line = lines_above + parser.CurrentLineNumber
        raise PuzzleError(f"The XML entity {quoted(name)} is not expanded.", line)

    parser.StartDoctypeDeclHandler = refuse_definitions
    parser.SkippedEntityHandler = refuse_entity
    parser.StartElementHandler = lambda tag, fields: builder.start(tag.rpartition(":")[2], fields)
    parser.EndElementHandler = lambda tag: builder.end(tag.rpartition(":")[2])
    parser.CharacterDataHandler = builder.data
    try:
        parser.Parse(_AMPERSAND.sub(_as_xml, text[start:].rstrip("`\n \t")), True)
    except expat.ExpatError as error:
        cause = expat.ErrorString(error.code)
        raise PuzzleError(f"The XML is broken: {cause}.", lines_above + error.lineno) from None
    return builder.close()


def _as_xml(found: re.Match[str]) -> str:
    """Programs write HTML's `&nbsp;` and a bare `&`, which XML does not have."""
    characters = "&" if found[0] == "&" else html5.get(found[1], "")
    return "".join(f"&#{ord(character)};" for character in characters) or found[0]


def text_of(element: Element | None, keep_lines: bool = False) -> str:
    """Without its markup. A line break in the source is only a space, unless it is to be kept."""
    if element is None:
        return ""
    space = "\n" if keep_lines else " "
    for inner in element.iter():
        inner.text = shown_for(inner.tag) + (inner.text or "").replace("\n", space)
        inner.tail = (inner.tail or "").replace("\n", space)
    return "".join(element.itertext())

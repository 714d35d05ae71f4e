"""Plain text from the little HTML that clues are written in, and back."""

import html
import re

# `html.parser` takes quadratic time on unclosed tags, and would swallow the end of `a<b or c>d`.
_TAG = re.compile(r"</?([a-z][a-z0-9]*)(?:\s[^<>=]*=[^<>]*|\s*/?)>|<!--[^<>]*-->", re.IGNORECASE)
_REFERENCE = re.compile(r"&#?\w{1,32};")
_SHOWN_AS = {"br": "\n", "p": "\n", "div": "\n", "li": "\n", "img": "[picture]"}


def shown_for(tag: str) -> str:
    """What stands for an element in plain text."""
    return _SHOWN_AS.get(tag.lower(), "")


def from_html(text: str) -> str:
    text = _TAG.sub(lambda tag: shown_for(tag[1] or ""), text)
    return _REFERENCE.sub(lambda reference: html.unescape(reference[0]), text)


def to_html(text: str) -> str:
    return html.escape(text, quote=False).replace("\n", "<br>")

"""Markdown as safe HTML and as plain text. Raw HTML stays text, and nothing is loaded from elsewhere."""

from collections.abc import Sequence
from functools import lru_cache
from urllib.parse import urlsplit

from django.utils.safestring import SafeString
from markdown_it import MarkdownIt
from markdown_it.token import Token

SCHEMES = ("http", "https", "mailto")
# A page's title is an h2 or h3 wherever it is shown, and its own headings come beneath that.
FIRST_HEADING = 3
MAX_NESTING = 20


class _Parser(MarkdownIt):
    def validateLink(self, url: str) -> bool:
        try:
            return urlsplit(url).scheme in SCHEMES
        except ValueError:
            return False


_PARSER = _Parser("commonmark", {"html": False, "maxNesting": MAX_NESTING}).enable(["table", "strikethrough"])


@lru_cache(maxsize=64)
def html(text: str) -> SafeString:
    tokens = _PARSER.parse(text)
    levels = sorted({token.tag for token in tokens if token.type == "heading_open"})
    for token in tokens:
        if token.type in ("heading_open", "heading_close"):
            token.tag = f"h{min(FIRST_HEADING + levels.index(token.tag), 6)}"
        # The content security policy forbids the inline style that aligns a column.
        if style := token.attrs.pop("style", None):
            token.attrSet("class", str(style).removeprefix("text-align:"))
        token.children = token.children and [_tamed(each) for each in token.children]
    return SafeString(_PARSER.renderer.render(tokens, _PARSER.options, {}))


def _tamed(token: Token) -> Token:
    if token.type == "link_open":
        token.attrs |= {"rel": "noopener noreferrer nofollow", "target": "_blank"}
    return Token("text", "", 0, content=_words([token])) if token.type == "image" else token


@lru_cache(maxsize=1024)
def paragraphs(text: str) -> tuple[str, ...]:
    """Its words with no markup: a line for each paragraph, heading, list item and row of a table."""
    lines: list[str] = []
    row: list[str] | None = None
    for token in _PARSER.parse(text):
        if token.type == "tr_open":
            row = []
        elif token.type == "tr_close":
            lines.append(" | ".join(row or ()))
            row = None
        elif token.content:
            (lines if row is None else row).append(_words([token]).strip())
    return tuple(filter(None, lines))


def _words(tokens: Sequence[Token]) -> str:
    return "".join(
        " " if each.type.endswith("break") else _words(each.children) if each.children else each.content
        for each in tokens
    )

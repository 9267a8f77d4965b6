"""Pages of lore from Markdown: one file, or a zip such as a vault of notes."""

import re
import unicodedata
import zipfile
import zlib
from bisect import bisect_left
from collections.abc import Iterator
from itertools import islice, pairwise
from pathlib import PurePosixPath
from typing import Any

from markdown_it import MarkdownIt
from pydantic import ValidationError

from campaigns.authoring.kinds import KINDS
from campaigns.authoring.wording import causes, quoted, worded
from campaigns.refusals import Refusal
from campaigns.viewers import Viewer
from packs.desk.names import Names
from packs.documents import Document
from packs.imports import archives
from packs.imports.kinds import Fit, Haul, Upload, importer
from packs.imports.naming import Keys, Unfit, folded, key_for
from packs.problems import Problem
from packs.schema import MAX_AUTHORED
from world.lore.specs import LoreSpec

SUFFIXES = (".md", ".markdown", ".txt")
MAX_TEXT = 2 * 2**20
_FRONT = re.compile(r"\A\s*---[ \t]*\n(.*?\n)??(?:---|\.\.\.)[ \t]*(?:\n|\Z)", re.DOTALL)
_SECRET_TITLE = re.compile(
    r"(?:(?:notes? |secrets? )?for (?:the )?)?"
    r"(?:(?:[dg]m|(?:dungeon|game) ?master)s?(?: only| notes?| secrets?| info| eyes only)?|secrets?|spoilers?)"
)
# The words before a title's colon, and those in brackets at its end.
_LABELS = re.compile(r"^([^:]+):|[(\[]([^()\[\]]+)[)\]]$")
# What people take for a heading and Markdown does not: no space after the marks, or a line in bold.
_NEARLY_A_HEADING = re.compile(r"^(?:(#{2,6})([^#\s].*)|(?:\*\*|__)(.+)(?:\*\*|__):? *)$", re.MULTILINE)
# A web page's spaces after the marks that begin a line, and a line of nothing but spaces.
_ODD_SPACES = re.compile(r"^([#>]+)[^\S\n]|^[^\S\n]+$", re.MULTILINE)
# A comment, in HTML's or Obsidian's way, which runs on if it is never closed; a quote that begins with [!secret]; and
# a paragraph that begins with **Secret:**.
_MARK = r"(?:secrets?|spoilers?|[dg]m(?:[- ]?(?:only|notes?))?)"
_HIDDEN = re.compile(
    r"<!--(.*?)(?:-->|\Z)|%%(.*?)(?:%%|\Z)"
    rf"|^(?: {{0,3}}> *\[!{_MARK}\][-+]?|\*\*{_MARK}(?::\*\*|\*\*:)(?= *\S))([^\n]*(?:\n(?!#+ )[^\n]+)*)",
    re.DOTALL | re.MULTILINE | re.IGNORECASE,
)
_WIKI_LINK = re.compile(r"(?<!!)\[\[(?:[^\[\]|\n]*\|)?([^\[\]|\n]*)\]\]")
_BLOCKS = MarkdownIt().disable("inline")

# Where each is, and a page or why it is none.
type Found = tuple[str, LoreSpec | str]


@importer(
    "lore",
    label="Lore",
    hint="A Markdown file, or a zip of them. Each top heading starts a page, which stays hidden until you show it.",
    nouns=("page of lore", "pages of lore"),
)
def lore(upload: Upload) -> Fit:
    found = list(islice(_unpacked(upload) if archives.is_zip(upload) else _pages(upload), MAX_AUTHORED + 1))
    if not found:
        raise upload.broken("There is no Markdown in it.")
    if len(found) > MAX_AUTHORED:
        raise upload.broken(f"An import holds at most {MAX_AUTHORED:,} pages. Split it up.")

    def fit(viewer: Viewer) -> Haul:
        haul, kind, there = Haul(), KINDS["lore"], Names(viewer.campaign.id).rows("lore")
        haul.concerns[kind.model] = lambda row: (row["key"], row["spec"]["name"])
        keys = Keys(there.values_list("key", flat=True))
        titles = {each.casefold() for each in there.values_list("spec__name", flat=True)}
        for where, page in found:
            if isinstance(page, str):
                haul.problem(where, page)
            elif page.name.casefold() in titles:
                haul.problem(where, f"There is a page called {quoted(page.name)} already.")
            else:
                titles.add(page.name.casefold())
                row = kind.model()
                kind.fill(row, page.model_copy(update={"key": keys.take(page.key)}), lambda _, key: key)
                readers = "Every player can read it" if page.public else "Hidden until shown"
                haul.add(row, row.key, page.name, f"{readers}{'; has a part for the DM alone' if page.secret else ''}")
        return haul

    return fit


def _unpacked(upload: Upload) -> Iterator[Found]:
    archive = archives.opened(upload)
    if "[Content_Types].xml" in archive.namelist():
        raise upload.broken("This is an Office document. Save it as Markdown or plain text.")
    if sum(each.file_size for each in archive.infolist() if each.filename.lower().endswith(SUFFIXES)) > 5 * MAX_TEXT:
        raise upload.broken(f"It unpacks to more than {5 * MAX_TEXT // 2**20} MB of text. Split it up.")
    for member in sorted(archive.infolist(), key=lambda each: each.filename):
        name = member.filename.replace("\\", "/")
        if name.endswith("/") or any(part.startswith((".", "__MACOSX")) for part in PurePosixPath(name).parts):
            continue
        if not name.lower().endswith(SUFFIXES):
            yield name, "This is not Markdown."
            continue
        try:
            yield from _pages(Upload(archive.read(member), name))
        except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError):
            raise upload.broken(archives.DAMAGED, name) from None
        except Refusal as refusal:
            yield name, refusal.extra["problems"][0]["detail"]


def _pages(upload: Upload) -> Iterator[Found]:
    if len(upload.content) > MAX_TEXT:
        raise upload.broken(f"One Markdown file is at most {MAX_TEXT // 2**20} MB. Split it up.")
    text, fields = unicodedata.normalize("NFC", upload.text()), dict[str, Any]()
    text = _ODD_SPACES.sub(lambda found: f"{found[1]} " if found[1] else "", text)
    if front := _FRONT.match(text):
        try:
            given = Document((front[1] or "").encode()).data() or {}
        except Problem as problem:
            raise upload.broken(f"In the fields between “---”: {problem.detail}", "line 1") from None
        if isinstance(given, dict):
            fields = {name.lower(): value for name, value in given.items() if value}
            if not isinstance(fields.get("title", ""), str):
                raise upload.broken("In the fields between “---”: Put quotes round the title.", "line 1")
            text = "\n" * front[0].count("\n") + text[front.end() :]
    lines = _WIKI_LINK.sub(r"\1", text).split("\n")
    # A heading within a comment is none.
    masked = _HIDDEN.sub(lambda found: "\n" * found[0].count("\n"), "\n".join(lines))
    headings = list(_headings(_NEARLY_A_HEADING.sub(_if_secret, masked)))
    tops = [each for each in headings if each[2] == 1 and not _is_secret(each[3])]
    own = fields.get("title") or PurePosixPath(upload.name).stem
    before = lines[: tops[0][0]] if tops else lines
    starts = [(0, 0, 1, own)] * (not tops or any(map(str.strip, before))) + tops
    for (start, body, _, title), (end, *_) in pairwise([*starts, (len(lines), 0, 0, "")]):
        where = f"{upload.name}, line {start + 1}" if len(starts) > 1 else upload.name
        name = own if len(starts) == 1 and "title" in fields else title
        try:
            within = headings[bisect_left(headings, (body,)) : bisect_left(headings, (end,))]
            yield where, _page(name, *_parted(lines, body, end, within), fields)
        except Unfit as unfit:
            yield where, str(unfit)


def _headings(text: str) -> Iterator[tuple[int, int, int, str]]:
    """Each one's first line, the line after it, its level and its words."""
    for token, words in pairwise(_BLOCKS.parse(text)):
        if token.type == "heading_open" and token.level == 0 and token.map:
            yield token.map[0], token.map[1], int(token.tag[1]), " ".join(words.content.strip("*_`").split())


def _is_secret(title: str) -> bool:
    return any(map(_says_secret, [title, *map("".join, _LABELS.findall(title))]))


def _says_secret(words: str) -> bool:
    return bool(_SECRET_TITLE.fullmatch(folded(words)))


def _if_secret(line: re.Match[str]) -> str:
    title = line[2] or line[3]
    return f"{line[1] or '######'} {title}" if _is_secret(title) else line[0]


def _parted(lines: list[str], start: int, end: int, headings: list[tuple[int, int, int, str]]) -> tuple[str, str]:
    """What readers get, and what is the DM's. A secret section runs to the next heading that is no deeper."""
    shown, secret, under = list[str](), list[str](), 0
    for first, after, level, title in [*headings, (end, end, 0, "")]:
        (secret if under else shown).extend(lines[start:first])
        start = first
        if not under or level <= under:
            under = level if _is_secret(title) else 0
            start = after if _says_secret(title) else first
    text = "\n".join(shown)
    hidden = [re.sub(r"(?m)^ {0,3}> ?", "", "".join(each)) for each in _HIDDEN.findall(text)]
    return _HIDDEN.sub("", text), "\n\n".join(filter(None, map(str.strip, [*hidden, "\n".join(secret)])))


def _page(name: str, text: str, secret: str, fields: dict[str, Any]) -> LoreSpec:
    if not (text.strip() or secret):
        raise Unfit(f"{quoted(name)} has no text.")
    page = {"key": key_for(name, "lore"), "name": name, "text": text.strip(), "secret": secret}
    try:
        return LoreSpec.model_validate(page | {"public": fields.get("public", False)})
    except ValidationError as error:
        raise Unfit(" ".join(f"{each['loc'][0]}: {worded(each)}" for each in causes(error))) from None

"""Dice as people type them: "2D6 + 3", "4d6dl1", "d20+5 adv to climb". docs/dice.md is the manual."""

import re
from dataclasses import dataclass, replace

from rules.dice import Dice, Die, Modifier, Roll
from rules.errors import RuleError

MAX_LENGTH = 200
MAX_DICE = 100
MAX_SIDES = 1000
MAX_TERMS = 20
MAX_NUMBER = 10_000

# Phones and word processors substitute these. Each maps to one character, so positions in the text hold.
_PLAIN = str.maketrans("−–—‒‐‑－＋０１２３４５６７８９ｄＤ％", "-------+0123456789dd%")
_FLAGS = re.IGNORECASE
_PREFIX = re.compile(r"\s*(?:[/!]?(?:roll|r)\s+)?", _FLAGS)
_TERM = re.compile(
    r"""\s*(?P<sign>\+\s*-|[+-])?\s*
    (?: (?P<count>[0-9]*)\s*d\s*(?P<sides>[0-9]+|%) (?:\s*(?P<pick>kh|kl|dh|dl|k(?=[0-9]))(?P<picked>[0-9]*)(?![a-z]))?
      | (?P<number>[0-9]+) )""",
    _FLAGS | re.VERBOSE,
)
_EDGE = r"(?:with\s+|at\s+)?(?:(?P<high>adv(?:antage)?)|dis(?:adv(?:antage)?)?)"
_EDGE_NEXT = re.compile(rf"\s*\(?{_EDGE}(?!\w|-[a-z])\)?", _FLAGS)
_EDGE_LAST = re.compile(rf"[\s,]+(?=with\s|at\s|\()\(?{_EDGE}\)?[\s.]*$", _FLAGS)
# What follows the dice is a label, unless it is arithmetic that would be silently ignored.
_NOT_A_LABEL = re.compile(
    r"[\w!%]|[.,][0-9]|[\s,]*(?:[+*/×÷^<>=]|-\s*$|-\S|x\s*[0-9]|[0-9]*d[0-9%]|[0-9]+\s*$)", _FLAGS
)
_TERM_IN_LABEL = re.compile(r"[^#]*?(?:\+|\s-)\s*d?[0-9]", _FLAGS)
_EXAMPLES = "Try d20, 2d6+3 or 2d20kh1+5 to climb."


@dataclass(frozen=True)
class Pool:
    """Like dice rolled together, of which the highest or lowest `keep` count."""

    count: int
    sides: int
    keep: int
    highest: bool = True
    subtracted: bool = False

    def roll(self, dice: Dice) -> list[Die]:
        faces = [dice.face(self.sides) for _ in range(self.count)]
        kept = sorted(range(self.count), key=faces.__getitem__, reverse=self.highest)[: self.keep]
        return [
            Die(sides=self.sides, face=face, kept=index in kept, subtracted=self.subtracted)
            for index, face in enumerate(faces)
        ]

    def __str__(self) -> str:
        pick = f"{'kh' if self.highest else 'kl'}{self.keep}" if self.keep < self.count else ""
        return f"{'-' if self.subtracted else '+'}{self.count}d{self.sides}{pick}"


@dataclass(frozen=True)
class Expression:
    terms: tuple[Pool | int, ...]
    label: str = ""

    @property
    def pools(self) -> list[Pool]:
        return [term for term in self.terms if isinstance(term, Pool)]

    @property
    def sides(self) -> list[int]:
        return [pool.sides for pool in self.pools for _ in range(pool.count)]

    def roll(self, dice: Dice) -> Roll:
        rolled = [die for pool in self.pools for die in pool.roll(dice)]
        modifiers = [Modifier(label="", value=term) for term in self.terms if isinstance(term, int)]
        return Roll.of(str(self), rolled, modifiers, self.label)

    def __str__(self) -> str:
        return "".join(str(term) if isinstance(term, Pool) else f"{term:+d}" for term in self.terms).removeprefix("+")


def parse(text: str) -> Expression:
    if len(text) > MAX_LENGTH:
        raise _bad(f"A roll can be at most {MAX_LENGTH} characters long, label included.")
    plain = text.translate(_PLAIN)
    terms, edges, end = _read(plain)
    if not any(isinstance(term, Pool) for term in terms):
        raise _bad(f"A roll starts with dice. {_EXAMPLES}")
    label = text[end:]
    if _NOT_A_LABEL.match(plain, end):
        raise _bad(f"“{label.strip()}” cannot be read as part of a roll. {_EXAMPLES}")
    if _TERM_IN_LABEL.match(plain, end):
        raise _bad("Put all the dice and numbers before the words, or start the label with #.")
    if last := _EDGE_LAST.search(label):
        edges.add(bool(last["high"]))
        label = label[: last.start()]
    if len(edges) == 1:
        terms = _with_edge(terms, highest=edges.pop())
    expression = Expression(tuple(terms), " ".join(label.split()).lstrip("#:,;.-–— "))
    if len(terms) > MAX_TERMS:
        raise _bad(f"A roll can add up at most {MAX_TERMS} terms.")
    if sum(pool.count for pool in expression.pools) > MAX_DICE:
        raise _bad(f"A roll can have at most {MAX_DICE} dice.")
    return expression


def _read(text: str) -> tuple[list[Pool | int], set[bool], int]:
    """The terms, the edges named among them (True for advantage), and where they end."""
    terms: list[Pool | int] = []
    edges: set[bool] = set()
    at = prefix.end() if (prefix := _PREFIX.match(text)) else 0
    while True:
        if (match := _TERM.match(text, at)) and (match["sign"] or not terms):
            terms.append(_term(match))
        elif match := _EDGE_NEXT.match(text, at):
            edges.add(bool(match["high"]))
        else:
            return terms, edges, at
        at = match.end()


def _term(match: re.Match[str]) -> Pool | int:
    subtracted = "-" in (match["sign"] or "")
    if match["number"]:
        number = int(match["number"])
        if number > MAX_NUMBER:
            raise _bad(f"A number in a roll can be at most {MAX_NUMBER}.")
        return -number if subtracted else number
    count = int(match["count"] or 1)
    sides = 100 if match["sides"] == "%" else int(match["sides"])
    if count < 1:
        raise _bad("Roll at least one die.")
    if not 1 <= sides <= MAX_SIDES:
        raise _bad(f"A die has 1 to {MAX_SIDES} sides.")
    if not match["pick"]:
        return Pool(count, sides, count, subtracted=subtracted)
    pick, picked = match["pick"].lower(), int(match["picked"] or 1)
    keep = picked if pick.startswith("k") else count - picked
    if not 1 <= keep <= count:
        raise _bad(f"“{match[0].strip()}” must keep at least one die, and no more than it rolls.")
    return Pool(count, sides, keep, highest=keep == count or pick in ("k", "kh", "dl"), subtracted=subtracted)


def _with_edge(terms: list[Pool | int], *, highest: bool) -> list[Pool | int]:
    """People write both "d20 adv" and "2d20 adv" for the same two dice."""
    for index, term in enumerate(terms):
        if isinstance(term, Pool) and term.sides == 20 and term.count <= 2:
            return [*terms[:index], replace(term, count=2, keep=1, highest=highest), *terms[index + 1 :]]
    raise _bad("Advantage and disadvantage need a d20, as in d20+5 adv.")


def _bad(detail: str) -> RuleError:
    return RuleError("bad_dice", detail)

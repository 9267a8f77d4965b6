"""A stat block's spells: lists by day or by slot, and actions that cast one. Each is the SRD's spell of that name."""

import re
from dataclasses import dataclass, field

from characters.compendium import monster_casting, spell, spell_slugs
from packs.imports.monsters import wording
from packs.imports.monsters.printed import BRACKETS, Feature, Written
from packs.imports.monsters.wording import ABILITIES, ABILITY, USER
from rules.statblocks import slug_of

HEADING = re.compile(
    r"(?i)(?:cantrips \(at will\)|at will|(?P<daily>\d)/day(?P<each> each)?"
    r"|(?:\d\w\w-)?(?P<level>[1-9])\w\w[ -]level \((?P<slots>\d) (?:\d\w\w-level )?slots?\)) ?:"
)
CASTS = re.compile(
    rf"(?i){USER} (?:casts|can innately cast) (?:the )?(.+?)(?: spell)?( on itself)?"
    r"(?: \(spell save DC \d+\))?(?:(?:,? (?:requiring|using|in response to) .*)|$)"
)


@dataclass
class Casting:
    spells: list[Written] = field(default_factory=list)
    # Powers that hold uses which several spells share.
    pools: list[Written] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)
    # The stat block's `casting`, `spell_dc` and `spell_hit`.
    numbers: Written = field(default_factory=dict)

    def add(self, names: str, **fields: object) -> None:
        for name in filter(
            None, (each.strip(" .") for each in re.split(r",(?![^()]*\))(?: or\b)?| or (?![^()]*\))", names))
        ):
            slug, level = slug_of(BRACKETS.sub("", name)), re.search(r"\(level (\d) version\)", name)
            if slug in spell_slugs():
                self.spells.append({"spell": slug, **fields} | ({"level": int(level[1])} if level else {}))
            if slug not in spell_slugs() or ("(" in name and not level):
                self.unread.append(name)


def read(feature: Feature, slug: str) -> Casting | None:
    """`slug` is that of the power that holds the feature's text and uses."""
    text, casting = wording.levelled(feature.text), Casting()
    ability = re.search(rf"(?i)(?:casting ability is|using|uses) ({ABILITY})", text)
    shared = {"ability": ability and ABILITIES[ability[1].lower()], "dc": monster_casting.numbers_of(text)["dc"]}
    casting.numbers = {"casting": shared["ability"], "spell_dc": shared["dc"]}
    casting.numbers["spell_hit"] = monster_casting.printed_hit(text)
    shared |= {"spends": slug} if feature.uses else {}
    shared |= {"takes": feature.section} if feature.section in ("bonus", "reaction") else {}
    said = wording.sentences(text)
    if "cast" in text and (headings := list(HEADING.finditer(text))):
        for heading, end in zip(headings, [*(each.start() for each in headings[1:]), len(text)], strict=True):
            names, _, after = text[heading.end() : end].strip().partition("\n")
            _list(casting, heading, names, shared, slug)
            casting.unread += wording.sentences(after)
        casting.unread += [each for each in wording.sentences(text[: headings[0].start()]) if "can cast" in each]
    elif said and (found := CASTS.fullmatch(said[0])):
        casting.add(found[1], **shared)
        casting.unread += [found[1] + found[2]] if found[2] else []
        casting.unread += [each for each in said[1:] if "casting ability is" not in each]
        casting.unread += re.findall(r", (?:and|but) (?!using).*", said[0][found.end(1) :])
    return casting if casting.spells else None


def _list(casting: Casting, heading: re.Match[str], names: str, shared: Written, slug: str) -> None:
    if heading["slots"]:
        level = int(heading["level"])
        pool = {"slug": f"{slug}-{level}", "name": f"Level {level} Slots", "uses": {"max": int(heading["slots"])}}
    elif heading["daily"] and not heading["each"] and "," in BRACKETS.sub("", names):
        level = 0
        pool = {"slug": f"{slug}-daily-{heading['daily']}", "name": "Daily Spells", "uses": {"max": heading["daily"]}}
    else:
        casting.add(names, **shared, uses=heading["daily"] and int(heading["daily"]))
        return
    before = len(casting.spells)
    casting.add(names, **shared | {"spends": pool["slug"], "level": level})
    if paid := [spell(each["spell"]).name for each in casting.spells[before:]]:
        casting.pools.append(pool | {"text": f"For {', '.join(paid)}.", "settled": True})

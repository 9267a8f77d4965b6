"""The manual's page on what runs by itself, made from the same articles as the compendium."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import get_args

from characters.compendium.classes import class_slugs, hero_class
from characters.compendium.library import SRD
from characters.compendium.origins import species, species_slugs
from characters.reference import heroes, monsters
from characters.reference.articles import Article, Passage, words
from characters.reference.catalogue import listed
from characters.reference.items import NOUNS
from rules import goods
from rules.powers import Automation

type Groups = Mapping[str, Sequence[Article | Passage]]

AUTOMATIONS: tuple[Automation, ...] = get_args(Automation)
COLUMNS = ("Runs by itself", "Partly", "Goes to a ruling")
EARLY = 5
OPENING = """# What runs by itself

Every spell, feature, item and monster action can be used, and what it costs is tracked.
What happens then is one of three things:

- **It runs by itself.** The rules roll the dice and apply the result.
- **It runs partly.** The rules do most of it, and its page in the [compendium](compendium.md) says what is
  left to the table.
- **It goes to a ruling.** The DM is shown its text and says what happens.

This page is made from the data. To bring it up to date, run `./run manage automation_table > docs/automation.md`.
"""


def page() -> str:
    magic = [each for each in listed("item") if _is_usable(each)]
    spells = {
        f"Level {level}" if level else "Cantrips": [
            each for each in listed("spell") if each.facets["level"] == [str(level)]
        ]
        for level in range(10)
    }
    items = {
        words([NOUNS.get(kind, kind)]): [each for each in magic if each.facets["type"] == [kind]]
        for kind in get_args(goods.Kind)
    }
    feats = {
        words(each.facets["type"]): [one for one in listed("feat") if one.facets == each.facets]
        for each in listed("feat")
    }
    actions = _monster_actions()
    described = sum(each.automation is None for each in actions[monsters.TRAITS])
    everything: Groups = {
        "Spells": listed("spell"),
        f"Features to level {EARLY}": [each for each in listed("feature") if _first_level(each) <= EARLY],
        "Later features": [each for each in listed("feature") if _first_level(each) > EARLY],
        "Feats": listed("feat"),
        "Items": magic,
        "Monsters' traits and actions": [each for group in actions.values() for each in group],
    }
    sections = {
        "In all": _counts(everything),
        "Spells": _names(spells),
        "Class features": "Each is given with its level. Subclasses and options count with their class.\n\n"
        + _names(_class_features()),
        "Species": _names({name: _given_by(name) for name in (species(slug).name for slug in species_slugs())}),
        "Feats": _names(dict(sorted(feats.items()))),
        "Items": "Gear with no rules to run, such as a bedroll, is left out. An item's forms count as one.\n\n"
        + _names(items),
        "Monsters": f"{described} traits are left out. They only describe a creature, or concern what has no rules\n"
        "here: breathing, height, objects, other planes, and returning days after death.\n\n" + _counts(actions),
    }
    return OPENING + "".join(f"\n## {title}\n\n{body}\n" for title, body in sections.items())


def _is_usable(item: Article) -> bool:
    good = SRD.item(item.slug)
    return good.power is not None or good.equippable


def _first_level(feature: Article) -> int:
    return min(heroes.sources()[feature.slug].values(), default=1)


def _given_by(*origins: str) -> list[Article]:
    return [each for each in listed("feature") if heroes.sources()[each.slug].keys() & origins]


def _class_features() -> Groups:
    groups = {}
    for class_ in map(hero_class, class_slugs()):
        origins = class_.name, class_.subclass.name
        levels = [
            (min(level for name, level in heroes.sources()[each.slug].items() if name in origins), each)
            for each in _given_by(*origins)
        ]
        in_order = sorted(levels, key=lambda pair: pair[0])
        groups[class_.name] = [each.model_copy(update={"name": f"{each.name} ({level})"}) for level, each in in_order]
    return groups


def _monster_actions() -> Groups:
    groups: dict[str, list[Passage]] = {}
    for slug in SRD.slugs("monster"):
        for heading, told in monsters.passages(SRD.monster(slug)).items():
            groups.setdefault(heading, []).extend(told)
    return groups


def _counts(groups: Groups) -> str:
    tallies = {name: Counter(each.automation for each in group) for name, group in groups.items()}
    return _table([name, *(str(tally[each]) for each in AUTOMATIONS)] for name, tally in tallies.items())


def _names(groups: Groups) -> str:
    return _table(
        [name, *(", ".join(dict.fromkeys(one.name for one in group if one.automation == each)) for each in AUTOMATIONS)]
        for name, group in groups.items()
        if group
    )


def _table(rows: Iterable[Sequence[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in (["", *COLUMNS], ["---"] * (len(COLUMNS) + 1), *rows))

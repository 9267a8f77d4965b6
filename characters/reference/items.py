from characters.compendium.items import SCROLL, families
from characters.compendium.library import Library
from characters.reference.articles import Article, Chapter, Mention, chapters, facts, overall, words
from rules.goods import Casting, Good, Protection, Weapon
from rules.powers import Automation
from rules.trade import COPPER_PER_GOLD
from rules.wording import counted, signed

NOUNS = {"armor": "armour", "wand": "wand or rod", "wondrous": "wondrous item"}
DEXTERITY = {"light": " + Dex modifier", "medium": " + Dex modifier, at most 2"}


def article(good: Good, library: Library) -> Article:
    forms = [] if good.slug == SCROLL else [library.item(slug) for slug in families().get(good.slug, ())]
    automation, leaves = _automation(forms[0] if forms else good, library)
    noun = NOUNS.get(good.kind, good.kind)
    particulars = {
        **(_weapon(good.weapon) if good.weapon else {}),
        **(_armour(good.armour) if good.armour else {}),
        "Magic bonus": good.bonus and signed(good.bonus),
        "Uses" if good.consumable else "Charges": good.power and good.power.uses and good.power.uses.max,
        "Attunement": good.attunement and "Needed",
        "Price": _price(good.cost_cp),
        "Weight": good.weight and f"{good.weight:g} lb",
    }
    spells = Chapter(title="Spells", mentions=[_casting(each, library) for each in good.casts])
    shapes = Chapter(title="Forms", mentions=[Mention(kind="item", slug=each.slug, name=each.name) for each in forms])
    return Article(
        kind="item",
        slug=good.slug,
        name=good.name,
        summary=f"{words([good.rarity])} {noun}" if good.rarity else noun.capitalize(),
        automation=automation,
        leaves=leaves,
        facets={"type": [good.kind], "rarity": list({each.rarity or "mundane": 1 for each in forms or [good]})},
        facts=facts(particulars),
        text=good.text,
        chapters=chapters(spells, shapes),
    )


def _automation(good: Good, library: Library) -> tuple[Automation, str]:
    """An item that casts a spell runs no better than the spell does."""
    leaves = good.power.leaves if good.power else ""
    spells = [library.spell(each.spell) for each in good.casts]
    if not (left := dict.fromkeys(each.name for each in spells if each.automation != "runs")):
        return good.automation, leaves
    own = good.weapon or good.armour or (good.power and good.power.traits)
    automation = overall([*(each.automation for each in spells), good.automation if own else None])
    return automation, f"{leaves} Whatever is left of {', '.join(left)}.".strip()


def _weapon(weapon: Weapon) -> dict[str, object]:
    two_hands = f" ({weapon.versatile} in two hands)" if weapon.versatile else ""
    return {
        "Category": f"{weapon.category.capitalize()} {'ranged' if weapon.ranged else 'melee'}",
        "Damage": f"{weapon.dice} {weapon.type}{two_hands}",
        "Range": weapon.range and f"{weapon.range[0]}/{weapon.range[1]} ft",
        "Properties": ", ".join(map(str.capitalize, weapon.properties)),
        "Mastery": weapon.mastery and weapon.mastery.capitalize(),
    }


def _armour(armour: Protection) -> dict[str, object]:
    ac = signed(armour.ac) if armour.category == "shield" else f"{armour.ac}{DEXTERITY.get(armour.category, '')}"
    return {
        "Category": armour.category.capitalize(),
        "Armour class": ac,
        "Strength needed": armour.strength,
        "Stealth": armour.noisy and "Disadvantage",
    }


def _price(copper: int) -> str:
    coins = ((COPPER_PER_GOLD, "gp"), (10, "sp"), (1, "cp"))
    return next(f"{copper // worth:,} {coin}" for worth, coin in coins if copper % worth == 0) if copper else ""


def _casting(casting: Casting, library: Library) -> Mention:
    spell = library.spell(casting.spell)
    notes = {
        f"level {casting.level}": casting.level,
        counted(casting.charges, "charge"): casting.charges,
        f"DC {casting.dc}": casting.dc,
    }
    return Mention(
        kind="spell", slug=spell.slug, name=spell.name, note=", ".join(each for each in notes if notes[each])
    )

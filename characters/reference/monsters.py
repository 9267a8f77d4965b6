from fractions import Fraction

from characters.compendium.library import Library
from characters.reference import articles
from characters.reference.articles import Ability, Article, Chapter, Mention, Passage, words
from rules.abilities import ABILITY_NAMES, modifier
from rules.powers import Power
from rules.progression import XP_BY_CHALLENGE
from rules.statblocks import Innate, Part, StatBlock, Strike
from rules.wording import signed

TRAITS, ACTIONS, LEGENDARY = "Traits", "Actions", "Legendary actions"
HEADINGS = {"action": ACTIONS, "attack": ACTIONS, "bonus": "Bonus actions", "reaction": "Reactions"}


def article(block: StatBlock, library: Library) -> Article:
    parts = passages(block)
    everything = [each for listed in parts.values() for each in listed]
    spells = Chapter(title="Spells", mentions=[_spell(each, library) for each in block.spells])
    scores = [
        Ability(
            name=ABILITY_NAMES[name], score=score, modifier=modifier(score), save=block.saves.get(name, modifier(score))
        )
        for name, score in block.scores.items()
    ]
    return Article(
        kind="monster",
        slug=block.slug,
        name=block.name,
        summary=block.summary,
        automation=articles.overall(each.automation for each in everything),
        leaves=articles.left_of(everything),
        facets={"cr": [str(Fraction(block.cr))], "type": [block.type], "size": [block.size]},
        facts=articles.facts(_facts(block)),
        abilities=scores,
        text=block.text,
        chapters=articles.chapters(*(Chapter(title=title, passages=each) for title, each in parts.items()), spells),
    )


def passages(block: StatBlock) -> dict[str, list[Passage]]:
    """Under each heading of a printed stat block. What a hit does beyond its damage is told with its attack."""
    powers = {power.slug: power for power in block.powers}
    parts: dict[str, list[Passage]] = {heading: [] for heading in (TRAITS, *HEADINGS.values(), LEGENDARY)}
    if "multiattack" in powers:
        parts[ACTIONS].append(articles.passage(powers.pop("multiattack")))
    elif block.multiattack:
        parts[ACTIONS].append(Passage(name="Multiattack", text=f"{words(block.multiattack)}.", automation="runs"))
    parts[ACTIONS] += [_attack(strike, powers.pop(f"{strike.id}-hit", None)) for strike in block.attacks]
    for power in powers.values():
        told = articles.passage(power)
        told = told.model_copy(update={"automation": None}) if power.descriptive else told
        parts[_heading(power, block)].append(told)
    return parts


def _heading(power: Power, block: StatBlock) -> str:
    if power.slug == "legendary-actions" or any(each.legendary for each in power.activities):
        return LEGENDARY
    paid_for = [each.takes or "action" for each in block.spells if each.spends == power.slug]
    takes = [*(each.takes for each in power.activities), *paid_for, "action" if " casts " in power.text else None]
    return next((HEADINGS[each] for each in takes if each in HEADINGS), TRAITS)


def _attack(strike: Strike, rider: Power | None) -> Passage:
    reach = f"reach {strike.reach or 5} ft." if strike.reach or not strike.range else ""
    distance = " or ".join(filter(None, [reach, strike.range and f"range {strike.range[0]}/{strike.range[1]} ft."]))
    hit = f"Attack Roll: {signed(strike.hit)}, {distance} Hit: {' plus '.join(map(_damage, strike.damage))}."
    text = strike.text or f"{hit} {rider.text if rider else ''}".strip()
    automation, leaves = articles.overall(["runs", rider.automation if rider else None]), rider.leaves if rider else ""
    return Passage(name=strike.name, text=text, automation=automation, leaves=leaves)


def _damage(part: Part) -> str:
    amount = f"{int(part.value.average)} ({part.amount})" if part.value.dice else part.amount
    return f"{amount} {part.type.capitalize()} damage"


def _facts(block: StatBlock) -> dict[str, object]:
    modifiers = {name: modifier(score) for name, score in block.scores.items()}
    speeds = [f"{way} {feet} ft".removeprefix("walk ") for way, feet in block.speeds.items()]
    senses = [f"{sense} {feet} ft" for sense, feet in block.senses.items()]
    passive = f"passive Perception {10 + block.skills.get('perception', modifiers['wis'])}"
    senses_text = ", ".join([*senses, passive])
    return {
        "AC": str(block.ac),
        "HP": f"{block.hp} ({block.hit_dice})" if block.hit_dice else block.hp,
        "Initiative": signed(modifiers["dex"] if block.initiative is None else block.initiative),
        "Speed": ", ".join(sorted(speeds, key=lambda each: not each[0].isdigit())) or "0 ft",
        "Skills": ", ".join(f"{words([skill])} {signed(bonus)}" for skill, bonus in block.skills.items()),
        "Vulnerabilities": words(block.vulnerabilities),
        "Resistances": words(block.resistances),
        "Immunities": "; ".join(filter(None, [words(block.immunities), words(block.condition_immunities)])),
        "Senses": senses_text[0].upper() + senses_text[1:],
        "Languages": ", ".join(block.languages),
        "Alignment": block.alignment,
        "CR": f"{Fraction(block.cr)} ({XP_BY_CHALLENGE[block.cr]:,} XP; proficiency {signed(block.proficiency)})",
    }


def _spell(innate: Innate, library: Library) -> Mention:
    spell = library.spell(innate.spell)
    often = f"{innate.uses} a day" if innate.uses else "" if innate.spends else "at will"
    note = ", ".join(filter(None, [often, f"level {innate.level}" if innate.level else ""]))
    return Mention(kind="spell", slug=spell.slug, name=spell.name, note=note)

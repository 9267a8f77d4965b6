"""Which fields of the data language the desk shows unasked, what it calls them, and what a new part starts as."""

from pydantic import BaseModel

from campaigns.desk.editors import Values
from rules import activities, goods, powers, statblocks, traits

type Worded = dict[str, tuple[str, str]]

_DICE = "Such as 2d6 + 3. “mod” is the casting modifier, and (3 + up)d6 grows with the slot."
_ACTIVITIES = "Ways to use it", ""

# For each part, its usual fields in order: a label, and some help.
USUAL: dict[type[BaseModel], Worded] = {
    statblocks.StatBlock: {
        "attacks": ("Attacks", ""),
        "multiattack": ("Multiattack", "The attacks that one action makes, such as: Bite, Claw, Claw"),
        "powers": ("Traits and other actions", ""),
        "spells": ("Spells", ""),
    },
    statblocks.Strike: {
        "name": ("Name", ""),
        "hit": ("To hit", ""),
        "reach": ("Reach, in feet", "5, if it has no range."),
        "damage": ("Damage", "Such as: 1d8+3 piercing, 2d6 poison"),
        "range": ("Range, in feet", ""),
    },
    statblocks.Innate: {"spell": ("Spell", ""), "uses": ("Times a day", "At will, if empty.")},
    goods.Good: {"power": ("What it does", ""), "casts": ("Spells that it casts", "")},
    goods.Casting: {"spell": ("Spell", ""), "charges": ("Uses spent", "0 is at will."), "dc": ("DC", "")},
    powers.Spell: {"activities": ("Ways to cast it", "With none, each casting goes to a ruling.")},
    powers.Power: {
        "name": ("Name", ""),
        "text": ("Description", ""),
        "uses": ("Limit", ""),
        "activities": _ACTIVITIES,
        "traits": ("Lasting traits", ""),
    },
    powers.Uses: {
        "max": ("Uses", ""),
        "recovery": ("They come back", ""),
        "recharge": ("Recharges on", "Or more, on a d6."),
    },
    activities.Activity: {
        "takes": ("Takes", "An action, if empty, or what the spell takes."),
        "range": ("Range, in feet", "If empty, the spell's, or else 0."),
        "target": ("Target", ""),
        "do": ("What happens", ""),
        "spends": ("Cost", "With none, it does not count against a limit."),
    },
    activities.Spend: {"amount": ("Uses spent", "")},
    activities.Target: {
        "who": ("Who", ""),
        "count": ("How many", ""),
        "area": ("Or all in a", ""),
        "size": ("Of size, in feet", ""),
    },
    activities.AttackRoll: {
        "bonus": ("To hit", "The user's spell attack, if empty."),
        "melee": ("A melee attack", ""),
        "hit": ("On a hit", ""),
    },
    activities.Save: {
        "ability": ("Ability", ""),
        "dc": ("DC", "The user's spell save DC, if empty."),
        "half": ("Half damage on a success", ""),
        "fail": ("On a failure", ""),
    },
    activities.Damage: {"amount": ("Dice", _DICE), "type": ("Type", "")},
    activities.Heal: {"amount": ("Dice", _DICE), "temporary": ("Temporary HP", "")},
    activities.Effect: {
        "conditions": ("Conditions", ""),
        "seconds": ("Lasts, in seconds", "A round is 6. If empty, as long as the spell, or until a long rest."),
        "until": ("Or until", ""),
        "save_ends": ("A save each turn ends it", ""),
        "traits": ("Traits meanwhile", ""),
    },
    activities.Shift: {"feet": ("Feet", "")},
    traits.Bonus: {"to": ("To", ""), "amount": ("Amount", "A number, or dice.")},
    traits.Defence: {"types": ("Damage types", "All, if none is ticked.")},
}
# Any other field is called by its name.
RARE: Worded = {
    "when": ("Only when all of", "Tags, such as “undead”. “with:Bite” is a use of that attack."),
    "any": ("Only when one of", "Tags, such as: tiny, small, medium"),
    "unless": ("Unless one of", "Tags, such as: undead, construct"),
    "trigger": ("Set off by", ""),
    "leaves": ("Left to the table", ""),
    "settled": ("Needs no ruling", ""),
    "descriptive": ("Only describes it", ""),
    "id": ("Key", "Made from the name, if empty."),
    "slug": ("Key", "Made from the name, if empty."),
    "text": ("Description", ""),
    "miss": ("On a miss", ""),
    "success": ("On a success", ""),
    "do": ("What happens", ""),
}
# What one row of a list is called, where its label does not say.
NOUNS = {"powers": "power", "activities": "use", "casts": "spell", "uses": "limit", "spends": "cost"}
CHOICES = {
    "recovery": {
        "long": "After a long rest",
        "short": "After any rest",
        "one-short": "One after a short rest",
        "recharge": "On a recharge roll",
        "turn": "Each turn",
    },
    "takes": {"action": "An action", "bonus": "A bonus action", "reaction": "A reaction", "attack": "One attack"},
    "until": {
        "user-start": "The user's next turn starts",
        "user-end": "The user's next turn ends",
        "bearer-start": "The target's next turn starts",
        "bearer-end": "The target's next turn ends",
        "turn-end": "This turn ends",
    },
}
# The outcomes and traits that are offered first.
COMMON = {
    "damage": "Damage",
    "heal": "Healing",
    "save": "Saving throw",
    "attack": "Attack roll",
    "effect": "Condition or effect",
    "cure": "Cure",
    "push": "Push",
    "ruling": "Ask the DM",
    "bonus": "Bonus",
    "advantage": "Advantage",
    "resistance": "Resistance",
}

_SAVE = [{"save": {"ability": "dex", "half": True, "fail": [{"damage": {"amount": "3d6", "type": "fire"}}]}}]
_CONDITION = [{"save": {"ability": "con", "fail": [{"effect": {"conditions": "poisoned", "save_ends": "con"}}]}}]
_ATTACK = [{"attack": {"hit": [{"damage": {"amount": "2d8", "type": "cold"}}]}}]
_CONE, _OTHER = {"who": "others", "area": "cone", "size": 15}, {"who": "others"}
_RECHARGE = {"max": 1, "recovery": "recharge", "recharge": 5}
_RIDER = {"trigger": "hit", "when": [], "target": {}, "do": _CONDITION}

EXAMPLES: dict[str, dict[str, Values]] = {
    "activities": {
        "An attack roll for damage": {"range": 30, "target": _OTHER, "do": _ATTACK},
        "An area, with a save for half": {"target": _CONE, "do": _SAVE},
        "A save against a condition": {"range": 30, "target": _OTHER, "do": _CONDITION},
        "Healing": {"range": 5, "target": {}, "do": [{"heal": {"amount": "2d4 + 2"}}]},
        "Something more on a hit": _RIDER,
        "Something else": {},
    },
    "powers": {
        "A breath or blast, with a save": {
            "uses": _RECHARGE,
            "activities": [{"takes": "action", "target": _CONE, "do": _SAVE, "spends": {}}],
        },
        "A save against a condition": {
            "activities": [{"takes": "action", "range": 30, "target": _OTHER, "do": _CONDITION}]
        },
        "Something more on a hit": {"activities": [_RIDER]},
        "A trait that is only described": {"descriptive": True},
        "Something else": {},
    },
}

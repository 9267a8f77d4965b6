from campaigns import apps


class CombatConfig(apps.GameApp):
    default = True
    name = "combat"
    declares = (
        "gates",
        "commands",
        "actions",
        "tactics",
        "orders",
        "casting.aftermath",
        "casting.commands",
        "casting.compelling",
        "casting.outcomes",
        "casting.disarming",
        "casting.locking",
        "casting.monstrous",
        "casting.motion",
        "casting.sensing",
        "casting.suppression",
        "casting.upkeep",
        "casting.views",
        "onlookers",
        "reactions",
        "quarrels",
        "regrouping",
        "encounters.declared",
        "sides.declared",
        "recovery",
        "levelling",
        "edits",
        "hiding",
        "script",
        "refereeing",
        "views",
        "town",
        "ways",
    )

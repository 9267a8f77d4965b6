from campaigns import apps


class CombatConfig(apps.GameApp):
    default = True
    name = "combat"
    declares = (
        "gates",
        "commands",
        "casting.commands",
        "casting.outcomes",
        "casting.upkeep",
        "casting.views",
        "reactions",
        "recovery",
        "levelling",
        "edits",
        "script",
        "views",
        "ways",
    )

from campaigns import apps


class WorldConfig(apps.GameApp):
    default = True
    name = "world"
    declares = (
        "gates",
        "commands",
        "reactions",
        "absence",
        "views",
        "senses.commands",
        "senses.reactions",
        "ways",
        "story",
        "lore.commands",
        "lore.floors",
        "lore.views",
        "companions.membership",
        "companions.volunteers",
        "hints",
        "editing",
        "admin",
    )

from campaigns import apps


class CombatConfig(apps.GameApp):
    default = True
    name = "combat"
    declares = ("gates", "commands", "reactions", "edits", "views")

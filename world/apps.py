from campaigns import apps


class WorldConfig(apps.GameApp):
    default = True
    name = "world"
    declares = ("gates", "commands", "reactions", "views", "senses", "ways", "story", "editing", "admin")

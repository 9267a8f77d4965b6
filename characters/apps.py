from campaigns import apps


class CharactersConfig(apps.GameApp):
    default = True
    name = "characters"
    declares = ("gates", "commands", "views")

from campaigns import apps


class PacksConfig(apps.GameApp):
    default = True
    name = "packs"
    declares = ("desk.admin", "homebrew.admin")

from campaigns import apps


class PacksConfig(apps.GameApp):
    default = True
    name = "packs"
    declares = ("adding", "desk.admin", "homebrew.admin", "imports")

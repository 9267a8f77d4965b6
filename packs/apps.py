from campaigns import apps


class PacksConfig(apps.GameApp):
    default = True
    name = "packs"
    declares = ("adding", "desk.admin", "desk.pictures", "dungeons", "going_on", "homebrew.admin", "imports")

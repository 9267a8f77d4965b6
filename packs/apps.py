from campaigns import apps


class PacksConfig(apps.GameApp):
    default = True
    name = "packs"
    declares = (
        "adding",
        "desk.admin",
        "desk.pictures",
        "dungeons",
        "export.returning",
        "going_on",
        "homebrew.admin",
        "imports",
    )

from campaigns import apps


class SocialConfig(apps.GameApp):
    default = True
    name = "social"
    declares = (
        "commands",
        "names",
        "story",
        "reactions",
        "script",
        "spectators",
        "tales",
        "views",
        "hearts.deeds",
        "hearts.moods",
        "goods.commands",
        "goods.theft",
        "goods.heat",
        "goods.views",
        "talk",
        "town",
        "guises",
        "verbs",
        "promises",
        "editing",
        "admin",
    )

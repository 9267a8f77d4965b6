from campaigns import apps


class PagesConfig(apps.GameApp):
    default = True
    name = "pages"
    declares = ("mail.rounds",)

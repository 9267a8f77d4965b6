from importlib import import_module

from django import apps


class GameApp(apps.AppConfig):
    """An app that adds to the game's registries by importing the modules that it names."""

    default = False
    # Reactions to one event run, and commands are listed, in the order in which their modules are first imported.
    # A test holds the reactions to the order in tests/campaigns/reaction_order.txt.
    declares: tuple[str, ...] = ()

    def ready(self) -> None:
        for module in self.declares:
            import_module(f"{self.name}.{module}")


class CampaignsConfig(GameApp):
    default = True
    name = "campaigns"
    declares = (
        "commands",
        "decisions",
        "proposals",
        "approvals",
        "rewind",
        "motions",
        "undoing",
        "pausing",
        "group.regrouping",
        "adjusting",
        "actions",
    )

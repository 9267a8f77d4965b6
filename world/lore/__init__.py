"""Pictures and pages of lore: how they are kept, who is shown them, and who may fetch them."""

from world.lore import commands, floors, specs, views

__all__ = ["commands", "floors", "specs", "views"]

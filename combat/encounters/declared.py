"""The modules that fill registries."""

from combat.encounters import commands, defeat, hazards, prepared, triggers, waves

__all__ = ["commands", "defeat", "hazards", "prepared", "triggers", "waves"]

"""The modules that fill registries."""

from combat.sides import charms, commands, party, reactions, retinue, script, summons

__all__ = ["charms", "commands", "party", "reactions", "retinue", "script", "summons"]

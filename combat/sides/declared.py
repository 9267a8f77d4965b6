"""The modules that fill registries."""

from combat.sides import charms, commands, newcomers, party, reactions, retinue, script, summons

__all__ = ["charms", "commands", "newcomers", "party", "reactions", "retinue", "script", "summons"]

"""The parts of the interpreter that monsters chiefly need."""

from combat.casting import circumstances
from combat.casting.monstrous import advancing, bodies, holding, lots, reflexes

__all__ = ["advancing", "bodies", "circumstances", "holding", "lots", "reflexes"]

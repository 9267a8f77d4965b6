"""The parts of the interpreter that monsters chiefly need."""

from combat.casting.monstrous import advancing

__all__ = ["advancing"]

"""How a creature fights when no person plays it. It chooses only among what it perceives."""

from combat.tactics import legends
from combat.tactics.playing import HouseTurn

__all__ = ["HouseTurn", "legends"]

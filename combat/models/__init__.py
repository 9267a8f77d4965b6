from combat.models.fights import Combatant, Encounter

__all__ = ["Combatant", "Encounter"]

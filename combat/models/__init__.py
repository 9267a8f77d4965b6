from combat.models.fights import Combatant, Encounter
from combat.models.prepared import PreparedEncounter

__all__ = ["Combatant", "Encounter", "PreparedEncounter"]

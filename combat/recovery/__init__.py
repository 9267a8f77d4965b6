"""Hit dice, first aid and coming round. They are here because rolls wait on the table's dice setting."""

from combat.recovery import aid, hit_dice, reactions

__all__ = ["aid", "hit_dice", "reactions"]

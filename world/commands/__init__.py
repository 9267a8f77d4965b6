from world.commands import dm, gear, grants, heroes, items, movement, preparing, resting, rulings, searching

__all__ = ["dm", "gear", "grants", "heroes", "items", "movement", "preparing", "resting", "rulings", "searching"]

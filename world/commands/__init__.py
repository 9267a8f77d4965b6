from world.commands import dm, heroes, items, movement, rulings

__all__ = ["dm", "heroes", "items", "movement", "rulings"]

from world.commands import dm, heroes, items, movement, rulings, searching

__all__ = ["dm", "heroes", "items", "movement", "rulings", "searching"]

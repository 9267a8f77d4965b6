from world.views import room, ways

__all__ = ["room", "ways"]

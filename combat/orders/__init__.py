"""Standing orders, and the clock on a player's turn at whose end they are followed."""

from combat.orders import book, clocks, following, moves, skipping

__all__ = ["book", "clocks", "following", "moves", "skipping"]

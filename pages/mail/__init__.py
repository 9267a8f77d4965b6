"""Email that tells a player who is away that a game waits on them."""

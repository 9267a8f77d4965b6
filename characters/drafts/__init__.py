"""Heroes in the making. A draft is outside the game, and takes no turn, until `create_hero` makes a hero of it."""

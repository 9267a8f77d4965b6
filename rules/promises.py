"""What a promise is worth, and how much an NPC may give or promise of their own accord."""

# To regard, for a hero's promise. Keeping one counts as talk, of which a day can bring only so much.
KEPT = 3
BROKEN = -10
# Between two people. So few that a prompt has room for all of them.
MOST_OPEN = 10
GIFT_GP_A_LEVEL = 2
PLEDGE_GP_A_LEVEL = 25


def largest_gift(level: int) -> int:
    """In gp, to a hero of this level, in a day."""
    return GIFT_GP_A_LEVEL * level


def largest_pledge(level: int) -> int:
    """In gp, to a hero of this level, all that is open put together."""
    return PLEDGE_GP_A_LEVEL * level

"""The numbers of rests and attunement."""

SHORT_REST_HOURS = 1
LONG_REST_HOURS = 8
TRANCE_HOURS = 4
# From the end of one long rest to the start of the next, which makes one in 24 hours.
HOURS_BETWEEN_LONG_RESTS = 16
# How long after a rest its hit dice and its change of spells can still be taken.
AFTERMATH_MINUTES = 30
MOST_ATTUNED = 3
FIRST_AID_DC = 10

# How many prepared spells a long rest lets a class change. Any other changes them only on gaining a level.
ANY_NUMBER = 100
SPELLS_CHANGED = {"cleric": ANY_NUMBER, "druid": ANY_NUMBER, "wizard": ANY_NUMBER, "paladin": 1, "ranger": 1}

# The minutes that it takes to put on a suit of armour, and to take it off.
DONNING = {"light": 1, "medium": 5, "heavy": 10}
DOFFING = {"light": 1, "medium": 1, "heavy": 5}

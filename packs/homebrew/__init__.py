"""A campaign's own monsters, items and spells: checking them, and the ways in which a DM writes them."""

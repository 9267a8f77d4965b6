"""A seat's live connection to its campaign."""

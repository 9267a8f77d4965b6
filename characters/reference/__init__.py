"""The compendium as people read it: articles in plain text, a search over them, and the same over REST."""

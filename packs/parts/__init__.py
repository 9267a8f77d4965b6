"""One module for each part of a pack: its fields, what can be wrong with it, and the rows that it becomes."""

"""A whole adventure from a premise. The model writes small flat pieces, and code assembles them into a pack."""

"""What leaves a campaign: the whole of it, one character's story, or one hero."""

"""What an author prepares: features, traps, facts, quests and threats."""

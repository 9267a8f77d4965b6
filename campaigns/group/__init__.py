"""Care of the group: its limits and consent, who is away, and who holds which seat. No rewind undoes any of it."""

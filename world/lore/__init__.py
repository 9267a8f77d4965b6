"""Pictures and pages of lore: how they are kept, who is shown them, and who may fetch them."""

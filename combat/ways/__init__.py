"""Getting past doors, where that takes an action or a roll."""

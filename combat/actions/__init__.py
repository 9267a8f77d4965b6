"""The standard actions beyond a plain attack, and what a combatant plans for later."""

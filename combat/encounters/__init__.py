"""How fights are set up, and what is left when they end."""

"""The DM's desk."""

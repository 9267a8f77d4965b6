"""Light, hiding, and noticing what is hidden."""

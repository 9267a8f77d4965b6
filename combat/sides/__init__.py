"""Who is on whose side, and how that changes. `declared` fills the registries, so the rest can be imported alone."""

"""The editors, routes and desk sections of every authored kind. They are here because a spec may name anything."""

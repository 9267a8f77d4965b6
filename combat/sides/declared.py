"""The modules that fill registries."""

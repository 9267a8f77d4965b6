"""Installs what is missing. This runs before anything else exists, so it keeps to Python 3.10's standard library."""

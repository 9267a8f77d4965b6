"""One module for each protocol. Each is loaded by name, and only where it is used."""

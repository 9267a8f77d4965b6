"""The rules as a library: no Django, no I/O, and dice that the caller supplies."""

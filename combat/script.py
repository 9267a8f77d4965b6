"""The conditions and consequences that need fights or the interpreter."""

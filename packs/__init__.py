"""The adventure format and the bundled adventures."""

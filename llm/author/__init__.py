"""The author, who writes new rooms, people, things and adventures."""

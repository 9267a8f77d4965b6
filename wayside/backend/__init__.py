"""The database backend: Django's own for PostgreSQL, made quick to fail and quick to recover."""

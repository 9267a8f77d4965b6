"""The REST API: what every route shares, and the routes that need nothing above the table itself."""

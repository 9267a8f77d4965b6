"""The DM's desk: the commands, REST routes and admin pages that every kind of editable row shares."""

"""Social verbs and their checks, and the spirits of the party."""

from social.verbs import commands, grievances, party, retries, views

__all__ = ["commands", "grievances", "party", "retries", "views"]

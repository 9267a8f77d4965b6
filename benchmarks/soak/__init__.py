"""One campaign played for 20,000 turns with a scripted model: the time of a late turn, and the site's memory."""

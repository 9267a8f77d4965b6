"""Accounts: a name and a password, with no mail server."""

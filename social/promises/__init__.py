"""Promises and debts, whoever makes them and whoever to."""

from social.promises import commands, ledger, script, views

__all__ = ["commands", "ledger", "script", "views"]

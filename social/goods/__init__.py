"""Gifts, trade and theft."""

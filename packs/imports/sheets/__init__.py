"""Spreadsheets, as people save them and as they are safe to open."""

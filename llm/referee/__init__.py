"""The referee, who reads what a player does or says as commands.

The director builds on its sheet and stunts, and it on the director's moves, so `apps.py` loads its modules by name.
"""

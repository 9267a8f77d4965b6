"""The referee, who reads what a player does or says as commands."""

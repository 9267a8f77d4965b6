"""Starts a site and keeps it running: its services, its web server and its worker."""

"""The desk's three diagrams. Each shows a bounded neighbourhood, as SVG and as a list."""

from packs.desk.diagrams import knowledge, rooms, web

__all__ = ["knowledge", "rooms", "web"]

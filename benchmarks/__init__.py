"""Measurements against a real site. Run one with `./run dev python -m benchmarks.NAME`."""

"""What the host can put right."""


class Problem(Exception):
    """Something that keeps the site from starting, said in one sentence and shown with no traceback."""

"""The one way that the rules say no."""


class RuleError(ValueError):
    """A stable `code` for programs, and a `detail` that is a plain sentence for people."""

    def __init__(self, code: str, detail: str) -> None:
        super().__init__(detail)
        self.code = code
        self.detail = detail

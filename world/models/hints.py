from campaigns.models import AuthoredRow


class Hint(AuthoredRow):
    """A line of advice on how to play. Whether a player still needs it is kept on their seat."""

    class Meta(AuthoredRow.Meta):
        pass

from typing import Self

from django.db import models

from llm import sealing

# About twenty long evenings.
USUAL_CAP = 20_000_000


class SiteModel(models.Model):
    """The one row that holds what the site's owner chose. What is left empty takes the provider's default."""

    class Provider(models.TextChoices):
        NONE = "none", "No model"
        ANTHROPIC = "anthropic", "Anthropic"
        OPENAI = "openai", "A server with OpenAI's protocol, such as Ollama"

    provider = models.CharField(choices=Provider, default=Provider.NONE)
    base_url = models.CharField("address", max_length=500, blank=True)
    sealed_key = models.CharField(blank=True, editable=False)
    model = models.CharField(max_length=200, blank=True)
    fast_model = models.CharField(max_length=200, blank=True)
    timeout = models.FloatField(null=True, blank=True)
    budget = models.PositiveIntegerField(null=True, blank=True)
    # The most tokens that any one campaign may use. With none there is no limit.
    highest_cap = models.PositiveBigIntegerField(null=True, blank=True, default=USUAL_CAP)

    @property
    def api_key(self) -> str:
        """Empty if it was sealed under another secret key."""
        return sealing.unseal(self.sealed_key) if self.sealed_key else ""

    @api_key.setter
    def api_key(self, key: str) -> None:
        self.sealed_key = sealing.seal(key) if key else ""

    @classmethod
    def load(cls) -> Self:
        return cls.objects.filter(pk=1).first() or cls(pk=1)

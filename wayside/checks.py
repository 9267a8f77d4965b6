"""What `check --deploy` asks besides Django's own questions, in the names that a host sets."""

from ipaddress import ip_address
from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.core import checks


def is_nearby(host: str) -> bool:
    """Whether it is on this machine or its own network, as far as its name tells."""
    try:
        return not ip_address(host).is_global
    except ValueError:
        return "." not in host or host.endswith((".localhost", ".local", ".internal", ".lan"))


@checks.register(checks.Tags.security, deploy=True)
def secrets_in_the_open(**_: Any) -> list[checks.CheckMessage]:
    mailers: dict[str, Any] = settings.MAILERS
    mail, model = mailers["default"].get("OPTIONS", {}), urlsplit(settings.LLM_BASE_URL)
    plain_mail = mail.get("password") and not (mail["use_tls"] or mail["use_ssl"] or is_nearby(mail["host"]))
    plain_model = settings.LLM_API_KEY and model.scheme == "http" and not is_nearby(model.hostname or "")
    risks = {
        "W001": not settings.SITE_URL.startswith("https:")
        and "Players' passwords travel unencrypted; serve the site over TLS and set WAYSIDE_URL to its https address.",
        "W002": plain_mail and "The mail password travels unencrypted; set WAYSIDE_MAIL_SECURITY to starttls or tls.",
        "W003": plain_model and "The model's key travels unencrypted; give WAYSIDE_LLM_BASE_URL an https address.",
    }
    return [checks.Warning(risk, id=f"wayside.{number}") for number, risk in risks.items() if risk]

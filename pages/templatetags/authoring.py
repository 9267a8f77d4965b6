from typing import Any

from django import template

from llm import calls
from llm.author import manuscripts
from pages.authoring import OrderForm

register = template.Library()
register.filter("has_model", calls.usable)


@register.inclusion_tag("authoring/order.html", takes_context=True)
def order_form(context: template.Context, initial: dict[str, Any] | None = None) -> dict[str, Any]:
    """The form that orders an adventure, or while one is being written, the way back to it."""
    busy = manuscripts.own(context["user"]).filter(status__in=manuscripts.BUSY).first()
    return {
        "offered": manuscripts.offered(),
        "busy": busy and manuscripts.progress(busy),
        "form": OrderForm(initial=initial),
        "csrf_token": context.get("csrf_token"),
    }

"""Every module in this package is loaded, so that each topic can keep its tables in a file of its own."""

from importlib import import_module
from pkgutil import iter_modules

from llm.models.calls import ModelCall, Outcome, Role
from llm.models.site import SiteModel

__all__ = ["ModelCall", "Outcome", "Role", "SiteModel"]

for _module in iter_modules(__path__):
    import_module(f"{__name__}.{_module.name}")

"""What a web process serves. It also follows the model's settings, which another process may change."""

from wayside.asgi import application

# isort: split
# This imports models, which needs Django to be set up.
from llm import setup

__all__ = ["application"]

setup.watch()

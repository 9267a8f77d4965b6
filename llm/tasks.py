"""Celery imports this as a worker starts. It loads the SDK then, so that the first narration does not wait for it."""

from llm import calls

if calls.configured():
    calls.provider()

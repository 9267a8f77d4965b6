"""Celery imports this as a worker starts. It loads the SDK then, so that the first call does not wait for it."""

from llm import calls, setup

setup.watch()
if calls.configured():
    calls.provider(setup.current().provider)

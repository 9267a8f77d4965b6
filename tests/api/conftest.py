import socket
import threading
from types import SimpleNamespace

import pytest
import uvicorn
from django.contrib.auth.models import User

from campaigns import delivery, seating, tokens
from campaigns.models import Seat
from tests.api.callers import Caller
from wayside.asgi import application
from wayside.launcher.processes import wait_until
from wayside.launcher.serve import MAX_FRAME_BYTES
from wayside.sockets import Protocol


@pytest.fixture(scope="package")
def port():
    """The real application on uvicorn, inside this process so that a test can break its parts."""
    config = uvicorn.Config(application, lifespan="off", log_config=None, ws=Protocol, ws_max_size=MAX_FRAME_BYTES)
    server = uvicorn.Server(config)
    with socket.create_server(("127.0.0.1", 0)) as listener:
        thread = threading.Thread(target=server.run, args=[[listener]], daemon=True)
        thread.start()
        assert wait_until(lambda: server.started, 30)
        yield listener.getsockname()[1]
        server.should_exit = True
        thread.join()


@pytest.fixture
def account(port, transactional_db):
    def make(name, campaign=""):
        user = User.objects.create_user(name)
        caller = Caller(port, tokens.issue(user), campaign)
        caller.user = user
        return caller

    return make


@pytest.fixture
def table(account):
    """An empty campaign with empty feeds: its DM, a player and an outsider."""
    dm, player, outsider = account("dm"), account("player"), account("outsider")
    dm.seat = seating.open_campaign(dm.user, "The Empty Inn")
    player.seat = Seat.objects.create(campaign=dm.seat.campaign, user=player.user)
    dm.campaign = player.campaign = outsider.campaign = dm.seat.campaign_id
    return SimpleNamespace(id=dm.campaign, dm=dm, player=player, outsider=outsider)


@pytest.fixture
def held_pushes(monkeypatch):
    """Pushes go into this list instead of to Redis. Call one to send it after all."""
    held, publish = [], delivery.publish
    monkeypatch.setattr(delivery, "publish", lambda *args: held.append(lambda: publish(*args)))
    return held

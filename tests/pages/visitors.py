"""People using the pages without a browser, with CSRF checks on."""

import re
import threading
from concurrent.futures import ThreadPoolExecutor

from django.conf import settings
from django.contrib.auth import get_user
from django.contrib.auth.models import User
from django.db import connection
from django.test import Client

PASSWORD = "a lantern in the rain"


class Visitor:
    def __init__(self, user=None):
        self.client = Client(enforce_csrf_checks=True)
        self.form = None
        if user:
            self.client.force_login(user)

    @property
    def user(self):
        return get_user(self.client)

    def open(self, url):
        return self.arrive(self.client.get(url, follow=True))

    def submit(self, url=None, /, on=None, **fields):
        """Send a form of the page `on`, which is by default the last page seen that had one."""
        page = on or self.form
        token = re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', page.text)[1]
        return self.arrive(self.client.post(url or page.path, {"csrfmiddlewaretoken": token, **fields}, follow=True))

    def sign_up(self, url, name, password=PASSWORD):
        self.open(url)
        return self.submit(username=name, password1=password)

    def arrive(self, page):
        page.path = page.request["PATH_INFO"]
        if "csrfmiddlewaretoken" in page.text:
            self.form = page
        return page


def at_once(act, items):
    items = list(items)
    ready = threading.Barrier(len(items))

    def run(item):
        ready.wait()
        try:
            return act(item)
        finally:
            connection.close()

    with ThreadPoolExecutor(len(items)) as pool:
        return list(pool.map(run, items))


class Host(Visitor):
    """Someone who has just started a campaign from the home page: Low Water, unless given a `pack`."""

    def __init__(self, name, role="run", **source):
        super().__init__(User.objects.create_user(name))
        self.open("/")
        self.submit(role=role, **source or {"adventure": "low-water"})
        self.campaign = self.user.campaigns.get()
        self.table = f"/campaigns/{self.campaign.id}/"
        self.link = f"{settings.SITE_URL}/join/{self.campaign.invites.get().code}/"

    def friend(self, name):
        """Someone who has followed the invite as far as the heroes."""
        friend = Visitor()
        friend.sign_up(self.link, name)
        return friend


def hero_ids(page):
    return re.findall(r'name="hero" value="(\w+)"', page.text)

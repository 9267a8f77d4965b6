from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand
from django.urls import reverse

from pages.models import Site


class Command(BaseCommand):
    help = "Print the one-time link that makes the account of the site's owner, or nothing if it has an owner."

    def handle(self, *args: Any, **options: Any) -> None:
        site = Site.load()
        if site.owner_id is None:
            self.stdout.write(settings.SITE_URL + reverse("become_owner", args=[site.owner_code]))

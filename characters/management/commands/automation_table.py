from typing import Any

from django.core.management.base import BaseCommand

from characters.reference.automation import page


class Command(BaseCommand):
    help = "Print docs/automation.md, the table of what runs by itself and what goes to a ruling."
    requires_system_checks = ()

    def handle(self, *args: Any, **options: Any) -> None:
        self.stdout.write(page(), ending="")

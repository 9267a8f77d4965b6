from argparse import ArgumentParser
from typing import Any

from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.core.management.base import BaseCommand, CommandError
from django.db import transaction

from campaigns import tokens
from campaigns.fields import MAX_NAME
from campaigns.models import Token
from campaigns.refusals import Refusal


class Command(BaseCommand):
    help = "Print a new API token for an account, creating the account if need be; or list or revoke its tokens."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("name")
        parser.add_argument("--campaign", metavar="ID", help="limit it to this campaign")
        parser.add_argument("--read-only", action="store_true", help="let it change nothing")
        parser.add_argument("--label", default="Made on the command line", help="what it is for")
        instead = parser.add_mutually_exclusive_group()
        instead.add_argument("--list", action="store_true", help="list the account's tokens, and make none")
        instead.add_argument("--revoke", metavar="ID", help="revoke the token that --list gives this id")

    @transaction.atomic
    def handle(self, *args: Any, name: str, revoke: str | None, **options: Any) -> None:
        user = User.objects.filter(username__iexact=name).first()
        if revoke is None and not options["list"]:
            self._issue(user or _new_account(name), options["label"], options["campaign"], options["read_only"])
        elif user is None:
            raise CommandError(f"There is no account called {name}.")
        elif revoke is None:
            for token in user.tokens.order_by("created_at"):
                self.stdout.write(_line(token))
        elif not tokens.revoke(user, revoke):
            raise CommandError(f"{user.username} has no token with that id.")

    def _issue(self, user: User, label: str, campaign_id: str | None, read_only: bool) -> None:
        if len(label) > MAX_NAME or not label.isprintable():
            raise CommandError(f"A label is one line of at most {MAX_NAME} characters.")
        try:
            self.stdout.write(tokens.issue(user, label, campaign_id=campaign_id, read_only=read_only))
        except Refusal:
            raise CommandError(f"{user.username} has no seat at a campaign with that id.") from None


def _new_account(name: str) -> User:
    user = User(username=name)
    user.set_unusable_password()
    try:
        user.full_clean()
    except ValidationError as error:
        raise CommandError(" ".join(error.messages)) from None
    user.save()
    return user


def _line(token: Token) -> str:
    used = f"used {token.used_at:%Y-%m-%d %H:%M} UTC" if token.used_at else "never used"
    may = "reads" if token.read_only else "reads and writes"
    return "\t".join([token.id, token.campaign_id or "every campaign", may, used, token.label])

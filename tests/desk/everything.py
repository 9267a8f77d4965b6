"""A campaign with a row in every section of the desk."""

from pathlib import Path

import yaml
from django.contrib.auth.models import User
from django.test import Client

from campaigns.desk.site import desk
from tests.cast import pack

TEXT = (Path(__file__).parent / "everything.yaml").read_text()


def everything(mark="Old"):
    tam = {"key": "tam", "name": f"{mark} Tam", "monster": "commoner", "follows": "wren"}
    snug = {"name": f"{mark} Snug", "items": [{"name": f"{mark} ledger", "key": "ledger"}, {"gp": 3}]}
    cast = pack([tam], reeve={"name": f"{mark} Reeve", "regard": {"wren": 85}}, snug=snug)
    return cast | yaml.safe_load(TEXT.replace("MARK", mark))


def rows_of(campaign):
    found = {each: each.editor.rows().filter(campaign=campaign).first() for each in desk.sections}
    assert [each.noun for each, row in found.items() if row is None] == [], "Give each of these a row here."
    return found


def signed_in(name="dee"):
    client = Client()
    client.force_login(User.objects.get_or_create(username=name)[0])
    return client

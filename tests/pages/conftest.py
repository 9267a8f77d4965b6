import pytest

from campaigns.ids import new_id
from tests.pages.visitors import Host


@pytest.fixture(autouse=True)
def quick_accounts(settings):
    settings.PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
    # Limits are counted under the prefix, and every visitor has the same address.
    settings.CHANNEL_PREFIX += new_id()


@pytest.fixture
def host():
    return Host("dee")

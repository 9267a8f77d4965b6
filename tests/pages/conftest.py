import pytest
from django.core.cache import cache

from tests.pages.visitors import Host


@pytest.fixture(autouse=True)
def quick_accounts(settings):
    settings.PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
    # Sign-in attempts are counted here.
    cache.clear()


@pytest.fixture
def host():
    return Host("dee")

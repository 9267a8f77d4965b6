"""The model's key is stored encrypted under the site's secret key, so a copy of the database alone does not give it."""

import base64
from functools import lru_cache

from cryptography.fernet import Fernet, InvalidToken
from django.conf import settings
from django.utils.crypto import salted_hmac


def _fernet(secret: str | bytes) -> Fernet:
    key = salted_hmac("wayside.model-key", "", secret, algorithm="sha256").digest()
    return Fernet(base64.urlsafe_b64encode(key))


def seal(text: str) -> str:
    return _fernet(settings.SECRET_KEY).encrypt(text.encode()).decode()


def unseal(sealed: str) -> str:
    return _unsealed(sealed, settings.SECRET_KEY)


# Every command asks for the model's settings.
@lru_cache(maxsize=4)
def _unsealed(sealed: str, secret: str | bytes) -> str:
    try:
        return _fernet(secret).decrypt(sealed).decode()
    except InvalidToken:
        return ""

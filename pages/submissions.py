"""A form that arrives twice acts once.

Django masks the CSRF token afresh for every page that it draws, so the token tells a repeat from a second request
for the same thing, and forms need no key of their own.
"""

import hashlib
from collections.abc import Callable
from datetime import timedelta
from functools import wraps
from typing import Any

from django.db import transaction
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils import timezone
from django.utils.crypto import salted_hmac

from pages.models import Submission

REMEMBERED = timedelta(days=1)


def acts_once(page: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """A repeat waits for the first copy, and goes where that one went. A failed form leaves nothing behind."""

    @wraps(page)
    def view(request: HttpRequest, *args: Any) -> HttpResponse:
        if "csrfmiddlewaretoken" not in request.POST:
            return page(request, *args)
        Submission.objects.filter(created_at__lt=timezone.now() - REMEMBERED).delete()
        with transaction.atomic():
            submission, first = Submission.objects.get_or_create(digest=_digest(request))
            if not first:
                return HttpResponseRedirect(submission.location)
            response = page(request, *args)
            submission.location = response.get("Location", request.path)
            submission.save()
            transaction.set_rollback(response.status_code >= 400)
            return response

    return view


def _digest(request: HttpRequest) -> str:
    uploads = hashlib.sha256()
    for name in request.FILES:
        for upload in request.FILES.getlist(name):
            for chunk in upload.chunks():
                uploads.update(chunk)
            upload.seek(0)
    sent = ascii([request.user.pk, request.path, list(request.POST.lists()), uploads.digest()])
    return salted_hmac(__name__, sent, algorithm="sha256").hexdigest()

"""The site's backups, for its owner. None can be downloaded: each holds every secret, and the owner may be a player."""

from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from pages import hosting
from pages.accounts.site import owners
from wayside.backups import daily, folder, taking
from wayside.problems import Problem

LABELS = {"manual": "By hand", "daily": "Daily", "upgrade": "Before an upgrade", "restore": "Before a restore"}


@owners
def page(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        try:
            messages.success(request, f"Backed up, as {taking.take('manual').name}.")
        except Problem as problem:
            messages.error(request, str(problem))
        return redirect("site_backups")
    context = {
        "backups": [(each, LABELS[each.manifest.reason]) for each in folder.backups()],
        "trouble": daily.trouble(),
        "folder": settings.BACKUP_DIR,
        "kept": settings.BACKUPS_KEPT,
        "program": hosting.program(),
    }
    return render(request, "entry/site_backups.html", context)

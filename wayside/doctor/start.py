"""As much of the site as will start: a setting that is wrong is reported and left out, so that the rest is checked."""

import os
import re
import secrets
from collections.abc import Iterator
from difflib import get_close_matches
from importlib import import_module

from wayside.data import DataFolder
from wayside.doctor.findings import Finding, fault, ok, warning
from wayside.launcher import environment, postgres, redis, services
from wayside.problems import Problem, cause

KNOWN = {
    f"WAYSIDE_{name}"
    for names in (
        "URL LOCAL_URL DATA CACHE CONDA_CHANNEL CHANNEL_PREFIX SECRET_KEY STATIC_ROOT DATABASE_POOL RATE_LIMITS",
        "BACKUP_DIR BACKUPS_KEPT KEEP_PROMPTS_DAYS KEEP_UNDO_DAYS KEEP_UNDO_TURNS LOG_FORMAT LOG_LEVEL",
        "LLM_PROVIDER LLM_BASE_URL LLM_API_KEY LLM_MODEL LLM_FAST_MODEL LLM_TIMEOUT LLM_BUDGET",
        "MAIL_HOST MAIL_FROM MAIL_SECURITY MAIL_PORT MAIL_USER MAIL_PASSWORD",
    )
    for name in names.split()
}
# These stand or fall together.
GROUPS = ("WAYSIDE_LLM_", "WAYSIDE_MAIL_")
SERVICES = {"DATABASE_URL": ("postgres", postgres.complaint), "REDIS_URL": ("redis", redis.complaint)}


class Start:
    def __init__(self) -> None:
        self.data = DataFolder.from_environment()
        self.wrong: set[str] = set()
        self.down: dict[str, str] = {}
        self.loaded = False

    def settings(self) -> Iterator[Finding]:
        found = [*self._read_file(), *self._find_key(), *_misspelt()]
        self._find_services()
        yield from found
        os.environ["DJANGO_SETTINGS_MODULE"] = "wayside.settings"
        while not self.loaded:
            try:
                import_module("wayside.settings")
                self.loaded = True
            except Problem as problem:
                if not self._leave_out(str(problem)):
                    raise
                yield fault(str(problem))
        if not (found or self.wrong):
            yield ok("All are understood.")

    def service(self, variable: str) -> None:
        if variable in self.down:
            raise Problem(self.down[variable])

    def _read_file(self) -> Iterator[Finding]:
        file = self.data.path / "settings.env"
        try:
            for name, value in environment.parse(file.read_text("utf-8"), self.data).items():
                os.environ.setdefault(name, value)
        except FileNotFoundError:
            pass
        except OSError as error:
            yield fault(f"Cannot read {file} ({error.strerror}); run this as the user who runs the site.")
        except UnicodeError:
            yield fault(f"{file} must be saved as UTF-8 text.")
        except Problem as problem:
            yield fault(f"{problem} The checks below go without that file.")
        if os.access(self.data.address, os.R_OK):
            os.environ["WAYSIDE_LOCAL_URL"] = self.data.address.read_text()

    def _find_key(self) -> Iterator[Finding]:
        if not (os.environ.get("WAYSIDE_SECRET_KEY") or os.access(self.data.path / "secret_key", os.R_OK)):
            # Or else the settings would make one.
            os.environ["WAYSIDE_SECRET_KEY"] = secrets.token_urlsafe(50)
            self.wrong.add("WAYSIDE_SECRET_KEY")
            yield fault(f"There is no secret key in {self.data.path}; set WAYSIDE_DATA or WAYSIDE_SECRET_KEY.")

    def _find_services(self) -> None:
        begun = os.access(self.data.path / "postgres_password", os.R_OK)
        private = services.Services(self.data, durable=True).urls if begun else {}
        for variable, (name, complaint) in SERVICES.items():
            url = os.environ.get(variable) or private.get(variable)
            if not url:
                self.down[variable] = f"No site has run on {self.data.path}; start one, or set {variable}."
            elif not (reason := complaint(url)):
                os.environ[variable] = url
            elif os.environ.pop(variable, ""):
                self.down[variable] = f"Cannot reach it: {cause(reason)}. Start it, or correct {variable}."
            else:
                log = self.data.run / f"{name}.log"
                self.down[variable] = f"The site's own cannot be used. Start the site; if it is up, see {log}."

    def _leave_out(self, complaint: str) -> bool:
        named = re.findall(r"WAYSIDE_[A-Z_]+", complaint)
        groups = tuple(group for group in GROUPS if group in complaint)
        dropped = {name for name in os.environ if name in named or name.startswith(groups)}
        for name in dropped:
            del os.environ[name]
        self.wrong |= dropped
        return bool(dropped)


def _misspelt() -> Iterator[Finding]:
    for name in sorted(name for name in os.environ.keys() - KNOWN if name.startswith("WAYSIDE_")):
        advice = "".join(f" Did you mean {near}?" for near in get_close_matches(name, KNOWN, 1, 0.8))
        yield warning(f"{name} is not a setting, and does nothing.{advice}")

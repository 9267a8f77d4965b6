"""Opening a site's data folder, and reading its settings into the environment."""

import io
import os
import tempfile

from dotenv.parser import parse_stream

from wayside.address import Address
from wayside.data import DataFolder
from wayside.problems import Problem

TEMPLATE = """\
# This site's settings, read at each start. A variable set in the environment wins over a line here.

# The address that players use, behind a tunnel or a reverse proxy.
# WAYSIDE_URL=https://play.example.org

# A language model: none, anthropic or openai. Left unset, the site's owner chooses one on its Model page.
# WAYSIDE_LLM_PROVIDER=anthropic
# WAYSIDE_LLM_API_KEY=

# A mail server, to tell players who ask for it when it is their turn.
# WAYSIDE_MAIL_HOST=smtp.example.org
# WAYSIDE_MAIL_FROM=wayside@example.org
# WAYSIDE_MAIL_USER=
# WAYSIDE_MAIL_PASSWORD=

# Services of your own, in place of the private ones.
# DATABASE_URL=postgres://user:password@host/wayside
# REDIS_URL=redis://host:6379/0
"""


def load() -> DataFolder:
    data = DataFolder.from_environment()
    try:
        settings = data.read_or_create("settings.env", TEMPLATE)
        data.run.mkdir(mode=0o700, exist_ok=True)
        tempfile.TemporaryFile(dir=data.path).close()
        if not os.environ.get("WAYSIDE_SECRET_KEY"):
            data.secret_key()
    except OSError as error:
        raise Problem(f"Cannot write to the data folder {data.path} ({error.strerror}); set WAYSIDE_DATA.") from None
    except UnicodeError:
        raise Problem(f"{data.path / 'settings.env'} must be saved as UTF-8 text.") from None
    if data.run.stat().st_uid != os.geteuid():
        raise Problem(f"The data folder {data.path} belongs to another user; run Wayside as that user.")

    os.environ["WAYSIDE_DATA"] = str(data.path)
    os.environ["DJANGO_SETTINGS_MODULE"] = "wayside.settings"
    for name, value in parse(settings, data).items():
        os.environ.setdefault(name, value)
    if url := os.environ.get("WAYSIDE_URL"):
        os.environ["WAYSIDE_URL"] = Address.parse(url).origin
    return data


def parse(text: str, data: DataFolder) -> dict[str, str]:
    settings = {}
    for line in parse_stream(io.StringIO(text.removeprefix("\N{BYTE ORDER MARK}"))):
        if line.error or (line.key and line.value is None):
            # The parser counts from the blank lines before a setting.
            blank = line.original.string.removesuffix(line.original.string.lstrip())
            number = line.original.line + blank.count("\n")
            raise Problem(f"Line {number} of {data.path / 'settings.env'} should look like NAME=value.")
        if line.key:
            settings[line.key] = line.value or ""
    return settings

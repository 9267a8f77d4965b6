"""Django settings, one topic a module. Whatever differs between sites comes from the environment (docs/hosting.md)."""

from wayside.settings.accounts import *
from wayside.settings.api import *
from wayside.settings.backups import *
from wayside.settings.core import *
from wayside.settings.keeping import *
from wayside.settings.llm import *
from wayside.settings.logs import *
from wayside.settings.look import *
from wayside.settings.mail import *
from wayside.settings.rates import *
from wayside.settings.services import *
from wayside.settings.site import *
from wayside.settings.static import *

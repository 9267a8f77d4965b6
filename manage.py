#!/usr/bin/env python
"""Django's command line. `./run manage` runs it with the site's environment and services."""

import os
import sys

from django.core.management import execute_from_command_line

if __name__ == "__main__":
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "wayside.settings")
    execute_from_command_line(sys.argv)

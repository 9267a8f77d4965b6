"""Records what every later release must open: `./run dev python -m tests.released.record [--overwrite]`."""

import argparse
import os
import tempfile
from importlib import import_module

import django

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Record this release under tests/released.")
    parser.add_argument("--overwrite", action="store_true", help="only for a version that has not been released")
    overwrite = parser.parse_args().overwrite
    # A backup takes in the data folder's secrets, so this one is new and has none.
    with tempfile.TemporaryDirectory() as data:
        for name in [each for each in os.environ if each.startswith("WAYSIDE_")]:
            del os.environ[name]
        os.environ |= {"DJANGO_SETTINGS_MODULE": "wayside.settings", "WAYSIDE_DATA": data, "WAYSIDE_RATE_LIMITS": "off"}
        with open(f"{data}/secret_key", "w") as key:
            key.write("this-key-is-public-and-signs-only-the-stored-release-fixtures")
        django.setup()
        import_module("tests.released.recording").record(overwrite)

import argparse
import logging
import os
import sys
from importlib import import_module

from wayside.doctor.findings import Report
from wayside.doctor.start import Start
from wayside.launcher.prepare import set_up_django
from wayside.problems import reported


def main() -> int:
    parser = argparse.ArgumentParser("wayside manage doctor", description="Say what is wrong with this site.")
    parser.add_argument("--call-model", action="store_true", help="also try the model, with two short paid calls")
    options = parser.parse_args()
    # The report says all that the log would.
    logging.disable()
    os.environ["PGOPTIONS"] = "-c default_transaction_read_only=on -c statement_timeout=10s"

    report, start = Report(), Start()
    report.run("Settings", start.settings)
    if start.loaded:
        set_up_django()
        # It imports models, which needs Django to be set up.
        import_module("wayside.doctor.rounds").make(report, start, options.call_model)
    print(f"{report.faults or 'No'} fault{'' if report.faults == 1 else 's'}.")
    return 1 if report.faults else 0


with reported():
    sys.exit(main())

"""`rattler_install.py CHANNEL SPEC FOLDER`: a script, as py-rattler may itself have been installed a moment ago."""

import asyncio
import os
import sys
import tempfile
from pathlib import Path

import rattler


async def install(channel: str, spec: str, home: Path) -> None:
    with tempfile.TemporaryDirectory(dir=home.parent) as downloads:
        records = await rattler.solve(
            [channel],
            [spec],
            gateway=rattler.Gateway(cache_dir=Path(downloads)),
            virtual_packages=rattler.VirtualPackage.detect(),
        )
        await rattler.install(records, home, cache_dir=Path(downloads), show_progress=False)


if __name__ == "__main__":
    try:
        asyncio.run(install(sys.argv[1], sys.argv[2], Path(sys.argv[3])))
    except Exception as error:
        print(" ".join(str(error).split()), file=sys.stderr, flush=True)
        os._exit(1)
    # py-rattler's threads can crash an interpreter that is shutting down.
    os._exit(0)

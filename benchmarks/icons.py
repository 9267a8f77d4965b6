"""Draws the installed app's icons from static/favicon.svg."""

import io

from PIL import Image
from playwright.sync_api import sync_playwright

from tests.browser.people import CHROMIUM, CHROMIUM_ARGS
from tests.site import ROOT

# Each name's side in pixels, and the share of it that the drawing takes. A phone cuts its own shape from a full square.
ICONS = {"192": (192, 1), "512": (512, 1), "maskable": (512, 0.8), "apple": (180, 0.9)}
FIT = """(share) => {
    const drawing = document.documentElement;
    const [side, margin] = [32 / share, (32 / share - 32) / 2];
    drawing.setAttribute("viewBox", `${-margin} ${-margin} ${side} ${side}`);
    if (share < 1) drawing.style.background = drawing.querySelector("rect").getAttribute("fill");
}"""


def main():
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=CHROMIUM, args=CHROMIUM_ARGS).new_page()
        for name, (side, share) in ICONS.items():
            page.set_viewport_size({"width": side, "height": side})
            page.goto((ROOT / "static/favicon.svg").as_uri())
            page.evaluate(FIT, share)
            drawn = Image.open(io.BytesIO(page.screenshot(omit_background=True)))
            drawn.quantize(64).save(ROOT / f"static/icons/{name}.png", optimize=True)


if __name__ == "__main__":
    main()

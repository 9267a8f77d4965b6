// A handout opens from the journal, where the DM can also show it to the players.

import * as menus from "./menus.js";
import { $, draw, get, on, table } from "./page.js";

on("click", "[data-handout]", async (button) => {
  const [menu, page] = [$("#handout"), $("#handout-page")];
  try {
    const { handout } = await get(menu.dataset.source, { id: button.dataset.handout, as: table.dataset.as });
    await draw(page, handout, "innerHTML");
  } catch {
    page.textContent = "That could not be loaded. Try again in a moment.";
  }
  menus.open("handout", button);
  // Reading starts at the top, wherever the first link is.
  menu.focus();
  menu.scrollTop = 0;
});

// A rewind is final, so the DM first sees what it would undo.

import * as menus from "./menus.js";
import { $, draw, get, on, table } from "./page.js";

on("click", ".entry .rewind", async (button) => {
  try {
    const { preview } = await get(table.dataset.rewind, { turn: button.closest(".entry").dataset.turn });
    await draw($("#preview"), preview);
  } catch {
    $("#preview").textContent = "The preview could not be loaded. Try again in a moment.";
  }
  menus.open("rewind", button);
});

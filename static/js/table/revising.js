// The DM goes back over the story, at the table or at the desk.

import * as menus from "./menus.js";
import { $, draw, get, on, table } from "./page.js";

on("click", "[data-edit-passage]", (button) => {
  const form = $("#passage form");
  form.dataset.send = JSON.stringify({ type: "edit_passage", seq: Number(button.dataset.editPassage) });
  $("textarea", form).value = $(".told", button.closest(".entry")).textContent;
  menus.open("passage", button);
});

// A rewind is final, so the DM first sees what it would undo.
on("click", ".entry .rewind", async (button) => {
  try {
    const { preview } = await get(table.dataset.rewind, { turn: button.closest(".entry").dataset.turn });
    await draw($("#preview"), preview);
  } catch {
    $("#preview").textContent = "The preview could not be loaded. Try again in a moment.";
  }
  menus.open("rewind", button);
});

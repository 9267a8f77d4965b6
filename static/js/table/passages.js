// The DM rewrites a passage of narration, at the table or at the desk.

import * as menus from "./menus.js";
import { $, on } from "./page.js";

on("click", "[data-edit-passage]", (button) => {
  const form = $("#passage form");
  form.dataset.send = JSON.stringify({ type: "edit_passage", seq: Number(button.dataset.editPassage) });
  $("textarea", form).value = $(".told", button.closest(".entry")).textContent;
  menus.open("passage", button);
});

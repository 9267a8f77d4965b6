// "That was wrong", on any entry. On a touch screen its button comes out when the entry is tapped.

import * as menus from "./menus.js";
import { $, on } from "./page.js";

const QUOTED = 140;

on("click", "#log .entry", (entry) => {
  $("#log .touched")?.classList.remove("touched");
  entry.classList.add("touched");
});

on("click", "[data-report]", (button) => {
  const words = button.closest(".entry").innerText.trim().replace(/\s+/g, " ");
  $("#report .description").textContent = words.length > QUOTED ? `${words.slice(0, QUOTED)}…` : words;
  $("#report form").dataset.send = JSON.stringify({ type: "report", seq: Number(button.dataset.report) });
  menus.open("report", button);
});

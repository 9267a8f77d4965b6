// The desk's live feed is the table's story, on the same socket.

import "./outline.js";
import * as menus from "./table/menus.js";
import { $, on, table, when } from "./table/page.js";
import "./table/rewind.js";
import { connect, send } from "./table/socket.js";
import "./table/updates.js";

when("connection", (up) => {
  table.toggleAttribute("data-connected", up);
  $("#feed-state").textContent = up ? "Secrets included" : "Reconnecting…";
});

on("click", "button[data-send]", (button, { detail: clicks }) => clicks < 2 && send(JSON.parse(button.dataset.send)));
when("refused", ({ error }) => ($("#preview").textContent = error.detail));
when("accepted", () => {
  menus.close();
  // A list is drawn again. A form keeps what was typed, and its save is checked against the rewound game.
  if (!$("form[method=post]")) location.reload();
});

// A list always ends in one empty box.
document.addEventListener("input", ({ target }) => {
  if (!target.matches("[data-spare]")) return;
  const spare = target.cloneNode();
  spare.value = "";
  target.removeAttribute("data-spare");
  target.after(spare);
});

$("main :is([aria-invalid], .errorlist[tabindex])")?.focus();
connect();

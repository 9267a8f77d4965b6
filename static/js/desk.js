// The desk's live feed is the table's story, on the same socket.

import "./outline.js";
import "./table/countdown.js";
import { submitted } from "./table/fields.js";
import * as menus from "./table/menus.js";
import { $, on, table, when } from "./table/page.js";
import "./table/passages.js";
import "./table/rewind.js";
import { connect, send } from "./table/socket.js";
import "./table/updates.js";

when("connection", (up) => {
  table.toggleAttribute("data-connected", up);
  $("#feed-state").textContent = up ? "Secrets included" : "Reconnecting…";
});

const refusal = $("#refusal");

function act(command, from) {
  refusal.hidden = true;
  $("#approvals").after(refusal);
  send(command, { place: from.closest("[data-place]")?.id });
}

on("click", "button[data-send]", (button, { detail: clicks }) => clicks < 2 && act(JSON.parse(button.dataset.send), button));
on("submit", "form[data-send]", (form, event) => {
  event.preventDefault();
  act(submitted(form, event), form);
});
when("refused", ({ command, note, error }) => {
  if (command.type === "rewind") return ($("#preview").textContent = error.detail);
  document.getElementById(note.place)?.querySelector(".refusals").append(refusal);
  Object.assign(refusal, { hidden: false, textContent: error.detail });
  refusal.scrollIntoView({ block: "nearest" });
});
when("accepted", ({ command }) => {
  menus.close();
  // A list is drawn again. A form keeps what was typed, and its save is checked against the rewound game.
  if (command.type === "rewind" && !$("form[method=post]")) location.reload();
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

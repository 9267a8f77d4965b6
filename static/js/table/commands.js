// Sends what is pressed, and shows a refusal beside the place where it was pressed.

import { submitted } from "./fields.js";
import * as menus from "./menus.js";
import { $, announce, on, table, visible, when } from "./page.js";
import { send } from "./socket.js";

const refusal = $("#refusal");
const UNACTED = new Set([
  ...["adjust_roll", "allow", "answer", "approve", "edit_passage", "force", "pause", "resume"],
  ...["retell_passage", "rewind", "vote", "hand_out", "report"],
]);
let refused;

export function act(command, from, note = {}) {
  dismiss();
  const actor = table.dataset.as && !UNACTED.has(command.type) ? { actor: table.dataset.as } : {};
  send({ ...actor, ...command }, { ...note, place: from.closest("[data-place]")?.id });
}

function dismiss() {
  refusal.hidden = true;
  $("#dock > .refusals").append(refusal);
}

// The second click of a double click would land on whatever the first one put under the pointer.
table.addEventListener(
  "click",
  (event) => {
    if (event.detail < 2 || !event.target.closest("button:not([data-die]), .floor, .atlas")) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  },
  true,
);
on("keydown", "button, .floor", (_, event) => event.repeat && event.key === "Enter" && event.preventDefault());

on("click", ":is(button, g)[data-send]", (button) => act(JSON.parse(button.dataset.send), button));
on("submit", "form[data-send]", (form, event) => {
  event.preventDefault();
  act(submitted(form, event), form);
});

when("accepted", ({ note }) => {
  const menu = document.getElementById(note.place);
  if (menu?.matches(":popover-open:not([data-stays])")) {
    menus.close();
    $("form", menu)?.reset();
  }
  if (note.then) send(note.then.command, note.then.note);
});

when("refused", ({ command, note, error }) => {
  refused = { command, note, error };
  const slot = $(".refusals", document.getElementById(note.place) ?? $("#dock"));
  (visible(slot?.parentElement) ? slot : $("#dock > .refusals")).append(refusal);
  const unheard = error.code === "out_of_earshot";
  $("#walk-over", refusal).hidden = !(unheard && walkTo(listener(command)));
  $("#speak-up", refusal).hidden = !(unheard && louder(command.to));
  $("#overrule", refusal).hidden = !error.recourse;
  refusal.hidden = false;
  $("p", refusal).textContent = error.detail;
  refusal.scrollIntoView({ block: "nearest" });
});

const token = (id) => $(`.token[data-id="${CSS.escape(id ?? "")}"]`);
const listener = (command) => command.to ?? command.target;
const walkTo = (id) => token(id)?.dataset.walk;
const louder = (id) => token(id)?.dataset.heardAt.split(" ")[0];

/** The refused words went back into the box; `retried` tells the composer that they are on their way again. */
function retry(command, note) {
  if (refused.note.typed) announce("retried", refused.note.typed);
  dismiss();
  send(command, note);
}

on("click", "#walk-over", () => {
  const { actor } = refused.command;
  retry({ actor, ...JSON.parse(walkTo(listener(refused.command))) }, { typed: refused.note.typed, then: refused });
});
on("click", "#speak-up", () => retry({ ...refused.command, volume: louder(refused.command.to) }, refused.note));
on("click", "#overrule", (button) => {
  const { command, note, error } = refused;
  if (error.recourse === "appeal") return retry({ type: "appeal", command }, note);
  // An allowed deed can meet a second rule, which is then waived as well.
  const allowed = command.type === "allow" ? command : { type: "allow", command };
  if (error.recourse === "allow") return retry({ ...allowed, rules: [...(allowed.rules ?? []), error.code] }, note);
  const about = `The rules cannot do this for you: ${error.detail}`;
  announce("rule", { about, decision: allowed.decision, target: allowed.command?.actor, from: button });
  dismiss();
});
on("click", "#dismiss", dismiss);

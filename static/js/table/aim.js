// Aiming a spell or feature. All that is kept here is the unfinished command; the server draws its card and its area.

import { act } from "./commands.js";
import * as menus from "./menus.js";
import { $, $$, announce, on, table, visible, when } from "./page.js";

const card = () => (table.dataset.aim ? $("#aiming") : null);
const draft = () => JSON.parse(table.dataset.aim);
let opening = false;
let asked;

function aim(command) {
  if (command) table.dataset.aim = JSON.stringify(command);
  else delete table.dataset.aim;
  announce("stale", ["aim"]);
}

const change = (values) => aim({ ...draft(), ...values });

/** What the card shows, with anything chosen since it was drawn. It stays up until the server accepts it. */
function release(values = {}) {
  if ("sending" in table.dataset) return;
  const newer = table.dataset.aim === asked && !("updating" in table.dataset) ? {} : draft();
  act({ ...JSON.parse(card().dataset.command), ...newer, ...values }, card(), { aimed: true });
}

function lower() {
  if (card()?.contains(document.activeElement)) $("#actions").focus({ preventScroll: true });
  aim();
}

function choose(id) {
  const most = Number(card().dataset.most);
  if (most === 1) return release({ targets: [id] });
  const chosen = draft().targets ?? [];
  const again = chosen.includes(id) && (!("repeat" in card().dataset) || chosen.length >= most);
  change({ targets: again ? chosen.filter((each) => each !== id) : [...chosen, id].slice(-most) });
}

/** The map's pointer or cursor has moved. */
export function pointed(cell) {
  if (card()?.dataset.aimedAt === "point" && `${cell}` !== `${draft().at}`) change({ at: cell });
}

/** Whether a press on the map belongs to an aim. A press on the square that is being previewed casts. */
export function pressed(cell, thing) {
  const aimedAt = card()?.dataset.aimedAt;
  if (aimedAt === "point" && `${cell}` === `${draft().at}`) release({ at: cell });
  else if (aimedAt === "point") change({ at: cell });
  else if (aimedAt === "creatures" && thing?.matches(".token")) choose(thing.dataset.id);
  return Boolean(aimedAt);
}

/** A phone's other tabs hide the story, and with it the result. */
const toPlay = () => announce("show", $("#order .order") ? "map" : "story");

on("click", "button[data-aim]", (button) => {
  menus.close();
  announce("show", "map");
  opening = true;
  aim(JSON.parse(button.dataset.aim));
});
on("click", "[data-re-aim]", (button) => change(JSON.parse(button.dataset.reAim)));
on("input", "#aim-amount input", (input) => input.value && input.checkValidity() && change({ amount: Number(input.value) }));
on("click", "[data-target]", (button) => choose(button.dataset.target));
on("click", "#release", () => release());
on("click", "#lower", lower);
on("click", "[data-act-as]", () => delete table.dataset.aim);
on("click", ".pane [data-to-play], [data-to-story]", toPlay);
addEventListener("keydown", (event) => event.key === "Escape" && card() && !$(":popover-open") && lower());

when("accepted", ({ note }) => note.aimed && lower());
when("asking", () => (asked = table.dataset.aim));
when("drawn", () => {
  // The server draws no card for what can no longer be used.
  if (!$("#aiming") && table.dataset.aim === asked) delete table.dataset.aim;
  const { area = "", marked = "" } = card()?.dataset ?? {};
  $(".floor .aimed")?.setAttribute("d", area);
  for (const token of $$(".token")) token.toggleAttribute("data-marked", marked.split(" ").includes(token.dataset.id));
  if (opening && card()) {
    opening = false;
    const first = card().dataset.aimedAt === "point" ? [] : $$("[data-target], #release:enabled", card());
    (first.find(visible) ?? card()).focus({ preventScroll: true });
  }
});

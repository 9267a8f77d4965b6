// The room by pointer and by keyboard: a cell is walked to, and a person or an exit opens its menu.

import * as aim from "./aim.js";
import { act } from "./commands.js";
import * as menus from "./menus.js";
import { $, $$, announce, on, table, when } from "./page.js";

const UNIT = 40;
const HOLD_MS = 450;
const ARROWS = { ArrowUp: [0, -1], ArrowRight: [1, 0], ArrowDown: [0, 1], ArrowLeft: [-1, 0] };
let cursor;
let standing;
let picking;
let held = false;

const cellOf = (element) => element?.dataset.at.split(",").map(Number);
const you = () => cellOf($(".token.you"));
const things = (cell) => $$(`.floor [data-at="${cell}"]`).reverse();
const inside = (floor, [x, y]) => x >= 0 && y >= 0 && x < floor.dataset.columns && y < floor.dataset.rows;

function under(floor, { clientX, clientY }) {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(floor.getScreenCTM().inverse());
  return [Math.floor(x / UNIT), Math.floor(y / UNIT)];
}

function point(floor, cell) {
  cursor = cell;
  $(".cursor", floor).style.translate = `${cell[0] * UNIT}px ${cell[1] * UNIT}px`;
  const from = you();
  const feet = from && 5 * Math.max(Math.abs(cell[0] - from[0]), Math.abs(cell[1] - from[1]));
  const names = things(cell).map((thing) => thing.dataset.label);
  const { ground, sight, words } = JSON.parse(floor.dataset.notes);
  $("#pointed").textContent = [picking?.toMap, ...names, ground[cell], words[sight[cell[1]][cell[0]]], feet ? `${feet} ft` : "", `cell ${cell.join(", ")}`].filter(Boolean).join(" · ");
}

/** A command that waits for a cell, as the data of the button that began it. */
function pick(waiting) {
  picking = waiting;
  table.toggleAttribute("data-picking", Boolean(waiting));
  $("#pointed").textContent = waiting ? `${waiting.toMap}: pick a square${you() ? ", or yourself to cancel" : ""}.` : "";
}

function press(floor, cell, thing, tapped = false) {
  if (picking) {
    const [{ pick: command, into }, at] = [picking, cellOf(thing) ?? cell];
    pick();
    if (inside(floor, at) && `${at}` !== `${you()}`) act({ ...JSON.parse(command), [into]: at }, floor);
    return;
  }
  if (aim.pressed(cellOf(thing) ?? cell, thing)) return;
  if (tapped && thing?.dataset.tap) act(JSON.parse(thing.dataset.tap), floor);
  else if (thing) menus.open(`about-${thing.dataset.id}`, thing);
  else if (inside(floor, cell) && you()) act({ type: "move", to: cell }, floor);
}

// A click that closes a menu should not also walk somewhere.
let dismissing = false;
// A finger's tap on a foe attacks, and its long press opens their menu as a click does.
let touchedAt = null;
on("pointerdown", ".floor", (_, event) => {
  dismissing = Boolean($(":popover-open"));
  touchedAt = event.pointerType === "touch" ? event.timeStamp : null;
});
on("contextmenu", ".token[data-tap]", (_, event) => touchedAt !== null && event.preventDefault());
on("pointerup", ".token[data-tap]", (token, event) => {
  if (touchedAt === null || event.timeStamp - touchedAt < HOLD_MS) return;
  // Some browsers follow a long press with a click, and some do not.
  held = true;
  setTimeout(() => press(token.closest(".floor"), cellOf(token), token), 50);
  setTimeout(() => (held = false), 400);
});
on("click", ".floor", (floor, event) => {
  const thing = event.target.closest("[data-id]");
  if (!held && (thing || !dismissing)) press(floor, under(floor, event), thing, touchedAt !== null && !dismissing);
});

on("pointermove", ".floor", (floor, event) => {
  const cell = cellOf(event.target.closest("[data-id]")) ?? under(floor, event);
  if (!inside(floor, cell) || `${cell}` === `${cursor}`) return;
  point(floor, cell);
  // A finger has no hover: its first tap is the preview.
  if (event.pointerType === "mouse") aim.pointed(cell);
});
$("#floor").addEventListener("pointerleave", () => {
  if ($(".floor:focus-visible")) return;
  cursor = undefined;
  $("#pointed").textContent = "";
});
on("focusin", ".floor", (floor) => floor.matches(":focus-visible") && point(floor, cursor ?? you() ?? [0, 0]));

on("keydown", ".floor", (floor, event) => {
  const [x, y] = cursor ?? you() ?? [0, 0];
  if (event.key in ARROWS) {
    const next = [x + ARROWS[event.key][0], y + ARROWS[event.key][1]];
    if (inside(floor, next)) point(floor, next);
    aim.pointed(cursor);
    $(".cursor", floor).scrollIntoView({ block: "nearest", inline: "nearest" });
  } else if (["Enter", " "].includes(event.key)) {
    const here = things([x, y]).filter((thing) => thing.dataset.id);
    if (!event.repeat) press(floor, [x, y], here.find((thing) => !thing.matches(".you")) ?? here[0]);
  } else return;
  event.preventDefault();
});

on("click", "[data-to-map]", (button) => {
  menus.close();
  announce("show", "map");
  $('[data-tab="room"]').click();
  $(".floor").focus();
  if (button.dataset.pick) pick({ ...button.dataset });
  else $("#pointed").textContent = "Pick a square to walk there.";
});
on("click", "button:not([data-pick])", () => picking && pick());
addEventListener("keydown", (event) => event.key === "Escape" && picking && pick());
const placing = () => JSON.parse(picking.pick).type === "place";
when("drawn", () => picking && !placing() && !$("#turn [data-your-turn]") && $("#order .order") && pick());

/** A room too large for its frame scrolls to follow you. */
function follow() {
  const now = `${$(".floor")?.dataset.room} ${you()}`;
  const [frame, token] = [$(".floor-frame"), $(".token.you")];
  if (now === standing || !frame?.clientWidth) return;
  // The way out was picked from the list, far below the map.
  if (now.split(" ")[0] !== standing?.split(" ")[0]) $("#map-pane").scrollTop = 0;
  [standing, cursor] = [now, undefined];
  $("#pointed").textContent = "";
  if (!token) return;
  const [outer, inner] = [frame.getBoundingClientRect(), token.getBoundingClientRect()];
  frame.scrollBy(inner.x - outer.x - outer.width / 2, inner.y - outer.y - outer.height / 2);
}
when("drawn", follow);
when("shown", follow);

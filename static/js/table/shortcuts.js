// Single keys for what is done all evening. Letters only go somewhere, so words typed outside the box cost no turn.

import * as menus from "./menus.js";
import { $, $$, announce, on, visible } from "./page.js";

const box = $("#words");
const allowed = $("#use-shortcuts");
const TYPED_IN = "textarea, select, input:not([type=radio], [type=checkbox])";

function write(mode) {
  const choice = mode && $(`#modes label:not(.absent) [value="${mode}"]`);
  if (mode && !choice) return;
  if (!visible(box)) announce("show", "story");
  if (choice) choice.click();
  box.focus();
}

function look(tab) {
  announce("show", tab);
  $(`.pane[data-pane="${tab}"]`).focus();
}

function toMap() {
  announce("show", "map");
  $('[data-tab="room"]').click();
  $(".floor")?.focus();
}

function press(button) {
  if (button && !visible(button)) announce("show", "story");
  button?.focus();
  button?.click();
}

const KEYS = {
  "/": () => write(),
  s: () => write("say"),
  d: () => write("do"),
  a: () => write("ask"),
  t: () => write("ooc"),
  r: () => write("roll"),
  n: () => write("narrate"),
  m: toMap,
  h: () => look("hero"),
  p: () => look("pack"),
  j: () => look("lore"),
  ...Object.fromEntries([1, 2, 3, 4, 5].map((place) => [place, () => press($$("#actions .buttons > *")[place - 1])])),
  0: () => press($("#action-end_turn")),
  ".": () => press($("#open-tools") ?? $("#open-more")),
  "?": () => menus.open("shortcuts", $('[data-opens="site-menu"]')),
};

addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (event.defaultPrevented || event.isComposing || $(":popover-open")) return;
  if (key === "Escape" && target === box) return $("#scroller").focus();
  const altered = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
  if (!allowed.checked || altered || event.repeat || target.matches(TYPED_IN) || !Object.hasOwn(KEYS, key)) return;
  event.preventDefault();
  KEYS[key]();
});

allowed.checked = localStorage.shortcuts !== "off";
on("change", "#use-shortcuts", () => (localStorage.shortcuts = allowed.checked ? "on" : "off"));

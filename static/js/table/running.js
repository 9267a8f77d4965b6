// The DM's tools, at the table and at the desk.

import "./estimate.js";
import * as menus from "./menus.js";
import { $, $$, announce, on, visible, when } from "./page.js";
import "./ruling.js";

function find() {
  const words = $("#find-tool").value.toLowerCase().split(/\s+/).filter(Boolean);
  const [menu, tools] = [$("#tools"), $$("#tools button.item")];
  const fits = (text) => words.every((word) => text.toLowerCase().includes(word));
  const named = tools.filter((tool) => fits(tool.textContent));
  const found = named.length ? named : tools.filter((tool) => fits(`${tool.textContent} ${tool.title}`));
  for (const tool of tools) tool.hidden = !found.includes(tool);
  for (const group of $$("details", menu)) group.open = words.length > 0;
  menu.toggleAttribute("data-finding", words.length > 0);
  if (words.length) menu.setAttribute("hx-morph-skip", "");
  $("#no-tool").hidden = found.length > 0;
}

on("input", "#find-tool", find);
on("click", "#open-tools", () => {
  $("#find-tool").value = "";
  find();
});
// Typing anywhere in the menu searches it, and Enter takes the first that is found.
on("keydown", "#tools", (menu, event) => {
  if (/^\w$/.test(event.key) && !event.ctrlKey && !event.metaKey) $("#find-tool").focus();
  if (event.key !== "Enter" || !event.target.matches("#find-tool")) return;
  event.preventDefault();
  $$("button.item", menu).find(visible)?.click();
});

on("click", "[data-adjust]", (button) => {
  const [menu, roll] = [$("#adjust"), JSON.parse(button.dataset.adjust)];
  const dice = roll.seq ? $$(".die", button.closest(".entry")) : [];
  $("form", menu).dataset.send = JSON.stringify({ type: "adjust_roll", ...roll });
  $("select", menu).replaceChildren(...dice.map((die, place) => new Option(`${die.title} showing ${die.textContent}`, place)));
  for (const part of $$("[data-made], [data-waiting]", menu)) part.hidden = "made" in part.dataset !== dice.length > 0;
  $("[data-field=die]", menu).hidden = dice.length < 2;
  menus.open("adjust", button);
});

// The DM's view goes with whoever was moved. A new room can be looked into once the list of rooms has it.
let awaited;
when("accepted", ({ command }) => {
  if (command.type === "new_scene" && (command.hero || command.go === false)) awaited = command.name;
  if (["new_scene", "move_party"].includes(command.type)) announce("act-as", "");
});
when("drawn", () => {
  const room = awaited && $$("#cast-menu [data-room]").find((each) => each.textContent === awaited);
  if (!room) return;
  awaited = undefined;
  room.click();
});

on("click", "[data-regardless]", () => {
  const query = new URLSearchParams(location.search);
  if (query.has("regardless")) query.delete("regardless");
  else query.set("regardless", "1");
  history.replaceState(null, "", `?${query}`);
  menus.close();
  announce("stale", ["all"]);
});

// Which panes are showing. The stylesheet decides which tabs a screen of this width has.

import { $, $$, announce, on, table, visible, when } from "./page.js";

function show(name, strip = $("#tabs")) {
  const tabs = $$("[data-tab]", strip).filter(visible);
  const chosen = tabs.find((tab) => tab.dataset.tab === name) ?? tabs.find((tab) => tab.ariaPressed === "true") ?? tabs[0];
  if (!chosen) return;
  for (const tab of $$("[data-tab]", strip)) {
    tab.ariaPressed = tab === chosen;
    $(`[data-pane="${tab.dataset.tab}"]`).classList.toggle("current", tab === chosen);
  }
  if (strip.id === "tabs") table.dataset.showing = chosen.dataset.tab;
  if (name) announce("shown", chosen.dataset.tab);
}

let fighting = false;

/**
 * A fight's first round brings up the map, unless that would take the box from under someone's thumbs.
 * A phone reads its opening and its end in the story.
 */
function followFight() {
  const [was, now] = [fighting, Boolean($("#order [data-begun]"))];
  fighting = now;
  if (now && !was && !$("#words").value) {
    show("map");
    show("room", $("#map-tabs"));
    $("#map-pane").scrollTop = 0;
  } else if (was && !now && table.dataset.showing === "map") show("story");
}

on("click", "[data-tab]", (tab) => show(tab.dataset.tab, tab.parentElement));
addEventListener("resize", () => show());
when("show", show);
when("drawn", followFight);
show("story");
// A DM who plays nobody has no sheet, and wants the adventure's notes.
if ("sheetless" in table.dataset && table.dataset.showing === "hero") {
  show("lore");
  show("handouts", $('[data-tab="handouts"]').parentElement);
}
followFight();

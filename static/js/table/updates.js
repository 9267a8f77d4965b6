// Keeps the page current. Frames only say that something changed; the server draws it, as it does for a fresh load.

import { $, announce, draw, get, on, table, visible, when } from "./page.js";
import * as story from "./story.js";

const stale = new Set();
let wanted = false;
let running = false;
let heard = 0;

/** Panels take the server many times as long as entries, so the story does not wait for them. */
async function tell() {
  const fresh = await get(table.dataset.updates, story.held());
  if (fresh.leave) return;
  await story.extend(fresh);
  announce("told");
}

async function update(views) {
  if (views.length && heard > Number(table.dataset.last)) await tell();
  announce("asking");
  const { as: asked, aim = "" } = table.dataset;
  const pointOfView = Object.fromEntries(new URLSearchParams(location.search));
  // The desk shows the story and some of the panels.
  const { only = "" } = table.dataset;
  const fresh = await get(table.dataset.updates, { ...pointOfView, ...story.held(), stale: views.join(), only, aim });
  if (fresh.leave) return location.assign(fresh.leave);
  const focused = document.activeElement;
  const panels = Object.entries(fresh.panels).map(([name, html]) => draw($(`#${name}`), html));
  await Promise.all([...panels, story.extend(fresh)]);
  if (asked === table.dataset.as && asked !== fresh.as) actAs(fresh.as);
  // The button that had the focus is gone, so the keyboard carries on from what can be done next.
  if (!focused.isConnected && document.activeElement === document.body) {
    [$("#decisions form button"), $("#actions")].find(visible)?.focus({ preventScroll: true });
  }
  announce("drawn");
}

/** One request at a time: whatever goes stale meanwhile is asked for in the next. */
async function refresh(views) {
  views.forEach((view) => stale.add(view));
  wanted = true;
  if (running) return;
  running = true;
  table.dataset.updating = "";
  while (wanted) {
    const asked = [...stale];
    stale.clear();
    wanted = false;
    try {
      await update(asked);
      announce("behind", false);
    } catch {
      asked.forEach((view) => stale.add(view));
      wanted = true;
      announce("behind", true);
      await new Promise((resume) => setTimeout(resume, 1500));
    }
  }
  running = false;
  delete table.dataset.updating;
}

function actAs(character, place = "") {
  table.dataset.as = character;
  const query = new URLSearchParams(location.search);
  for (const name of ["as", "place", "regardless"]) query.delete(name);
  for (const [name, id] of Object.entries({ as: character, place })) if (id) query.set(name, id);
  history.replaceState(null, "", query.size ? `?${query}` : location.pathname);
  refresh(["all"]);
}

when("heard", (seq) => (heard = seq));
when("stale", refresh);
when("act-as", actAs);
on("click", "[data-act-as]", (button) => {
  button.closest("[popover]")?.hidePopover();
  actAs(button.dataset.actAs, button.dataset.room);
});

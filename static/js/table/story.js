// The story scrolls from its end (column-reverse), so it stays at the newest line and older ones load in above.

import { $, $$, draw, get, on, table, when } from "./page.js";

const scroller = $("#scroller");
const log = $("#log");
const drafts = $("#drafts");
const earlier = $("#earlier");
const SLACK = 40;
const atEnd = () => scroller.scrollTop > -SLACK;
const cutOff = (entry) => scroller.getBoundingClientRect().top - entry.getBoundingClientRect().top;
const underTheMap = () => table.dataset.showing === "map" && matchMedia("(width < 48rem)").matches;
const NEWS = ".speech:not(:has(.yours)), .quest, .handout, [data-type=feature]";
// How long the start of the news is kept in view while more comes in below it.
const READING_MS = 12000;
// That entry and when it came, until the reader scrolls or acts.
let opening = null;
let loading = false;
let redraws = 0;
let read = Number(table.dataset.read);

export const held = () => ({ first: table.dataset.first, after: table.dataset.last, read: table.dataset.read });

function begins(first) {
  table.dataset.first = first;
  earlier.hidden = first <= 1;
}

/** Grows the end of the story without moving the line that someone further up is reading. */
function keepingPlace(grow) {
  const [reading, top, height] = [!atEnd(), scroller.scrollTop, scroller.scrollHeight];
  const done = grow();
  scroller.scrollTop = reading ? top - (scroller.scrollHeight - height) : 0;
  if (reading && scroller.scrollHeight > height) $("#newer").hidden = false;
  return done;
}

export async function extend({ entries, first, last, redrawn }) {
  if (redrawn) {
    redraws += 1;
    begins(first);
  }
  table.dataset.last = last;
  if (!redrawn && !entries.trim()) return;
  if (opening && (redrawn || Date.now() - opening.at > READING_MS)) toEnd();
  const [following, known] = [!redrawn && (opening || atEnd()), log.children.length];
  await keepingPlace(() => {
    const done = draw(log, entries, redrawn ? "innerMorph" : "beforeend");
    for (const draft of $$("p", drafts)) if (told(draft.dataset.turn)) draft.remove();
    return done;
  });
  if (following) openWith([...log.children].slice(known));
}

/** The last room that was come to, with any fight that began there, or else the first thing worth reading. */
function openWith(fresh) {
  const scene = fresh.findLast((each) => each.matches(".scene:not(.scene + .scene)"));
  const entry = scene ?? (!opening && fresh.find((each) => each.matches(NEWS)));
  if (entry) opening = { entry, at: Date.now() };
}

// News that is taller than the window is read from its start, or those who were led there would see only its last lines.
function toOpening() {
  scroller.scrollTop = 0;
  const above = cutOff(opening.entry);
  if (above > SLACK) scroller.scrollTop = -above - SLACK / 2;
  $("#newer").hidden = atEnd();
}
const onlyResults = () => $("#order [data-begun]") || underTheMap();
when("told", () => opening && !onlyResults() && toOpening());
// A frame later, once the dock has found its height.
when("drawn", () => requestAnimationFrame(() => opening && (onlyResults() ? toEnd() : toOpening())));
for (const type of ["wheel", "touchmove", "pointerdown", "keydown"]) {
  scroller.addEventListener(type, () => (opening = null), { passive: true });
}

const told = (turn) => $(`:is(.narration, .retracted)[data-turn="${CSS.escape(turn)}"]`, log);

when("draft", ({ draft: id, turn, text }) => {
  if (told(turn)) return;
  keepingPlace(() => {
    const draft = document.getElementById(`draft-${id}`) ?? drafts.appendChild(document.createElement("p"));
    Object.assign(draft, { id: `draft-${id}`, className: "entry narration draft", textContent: text });
    draft.dataset.turn = turn;
    if (!text) draft.remove();
  });
});

// A draft whose worker died is never replaced or withdrawn. Only a status newer than the draft can tell that it did.
let older = [];
when("asking", () => (older = $$("p", drafts)));
when("drawn", () => $("#status:not(:has(.thinking))") && older.forEach((draft) => draft.remove()));

async function loadEarlier() {
  if (loading || earlier.hidden) return;
  loading = true;
  const seen = redraws;
  try {
    const page = await get(table.dataset.earlier, held());
    // A rewind redrew the story meanwhile, so this page may be out of date or no longer join on.
    if (seen === redraws) {
      log.ariaLive = "off";
      begins(page.first);
      await draw(log, page.entries, "afterbegin");
      setTimeout(() => (log.ariaLive = null), 500);
    }
    top.unobserve(earlier);
    top.observe(earlier);
  } catch {
    // The button is still there to try again.
  } finally {
    loading = false;
  }
}

const top = new IntersectionObserver((seen) => seen.at(-1).isIntersecting && loadEarlier(), {
  root: scroller,
  rootMargin: "300px",
});
top.observe(earlier);
on("click", "#earlier", loadEarlier);

export function toEnd() {
  opening = null;
  scroller.scrollTop = 0;
}
on("click", "#newer", toEnd);
// Whoever acts wants to see what comes of it, unless it was done to an earlier entry.
when("accepted", ({ command }) => command.type !== "dismiss_hint" && !command.seq && toEnd());
// Under the map a phone has room only for the last result.
when("shown", () => underTheMap() && toEnd());
scroller.addEventListener("scroll", () => {
  if (atEnd()) $("#newer").hidden = true;
  else if (opening && cutOff(opening.entry) < -SLACK) opening = null;
});

function markRead() {
  const last = Number(table.dataset.last);
  if (last <= read || !atEnd() || !navigator.onLine) return;
  const body = new URLSearchParams({ seq: last, csrfmiddlewaretoken: table.dataset.csrf });
  if (navigator.sendBeacon(table.dataset.markRead, body)) read = last;
}
setInterval(() => document.hidden || markRead(), 5000);
document.addEventListener("visibilitychange", () => document.hidden && markRead());

// A newcomer begins at the beginning, and anyone else where they left off.
const unread = "newcomer" in table.dataset ? $(".scene", log) : $("#unread");
if (unread && cutOff(unread) > 0) {
  unread.scrollIntoView();
  $("#newer").hidden = atEnd();
}

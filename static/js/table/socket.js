// The connection. A command stays in the outbox, under one key, until the server has answered it.

import { announce, kept, table } from "./page.js";

const SILENCE = 60_000;
const stored = kept("outbox", {});
const outbox = stored.read();
// The last command that the server failed at. It may have applied all the same, so it goes again under its old key.
const doubtful = kept("doubtful", {});
let socket;
let failures = 0;
let timer;
let heard = Number(table.dataset.last);
// The last entry that came, and the number after which this connection began.
let newest;
let start = 0;

export const waiting = () => Object.values(outbox);
export const connected = () => socket?.readyState === WebSocket.OPEN;

// Not crypto.randomUUID, which a site on plain HTTP in someone's living room does not have.
const newKey = () => [...crypto.getRandomValues(new Uint32Array(4))].map((part) => part.toString(36)).join("");

/** `note` comes back with the answer, even after a reload. Sending what still waits is the same press again. */
export function send(command, note = {}) {
  if (waiting().some((item) => JSON.stringify(item.command) === JSON.stringify(command))) return;
  const failed = doubtful.read();
  const key = failed.sent === JSON.stringify(command) ? failed.key : newKey();
  doubtful.write({});
  outbox[key] = { command, note };
  stored.write(outbox);
  if (connected()) socket.send(JSON.stringify({ command, key }));
  announce("outbox");
}

function answered(key, error) {
  const item = outbox[key];
  if (!item) return;
  delete outbox[key];
  stored.write(outbox);
  if (error?.status >= 500) doubtful.write({ key, sent: JSON.stringify(item.command) });
  announce(error ? "refused" : "accepted", { ...item, error });
  announce("outbox");
}

/** After a site is restored from a backup its feed is shorter than ours, or has since gone another way. */
function restored({ last, entries: [first] = [] }) {
  if (!first) return last < heard;
  return first.seq <= start || (first.seq === newest?.seq && first.turn !== newest.turn);
}

function receive(frame) {
  if (restored(frame)) location.reload();
  else if (frame.entries) {
    const gap = frame.entries.length > 0 && frame.entries[0].seq > heard + 1;
    const known = frame.entries.at(-1)?.seq <= heard;
    newest = frame.entries.at(-1) ?? newest;
    heard = Math.max(heard, newest?.seq ?? 0);
    announce("heard", heard);
    announce("stale", gap ? ["all"] : known ? [] : frame.stale);
  } else if ("draft" in frame) announce("draft", frame);
  else if (frame.seat) location.reload();
  else if (frame.online) announce("online", frame.online);
  // A frame too large or garbled to read is refused without its key; answers come in order, so it is the oldest.
  else if (frame.key || frame.error) answered(frame.key ?? Object.keys(outbox)[0], frame.error);
  else if (frame.last > heard) {
    heard = frame.last;
    announce("stale", ["all"]);
  }
}

function after(delay, act) {
  clearTimeout(timer);
  timer = setTimeout(act, delay);
}

function hangUp() {
  if (!socket) return;
  socket.onopen = socket.onmessage = socket.onclose = null;
  socket.close();
  socket = null;
}

function lost(event) {
  hangUp();
  if (event?.code === 1009) answered(Object.keys(outbox)[0], { code: "too_large", detail: "That is too long to send." });
  announce("connection", false);
  // A browser is not told why a socket was refused; a request finds out whether this seat is still ours.
  if (event?.code === 4404 || (navigator.onLine && failures === 2)) announce("stale", ["all"]);
  after(Math.min(8000, 250 * 2 ** failures++) * (0.75 + Math.random() / 2), connect);
}

export function connect() {
  hangUp();
  heard = Math.max(heard, Number(table.dataset.last));
  // One entry is asked for again, to see that it is still the same.
  start = Math.max(0, (newest?.seq ?? heard) - 1);
  socket = new WebSocket(`${location.origin.replace("http", "ws")}${table.dataset.socket}?after=${start}`);
  after(SILENCE / 4, lost);
  socket.onclose = lost;
  socket.onopen = () => {
    announce("connection", true);
    // Views can change without an entry, so a replay alone does not say what was missed.
    announce("stale", ["all"]);
    for (const [key, { command }] of Object.entries(outbox)) socket.send(JSON.stringify({ command, key }));
  };
  socket.onmessage = (message) => {
    failures = 0;
    after(SILENCE, lost);
    receive(JSON.parse(message.data));
  };
}

addEventListener("offline", () => lost());
addEventListener("online", connect);
document.addEventListener("visibilitychange", () => {
  if (!document.hidden && !socket) connect();
});

// Offers to go on without a player who has the turn, once they have been gone or idle for a while.

import { $, $$, when } from "./page.js";
import { connected } from "./socket.js";

// Long enough for a reload, and for a turn with some thought in it.
const [GONE_MS, IDLE_MS] = [15_000, 90_000];
const [goneSince, upSince] = [new Map(), new Map()];
let online;

const lasted = (since, key) => Date.now() - (since.get(key) ?? since.set(key, Date.now()).get(key));

function look() {
  const cards = $$("[data-awaits]");
  for (const id of upSince.keys()) if (!cards.some((card) => card.id === id)) upSince.delete(id);
  for (const card of cards) {
    const seat = card.dataset.awaits;
    const gone = connected() && online && !online.includes(seat) && lasted(goneSince, seat) >= GONE_MS;
    const idle = "idles" in card.dataset && lasted(upSince, card.id) >= IDLE_MS;
    const [words, why] = [$("[data-why]", card), gone ? "has gone offline" : "has been a while"];
    if (words.textContent !== why) words.textContent = why;
    card.hidden = !(gone || idle);
  }
}

when("online", (seats) => {
  online = seats;
  for (const { dataset } of $$("[data-presence]")) lasted(goneSince, dataset.presence);
  for (const seat of seats) goneSince.delete(seat);
});
when("drawn", look);
setInterval(look, 1000);

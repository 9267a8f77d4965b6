// A hint that has stood through a few of the player's own moves has been read, and goes by itself.

import { $, visible, when } from "./page.js";
import { send } from "./socket.js";

const stood = new Map();
let shown;

// What is on show when a move is sent is what it counts against, whichever answer comes back first.
for (const type of ["click", "keydown"]) {
  addEventListener(type, () => (shown = visible($(".advice")) && { ...$(".advice").dataset }), true);
}
when("accepted", ({ command }) => {
  if (!shown || ["dismiss_hint", "set_switch", "ooc", "answer"].includes(command.type)) return;
  const { hint, lasts } = shown;
  stood.set(hint, (stood.get(hint) ?? 0) + 1);
  if (stood.get(hint) === Number(lasts)) send({ type: "dismiss_hint", hint });
});

// The desk's live feed is the table's story, dock and tools, on the same socket.

import "./composer.js";
import "./countdown.js";
import { $, announce, kept, on, table, when } from "./page.js";
import "./revising.js";
import "./running.js";
import { connect } from "./socket.js";
import "./updates.js";

when("connection", (up) => {
  table.toggleAttribute("data-connected", up);
  $("#feed-state").textContent = up ? "Secrets included" : "Reconnecting…";
});

// A list is drawn again. A form keeps what was typed, and its save is checked against the rewound game.
when("accepted", ({ command }) => command.type === "rewind" && !$("form[method=post]") && location.reload());

// What waits for the DM is always shown. The box and the tools are fetched once they are wanted.
const [WAITING, RUNNING] = [table.dataset.only, "actions cast forms helm manner modes"];
const running = kept("running", false);

function run(wanted) {
  running.write(wanted);
  table.toggleAttribute("data-running", wanted);
  table.dataset.only = wanted ? `${WAITING} ${RUNNING}` : WAITING;
  $("#run").ariaPressed = wanted;
}

run(running.read());
on("click", "#run", () => {
  run(!running.read());
  announce("stale", ["all"]);
});

connect();

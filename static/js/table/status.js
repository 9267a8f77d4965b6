// Everything that tells a player how things stand: the connection, who is here and "your turn".

import { $, $$, on, table, when } from "./page.js";
import { connected, waiting } from "./socket.js";

const title = document.title;
let online = [];
let behind = false;
let lost = false;
let called = false;

function showConnection() {
  const count = waiting().length;
  const things = count === 1 ? "One thing" : `${count} things`;
  const unsent = count ? `${things} will be sent when it is back.` : "You can keep typing.";
  let words = "";
  if (lost) words = `The connection is lost. Reconnecting… ${unsent}`;
  else if (behind) words = "The table could not be updated. Trying again…";
  if ($("#connection").textContent !== words) $("#connection").textContent = words;
  table.toggleAttribute("data-connected", connected());
  table.toggleAttribute("data-sending", count > 0);
}

function showPresence() {
  for (const mark of $$("[data-presence]")) {
    const here = !lost && online.some((seat) => String(seat) === mark.dataset.presence);
    mark.textContent = here ? "online" : "away";
    mark.toggleAttribute("data-online", here);
  }
}

function chime() {
  if (!navigator.userActivation?.hasBeenActive) return;
  navigator.vibrate?.([80, 60, 80]);
  const audio = new AudioContext();
  const volume = new GainNode(audio, { gain: 0.15 });
  const note = new OscillatorNode(audio, { frequency: 660 });
  note.frequency.setValueAtTime(880, 0.14);
  volume.gain.exponentialRampToValueAtTime(0.001, 0.8);
  note.connect(volume).connect(audio.destination);
  note.onended = () => audio.close();
  note.start();
  note.stop(0.8);
}

function callPlayer() {
  const now = Boolean($("[data-your-turn]"));
  document.title = now ? `Your turn · ${title}` : title;
  if (now && !called && $("#chime").checked) chime();
  called = now;
}

$("#chime").checked = localStorage.chime === "on";
on("change", "#chime", ({ checked }) => {
  localStorage.chime = checked ? "on" : "off";
  if (checked) chime();
});

when("connection", (up) => {
  lost = !up;
  showConnection();
  showPresence();
});
when("behind", (is) => {
  behind = is;
  showConnection();
});
when("online", (seats) => {
  online = seats;
  showPresence();
});
when("outbox", showConnection);
for (const show of [showPresence, callPlayer]) {
  when("drawn", show);
  show();
}

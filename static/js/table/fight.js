// Keeps whoever has the turn in view.

import { $, announce, table, when } from "./page.js";

let active;

function followTurn() {
  const [list, place] = [$(".order ol"), $(".order [aria-current]")];
  if (!list?.clientWidth || place?.id === active) return;
  active = place?.id;
  if (place) list.scrollLeft = place.offsetLeft - (list.clientWidth - place.offsetWidth) / 2;
}
when("drawn", followTurn);
when("shown", followTurn);
followTurn();

// A player is switched to their summons or companion for its turn, and back after it, unless they are typing.
let [upLast, home] = [undefined, undefined];

function playWhoeverIsUp() {
  const up = $(".order [aria-current]")?.id;
  if (up === upLast || $("#composer textarea")?.value) return;
  upLast = up;
  const next = $("#play-active.primary")?.dataset.actAs;
  if (next) {
    home ??= table.dataset.as;
    announce("act-as", next);
  } else if (home !== undefined && !$("[data-your-turn]")) {
    announce("act-as", home);
    home = undefined;
  }
}
when("drawn", playWhoeverIsUp);

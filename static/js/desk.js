// The desk's forms, lists and maps, beside the live feed.

import "./desk/graph.js";
import "./desk/painter.js";
import "./desk/picker.js";
import "./desk/ticks.js";
import "./outline.js";
import "./table/feed.js";
import { $ } from "./table/page.js";
import "./table/reports.js";

// A list always ends in one empty box.
document.addEventListener("input", ({ target }) => {
  if (!target.matches("[data-spare]")) return;
  const spare = target.cloneNode();
  spare.value = "";
  target.removeAttribute("data-spare");
  target.after(spare);
});

$(".filed [aria-current]")?.scrollIntoView({ block: "nearest", inline: "center" });
$("main :is([aria-invalid], .errorlist[tabindex])")?.focus();

// Deadlines count down by the server's clock.

import { $$, table, when } from "./page.js";

const clockAhead = Date.now() - Date.parse(table.dataset.now);

function countDown() {
  for (const time of $$("time[data-countdown]")) {
    const left = Math.max(0, Math.floor((Date.parse(time.dateTime) - Date.now() + clockAhead) / 1000));
    const [size, unit] = left > 7200 ? [3600, "h"] : left > 120 ? [60, "min"] : [1, "s"];
    time.textContent = `${Math.round(left / size)} ${unit}`;
  }
}

when("drawn", countDown);
setInterval(countDown, 500);
countDown();

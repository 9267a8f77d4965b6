// Deadlines count down by the server's clock. One that is far off is given in the reader's own time as well.

import { localTime } from "../local-time.js";
import { $$, table, when } from "./page.js";

const clockAhead = Date.now() - Date.parse(table.dataset.now);

function countDown() {
  for (const time of $$("time[data-countdown]")) {
    const left = Math.max(0, Math.floor((Date.parse(time.dateTime) - Date.now() + clockAhead) / 1000));
    const [size, unit] = left > 172800 ? [86400, "days"] : left > 7200 ? [3600, "h"] : left > 120 ? [60, "min"] : [1, "s"];
    const text = `${Math.round(left / size)} ${unit}${left > 1800 ? ` (${localTime(time.dateTime)})` : ""}`;
    if (time.textContent !== text) time.textContent = text;
  }
}

when("drawn", countDown);
setInterval(countDown, 500);
countDown();

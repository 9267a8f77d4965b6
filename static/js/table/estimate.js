// Tells the DM how hard a fight would be while its form is filled in.

import { read } from "./fields.js";
import { $, get, on, table, when } from "./page.js";

let latest;

async function estimate() {
  const form = $("#fields-start_encounter");
  const { participants, relations } = read(form);
  const manifest = (latest = JSON.stringify({ participants, relations }));
  const { text } = await get(table.dataset.estimate, { manifest }).catch(() => ({ text: "" }));
  if (manifest === latest && form.isConnected) $("#estimate").textContent = text;
}
on("change", "#fields-start_encounter", estimate);
on("click", '[data-opens="form-start_encounter"]', estimate);
when("row-removed", (form) => form.id === "fields-start_encounter" && estimate());

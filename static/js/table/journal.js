// Searching the journal. While there are words in its box, what they find stands in place of its pages.

import { $, draw, get, table, visible, when } from "./page.js";

const box = $("#recall");
const found = $("#found");
let latest = 0;
let timer;

async function search() {
  const [asked, words] = [++latest, box.value.trim()];
  let html = "";
  try {
    if (words) ({ found: html } = await get(table.dataset.search, { q: words, as: table.dataset.as }));
  } catch {
    html = '<p class="helptext" role="status">The search could not be made. Try again in a moment.</p>';
  }
  if (asked !== latest) return;
  await draw(found, html);
  $("#journal").hidden = Boolean(words);
}

box.addEventListener("input", () => {
  clearTimeout(timer);
  timer = setTimeout(search, 250);
});
box.form.addEventListener("submit", (event) => {
  event.preventDefault();
  search();
});
// What was found may since have been rewound, or belong to someone who is no longer being played.
for (const name of ["drawn", "shown"]) when(name, () => box.value && visible(box) && search());

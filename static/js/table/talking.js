// Keeps a conversation open: what else someone can be asked stays above the box, where it hides none of their answer.

import { $, $$, draw, on, when } from "./page.js";

const strip = $("#talking");
const BEGINS = ["converse", "request", "accept_terms"];
const ENDS = ["go", "travel", "rest"];
let partner;

function chip(label, data) {
  const button = Object.assign(document.createElement("button"), { type: "button", className: "chip", textContent: label });
  Object.assign(button.dataset, data);
  return button.outerHTML;
}

function show() {
  const menu = partner && !$("#order .order") && document.getElementById(`about-${partner}`);
  strip.hidden = !menu;
  if (!menu) return (partner = undefined);
  const topics = $$(".topics > button:not(:has(.note))", menu).map((topic) => chip(topic.textContent, { send: topic.dataset.send }));
  const requests = $$("[id^=request-]:has(button)", menu).map((fold) => chip(fold.firstChild.textContent, { opens: menu.id, unfolds: `#${fold.id}` }));
  $("b", strip).textContent = menu.ariaLabel;
  $("#talk-more").dataset.opens = menu.id;
  draw($(".chips", strip), [...topics, ...requests].join(""));
}

when("accepted", ({ command }) => {
  if (BEGINS.includes(command.type)) partner = command.target;
  else if (ENDS.includes(command.type)) partner = undefined;
  show();
});
when("drawn", show);
on("click", "#stop-talking", () => {
  partner = undefined;
  show();
  $("#actions").focus();
});

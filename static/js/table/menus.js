// Menus are native popovers, set beside whatever opened them. On a phone the stylesheet makes them bottom sheets.

import { choose } from "./fields.js";
import { $, $$, on, table, visible } from "./page.js";

const GAP = 8;
let anchor;
let opener;

function place(menu) {
  const { offsetWidth: width, offsetHeight: height } = menu;
  const below = anchor.bottom + GAP + height < innerHeight - GAP;
  const top = below ? anchor.bottom + GAP : Math.max(GAP, anchor.top - GAP - height);
  menu.style.setProperty("--top", `${top}px`);
  menu.style.setProperty("--left", `${Math.max(GAP, Math.min(anchor.left, innerWidth - width - GAP))}px`);
}

const resized = new ResizeObserver(([{ target }]) => place(target));

export const close = () => $(":popover-open")?.hidePopover();

export function open(id, from, values = {}) {
  const menu = document.getElementById(id);
  if (!menu) return;
  // A menu that leads to another hands on its place and its opener.
  if (!from.closest("[popover]")) [anchor, opener] = [from.getBoundingClientRect(), from.closest("button, [tabindex]")];
  close();
  for (const form of $$("form", menu)) choose(form, values);
  const fold = from.dataset.unfolds ? $(from.dataset.unfolds, menu) : null;
  if (fold) fold.open = true;
  menu.showPopover();
  place(menu);
  resized.disconnect();
  resized.observe(menu);
  // A shop starts at its top, where no stray Enter spends anything.
  const controls = "stays" in menu.dataset ? [] : $$("input, select, textarea, a, summary, [tabindex], button:not([data-close])", menu);
  (fold?.firstChild ?? controls.find(visible) ?? menu).focus();
  fold?.scrollIntoView({ block: "nearest" });
}

on("click", "[data-opens]", (button) => open(button.dataset.opens, button, JSON.parse(button.dataset.with ?? "{}")));
on("click", "[data-close]", close);

table.addEventListener(
  "beforetoggle",
  ({ target: menu, newState }) => {
    if (newState !== "closed") return;
    menu.removeAttribute("hx-morph-skip");
    if (menu.contains(document.activeElement)) [opener, $("#actions")].find(visible)?.focus({ preventScroll: true });
  },
  true,
);

// Keeps the box above a phone's keyboard. Android shrinks the page to make room; iOS lays the keyboard over it.

import { table } from "./page.js";

const CRAMPED = 480;

function fit() {
  const { height, scale } = visualViewport;
  // Pinching shrinks what is visible too, and must leave the page as it is.
  if (scale > 1.01) return;
  const covered = document.documentElement.clientHeight - height > 1;
  table.style.setProperty("--visible", covered ? `${height}px` : "");
  table.toggleAttribute("data-cramped", height < CRAMPED && document.activeElement.id === "words");
  if (covered) scrollTo(0, 0);
}

visualViewport.addEventListener("resize", fit);
visualViewport.addEventListener("scroll", fit);

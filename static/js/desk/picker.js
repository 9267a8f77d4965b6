// Picks a cell on a small map of the room that the form names beside it, or else around it.

import { Plan, load } from "./plan.js";

function roomOf(button) {
  if (button.dataset.pick) return button.form.elements[button.dataset.pick].value;
  for (let part = button; (part = part.parentElement.closest(".entries")); ) {
    const named = part.querySelector(":scope > .field > [data-room]")?.value;
    if (named) return named;
  }
  return button.form.elements.room?.value;
}

function close(button) {
  button.closest(".field").querySelector(".picker").remove();
  button.ariaExpanded = "false";
  button.focus();
}

async function open(button) {
  const inputs = [...button.parentElement.querySelectorAll("input")];
  const picker = Object.assign(document.createElement("div"), { className: "picker" });
  const refuse = (textContent) => picker.append(Object.assign(document.createElement("p"), { className: "helptext", role: "alert", textContent }));
  button.parentElement.after(picker);
  button.ariaExpanded = "true";
  const room = roomOf(button);
  if (!room) return refuse("Choose a room first.");
  const found = await load(`${button.form.dataset.rooms}${encodeURIComponent(room)}/plan/`).catch(() => refuse("That room’s map could not be loaded."));
  if (!found) return;

  const frame = picker.appendChild(Object.assign(document.createElement("div"), { className: "plan-frame" }));
  const plan = new Plan(frame, "Pick a cell with the arrow keys and Enter");
  const chosen = inputs.every(({ value }) => value) && inputs.map(({ value }) => Number(value));
  plan.rows = found.rows.map((row) => [...row]);
  plan.marks = [...found.marks, ...(chosen ? [{ kind: "chosen", name: "chosen now", at: chosen }] : [])];
  plan.at = chosen || plan.at;
  plan.lay(found.picture);
  plan.draw();
  plan.svg.focus();

  function pick() {
    if (plan.rows[plan.at[1]][plan.at[0]] === "#") return (plan.status.textContent = "That is a wall.");
    inputs.forEach((input, axis) => (input.value = plan.at[axis]));
    close(button);
  }
  plan.svg.addEventListener("click", pick);
  plan.svg.addEventListener("keydown", (event) => {
    if (plan.step(event) || ![" ", "Enter", "Escape"].includes(event.key)) return;
    event.preventDefault();
    if (event.key === "Escape") close(button);
    else pick();
  });
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-pick]");
  if (button) (button.ariaExpanded === "true" ? close : open)(button);
});

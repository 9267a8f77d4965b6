// Paints a room's floor. The form's own fields hold the result, so saving and its checks know nothing of this.

import { Plan, load, swatch } from "./plan.js";

const LIGHT = /^(.+?) at (\d+), *(\d+)/;
const PAINTED = ["walls", "lights", "entrance_0", "entrance_1"];

function start(painter) {
  const fields = painter.closest("form").elements;
  const plan = new Plan(painter.querySelector(".plan-frame"), "The room’s floor");
  const undo = document.getElementById("unpaint");
  const earlier = [];
  let standing = [];
  let stroke;

  const side = (input) => Math.max(1, Math.min(Math.floor(input.value) || 1, input.max));
  const lights = () => fields.lights.value.split("\n").filter((line) => line.trim());
  const cellOf = (line) => LIGHT.exec(line)?.slice(2).map(Number);
  const snapshot = () => PAINTED.map((name) => fields[name].value);
  const restore = (values) => PAINTED.forEach((name, index) => (fields[name].value = values[index]));

  // The text is cut to size only when it is painted on, so a slip in typing the size loses nothing.
  function show() {
    const lines = fields.walls.value.split("\n");
    const row = (y) => Array.from({ length: side(fields.size_0) }, (_, x) => lines[y]?.[x] ?? ".");
    plan.rows = Array.from({ length: side(fields.size_1) }, (_, y) => row(y));
    const entrance = [fields.entrance_0.value, fields.entrance_1.value];
    plan.marks = [
      ...lights().filter(cellOf).map((line) => ({ kind: "light", name: LIGHT.exec(line)[1], at: cellOf(line) })),
      ...(entrance.every(Boolean) ? [{ kind: "entrance", name: "the entrance", at: entrance.map(Number) }] : []),
      ...standing,
    ];
    undo.disabled = !earlier.length;
    plan.draw();
  }

  function paint(cells) {
    const pen = fields.pen.value;
    const [x, y] = cells.at(-1);
    if (pen === "entrance") {
      [fields.entrance_0.value, fields.entrance_1.value] = [x, y];
    } else if (pen === "light") {
      const others = lights().filter((line) => String(cellOf(line)) !== String([x, y]));
      fields.lights.value = (others.length < lights().length ? others : [...others, `Light at ${x}, ${y}: 20 + 20`]).join("\n");
    } else {
      for (const [across, down] of cells) plan.rows[down][across] = pen;
      fields.walls.value = plan.rows.map((row) => row.join("")).join("\n");
    }
    show();
  }

  function begin() {
    if (fields.pen.value === "look") return false;
    earlier.push(snapshot());
    return true;
  }

  function line([ax, ay], [bx, by]) {
    const steps = Math.max(Math.abs(bx - ax), Math.abs(by - ay), 1);
    return Array.from({ length: steps + 1 }, (_, n) => [ax + ((bx - ax) * n) / steps, ay + ((by - ay) * n) / steps].map(Math.round));
  }

  function rectangle([ax, ay], [bx, by]) {
    return line([ax, ay], [ax, by]).flatMap(([, y]) => line([ax, y], [bx, y]));
  }

  function takeBack() {
    if (earlier.length) restore(earlier.pop());
    show();
  }

  plan.svg.addEventListener("pointerdown", (event) => {
    if (event.button || !begin()) return;
    plan.svg.setPointerCapture(event.pointerId);
    if (fields.pen.value !== "light") stroke = { first: plan.at, last: plan.at, boxed: event.shiftKey };
    paint([plan.at]);
  });
  plan.svg.addEventListener("pointermove", () => {
    if (!stroke || String(stroke.last) === String(plan.at)) return;
    if (stroke.boxed) {
      restore(earlier.at(-1));
      show();
    }
    paint(stroke.boxed ? rectangle(stroke.first, plan.at) : line(stroke.last, plan.at));
    stroke.last = plan.at;
  });
  plan.svg.addEventListener("lostpointercapture", () => (stroke = undefined));
  plan.svg.addEventListener("keydown", (event) => {
    const from = plan.at;
    if (event.ctrlKey || event.metaKey) {
      if (event.key !== "z") return;
      event.preventDefault();
      takeBack();
    } else if (plan.step(event)) {
      if (event.shiftKey && begin()) paint([from, plan.at]);
    } else if (event.key === " " || event.key === "Enter") {
      event.preventDefault();
      if (begin()) paint([from]);
    } else if (/^[1-9]$/.test(event.key)) {
      fields.pen[event.key - 1].checked = true;
      plan.status.textContent = `Pen: ${fields.pen[event.key - 1].labels[0].textContent}`;
    }
  });
  undo.addEventListener("click", takeBack);
  for (const name of [...PAINTED, "size_0", "size_1"]) fields[name].addEventListener("input", show);

  for (const pen of fields.pen) pen.nextElementSibling.append(swatch(pen.value));
  // A finger scrolls the page until it is given a pen.
  if (matchMedia("(pointer: coarse)").matches) fields.pen.value = "look";
  plan.svg.setAttribute("aria-describedby", "painter-help");
  show();
  if (!painter.dataset.plan) return;
  load(painter.dataset.plan).then(
    ({ marks, picture }) => {
      standing = marks;
      plan.lay(picture);
      show();
    },
    () => (plan.status.textContent = "Who and what is in the room could not be loaded."),
  );
}

document.querySelectorAll("#painter").forEach(start);

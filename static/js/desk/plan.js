// A room's floor as a map with a cursor, which the pointer and the arrow keys both move.

const CELL = 32;
const SMALLEST = 22; // pixels across a cell; a larger room scrolls
const LARGEST = 44;
const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const SQUARE = "h32v32h-32z";
// For each mark of a plan: its class, its name, and its drawing from a cell's corner.
const GROUNDS = {
  ".": ["bare", "floor", SQUARE],
  "#": ["wall", "wall", SQUARE],
  ":": ["difficult", "difficult ground", "m6 13l4-6 4 6m3 12l4-6 4 6"],
  "~": ["water", "water", SQUARE],
  o: ["half", "half cover", "m7 16h18v9h-18z"],
  O: ["most", "three-quarters cover", "m5 7h22v20h-22z"],
};
const SHAPES = {
  exit: "m3 3h26v26h-26z",
  feature: "m16 2l14 14-14 14-14-14z",
  trap: "m16 4l13 24h-26z",
  item: "m11 11h10v10h-10z",
  light: "m16 5l3 8 8 3-8 3-3 8-3-8-8-3 8-3z",
  entrance: "m5 13h12v-6l10 9-10 9v-6h-12z",
  hero: "m3 16a13 13 0 1 0 26 0a13 13 0 1 0-26 0",
  chosen: "m2 2h28v28h-28z",
};
SHAPES.npc = SHAPES.hero;
const LETTERED = ["exit", "feature", "hero", "npc"];

function shape(tag, attributes, text = "") {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.textContent = text;
  return made;
}

export function swatch(pen) {
  const [name, , d] = GROUNDS[pen] ?? [pen, "", SHAPES[pen] ?? "m3 16q13-16 26 0q-13 16-26 0m10 0a3 3 0 1 0 6 0a3 3 0 1 0-6 0"];
  return shape("path", { class: name, d: `M0 0${d}` });
}

function letters({ kind, name }) {
  const words = name.replace(/^(the way to the|the way|the|an?) /i, "");
  const parts = words.split(/\s+/).map((word) => [...word]);
  if (kind === "exit") return parts[0][0].toUpperCase();
  return parts.length > 1 ? (parts[0][0] + parts.at(-1)[0]).toUpperCase() : parts[0].slice(0, 2).join("");
}

export async function load(address) {
  const answer = await fetch(address);
  if (!answer.ok || answer.redirected) throw new Error(answer.statusText);
  return answer.json();
}

export class Plan {
  rows = [["."]];
  marks = [];
  at = [0, 0];

  constructor(frame, label) {
    this.svg = shape("svg", { class: "plan-map", tabindex: 0, role: "application", "aria-label": label });
    this.layers = shape("g", { "aria-hidden": true });
    this.picture = shape("g", { "aria-hidden": true });
    this.cursor = shape("rect", { class: "cursor", width: CELL, height: CELL });
    this.status = Object.assign(document.createElement("p"), { className: "helptext pointed", role: "status" });
    this.svg.append(this.picture, this.layers, this.cursor);
    frame.append(this.svg);
    frame.after(this.status);
    this.svg.addEventListener("pointermove", (event) => this.point(this.cellAt(event)));
    this.svg.addEventListener("pointerdown", (event) => this.point(this.cellAt(event)));
    this.svg.addEventListener("focus", () => this.describe());
  }

  get size() {
    return [this.rows[0].length, this.rows.length];
  }

  lay(picture) {
    const whole = { width: "100%", height: "100%", preserveAspectRatio: "none" };
    this.picture.replaceChildren(...(picture ? [shape("image", { href: picture, ...whole })] : []));
    this.svg.classList.toggle("pictured", Boolean(picture));
  }

  draw() {
    const [width, height] = this.size;
    const corner = ([x, y]) => `M${x * CELL} ${y * CELL}`;
    const grounds = Object.entries(GROUNDS).map(([mark, [name, , d]]) => {
      const cells = this.rows.flatMap((row, y) => row.map((each, x) => (each === mark ? corner([x, y]) + d : "")));
      return shape("path", { class: name, d: cells.join("") });
    });
    const across = this.rows.map((_, y) => `${corner([0, y])}h${width * CELL}`);
    const down = this.rows[0].map((_, x) => `${corner([x, 0])}v${height * CELL}`);
    const marks = this.marks.flatMap((mark) => [
      shape("path", { class: mark.kind, d: corner(mark.at) + SHAPES[mark.kind] }),
      LETTERED.includes(mark.kind) ? shape("text", { x: (mark.at[0] + 0.5) * CELL, y: (mark.at[1] + 0.5) * CELL }, letters(mark)) : [],
    ]);
    this.layers.replaceChildren(...grounds, shape("path", { class: "lines", d: [...across, ...down].join("") }), ...marks.flat());
    this.svg.setAttribute("viewBox", `0 0 ${width * CELL} ${height * CELL}`);
    Object.assign(this.svg.style, { minWidth: `${width * SMALLEST}px`, maxWidth: `${width * LARGEST}px` });
    this.point(this.at);
  }

  cellAt({ clientX, clientY }) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(this.svg.getScreenCTM().inverse());
    return [Math.floor(x / CELL), Math.floor(y / CELL)];
  }

  point(cell) {
    this.at = cell.map((each, axis) => Math.max(0, Math.min(each, this.size[axis] - 1)));
    this.cursor.setAttribute("x", this.at[0] * CELL);
    this.cursor.setAttribute("y", this.at[1] * CELL);
    if (this.svg.matches(":hover, :focus")) this.describe();
  }

  describe() {
    const [x, y] = this.at;
    const here = this.marks.filter(({ at }) => at[0] === x && at[1] === y).map(({ name }) => name);
    const text = `${x}, ${y}: ${[GROUNDS[this.rows[y][x]]?.[1] ?? "unknown", ...here].join(", ")}`;
    if (this.status.textContent !== text) this.status.textContent = text;
  }

  // Says whether the key was an arrow.
  step(event) {
    const step = STEPS[event.key];
    if (!step) return false;
    event.preventDefault();
    this.point([this.at[0] + step[0], this.at[1] + step[1]]);
    this.cursor.scrollIntoView({ block: "nearest", inline: "nearest" });
    return true;
  }
}

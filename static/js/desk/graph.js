// Pointing at a node of a picture, or tabbing to it, fades the lines that are not its own.

const graph = document.querySelector(".graph");

function trace({ target, type }) {
  const node = type.endsWith("out") ? undefined : target.closest("[data-node]")?.dataset.node;
  for (const edge of graph.querySelectorAll("[data-ends]")) {
    edge.classList.toggle("faded", Boolean(node) && !edge.dataset.ends.split(" ").includes(node));
  }
}

for (const type of ["pointerover", "pointerout", "focusin", "focusout"]) graph?.parentElement.addEventListener(type, trace);
if (graph) {
  // It shrinks a little to fit, and beyond that scrolls, starting at its centre.
  Object.assign(graph.style, { width: "100%", minWidth: `${graph.dataset.least}px`, maxWidth: `${graph.getAttribute("width")}px` });
  const centre = graph.querySelector(".centre")?.getBoundingClientRect();
  if (centre) graph.parentElement.scrollLeft = centre.x + centre.width / 2 - graph.getBoundingClientRect().x - graph.parentElement.clientWidth / 2;
}

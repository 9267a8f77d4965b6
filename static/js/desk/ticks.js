// Ticking rows of a list. Shift ticks a range.

const boxes = [...document.querySelectorAll(".ledger [name=id]")];
const all = document.querySelector("[data-tick-all]");
let last;

function count() {
  const ticked = boxes.filter((box) => box.checked).length;
  Object.assign(all, { checked: ticked === boxes.length, indeterminate: ticked > 0 && ticked < boxes.length });
  document.getElementById("ticked").textContent = `${ticked} ticked`;
}

all?.form.addEventListener("click", ({ target, shiftKey }) => {
  const index = boxes.indexOf(target);
  if (target !== all && index < 0) return;
  const from = shiftKey ? (last ?? index) : index;
  const range = target === all ? boxes : boxes.slice(Math.min(from, index), Math.max(from, index) + 1);
  for (const box of range) box.checked = target.checked;
  last = index < 0 ? undefined : index;
  count();
});
if (all) addEventListener("pageshow", count);

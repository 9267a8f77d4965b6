// Lists within a form. A row's fields are named by its own token, so the order on the page is all that is kept.

const say = (text) => (document.getElementById("outline-status").textContent = text);
const rowsOf = (list) => list.querySelector(":scope > .rows");
const adderOf = (list) => list.querySelector(":scope > .adder");

function settle(list) {
  adderOf(list).hidden = rowsOf(list).childElementCount >= Number(list.dataset.most ?? Infinity);
  if (!("once" in list.dataset)) return;
  const there = [...rowsOf(list).children].map((row) => row.querySelector("input").value);
  for (const option of adderOf(list).querySelectorAll("option")) option.disabled = there.includes(option.value);
}

async function fetchRow(list, kind) {
  const answer = await fetch(`${location.pathname}?${new URLSearchParams({ list: list.dataset.list, kind })}`);
  if (!answer.ok || answer.redirected) throw new Error(answer.statusText);
  const { body } = new DOMParser().parseFromString(await answer.text(), "text/html");
  for (const each of body.querySelectorAll("datalist")) {
    if (!document.getElementById(each.id)) document.getElementById("suggestions").append(each);
  }
  return body.querySelector("li");
}

const keys = () => [...document.querySelectorAll("[name$='.key']")].map((input) => input.value);

function giveKey(row) {
  const input = row.querySelector("[name$='.key'][required]");
  const stem = row.dataset.title.toLowerCase().replaceAll(" ", "-");
  let number = row.parentElement.childElementCount;
  while (keys().includes(`${stem}-${number}`)) number += 1;
  if (input) input.value = `${stem}-${number}`;
}

async function add(list) {
  const adder = adderOf(list);
  const kinds = adder.querySelector("select");
  if (adder.ariaBusy) return;
  if (kinds && !kinds.value) return kinds.focus();
  adder.ariaBusy = "true";
  adder.querySelector("[role=alert]")?.remove();
  try {
    const row = rowsOf(list).appendChild(await fetchRow(list, kinds?.value ?? ""));
    if (kinds) kinds.value = "";
    [list, ...row.querySelectorAll("[data-widget=rows]")].forEach(settle);
    giveKey(row);
    const first = row.querySelector("input:not([type=hidden], [name$='.key']), select, textarea");
    (first ?? row.querySelector("[data-remove]")).focus();
    say(`${row.dataset.title} added.`);
  } catch {
    const textContent = "That could not be added. Check your connection and try again; what you typed is still here.";
    adder.append(Object.assign(document.createElement("p"), { className: "errorlist", role: "alert", textContent }));
  } finally {
    adder.ariaBusy = null;
  }
}

function move(row, direction) {
  // The neighbour moves, so that the button keeps the focus.
  const neighbour = direction === "up" ? row.previousElementSibling : row.nextElementSibling;
  if (!neighbour) return;
  row[direction === "up" ? "after" : "before"](neighbour);
  document.activeElement.scrollIntoView({ block: "nearest" });
  say(`${row.dataset.title} is now number ${[...row.parentElement.children].indexOf(row) + 1}.`);
}

function remove(row, list) {
  const undo = Object.assign(document.createElement("button"), { type: "button", className: "button quiet small undo" });
  undo.textContent = `Put back the ${row.dataset.title.toLowerCase()}`;
  const place = [...rowsOf(list).children].indexOf(row);
  undo.addEventListener("click", () => {
    rowsOf(list).insertBefore(row, rowsOf(list).children[place] ?? null);
    undo.remove();
    settle(list);
    row.querySelector("[data-remove]").focus();
  });
  row.remove();
  adderOf(list).querySelector(".undo")?.remove();
  adderOf(list).append(undo);
  settle(list);
  undo.focus();
  say(`${row.dataset.title} removed.`);
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-add], [data-move], [data-remove]");
  const list = button?.closest("[data-widget=rows]");
  if (!list) return;
  if ("add" in button.dataset) add(list);
  else if ("move" in button.dataset) move(button.closest("li"), button.dataset.move);
  else remove(button.closest("li"), list);
});

document.addEventListener("focusin", ({ target }) => {
  if (target.list?.id === "own-keys") target.list.replaceChildren(...keys().map((key) => new Option(key)));
});

document.querySelectorAll("[data-widget=rows]").forEach(settle);

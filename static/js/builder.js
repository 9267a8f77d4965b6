// A form marked #live is sent on every change, and the page is patched to match the answer. It all works without this.

const TYPING_PAUSE_MS = 600;
const RETRY_MS = 3000;
const POLL_MS = 4000;

const form = document.getElementById("live");
let changes = 0;
let sending = null;
let leaving = false;
let timer;

function changed(delay) {
  changes += 1;
  form.dataset.busy = "";
  clearTimeout(timer);
  timer = setTimeout(() => (sending ??= send().finally(() => (sending = null))), delay);
}

// One request at a time, and an answer is shown only if nothing has changed since it was asked for.
async function send() {
  for (let sent; sent !== changes && !leaving; ) {
    sent = changes;
    const body = new URLSearchParams(new FormData(form));
    for (const field of form.querySelectorAll("[data-unsaved] [name]")) body.delete(field.name);
    try {
      const answer = await fetch(form.getAttribute("action"), { method: "POST", body, headers: { "X-Live": "yes" }, keepalive: body.toString().length < 60_000 });
      if (answer.status >= 500) throw new Error(answer.statusText);
      const page = new DOMParser().parseFromString(await answer.text(), "text/html");
      // Signed out, or the hero was finished in another tab.
      if (!page.getElementById("live")) return location.reload();
      if (sent === changes && !leaving) show(page);
    } catch {
      document.getElementById("unsaved").hidden = false;
      return changed(RETRY_MS);
    }
  }
}

function show(page) {
  patch(document.querySelector("main"), page.querySelector("main"));
  for (const box of form.querySelectorAll("[data-find]")) find(box);
  document.querySelector("main > .notice")?.scrollIntoView({ block: "nearest" });
}

// Elements stay in place, and so do focus, open folds and a tap that is under way.
function patch(old, fresh) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.data !== fresh.data) old.data = fresh.data;
    return;
  }
  if (old.matches("[data-unsaved], [data-find]")) return;
  const { value, checked } = fresh;
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    if (name === "open") continue;
    if (!fresh.hasAttribute(name)) old.removeAttribute(name);
    else if (old.getAttribute(name) !== fresh.getAttribute(name)) old.setAttribute(name, fresh.getAttribute(name));
  }
  let place = old.firstChild;
  for (const child of [...fresh.childNodes]) {
    const twin = twinOf(child, place);
    while (twin && place !== twin) place = removed(place);
    if (twin) {
      patch(twin, child);
      place = twin.nextSibling;
    } else old.insertBefore(child, place);
  }
  while (place) place = removed(place);
  if (old.matches("[type=radio], [type=checkbox]")) old.checked = checked;
  else if (old.matches("select") || (old.matches("input, textarea") && old !== document.activeElement)) old.value = value;
}

function twinOf(node, place) {
  if (node.id) while (place && place.id !== node.id) place = place.nextSibling;
  return place?.nodeName === node.nodeName && place.id === node.id ? place : null;
}

function removed(node) {
  const next = node.nextSibling;
  node.remove();
  return next;
}

function find(box) {
  const wanted = box.value.trim().toLowerCase();
  for (const option of box.parentElement.querySelectorAll("li")) option.hidden = !option.textContent.toLowerCase().includes(wanted);
}

form?.addEventListener("input", ({ target }) => {
  if (target.matches("[data-find]")) find(target);
  else if (!target.closest("[data-unsaved]") && target.name !== "waive") changed(target.matches("textarea, input:not([type])") ? TYPING_PAUSE_MS : 0);
});
form?.addEventListener("keydown", (event) => event.key === "Enter" && event.target.matches("[data-find]") && event.preventDefault());

// A button waits for a save that is under way, so that the older of the two cannot land last.
form?.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (leaving) return;
  leaving = true;
  const { name, value } = event.submitter;
  await sending;
  const pressed = form.appendChild(Object.assign(document.createElement("input"), { type: "hidden", name, value }));
  form.submit();
  pressed.remove();
});
addEventListener("pageshow", () => (leaving = false));

if (form && "waiting" in form.dataset) {
  const poll = setInterval(() => ("waiting" in form.dataset ? document.hidden || changed(0) : clearInterval(poll)), POLL_MS);
}

document.addEventListener("click", ({ target }) => {
  const rows = target.closest("[data-add-row]")?.closest("[data-rows]");
  if (!rows) return;
  const [count, template] = [rows.querySelector("[name$=TOTAL_FORMS]"), rows.querySelector("template")];
  template.insertAdjacentHTML("beforebegin", template.innerHTML.replaceAll("__prefix__", count.value++));
  template.previousElementSibling.querySelector("input").focus();
});

document.querySelector(".written [aria-invalid]")?.focus();

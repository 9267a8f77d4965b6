// Reads and fills the forms that the server draws from a command's declared fields.

import { $, $$, announce, on, pick, table } from "./page.js";

const own = (scope) =>
  $$("[data-field]", scope).filter((field) => field.parentElement.closest("form, [data-row]") === scope);
const typed = (field) => $$("input", field).map((input) => input.value.trim()).filter(Boolean);
// What is not a number or not JSON goes as it was typed, and the server's refusal names the field.
const number = (text) => (Number.isNaN(Number(text)) ? text : Number(text));
const some = (list) => (list.length ? list : undefined);

const readers = {
  text: (field) => $("input, textarea", field).value.trim() || undefined,
  // Emptying it is an edit too.
  rewording: (field) => $("textarea", field).value.trim(),
  number: (field) => typed(field).map(number)[0],
  boolean: (field) => $("input", field).checked,
  choice: (field) => $("select, input:checked", field)?.value || undefined,
  ticks: (field) => $$("input:checked", field).map((input) => input.value),
  cell: (field) => some(typed(field).map(number)),
  numbers: (field) => some(typed(field).flatMap((text) => text.split(/[\s,]+/)).filter(Boolean).map(number)),
  group: (field) => read($("[data-row]", field)),
  rows(field) {
    const rows = $$(":scope > [data-row]", field).map(read);
    return some("positional" in field.dataset ? rows.map(Object.values) : rows);
  },
  structured(field) {
    const text = readers.text(field);
    try {
      return text && JSON.parse(text);
    } catch {
      return text;
    }
  },
};

const hidden = (field) => field.closest(".menu") && getComputedStyle(field).display === "none";

/** Empty and hidden fields are left out, so the command's own defaults apply. */
export function read(scope) {
  const values = own(scope)
    .filter((field) => !hidden(field))
    .map((field) => [field.dataset.field, readers[field.dataset.kind](field)]);
  return Object.fromEntries(values.filter(([, value]) => value !== undefined));
}

/** The command that a form sends, with the button that was pressed. */
export function submitted(form, { submitter }) {
  const { name, value } = submitter ?? {};
  return { ...JSON.parse(form.dataset.send), ...read(form), ...(name && { [name]: value }) };
}

// A browser cannot point at a faulty field that is folded away.
table.addEventListener("invalid", ({ target }) => target.closest("details")?.setAttribute("open", ""), true);

export function choose(scope, values) {
  for (const field of own(scope).filter((each) => each.dataset.field in values)) {
    const value = values[field.dataset.field];
    for (const select of $$("select", field)) pick(select, value);
    for (const input of $$("[type=radio], [type=checkbox]", field)) input.checked = value === true || input.value === value;
  }
}

// The server knows nothing of added rows, so their menu is left alone until it closes.
const hold = (button) => button.closest("[popover]").setAttribute("hx-morph-skip", "");

on("click", "[data-add-row]", (button) => {
  hold(button);
  button.before($(":scope > template", button.parentElement).content.cloneNode(true));
  $("input, select", button.previousElementSibling).focus();
});
on("click", "[data-remove-row]", (button) => {
  hold(button);
  const [row, form] = [button.closest("[data-row]"), button.form];
  $(":scope > [data-add-row]", row.parentElement).focus();
  row.remove();
  announce("row-removed", form);
});

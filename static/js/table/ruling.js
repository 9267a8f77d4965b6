// The DM's ruling card. It opens from a decision, a refusal, a person or nothing.

import { act } from "./commands.js";
import { read } from "./fields.js";
import * as menus from "./menus.js";
import { $, $$, on, when } from "./page.js";

let decision;

function open({ about = "", text = "", target = "", decision: answered }, from) {
  const [card, form] = [$("#ruling-card"), $("#fields-rule")];
  decision = answered;
  form.reset();
  for (const row of $$(".effect", form)) row.remove();
  $("#ruled-on").textContent = about;
  $("textarea", form).value = text;
  $("[data-field=target] option", form).textContent = decision ? "Whoever asked" : "Nobody";
  menus.open("ruling-card", from, { target });
  // It is not redrawn while it is being filled in.
  card.setAttribute("hx-morph-skip", "");
}

when("rule", ({ from, ...given }) => open(given, from));
on("click", "[data-rule]", (button) => {
  const asked = button.closest(".decision");
  const words = asked && { about: $(".prompt", asked).textContent, text: $("textarea", asked)?.value };
  open({ ...JSON.parse(button.dataset.rule), ...words }, button);
});

function consequence({ effect, whom, ...fields }) {
  if (fields.item) fields.item = fields.item.toLowerCase().replace(/['’]/g, "").replace(/[^a-z0-9]+/g, "-").replace(/^-|-$/g, "");
  const clause = { [effect]: effect === "tell" ? { ...fields, who: "room" } : fields };
  return whom ? { for_character: { character: whom, then: [clause] } } : clause;
}

on("submit", "#fields-rule", (form, event) => {
  event.preventDefault();
  const { success = [], failure = [], ...fields } = read(form);
  const effects = { success: success.map(consequence), failure: failure.map(consequence) };
  act({ type: "rule", decision, room: form.dataset.room || undefined, ...fields, ...effects }, form);
});

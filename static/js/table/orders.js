// Adding a standing order sends the whole list, with the new one at its head, where it is sure to be tried.

import { act } from "./commands.js";
import { on } from "./page.js";

on("submit", "#add-order", (form, event) => {
  event.preventDefault();
  const order = { ...JSON.parse(form.elements.deed.value), when: form.elements.when.value };
  act({ type: "set_orders", orders: [order, ...JSON.parse(form.dataset.orders)] }, form);
});

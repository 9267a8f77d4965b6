// What every module shares: the table's root element, its requests, and the one way that HTML gets into it.

export const table = document.querySelector(".table");
export const $ = (selector, within = document) => within.querySelector(selector);
export const $$ = (selector, within = document) => [...within.querySelectorAll(selector)];
export const visible = (element) => Boolean(element?.getClientRects().length);

export const announce = (name, detail) => table.dispatchEvent(new CustomEvent(`table:${name}`, { detail }));
export const when = (name, act) => table.addEventListener(`table:${name}`, (event) => act(event.detail));

/** Listens on the table, so that it goes on working for elements that are drawn later. */
export function on(type, selector, act) {
  table.addEventListener(type, (event) => {
    const element = event.target.closest(selector);
    if (element) act(element, event);
  });
}

/** A value that outlives a reload of this tab. */
export function kept(name, fallback) {
  const key = `${name}:${table.dataset.seat}`;
  return {
    read: () => JSON.parse(sessionStorage.getItem(key)) ?? fallback,
    write: (value) => sessionStorage.setItem(key, JSON.stringify(value)),
  };
}

export async function get(url, query) {
  const response = await fetch(`${url}?${new URLSearchParams(query)}`, { signal: AbortSignal.timeout(20_000) });
  // Signed out, or no longer seated here: the table's own address leads to the right page.
  if (response.redirected || response.status === 404) location.reload();
  if (!response.ok) throw new Error(`The server answered ${response.status}.`);
  return response.json();
}

/** A value that is no longer on offer gives way to the first option. */
export function pick(select, value) {
  select.selectedIndex = Math.max(0, [...select.options].findIndex((option) => option.value === value));
}

/** Morphing changes only what differs, which keeps focus, open menus and half-filled forms. */
export function draw(target, html, swap = "innerMorph") {
  // Options are morphed by position, so a choice that is still on offer has to be found again by its value.
  const chosen = $$("select", target)
    .filter((select) => select.selectedIndex > 0)
    .map((select) => [select, select.value]);
  const done = htmx.swap({ text: html, target, swap, sourceElement: target });
  for (const [select, value] of chosen) pick(select, value);
  return done;
}

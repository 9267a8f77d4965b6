// The box. Its text is never redrawn, is kept across reloads, and comes back if the server refuses it.

import { act } from "./commands.js";
import { choose, read } from "./fields.js";
import * as menus from "./menus.js";
import { $, $$, announce, kept, on, table, when } from "./page.js";
import { toEnd } from "./story.js";

const form = $("#composer");
const box = $("#words");
const stored = kept("composer", { mode: "", text: "", dice: "", speech: {} });
// Prose and dice are kept apart, so that a roll in the middle of a sentence costs nothing.
const state = stored.read();
const slot = (mode) => (mode === "roll" ? "dice" : "text");

function show() {
  const chosen = $(`[name=mode][value="${state.mode}"]`, form);
  // A mode that has gone stays while there are words in it, or they would go as something else.
  const mode = chosen && (state.text || !chosen.closest(".absent")) ? chosen : $("[name=mode]", form);
  // The desk draws its modes later.
  if (!mode) return;
  mode.checked = true;
  state.mode = form.dataset.mode = mode.value;
  box.placeholder = mode.dataset.hint;
  if (box.value !== state[slot(state.mode)]) box.value = state[slot(state.mode)];
  stored.write(state);
}

form.addEventListener("input", ({ target }) => {
  if (target === box) state[slot(state.mode)] = box.value;
  else if (target.name === "mode") state.mode = target.value;
  else state.speech = read(form);
  show();
});

// With a mouse, picking a mode goes on to the box. Arrow keys stay among the modes, and a tap raises no keyboard.
on("click", ".modes label", (_, event) => {
  if (event.detail && matchMedia("(pointer: fine)").matches) setTimeout(() => box.focus());
});

// Not :focus-within, which Safari drops as a finger comes down on a volume, and the row would go from under it.
box.addEventListener("focus", () => form.toggleAttribute("data-in-use", true));
on("click", "*", (pressed) => pressed.closest("#composer") || document.activeElement === box || form.removeAttribute("data-in-use"));

// Sending by touch leaves the keyboard up for the next line.
on("mousedown", ".writing button", (_, event) => document.activeElement === box && event.preventDefault());

box.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  form.requestSubmit();
});

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const { mode } = state;
  const text = box.value.trim();
  if (!text) return box.focus();
  const manner = { say: read(form), narrate: { room: $("#fields-rule")?.dataset.room || undefined } }[mode];
  act({ type: mode, [slot(mode)]: text, ...manner }, form, { typed: { mode, text } });
  state[slot(mode)] = "";
  show();
  toEnd();
});

// A listener and a whisper suit a whole conversation, but a threat or a shout is meant for one line.
when("accepted", ({ command: { type, intent, volume } }) => {
  if (type !== "say") return;
  if (intent && intent === state.speech.intent) choose(form, { intent: "" });
  if (volume === "shout" && volume === state.speech.volume) choose(form, { volume: "talk" });
  state.speech = read(form);
  show();
});

function giveBack(typed) {
  // Someone who has started on the next thing keeps its mode.
  if (!box.value) state.mode = typed.mode;
  state[slot(typed.mode)] = [typed.text, state[slot(typed.mode)]].filter(Boolean).join("\n");
  show();
}

when("refused", ({ note: { typed } }) => typed && giveBack(typed));

// Words that an undo takes back return to the box, if it happens while this page is open.
let returned = Number(table.dataset.last);
when("drawn", () => {
  for (const line of $$("[data-returned]")) {
    const seq = Number(line.parentElement.id.replace("entry-", ""));
    if (seq <= returned) continue;
    returned = seq;
    giveBack({ mode: line.dataset.returned, text: $("span", line).textContent });
  }
});

// So do those of a reading that is turned down, unless they were spoken aloud.
on("click", "[data-misread]", () => {
  const text = $$(".proposal p, .said.yours").at(-1)?.dataset.words;
  if (text && !state.text.includes(text)) giveBack({ mode: "do", text });
});

when("retried", (typed) => {
  if (state.text.startsWith(typed.text)) state.text = state.text.slice(typed.text.length).trimStart();
  show();
  box.focus();
});

// A DM who takes up a character means to speak as them, which is offered once the modes are drawn again.
let takingUp = false;
on("click", "[data-act-as]", (button) => (takingUp = Boolean(button.dataset.actAs)));
when("drawn", () => {
  if (!takingUp || !$(":not(.absent) > [name=mode][value=say]", form)) return;
  takingUp = false;
  if (state.mode === "narrate" && !state.text) state.mode = "say";
  show();
});

on("click", "[data-speak-to]", (button) => {
  choose(form, { to: button.dataset.speakTo });
  state.speech = read(form);
  state.mode = "say";
  menus.close();
  announce("show", "story");
  show();
  box.focus();
});

/** Pressing d6 twice makes 2d6; another die is added on. */
on("click", "[data-die]", ({ dataset: { die } }) => {
  const same = new RegExp(`(?<!\\w)(\\d*)${die}$`);
  const dice = state.dice.trim();
  if (same.test(dice)) state.dice = dice.replace(same, (_, count) => `${Number(count || 1) + 1}${die}`);
  else state.dice = dice ? `${dice} + ${die}` : die;
  show();
});

// Taking a hero, or the DM's seat, changes which modes there are.
when("drawn", () => $("[name=mode]:checked", form)?.value === state.mode || show());

choose(form, state.speech);
// Anything typed before this script arrived.
state[slot(state.mode)] = box.value || state[slot(state.mode)];
show();

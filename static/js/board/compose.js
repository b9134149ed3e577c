// A page on which one code is built and sent: setting a secret, or the analysis board.

import { say } from "../site/words.js";
import { enableEntry } from "./controls.js";
import { rulesOf } from "./drawing.js";
import { explainFailure } from "./failures.js";

const form = document.querySelector("form#play");
const entry = enableEntry(form);

// The analysis board opens on the row to fill in, however many stand above it.
const hasNews = location.hash || document.querySelector("#read-as, #pasted, #step");
if (form.querySelector("[data-code] > a") && !hasNews)
  document.getElementById("current").scrollIntoView();

// A wide window has a column to spare for the guesses that are compared.
const ranked = document.getElementById("ranked");
if (ranked && matchMedia("(width >= 52rem)").matches) ranked.open = true;

// The next person at this screen must not find the code by going back.
window.addEventListener("pagehide", () => entry.restore({ pegs: [] }));

// Whether the player reached the focused control with Tab, and has not edited the row since.
let isTabbing = false;
document.addEventListener("keydown", ({ key }) => {
  isTabbing ||= key === "Tab";
});
document.addEventListener("pointerdown", () => {
  isTabbing = false;
});
entry.addEventListener("change", ({ detail }) => {
  isTabbing &&= !detail.byPlayer;
});

// For such a player, a digit in a real board's marks is a count. For any other, it is a peg.
form.addEventListener("keydown", (event) => {
  const counts = event.target.closest(".counts")?.querySelectorAll("input") ?? [];
  const count = [...counts].find(({ value }) => value === event.key);
  if (!count || !isTabbing || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  count.checked = true;
  count.focus();
});

// Emptying the row takes its marks away too, so that the next one can be tried without any.
entry.addEventListener("change", ({ detail }) => {
  if (!detail.byPlayer || form.elements.edit || entry.view.pegs.some(Boolean)) return;
  for (const count of form.querySelectorAll(".counts :checked")) count.checked = false;
});

// New rules bring new holes and a new palette. The pegs that still fit stay.
const chooser = document.getElementById("rules");
chooser?.addEventListener("htmx:afterRequest", ({ detail: { xhr } }) => {
  if (xhr.status !== 200 && xhr.status !== 422) {
    explainFailure(xhr, say("rulesKept"));
    return;
  }
  entry.restore(entry.view, rulesOf(form));
  keepChoices(xhr.responseURL);
});
form.addEventListener("change", ({ target }) => target.name === "level" && keepChoices(location));

// The address holds the choices, so that a reload keeps them.
function keepChoices(address) {
  const url = new URL(address);
  if (form.elements.level) url.searchParams.set("level", form.elements.level.value);
  history.replaceState(null, "", url);
}

// Digits typed after a click on a list are pegs, and must not change the choice unseen.
chooser?.addEventListener("change", ({ isTrusted }) => {
  if (isTrusted && !isTabbing) document.activeElement.blur();
});

// Shows an Entry in its form, and keeps the posted field in step with it.

import { listed, say } from "../site/words.js";
import { notice } from "./notice.js";

export const holesOf = (form) => [...form.querySelectorAll(".hole")];
export const playedCodesOf = (form) =>
  [...form.querySelectorAll("[data-code]")].map(({ dataset }) => dataset.code);

const swatchesOf = (form) => [...form.querySelectorAll(".palette .peg")];
// A plain digit is its own name, and is spoken once.
const keyAfter = (name, key) => (name === key ? "" : key);

export function rulesOf(form) {
  const { repeats, spellings, startsOver } = form.querySelector(".palette").dataset;
  return {
    pegs: holesOf(form).length,
    colors: swatchesOf(form).map(({ dataset: { key, name, style } }) => ({ key, name, style })),
    repeats: repeats !== undefined,
    startsOver: startsOver !== undefined,
    spellings: JSON.parse(spellings),
    hasNotes: Boolean(form.querySelector("[data-tool=toggleNotes]")),
  };
}

export function keepDrawn(entry, form) {
  const labels = () => [...holesOf(form), ...swatchesOf(form)].map((peg) => peg.ariaLabel);
  entry.addEventListener("change", ({ detail: { byPlayer, message } }) => {
    const before = labels();
    draw(entry.view, form);
    if (byPlayer) notice(message);
    // Tells a screen reader what the edit did, or else which hole is chosen.
    const changed = labels().filter((label, at) => label !== before[at]);
    const spoken = changed.join(". ") || holesOf(form)[entry.view.cursor]?.ariaLabel;
    document.getElementById("row-spoken").textContent = byPlayer ? spoken : "";
  });
}

function draw({ pegs, held, cursor, crossed, byPlace, noting, colors, text }, form) {
  holesOf(form).forEach((hole, at) => {
    const { name, style } = colors.find(({ key }) => key === pegs[at]) ?? {};
    const isNew = Boolean(name) && hole.textContent !== pegs[at];
    hole.className = name ? `hole ${style}` : "hole";
    hole.classList.toggle("placed", isNew);
    hole.classList.toggle("held", held[at]);
    hole.textContent = pegs[at];
    const state = held[at] ? "heldHole" : "hole";
    hole.ariaLabel = say(name ? state : "emptyHole", {
      number: at + 1,
      color: name,
      key: keyAfter(name, pegs[at]),
    }).trim();
    hole.ariaCurrent = at === cursor ? "true" : null;
  });
  drawNotes(byPlace, crossed, colors, form);
  const crossedHere = (noting && byPlace[cursor]) || crossed;
  for (const swatch of swatchesOf(form)) {
    const { key, name } = swatch.dataset;
    const isCrossed = swatch.classList.toggle("crossed", crossedHere.includes(key));
    const label = `${name} ${keyAfter(name, key)}`.trim();
    swatch.ariaLabel = isCrossed ? say("crossedOut", { color: name, key }) : label;
  }
  form.classList.toggle("noting", noting);
  form.querySelector("[data-tool=toggleNotes]")?.setAttribute("aria-pressed", noting);
  const field = form.elements.code;
  const value = text ?? pegs.join("");
  // Setting the same value again would end an input method's composition.
  if (field.value !== value) field.value = value;
  field.parentElement.classList.toggle("shown", Boolean(text) && pegs.includes(null));
}

// Under the row, the colors that are left for each place. It appears once they differ by place.
function drawNotes(byPlace, everywhere, colors, form) {
  form.querySelector("#notes")?.remove();
  if (byPlace.every((keys) => keys.length === everywhere.length)) return;
  const made = (tag, properties, children = []) => {
    const element = Object.assign(document.createElement(tag), properties);
    element.append(...children);
    return element;
  };
  const places = byPlace.map((keys, at) => {
    const left = colors.filter(({ key }) => !keys.includes(key)).map(({ name }) => name);
    const ariaLabel = say("place", { number: at + 1, colors: listed(left, "conjunction") });
    const dots = colors.map(({ key, style }) =>
      made("i", { className: keys.includes(key) ? "out" : style }, [key]),
    );
    return made("span", { role: "img", ariaLabel }, dots);
  });
  const row = form.querySelector(".row.current");
  const grid = made("div", { className: "places" }, places);
  row.after(made(row.tagName, { id: "notes", className: "row notes" }, [grid]));
}

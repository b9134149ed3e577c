// Gives a form with holes and a palette every way of building a row.

import { Entry } from "./entry.js";
import { watchField } from "./field.js";
import { watchKeyboard } from "./keyboard.js";
import { watchPointer } from "./pointer.js";

export function enableEntry(form) {
  const entry = new Entry(form);
  watchField(entry);
  watchKeyboard(entry);
  watchPointer(entry);

  document.addEventListener("click", ({ target }) => {
    const code = target.closest("[data-use]")?.dataset.use;
    if (code) entry.act(() => entry.row.show(code));
    if (code || target.closest("[data-dismiss]")) {
      document.getElementById("hint")?.replaceChildren();
      document.getElementById("holes").focus();
    }
  });

  // Tells a screen reader what each edit did.
  const spoken = document.getElementById("row-spoken");
  const labels = () =>
    [...entry.holes, ...entry.swatches].map((peg) => peg.getAttribute("aria-label"));
  let known = labels();
  entry.addEventListener("edit", () => {
    const now = labels();
    const changed = now.filter((label, at) => label !== known[at]);
    spoken.textContent =
      changed.join(". ") || entry.holes[entry.row.cursor]?.getAttribute("aria-label");
    known = now;
  });
  entry.addEventListener("nextrow", () => {
    known = labels();
    spoken.textContent = "";
  });
  return entry;
}

// Gives a form with holes and a palette every way of building a row, and of sending it.

import { keepDrawn, rulesOf } from "./drawing.js";
import { Entry } from "./entry.js";
import { watchField } from "./field.js";
import { watchKeyboard } from "./keyboard.js";
import { watchPointer } from "./pointer.js";
import { watchSending } from "./sending.js";

export function enableEntry(form) {
  const entry = new Entry(rulesOf(form));
  keepDrawn(entry, form);
  // A page that refused a code brings it back to be mended.
  entry.restore({ pegs: [], text: form.elements.code.defaultValue || null });
  for (const watch of [watchField, watchKeyboard, watchPointer, watchSending]) watch(entry, form);

  document.addEventListener("click", ({ target }) => {
    const code = target.closest("[data-use]")?.dataset.use;
    if (code) entry.do("show", code);
    if (code || target.closest("[data-dismiss]")) {
      document.getElementById("hint")?.replaceChildren();
      document.getElementById("holes").focus();
    }
  });
  return entry;
}

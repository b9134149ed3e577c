// Gives a form with holes and a palette every way of building a row, and of sending it.

import { load, store } from "../site/storage.js";
import { keepDrawn, rulesOf } from "./drawing.js";
import { Entry } from "./entry.js";
import { watchField } from "./field.js";
import { watchHint } from "./hint.js";
import { watchKeyboard } from "./keyboard.js";
import { watchPointer } from "./pointer.js";
import { watchSending } from "./sending.js";

const EXPERT = "uses-tools";

export function enableEntry(form) {
  const entry = new Entry(rulesOf(form));
  keepDrawn(entry, form);
  // A page that refused a code brings it back to be mended.
  entry.restore({ pegs: [], text: form.elements.code.defaultValue || null });
  for (const watch of [watchField, watchHint, watchKeyboard, watchPointer, watchSending]) {
    watch(entry, form);
  }

  // Notes, Hold and Fill wait behind More, and stay out once the player has used one.
  const tools = form.querySelector(".tools");
  tools.classList.toggle("all", Boolean(load(EXPERT)));
  tools.querySelector(".more").addEventListener("click", () => {
    tools.classList.add("all");
    tools.querySelector(".expert").focus();
  });
  entry.addEventListener("change", () => {
    if (!entry.view.isExpert) return;
    tools.classList.add("all");
    store(EXPERT, true);
  });

  return entry;
}

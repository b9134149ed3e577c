// The page of one game.

import { enableEntry } from "./controls.js";
import { dropDraft, keepDraft } from "./draft.js";
import { explainFailure } from "./failures.js";
import { isPoll } from "./polling.js";
import { onKey } from "./shortcuts.js";

const table = document.querySelector(".table");
const form = table.querySelector("form#play");
const playedRows = () => [...table.querySelectorAll("[data-code]")];
const showCurrentRow = () =>
  (table.querySelector(".current") ?? playedRows().at(-1))?.scrollIntoView({ block: "nearest" });

if (form) {
  const entry = enableEntry(form);
  keepDraft(entry, form, table.dataset.game);
  entry.addEventListener("change", ({ detail }) => {
    // A greeting such as "Hand over the device" has done its job by the first peg.
    if (detail.byPlayer) for (const line of document.querySelectorAll(".message")) line.remove();
    showCurrentRow();
  });
  showCurrentRow();
} else {
  dropDraft(table.dataset.game);
}

// A guess explains its own failures. This is for every other request.
table.addEventListener("htmx:afterRequest", ({ detail: { xhr, requestConfig } }) => {
  const { elt } = requestConfig;
  elt.querySelector("dialog")?.close();
  const failed = xhr.status === 0 || xhr.status >= 400;
  if (failed && elt !== form && !isPoll(elt)) explainFailure(xhr, "Try again in a moment.");
});

let rowsSeen = playedRows().length;
let isOver = Boolean(document.getElementById("result"));
table.addEventListener("htmx:afterSwap", ({ target }) => {
  if (!target.matches("#board, #play")) return;
  const rows = playedRows();
  for (const row of rows.slice(rowsSeen)) row.classList.add("fresh");
  rowsSeen = rows.length;
  showCurrentRow();
  document.querySelector("#hint h2")?.focus({ preventScroll: true });
  const result = document.getElementById("result");
  if (!result || isOver) return;
  isOver = true;
  dropDraft(table.dataset.game);
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  document.getElementById("board").classList.add("fresh");
  // The heading, not the button: a second Enter on the last guess must not skip the result.
  result.focus({ preventScroll: true });
});

onKey((key, { repeat }) => {
  const again = key === "n" && !repeat && document.getElementById("again");
  if (again) again.click();
  return Boolean(again);
});

// The page of one game.

import { enableEntry } from "./controls.js";
import { dropDraft, keepDraft } from "./draft.js";
import { explainFailure } from "./failures.js";
import { isPoll } from "./polling.js";
import { confirmRepeats } from "./repeats.js";
import { watchSending } from "./sending.js";
import { onKey } from "./shortcuts.js";

const DOUBLE_CLICK_MS = 500;

const table = document.querySelector(".table");
const form = table.querySelector("form#play");
const playedRows = () => [...table.querySelectorAll("[data-code]")];
const showCurrentRow = () =>
  (table.querySelector(".current") ?? playedRows().at(-1))?.scrollIntoView({ block: "nearest" });

if (form) {
  const entry = enableEntry(form);
  keepDraft(entry, table.dataset.game);
  watchSending(entry);
  confirmRepeats(entry);
  entry.addEventListener("edit", showCurrentRow);
  showCurrentRow();
} else {
  dropDraft(table.dataset.game);
}

// A guess explains its own failures. This is for every other request.
table.addEventListener("htmx:afterRequest", ({ detail: { xhr, requestConfig } }) => {
  const failed = xhr.status === 0 || xhr.status >= 400;
  const { elt } = requestConfig;
  if (failed && elt !== form && !isPoll(elt)) explainFailure(xhr.status, "Try again in a moment.");
});

table.addEventListener("htmx:oobAfterSwap", ({ detail: { target } }) => {
  if (target.id === "hint") target.querySelector("h2")?.focus({ preventScroll: true });
});

// Play again appears where Guess was, right under the second half of a double click.
let endedAt = -Infinity;
table.addEventListener("click", (event) => {
  if (event.detail && event.timeStamp - endedAt < DOUBLE_CLICK_MS) event.preventDefault();
});

let rowsSeen = playedRows().length;
table.addEventListener("htmx:afterSwap", ({ target }) => {
  if (!target.matches("#board, #play")) return;
  const rows = playedRows();
  for (const row of rows.slice(rowsSeen)) row.classList.add("fresh");
  rowsSeen = rows.length;
  showCurrentRow();
  const result = document.getElementById("result");
  if (!result) return;
  dropDraft(table.dataset.game);
  document.getElementById("board").classList.add("fresh");
  endedAt = performance.now();
  // The heading, not the button: a second Enter on the last guess must not skip the result.
  result.focus({ preventScroll: true });
});

onKey((key, { repeat }) => {
  const again = key === "n" && !repeat && document.getElementById("again");
  if (again) again.click();
  return Boolean(again);
});

// The page of one game, or the front page's empty board.

import { enableEntry } from "../board/controls.js";
import { dropDrafts, keepDraft } from "../board/draft.js";
import { explainFailure } from "../board/failures.js";
import { showHint } from "../board/hint.js";
import { explainTappedMarks } from "../board/notice.js";
import { say } from "../site/words.js";
import { guideChild } from "./child.js";
import { showEnding } from "./ending.js";
import { showMarks } from "./marks.js";

const table = document.querySelector(".table");
const form = table.querySelector("form#play");
const address = () => document.getElementById("board").dataset.address;
const playedRows = () => [...table.querySelectorAll("[data-code]")];
const showCurrentRow = () =>
  (table.querySelector(".current") ?? playedRows().at(-1))?.scrollIntoView({ block: "nearest" });
let isOver = Boolean(document.getElementById("result"));

if (form) {
  const entry = enableEntry(form);
  keepDraft(entry, form, address);
  if (table.matches(".guided")) guideChild(entry, form);
  entry.addEventListener("change", ({ detail }) => {
    // A greeting such as "Hand over the device" has done its job by the first peg.
    if (detail.byPlayer) for (const line of document.querySelectorAll(".message")) line.remove();
    if (detail.byPlayer || !showHint()) showCurrentRow();
  });
  // A hint brings a new board, on which the notes are not yet drawn.
  table.addEventListener(
    "htmx:afterSettle",
    ({ target }) => target.id === "board" && entry.redraw(),
  );
  // Once the first guess has made a game, the next ones go to it.
  form.addEventListener("htmx:configRequest", ({ detail }) => {
    if (address()) detail.path = `${address()}guesses/`;
  });
  showCurrentRow();
} else {
  dropDrafts(address());
}

// Guesses and polls explain their own failures. This is for every other request.
table.addEventListener("htmx:afterRequest", ({ detail: { xhr, requestConfig } }) => {
  const { elt } = requestConfig;
  elt.closest("dialog")?.close();
  const failed = xhr.status === 0 || xhr.status >= 400;
  const isOurs = elt !== form && !elt.matches("[data-poll]");
  if (failed && isOurs) explainFailure(xhr, say("tryAgain"));
});

let rowsSeen = playedRows().length;
table.addEventListener("htmx:afterSwap", ({ target }) => {
  if (!target.matches("#board, #play") || isOver) return;
  if (address()) history.replaceState(null, "", address());
  const rows = playedRows();
  const seconds = rows.length > rowsSeen ? showMarks(rows.at(-1)) : 0;
  rowsSeen = rows.length;
  if (!form) showCurrentRow();
  isOver = Boolean(document.getElementById("result"));
  if (isOver) {
    dropDrafts(address());
    showEnding(seconds);
  }
});

explainTappedMarks(table);

// Nobody can resign a match that is over.
table.addEventListener("htmx:afterSettle", () => {
  if (table.querySelector("[data-match-over]")) document.getElementById("resign")?.close();
});

const chooser = document.getElementById("other-rules");
// Choices that were not played must not stand there as if they held.
chooser?.addEventListener("close", () => {
  chooser.querySelector("form").reset();
  chooser.querySelector("#rules-error").replaceChildren();
});
chooser?.addEventListener("htmx:afterRequest", ({ detail: { xhr } }) => {
  if (xhr.status === 422) {
    chooser.querySelector("details").open = true;
    chooser.querySelector("#rules-error").scrollIntoView({ block: "center" });
  } else if (xhr.status !== 200) {
    chooser.close();
    explainFailure(xhr, say("rulesKept"));
  }
});

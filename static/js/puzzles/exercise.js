// The page of a puzzle, or of a position from the player's own games.

import { enableEntry } from "../board/controls.js";
import { dropDrafts, keepDraft } from "../board/draft.js";
import { showHint } from "../board/hint.js";
import { explainTappedMarks } from "../board/notice.js";

const form = document.querySelector("form#play");
// The Puzzles tab and the puzzle's own address show the same rows, and so share one draft.
const address = () => `/puzzles/${form.dataset.position}/`;

keepDraft(enableEntry(form), form, address);
explainTappedMarks(form);
if (!showHint()) document.getElementById("current").scrollIntoView();

form.addEventListener("htmx:afterRequest", ({ detail: { xhr } }) => {
  if (xhr.getResponseHeader("HX-Redirect")) dropDrafts(address());
  else showHint();
});

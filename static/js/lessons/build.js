// A lesson's task, or a drill, in which a row is built.

import { enableEntry } from "../board/controls.js";

const form = document.querySelector("form#play");
const entry = enableEntry(form);

// The words above the colors change in height, and must never hide the row.
function showCurrentRow() {
  const row = document.getElementById("current").getBoundingClientRect();
  const hidden = row.bottom - form.querySelector(".dock").getBoundingClientRect().top;
  window.scrollBy(0, Math.max(hidden + 6, 0));
}

entry.addEventListener("change", showCurrentRow);
showCurrentRow();

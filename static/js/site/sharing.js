// Copies the text in #shared, or passes it to the device's share sheet.

import { say } from "./words.js";

const field = () => document.getElementById("shared");
const report = (key) => {
  document.getElementById("share-status").textContent = say(key);
};

async function copy() {
  try {
    await navigator.clipboard.writeText(field().value);
    report("copied");
  } catch {
    field().focus();
    field().select();
    report("selected");
  }
}

async function share() {
  try {
    await navigator.share({ text: field().value });
  } catch ({ name }) {
    // Closing the sheet is a choice, not a failure.
    if (name !== "AbortError") await copy();
  }
}

export function watchSharing() {
  const hasSheet = Boolean(navigator.share) && matchMedia("(hover: none)").matches;
  document.documentElement.classList.toggle("can-share", hasSheet);
  document.addEventListener("click", ({ target }) => {
    if (target.closest("[data-copy]")) copy();
    if (target.closest("[data-share]")) share();
  });
}

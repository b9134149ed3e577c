// A page on which one code is built and sent: setting a secret, or the assistant.

import { enableEntry } from "./controls.js";

const entry = enableEntry(document.querySelector("form#play"));

// The next person at this screen must not find the code by going back.
window.addEventListener("pagehide", () => {
  entry.clear();
  entry.draw();
  entry.dispatchEvent(new Event("nextrow"));
});

// In the assistant's marks, a digit is a count and not a color.
entry.form.addEventListener("keydown", (event) => {
  const counts = event.target.closest(".counts")?.querySelectorAll("input") ?? [];
  const count = [...counts].find(({ value }) => value === event.key);
  if (!count || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  count.checked = true;
  count.focus();
});

// A page on which one code is built and sent: setting a secret, or the assistant.

import { enableEntry } from "./controls.js";

const entry = enableEntry(document.querySelector("form#play"));

// The next person at this screen must not find the code by going back.
window.addEventListener("pagehide", () => {
  entry.clear();
  entry.draw();
});

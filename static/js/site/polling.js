// Elements with data-poll ask the server for news. In a hidden tab they rest, except that those
// with data-poll="turn" go on slowly, so that the tab's title can call the player back.

import { say } from "./words.js";

const FAILURES_BEFORE_WARNING = 3;
const HIDDEN_POLL_MS = 10_000;
let failures = 0;
let askedAt = Date.now();

function isPoll(element) {
  return element.hasAttribute("data-poll");
}

document.addEventListener("htmx:beforeRequest", (event) => {
  const { elt } = event.detail;
  if (!isPoll(elt)) return;
  const isDue = elt.dataset.poll === "turn" && Date.now() - askedAt >= HIDDEN_POLL_MS;
  if (document.hidden && !isDue) {
    event.preventDefault();
    return;
  }
  askedAt = Date.now();
  // On the element, since events stop reaching the document once it is replaced.
  elt.addEventListener("htmx:beforeOnLoad", dropIfOvertaken);
});

// A move has brought fresher news, or a form is on its way, which a redirect would cancel.
function dropIfOvertaken(event) {
  if (!event.target.isConnected || document.querySelector("[aria-busy]")) event.preventDefault();
}

document.addEventListener("visibilitychange", () => {
  for (const poll of document.querySelectorAll("[data-poll]"))
    poll.dispatchEvent(new Event("wake"));
});

document.addEventListener("htmx:afterRequest", ({ detail: { xhr, requestConfig } }) => {
  if (!isPoll(requestConfig.elt)) return;
  if (xhr.status === 404) {
    // Logged out in another tab, or what it watched was deleted. No later poll would fare better.
    requestConfig.elt.remove();
    warn(say("stale"));
  } else if (xhr.status === 0 || xhr.status >= 400) {
    failures += 1;
    if (failures === FAILURES_BEFORE_WARNING) warn(say("offline"));
  } else {
    failures = 0;
    warn(null);
  }
});

function warn(textContent) {
  document.querySelector(".offline")?.remove();
  if (!textContent) return;
  const warning = { className: "error offline", role: "alert", textContent };
  document.querySelector("main").append(Object.assign(document.createElement("p"), warning));
}

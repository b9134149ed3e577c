// Elements with data-poll ask the server for news. They rest while the tab is hidden.

const FAILURES_BEFORE_WARNING = 3;
let failures = 0;

export function isPoll(element) {
  return element.hasAttribute("data-poll");
}

document.addEventListener("htmx:beforeRequest", (event) => {
  if (isPoll(event.detail.elt) && document.hidden) event.preventDefault();
});

document.addEventListener("visibilitychange", () => {
  for (const poll of document.querySelectorAll("[data-poll]"))
    poll.dispatchEvent(new Event("wake"));
});

document.addEventListener("htmx:afterRequest", ({ detail: { xhr, requestConfig } }) => {
  if (!isPoll(requestConfig.elt)) return;
  if (xhr.status === 404) {
    // Logged out in another tab. No later poll would fare better.
    requestConfig.elt.remove();
    warn("This page no longer updates. Reload it.");
  } else if (xhr.status === 0 || xhr.status >= 400) {
    failures += 1;
    if (failures === FAILURES_BEFORE_WARNING) warn("No connection. Trying again…");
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

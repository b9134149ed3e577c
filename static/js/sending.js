// A row's trip to the server: keys wait while it is under way, and a failure costs nothing.

import { notice } from "./notice.js";

const SLOW_MS = 2000;
const RETRY = "Your row is kept: try again.";

export function watchSending(entry) {
  const { form } = entry;
  let slow;
  let leftOver = []; // Typed during a request that failed. It waits for the retry.

  form.addEventListener(
    "submit",
    (event) => {
      if (!entry.waiting) return;
      event.preventDefault();
      event.stopImmediatePropagation();
      // With nothing typed since, this is a double click.
      if (entry.waiting.length) entry.waiting.push(null);
    },
    { capture: true },
  );

  form.addEventListener("htmx:beforeSend", ({ detail }) => {
    if (detail.elt !== form) return;
    entry.waiting = leftOver;
    leftOver = [];
    notice();
    form.setAttribute("aria-busy", "true");
    slow = setTimeout(() => notice("Still sending. The connection is slow."), SLOW_MS);
    // After htmx has finished, so that a waiting Enter can start the next request.
    detail.xhr.addEventListener("loadend", () => finish(detail.xhr.status));
  });

  entry.addEventListener("edit", ({ detail }) => {
    if (detail.changed) leftOver = [];
  });

  function finish(status) {
    const actions = entry.waiting;
    entry.waiting = null;
    clearTimeout(slow);
    form.removeAttribute("aria-busy");
    if (!form.isConnected) return;
    if (status === 200) {
      entry.clear();
    } else {
      leftOver = actions;
      explain(status);
    }
    entry.draw();
    entry.dispatchEvent(new Event("nextrow"));
    if (status === 200) replay(actions);
  }

  function replay(actions) {
    for (const action of actions) {
      if (action) entry.act(action);
      else entry.submit();
    }
  }

  function explain(status) {
    // These two come with the server's own words.
    if (status === 409 || status === 422) return;
    if (status === 404) {
      notice("You are no longer logged in. ", link("Log in", form.dataset.login), " to go on.");
    } else if (status === 403) {
      notice("This page has expired. ", link("Reload it", location.pathname), " to go on.");
    } else if (status === 429) {
      notice(`The server is busy. ${RETRY}`);
    } else {
      notice(`${status ? "The server has a problem." : "No answer from the server."} ${RETRY}`);
    }
  }
}

function link(textContent, href) {
  return Object.assign(document.createElement("a"), { textContent, href });
}

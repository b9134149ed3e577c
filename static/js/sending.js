// A row's trip to the server: keys wait while it is under way, and a failure costs nothing.

import { explainFailure } from "./failures.js";
import { notice } from "./notice.js";

const SLOW_MS = 2000;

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
      explainFailure(status, "Your row is kept: try again.");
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
}

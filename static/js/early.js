// A board is on the screen before its modules have run. Keys and taps from that time wait here,
// and are played once they have. This is a plain script, so that it runs before anything is shown.

{
  const waiting = [];
  const ready = new AbortController();

  const hold = (event) => {
    const isKey = event.type === "keydown";
    const isTaken = event.target.closest?.(isKey ? "input, select, a, button" : "input, a, label");
    if (isTaken || (!isKey && !event.target.closest?.(".dock"))) return;
    waiting.push([event.target, new event.constructor(event.type, event)]);
    event.stopImmediatePropagation();
    if (!isKey) event.preventDefault();
  };
  for (const type of ["keydown", "click"]) {
    window.addEventListener(type, hold, { capture: true, signal: ready.signal });
  }

  // On the window, so that htmx, which listens on the document, has started too.
  window.addEventListener("DOMContentLoaded", () => {
    ready.abort();
    for (const [target, event] of waiting) target.dispatchEvent(event);
  });
}

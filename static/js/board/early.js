// A board is on the screen before its modules have run. Keys and taps from that time wait here,
// and are played once they have. This is a plain script, so that it runs before anything is shown.

{
  const waiting = [];
  const ready = new AbortController();

  const hold = (event) => {
    const { type, target, key } = event;
    const isInDock = target.closest?.(".dock button");
    const isOurKey = type === "keydown" && !target.closest?.("input, select, a, button, summary");
    if (!isInDock && !isOurKey) return;
    waiting.push([target, new event.constructor(type, event)]);
    event.stopImmediatePropagation();
    // Or the form would be sent with no code in it.
    if (type === "click" || key === "Enter") event.preventDefault();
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

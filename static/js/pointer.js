// Building a row by tap, click and long press. Dragging is in drag.js.

import { watchDrags } from "./drag.js";

export function watchPointer(entry) {
  const { form, row } = entry;
  const hasNotes = Boolean(form.querySelector("[data-tool=notes]"));
  const tools = {
    erase: () => entry.erase(),
    fill: () => entry.fill(),
    hold: () => entry.hold(),
    notes: () => entry.toggleNotes(),
  };

  function tapAction({ target, shiftKey }) {
    const key = target.closest("[data-key]")?.dataset.key;
    const hole = entry.holes.indexOf(target);
    const code = target.closest("[data-code]")?.dataset.code;
    if (key) return () => (shiftKey ? entry.fill(key) : entry.pick(key));
    if (hole >= 0) return () => Object.assign(row, { cursor: hole });
    if (code) return () => row.copy(code);
    return tools[target.closest("[data-tool]")?.dataset.tool];
  }

  // A second meaning for a peg: what a color does is up to the gesture, and a hole is held.
  function actOn(peg, colorAction) {
    const hole = entry.holes.indexOf(peg);
    if (peg.dataset.key) entry.act(() => colorAction(peg.dataset.key));
    else if (hole >= 0 && hasNotes) entry.act(() => entry.hold(hole));
  }

  const drags = watchDrags(entry, {
    onTap: (target) => entry.act(tapAction({ target })),
    onLongPress: (peg) => actOn(peg, (key) => entry.fill(key)),
  });

  form.addEventListener("click", (event) => {
    const action = !(event.detail && drags.usedLastPress) && tapAction(event);
    if (action) entry.act(action);
  });

  form.addEventListener("contextmenu", (event) => {
    if (!event.target.matches(".hole, [data-key]")) return;
    event.preventDefault();
    // A long touch opens the menu too, and is already handled as a long press.
    if (!drags.lastWasTouch && hasNotes) actOn(event.target, (key) => entry.cross(key));
  });
}

// Building a row by tap, click and long press. Dragging is in drag.js.

import { watchDrags } from "./drag.js";
import { holesOf, rulesOf } from "./drawing.js";

export function watchPointer(entry, form) {
  const { hasNotes } = rulesOf(form);

  function tap({ target, shiftKey }) {
    if (target.closest(".marks, a")) return;
    const { key, code, tool } =
      target.closest("[data-key], [data-code], [data-tool]")?.dataset ?? {};
    const hole = holesOf(form).indexOf(target);
    if (key) entry.do(shiftKey ? "fill" : "pick", key);
    else if (hole >= 0) entry.do("choose", hole);
    else if (code) entry.do("copy", code);
    else if (tool) entry.do(tool);
  }

  // A long press or a right click holds a peg of the row. What it does to a color is the caller's.
  function press(peg, colorCommand) {
    if (peg.dataset.key) entry.do(colorCommand, peg.dataset.key);
    else if (hasNotes) entry.do("hold", holesOf(form).indexOf(peg));
  }

  const drags = watchDrags(entry, form, {
    onTap: (target) => tap({ target }),
    onLongPress: (peg) => press(peg, "fill"),
  });

  form.addEventListener("click", (event) => {
    if (!(event.detail && drags.usedLastPress)) tap(event);
  });

  form.addEventListener("contextmenu", (event) => {
    if (!event.target.matches(".hole, [data-key]")) return;
    event.preventDefault();
    // A long touch opens the menu too, and is already handled as a long press.
    if (!drags.lastWasTouch && hasNotes) press(event.target, "cross");
  });
}

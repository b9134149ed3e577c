// The second tap of a pair must not land on something that has just appeared under the finger.

import { load, store } from "./storage.js";

// How long a player needs to see that the screen has changed.
export const NOTICING_MS = 700;
const SAME_SPOT_PX = { mouse: 8, pen: 16, touch: 24 };

export function dropStrayTaps() {
  // A tap that led here from another page of ours counts as the first of a pair.
  let last = document.referrer ? load("last-tap", "sessionStorage") : null;
  let changedAt = Date.now();
  let isStray = false;
  const on = (type, listener) => window.addEventListener(type, listener, { capture: true });
  const keep = (tap) => store("last-tap", tap, "sessionStorage");
  keep(null);

  on("pointerdown", (event) => {
    const { clientX: x, clientY: y, pointerType } = event;
    isStray =
      last !== null &&
      Date.now() - changedAt < NOTICING_MS &&
      Math.hypot(x - last.x, y - last.y) <= SAME_SPOT_PX[pointerType] &&
      !isSame(controlAt(last), last.control);
    if (isStray) {
      event.stopPropagation();
    } else {
      last = { x, y, control: controlAt({ x, y }) };
      keep({ x, y });
    }
  });

  for (const type of ["mousedown", "click"]) {
    on(type, (event) => {
      if (!event.detail) return; // From the keyboard.
      if (isStray) {
        event.preventDefault();
        event.stopImmediatePropagation();
      } else {
        changedAt = Date.now();
      }
    });
  }

  on("htmx:afterSwap", () => {
    changedAt = Date.now();
  });

  // Whoever types in between has seen the screen.
  for (const type of ["keydown", "input"]) {
    on(type, () => {
      last = null;
      keep(null);
    });
  }
}

function controlAt({ x, y }) {
  const element = document.elementFromPoint(x, y);
  return element?.closest("a, button, label, summary") ?? element;
}

// htmx replaces a control with its like, under the same id.
function isSame(one, other) {
  return one === other || Boolean(one?.id && one.id === other?.id && one.text === other.text);
}

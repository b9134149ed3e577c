// Follows one press on a peg, which may turn into a drag or a long press.

import { holesOf } from "./drawing.js";

const DRAG_PX = 8;
const LIFT_MS = 200;
const LONG_PRESS_MS = 550;

export function watchDrags(entry, form, { onTap, onLongPress }) {
  const state = { usedLastPress: false, lastWasTouch: false };
  let press = null;

  form.addEventListener("pointerdown", (event) => {
    state.usedLastPress = false;
    state.lastWasTouch = event.pointerType !== "mouse";
    const peg = event.target.closest("[data-key], .hole:not(:empty), [data-code] .code i");
    if (!peg || event.button !== 0 || press) return;
    press = { peg, start: event, isEarlier: peg.matches("i") };
    if (!press.isEarlier)
      press.timer = setTimeout(() => peg.classList.add("pressed"), LONG_PRESS_MS);
  });

  // A finger on an earlier row may mean to scroll. It drags unless the page could follow it.
  form.addEventListener(
    "touchmove",
    (event) => {
      if (press && (press.ghost || meansToDrag(event.touches[0], event.timeStamp))) {
        event.preventDefault();
      }
    },
    { passive: false },
  );

  function meansToDrag({ clientX, clientY }, now) {
    if (!press.isEarlier || !state.lastWasTouch || now - press.start.timeStamp > LIFT_MS)
      return true;
    const down = clientY - press.start.clientY;
    if (Math.abs(clientX - press.start.clientX) > Math.abs(down)) return true;
    return down > 0 && form.getBoundingClientRect().top >= 0;
  }

  document.addEventListener("pointermove", (event) => {
    if (event.pointerId !== press?.start.pointerId) return;
    if (event.pointerType === "mouse" && !event.buttons) {
      release(); // It was let go where the page could not see.
      return;
    }
    const { clientX: x, clientY: y } = event;
    if (!press.ghost) {
      const distance = Math.hypot(x - press.start.clientX, y - press.start.clientY);
      if (distance < DRAG_PX || !meansToDrag(event, event.timeStamp)) return;
      press.ghost = ghostOf(press.peg);
    }
    Object.assign(press.ghost.style, { left: `${x}px`, top: `${y}px` });
    aim(holeNear(holesOf(form), event));
  });

  document.addEventListener("pointerup", (event) => {
    if (event.pointerId !== press?.start.pointerId) return;
    const { peg, ghost, start, isEarlier } = release();
    const isLong = !isEarlier && event.timeStamp - start.timeStamp >= LONG_PRESS_MS;
    state.usedLastPress = Boolean(ghost) || isLong;
    if (ghost) drop(peg, ghost.textContent, event);
    else if (isLong) onLongPress(peg);
  });

  document.addEventListener("pointercancel", ({ pointerId }) => {
    if (pointerId === press?.start.pointerId) release();
  });

  function drop(peg, key, { clientX, clientY }) {
    const from = holesOf(form).indexOf(peg);
    const to = holeNear(holesOf(form), { clientX, clientY });
    // A tap that slipped a little is still a tap.
    if (document.elementFromPoint(clientX, clientY) === peg) onTap(peg);
    else if (to >= 0 && from >= 0) entry.do("swap", from, to);
    else if (to >= 0) entry.do("put", to, key);
    else if (from >= 0) entry.do("put", from, null);
  }

  function aim(at) {
    holesOf(form).forEach((hole, other) => {
      hole.classList.toggle("aimed", other === at);
    });
  }

  function release() {
    const ended = press;
    press = null;
    clearTimeout(ended.timer);
    ended.peg.classList.remove("pressed");
    ended.ghost?.remove();
    aim(-1);
    return ended;
  }

  return state;
}

function ghostOf({ textContent: key }) {
  const ghost = document.createElement("span");
  ghost.className = `peg dragged c${key}`;
  ghost.textContent = key;
  return document.body.appendChild(ghost);
}

// A finger hides what it is over, so a drop counts within one peg's width of a hole's center.
function holeNear(holes, { clientX, clientY }) {
  const distances = holes.map((hole) => {
    const { x, y, width } = hole.getBoundingClientRect();
    return Math.hypot(x + width / 2 - clientX, y + width / 2 - clientY) / width;
  });
  const nearest = Math.min(...distances);
  return nearest <= 1 ? distances.indexOf(nearest) : -1;
}

// Building a row with keys.

import { onKey } from "./shortcuts.js";
import { Speller } from "./speller.js";

export function watchKeyboard(entry) {
  const { form, row } = entry;
  const speller = new Speller(entry);
  const recall = recaller(entry);
  const hasNotes = Boolean(form.querySelector("[data-tool=notes]"));
  const actions = {
    Backspace: () => entry.erase(),
    Delete: () => entry.erase(),
    ArrowLeft: () => row.move(-1),
    ArrowRight: () => row.move(1),
    Escape: () => (entry.noting ? entry.toggleNotes() : entry.clear()),
    f: () => entry.fill(),
    ...(hasNotes && { h: () => entry.hold(), x: () => entry.toggleNotes() }),
  };

  // Enter belongs to a link or button that the player has just moved to. Once they go on
  // building the row, it belongs to the row again.
  let building = false;
  entry.addEventListener("edit", () => {
    building = true;
  });
  document.addEventListener("focusin", ({ target }) => {
    if (target.matches(":focus-visible")) building = false;
  });
  // A button pressed by keyboard keeps Enter. One that was clicked, as to close a dialog, does not.
  document.addEventListener("click", ({ detail }) => {
    building = detail > 0;
  });

  function actionFor(key, event) {
    if (/^\d$/.test(key)) {
      // On some layouts it takes Shift to type a digit, and that is no request to fill.
      const fills = event.shiftKey && !/^\d$/.test(event.key.normalize("NFKC"));
      return () => speller.digit(key, fills);
    }
    if (key === "ArrowUp" || key === "ArrowDown") {
      return entry.playedCodes.length > 0 && (() => recall(key === "ArrowUp" ? 1 : -1));
    }
    return actions[key];
  }

  onKey((key, event) => {
    if (!form.isConnected || key === "Shift") return false;
    if (key === "Enter" || key === " ") {
      if (!building && event.target.closest?.("a, button, summary")) return false;
      if (key === "Enter" && !event.repeat && !isComposing(event)) entry.submit();
      return key === "Enter" || building;
    }
    const action = actionFor(key, event);
    if (action) {
      entry.act(() => {
        speller.stop();
        action();
      });
    } else if (/^[a-z]$/.test(key)) {
      entry.act(() => speller.letter(key));
    } else {
      return false;
    }
    building = true;
    return true;
  });

  entry.field.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && isComposing(event)) event.preventDefault();
  });
}

// Safari ends the composition just before it reports the key, and leaves only the code 229.
function isComposing({ isComposing, keyCode }) {
  return isComposing || keyCode === 229;
}

// Steps back through the rows played, as a shell does through its history.
function recaller(entry) {
  let depth = 0;
  let draft = [];
  let shown = null;
  const state = () => `${entry.playedCodes.length} ${entry.row.pegs}`;
  return (step) => {
    if (state() !== shown) [depth, draft] = [0, [...entry.row.pegs]];
    depth = Math.max(0, Math.min(depth + step, entry.playedCodes.length));
    entry.row.copy(depth ? entry.playedCodes.at(-depth) : draft);
    shown = state();
  };
}

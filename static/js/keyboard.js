// Building a row with keys.

import { notice } from "./notice.js";
import { onKey } from "./shortcuts.js";

export function watchKeyboard(entry) {
  const { form, row } = entry;
  const speller = new Speller(entry);
  const recall = recaller(entry);
  const hasNotes = Boolean(form.querySelector("[data-tool=notes]"));
  const actions = {
    Backspace: () => row.erase(),
    Delete: () => row.erase(),
    ArrowLeft: () => row.move(-1),
    ArrowRight: () => row.move(1),
    Escape: () => (entry.noting ? entry.toggleNotes() : row.copy()),
    f: () => entry.fill(),
    ...(hasNotes && { h: () => row.toggleHold(), x: () => entry.toggleNotes() }),
  };

  // Enter belongs to a link or button that the player has just moved to. Once they go on
  // building the row, it belongs to the row again.
  let building = false;
  entry.addEventListener("edit", () => {
    building = true;
  });
  document.addEventListener("focusin", () => {
    building = false;
  });
  // Pressing a palette button by keyboard must leave Enter with that button.
  document.addEventListener("click", ({ detail }) => {
    if (!detail) building = false;
  });

  function actionFor(key, event) {
    if (/^\d$/.test(key)) {
      // On some layouts it takes Shift to type a digit, and that is no request to fill.
      const fills = event.shiftKey && !/^\d$/.test(event.key.normalize("NFKC"));
      return () => pickByKey(entry, key, fills);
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
      entry.act(() => speller.type(key));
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

function pickByKey(entry, key, fills) {
  if (!entry.colors.some((color) => color.key === key)) notice(`This game has no color ${key}.`);
  else if (fills) entry.fill(key);
  else entry.pick(key);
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

// Places pegs by their initials, and lets a whole name be typed: "gr" is green and red until
// the "e" shows that it was one word.
class Speller {
  word = "";

  constructor(entry) {
    this.entry = entry;
  }

  stop() {
    this.word = "";
  }

  type(letter) {
    const { colors, row } = this.entry;
    const longer = this.word + letter;
    const named = this.word && colors.find(({ name }) => name.startsWith(longer));
    const initial = colors.find(({ name }) => name[0] === letter);
    if (!named) this.before = { pegs: [...row.pegs], cursor: row.cursor };
    if (named && (longer.length > 2 || !initial)) {
      if (!this.entry.noting) {
        Object.assign(row, structuredClone(this.before));
        this.entry.pick(named.key);
      }
    } else if (initial) {
      this.entry.pick(initial.key);
    }
    this.word = named ? longer : initial ? letter : "";
  }
}

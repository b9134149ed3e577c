// Building a row with keys.

import { playedCodesOf } from "./drawing.js";
import { latinKeyOf, onKey } from "./shortcuts.js";

const COMMANDS = {
  Backspace: ["backspace"],
  Delete: ["erase"],
  ArrowLeft: ["move", -1],
  ArrowRight: ["move", 1],
  Escape: ["escape"],
};

export function watchKeyboard(entry, form) {
  // Enter belongs to a link or button that the player has just moved to. Once they go on
  // building the row, it belongs to the row again.
  let building = false;
  document.addEventListener("focusin", ({ target }) => {
    if (target.matches(":focus-visible")) building = false;
  });
  entry.addEventListener("change", ({ detail }) => {
    building ||= detail.byPlayer;
  });
  // A button pressed by keyboard keeps Enter. One that was clicked, as to close a dialog, does not.
  document.addEventListener("click", ({ detail }) => {
    building = detail > 0;
  });

  function commandFor(key, event) {
    // On some layouts it takes Shift to type a digit, and that is no request to fill.
    const isShifted = event.shiftKey && !/^\d$/.test(event.key.normalize("NFKC"));
    if (isShifted && entry.view.colors.some((color) => color.key === key)) return ["fill", key];
    if (/^[\p{L}\d,;.،-]$/u.test(key) || key === " ") return ["type", key, latinKeyOf(event)];
    if (key === "ArrowUp" || key === "ArrowDown") {
      const played = () => playedCodesOf(form);
      return played().length > 0 && ["recall", key === "ArrowUp" ? 1 : -1, played];
    }
    return COMMANDS[key];
  }

  onKey((key, event) => {
    if (!form.isConnected) return false;
    if (key === "Enter" || key === " ") {
      if (!building && (key === " " || event.target.closest?.("a, button, summary"))) return false;
    }
    const closeHint = key === "Escape" && document.querySelector("#hint [data-dismiss]");
    if (closeHint) {
      closeHint.click();
    } else if (key === "Enter") {
      if (!event.repeat && !isComposing(event)) form.requestSubmit();
    } else {
      const command = commandFor(key, event);
      if (!command) return false;
      entry.do(...command);
    }
    building = true;
    return true;
  });

  form.elements.code.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && isComposing(event)) event.preventDefault();
  });
}

// Safari ends the composition just before it reports the key, and leaves only the code 229.
function isComposing({ isComposing, keyCode }) {
  return isComposing || keyCode === 229;
}

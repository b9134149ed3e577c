// A guided board. A hand shows how the first row is played, and a bulb helps with one peg.

import { holesOf, playedCodesOf } from "../board/drawing.js";
import { mayMove } from "../site/moments.js";

const FLIGHT_MS = 1600;

export function guideChild(entry, form) {
  const hand = document.getElementById("hand");
  const swatches = [...form.querySelectorAll(".palette .peg")];
  const submit = document.getElementById("submit");
  let ghost;

  // The hand stands inside what it points at, and so follows it through any layout.
  function pointAt(button) {
    ghost?.remove();
    if (button) button.append(hand);
    else hand.remove();
  }

  // A see-through peg flies from the color to the hole that a tap would fill.
  function showFlight(swatch, hole) {
    const [from, to] = [swatch, hole].map((each) => each.getBoundingClientRect());
    ghost = document.createElement("i");
    ghost.className = `flying ${swatch.dataset.style}`;
    hole.parentElement.append(ghost);
    ghost.style.left = `${hole.offsetLeft}px`;
    if (!mayMove()) return;
    const start = `${from.x - to.x}px ${from.y - to.y}px`;
    const path = [
      { translate: start, opacity: 0 },
      { translate: start, opacity: 0.6, offset: 0.2, easing: "ease-in-out" },
      { translate: "0 0", opacity: 0.6, offset: 0.75 },
      { translate: "0 0", opacity: 0 },
    ];
    ghost.animate(path, { duration: FLIGHT_MS, iterations: 3 });
  }

  function showTheWay() {
    const empty = entry.view.pegs.indexOf(null);
    if (playedCodesOf(form).length) {
      pointAt(null);
    } else if (empty < 0) {
      pointAt(submit);
    } else {
      const swatch = swatches[empty % swatches.length];
      pointAt(swatch);
      showFlight(swatch, holesOf(form)[empty]);
    }
  }
  entry.addEventListener("change", showTheWay);
  showTheWay();

  document.addEventListener("htmx:configRequest", ({ detail: { elt, parameters } }) => {
    if (elt.id === "ask-for-a-peg")
      parameters.row = entry.view.pegs.map((key) => key ?? "-").join("");
  });
  document.addEventListener("htmx:afterSwap", ({ target }) => {
    if (target.id !== "one-peg") return;
    const help = target.querySelector("data");
    if (!help) return pointAt(submit);
    entry.do("put", Number(help.dataset.place), help.value);
    holesOf(form)[help.dataset.place].classList.add("helped");
  });
}

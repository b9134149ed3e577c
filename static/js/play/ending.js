// The moment at which a game ends, and the keys that follow it.

import { onKey } from "../board/shortcuts.js";
import { NOTICING_MS } from "../site/taps.js";

const CONFETTI = 28;
let endedAt = -Infinity;

export function showEnding() {
  endedAt = Date.now();
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  const [board, card] = [document.getElementById("board"), document.querySelector(".result")];
  for (const part of [board, card]) part.classList.add("fresh");
  card.scrollIntoView({ block: "nearest" });
  document.getElementById("result").focus({ preventScroll: true });
  const isStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
  if (card.matches(".victory") && !isStill) throwConfetti(board);
}

function throwConfetti(board) {
  const pegs = board.querySelectorAll(".shield i");
  const from = [...board.querySelectorAll("[data-code]")].at(-1) ?? board;
  const { x, y, width, height } = from.getBoundingClientRect();
  for (let piece = 0; piece < CONFETTI; piece++) {
    const dot = document.body.appendChild(document.createElement("i"));
    dot.className = `confetti ${pegs[piece % pegs.length].className}`;
    Object.assign(dot.style, { left: `${x + width / 2}px`, top: `${y + height / 2}px` });
    const [across, up] = [(Math.random() - 0.5) * width, 50 + Math.random() * 130];
    const path = [
      { translate: "0 0", easing: "ease-out" },
      { translate: `${across * 0.7}px ${-up}px`, opacity: 1, easing: "ease-in", offset: 0.4 },
      { translate: `${across}px 60px`, opacity: 0 },
    ];
    dot.animate(path, 900 + Math.random() * 400).onfinish = () => dot.remove();
  }
}

onKey((key, { repeat, target }) => {
  const isEnter = key === "Enter" && !target.closest?.("a, button, summary");
  // An Enter that comes at once is the second of a pair, meant for the last guess.
  const isMeant = key === "n" || (isEnter && Date.now() - endedAt > NOTICING_MS);
  const again = isMeant && !repeat && document.getElementById("again");
  if (again) again.click();
  return Boolean(again);
});

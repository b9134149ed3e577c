// The moment at which a game ends, and the keys that follow it.

import { onKey } from "../board/shortcuts.js";
import { celebrate } from "../site/moments.js";
import { NOTICING_MS } from "../site/taps.js";

let endedAt = -Infinity;

// A celebration comes `after` so many seconds, when the last marks have arrived.
export function showEnding(after) {
  endedAt = Date.now();
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  const [board, card] = [document.getElementById("board"), document.querySelector(".result")];
  for (const part of [board, card]) part.classList.add("fresh");
  card.scrollIntoView({ block: "nearest" });
  document.getElementById("result").focus({ preventScroll: true });
  if (!card.matches(".victory")) return;
  card.classList.add("celebrated");
  const looks = [...board.querySelectorAll(".shield i")].map((peg) => peg.className);
  celebrate("win", [...board.querySelectorAll("[data-code]")].at(-1) ?? board, { looks, after });
}

onKey((key, { repeat, target }) => {
  const isEnter = key === "Enter" && !target.closest?.("a, button, summary");
  // An Enter that comes at once is the second of a pair, meant for the last guess.
  const isMeant = key === "n" || (isEnter && Date.now() - endedAt > NOTICING_MS);
  const again = isMeant && !repeat && document.getElementById("again");
  if (again) again.click();
  return Boolean(again);
});

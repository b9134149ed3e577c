// Keeps a half-built row and the notes through a reload.

import { load, store } from "../site/storage.js";

// Each day's blank board has a draft of its own, apart from the front page's.
const BLANK = document.querySelector("#board [name=date]")?.value ?? "blank";
// The next person at a shared device must not find the last one's row.
const PERSON = document.getElementById("switch")?.value ?? "";

// `address` gives the game's address, or nothing while the board is still blank.
export function keepDraft(entry, form, address) {
  const number = () => form.elements.number.value;
  const draft = load(nameOf(address()));
  if (draft?.pegs?.length === entry.view.pegs.length) {
    // If that row has been played since, only its held pegs carry over.
    const isCurrent = draft.number === number();
    const pegs = draft.pegs.map((key, hole) => (isCurrent || draft.held[hole] ? key : null));
    entry.restore({ ...draft, pegs });
  }
  entry.addEventListener("change", () => {
    const { pegs, held, crossed, byPlace } = entry.view;
    dropDrafts(address());
    store(nameOf(address()), { number: number(), pegs, held, crossed, byPlace });
  });
}

// The blank board's draft goes too, since it may be the row that started this game.
export function dropDrafts(address) {
  for (const each of [address, undefined]) store(nameOf(each), null);
}

function nameOf(address) {
  return `draft${PERSON}:${address?.split("/").at(-2) ?? BLANK}`;
}

// Keeps a half-built row and the notes through a reload.

import { load, store } from "./storage.js";

export function keepDraft(entry, gameId) {
  const { row, form } = entry;
  const number = () => form.elements.number.value;
  const isKey = (key) => entry.colors.some((color) => color.key === key);

  const draft = load(nameOf(gameId));
  if (draft?.pegs?.length === row.pegs.length) {
    row.held = draft.held;
    row.show(draft.pegs.map((key) => (isKey(key) ? key : null)));
    // The draft may be a row that has been played since.
    if (draft.number !== number()) row.copy();
    entry.crossed = new Set(draft.crossed);
    entry.draw();
  }

  function save() {
    if (!form.isConnected) return;
    const { pegs, held } = row;
    store(nameOf(gameId), { number: number(), pegs, held, crossed: [...entry.crossed] });
  }
  entry.addEventListener("edit", save);
  entry.addEventListener("nextrow", save);
}

export function dropDraft(gameId) {
  store(nameOf(gameId), null);
}

function nameOf(gameId) {
  return `draft:${gameId}`;
}

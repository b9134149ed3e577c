// Keeps a half-built row and the notes through a reload.

import { load, store } from "./storage.js";

export function keepDraft(entry, form, gameId) {
  const number = () => form.elements.number.value;
  const draft = load(nameOf(gameId));
  if (draft?.pegs?.length === entry.view.pegs.length) {
    // If that row has been played since, only its held pegs carry over.
    const isCurrent = draft.number === number();
    const pegs = draft.pegs.map((key, hole) => (isCurrent || draft.held[hole] ? key : null));
    entry.restore({ ...draft, pegs });
  }
  entry.addEventListener("change", () => {
    const { pegs, held, crossed } = entry.view;
    store(nameOf(gameId), { number: number(), pegs, held, crossed });
  });
}

export function dropDraft(gameId) {
  store(nameOf(gameId), null);
}

function nameOf(gameId) {
  return `draft:${gameId}`;
}

// A hint's card, and what it draws on the board.

const cardOf = () => document.querySelector("#hint .advice");

export function watchHint(entry, form) {
  // The line that the player closed, which the Hint button opens again on the same row.
  let closed = null;
  const row = () => form.elements.number?.value;
  const notes = () => entry.view.byPlace.map((keys) => keys.join("")).join(".");

  document.addEventListener("htmx:configRequest", ({ detail: { elt, parameters } }) => {
    if (!elt.matches("[data-hint]")) return;
    parameters.notes = notes();
    if (closed?.row === row() && closed.at) parameters.closed = closed.at;
    closed = null;
  });
  document.addEventListener("formdata", ({ target, formData }) => {
    if (target.matches("[data-hint]")) formData.set("notes", notes());
  });

  document.addEventListener("click", ({ target }) => {
    const button = target.closest("[data-use], [data-notes], [data-uncross], [data-dismiss]");
    if (!button) return;
    const { use, notes, uncross, place, dismiss } = button.dataset;
    closed = dismiss === undefined ? null : { at: cardOf().dataset.at, row: row() };
    closeHint();
    if (use) entry.do("show", use);
    if (notes) entry.do("note", JSON.parse(notes));
    if (uncross) entry.do("uncross", uncross, place ? Number(place) : null);
    document.getElementById("holes").focus();
  });
}

function closeHint() {
  if (!cardOf()) return;
  document.getElementById("hint").replaceChildren();
  document.querySelector(".board .known")?.remove();
  for (const part of document.querySelectorAll(".board :is(.lit, .struck)")) {
    part.classList.remove("lit", "struck");
  }
  document.body.style.removeProperty("--hint");
}

// Returns whether there is a hint. On a phone its card stands over the colors, at the window's foot.
export function showHint() {
  const card = cardOf();
  document.body.style.setProperty("--hint", `${card?.offsetHeight ?? 0}px`);
  if (!card) return false;
  card.querySelector("h2").focus({ preventScroll: true });
  const shown = [...document.querySelectorAll(".board .known, .row.lit")];
  const parts = shown.length ? shown : [document.querySelector(".row.current")];
  if (getComputedStyle(card).position === "fixed") {
    const foot = document.querySelector(".row.current").getBoundingClientRect().bottom;
    const hidden = foot - card.getBoundingClientRect().top;
    window.scrollBy(0, Math.min(hidden + 8, parts[0].getBoundingClientRect().top - 4));
  } else {
    for (const part of [card, parts.at(-1), parts[0]]) part.scrollIntoView({ block: "nearest" });
  }
  return true;
}

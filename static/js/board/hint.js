// A hint's card, and the rows that it lights.

export function watchHint(entry) {
  document.addEventListener("click", ({ target }) => {
    const { use, notes } = target.closest("[data-use], [data-notes]")?.dataset ?? {};
    if (use) entry.do("show", use);
    if (notes) entry.do("note", JSON.parse(notes));
    if (use || notes || target.closest("[data-dismiss]")) {
      document.getElementById("hint")?.replaceChildren();
      for (const part of document.querySelectorAll(".board .lit")) part.classList.remove("lit");
      document.getElementById("holes").focus();
    }
  });
}

// Returns whether there is a hint. On a phone its card covers the foot of the window.
export function showHint() {
  const card = document.querySelector("#hint .advice");
  if (!card) return false;
  card.querySelector("h2").focus({ preventScroll: true });
  const lit = [...document.querySelectorAll(".row.lit")];
  const rows = lit.length ? lit : [document.querySelector(".row.current")];
  const isOverTheBoard = getComputedStyle(card).position === "fixed";
  if (isOverTheBoard) {
    const hidden = rows.at(-1).getBoundingClientRect().bottom - card.getBoundingClientRect().top;
    window.scrollBy(0, Math.min(hidden + 8, rows[0].getBoundingClientRect().top));
  } else {
    for (const part of [card, rows.at(-1), rows[0]]) part.scrollIntoView({ block: "nearest" });
  }
  return true;
}

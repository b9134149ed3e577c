// The words under the board.

// With no words, the notice is cleared.
export function notice(...words) {
  const line = document.createElement("p");
  line.append(...words);
  document.getElementById("notice")?.replaceChildren(...(words.some(Boolean) ? [line] : []));
}

export function explainTappedMarks(table) {
  table.addEventListener("click", ({ target }) => {
    const tray = target.closest("[data-code] .marks");
    if (!tray) return;
    const [black, white] = [".b", ".w"].map((mark) => tray.querySelectorAll(mark).length);
    const words = document.getElementById(`marks-${black}-${white}`).content.cloneNode(true);
    const explanation = document.getElementById("explanation");
    notice();
    explanation.replaceChildren(words);
    explanation.scrollIntoView({ block: "nearest" });
    table.querySelector(".explained")?.classList.remove("explained");
    tray.classList.add("explained");
  });
}

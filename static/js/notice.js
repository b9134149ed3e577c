// The one place where the board speaks up. With no words, it is cleared.

export function notice(...words) {
  const line = document.createElement("p");
  line.append(...words);
  document.getElementById("notice")?.replaceChildren(...(words[0] ? [line] : []));
}

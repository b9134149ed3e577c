// The text field. The server reads what is in it; the holes only show a likely reading.

export function watchField(entry, form) {
  const field = form.elements.code;
  field.addEventListener("input", () => entry.do("write", field.value));
  // While a guess is on its way, what is typed next starts a new code.
  entry.addEventListener("send", () => {
    if (document.activeElement === field) field.select();
  });
  document.addEventListener("paste", (event) => {
    if (!field.isConnected || event.target.closest?.("input, textarea, select")) return;
    const text = event.clipboardData.getData("text").replace(/\s+/g, " ").trim();
    if (text) entry.do("write", text);
  });
}

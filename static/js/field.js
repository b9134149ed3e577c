// The text field. The server reads what is in it; the holes only show a likely reading.

export function watchField(entry) {
  const { field } = entry;

  function take(text) {
    entry.act(() => {
      entry.text = text;
      entry.row.show(preview(text, entry.colors, entry.row.pegs.length));
    });
  }

  // A page that refused a code brings it back to be mended.
  if (field.defaultValue) {
    entry.text = field.defaultValue;
    entry.row.show(preview(entry.text, entry.colors, entry.row.pegs.length));
    entry.draw();
  }

  field.addEventListener("input", () => take(field.value));
  // While a guess is on its way, what is typed next starts a new code.
  entry.form.addEventListener("htmx:beforeSend", () => {
    if (document.activeElement === field) field.select();
  });
  document.addEventListener("paste", (event) => {
    if (!field.isConnected || event.target.closest?.("input, textarea, select")) return;
    const text = event.clipboardData.getData("text").replace(/\s+/g, " ").trim();
    if (text) take(text);
  });
}

function preview(text, colors, size) {
  const words = new RegExp(`${colors.map(({ name }) => name).join("|")}|[\\p{L}\\p{N}]`, "gu");
  const keys = (text.normalize("NFKC").toLowerCase().match(words) ?? []).map(
    (word) => colors.find(({ key, name }) => key === word || name.startsWith(word))?.key,
  );
  return keys.length <= size && keys.every(Boolean) ? keys : [];
}

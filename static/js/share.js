// Passes text on by share sheet, or else by clipboard, or else leaves it selected.

const field = document.getElementById("shared");
const status = document.getElementById("share-status");

async function copy() {
  try {
    await navigator.clipboard.writeText(field.value);
    status.textContent = "Copied.";
  } catch {
    field.focus();
    field.select();
    status.textContent = "The text is selected. Copy it from there.";
  }
}

async function share() {
  try {
    await navigator.share({ text: field.value });
  } catch ({ name }) {
    // Closing the sheet is a choice, not a failure.
    if (name !== "AbortError") await copy();
  }
}

document.querySelector("[data-copy]")?.addEventListener("click", copy);
document.querySelector("[data-share]")?.addEventListener("click", share);

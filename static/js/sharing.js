// Copies the text in #shared, or passes it to the device's share sheet.

const field = () => document.getElementById("shared");
const say = (words) => {
  document.getElementById("share-status").textContent = words;
};

async function copy() {
  try {
    await navigator.clipboard.writeText(field().value);
    say("Copied.");
  } catch {
    field().focus();
    field().select();
    say("The text is selected. Copy it from there.");
  }
}

async function share() {
  try {
    await navigator.share({ text: field().value });
  } catch ({ name }) {
    // Closing the sheet is a choice, not a failure.
    if (name !== "AbortError") await copy();
  }
}

export function watchSharing() {
  document.documentElement.classList.toggle("can-share", Boolean(navigator.share));
  document.addEventListener("click", ({ target }) => {
    if (target.closest("[data-copy]")) copy();
    if (target.closest("[data-share]")) share();
  });
}

// Steps through a puzzle's reasons. A presenter's clicker sends the keys for a page up or down.

const BUTTONS = {
  ArrowRight: "step-on",
  PageDown: "step-on",
  ArrowLeft: "step-back",
  PageUp: "step-back",
};

document.addEventListener("keydown", (event) => {
  const isPlain = !(event.altKey || event.ctrlKey || event.metaKey || event.repeat);
  const button = document.getElementById(BUTTONS[event.key]);
  if (!button || !isPlain || document.querySelector("dialog[open]")) return;
  event.preventDefault();
  button.click();
});

// A preset's button sets the lists of rules, and leaves the rest of its form as it is.

document.addEventListener("click", (event) => {
  const button = event.target.closest("[data-rules]");
  if (!button) return;
  event.preventDefault();
  const { elements } = button.form;
  for (const [name, value] of new URLSearchParams(button.dataset.rules)) {
    elements[name].value = value;
  }
  elements.pegs.dispatchEvent(new Event("change", { bubbles: true }));
});

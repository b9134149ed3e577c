// The menu and the questions are popovers, so that they open without JavaScript. But a popover
// lets a click beside it through to the board, where it can spend a round.

export function watchPopovers() {
  // One that the server has opened, to show an error in it.
  for (const dialog of document.querySelectorAll("dialog[open]")) {
    dialog.close();
    dialog.showModal();
    dialog.querySelector(".error").scrollIntoView({ block: "center" });
  }

  // A question opens as a modal dialog instead, which takes that click itself.
  document.addEventListener("click", (event) => {
    const panel = event.target.closest("[popovertarget]")?.popoverTargetElement;
    if (panel?.showModal) {
      event.preventDefault();
      if (panel.open) panel.close();
      else panel.showModal();
    } else if (isOnBackdrop(event)) {
      event.target.close();
    }
  });

  // Noted at the press, since the browser closes the menu before the click.
  let isDismissing = false;
  const on = (type, listener) => document.addEventListener(type, listener, { capture: true });
  on("pointerdown", (event) => {
    const isMenuOpen = document.getElementById("menu").matches(":popover-open");
    isDismissing = isMenuOpen && !event.target.closest("header");
    if (isDismissing) event.stopPropagation();
  });
  on("click", (event) => {
    if (!isDismissing || !event.detail) return;
    event.preventDefault();
    event.stopPropagation();
  });
}

function isOnBackdrop({ target, detail, clientX, clientY }) {
  if (!target.matches("dialog") || !detail) return false;
  const { left, right, top, bottom } = target.getBoundingClientRect();
  return clientX < left || clientX > right || clientY < top || clientY > bottom;
}

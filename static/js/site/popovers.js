// The menu and the questions are popovers, so that they open without JavaScript. With it, this
// module opens them instead: a popover lets a click beside it through to the board, where it can
// spend a round, and some browsers have none.

const panelOf = (button) => document.getElementById(button?.getAttribute("popovertarget"));

export function watchPopovers() {
  watchDialogs();
  watchMenu(document.querySelector("button.menu"));
}

function watchDialogs() {
  // One that the server has opened, to show an error in it.
  for (const dialog of document.querySelectorAll("dialog[open]")) {
    dialog.close();
    dialog.showModal();
    dialog.querySelector(".error").scrollIntoView({ block: "center" });
  }

  document.addEventListener("click", (event) => {
    const panel = panelOf(event.target.closest("[popovertarget]"));
    if (panel?.matches("dialog")) {
      event.preventDefault();
      if (panel.open) panel.close();
      else panel.showModal();
    } else if (isOnBackdrop(event)) {
      event.target.close();
    }
  });
}

function isOnBackdrop({ target, detail, clientX, clientY }) {
  if (!target.matches("dialog") || !detail) return false;
  const { left, right, top, bottom } = target.getBoundingClientRect();
  return clientX < left || clientX > right || clientY < top || clientY > bottom;
}

function watchMenu(button) {
  const menu = panelOf(button);
  const isOpen = () => menu.classList.contains("open");
  const show = (open) => button.setAttribute("aria-expanded", menu.classList.toggle("open", open));
  menu.removeAttribute("popover");
  button.removeAttribute("popovertarget");
  show(false);
  button.addEventListener("click", () => show(!isOpen()));

  // A tap beside the menu closes it, and does nothing else.
  let isDismissing = false;
  const on = (type, listener) => document.addEventListener(type, listener, { capture: true });
  on("pointerdown", (event) => {
    isDismissing = isOpen() && !event.target.closest("header, dialog");
    if (!isDismissing) return;
    event.stopPropagation();
    show(false);
  });
  on("click", (event) => {
    if (!isDismissing || !event.detail) return;
    event.preventDefault();
    event.stopPropagation();
  });
  on("keydown", (event) => {
    if (event.key !== "Escape" || !isOpen() || document.querySelector("dialog[open]")) return;
    event.preventDefault();
    show(false);
    button.focus();
  });
}

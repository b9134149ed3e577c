// The menu and the questions are popovers, so that they open without JavaScript. But a popover
// lets a click beside it through to the board, where it can spend a round; and Safari 16 has none.

const menu = document.getElementById("menu");
const isMenuOpen = () => menu.matches(":is(.open, :popover-open)");
let isDismissing = false;

document.addEventListener("click", (event) => {
  const id = event.target.closest("[popovertarget]")?.getAttribute("popovertarget");
  const panel = id && document.getElementById(id);
  if (panel?.showModal) {
    event.preventDefault();
    if (panel.open) panel.close();
    else panel.showModal();
  } else if (panel && !panel.showPopover) {
    panel.classList.toggle("open");
  } else if (isOnBackdrop(event)) {
    event.target.close();
  }
});

// Noted at the press, since the browser may close the menu before the click.
document.addEventListener(
  "pointerdown",
  (event) => {
    isDismissing = isMenuOpen() && !event.target.closest("header");
    if (isDismissing) event.stopPropagation();
  },
  { capture: true },
);

document.addEventListener(
  "click",
  (event) => {
    if (!isDismissing || !event.detail) return;
    event.preventDefault();
    event.stopPropagation();
    menu.classList.remove("open");
    if (isMenuOpen()) menu.hidePopover();
  },
  { capture: true },
);

// The second half of a double click on the dialog's button lands there too, and does not count.
function isOnBackdrop({ target, detail, clientX, clientY }) {
  if (!target.matches("dialog") || detail !== 1) return false;
  const { left, right, top, bottom } = target.getBoundingClientRect();
  return clientX < left || clientX > right || clientY < top || clientY > bottom;
}

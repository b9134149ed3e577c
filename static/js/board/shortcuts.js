// Which key presses are the game's, and the list of keys.

import { load, store } from "../site/storage.js";

const SETTING = "keys-need-focus";
const list = document.getElementById("keys");
const needFocus = document.getElementById(SETTING);

// Calls the handler with each press meant for the game. It returns true if it used the key.
export function onKey(handler) {
  document.addEventListener("keydown", (event) => {
    if (isOurs(event) && handler(nameOf(event), event)) event.preventDefault();
  });
}

function isOurs({ target, key, ctrlKey, metaKey, altKey, defaultPrevented }) {
  if (ctrlKey || metaKey || altKey || defaultPrevented) return false;
  const field = target.closest?.("input, textarea, select, [contenteditable]");
  if (field && (field.type !== "radio" || /^(Arrow| $)/.test(key))) return false;
  if (document.querySelector("dialog[open], #menu.open")) return false;
  // Speech input can fire single-key shortcuts by accident, so they can be confined (WCAG 2.1.4).
  return !needFocus.checked || Boolean(target.closest?.("#play"));
}

// Digits go by the key's position. So do letters in another script than the page's colors.
function nameOf(event) {
  const { key = "", code = "" } = event;
  const typed = key.normalize("NFKC").replace("؟", "?");
  if (/^[\d?]$/.test(typed)) return typed;
  const digit = code.match(/^(?:Digit|Numpad)(\d)$/)?.[1];
  const letter = !isOwn(typed) && latinKeyOf(event);
  return digit ?? (letter || typed).replace(/^.$/, (character) => character.toLowerCase());
}

// For a letter of another script, the Latin one that shares its key.
export function latinKeyOf({ key = "", code = "" }) {
  const isLatin = /^\p{Script=Latin}$/u.test(key.normalize("NFKC"));
  const isForeign = /^(\p{L}|Process)$/u.test(key) && !isLatin;
  return isForeign ? code.match(/^Key(.)$/)?.[1].toLowerCase() : undefined;
}

// Unicode keeps each script's letters together, in blocks of 256.
function isOwn(letter) {
  const name = document.querySelector(".palette .peg")?.dataset.name;
  return letter.length === 1 && name?.charCodeAt(0) >> 8 === letter.charCodeAt(0) >> 8;
}

function showList() {
  list.showModal();
  return true;
}

needFocus.checked = Boolean(load(SETTING));
needFocus.addEventListener("change", () => store(SETTING, needFocus.checked));
document.addEventListener("click", ({ target }) => target.matches("[data-opens]") && showList());
onKey((key) => key === "?" && showList());

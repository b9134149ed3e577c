// A form in which a code is built: it draws the row, and keeps the posted field in step with it.

import { notice } from "./notice.js";
import { Row } from "./row.js";

export class Entry extends EventTarget {
  crossed = new Set();
  noting = false;
  lastKey = null;
  text = null; // What was typed or pasted into the field. It is posted as it stands.
  doubt = null; // Why the row may not be what was typed. The next Enter says so, and sends nothing.
  waiting = null; // While a request is under way: the actions held back for the next row.

  constructor(form) {
    super();
    this.form = form;
    this.field = form.elements.code;
    this.swatches = [...form.querySelectorAll(".palette .peg")];
    this.colors = this.swatches.map(({ dataset }) => dataset);
    this.row = new Row(this.holes.length);
    this.draw();
    form.addEventListener("submit", (event) => this.#requireFullRow(event), { capture: true });
  }

  get holes() {
    return [...this.form.querySelectorAll(".hole")];
  }

  get playedCodes() {
    return [...this.form.querySelectorAll("[data-code]")].map(({ dataset }) => dataset.code);
  }

  // Every change by the player goes through here.
  act(action) {
    if (this.waiting) {
      this.waiting.push(action);
      return;
    }
    notice();
    const before = this.row.pegs.join();
    const text = this.text;
    action();
    const changed = this.row.pegs.join() !== before;
    if (changed && this.text === text) this.text = null;
    this.draw();
    this.dispatchEvent(new CustomEvent("edit", { detail: { changed } }));
  }

  pick(key) {
    if (this.noting) {
      this.cross(key);
    } else if (this.row.hasRoom) {
      this.row.place(key);
      this.lastKey = key;
    } else {
      notice("The row is full. Choose a hole to change it.");
      return false;
    }
    return true;
  }

  erase() {
    this.row.erase();
    this.text = this.doubt = null;
  }

  clear() {
    this.row.copy();
    this.text = this.doubt = null;
  }

  hold(hole) {
    if (this.row.pegs.some(Boolean)) this.row.toggleHold(hole);
    else notice("Place a peg, then hold it for the next row.");
  }

  fill(key = this.lastKey ?? this.row.pegs.findLast(Boolean)) {
    if (key) this.row.fill(key);
    else notice("Place a peg, and Fill will repeat its color.");
  }

  cross(key) {
    if (!this.crossed.delete(key)) this.crossed.add(key);
  }

  toggleNotes() {
    this.noting = !this.noting;
    if (this.noting) notice("Pick colors to cross out, then press Notes again.");
  }

  submit() {
    this.form.requestSubmit();
  }

  draw() {
    const { pegs, held, cursor } = this.row;
    const names = pegs.map((key) => this.colors.find((color) => color.key === key)?.name);
    this.holes.forEach((hole, at) => {
      const isNew = pegs[at] && hole.textContent !== pegs[at];
      hole.className = `hole ${names[at] ?? ""}`;
      hole.classList.toggle("placed", Boolean(isNew));
      hole.classList.toggle("held", held[at]);
      hole.textContent = pegs[at];
      const peg = pegs[at] ? `${names[at]} ${pegs[at]}` : "empty";
      hole.setAttribute("aria-label", `Hole ${at + 1}: ${peg}${held[at] ? ", held" : ""}`);
      if (at === cursor) hole.setAttribute("aria-current", "true");
      else hole.removeAttribute("aria-current");
    });
    for (const swatch of this.swatches) {
      const { key, name } = swatch.dataset;
      const isCrossed = swatch.classList.toggle("crossed", this.crossed.has(key));
      swatch.setAttribute("aria-label", `${name} ${key}${isCrossed ? ", crossed out" : ""}`);
    }
    this.form.classList.toggle("noting", this.noting);
    this.form.querySelector("[data-tool=notes]")?.setAttribute("aria-pressed", this.noting);
    const value = this.text ?? pegs.join("");
    // Setting the same value again would end an input method's composition.
    if (this.field.value !== value) this.field.value = value;
    this.field.parentElement.classList.toggle("shown", Boolean(this.text) && !this.row.isFull);
  }

  #requireFullRow(event) {
    const { doubt, row, text } = this;
    if (this.waiting) return;
    this.doubt = null;
    if (text || (row.isFull && !doubt)) {
      this.noting = false;
      return;
    }
    event.preventDefault();
    event.stopImmediatePropagation();
    if (row.isFull) notice(`${doubt} Check the row, then send it again.`);
    // An empty row is most often a second press of Enter, which needs no scolding.
    else if (row.pegs.some(Boolean) || event.submitter) notice("Put a peg in every hole first.");
  }
}

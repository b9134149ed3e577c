// Turns typed characters into pegs. One that gives no peg puts the row in doubt, so that a slip of
// the finger does not spend a round on a code that was never meant.

import { notice } from "./notice.js";

export class Speller {
  #word = "";
  #before = null;

  constructor(entry) {
    this.entry = entry;
  }

  stop() {
    this.#word = "";
  }

  digit(key, fills) {
    if (!this.entry.colors.some((color) => color.key === key)) this.#refuse(key);
    else if (fills) this.entry.fill(key);
    else this.#pick(key);
  }

  // A whole name may be typed: "gr" is green and red until the "e" shows that it was one word.
  letter(letter) {
    const { colors } = this.entry;
    const longer = this.#word + letter;
    const named = this.#word && colors.find(({ name }) => name.startsWith(longer));
    const initial = colors.find(({ name }) => name[0] === letter);
    if (!named) this.#remember();
    if (named && (longer.length > 2 || !initial)) {
      this.#rewind();
      this.#pick(named.key);
    } else if (initial) {
      this.#pick(initial.key);
    } else {
      this.#refuse(letter.toUpperCase());
    }
    this.#word = named ? longer : initial ? letter : "";
  }

  #pick(key) {
    if (!this.entry.pick(key)) this.entry.doubt = "You typed too many pegs.";
  }

  #refuse(character) {
    this.entry.doubt = `“${character}” is not a color here.`;
    notice(this.entry.doubt);
  }

  #remember() {
    const { row, crossed, doubt } = this.entry;
    this.#before = structuredClone({ row, crossed, doubt });
  }

  #rewind() {
    const { row, ...notes } = structuredClone(this.#before);
    Object.assign(this.entry.row, row);
    Object.assign(this.entry, notes);
  }
}

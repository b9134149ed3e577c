// A row being built. It knows nothing of the page, and nothing of the rules.

export class Row {
  constructor(size) {
    this.pegs = Array(size).fill(null); // A color's key, or null for an empty hole.
    this.held = Array(size).fill(false);
    this.cursor = 0; // One past the last hole when there is nowhere left to place a peg.
  }

  get isFull() {
    return !this.pegs.includes(null);
  }

  get isEmpty() {
    return !this.pegs.some(Boolean);
  }

  get hasRoom() {
    return this.cursor < this.pegs.length;
  }

  place(key) {
    const at = this.cursor;
    const wasFull = this.isFull;
    this.put(at, key);
    // Typing over a full row goes on to the right, as in a text field.
    if (wasFull) this.cursor = this.#find((hole) => hole > at && !this.held[hole]);
  }

  put(hole, key) {
    this.pegs[hole] = key;
    if (!key) this.held[hole] = false;
    const later = this.#find((other) => other >= hole && !this.pegs[other]);
    this.cursor = later < this.pegs.length ? later : this.#firstGap();
  }

  swap(one, other) {
    for (const list of [this.pegs, this.held]) [list[one], list[other]] = [list[other], list[one]];
    this.cursor = this.#firstGap();
  }

  fill(key) {
    this.show(this.pegs.map((peg) => peg ?? key));
  }

  erase() {
    const free = this.#nearestPeg((other) => !this.held[other]);
    const hole = free >= 0 ? free : this.#nearestPeg(() => true);
    if (hole >= 0) this.put(hole, null);
  }

  choose(hole) {
    this.cursor = Math.max(0, Math.min(hole, this.pegs.length - 1));
  }

  move(step) {
    this.choose(this.cursor + step);
  }

  toggleHold(hole = this.#nearestPeg(() => true)) {
    if (!this.pegs[hole]) return;
    this.held[hole] = !this.held[hole];
    // Off the peg, or the next color would replace it.
    if (this.held[hole]) this.cursor = this.#firstGap();
  }

  // Replaces every peg that is not held. With no keys, that clears the row.
  copy(keys = []) {
    this.show(this.pegs.map((peg, hole) => (this.held[hole] ? peg : keys[hole])));
  }

  show(keys) {
    this.pegs = this.pegs.map((_, hole) => keys[hole] ?? null);
    this.held = this.held.map((held, hole) => held && this.pegs[hole] !== null);
    this.cursor = this.#firstGap();
  }

  #find(test) {
    const hole = this.pegs.findIndex((_, other) => test(other));
    return hole < 0 ? this.pegs.length : hole;
  }

  #firstGap() {
    return this.#find((hole) => !this.pegs[hole]);
  }

  // The peg under the cursor, or else the last one before it, or else the last of all.
  #nearestPeg(test) {
    if (this.pegs[this.cursor]) return this.cursor;
    const holes = [...this.pegs.keys()].filter((hole) => this.pegs[hole] && test(hole));
    return holes.findLast((hole) => hole < this.cursor) ?? holes.at(-1) ?? -1;
  }
}

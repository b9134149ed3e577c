// The colors that the player has crossed out: in one place, or in all of them.

export class Notes {
  // For each place, the keys that are crossed out there.
  constructor(crossed) {
    this.crossed = crossed.map((keys) => [...keys]);
  }

  get everywhere() {
    return this.crossed[0].filter((key) => this.crossed.every((keys) => keys.includes(key)));
  }

  // With no place, in all of them.
  toggle(key, place = null) {
    const wasCrossed = (place === null ? this.everywhere : this.crossed[place]).includes(key);
    this.crossed = this.crossed.map((keys, at) => {
      if (place !== null && at !== place) return keys;
      const others = keys.filter((other) => other !== key);
      return wasCrossed ? others : [...others, key];
    });
  }

  // With no place, in all of them.
  remove(key, place) {
    const isMeant = (at) => place === null || at === place;
    this.crossed = this.crossed.map((keys, at) => keys.filter((k) => k !== key || !isMeant(at)));
  }

  add(crossed) {
    this.crossed = this.crossed.map((keys, at) => [...new Set([...keys, ...crossed[at]])]);
  }
}

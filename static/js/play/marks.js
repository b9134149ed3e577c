// A new row's marks arrive one after another, each with a tone.

import { playNotes } from "../site/sound.js";

// The styles use the same time between marks.
const SECONDS_APART = 0.09;
const [BLACK, WHITE, NO_MARKS] = [19, 12, 0];

// Returns the seconds that they take.
export function showMarks(row) {
  row.classList.add("fresh");
  const marks = [...row.querySelectorAll(".marks :is(.b, .w)")];
  const notes = marks.map((mark) => (mark.matches(".b") ? BLACK : WHITE));
  playNotes(notes.length ? notes : [NO_MARKS], { apart: SECONDS_APART });
  return notes.length * SECONDS_APART;
}

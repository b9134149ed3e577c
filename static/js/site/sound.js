// Quiet tones, which the browser makes by itself. They are off until the menu turns them on.

import { load, store } from "./storage.js";

const SETTING = "sound";
const VOLUME = 0.06;
const NOTE_SECONDS = 0.22;
const MIDDLE_C = 261.63;
// Each note is given in semitones above middle C.
const SWITCHED_ON = [12];

const button = document.getElementById("sound");
let audio;

export function watchSound() {
  button.setAttribute("aria-pressed", Boolean(load(SETTING)));
  button.addEventListener("click", () => {
    button.setAttribute("aria-pressed", !isOn());
    store(SETTING, isOn());
    playNotes(SWITCHED_ON);
  });
}

const isOn = () => button.getAttribute("aria-pressed") === "true";

// Plays the notes one after another. Both times are in seconds.
export function playNotes(notes, { after = 0, apart = 0.11 } = {}) {
  // Before the first tap a browser would hold the notes back, and play them later.
  if (!isOn() || navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  audio.resume();
  notes.forEach((note, at) => {
    const start = audio.currentTime + after + at * apart;
    const frequency = MIDDLE_C * 2 ** (note / 12);
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const fading = new GainNode(audio, { gain: 0 });
    fading.gain.setValueAtTime(0, start);
    fading.gain.linearRampToValueAtTime(VOLUME, start + 0.01);
    fading.gain.exponentialRampToValueAtTime(0.0001, start + NOTE_SECONDS);
    tone.connect(fading).connect(audio.destination);
    tone.start(start);
    tone.stop(start + NOTE_SECONDS);
  });
}

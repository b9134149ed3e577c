// Short celebrations. Their pieces float above the page and take no tap, so nothing waits for them.

import { playNotes } from "./sound.js";
import { load, store } from "./storage.js";

const PIECES = 30;
const OUR_COLORS = ["c1", "c2", "c3", "c4", "c5", "c6"];
const SPARKS = ["c2 spark", "c5 spark"];

// Each moment has its own notes, its own vibration, and its own path for the pieces.
const MOMENTS = {
  win: { notes: [12, 16, 19, 24], pulses: [30, 50, 60], path: fountain, looks: OUR_COLORS },
  lesson: { notes: [7, 12, 16], pulses: [40], path: burst, looks: SPARKS },
  run: { notes: [12, 14, 16, 19], pulses: [20, 40, 20], path: rise, looks: SPARKS },
  podium: { notes: [7, 7, 12, 16, 19, 24], pulses: [60], path: rain, looks: OUR_COLORS },
};

export const mayMove = () => matchMedia("(prefers-reduced-motion: no-preference)").matches;

// The pieces start at the element. They may have other `looks`, and the notes may wait.
export function celebrate(name, element, { looks = MOMENTS[name].looks, after = 0 } = {}) {
  const { notes, pulses, path } = MOMENTS[name];
  playNotes(notes, { after });
  if (!mayMove()) return;
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(pulses);
  const box = element.getBoundingClientRect();
  for (let number = 0; number < PIECES; number++) {
    const piece = document.body.appendChild(document.createElement("i"));
    piece.className = `confetti ${looks[number % looks.length]}`;
    piece.style.left = `${box.x + box.width / 2}px`;
    piece.style.top = `${box.y + box.height / 2}px`;
    const timing = { duration: 900 + Math.random() * 500, delay: after * 1000, fill: "backwards" };
    piece.animate(path(box), timing).onfinish = () => piece.remove();
  }
}

// A page may open on a moment. A reload, or going back to it, does not celebrate again.
export function celebrateOnArrival() {
  const element = document.querySelector("[data-moment]");
  const key = `celebrated:${location.pathname}${location.search}`;
  if (!element || load(key, "sessionStorage")) return;
  store(key, true, "sessionStorage");
  element.classList.add("celebrated");
  celebrate(element.dataset.moment, element);
}

const across = ({ width }) => (Math.random() - 0.5) * width;

function fountain(box) {
  const [x, up] = [across(box), 60 + Math.random() * 160];
  return [
    { translate: "0 0", opacity: 0, easing: "ease-out" },
    { translate: `${x * 0.7}px ${-up}px`, opacity: 1, easing: "ease-in", offset: 0.4 },
    { translate: `${x}px 60px`, opacity: 0 },
  ];
}

function burst() {
  const [angle, far] = [Math.random() * 2 * Math.PI, 60 + Math.random() * 110];
  const translate = `${Math.cos(angle) * far}px ${Math.sin(angle) * far}px`;
  return [
    { translate: "0 0", easing: "ease-out" },
    { translate, opacity: 0, rotate: "180deg" },
  ];
}

function rise(box) {
  const x = across(box);
  return [
    { translate: `${x}px 0`, easing: "ease-out" },
    { translate: `${x}px ${-40 - Math.random() * 120}px`, opacity: 0 },
  ];
}

function rain(box) {
  const [x, top] = [across(box), -box.height * (0.5 + Math.random() * 0.4)];
  return [
    { translate: `${x}px ${top}px`, scale: 1.8, easing: "ease-in" },
    { translate: `${x}px ${box.height / 2}px`, scale: 1.8, opacity: 0.2 },
  ];
}

// The one owner of the row being built. Other modules give it commands, and read its `view`.
// It knows nothing of the page. It fires "change" after each command, and "send" for a ready row.

import { listed, say } from "../site/words.js";
import { Notes } from "./notes.js";
import { Row } from "./row.js";
import { fold, spell } from "./spelling.js";

const TOOL_KEYS = { f: "fill", h: "hold", x: "toggleNotes" };

export class Entry extends EventTarget {
  #rules;
  #row;
  #notes;
  #noting = false;
  #notePlace = null; // The one hole that notes are for, if the player has chosen one.
  #tools = { ...TOOL_KEYS }; // It learns the letters that those keys type in another script.
  #lastKey = null;
  #text = null; // What was typed or pasted into the field. It is posted as it stands.
  #doubt = null; // Why the row may not be what was typed. The next Enter says so, and sends nothing.
  #message = null;
  #typing = null; // The keys since the last other command, and the state before the first of them.
  #recall = null; // How far back the arrows have gone, and the row from before they did.
  #isFresh = false; // Whether the row is untouched since a guess was played.
  #isExpert = false; // Whether Notes, Hold or Fill has been used.
  #isSending = false;
  #waiting = []; // Commands that came while a row was on its way. They are for the next row.

  constructor(rules) {
    super();
    this.#rules = rules;
    this.#row = new Row(rules.pegs);
    this.#notes = new Notes(this.#row.pegs.map(() => []));
  }

  get view() {
    const { pegs, held } = structuredClone(this.#row);
    const cursor = this.#noting ? this.#notePlace : this.#row.cursor;
    const { crossed: byPlace, everywhere: crossed } = this.#notes;
    const notes = { crossed, byPlace, noting: this.#noting };
    const { colors } = this.#rules;
    return { pegs, held, cursor, ...notes, colors, text: this.#text, isExpert: this.#isExpert };
  }

  do(command, ...values) {
    if (this.#isSending) {
      // A second send with nothing typed since is a double tap.
      if (command !== "send" || this.#waiting.length) this.#waiting.push([command, ...values]);
      return;
    }
    const [pegs, text] = [this.#row.pegs.join(), this.#text];
    this.#message = null;
    if (command !== "type" && command !== "backspace") this.#typing = null;
    if (command !== "recall") this.#recall = null;
    const result = this.#commands[command](...values);
    if (this.#row.pegs.join() !== pegs) {
      if (this.#text === text) this.#text = null;
      this.#isFresh = false;
      this.#waiting = [];
    }
    this.#announce({ byPlayer: true, message: this.#message });
    if (command === "send" && result) this.dispatchEvent(new Event("send"));
  }

  // Puts back a saved `view`, as far as today's rules allow its pegs.
  restore({ pegs, held = [], crossed = [], byPlace = [], text = null }, rules = this.#rules) {
    this.#rules = rules;
    this.#row = new Row(rules.pegs);
    this.#row.held = this.#row.held.map((_, hole) => Boolean(held[hole]));
    const allowed = pegs.map((key) => (rules.colors.some((c) => c.key === key) ? key : null));
    this.#row.show(text ? this.#preview(text) : allowed);
    this.#notes = new Notes(this.#row.pegs.map((_, hole) => byPlace[hole] ?? crossed));
    this.#text = text;
    this.#typing = this.#doubt = null;
    this.#announce({ byPlayer: false });
  }

  redraw() {
    this.#announce({ byPlayer: false });
  }

  startSending() {
    this.#isSending = true;
  }

  // After a failure the row stays, and the waiting commands wait on for the next try.
  finishSending({ wasPlayed }) {
    this.#isSending = false;
    if (wasPlayed) {
      this.#clear();
      this.#isFresh = true;
    }
    // The board may have been replaced either way, with a new row number.
    this.redraw();
    for (const command of wasPlayed ? this.#waiting.splice(0) : []) this.do(...command);
  }

  #announce(detail) {
    this.dispatchEvent(new CustomEvent("change", { detail }));
  }

  #commands = {
    pick: (key) => this.#pick(key),
    put: (hole, key) => this.#row.put(hole, key),
    swap: (one, other) => this.#row.swap(one, other),
    choose: (hole) => {
      if (this.#noting) this.#noteAt(hole === this.#notePlace ? null : hole);
      else this.#row.choose(hole);
    },
    move: (step) => {
      // Past either end, notes are for every place again.
      const hole = (this.#notePlace ?? (step > 0 ? -1 : this.#rules.pegs)) + step;
      if (this.#noting) this.#noteAt(hole in this.#row.pegs ? hole : null);
      else this.#row.move(step);
    },
    note: (crossed) => {
      this.#notes.add(crossed);
      this.#isExpert = true;
    },
    uncross: (key, place) => this.#notes.remove(key, place),
    copy: (code) => this.#row.copy(code),
    show: (code) => this.#row.show(code),
    cross: (key) => this.#cross(key),
    type: (character, latinKey) => {
      if (TOOL_KEYS[latinKey]) this.#tools[fold(character)] = TOOL_KEYS[latinKey];
      this.#retype((this.#typing?.keys ?? "") + character);
    },
    erase: () => {
      this.#row.erase();
      this.#text = this.#doubt = this.#typing = null;
    },
    backspace: () => {
      const keys = this.#typing?.keys.replace(/[^\p{L}\d]+$/u, "") ?? "";
      const last = this.#spell(keys).at(-1);
      if (last?.wrong || last?.unfinished) this.#retype(keys.slice(0, -1));
      else this.#commands.erase();
    },
    escape: () => (this.#noting ? this.#commands.toggleNotes() : this.#clear()),
    fill: (key) => this.#fill(key),
    hold: (hole) => {
      if (this.#row.isEmpty) this.#message = say("nothingToHold");
      else this.#row.toggleHold(hole);
      this.#isExpert ||= !this.#message;
    },
    toggleNotes: () => {
      this.#noting = !this.#noting;
      this.#isExpert = true;
      if (this.#noting) this.#noteAt(null);
    },
    write: (text) => {
      this.#text = text;
      this.#doubt = null;
      this.#row.show(this.#preview(text));
    },
    // Steps back through the rows played, as a shell does through its history.
    recall: (step, playedCodes) => {
      const codes = playedCodes();
      const { depth, draft } = this.#recall ?? { depth: 0, draft: [...this.#row.pegs] };
      this.#recall = { depth: Math.max(0, Math.min(depth + step, codes.length)), draft };
      this.#row.copy(this.#recall.depth ? codes.at(-this.#recall.depth) : draft);
    },
    send: () => this.#checkRow(),
  };

  #pick(key) {
    if (this.#rules.startsOver && !this.#row.hasRoom) this.#clear();
    if (this.#noting) {
      this.#cross(key);
    } else if (this.#row.hasRoom) {
      this.#row.place(key);
      this.#lastKey = key;
    } else {
      this.#message = say("rowFull");
      return false;
    }
    return true;
  }

  #cross(key) {
    this.#isExpert = true;
    this.#notes.toggle(key, this.#noting ? this.#notePlace : null);
  }

  #noteAt(hole) {
    this.#notePlace = hole;
    this.#message = hole === null ? say("noting") : say("notingPlace", { number: hole + 1 });
  }

  #clear() {
    this.#row.copy();
    this.#text = this.#doubt = null;
  }

  #fill(chosen) {
    const { pegs } = this.#row;
    const last = this.#lastKey && pegs.includes(this.#lastKey) ? this.#lastKey : null;
    const key = chosen ?? last ?? pegs.findLast(Boolean);
    const repeats = pegs.filter((peg) => !peg || peg === key).length > 1;
    if (!key) this.#message = say("nothingToFill");
    else if (repeats && !this.#rules.repeats) this.#message = say("noRepeats");
    else this.#row.fill(key);
    this.#isExpert ||= !this.#message;
  }

  // All the keys are read again each time: "gr" is green and red until an "e" makes it one word.
  #retype(keys) {
    const before = this.#typing?.before ?? this.#save();
    this.#typing = { keys, before };
    this.#load(before);
    for (const step of this.#spell(keys)) {
      this.#message = null;
      if (step.wrong) this.#message = this.#doubt = this.#whyNot(step);
      else if (step.tool) this.#useTool(step);
      else if (!this.#pick(step.key)) this.#doubt = say("tooManyPegs");
      else if (step.unfinished) this.#doubt = say("unfinishedName", { word: step.unfinished });
    }
  }

  #useTool({ tool, afterLetters }) {
    // Other versions of the game name the colors A to F.
    if (tool === "fill" && (afterLetters || this.#row.isFull || this.#row.isEmpty)) {
      this.#doubt = say("fillKey");
    }
    this.#commands[tool]();
  }

  #whyNot({ wrong, color, meanings }) {
    if (meanings) {
      const colors = listed(meanings, "disjunction");
      return say("unclearLetter", { letter: wrong.toUpperCase(), colors });
    }
    const names = this.#rules.colors.map(({ name }) => name);
    const values = { color, word: wrong.slice(0, 20), colors: listed(names, "conjunction") };
    return say(color ? "notInGame" : "notAColor", values).replace(/^./, (c) => c.toUpperCase());
  }

  #spell(keys) {
    const isOffered = ([, tool]) => this.#rules.hasNotes || tool === "fill";
    const tools = Object.fromEntries(Object.entries(this.#tools).filter(isOffered));
    return spell(keys, this.#rules, tools);
  }

  #preview(text) {
    const keys = spell(`${text} `, this.#rules).map(({ key }) => key);
    return keys.length <= this.#rules.pegs && keys.every(Boolean) ? keys : [];
  }

  #save() {
    const { crossed } = this.#notes;
    return structuredClone([this.#row, crossed, this.#noting, this.#lastKey, this.#doubt]);
  }

  #load(saved) {
    let row;
    [row, this.#notes.crossed, this.#noting, this.#lastKey, this.#doubt] = structuredClone(saved);
    Object.assign(this.#row, row);
  }

  // Returns whether the row may be sent, or else leaves a message that says why not.
  #checkRow() {
    const [doubt, { isFull }] = [this.#doubt, this.#row];
    this.#doubt = null;
    if (this.#text || (isFull && !doubt)) {
      this.#noting = false;
      return true;
    }
    if (doubt) this.#message = isFull ? `${doubt} ${say("checkRow")}` : doubt;
    // Right after a guess this is a second tap, which needs no scolding.
    else if (!this.#isFresh) this.#message = say("emptyHoles");
    return false;
  }
}

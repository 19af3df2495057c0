// Sample hands, dealt as the rules say or drawn from a pile.

import { arrange, counted, redraw, renewed, setText } from "../../dom.js";
import { button, el } from "../elements.js";
import { view } from "../server.js";
import { CardRow, showPictures } from "./card-row.js";
import { DrawControls, faultBlock } from "./controls.js";

/**
 * @typedef {{name: string, size: number, cards: import("./card-row.js").ShownCard[]}} Held
 * @typedef {{choices: import("./controls.js").Choices, seats: Held[][], pile: Held | null}} Dealt
 */

const newSeed = () => Math.floor(Math.random() * 2 ** 31);

/** @param {Held[]} stacks @returns {Held} */
const together = (stacks) => ({
  name: "",
  size: stacks.reduce((sum, { size }) => sum + size, 0),
  cards: stacks.flatMap(({ cards }) => cards),
});

class HeldCards {
  #title = el("h3", { class: "heading", dir: "auto" });
  #row = new CardRow();
  element = el("section", {}, this.#title, this.#row.element);

  /** @param {string} title @param {Held} held */
  show(title, { size, cards }) {
    setText(this.#title, size > cards.length ? `${title}: the first ${cards.length} of ${size}` : title);
    this.#row.show(title, cards);
  }

  discard() {
    this.#row.discard();
  }
}

export class HandsView {
  label = "Sample hands";
  #again = button("Deal again", () => this.#dealAgain(), { icon: "shuffle", primary: true });
  #drawOne = button("Draw a card", () => this.#drawCard(), { icon: "draw" });
  #left = el("small", { role: "status", dir: "auto" });
  #fault = el("div");
  #own = el("div", { class: "balance-hands" });
  #others = el("div", { class: "balance-hands of-others" });
  element = el(
    "div",
    { class: "balance-view" },
    this.#fault,
    el("div", { class: "buttons" }, this.#again, this.#drawOne, this.#left),
    this.#own,
    this.#others,
  );
  /** @type {Map<string, HeldCards>} */
  #rows = new Map();
  /** @type {Dealt | null} */
  #dealt = null;
  #seed = newSeed();
  #drawn = 0;
  #draw;
  #refresh;

  /** @param {() => unknown} refresh */
  constructor(refresh) {
    this.#refresh = refresh;
    this.#draw = new DrawControls(() => this.#dealAgain());
    this.tools = el("div", {}, this.#draw.players, this.#draw.source, this.#draw.cards);
  }

  ask() {
    return view("balance/hands", { choice: this.#draw.choice, seed: this.#seed });
  }

  /** @param {Dealt} dealt */
  show(dealt) {
    const { choices, seats, pile } = dealt;
    this.#dealt = dealt;
    this.#draw.show(choices);
    redraw(this.#fault, choices.fault, () => [faultBlock(choices.fault)]);
    const drawn = pile?.cards.slice(0, this.#drawn) ?? [];
    const [own, ...others] = seats;
    const held = [
      ...own.map((each) => ({ ...each, title: each.name === "Hand" ? "Your hand" : each.name, seat: 0 })),
      ...(drawn.length ? [{ name: "", size: drawn.length, cards: drawn, title: "Drawn", seat: 0 }] : []),
      ...others.map((stacks, at) => ({ ...together(stacks), title: `Player ${at + 2}`, seat: at + 1 })),
    ];
    const keys = held.map(({ seat, name }, at) => `${at} ${seat} ${name}`);
    this.#rows = renewed(this.#rows, keys, () => new HeldCards());
    const rows = [...this.#rows.values()];
    for (const [at, row] of rows.entries()) row.show(held[at].title, held[at]);
    const elementsOf = (/** @type {boolean} */ isOwn) =>
      rows.filter((_, at) => !held[at].seat === isOwn).map(({ element }) => element);
    arrange(this.#own, elementsOf(true));
    arrange(this.#others, elementsOf(false));
    this.#drawOne.hidden = !pile;
    this.#drawOne.ariaDisabled = `${drawn.length === pile?.cards.length}`;
    setText(this.#left, pile ? `${pile.name}: ${counted(pile.size - drawn.length, "card")} left` : "");
  }

  #dealAgain() {
    [this.#seed, this.#drawn] = [newSeed(), 0];
    this.#refresh();
  }

  #drawCard() {
    if (!this.#dealt || this.#drawOne.ariaDisabled === "true") return;
    this.#drawn++;
    this.show(this.#dealt);
    showPictures();
  }
}

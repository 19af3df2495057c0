// A row of cards, with their real pictures. Pressing one goes to it in Cards.

import { arrange, renewed, setText } from "../../dom.js";
import { Frame } from "../../frames.js";
import { button, el } from "../elements.js";
import { attempt } from "../messages.js";
import { moveAmong } from "../picture-picker.js";
import { goTo } from "../screens.js";
import { act } from "../server.js";
import { holdCard, on, store } from "../store.js";

/** @typedef {{id: string, name: string, count: number}} ShownCard */

/** @type {Set<Tile>} */
const tiles = new Set();

class Tile {
  frame = new Frame();
  #name = el("span", { dir: "auto" });
  #picture = el("button", { type: "button", onclick: () => this.#edit() }, this.frame.element, this.#name);
  #count = el("b");
  #fewer = button("", () => this.#addCopies(-1), { icon: "minus", bare: true });
  #more = button("", () => this.#addCopies(1), { icon: "add", bare: true });
  element = el("div", {}, this.#picture);
  card = "";

  /** @param {boolean} hasCount */
  constructor(hasCount) {
    tiles.add(this);
    if (hasCount) this.element.append(el("p", {}, this.#fewer, this.#count, this.#more));
    this.#fewer.tabIndex = this.#more.tabIndex = -1;
  }

  /** Tab stops at the first card, and the arrows go on from there. @param {ShownCard} card @param {boolean} isFirst */
  show({ id, name, count }, isFirst) {
    this.card = id;
    setText(this.#name, name);
    setText(this.#count, `${count}`);
    [this.#picture.title, this.#picture.tabIndex] = [`Edit ${name}`, isFirst ? 0 : -1];
    this.#fewer.title = this.#fewer.ariaLabel = `One copy fewer of ${name}`;
    this.#more.title = this.#more.ariaLabel = `One copy more of ${name}`;
  }

  discard() {
    tiles.delete(this);
    this.frame.discard();
  }

  #edit() {
    holdCard(this.card);
    goTo("cards");
  }

  /** @param {number} more */
  #addCopies(more) {
    attempt(this.#count, act("balance/add-copies", { card: this.card, more }));
  }
}

/** Pictures come with the check of the whole deck, which may be a while after the cards' names. */
export function showPictures() {
  const pieces = new Map(store.checked.deck?.pieces.toReversed().map((piece) => [piece.card, piece]));
  for (const { card, frame } of tiles) {
    const piece = pieces.get(card);
    if (piece) frame.showSide(piece.face, "");
  }
}

export class CardRow {
  element = el("div", { class: "balance-cards", role: "group" });
  /** @type {Map<string, Tile>} */
  #tiles = new Map();
  #hasCounts;

  /** With `hasCounts`, each card has its count under it, and buttons that change that. */
  constructor({ hasCounts = false } = {}) {
    this.#hasCounts = hasCounts;
    this.element.addEventListener("keydown", (event) => moveAmong(this.element, event));
  }

  /** @param {string} label @param {ShownCard[]} cards */
  show(label, cards) {
    this.element.ariaLabel = label;
    const keys = cards.map(({ id }, index) => `${index} ${id}`);
    this.#tiles = renewed(this.#tiles, keys, () => new Tile(this.#hasCounts));
    const shown = [...this.#tiles.values()];
    for (const [index, tile] of shown.entries()) tile.show(cards[index], index === 0);
    arrange(
      this.element,
      shown.map(({ element }) => element),
    );
  }

  discard() {
    this.show("", []);
  }
}

on("project", () => {
  for (const tile of tiles) tile.discard();
});

// A row of cards, with their real pictures. Pressing one goes to it in Cards.

import { arrange, renewed, setText } from "../../dom.js";
import { Frame } from "../../frames.js";
import { el } from "../elements.js";
import { moveAmong } from "../picture-picker.js";
import { goTo } from "../screens.js";
import { holdCard, on, store } from "../store.js";

/** @typedef {{id: string, name: string, count: number}} ShownCard */

/** @type {Set<Tile>} */
const tiles = new Set();

class Tile {
  frame = new Frame();
  caption = el("span", { dir: "auto" });
  element = el("button", { type: "button", onclick: () => this.#edit() }, this.frame.element, this.caption);
  card = "";

  constructor() {
    tiles.add(this);
  }

  discard() {
    tiles.delete(this);
    this.frame.discard();
  }

  #edit() {
    holdCard(this.card);
    goTo("cards");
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

  constructor() {
    this.element.addEventListener("keydown", (event) => moveAmong(this.element, event));
  }

  /** @param {string} label @param {ShownCard[]} cards @param {(card: ShownCard) => string} captionOf */
  show(label, cards, captionOf = ({ name }) => name) {
    this.element.ariaLabel = label;
    const keys = cards.map(({ id }, index) => `${index} ${id}`);
    this.#tiles = renewed(this.#tiles, keys, () => new Tile());
    const shown = [...this.#tiles.values()];
    for (const [index, tile] of shown.entries()) {
      [tile.card, tile.element.tabIndex] = [cards[index].id, index ? -1 : 0];
      tile.element.title = `Edit ${cards[index].name}`;
      setText(tile.caption, captionOf(cards[index]));
    }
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

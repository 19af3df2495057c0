// The controls that the Balance screen's views share. None of them writes to a file.

import { redraw } from "../../dom.js";
import { el } from "../elements.js";
import { refusalBlock } from "../messages.js";
import { Refusal } from "../server.js";
import { keep, recall } from "../store.js";

/**
 * @typedef {{code: string, message: string, remedy: string}} Fault
 * @typedef {{after_setup: boolean, pile: string}} Source
 * @typedef {{player_counts: number[], players: number, sources: Source[], shown_piles: string[],
 *   source: number, cards: number, most: number, fault: Fault | null, left_out: string[]}} Choices
 */

/** @param {string} words @param {HTMLElement} control */
export const labelled = (words, control) => el("label", {}, el("span", {}, words), control);

/** Values come first in each pair, and then their words. @param {HTMLSelectElement} select @param {string[][]} options @param {string} value */
export function offer(select, options, value) {
  redraw(select, options, () => options.map(([value, words]) => el("option", { value }, words)));
  select.value = value;
}

/** A box for a whole number, which reports each one as it is typed. @param {number} min @param {(number: number) => unknown} take */
export function numberBox(min, take) {
  const input = el("input", { type: "number", min, max: 1000, required: true });
  input.addEventListener("input", () => input.validity.valid && take(input.valueAsNumber));
  return input;
}

/** Leave it alone while it is being typed in. @param {HTMLInputElement} input @param {number} number */
export function showNumber(input, number) {
  input.defaultValue = `${number}`;
  if (document.activeElement !== input) input.value = input.defaultValue;
  input.onblur = () => showNumber(input, number);
}

/** @param {Fault | null} fault */
export const faultBlock = (fault) => fault && refusalBlock(new Refusal(fault));

/** @param {string[]} sentences */
export const notes = (sentences) => sentences.map((sentence) => el("small", { dir: "auto" }, sentence));

/** How many play, and what is drawn from. All the views go by one choice. */
export class DrawControls {
  #players = el("select");
  #source = el("select");
  #cards = numberBox(1, (cards) => this.#choose({ cards }));
  players = labelled("Players", this.#players);
  source = labelled("From", this.#source);
  cards = labelled("Cards", this.#cards);
  /** @type {Source[]} */
  #sources = [];
  #refresh;

  /** @param {() => unknown} refresh */
  constructor(refresh) {
    this.#refresh = refresh;
    this.#players.onchange = () => this.#choose({ players: Number(this.#players.value) });
    this.#source.onchange = () => this.#choose(this.#sources[Number(this.#source.value)]);
  }

  get choice() {
    return recall("balance draw") ?? {};
  }

  /** @param {Choices} choices @param {boolean} isAlwaysSetUp */
  show(
    { player_counts: counts, players, sources, shown_piles: piles, source, cards, fault },
    isAlwaysSetUp = false,
  ) {
    this.#sources = sources;
    const hasSetUp = sources.some((each) => each.after_setup);
    offer(
      this.#players,
      counts.map((count) => [`${count}`, `${count}`]),
      `${players}`,
    );
    offer(
      this.#source,
      sources.map((each, index) => [`${index}`, wordsFor(piles[index], each.after_setup, hasSetUp)]),
      `${source}`,
    );
    showNumber(this.#cards, cards);
    this.players.hidden = counts.length < 2 || !(isAlwaysSetUp || fault || sources[source].after_setup);
    this.source.hidden = sources.length < 2;
    this.cards.hidden = !sources[source].pile;
  }

  /** @param {object} changes */
  #choose(changes) {
    keep("balance draw", { ...this.choice, ...changes });
    this.#refresh();
  }
}

/** @param {string} pile @param {boolean} isAfter @param {boolean} hasSetUp */
function wordsFor(pile, isAfter, hasSetUp) {
  if (!pile) return "The opening hand";
  return hasSetUp ? `${pile}, ${isAfter ? "after" : "before"} set-up` : pile;
}

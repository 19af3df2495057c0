// A bar chart of the copies by each field. Pressing a bar shows the cards that it counts.

import { arrange, counted, redraw, renewed, setText } from "../../dom.js";
import { el, fill } from "../elements.js";
import { moveAmong } from "../picture-picker.js";
import { view } from "../server.js";
import { keep, recall } from "../store.js";
import { CardRow, showPictures } from "./card-row.js";
import { faultBlock, labelled, notes, offer } from "./controls.js";

/**
 * @typedef {{label: string, colour: string}} Part
 * @typedef {{value: string, label: string, copies: number, share: string, parts: number[],
 *   cards: import("./card-row.js").ShownCard[], distinct: number}} Bar
 * @typedef {{field: string, title: string, bars: Bar[], parts: Part[], notes: string[]}} Chart
 */

/** @param {HTMLElement} element @param {string} colour */
function coloured(element, colour) {
  element.style.setProperty("--colour", colour);
  return element;
}

/** @param {Bar} bar */
const lengthOf = ({ parts, copies }) => parts.reduce((sum, part) => sum + part, 0) || copies;

class BarRow {
  #label = el("span", { dir: "auto" });
  #track = el("span", { class: "balance-track", "aria-hidden": true });
  #copies = el("b");
  #share = el("small");
  element = el("button", { type: "button" }, this.#label, this.#track, this.#copies, this.#share);

  /** @param {Bar} bar @param {Part[]} parts @param {number} longest */
  show(bar, parts, longest) {
    setText(this.#label, bar.label);
    setText(this.#copies, bar.copies.toLocaleString("en"));
    setText(this.#share, bar.share);
    const pieces = parts.length
      ? parts.map((part, at) => ({ ...part, copies: bar.parts[at] })).filter(({ copies }) => copies)
      : [{ label: "", colour: "var(--accent)", copies: bar.copies }];
    const split = parts.length ? pieces.map(({ label, copies }) => `, ${label} ${copies}`).join("") : "";
    this.element.ariaLabel = `${bar.label}: ${counted(bar.copies, "copy", "copies")}, ${bar.share}${split}`;
    this.element.title = this.element.ariaLabel;
    redraw(this.#track, [pieces, longest], () =>
      pieces.map(({ colour, copies }) => {
        const piece = coloured(el("i", {}, parts.length > 0 && el("span", {}, `${copies}`)), colour);
        piece.style.width = `${(100 * copies) / longest}%`;
        return piece;
      }),
    );
  }

  discard() {}
}

class ChartPanel {
  #title = el("h2", { dir: "auto" });
  #legend = el("ul", { class: "balance-legend" });
  #bars = el("div", { class: "balance-bars" });
  #notes = el("div", { class: "balance-notes" });
  #cards = new CardRow({ hasCounts: true });
  #more = el("small");
  element = el("section", { class: "paper" });
  /** @type {Map<string, BarRow>} */
  #rows = new Map();
  /** @type {string | null} The value whose cards are shown. */
  #opened = null;

  constructor() {
    fill(this.element, this.#title, this.#legend, this.#bars, this.#notes, this.#cards.element, this.#more);
    this.#bars.addEventListener("keydown", (event) => moveAmong(this.#bars, event));
  }

  /** @param {Chart} chart */
  show(chart) {
    const { title, bars, parts } = chart;
    setText(this.#title, title);
    this.element.ariaLabel = title;
    redraw(this.#legend, parts, () =>
      parts.map(({ label, colour }) => coloured(el("li", {}, label), colour)),
    );
    const values = bars.map(({ value }) => value);
    this.#rows = renewed(this.#rows, values, () => new BarRow());
    const [rows, longest] = [[...this.#rows.values()], Math.max(...bars.map(lengthOf))];
    const opened = bars.find(({ value }) => value === this.#opened);
    for (const [index, row] of rows.entries()) {
      const bar = bars[index];
      row.show(bar, parts, longest);
      row.element.ariaExpanded = `${bar === opened}`;
      row.element.tabIndex = bar === (opened ?? bars[0]) ? 0 : -1;
      row.element.onclick = () => {
        this.#opened = bar === opened ? null : bar.value;
        this.show(chart);
        showPictures();
      };
    }
    arrange(
      this.#bars,
      rows.map(({ element }) => element),
    );
    redraw(this.#notes, chart.notes, notes);
    this.#cards.show(`Cards: ${opened?.label}`, opened?.cards ?? []);
    const unshown = opened ? opened.distinct - opened.cards.length : 0;
    setText(this.#more, unshown ? `And ${unshown.toLocaleString("en")} more.` : "");
  }

  discard() {
    this.#cards.discard();
  }
}

export class ChartsView {
  label = "Charts";
  #by = el("select");
  #split = el("select");
  tools = el("div", {}, labelled("Count by", this.#by), labelled("Split by", this.#split));
  #fault = el("div");
  #grid = el("div", { class: "balance-charts" });
  #footer = el("div", { class: "balance-notes" });
  element = el("div", { class: "balance-view" }, this.#fault, this.#grid, this.#footer);
  /** @type {Map<string, ChartPanel>} */
  #panels = new Map();

  /** @param {() => unknown} refresh */
  constructor(refresh) {
    this.tools.addEventListener("change", () => {
      keep("balance charts", { by: this.#by.value, split: this.#split.value });
      refresh();
    });
  }

  ask() {
    return view("balance/charts", recall("balance charts") ?? {});
  }

  /** @param {{fields: string[][], by: string, split: string, charts: Chart[], left_out: string[], fault: import("./controls.js").Fault | null}} answer */
  show({ fields, by, split, charts, fault, left_out: leftOut }) {
    offer(this.#by, [["", "The main fields"], ...fields], by);
    offer(this.#split, [["", "Nothing"], ...fields], split);
    redraw(this.#fault, fault, () => [faultBlock(fault)]);
    const names = charts.map(({ field }) => field);
    this.#panels = renewed(this.#panels, names, () => new ChartPanel());
    for (const chart of charts) this.#panels.get(chart.field)?.show(chart);
    arrange(
      this.#grid,
      [...this.#panels.values()].map(({ element }) => element),
    );
    redraw(
      this.#footer,
      ["Every copy counts. Press a bar to see its cards, and to change their counts.", ...leftOut],
      notes,
    );
  }
}

// A question about a hand, put together from lists, and its exact answer.

import { arrange, redraw, renewed } from "../../dom.js";
import { button, el } from "../elements.js";
import { view } from "../server.js";
import { keep, recall } from "../store.js";
import { DrawControls, faultBlock, notes, numberBox, offer, showNumber } from "./controls.js";

/**
 * @typedef {{bound?: string, number?: number, field?: string, value?: string | null}} Part
 * @typedef {Required<Part> & {value: string, values: string[][]}} ShownPart
 * @typedef {{chance: number, percent: string, counts: boolean}} Exactly
 * @typedef {{percent: string, copies: string, exactly: Exactly[]}} PartOdds
 * @typedef {{percent: string, words: string, source: string, size: string, has_overlap: boolean,
 *   parts: PartOdds[]}} Answer
 */

const BOUNDS = Object.entries({ least: "At least", exactly: "Exactly", most: "At most" });
/** A large hand has long tails of counts that hardly ever happen. */
const MOST_COLUMNS = 15;

class PartRow {
  #bound = el("select", { "aria-label": "How many" });
  #field = el("select", { "aria-label": "Field" });
  #value = el("select", { "aria-label": "Value" });
  #number;
  #remove;

  /** @param {(changes: Part | null) => unknown} change Null takes the part away. */
  constructor(change) {
    this.#number = numberBox(0, (number) => change({ number }));
    this.#number.ariaLabel = "Number";
    this.#remove = button("Remove this kind", () => change(null), { icon: "close", bare: true });
    this.#bound.onchange = () => change({ bound: this.#bound.value });
    this.#field.onchange = () => change({ field: this.#field.value, value: null });
    this.#value.onchange = () => change({ value: this.#value.value });
    const controls = [this.#bound, this.#number, el("span", {}, "with"), this.#field, this.#value];
    this.element = el("li", {}, ...controls, this.#remove);
  }

  /** @param {ShownPart} part @param {string[][]} fields @param {boolean} isAlone */
  show({ bound, number, field, value, values }, fields, isAlone) {
    offer(this.#bound, BOUNDS, bound);
    showNumber(this.#number, number);
    offer(this.#field, fields, field);
    offer(this.#value, values, value);
    this.#remove.hidden = isAlone;
  }

  discard() {}
}

/** The chance of holding exactly 0, 1, 2... Those that the question accepts are dark. @param {Exactly[]} exactly */
function columns(exactly) {
  const likeliest = exactly.map((each, count) => ({ ...each, count })).sort((a, b) => b.chance - a.chance);
  const shown = likeliest.slice(0, MOST_COLUMNS).sort((a, b) => a.count - b.count);
  const items = shown.map(({ chance, percent, counts, count }) => {
    const bar = el("i");
    bar.style.setProperty("--height", `${chance / likeliest[0].chance}`);
    const words = { class: counts && "counts", "aria-label": `Exactly ${count}: ${percent}` };
    return el("li", words, el("small", {}, percent), bar, el("b", {}, `${count}`));
  });
  return el("ul", { class: "balance-columns" }, ...items);
}

/** @param {Answer} answer @param {string[]} names What each part is called. */
function partPanels({ parts, size }, names) {
  return parts.map(({ percent, copies, exactly }, index) => {
    const facts = [
      size && `${copies} of the pile's ${size} cards.`,
      parts.length > 1 && `Alone: ${percent}.`,
    ];
    const title = el("h2", { dir: "auto" }, `How many with ${names[index]}`);
    return el(
      "section",
      { class: "paper" },
      title,
      columns(exactly),
      el("small", {}, facts.filter(Boolean).join(" ")),
    );
  });
}

export class OddsView {
  label = "Odds";
  #list = el("ul", { class: "balance-parts" });
  #add = button("And another kind", () => this.#keep([...this.#parts, {}]), { icon: "add", quiet: true });
  #answer = el("div", { class: "balance-answer", role: "status" });
  #fault = el("div");
  #panels = el("div", { class: "balance-charts" });
  #footer = el("div", { class: "balance-notes" });
  #question = el("div", {}, el("h2", {}, "How often does a hand have…"), this.#list, this.#add);
  element = el(
    "div",
    { class: "balance-view" },
    this.#fault,
    el("section", { class: "paper balance-question" }, this.#question, this.#answer),
    this.#panels,
    this.#footer,
  );
  /** @type {Map<string, PartRow>} */
  #rows = new Map();
  /** @type {Part[]} */
  #parts = recall("balance question") ?? [];
  #draw;
  #refresh;

  /** @param {() => unknown} refresh */
  constructor(refresh) {
    this.#refresh = refresh;
    this.#draw = new DrawControls(refresh);
    this.tools = el("div", {}, this.#draw.players, this.#draw.source, this.#draw.cards);
  }

  async ask() {
    const asked = this.#parts;
    return { asked, ...(await view("balance/odds", { choice: this.#draw.choice, parts: asked })) };
  }

  /**
   * @param {{asked: Part[], choices: import("./controls.js").Choices, fields: string[][], parts: ShownPart[],
   *   can_add: boolean, answer: Answer | null, notes: string[], fault: import("./controls.js").Fault | null}} reply
   */
  show({ asked, choices, fields, parts, can_add: canAdd, answer, notes: aboutRanges, fault }) {
    // The answer to the newer question is on its way.
    if (asked !== this.#parts) return;
    this.#parts = parts.map(({ values: _, ...part }) => part);
    this.#draw.show(choices);
    const indexes = parts.map((_, index) => `${index}`);
    this.#rows = renewed(
      this.#rows,
      indexes,
      (index) => new PartRow((to) => this.#change(Number(index), to)),
    );
    const rows = [...this.#rows.values()];
    for (const [index, row] of rows.entries()) row.show(parts[index], fields, parts.length === 1);
    arrange(
      this.#list,
      rows.map(({ element }) => element),
    );
    this.#add.disabled = !canAdd;
    redraw(this.#fault, choices.fault, () => [faultBlock(choices.fault)]);
    redraw(this.#answer, [answer, fault], () => [
      faultBlock(fault),
      answer && el("strong", {}, answer.percent),
      answer && el("p", {}, answer.words),
      answer && el("small", { dir: "auto" }, `in ${answer.source}`),
    ]);
    const wordsOf = (/** @type {string[][]} */ options, /** @type {string} */ key) =>
      options.find(([value]) => value === key)?.[1];
    const names = parts.map(
      ({ field, value, values }) => `${wordsOf(fields, field)} ${wordsOf(values, value)}`,
    );
    redraw(this.#panels, [answer, names], () => (answer ? partPanels(answer, names) : []));
    const overlap = answer?.has_overlap ? ["A card that fits several kinds counts for each."] : [];
    const exact = "The odds are exact, for a fair shuffle.";
    redraw(this.#footer, [...overlap, ...aboutRanges, exact, ...choices.left_out], notes);
  }

  /** @param {number} index @param {Part | null} changes */
  #change(index, changes) {
    if (!changes) this.#add.focus();
    const changed = changes ? [{ ...this.#parts[index], ...changes }] : [];
    this.#keep(this.#parts.toSpliced(index, 1, ...changed));
  }

  /** @param {Part[]} parts */
  #keep(parts) {
    this.#parts = parts;
    keep("balance question", parts);
    this.#refresh();
  }
}

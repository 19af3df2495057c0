// The proof, a release, a playtest and each export. pnp says which there are, and what options each has.

import { arrange, redraw } from "../../dom.js";
import { el, fill } from "../elements.js";
import { Field, selectOf } from "../field.js";
import { icon } from "../icons.js";
import { refusalBlock } from "../messages.js";
import { refresher, view } from "../server.js";
import { keep, recall } from "../store.js";
import { BuildView } from "./build-view.js";
import { printAct } from "./calls.js";

/**
 * @typedef {{name: string, label: string, help: string, switch: boolean, choices: string[], usual: string}} Option
 * @typedef {{name: string, title: string, summary: string, options: Option[]}} Makeable
 */

/** @type {Record<string, string>} Any other gets a parcel. */
const ICONS = { proof: "search", release: "book", playtest: "game", tts: "screen", images: "picture" };

/** Return what a control holds while it is left alone. @param {Option} option */
const untouched = (option) => (option.switch ? "false" : option.choices.length ? option.usual : "");

/** @param {Option} option */
function controlFor(option) {
  if (option.switch) return el("input", { type: "checkbox" });
  return option.choices.length
    ? selectOf(option.choices)
    : el("input", { type: "text", placeholder: option.usual });
}

class ExportCard {
  #makeable;
  /** @type {Record<string, string>} */
  #given;
  #chips = el("span", { class: "print-chips" });

  /** @param {Makeable} makeable */
  constructor(makeable) {
    const { name, title, summary, options } = makeable;
    this.#makeable = makeable;
    this.#given = recall(`export ${name}`) ?? {};
    this.build = new BuildView(name, "Make", () => printAct("make", { target: name, options: this.#given }));
    this.build.button.ariaLabel = `Make: ${title}`;
    const fields = el("div", { class: "print-fields" }, ...options.map((option) => this.#field(option)));
    this.element = el(
      "section",
      { class: "paper print-export", "aria-label": title },
      el(
        "header",
        {},
        icon(ICONS[name] ?? "parcel"),
        el("div", {}, el("h2", {}, title), el("p", { class: "muted" }, summary)),
        this.build.button,
      ),
      options.length > 0 && el("details", {}, el("summary", {}, "Options", this.#chips), fields),
      this.build.element,
    );
    this.#showChips();
  }

  /** @param {Option} option */
  #field(option) {
    const key = `export ${this.#makeable.name}`;
    const save = async (/** @type {string} */ value) => {
      this.#given = { ...this.#given, [option.name]: value };
      keep(key, this.#given);
      this.#showChips();
    };
    const { name, label, help: hint } = option;
    const field = new Field({ label, hint, save, key: `${key}/${name}`, control: controlFor(option) });
    field.show(this.#given[name] ?? untouched(option));
    return field.element;
  }

  /** What is remembered from last time stays in sight, though the options are folded away. */
  #showChips() {
    const set = this.#makeable.options.filter(
      (each) => (this.#given[each.name] ?? untouched(each)) !== untouched(each),
    );
    const words = set.map((each) => (each.switch ? each.label : `${each.label}: ${this.#given[each.name]}`));
    redraw(this.#chips, words, () => words.map((each) => el("span", { class: "chip" }, each)));
  }
}

export class ExportsView {
  #list = el("div");
  element = el("div", { class: "print-exports" }, this.#list);
  /** @type {Map<string, ExportCard>} */
  #cards = new Map();
  refresh = refresher(
    () => view("print/catalogue"),
    (catalogue) => this.#show(catalogue),
    (refusal) => fill(this.#list, refusalBlock(refusal)),
  );

  /** Call it whenever there is news. */
  update() {
    for (const { build } of this.#cards.values()) build.update();
  }

  /** @param {Makeable[]} catalogue */
  #show(catalogue) {
    this.#cards = new Map(
      catalogue.map((each) => [each.name, this.#cards.get(each.name) ?? new ExportCard(each)]),
    );
    arrange(
      this.#list,
      [...this.#cards.values()].map(({ element }) => element),
    );
    this.update();
  }
}

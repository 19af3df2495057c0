// Printing at home: the options, the sheets that they give, and the button that makes the PDF.

import { button, el, emptyState, fill } from "../elements.js";
import { icon } from "../icons.js";
import { refusalBlock } from "../messages.js";
import { goTo } from "../screens.js";
import { refresher } from "../server.js";
import { store } from "../store.js";
import { BuildView, findingList } from "./build-view.js";
import { printAct } from "./calls.js";
import { chooseCards } from "./card-chooser.js";
import { PrintChoices, printableCards } from "./choices.js";
import { markRow } from "./marking.js";
import { OptionsPanel } from "./options-panel.js";
import { Pages } from "./pages.js";

/**
 * @typedef {{printouts: import("./pages.js").Printout[], findings: import("../store.js").Finding[], cards: string[],
 *   printing: string,
 *   changes: import("./which-cards.js").Changes | null, offset: import("./calibration.js").Offset | null}} Sheets
 */

export class SheetsView {
  #choices = new PrintChoices(() => {
    this.panel.which.showChoice();
    this.#askForSheets();
  });
  panel = new OptionsPanel(this.#choices);
  build = new BuildView("sheets", "Make the PDF", () => this.#make(), {
    primary: true,
    icon: "print",
    wrap: (files, made) => this.#aroundFiles(files, made),
  });
  pages = new Pages();
  #instead = el("div", { class: "print-instead" });
  #table = el("div", { class: "print-table", tabindex: 0, role: "region", "aria-label": "Sheets" });
  element = el("div", { class: "print-home" }, this.panel.element, this.#table);
  /** Stands for the files and the check that the sheets were last asked for with. */
  #asked = "";
  #askForSheets = refresher(
    () => printAct("sheets", { choices: this.#choices.forServer }),
    (sheets) => this.#show(sheets),
    (refusal) => this.#showInstead(refusalBlock(refusal)),
  );

  /** What the sheets in sight and those in the PDF were made from. */
  #printings = { shown: "", made: "" };
  #outdated = el(
    "p",
    { class: "print-verdict warning", hidden: true },
    icon("warning"),
    "The sheets have changed since this was made. Make the PDF again.",
  );

  constructor() {
    this.#table.append(this.build.element, this.#instead, this.pages.element);
    this.#showInstead(el("p", { class: "muted" }, "Arranging the sheets…"));
  }

  /** Call it whenever there is news. The sheets wait for the whole deck to be checked. @param {boolean} isChecked */
  update(isChecked = false) {
    const { busy, files } = store.news;
    this.build.update();
    this.panel.calibration?.update();
    this.#table.ariaBusy = `${busy}`;
    const hasAnswer = store.checked.deck || store.checked.findings.length > 0;
    if (busy || !hasAnswer || (this.#asked === `${files}` && !isChecked)) return;
    this.#asked = `${files}`;
    this.#askForSheets();
  }

  #make() {
    this.#table.scrollTo(0, 0);
    return printAct("build", { choices: this.#choices.forServer });
  }

  /** @param {Node} files @param {import("./files.js").Made} made */
  #aroundFiles(files, made) {
    this.#compare({ made: made.details?.printing ?? "" });
    return el("div", { class: "print-outcome" }, this.#outdated, files, markRow(made));
  }

  /** @param {{shown?: string, made?: string}} printing */
  #compare(printing) {
    const { shown, made } = Object.assign(this.#printings, printing);
    this.#outdated.hidden = !shown || shown === made;
  }

  /** @param {Sheets} sheets */
  #show(sheets) {
    this.#compare({ shown: this.#choices.isNone ? "" : sheets.printing });
    this.panel.which.show(sheets.changes, sheets.cards);
    this.panel.showOffset(sheets.offset);
    if (this.#choices.isNone || !sheets.printouts.length || !store.checked.deck)
      return this.#showInstead(this.#whyNone(sheets));
    const stale = "These are the last good sheets: the deck cannot be read in full just now.";
    fill(this.#instead, store.checked.stale && el("p", { class: "refusal warning" }, stale));
    this.pages.show(sheets.printouts);
    this.build.enable(true);
  }

  /** @param {Node} content */
  #showInstead(content) {
    fill(this.#instead, content);
    this.pages.show([]);
    this.build.enable(false);
  }

  /** @param {Sheets} sheets */
  #whyNone({ findings, changes }) {
    if (!printableCards().length) {
      const toCards = button("Go to Cards", () => goTo("cards"), { primary: true });
      const advice = store.checked.broken
        ? "Mend the errors listed below."
        : "Add a card, or give one a count.";
      return emptyState("cards", "There are no cards to print", advice, toCards);
    }
    if (this.#choices.isNone) {
      const choose = button("Choose cards…", () => chooseCards(this.#choices), { primary: true });
      return emptyState("cards", "No cards are chosen", "Tick those that you want on the sheets.", choose);
    }
    if (findings.length) return findingList(findings);
    if (!changes) {
      const advice =
        "Print everything once, and mark it as printed. From then on, new and edited cards appear here.";
      const all = button("Show everything", () => this.#choices.set({ which: "all" }), { primary: true });
      return emptyState("print", "Nothing is marked as printed yet", advice, all);
    }
    return changes.out.copies
      ? emptyState(
          "fine",
          "Nothing to print",
          "Take the listed cards out of your deck, then mark all as printed.",
        )
      : emptyState("fine", "Nothing has changed", "The cards that you printed are the same as your deck.");
  }
}

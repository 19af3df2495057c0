// The Balance screen: charts of the cards, the odds of a hand, the rules' deal, and sample hands.

import { button, el, emptyState, fill } from "../elements.js";
import { addIcons, box } from "../icons.js";
import { refusalBlock } from "../messages.js";
import { currentScreen, goTo } from "../screens.js";
import { refresher } from "../server.js";
import { keep, on, recall } from "../store.js";
import { showPictures } from "./card-row.js";
import { ChartsView } from "./charts.js";
import { DealView } from "./deal.js";
import { HandsView } from "./hands.js";
import { OddsView } from "./odds.js";

/**
 * @typedef {object} BalanceView
 * @property {string} label
 * @property {HTMLElement} tools What it puts in the toolbar.
 * @property {HTMLElement} element
 * @property {() => Promise<any>} ask
 * @property {(answer: any) => void} show
 */

addIcons({
  balance: "M12 4v16M8 20h8M5.5 7h13M5.5 7L2.5 14a3.2 3.2 0 0 0 6 0zM18.5 7l-3 7a3.2 3.2 0 0 0 6 0z",
  shuffle:
    "M4 7h2.5q2 0 3.2 1.7l4.6 6.6q1.2 1.7 3.2 1.7H20M4 17h2.5q1.7 0 2.8-1.2M20 7h-2.5q-1.7 0-2.8 1.2M17.5 4.5L20 7l-2.5 2.5M17.5 14.5L20 17l-2.5 2.5",
  draw: `${box(6, 3.5, 12, 17)}M12 9v6M9 12h6`,
});

/** Each project has a screen of its own, so that nothing asked of one is asked of the next. */
class ProjectBalance {
  #notice = el("div", { class: "balance-notice" });
  #tools = el("div", { class: "balance-tools" });
  #body = el("div", { class: "balance-body" });
  refresh = refresher(
    async () => {
      const current = this.#current;
      return { current, answer: await current.ask() };
    },
    ({ current, answer }) => {
      current.show(answer);
      if (current === this.#current) this.#uncover();
    },
    (refusal) => refusal.code === "stopped" || this.#fail(refusal),
  );
  /** @type {BalanceView[]} */
  #views = [ChartsView, OddsView, DealView, HandsView].map((View) => new View(this.refresh));
  #tabs = this.#views.map(({ label }, index) => button(label, () => this.#turnTo(index)));
  #current = this.#views[0];

  constructor() {
    const tabs = el("div", { class: "switch" }, ...this.#tabs);
    fill(balanceScreen.element, el("div", { class: "toolbar" }, tabs, this.#tools), this.#body);
    this.#turnTo(recall("balance view", sessionStorage) ?? 0);
  }

  /** @param {number} index */
  #turnTo(index) {
    keep("balance view", index, sessionStorage);
    this.#current = this.#views[index];
    for (const [at, tab] of this.#tabs.entries()) tab.ariaPressed = `${at === index}`;
    // What it showed before may be out of date, so it waits for its answer.
    this.#tools.hidden = this.#current.element.hidden = true;
    fill(this.#notice);
    fill(this.#tools, this.#current.tools);
    fill(this.#body, this.#notice, this.#current.element);
    this.refresh();
  }

  #uncover() {
    fill(this.#notice);
    this.#tools.hidden = this.#current.element.hidden = false;
    showPictures();
  }

  /** @param {import("../server.js").Refusal} refusal */
  #fail(refusal) {
    this.#tools.hidden = this.#current.element.hidden = true;
    const advice = "Add some, and you can chart them, see the odds of a hand, and deal one.";
    const toCards = button("Go to Cards", () => goTo("cards"), { primary: true });
    const isEmpty = refusal.code === "no-cards";
    fill(
      this.#notice,
      isEmpty ? emptyState("balance", "No cards yet", advice, toCards) : refusalBlock(refusal),
    );
  }
}

/** @type {ProjectBalance | undefined} It is made when it is first looked at. */
let made;

/** @type {import("../screens.js").Screen} */
export const balanceScreen = {
  name: "balance",
  label: "Balance",
  icon: "balance",
  element: el("section"),
  refresh() {
    made ??= new ProjectBalance();
    return made.refresh();
  },
};

on("project", () => {
  made = undefined;
});
on("checked", () => currentScreen() === balanceScreen && showPictures());

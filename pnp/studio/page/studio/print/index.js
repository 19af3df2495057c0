// The Print screen: the sheets to print at home, and everything else that can be made of the game.

import { button, el, fill } from "../elements.js";
import { addIcons, box, ring } from "../icons.js";
import { currentScreen, goTo } from "../screens.js";
import { keep, on, recall, store } from "../store.js";
import { builds, isUnderWay } from "./build-view.js";
import { ExportsView } from "./exports.js";
import { SheetsView } from "./sheets.js";

addIcons({
  target: `${ring(12, 12, 6)}M12 3v6M12 15v6M3 12h6M15 12h6`,
  screen: `${box(3.5, 5, 17, 11)}M9 20h6M12 16v4`,
  parcel: "M12 3.5l8 4v9l-8 4-8-4v-9zM4 7.5l8 4 8-4M12 11.5v9",
});

const ABOUT_PAPER = ["paper-too-small", "box-too-large"];

/** Each project has a screen of its own, so that nothing typed or made in one shows in the next. */
class ProjectScreen {
  sheets = new SheetsView();
  #exports = new ExportsView();
  #toSheets = button("Print at home", () => this.turnTo("sheets"));
  #toExports = button("Share and export", () => this.turnTo("exports"));
  #tools = el("div", { class: "buttons" }, this.sheets.pages.zoomButtons, this.sheets.build.button);

  constructor() {
    const views = el("div", { class: "switch" }, this.#toSheets, this.#toExports);
    const bar = el("div", { class: "toolbar" }, views, el("span", { class: "spacer" }), this.#tools);
    fill(printScreen.element, bar, this.sheets.element, this.#exports.element);
    this.#showOnly(recall("print view", sessionStorage) ?? "sheets");
  }

  /** @param {"sheets" | "exports"} name */
  turnTo(name) {
    keep("print view", name, sessionStorage);
    this.#showOnly(name);
    this.update(true);
  }

  refresh() {
    this.update(true);
    return Promise.all([this.sheets.panel.refresh(), this.#exports.refresh()]);
  }

  /** @param {boolean} isChecked */
  update(isChecked) {
    if (this.sheets.element.hidden) this.#exports.update();
    else this.sheets.update(isChecked);
  }

  /** @param {string} name */
  #showOnly(name) {
    const isSheets = name === "sheets";
    [this.#toSheets.ariaPressed, this.#toExports.ariaPressed] = [`${isSheets}`, `${!isSheets}`];
    this.sheets.element.hidden = this.#tools.hidden = !isSheets;
    this.#exports.element.hidden = isSheets;
  }
}

/** @type {ProjectScreen | undefined} It is made when it is first looked at. */
let made;

function opened() {
  made ??= new ProjectScreen();
  return made;
}

/** @param {import("../store.js").Finding} finding @returns {Promise<string | undefined>} */
async function settingAtFault({ code, message, place, file }) {
  if (ABOUT_PAPER.includes(code)) return "paper";
  if (message.startsWith("“Watermark”")) return "watermark";
  if (code !== "bad-value" || !file?.endsWith(store.news.project?.file ?? "")) return undefined;
  await opened().sheets.panel.refresh();
  return opened().sheets.panel.settings?.places[place];
}

/** @type {import("../screens.js").Screen} */
export const printScreen = {
  name: "print",
  label: "Print",
  icon: "print",
  element: el("section"),
  refresh: () => opened().refresh(),
  async reveal(finding) {
    const name = await settingAtFault(finding);
    if (!name) return false;
    const screen = opened();
    await screen.sheets.panel.refresh();
    goTo("print");
    screen.turnTo("sheets");
    screen.sheets.panel.focus(name);
    return true;
  },
};

function forget() {
  made?.sheets.pages.show([]);
  made = undefined;
}

on("project", forget);
on("variant", forget);
on("checked", () => currentScreen() === printScreen && opened().update(true));
on("news", () => {
  if (currentScreen() === printScreen) opened().update(false);
  document.querySelector('.rail a[href="#print"]')?.classList.toggle("working", builds().some(isUnderWay));
});

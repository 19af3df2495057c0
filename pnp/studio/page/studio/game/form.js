// A section that is a form: groups of settings, beside pictures of the group that has the focus.

import { arrange, setText } from "../../dom.js";
import { CardView } from "../card-view.js";
import { button, el, emptyState } from "../elements.js";
import { attempt } from "../messages.js";
import { goTo } from "../screens.js";
import { act, view } from "../server.js";
import { holdCard } from "../store.js";
import { goToSpot, Pictures, pointAt, sectionHeader, sectionRefresher } from "./section.js";
import { Setting } from "./setting.js";

/**
 * @typedef {import("./section.js").Keys} Keys
 * @typedef {import("./section.js").Picture} Picture
 * @typedef {{keys: Keys, title: string, note: string, can_remove: boolean, thumbnails: Picture[],
 *   controls: import("./setting.js").Described[], type?: string, form?: string, missing?: string, card?: string,
 *   has_rows?: boolean, edition?: string, lacks?: string[]}} Group
 * @typedef {{revision: number, format: number, chosen: Keys, pictures: Picture[], groups: Group[]}} FormView
 * @typedef {{label: string, run: (anchor: HTMLElement, add: (name: string, given?: object) => Promise<unknown>) => unknown}} Adder
 * @typedef {object} FormOptions
 * @property {string} name
 * @property {string} label
 * @property {string} icon
 * @property {string} advice
 * @property {Adder[]} [adders]
 * @property {[title: string, advice: string]} [empty]
 * @property {boolean} [isSingle] There is at most one thing to add.
 * @property {boolean} [needsFormat2]
 * @property {string} [picturesView] For pictures that wait for the whole deck.
 * @property {() => {element: HTMLElement, show: (group: Group) => void}} [groupTool] Makes what stands in each group's heading.
 */

/** @param {Keys} keys */
const idOf = (keys) => JSON.stringify(keys).toLowerCase();

class GroupBox {
  #title = el("h3", { dir: "auto" });
  #note = el("small");
  #thumbnail = new CardView();
  #usual = el("div", { class: "game-fields" });
  #rare = el("div", { class: "game-fields" });
  #more = el("details", {}, el("summary", {}, "More"), this.#rare);
  /** @type {Map<string, Setting>} */
  settings = new Map();

  /** @param {FormSection} form @param {Group} group */
  constructor(form, group) {
    this.form = form;
    this.group = group;
    this.tool = form.options.groupTool?.();
    this.remove = button("Remove", () => form.remove(this), { icon: "delete", bare: true });
    this.rows = button("Edit the rows", () => this.#openOn("cards"), { icon: "table" });
    this.design = button("Design", () => this.#openOn("design"), { icon: "design" });
    this.frame = el("div", { class: "game-thumbnail", "aria-hidden": true }, this.#thumbnail.element);
    const header = el(
      "header",
      {},
      this.frame,
      el("div", {}, this.#title, this.#note),
      this.tool?.element,
      this.rows,
      this.design,
      this.remove,
    );
    const choose = () => form.choose(this.group.keys);
    const attributes = { class: "paper game-group", role: "group", onfocusin: choose, onpointerdown: choose };
    this.element = el("section", attributes, header, this.#usual, this.#more);
  }

  /** @param {string} screen */
  #openOn(screen) {
    holdCard(this.group.card ?? "");
    goTo(screen);
  }

  /** @param {Group} group */
  show(group) {
    const { title, controls, thumbnails } = group;
    this.group = group;
    this.element.ariaLabel = title;
    setText(this.#title, title);
    setText(this.#note, group.note);
    [this.remove.hidden, this.remove.ariaLabel] = [!group.can_remove, `Remove ${title}`];
    [this.design.hidden, this.design.ariaLabel] = [!group.card, `Design ${title}`];
    this.rows.hidden = !group.has_rows;
    this.frame.hidden = !thumbnails.length;
    if (thumbnails.length) this.#thumbnail.show(thumbnails[0]);
    this.tool?.show(group);
    const { name, refresh } = this.form;
    const earlier = this.settings;
    this.settings = new Map();
    /** @type {HTMLElement[][]} */
    const [usual, rare] = [[], []];
    for (const about of controls) {
      const kept = earlier.get(about.name);
      const setting = kept?.about.kind === about.kind ? kept : new Setting(name, about, refresh);
      const { element } = setting.field;
      this.settings.set(about.name, setting);
      setting.show(about, title);
      // One that is being filled in stays where it is.
      const isRare = element.matches(":focus-within") ? this.#rare.contains(element) : about.is_rare;
      (isRare || (this.#more.open && this.#rare.contains(element)) ? rare : usual).push(element);
    }
    arrange(this.#usual, usual);
    arrange(this.#rare, rare);
    this.#more.hidden = !rare.length;
  }
}

export class FormSection {
  #list = el("div", { class: "game-groups" });
  #message = el("div");
  #pictures = new Pictures();
  /** @type {GroupBox[]} */
  #boxes = [];
  /** @type {Keys} */
  #chosen = [];
  /** @type {((boxes: GroupBox[], added: GroupBox[]) => unknown) | null} To be done once the next answer shows. */
  #then = null;

  /** @param {FormOptions} options */
  constructor(options) {
    const { name, label, icon, advice, empty, picturesView } = options;
    this.options = options;
    this.name = name;
    this.label = label;
    this.icon = icon;
    this.header = sectionHeader(label, advice, ...this.#addButtons());
    this.empty = empty && emptyState(icon, ...empty, ...this.#addButtons(true));
    this.tooOld = emptyState(
      icon,
      "This game must be upgraded first",
      `${label} came with format 2, and its files are in format 1.`,
      button("Go to Format", () => goToSpot(this.element, { section: "format" }), { primary: true }),
    );
    this.tooOld.hidden = true;
    this.main = el("div", { class: "game-main", hidden: true }, this.header, this.#list);
    this.element = el(
      "div",
      { class: "game-section" },
      this.#message,
      this.main,
      this.#pictures.element,
      this.empty,
      options.needsFormat2 && this.tooOld,
    );
    if (this.empty) this.empty.hidden = true;
    this.#pictures.element.hidden = true;
    this.refreshPictures = picturesView && this.#pictures.follow(picturesView);
    this.refresh = sectionRefresher(
      () => view("game/form", { section: name, chosen: this.#chosen }),
      (answer) => this.#show(answer),
      this.#message,
    );
  }

  /** @param {Keys} keys */
  choose(keys) {
    if (idOf(keys) === idOf(this.#chosen)) return;
    this.#chosen = keys;
    this.refresh();
  }

  /** @param {GroupBox} box */
  async remove({ remove, group: { keys, title } }) {
    const isDone =
      (await attempt(remove, act("game/remove", { section: this.name, keys, title }))) !== undefined;
    if (isDone)
      this.#then = () => (this.#boxes.length ? this.main : this.empty)?.querySelector("button")?.focus();
  }

  /** @param {import("./section.js").Spot} spot */
  reveal({ keys = [] }) {
    this.#then = (boxes) => {
      const settings = boxes.flatMap((box) => [...box.settings.values()]);
      pointAt(settings.find(({ about }) => idOf(about.keys) === idOf(keys))?.field.control);
    };
  }

  #addButtons(isOnlyWay = false) {
    if (this.options.isSingle && !isOnlyWay) return [];
    /** @param {string} name @param {object} [given] */
    const add = async (name, given) => {
      await act(name, given);
      this.#then = (_, [added]) => pointAt([...(added?.settings.values() ?? [])][0]?.field.control);
    };
    return (this.options.adders ?? []).map(({ label, run }, index) => {
      const made = button(label, () => run(made, add), { icon: "add", primary: isOnlyWay && !index });
      return made;
    });
  }

  /** @param {FormView} answer */
  #show({ format, groups, chosen, pictures }) {
    const earlier = this.#boxes;
    const [byId, wanted] = [
      new Map(earlier.map((box) => [idOf(box.group.keys), box])),
      new Set(groups.map(({ keys }) => idOf(keys))),
    ];
    this.#boxes = groups.map((group, index) => {
      // What has been renamed keeps its controls, and so the focus.
      const renamed = groups.length === earlier.length && !wanted.has(idOf(earlier[index].group.keys));
      return byId.get(idOf(group.keys)) ?? (renamed ? earlier[index] : new GroupBox(this, group));
    });
    const isEmpty = Boolean(this.empty) && !groups.length;
    this.main.hidden = this.#pictures.element.hidden = isEmpty;
    this.tooOld.hidden = !this.options.needsFormat2 || format > 1;
    if (this.empty) this.empty.hidden = !isEmpty || !this.tooOld.hidden;
    arrange(
      this.#list,
      this.#boxes.map(({ element }) => element),
    );
    for (const [index, box] of this.#boxes.entries()) {
      box.show(groups[index]);
      box.element.classList.toggle(
        "chosen",
        box.group.thumbnails.length > 0 && idOf(chosen) === idOf(box.group.keys),
      );
    }
    if (this.refreshPictures) this.refreshPictures();
    else this.#pictures.show(pictures, pictures.length ? "" : "There is no card to show for this yet");
    const then = this.#then;
    this.#then = null;
    then?.(
      this.#boxes,
      this.#boxes.filter((box) => !earlier.includes(box)),
    );
    const focused = this.#boxes.find(({ element }) => element.matches(":focus-within"));
    if (focused) this.choose(focused.group.keys);
  }
}

/** @param {string} label @param {string} action @param {object} [given] @returns {Adder} */
export const adder = (label, action, given) => ({
  label,
  run: (anchor, add) => attempt(anchor, add(action, given)),
});

// The section for editions.

import { ask } from "../ask.js";
import { button } from "../elements.js";
import { attempt } from "../messages.js";
import { menu } from "../popups.js";
import { act } from "../server.js";
import { store } from "../store.js";
import { goToSpot } from "./section.js";

/** Return the button whose menu shows an edition, or opens files of its own, making them first if need be. */
function editionTool() {
  let [edition, lacks] = ["", /** @type {string[]} */ ([])];
  const show = () =>
    act("variant/choose", { edition, language: store.news.variant?.language ?? "", where: [] });
  /** @param {"totals" | "rulebook"} section @param {boolean} isNew */
  const openOwn = async (section, isNew) => {
    if (isNew) await act(`game/add-edition-${section}`, { edition });
    await show();
    goToSpot(element, { section });
  };
  /** @param {"totals" | "rulebook"} section @param {boolean} isNew */
  const item = (section, isNew) => ({
    label: isNew ? `Give it its own ${section}` : `Go to its ${section}`,
    icon: isNew ? "add" : "right",
    run: () => attempt(element, openOwn(section, isNew)),
  });
  const open = () =>
    menu(element, [
      { label: "Show only this edition", icon: "editions", run: () => attempt(element, show()) },
      item("totals", lacks.includes("rules")),
      item("rulebook", lacks.includes("rulebook")),
    ]);
  /** @type {HTMLButtonElement} */
  const element = button("Show it, or its totals or rulebook", open, { icon: "more", bare: true });
  return {
    element,
    /** @param {import("./form.js").Group} group */
    show(group) {
      [edition, lacks] = [group.edition ?? "", group.lacks ?? []];
    },
  };
}

const HINT = "It starts with the cards that have this name in a column, such as Set.";

/** @type {import("./form.js").FormOptions} */
export const EDITIONS_FORM = {
  name: "editions",
  label: "Editions",
  icon: "editions",
  advice: "Each is printed by itself, with its own name, box and totals. Choose one at the top of the page.",
  empty: [
    "No editions yet",
    "Keep a base game and its expansions in one list. Give the cards a column such as Set, then add an edition for each set.",
  ],
  needsFormat2: true,
  adders: [
    {
      label: "Add an edition",
      run: (anchor, add) =>
        ask(
          anchor,
          "Add",
          [["Name of the edition", "Base"]],
          ([name]) => add("game/add-edition", { name }),
          HINT,
        ),
    },
  ],
  groupTool: editionTool,
};

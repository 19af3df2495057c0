// The control at the top that chooses the edition, the language and the cards that every screen shows.

import { setText } from "../dom.js";
import { el } from "./elements.js";
import { openInGame } from "./game/index.js";
import { addIcons, icon } from "./icons.js";
import { attempt } from "./messages.js";
import { menu } from "./popups.js";
import { goTo } from "./screens.js";
import { pickFromList } from "./search-list.js";
import { act, view } from "./server.js";
import { on, store } from "./store.js";

/**
 * @typedef {{editions: {key: string, name: string}[], languages: string[], source_language: string,
 *   values: [field: string, values: string[]][]}} Choices
 */

addIcons({ editions: "M12 4l8.5 4.5L12 13 3.5 8.5zM3.5 12.3L12 16.8l8.5-4.5M3.5 16L12 20.5l8.5-4.5" });

/** @type {Choices} What there is to choose from while the deck cannot be read. */
const NOTHING = { editions: [], languages: [], source_language: "", values: [] };
export const languageNames = new Intl.DisplayNames(["en"], { type: "language" });
const words = el("span", { dir: "auto" });
export const variantButton = el(
  "button",
  { type: "button", class: "variant quiet", "aria-haspopup": "menu", hidden: true, onclick: open },
  icon("editions"),
  words,
  icon("down"),
);

/** @param {string} code */
export const languageName = (code) => languageNames.of(code) ?? code;

function chosen() {
  const { edition, language, where = [] } = store.news.variant ?? {};
  return { edition: edition ?? "", language: language ?? "", where };
}

/** @param {Partial<ReturnType<typeof chosen>>} change */
export const chooseVariant = (change) =>
  attempt(variantButton, act("variant/choose", { ...chosen(), ...change }));

/** @param {Choices["values"]} values */
async function addCondition(values) {
  const { where } = chosen();
  const entries = values.flatMap(([field, texts]) =>
    texts.map((text) => ({ value: `${field}=${text}`, label: text, hint: field, group: field })),
  );
  const others = entries.filter(({ value }) => !where.includes(value));
  const picked = await pickFromList(variantButton, { label: "Only the cards with", entries: others });
  if (picked) chooseVariant({ where: [...where, picked] });
}

async function open() {
  /** @type {Choices} */
  const choices = await view("variant/choices").catch(() => NOTHING);
  const { edition, language, where } = chosen();
  const written = choices.source_language && languageName(choices.source_language);
  const languages = [...new Set([...choices.languages, language])].filter(Boolean);
  menu(variantButton, [
    "Edition",
    { label: "Whole game", checked: !edition, run: () => chooseVariant({ edition: "" }) },
    ...choices.editions.map(({ key, name }) => ({
      label: key,
      hint: name,
      checked: key === edition,
      run: () => chooseVariant({ edition: key }),
    })),
    { label: "Edit the editions…", icon: "game", run: () => openInGame({ section: "editions" }) },
    "Language",
    {
      label: "As written",
      hint: written,
      checked: !language,
      run: () => chooseVariant({ language: "" }),
    },
    ...languages.map((code) => ({
      label: languageName(code),
      hint: code,
      checked: code === language,
      run: () => chooseVariant({ language: code }),
    })),
    { label: "Translate…", icon: "translate", run: () => goTo("translate") },
    "Cards",
    { label: "All cards", checked: !where.length, run: () => chooseVariant({ where: [] }) },
    ...where.map((condition) => ({
      label: condition.replace("=", ": "),
      checked: true,
      run: () => chooseVariant({ where: where.filter((each) => each !== condition) }),
    })),
    {
      label: "Only some cards…",
      icon: "filter",
      disabled: !choices.values.length,
      run: () => addCondition(choices.values),
    },
  ]);
}

on("news", () => {
  const { edition, language, where } = chosen();
  const parts = [
    edition,
    language && languageName(language),
    ...where.map((each) => each.replace("=", ": ")),
  ];
  const label = parts.filter(Boolean).join(" · ");
  variantButton.hidden = !store.news.project;
  variantButton.classList.toggle("chosen", Boolean(label));
  setText(words, label || "Whole game");
  variantButton.title = `Showing: ${words.textContent}`;
});

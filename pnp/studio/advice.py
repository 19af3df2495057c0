"""Remedies for someone who has the studio's controls: they name a screen, and not a key or a command."""

import re
from dataclasses import replace

from pnp.model.findings import Finding
from pnp.project.linked_pictures import is_not_pulled
from pnp.studio.endpoints import Json
from pnp.studio.snapshot import described

_ENTRY = r" to the file's entry in a deck\.yaml"
#: What a remedy says to someone with a text editor, and what to say instead. Earlier ones go first.
_PLAINER = {
    rf"add columns: \{{count: .*?\}}{_ENTRY}": "choose Copies under its heading in Import",
    rf"add columns: \{{name: .*?\}}{_ENTRY}": "choose Name under a heading in Import",
    rf"add columns: \{{art: .*?\}}{_ENTRY}": "choose Art under its heading in Import",
    r" If they are not art, write art: none there\.": "",
    rf"add skip_columns: .*?{_ENTRY}": "leave it out in Import",
    rf"add (keep_rows|guess_rows): .*?{_ENTRY}": "keep it as a card in Import",
    rf"add sheet: .*?{_ENTRY}": "use Sheets in Import",
    rf"add header: \[name, \.\.\.\]{_ENTRY}": "press “It has no headings” in Import",
    rf"add header: (\d+)(?:{_ENTRY})?": r"choose row \1 under Headings in Import",
    r"add encoding: .*? to its entry in a deck\.yaml": "choose its Encoding in Import",
    r"Or list each under cards: in a deck\.yaml:(\n  - .*)+": "Or read it as another table in Import.",
    r", or give them under replace: in a deck\.yaml": " in Cards",
    r"list the file a second time, with their own header: .*": "read them as another table in Import.",
    r"or remove encoding:\.": "or choose another Encoding in Import.",
    r"Builds stay offline\. Run pnp pull.* to fetch it": "Press “Fetch pictures”, at the foot of the page",
    r"Mend what pnp lint reports, then pull again": "Mend them, then press “Fetch pictures”",
    r"Run pnp pull again": "Press “Fetch pictures” again",
    r"and run pnp pull": "and press “Fetch pictures”",
    r"Builds stay offline: .*": "pnp does not fetch it. Save it on this computer, then add it to the game.",
    r'or "#c62828" in quotes': "or a code such as #c62828",
    r"Run pnp pull to fetch it": "Press “Fetch it” in Import",
    r"state them in (the rules file|a rules\.yaml beside the manifest): .*": "set them under Totals in Game.",
    r"(?m)^\S+:\d+ expects ": "Totals in Game expects ",
    "the manifest has ": "the deck has ",
    r"Add all: to the totals": "Set the whole deck's under Totals in Game",
    r"list both under types: in a deck\.yaml": "add both under Types in Game",
    r"list it under icons: in the manifest": "go to Icons in Game",
    r"list it under icons: and": "add it under Icons in Game and",
    r"If not, list it too": "If not, add it under Types in Game",
    r"Add it under keywords: in the manifest": "Add it under Keywords in Game",
    r"(?<=\?)(?= To print the brackets)": " If not, add it under Keywords in Game.",
    r"list it under text_styles: in the manifest": "go to Text styles in Game",
    r"as in parameters: \[amount, target\]": "as in: amount, target",
    r"Write, for example, each: .*": "Keep a value, or remove these cards.",
    r"Every value of a key is": "Every value of a field is",
    r"or write caps: all": "or choose all capitals",
    r"or (use|write) run_on: card( in the layout)?": "or set “Run on to” to “Further cards” in Design",
    r"show it with run_on on every side": "set “Run on to” wherever it shows, in Design",
    r"Give the cards a type: first": "Give the cards a type first, in Cards",
    r"or a pile: of its own": "or a pile of its own in a column called Pile",
    r", as in box: \{stack: .*": ": give its height as the Stack, under Box in Game.",
    r"or write token_box: none": "or set Token box to none, under Box in Game",
    r"Set size: to one of": "Under Name and size in Game, choose one of",
    r"copy (.*) beside it,\nand name it in the manifest: .*": r"add \1 as a fallback, under Fonts in Game.",
    r"a \.ttf or \.otf file beside the deck": "a font file that you have added",
    r"In a layout of your own, set bleed: on the image": "Or set the picture's bleed in Design",
    r"Move it inside box: safe": "Move it inside the safe zone, in Design",
    r": box: bleed does that": ", in Design",
    r"list it under icon_sets: in the manifest": "go to Icons in Game",
    r"run pnp upgrade, and put": "upgrade under Format in Game, and put",
    r"To search the set, run: pnp icons WORD": "To search the set, type { in a card's text.",
    r"Put the set's info\.json beside it, .*": "Add its info.json with “Add an icon set”, in Game.",
    r"Add it (under tables: in the manifest|to the manifest's tables)": "Add it under Tables in Game",
    r"Add it to the manifest, or": "Add it in Cards, or",
    r"Put a font that has it beside the deck, .*": "Add a fallback font that has it, under Fonts in Game.",
    r", in a layout of your own with extends: .*": ", in Design.",
    r" to one of your own with extends: .*": " to this one, in Design.",
    r", or (name its folder with --allow|choose another with --output)": "",
    r"a larger --paper, or a smaller --mark-length, .*": "larger paper, or smaller marks, in Print.",
    r"choose other --marks": "choose other cut marks",
    r"print it with pnp build and": "print it under “Print at home” and",
    r"Choose a larger --paper or a smaller --margin": "Choose larger paper or a smaller margin in Print",
    r"(?<=[Cc]hoose )a larger --paper": "larger paper in Print",
    r"Build with --paper (\S+mm)": r"Choose paper of \1 in Print",
    r" with: pnp new my-game --from .*": " from its template in Start.",
    r"Give the list a deck\.yaml, .*\n": "",
    r'Write version: "1\.0" in the manifest': "Give it a Version in Game",
    r"under author:, and any artist under credits:\.": "and any artist under Language and credits in Game.",
    r"Release it by itself, with --edition .*": "Choose it at the top, and release it by itself.",
    r"in rulebook\.md, beside the manifest": "under Rulebook in Game",
    r"Write the code of the language .*": "State its language under Language and credits in Game.",
    r"which pnp upgrade gives": "which you get under Format in Game",
    r"Lower max_dpi under print: in the manifest": "Lower “Finest pictures” in Print",
    r"To have them checked, give (the edition its own|it) rules:": "Give it its own under Editions in Game",
    r"give that edition rules: (.+)": r"type \1 as that edition's Rules file, under Editions in Game.",
    r"give this edition its own rules:, or rules: none": "give this edition its own under Editions in Game",
    r"List it under editions: in the manifest": "Choose “Whole game” at the top, or add it in Game",
    r"A card must meet every line of its where:": "A card must have all that Editions in Game asks for",
    r"To start one, run:? pnp translate.*": "To start one, go to Translate.",
    r"Run pnp translate [\w-]+": "Press “Gather the words” in Translate",
    r"run pnp translate [\w-]+": "press “Gather the words”",
    r"clear (its cell under fuzzy\.|fuzzy at .*)": "press “It is up to date” in Translate.",
    r"Fill in the target": "Fill it in, in Translate",
    r"Copy it to .*, and translate that": "Start it under Rulebook in Translate",
    r"delete it and run: pnp printed": "delete it, and mark the cards as printed again in Print.",
}
_PLAINER_MESSAGES = {
    "the manifest has ": "the deck has ",
    "is not listed under types:": "is not among the game's types",
    "skip_rows leaves out": "in Import, you left out row",
    "but encoding: says": "but is read as",
    "each: has no key called": "nothing that varies is called",
    "each: lists nothing": "nothing would vary",
    "each: makes": "that makes",
    "--where: ": "of the cards chosen at the top, ",
}
_ADD_A_PICTURE = "Choose another picture, or drop this one on the page in Import."


def studio_remedy(remedy: str, code: str) -> str:
    if code == "missing-art":
        remedy = re.sub(r"Correct the name, or put the file .*", _ADD_A_PICTURE, remedy)
    for said, plainer in _PLAINER.items():
        remedy = re.sub(said, plainer, remedy)
    return remedy


def studio_message(message: str) -> str:
    for said, plainer in _PLAINER_MESSAGES.items():
        message = message.replace(said, plainer)
    return message


def described_for_studio(finding: Finding) -> Json:
    """As `described`, which the preview uses: its reader does edit the files."""
    message, remedy = studio_message(finding.message), studio_remedy(finding.remedy, finding.code)
    return described(replace(finding, message=message, remedy=remedy)) | {"can_fetch": is_not_pulled(finding)}

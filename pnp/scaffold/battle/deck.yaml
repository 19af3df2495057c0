# A duel for two, with three factions. Lines that start with # are notes, like this one.
format: 2
name: Beaconfall
version: "0.1"
language: en
size: poker
layout: card              # layouts/card.yaml says how a card is drawn
cards: cards.csv          # one row a card. Leave Attack and Health blank for a spell

fonts:
  title: Cinzel
  body: EB Garamond

# The factions. A card's Type picks its colour and its sigil, which may be any icon.
types:
  Cinder: {border: "#a8281f", sigil: fire}
  Tide: {border: "#1c56a0", sigil: water}
  Thorn: {border: "#27703a", sigil: leaf}

# Write [Swift] or [Scorch 2] in a card's text. The rulebook lists these too.
keywords:
  Barbs: "A creature that attacks it takes {n} more damage."
  Foresee: "Look at your top {n} cards. Draw one, and put the rest under your deck."
  Guard: It must be attacked first.
  Mend: "Heal {n} damage from your beacon or a creature."
  Scorch: "Deal {n} damage to a creature or a beacon."
  Swift: It can attack at once.

# Write <step>Wake</step> in any text. The layout puts a card's Flavour in the second style.
text_styles:
  step: {bold: true, caps: small, colour: "#7a3414"}
  flavour: {italic: true, size: 92%, colour: "#6a5444"}

# These words take a style wherever a card has them.
replace:
  "Played:": <step>Played:</step>
  "Defeated:": <step>Defeated:</step>

# Write {gem} in any text to show this picture. {sword}, {heart} and many more come with pnp.
icons:
  gem: gem.svg

back:
  layout: back
  border: "#2b1a3a"
  art: window.svg         # pictures are in the art folder

reference:
  - name: Your beacon
    count: 2
    layout: beacon
    border: "#2b1a3a"
    strength: 15
    back:
      layout: aid
      name: Your turn
      border: "#2b1a3a"
      text: |
        <step>Wake.</step> Take a new {gem} gem, up to 7. Turn your gems face up, and draw a card.
        <step>Play.</step> Turn over gems to pay for cards.
        <step>Attack.</step> Each creature that began the turn in play may attack once:
        - A beacon loses strength equal to its {sword}.
        - Two creatures deal their {sword} to each other. One whose wounds reach its {heart} is defeated.
        Put out your rival's beacon to win.

tokens:
  - {name: Gem, count: 14, art: gem.svg, border: "#2b1a3a", back: {art: spent.svg, border: "#d8d2dc"}}
  - {name: Wound, count: 14, size: 16mm, text: "1", border: "#a8281f", back: {text: "3"}}
  - {name: Flame, count: 2, size: 12mm, art: flame.svg, border: "#2b1a3a"}

box:
  layout: box
  subtitle: A duel for two
  playing_time: 20 minutes
  text: Three powers claim the coast, and there is room for one light. Call up your creatures, guard your flame, and put out your rival's.

print:
  paper: a4               # or letter

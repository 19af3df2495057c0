format: 1
name: Frozen Sample
version: "1.10"
size: bridge
layout: sample
edition: First
back: {border: navy, text: Sample}
defaults: {cost: 0}
icons:
  gem: gem.svg
  plain: {file: gem.svg, tint: text}
fonts: {title: Fredoka}
fallback_fonts: [Noto Sans]
replace: {":gem:": "{gem}"}
print: {paper: letter, backs: duplex, flip: short, bleed: 2mm, gap: 1mm, margin: 6mm, marks: crop, max_dpi: 400}
lint: {ignore: [totals-unchecked]}
types:
  Spell: {border: "#6a3fa0"}
tables:
  schools:
    - {School: Fire, Cards: [Spark, Blaze]}
    - {School: Ice, Cards: Frost}
cards:
  - {name: Spark, type: Spell, count: 3, cost: 2, art: gem.svg, text: "**Gain** 007 :gem: {plain}", draft: true}
  - {name: Day, id: sun, pile: Sky, orientation: landscape, back: {card: moon}}
  - {name: Night, id: moon, count: 0, pnp.ignore: low-contrast}
  - file: more.csv
    delimiter: ";"
    encoding: utf-8
    header: 2
    columns: {count: Stück}
    defaults: {type: Spell}
reference:
  - {name: Schools, table: schools, count: 2}
tokens:
  - {name: Gem, count: 4, size: 25mm, shape: hex, art: gem.svg}
box: {thickness: 0.3mm, text: A frozen box}

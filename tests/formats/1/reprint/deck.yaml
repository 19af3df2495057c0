format: 1
name: Frozen
layout: face.yaml
back: {layout: back.yaml, border: navy}
icons:
  paw: {file: paw.svg, tint: text}
tables:
  turn:
    - {Step: 1, Do: Draw}
cards:
  - {name: Wolf, type: Beast, count: 2, art: paw.svg, text: "**Bite** for 1 {paw}."}
  - {name: Coin, border: gold, text: Worth 1.}
  - {name: Coin, border: gold, text: Worth 2., orientation: landscape}
reference:
  - {name: Your turn, layout: aid.yaml, table: turn}

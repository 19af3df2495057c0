# For finished cards: `art` is the whole face. Whether it has bleed is told from its proportions.
format: 1
elements:
  - image: {id: art, src: "{{ art }}", fit: card}

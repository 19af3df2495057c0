# The benchmark's card, with the measures of protograf_deck.py and squib_deck.rb.
extends: base
elements:
  - rect: {inset: 3.175mm, fill: white}
  - text: {value: "{{ name }}", box: [5.3mm, 4.4mm, 52.9mm, 6.4mm], size: 12pt, bold: true}
  - image: {src: "{{ art }}", box: [6.35mm, 12mm, 50.8mm, 38.1mm]}
  - text: {value: "{{ text }}", box: [5.3mm, 52.7mm, 52.9mm, 27mm], size: 8pt}
  - text: {value: "No. {{ number }}", box: [5.3mm, 81.5mm, 52.9mm, 3.4mm], size: 6pt}

format: 1
extends: base
designed_for: bridge
let: {school: "{{ lookup('schools', 'Cards', name).School }}"}
styles:
  small: {size: 7pt, min_size: 6pt, align: centre}
elements:
  - change: {id: background, fill: {colours: ["{{ border }}", black], angle: 90}}
  - column:
      box: safe
      fill: white
      radius: 2mm
      padding: 2mm
      gap: 1mm
      children:
        - text: {id: title, value: "{{ name | upper }}", font: title, size: 13pt, bold: true}
        - row:
            gap: 1mm
            children:
              - repeat: {for: cost, children: [{ellipse: {width: 4mm, height: 4mm, fill: red}}]}
        - image: {src: "{{ art }}", when: art, fit: contain, grow: 1}
        - line: {stroke: grey, dash: 1mm 1mm}
        - text: {value: "{{ text }}", style: small}
        - table: {rows: "{{ rows('schools', 'Cards', name) }}", when: school, columns: [School], header: false}
        - text: {value: "{{ edition }} {{ cost * 2 }}", style: small}
  - group:
      box: {x: 40mm, y: 5mm, width: 8mm, height: 8mm}
      rotate: 45
      opacity: 0.5
      clip: true
      children:
        - polygon: {points: "0 0, 100% 0, 50% 100%", fill: blue}

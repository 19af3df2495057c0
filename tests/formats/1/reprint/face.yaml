format: 1
elements:
  - rect: {box: bleed, fill: "{{ border }}"}
  - column:
      box: safe
      fill: white
      padding: 2mm
      children:
        - text: {value: "{{ name }}", size: 14pt, bold: true}
        - image: {when: art, src: "{{ art }}", height: 20mm}
        - text: {value: "{{ text }}", size: 9pt}

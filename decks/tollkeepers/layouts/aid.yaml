# A reference card: a table, a list of rules, or both. A note explains the mark of our rulings where it is used.
format: 2
extends: base
designed_for: poker

let:
  dark: "#2b2135"
  band: "{{ mix('white', border, 0.22) }}"
  stripe: "{{ mix('white', border, 0.07) }}"

styles:
  cell: {size: 8.5pt, min_size: 7pt, line_height: 1.1, valign: middle, colour: "{{ dark }}"}

elements:
  - column:
      id: frame
      box: safe
      inset: 0.2mm
      gap: 1mm
      children:
        - text:
            id: title
            value: "{{ name }}"
            font: title
            size: 13pt
            min_size: 10pt
            lines: 1
            line_height: 1.15
            bold: true
            align: centre
            colour: "{{ ink(border) }}"
        - column:
            id: panel
            grow: 1
            fill: "#fffcf5"
            radius: 2mm
            padding: 1.6mm
            gap: 1.4mm
            children:
              - table:
                  id: table
                  when: table | default('')
                  rows: "{{ table }}"
                  grow: 1
                  spread: true
                  size: 8.5pt
                  min_size: 7pt
                  line_height: 1.1
                  padding: 0.8mm
                  colour: "{{ dark }}"
                  header_fill: "{{ band }}"
                  stripe: "{{ stripe }}"
              - text:
                  id: text
                  when: text
                  value: "{{ text }}"
                  grow: "{{ '0' if table | default('') else 1 }}"
                  size: "{{ '8.5pt' if table | default('') else '9pt' }}"
                  min_size: 7.5pt
                  line_height: 1.15
                  paragraph_gap: 40%
                  colour: "{{ dark }}"
              - text:
                  id: note
                  when: "'{ours}' in text"
                  value: "{ours} <ours>Our ruling, not the authors'</ours>"
                  size: 7pt
                  align: right

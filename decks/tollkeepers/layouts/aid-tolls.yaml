# The reference card that says what pays each Attacker, which Beasts follow it, and what escapes each Beast.
format: 2
extends: aid

let:
  beasts: "{{ rows('cards', 'type', 'Beast') | length }}"

styles:
  line: {grow: 1, radius: 0.8mm, padding: 0.4mm 1mm, gap: 1mm}
  cell: {size: 8pt, min_size: 7pt, line_height: 1.1, valign: middle, colour: "{{ dark }}"}

elements:
  - column:
      id: table
      grow: 1
      children:
        - row:
            style: line
            fill: "{{ band }}"
            children:
              - text: {style: cell, width: 15mm, bold: true, value: Attacker}
              - text: {style: cell, width: 15mm, bold: true, value: Pay with}
              - text: {style: cell, grow: 1, bold: true, value: Beasts that follow}
        - repeat:
            for: rows('tribute')
            as: toll
            children:
              - row:
                  style: line
                  fill: "{{ stripe if loop.index is even else 'none' }}"
                  children:
                    - text: {style: cell, width: 15mm, bold: true, value: "{{ toll.Attacker }}"}
                    - text: {style: cell, width: 15mm, value: "{{ toll.Defender }}"}
                    - text:
                        style: cell
                        grow: 1
                        value: "{{ rows('bailiffs', 'Attacker', toll.Attacker).Beast }}"
                        instead:
                          - text:
                              style: cell
                              grow: 1
                              when: rows('bailiffs', 'Attacker', toll.Attacker).Beast | length == beasts
                              value: Any Beast
        - rect: {height: 2mm}
        - row:
            style: line
            fill: "{{ band }}"
            children:
              - text: {style: cell, width: 15mm, bold: true, value: Beast}
              - text: {style: cell, grow: 1, bold: true, value: Escape with}
        - repeat:
            for: rows('escapes')
            as: escape
            children:
              - row:
                  style: line
                  fill: "{{ stripe if loop.index is even else 'none' }}"
                  children:
                    - text: {style: cell, width: 15mm, bold: true, value: "{{ escape.Beast }}"}
                    - text: {style: cell, grow: 1, value: "{% for walker in escape.Walker | list %}2\u00a0×\u00a0{{ walker }}{{ '' if loop.last else ' / ' }}{% endfor %}"}

# The reference card that says what a dog's owner, and a rival, may do in each state.
format: 2
extends: aid

styles:
  cell: {size: 8pt, min_size: 7pt, line_height: 1.08, colour: "{{ dark }}", same_size: states}

elements:
  - column:
      id: table
      grow: 1
      justify: between
      children:
        - repeat:
            for: rows('states')
            as: row
            children:
              - column:
                  children:
                    - text: {style: cell, value: "{{ row.State }}"}
                    - row:
                        children:
                          - text: {style: cell, width: 3.8mm, value: "{player}"}
                          - text: {style: cell, grow: 1, value: "{{ row.Owner }}"}
                    - row:
                        children:
                          - text: {style: cell, width: 3.8mm, value: "{players}"}
                          - text: {style: cell, grow: 1, value: "{{ row.Rivals }}"}
        - group:
            padding: 0.6mm 1.2mm
            fill: "{{ stripe }}"
            radius: 0.8mm
            children:
              - text: {style: cell, align: centre, value: "{player} Its owner may · {players} Rivals may"}

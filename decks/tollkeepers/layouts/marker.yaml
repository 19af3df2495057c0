# A marker for a dog's state: a sign over its name, so that it can be told by more than its colour.
format: 2
extends: base

elements:
  - column:
      box: safe
      gap: 0.6mm
      children:
        - image: {src: "{{ art }}", grow: 1, tint: "{{ ink(border) if '{' in art else '' }}"}
        - text:
            value: "{{ name }}"
            font: title
            size: 10.5pt
            min_size: 8pt
            lines: 1
            line_height: 1.1
            bold: true
            align: centre
            colour: "{{ ink(border) }}"

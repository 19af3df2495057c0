# The default face. It suits any mix of name, type, art, text and fields of your own.
format: 1
extends: base
designed_for: poker

let:
  on_border: "{{ ink(border) }}"
  # With nothing else to show, the name moves from the top into the panel.
  has_body: "{{ art or text or pnp.extras }}"
  words_alone: "{{ not art and not pnp.extras }}"
  roomy_extras: "{{ 16 - (6 if art else 0) - (4 if text else 0) - (4 if text | length > 160 else 0) }}"
  many_extras: "{{ pnp.extras | length > roomy_extras or pnp.width < 50 or pnp.crowded }}"
  # A mark for each value that is a sentence.
  sentence_marks: "{% for item in pnp.extras %}{{ '.' if item.value | length > 18 else '' }}{% endfor %}"
  # A few values read well enough in one run of text.
  needs_grid: >-
    {{ pnp.crowded or pnp.extras | length > 6 or sentence_marks | length > (0 if pnp.extras | length > 2 else 1) }}

elements:
  - column:
      id: frame
      box: safe
      inset: 0.4mm
      gap: 1.6mm
      children:
        - text:
            id: title
            when: name and has_body
            value: "{{ name }}"
            inset: 0.4mm 1mm 0 1mm
            font: title
            size: 14pt
            min_size: 7pt
            lines: "{{ 1 if name | length < 26 else 4 }}"
            line_height: 1.1
            bold: true
            colour: "{{ on_border }}"
        - column:
            id: panel
            grow: 1
            fill: "{{ mix('white', border, 0.04) }}"
            radius: 2mm
            padding: 2.2mm
            gap: 1.8mm
            justify: centre
            children:
              - text:
                  id: big-title
                  when: not has_body
                  value: "{{ name }}"
                  font: title
                  size: 24pt
                  min_size: 7pt
                  line_height: 1.1
                  bold: true
                  align: centre
                  colour: "{{ shade(border) }}"
              - image:
                  id: art
                  when: art
                  src: "{{ art }}"
                  grow: 3
                  min_height: 15%
                  radius: 1mm
                  focus: "{{ pnp.focus }}"
                  zoom: "{{ pnp.zoom }}"
              - text:
                  id: text
                  when: text
                  value: "{{ text }}"
                  grow: 1
                  size: "{{ 14 if words_alone and text | length < 90 else 9.5 if art else 11.5 }}pt"
                  min_size: 6.5pt
                  line_height: 1.25
                  align: "{{ 'centre' if text | length < 160 else 'start' }}"
                  balance: "{{ text | length < 160 }}"
                  valign: middle
              - repeat:
                  id: long-extras
                  for: pnp.extras
                  when: not many_extras
                  children:
                    - text:
                        when: item.value | length > 18
                        value: "**{{ item.label }}:** {{ item.value }}"
                        size: "{{ 8.5 if art or text else 11 }}pt"
                        min_size: 6pt
              - row:
                  id: short-extras
                  when: pnp.extras and not many_extras
                  wrap: true
                  gap: 1mm
                  justify: centre
                  children:
                    - repeat:
                        for: pnp.extras
                        children:
                          - row:
                              when: item.value | length <= 18
                              fill: "{{ mix('white', border, 0.16) }}"
                              radius: 1.2mm
                              padding: 0.6mm 1.4mm
                              children:
                                - text:
                                    value: "{{ item.label }} **{{ item.value }}**"
                                    size: "{{ 7 if art or pnp.extras | length > 8 else 9 if text else 10.5 }}pt"
                                    min_size: 6pt
              - text:
                  id: all-extras
                  when: pnp.extras and many_extras
                  value: >-
                    {% for item in pnp.extras %}{{ item.label }}: **{{ item.value }}**{{ '' if loop.last else '\u00a0· ' }}{% endfor %}
                  size: 8.5pt
                  min_size: 6pt
                  instead:
                    - fields:
                        when: needs_grid
                        rows: "{{ pnp.extras }}"
                        # It gives way together with the art and the text, and takes no room from them.
                        grow: 0.001
                        size: "{{ 8 if art or text else 9.5 }}pt"
                        min_size: 6pt
                        line_height: 1.15
                        valign: "{{ 'bottom' if art or text else 'middle' }}"
                        fill: "{{ mix('white', border, 0.16) }}"
        - row:
            id: footer
            when: type or draft
            inset: 0 1mm
            gap: 2mm
            align: centre
            children:
              - text:
                  id: type
                  value: "{{ type }}"
                  grow: 1
                  size: 9pt
                  min_size: 6pt
                  lines: 3
                  bold: true
                  colour: "{{ on_border }}"
              - text: {id: draft, when: draft, value: "{{ pnp.draft_mark }}", size: 6.5pt, colour: "{{ on_border }}"}

# A family-game face: a corner badge with the type's icon, a wide picture, and a panel of rules.
# The deck needs an icon named after each type.
format: 1
extends: base
designed_for: poker

let:
  dark: "#2b2135"
  paper: "#fff8e8"
  on_border: "{{ paper if ink(border) == '#ffffff' else dark }}"
  subtitle: "{{ type }}"
  # In millimetres; the picture takes the rest.
  panel_height: 29.3

styles:
  outlined: {stroke: "{{ dark }}", stroke_width: 0.35mm}
  badge: {fill: "{{ paper }}", stroke: "{{ dark }}", stroke_width: 0.35mm, radius: 50%}

elements:
  - group:
      id: window
      x: 3.6mm
      right: 3.6mm
      y: 14mm
      bottom: "{{ panel_height + 5.2 }}mm"
      children:
        - image:
            id: art
            src: "{{ art }}"
            fit: cover
            radius: 2.4mm
            focus: "{{ pnp.focus }}"
            zoom: "{{ pnp.zoom }}"
        - rect: {style: outlined, radius: 2.4mm}
  - group:
      id: type-badge
      style: badge
      box: {x: 3.4mm, y: 3.4mm, width: 9.4mm, height: 9.4mm}
      padding: 1.5mm
      children:
        - image: {src: "{{ icon(type) }}", when: has_icon(type), tint: "{{ shade(border) }}"}
  - text:
      id: title
      value: "{{ name }}"
      box: {x: 14.4mm, y: 3.2mm, height: 9.8mm}
      right: 3.8mm
      font: title
      size: 19pt
      min_size: 10pt
      lines: 1
      bold: true
      valign: middle
      colour: "{{ on_border }}"
  - column:
      id: panel
      style: outlined
      x: 3.6mm
      right: 3.6mm
      bottom: 3.6mm
      height: "{{ panel_height }}mm"
      fill: "{{ paper }}"
      radius: 2.4mm
      padding: 3.6mm 2.2mm 1.6mm 2.2mm
      gap: 0.7mm
      children:
        - text:
            id: text
            value: "{{ text }}"
            grow: 1
            size: 10pt
            min_size: 8pt
            align: centre
            balance: true
            valign: middle
            colour: "{{ dark }}"
  - row:
      id: ribbon
      x: 5mm
      right: 5mm
      bottom: "{{ panel_height + 1 }}mm"
      height: 5.6mm
      justify: centre
      children:
        - row:
            fill: "{{ dark }}"
            radius: 50%
            padding: 0 3mm
            children:
              - text:
                  id: subtitle
                  value: "{{ subtitle }}"
                  font: title
                  size: 9.5pt
                  min_size: 8pt
                  lines: 1
                  bold: true
                  valign: middle
                  colour: "{{ paper }}"
  - text:
      id: draft
      when: draft
      value: "{{ pnp.draft_mark }}"
      right: 5.4mm
      bottom: 4.2mm
      size: 6pt
      colour: "#7d7484"

# The six sides of a tuck box. `panel` is front, back, left, right, lid or base.
format: 1
extends: base

let:
  on_border: "{{ ink(border) }}"
  paper: "#fffaf0"
  is_face: "{{ panel in ['front', 'back'] }}"
  # Type on the front and back grows and shrinks with the box; 1 suits poker cards.
  zoom: "{{ min(pnp.width, pnp.height) / 65 }}"
  depth: "{{ min(pnp.width, pnp.height) }}"
  length: "{{ max(pnp.width, pnp.height) }}"
  is_wide: "{{ pnp.width > pnp.height * 0.85 }}"

styles:
  title:
    font: title
    min_size: 6pt
    line_height: 1.05
    bold: true
    align: centre
    valign: middle
    colour: "{{ on_border }}"
    outline: "{{ mix(border, 'black' if on_border == '#ffffff' else 'white', 0.55) if picture else '' }}"
    outline_width: "{{ 0.55 * zoom if is_face else 0.35 }}mm"

elements:
  - image: {id: picture, when: picture, src: "{{ picture }}", box: bleed, fit: cover}

  - polygon:
      id: ornament
      when: panel == 'front' and not (picture or art or emblem)
      box: {x: 8%, y: 8%, width: 84%, height: 76%}
      points: 50% 0, 100% 50%, 50% 100%, 0 50%
      fill: "{{ mix(border, on_border, 0.1) }}"
  - column:
      id: front
      when: panel == 'front'
      box: safe
      inset: "{{ zoom }}mm"
      gap: "{{ 2.5 * zoom }}mm"
      justify: between
      children:
        - column:
            grow: 1
            gap: "{{ 3 * zoom }}mm"
            justify: centre
            children:
              - image: {id: emblem, when: emblem and not art, src: "{{ emblem }}", inset: 0 6%, min_height: 15%}
              - text:
                  id: title
                  style: title
                  value: "{{ name | replace(': ', '\n') }}"
                  size: "{{ max(25 * zoom, 6) }}pt"
              - image: {id: art, when: art, src: "{{ art }}", radius: "{{ 2.4 * zoom }}mm", min_height: 15%}
        - row:
            id: ribbon
            when: subtitle or (contents and depth > 30)
            justify: centre
            children:
              - row:
                  fill: "{{ paper }}"
                  radius: 3mm
                  padding: "{{ 1.1 * zoom }}mm {{ 3 * zoom }}mm"
                  children:
                    - text:
                        id: subtitle
                        value: "{{ subtitle or contents }}"
                        font: title
                        size: "{{ max(9 * zoom, 6) }}pt"
                        min_size: 6pt
                        bold: true
                        align: centre
                        colour: "{{ shade(border) }}"
        - text:
            id: playing-time
            when: playing_time and not pnp.has_own_time
            style: title
            value: "{clock} {{ playing_time }}"
            size: "{{ max(10 * zoom, 6) }}pt"

  # The thumb notch takes up to 7 mm from the top of the back, which is its left in landscape.
  - column:
      id: back
      when: panel == 'back' and (text or depth > 35)
      box: safe
      inset: "{{ '1mm 1mm 1mm 6mm' if orientation | lower == 'landscape' else '6mm 1mm 1mm 1mm' }}"
      justify: centre
      children:
        - column:
            id: label
            fill: "{{ paper }}"
            radius: "{{ 2.4 * zoom }}mm"
            padding: "{{ 3 * zoom }}mm"
            gap: "{{ 2.2 * zoom }}mm"
            children:
              - text:
                  id: back-title
                  value: "{{ name }}"
                  font: title
                  size: "{{ max(13 * zoom, 6) }}pt"
                  min_size: 6pt
                  line_height: 1.1
                  bold: true
                  align: centre
                  colour: "{{ shade(border) }}"
              - text:
                  id: text
                  when: text
                  value: "{{ text }}"
                  size: "{{ max(8.5 * zoom, 6) }}pt"
                  min_size: 6pt
                  line_height: 1.25
                  align: centre
                  balance: true
                  colour: "#222222"
              - row:
                  id: samples
                  when: samples and depth > 40
                  wrap: true
                  gap: "{{ 1.5 * zoom }}mm"
                  justify: centre
                  children:
                    - repeat:
                        for: "min(samples | list | length, 2 if text | length > 100 or is_wide or zoom < 0.9 else 4)"
                        children:
                          - image:
                              src: "{{ (samples | list)[item - 1] }}"
                              width: "{{ 24 * zoom }}mm"
                              height: "{{ (13 if is_wide else 18) * zoom }}mm"
                              radius: "{{ 1.5 * zoom }}mm"
              - text:
                  id: contents
                  when: contents
                  value: "{{ contents }}"
                  size: "{{ max(8 * zoom, 6) }}pt"
                  min_size: 6pt
                  bold: true
                  align: centre
                  colour: "{{ shade(border) }}"

  # The name, along each narrow side that has room for it.
  - row:
      id: edge
      when: not is_face and depth >= 6 and name | length < length / 1.6
      box: safe
      rotate: "{{ 0 if panel in ['lid', 'base'] else 270 if panel == 'left' else 90 }}"
      gap: 2mm
      justify: centre
      align: centre
      children:
        - image:
            id: edge-emblem
            when: emblem and picture and depth >= 12 and panel in ['left', 'right'] and length > 60
            src: "{{ emblem }}"
            width: "{{ min(depth * 0.7, 16) }}mm"
            height: "{{ min(depth * 0.7, 16) }}mm"
            rotate: "{{ 90 if panel == 'left' else 270 }}"
        - text:
            id: edge-title
            style: title
            value: "{{ name | replace(': ', '\n') if depth >= 16 else name }}"
            size: "{{ max(min(depth * (0.8 if ': ' in name else 1.3), length / 3.4, 20), 6) }}pt"

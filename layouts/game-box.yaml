# The sides of a two-part box. `panel` is top, lid-side, lid-end, bottom, tray-side or tray-end.
format: 1
extends: base

let:
  on_border: "{{ ink(border) }}"
  paper: "#fffaf0"
  is_wall: "{{ panel not in ['top', 'bottom'] }}"
  # Type on the top and bottom grows and shrinks with the box; 1 suits one that is 100 mm across.
  zoom: "{{ min(pnp.width, pnp.height) / 100 }}"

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
    outline_width: "{{ 0.35 if is_wall else 0.6 * zoom }}mm"

elements:
  - image: {id: picture, when: picture, src: "{{ picture }}", box: bleed, fit: cover}

  - polygon:
      id: ornament
      when: panel == 'top' and not (picture or art or emblem)
      box: {x: 10%, y: 10%, width: 80%, height: 72%}
      points: 50% 0, 100% 50%, 50% 100%, 0 50%
      fill: "{{ mix(border, on_border, 0.1) }}"
  - rect:
      id: frame
      when: not is_wall and not picture
      inset: "{{ 3.5 * zoom }}mm"
      radius: "{{ 2 * zoom }}mm"
      stroke: "{{ mix(border, on_border, 0.45) }}"
      stroke_width: "{{ 0.4 * zoom }}mm"
  - column:
      id: top
      when: panel == 'top'
      box: safe
      inset: "{{ 6 * zoom }}mm"
      gap: "{{ 3.5 * zoom }}mm"
      children:
        - column:
            grow: 1
            gap: "{{ 3.5 * zoom }}mm"
            justify: centre
            children:
              - image: {id: emblem, when: emblem and not art, src: "{{ emblem }}", inset: 0 6%, min_height: 15%}
              - text:
                  id: title
                  style: title
                  value: "{{ name | replace(': ', '\n') }}"
                  size: "{{ max(38 * zoom, 6) }}pt"
              - image: {id: art, when: art, src: "{{ art }}", radius: "{{ 2 * zoom }}mm", min_height: 15%}
        - row:
            id: ribbon
            when: subtitle
            justify: centre
            children:
              - row:
                  fill: "{{ paper }}"
                  radius: "{{ 3.5 * zoom }}mm"
                  padding: "{{ 1.3 * zoom }}mm {{ 4 * zoom }}mm"
                  children:
                    - text:
                        id: subtitle
                        value: "{{ subtitle }}"
                        font: title
                        size: "{{ max(11 * zoom, 6) }}pt"
                        min_size: 6pt
                        bold: true
                        align: centre
                        colour: "{{ shade(border) }}"
        - text:
            id: playing-time
            when: playing_time
            style: title
            value: "{clock} {{ playing_time }}"
            size: "{{ max(12 * zoom, 6) }}pt"

  - column:
      id: bottom
      when: panel == 'bottom'
      box: safe
      inset: "{{ 7 * zoom }}mm"
      justify: centre
      children:
        - column:
            id: label
            fill: "{{ paper }}"
            radius: "{{ 2 * zoom }}mm"
            padding: "{{ 5 * zoom }}mm"
            gap: "{{ 3 * zoom }}mm"
            children:
              - text:
                  id: back-title
                  value: "{{ name }}"
                  font: title
                  size: "{{ max(18 * zoom, 6) }}pt"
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
                  line_height: 1.3
                  align: centre
                  balance: true
                  colour: "#222222"
              - row:
                  id: samples
                  when: samples and zoom > 0.6
                  gap: "{{ 1.5 * zoom }}mm"
                  justify: centre
                  children:
                    - repeat:
                        for: "min(samples | list | length, 4)"
                        children:
                          - image:
                              src: "{{ (samples | list)[item - 1] }}"
                              width: "{{ 15 * zoom }}mm"
                              height: "{{ 15 * zoom }}mm"
                              radius: "{{ 1.2 * zoom }}mm"
              - text:
                  id: contents
                  when: contents
                  value: "{{ contents }}"
                  size: "{{ max(7 * zoom, 6) }}pt"
                  min_size: 6pt
                  bold: true
                  align: centre
                  balance: true
                  colour: "{{ shade(border) }}"

  # The name, along each wall that has room for it.
  - row:
      id: wall
      when: is_wall and name | length < pnp.width / 1.8
      box: safe
      gap: 3mm
      justify: centre
      align: centre
      children:
        - image:
            id: wall-emblem
            when: emblem and picture and pnp.width > 100
            src: "{{ emblem }}"
            width: "{{ min(pnp.height * 0.6, 30) }}mm"
            height: "{{ min(pnp.height * 0.6, 30) }}mm"
        - text:
            id: wall-title
            style: title
            value: "{{ name }}"
            size: "{{ max(min(pnp.height * 1.2, pnp.width / 4, 48), 6) }}pt"

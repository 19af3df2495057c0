# The six sides of the tuck box. `panel` is front, back, left, right, lid or base.
format: 2
extends: frame

elements:
  - change: {id: edge, fill: "{{ border }}"}
  - remove: plate
  - change: {id: line, when: panel == 'front'}
  - image: {id: rays, before: line, when: panel == 'front', src: frame/rays.svg, box: bleed, fit: cover, tint: "{{ mix(border, '#4a6cc0', 0.2) }}"}

  - column:
      id: front
      when: panel == 'front'
      inset: 8mm 6mm
      gap: 2mm
      children:
        - text: {id: title, value: "{{ name }}", style: heading, height: 24%, size: 23pt, line_height: 1.15, balance: true, colour: "{{ gold }}"}
        - image: {id: art, src: "{{ art or emblem }}", grow: 1}
        - text: {id: subtitle, value: "{{ subtitle }}", style: heading, size: 8pt}
        - text: {id: playing-time, when: playing_time, value: "{clock} {{ playing_time }}", style: heading, size: 8pt}

  # The thumb notch takes up to 7 mm from the top of the back.
  - column:
      id: back
      when: panel == 'back'
      box: safe
      inset: 8mm 2mm 3mm 2mm
      gap: 3mm
      children:
        - text: {id: back-title, value: "{{ name }}", style: heading, height: 14%, size: 15pt, balance: true, colour: "{{ gold }}"}
        - row:
            id: samples
            height: 30%
            gap: 1.2mm
            children:
              - repeat:
                  for: samples
                  children:
                    - group:
                        when: loop.index <= 3
                        grow: 1
                        width: 1mm
                        fill: "#17666a"
                        children:
                          - image: {src: "{{ item }}", fit: cover}
                          - rect: {stroke: "{{ gold }}", stroke_width: 0.4mm}
        - text: {id: text, value: "{{ text }}", style: words, grow: 1, size: 11pt, line_height: 1.3, balance: true, colour: "{{ cream }}"}
        - image: {id: ornament, src: frame/fan.svg, height: 6mm, tint: "{{ gold }}"}
        - text: {id: contents, value: "{{ contents }}", style: heading, size: 7pt}

  - text:
      id: edge-title
      when: panel not in ['front', 'back'] and min(pnp.width, pnp.height) >= 10
      value: "{{ name }}"
      style: heading
      box: safe
      rotate: "{{ 270 if panel == 'left' else 90 if panel == 'right' else 0 }}"
      size: "{{ 14 if panel in ['left', 'right'] else 10 }}pt"
      colour: "{{ gold }}"

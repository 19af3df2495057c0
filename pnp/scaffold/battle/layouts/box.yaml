# The six sides of the tuck box. `panel` is front, back, left, right, lid or base.
format: 2

let:
  gilt: "#e2b858"

styles:
  heading: {font: title, bold: true, colour: "{{ gilt }}", align: centre, valign: middle, line_height: 1, min_size: 6pt}
  words: {colour: "#fff6dc", align: centre, valign: middle, line_height: 1.1, min_size: 6pt, smart_quotes: true}

elements:
  - rect: {id: background, box: bleed, fill: "{{ border }}"}
  - image:
      id: lattice
      when: panel == 'front'
      src: frame/lattice.svg
      box: bleed
      fit: cover
      tint: "{{ mix(border, gilt, 0.12) }}"

  - column:
      id: front
      when: panel == 'front'
      box: safe
      padding: 3mm 2mm
      gap: 1.5mm
      stroke: "{{ gilt }}"
      stroke_width: 0.3mm
      radius: 1.6mm
      children:
        - text: {id: title, value: "{{ name }}", style: heading, height: 14%, size: 23pt, shadow: true}
        - image: {id: art, src: "{{ art or emblem }}", grow: 1}
        - image: {id: ornament, src: frame/flourish.svg, height: 3.5mm, tint: "{{ gilt }}"}
        - text: {id: subtitle, value: "{{ subtitle }}", style: words, size: 11pt, italic: true}
        - text: {id: playing-time, when: playing_time, value: "{clock} {{ playing_time }}", style: words, size: 9pt}

  # The thumb notch takes up to 7 mm from the top of the back.
  - column:
      id: back
      when: panel == 'back'
      box: safe
      inset: 6mm 1mm 1mm 1mm
      gap: 2mm
      children:
        - text: {id: back-title, value: "{{ name }}", style: heading, height: 11%, size: 16pt}
        - row:
            id: samples
            height: 34%
            gap: 1.5mm
            children:
              - repeat:
                  for: samples
                  children:
                    - group:
                        when: loop.index <= 3
                        grow: 1
                        width: 1mm
                        children:
                          - image: {src: "{{ item }}", fit: cover, radius: 1.5mm}
                          - rect: {radius: 1.5mm, stroke: "{{ gilt }}", stroke_width: 0.3mm}
        - text: {id: text, value: "{{ text }}", style: words, grow: 1, size: 11pt, balance: true}
        - text: {id: contents, value: "{{ contents }}", style: heading, size: 7pt}

  - text:
      id: edge-title
      when: panel not in ['front', 'back'] and min(pnp.width, pnp.height) >= 10
      value: "{{ name }}"
      style: heading
      box: safe
      rotate: "{{ 270 if panel == 'left' else 90 if panel == 'right' else 0 }}"
      size: 20pt

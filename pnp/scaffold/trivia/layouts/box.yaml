# The six sides of the tuck box. `panel` is front, back, left, right, lid or base.
format: 2

let:
  cream: "#fbf1d8"
  gold: "#f6c777"

styles:
  lettering: {font: title, min_size: 6pt, line_height: 1, align: centre, valign: middle, colour: "{{ cream }}"}

elements:
  - rect: {id: background, box: bleed, fill: "{{ border }}"}

  - image: {id: art, when: panel == 'front', src: "{{ art }}", box: bleed, fit: cover}
  - column:
      id: front
      when: panel == 'front'
      box: safe
      inset: 1mm 3mm 0 3mm
      justify: between
      children:
        - text: {id: title, style: lettering, value: "{{ name }}", caps: all, letter_spacing: 6%, height: 31%, size: 34pt, bold: true}
        - text: {id: subtitle, style: lettering, value: "{{ subtitle }}", caps: all, letter_spacing: 6%, height: 5mm, size: 9pt, colour: "{{ gold }}"}

  # The thumb notch takes up to 7 mm from the top of the back.
  - column:
      id: back
      when: panel == 'back'
      box: safe
      inset: 6mm 2mm 1mm 2mm
      gap: 2mm
      children:
        - row:
            id: samples
            wrap: true
            gap: 1.5mm
            justify: centre
            children:
              - repeat:
                  for: samples
                  children:
                    - image: {id: sample, src: "{{ item }}", width: 47%, height: "{{ pnp.height * 0.14 }}mm", radius: 1mm, fit: cover}
        - text: {id: text, style: lettering, value: "{{ text }}", grow: 1, font: body, size: 9pt, line_height: 1.25, balance: true}
        - text: {id: contents, style: lettering, value: "{{ contents }} · 1 to 6 players", caps: all, letter_spacing: 6%, size: 9pt, colour: "{{ gold }}"}
        - text: {id: playing-time, when: playing_time, style: lettering, value: "{clock} {{ playing_time }}", caps: all, letter_spacing: 6%, size: 9pt}

  - text:
      id: edge
      when: panel not in ['front', 'back'] and min(pnp.width, pnp.height) > 9
      style: lettering
      value: "{{ name }}"
      caps: all
      letter_spacing: 6%
      box: safe
      rotate: "{{ 270 if panel == 'left' else 90 if panel == 'right' else 0 }}"
      size: 14pt
      bold: true

# The six sides of the tuck box. `panel` is front, back, left, right, lid or base.
format: 2

let:
  gold: "#e6ac35"
  cream: "#fdf6e3"

styles:
  lettering: {font: title, min_size: 6pt, line_height: 1, align: centre, valign: middle, colour: "{{ cream }}"}

elements:
  - rect: {id: background, box: bleed, fill: "{{ border }}"}

  - column:
      id: front
      when: panel == 'front'
      box: safe
      padding: 4mm 3mm 3mm 3mm
      gap: 2mm
      align: centre
      stroke: "{{ gold }}"
      stroke_width: 0.5mm
      radius: 1.5mm
      children:
        - text: {id: title, style: lettering, value: "{{ name }}", caps: all, letter_spacing: 6%, grow: 1, size: 23pt, bold: true}
        - group:
            id: medallion
            width: "{{ pnp.width * 0.78 }}mm"
            height: "{{ pnp.width * 0.78 }}mm"
            children:
              - image: {id: wreath, src: wreath.svg}
              - image: {id: art, src: "{{ art }}", inset: 17%, radius: 50%, fit: cover, zoom: 135%, focus: 50% 38%}
              - ellipse: {id: rim, inset: 17%, stroke: "{{ gold }}", stroke_width: 0.6mm}
        - text: {id: subtitle, style: lettering, value: "{{ subtitle }}", size: 13pt, italic: true}
        - text: {id: playing-time, when: playing_time, value: "{clock} {{ playing_time }}", style: lettering, size: 10pt}

  # The thumb notch takes up to 7 mm from the top of the back.
  - column:
      id: back
      when: panel == 'back'
      box: safe
      inset: 6mm 2mm 1mm 2mm
      gap: 2.5mm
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
                    - image: {id: sample, src: "{{ item }}", width: 47%, height: "{{ pnp.width * 0.33 }}mm", radius: 1.5mm, fit: cover}
        - text: {id: text, style: lettering, value: "{{ text }}", grow: 1, size: 11pt, line_height: 1.15, italic: true, balance: true}
        - text: {id: contents, style: lettering, value: "{{ contents }}", caps: all, letter_spacing: 6%, size: 8pt, bold: true, colour: "{{ gold }}"}

  - text:
      id: edge
      when: panel not in ['front', 'back'] and min(pnp.width, pnp.height) > 10
      style: lettering
      value: "{{ name }}"
      caps: all
      letter_spacing: 6%
      box: safe
      rotate: "{{ 270 if panel == 'left' else 90 if panel == 'right' else 0 }}"
      size: 14pt
      bold: true
      colour: "{{ gold }}"

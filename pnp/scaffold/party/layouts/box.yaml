# The six sides of the tuck box. `panel` is front, back, left, right, lid or base.
format: 2

let:
  dark: "#22243a"
  yellow: "#ffd04a"

styles:
  lettering: {font: title, min_size: 6pt, line_height: 1, align: centre, valign: middle, colour: "{{ ink(border) }}"}

elements:
  - rect: {id: background, box: bleed, fill: "{{ border }}"}

  - group:
      id: front
      when: panel == 'front'
      children:
        - image: {id: footprints, src: footprints.svg, inset: -3.2mm, fit: cover, opacity: 0.2}
        - ellipse: {id: spotlight, x: 16%, bottom: 14%, width: 68%, height: "{{ pnp.width * 0.68 }}mm", fill: "{{ yellow }}"}
        - image: {id: art, src: "{{ art }}", x: 11%, bottom: 14%, width: 82%, height: "{{ pnp.width * 0.69 }}mm"}
        - text: {id: title, style: lettering, value: "{{ name }}", x: 8%, y: 7%, width: 84%, height: 27%, rotate: -4, size: 31pt, shadow: "{{ dark }}", shadow_offset: 0.5mm 0.7mm}
        - text: {id: subtitle, style: lettering, value: "{{ subtitle }}", inset: 0 4mm, bottom: "{{ 7 if playing_time else 3.5 }}mm", height: "{{ 6 if playing_time else 9 }}%", font: hand, size: 15pt, bold: true}
        - text: {id: playing-time, when: playing_time, value: "{clock} {{ playing_time }}", style: lettering, inset: 0 4mm, bottom: 3mm, height: 4mm, size: 9pt}

  # The thumb notch takes up to 7 mm from the top of the back.
  - column:
      id: back
      when: panel == 'back'
      box: safe
      inset: 7mm 2mm 2mm 2mm
      padding: 4mm
      gap: 2mm
      radius: 5mm
      fill: "#fff8e6"
      children:
        - text: {id: back-title, style: lettering, value: It wasn’t me!, size: 17pt, colour: "{{ shade(border) }}"}
        - text: {id: text, style: lettering, value: "{{ text }}", grow: 1, font: hand, size: 16pt, bold: true, colour: "{{ dark }}"}
        - row:
            id: samples
            height: 22%
            gap: 1mm
            children:
              - repeat:
                  for: samples
                  children:
                    - image: {id: sample, src: "{{ item }}", grow: 1}
        - text: {id: contents, style: lettering, value: "{{ contents }}", size: 8pt, colour: "{{ shade(border) }}"}

  - text:
      id: edge
      when: panel not in ['front', 'back'] and min(pnp.width, pnp.height) > 10
      style: lettering
      value: "{{ name }}"
      box: safe
      rotate: "{{ 270 if panel == 'left' else 90 if panel == 'right' else 0 }}"
      size: 18pt

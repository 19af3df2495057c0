# Every side of both boxes. `panel` says which one is being drawn.
format: 2
extends: paper

let:
  side: "{{ 'cover' if panel in ['front', 'top'] else 'blurb' if panel in ['back', 'bottom'] else 'wall' }}"
  # Sizes are multiplied by this, so that they suit a small box and a large one.
  zoom: "{{ min(pnp.width, pnp.height) / 100 }}"

elements:
  - change: {id: background, fill: "{{ border }}"}

  - image: {id: art, when: side == 'cover', src: "{{ art }}", box: bleed, fit: cover, focus: 50% 60%}
  - text:
      id: title
      when: side == 'cover'
      value: "{{ name }}"
      style: heading
      box: {x: 7%, right: 7%, y: 4%, height: 19%}
      size: "{{ 42 * zoom }}pt"
      colour: "{{ cream }}"
      outline: "{{ navy }}"
      outline_width: "{{ 0.7 * zoom }}mm"
  - row:
      id: ribbon
      when: side == 'cover' and (subtitle or playing_time)
      box: {x: 4mm, right: 4mm, bottom: 4mm, height: "{{ 3 + 3 * zoom }}mm"}
      justify: centre
      children:
        - row:
            fill: "{{ navy }}"
            radius: 50%
            padding: 0 4mm
            gap: "{{ 3 * zoom }}mm"
            children:
              - text: {id: subtitle, when: subtitle, value: "{{ subtitle }}", style: label, size: "{{ 4 + 5 * zoom }}pt", colour: "{{ cream }}"}
              - text: {id: playing-time, when: playing_time, value: "{clock} {{ playing_time }}", style: label, size: "{{ 4 + 5 * zoom }}pt", colour: "{{ cream }}"}

  - image: {id: stripes, when: side == 'blurb', src: frame/stripes.svg, box: bleed, fit: cover}
  - column:
      id: blurb
      when: side == 'blurb'
      inset: "{{ 4 * zoom }}mm"
      padding: "{{ 7 - 3 * zoom }}mm {{ 4 * zoom }}mm {{ 4 * zoom }}mm {{ 4 * zoom }}mm"      # clear of the thumb notch
      gap: "{{ 2.5 * zoom }}mm"
      radius: 2mm
      fill: "{{ cream }}"
      children:
        - text: {id: back-title, value: "{{ name }}", style: heading, height: 13%, size: "{{ 24 * zoom }}pt", colour: "{{ red }}"}
        - image: {id: banner, src: banner.svg, grow: 1, fit: cover, radius: 1.5mm}
        - text: {id: text, value: "{{ text }}", style: words, size: "{{ 6 + 4 * zoom }}pt", align: centre, balance: true}
        - text: {id: contents, value: "{{ contents }}", style: words, size: "{{ 5.5 + 2 * zoom }}pt", align: centre, bold: true, balance: true}

  - row:
      id: wall
      when: side == 'wall' and zoom >= 0.1
      box: safe
      rotate: "{{ 270 if panel == 'left' else 90 if panel == 'right' else 0 }}"
      padding: "{{ 6 * zoom }}mm"
      gap: 3mm
      children:
        - image: {when: zoom > 0.2, src: balloons/poppy.svg, width: 16%}
        - text: {id: wall-title, value: "{{ name }}", style: heading, grow: 1, size: "{{ 4 + 90 * zoom }}pt", colour: "{{ cream }}"}
        - image: {when: zoom > 0.2, src: balloons/marigold.svg, width: 16%}

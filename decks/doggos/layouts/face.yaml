# The faces. A card may have a `badge` other than its type's, and `more_art`, so that its copies differ.
format: 2
extends: doggos

let:
  panel_height: 28
  is_list: "{{ '\\n- ' in text }}"
  turn: "{{ (pnp.copy - 1) % (more_art | list | length + 1) if more_art else 0 }}"

elements:
  - change:
      id: art
      src: "{{ (more_art | list)[turn - 1] if more_art and turn > 0 else art }}"
  - group:
      id: type-badge
      style: badge
      box: {x: 3.4mm, y: 3.4mm, width: 9.4mm, height: 9.4mm}
      padding: "{{ 0.9 if badge else 1.5 }}mm"
      children:
        - image: {src: "{{ icon(badge or type) }}", when: has_icon(badge or type), tint: "{{ shade(border) }}"}
  - change:
      id: text
      line_height: 1.15
      paragraph_gap: 25%
      align: "{{ 'left' if is_list else 'centre' }}"
      balance: "{{ not is_list }}"

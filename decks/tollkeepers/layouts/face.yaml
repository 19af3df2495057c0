# The faces. Every realm and pairing is looked up in the manifest's tables.
format: 2
extends: storybook

let:
  panel_height: 31
  realm: "{{ lookup('realms', type, name) }}"
  subtitle: "{{ type }} · {{ realm.Realm }}"
  # The Attackers of a realm that has no Walker strike anywhere.
  roamers: "{% for row in rows('realms') %}{% if not row.Walker %}, {{ row.Attacker }}{% endif %}{% endfor %}"
  calls: "{{ rows('bailiffs', 'Attacker', name).Beast }}"
  follows: "{{ rows('bailiffs', 'Beast', name).Attacker }}"
  escapes: "{{ rows('escapes', 'Beast', name).Walker }}"
  calls_any: "{{ calls | length == rows('cards', 'type', 'Beast') | length }}"
  follows_any: "{{ follows | length == rows('cards', 'type', 'Attacker') | length }}"
  any_escapes: "{{ escapes | length == rows('cards', 'type', 'Walker') | length }}"

styles:
  fact: {size: 8pt, min_size: 8pt, line_height: 1.12, colour: "{{ dark }}"}

elements:
  - group:
      id: realm-badge
      when: has_icon(realm.Realm)
      style: badge
      box: {x: 4.2mm, y: 14.6mm, width: 7.8mm, height: 7.8mm}
      padding: 1.3mm
      children:
        - image: {src: "{{ icon(realm.Realm) }}", tint: "{{ dark }}"}
  - change: {id: text, size: 9.5pt, line_height: 1.15, align: left, balance: false, inset: 0 0.5mm, same_size: rules}
  - column:
      id: facts
      after: text
      fill: "{{ mix(paper, border, 0.14) }}"
      radius: 1.4mm
      padding: 1mm 1.2mm
      gap: 0.6mm
      children:
        - text:
            style: fact
            when: type == 'Walker'
            value: "{attacker} **Tolled by** {{ realm.Attacker }}{{ roamers }}"
        - text:
            style: fact
            when: type == 'Walker'
            value: "{beast} **A pair escapes** {{ rows('escapes', 'Walker', name).Beast }}"
        - text:
            style: fact
            when: type == 'Attacker'
            value: "{defender} **Paid off with** {{ rows('tribute', 'Attacker', name).Defender }}"
        - text: {style: fact, when: type == 'Attacker' and not calls_any, value: "{beast} **Calls** {{ calls }}"}
        - text: {style: fact, when: type == 'Attacker' and calls_any, value: "{beast} **Calls** any Beast"}
        - text:
            style: fact
            when: type == 'Defender'
            value: "{attacker} **Pays off** {{ rows('tribute', 'Defender', name).Attacker }}"
        - text: {style: fact, when: type == 'Beast' and not follows_any, value: "{attacker} **Follows** {{ follows }}"}
        - text: {style: fact, when: type == 'Beast' and follows_any, value: "{attacker} **Follows** any Attacker"}
        - text:
            style: fact
            when: type == 'Beast' and not any_escapes
            value: "{walker} **Escape:** 2 × {{ escapes | join(' / ') }}"
        - text: {style: fact, when: type == 'Beast' and any_escapes, value: "{walker} **Escape:** 2 × the same Walker"}

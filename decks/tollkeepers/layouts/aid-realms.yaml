# The reference card that lists each realm's cards.
format: 2
extends: aid

elements:
  - column:
      id: table
      grow: 1
      justify: between
      children:
        - repeat:
            for: rows('realms')
            as: realm
            children:
              - column:
                  gap: 0.8mm
                  children:
                    - group:
                        fill: "{{ band }}"
                        radius: 0.8mm
                        padding: 0.8mm 1.2mm
                        children:
                          - text:
                              style: cell
                              value: "{{ icon(realm.Realm) if has_icon(realm.Realm) else '' }} **{{ realm.Realm }}**"
                    - row:
                        padding: 0 1.2mm
                        children:
                          - text: {style: cell, width: 42%, value: "{walker} {{ realm.Walker or '–' }}"}
                          - text: {style: cell, width: 58%, value: "{attacker} {{ realm.Attacker }}"}
                    - row:
                        padding: 0 1.2mm
                        children:
                          - text: {style: cell, width: 42%, value: "{beast} {{ realm.Beast }}"}
                          - text: {style: cell, width: 58%, value: "{defender} {{ realm.Defender }}"}
        - row:
            padding: 1mm 1.2mm
            fill: "{{ stripe }}"
            radius: 0.8mm
            children:
              - text: {style: cell, width: 42%, size: 7.5pt, value: "{walker} Walker\n{beast} Beast"}
              - text: {style: cell, width: 58%, size: 7.5pt, value: "{attacker} Attacker\n{defender} Defender"}

# A reference card with a list of rules.
format: 2
extends: reference

elements:
  - change: {id: text, size: "{{ 9 if table | default('') else 10 }}pt", line_height: 1.15, paragraph_gap: 35%}

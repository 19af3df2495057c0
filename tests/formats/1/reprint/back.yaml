format: 1
elements:
  - rect: {box: bleed, fill: "{{ border }}"}

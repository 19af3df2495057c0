# A player's seal, which shows who sent a Beast.
format: 2
extends: base

elements:
  - image: {src: "{{ art }}", inset: 19%, tint: "{{ ink(border) }}"}

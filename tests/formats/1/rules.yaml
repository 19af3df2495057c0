# Every key of format 1. It must load for ever: add to it, and change nothing.
format: 1
players: {min: 2, max: 4}
totals:
  all: {min: 8, max: 12}
  type: {Spell: 6, Ward: {min: 2, max: 6}}
  name: {Spark: 3, Frost: 3}
  cost: {1: {min: 3}, 2: {max: 6}}
types:
  Spell: [Spark, Frost]
  Ward: Shield
borders: {Spell: dark red, Shield: "#1f5fa8"}
setup:
  - {move: {type: Ward}, count: 1, to: Altar}
  - {move: {type: [Spell]}, per_player: 1, to: Library}
  - {deal: 1, from: Library, to: Table}
  - {move: all, to: Library}
  - {deal: 1, from: Library}
tables:
  counters:
    columns:
      Spell: {type: Spell, covers: once}
      Ward: {type: [Ward], covers: all, optional: true}
    agrees_with: schools
    rows:
      - {Spell: Spark, Ward: [Shield]}
  scoring:
    columns:
      Points: {settings: [win_points, -card_penalty]}
engine:
  name: duel
  settings: {win_points: 5, card_penalty: 1}
  quoted: {win_points: Spark}

# The cards that you have printed, as `pnp printed` recorded them.
# `pnp build --changed` compares the deck with this list. Keep it with your other files.
format: 2
printed:
- {id: cinder, name: Cinder, type: Spell, copies: 3, face: 4a0e1c9c82ab, back: c86e29473d05}
- {id: coin, name: Coin, kind: token, copies: 2, face: 7c4627ad1f32, back: 7c4627ad1f32}

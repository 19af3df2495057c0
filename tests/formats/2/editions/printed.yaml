# The cards that you have printed, as `pnp printed` recorded them.
# `pnp build --changed` compares the deck with this list. Keep it with your other files.
format: 2
colours: {beast: '#2e7d32', spell: '#00838f'}
printed:
- {id: cinder, name: Cinder, type: Spell, copies: 3, face: '358930437938', back: 022a85f092c8}
- {id: coin, name: Coin, kind: token, copies: 2, face: eec1e566c66c, back: eec1e566c66c}
- {id: storm, name: Storm, type: Spell, copies: 1, face: aeaced5fd07c, back: 022a85f092c8}
- {id: wolf, name: Wolf, type: Beast, copies: 2, face: 8ed8b66f3b85, back: 022a85f092c8}

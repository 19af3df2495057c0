# The cards that you have printed, as `pnp printed` recorded them.
# `pnp build --changed` compares the deck with this list. Keep it with your other files.
format: 1
colours: {beast: '#2e7d32'}
printed:
- {id: coin, name: Coin, which: 'text: Worth 1.', copies: 1, face: 9b4ce4a7d3d3, back: 81f5b137a82e}
- {id: coin-2, name: Coin, which: 'text: Worth 2.', copies: 1, face: 1b09dd3fc14a, back: 81f5b137a82e}
- {id: wolf, name: Wolf, type: Beast, copies: 2, face: 8a38d70a2484, back: 81f5b137a82e}
- {id: your-turn, name: Your turn, copies: 1, face: f879e6cf0660, back: 81f5b137a82e}

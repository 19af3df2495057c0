# What the rulebook says. `pnp lint` tells you when the cards no longer agree with it.
format: 2
players: {min: 2, max: 2}

totals:                   # each is a number, or a range
  type:                   # a faction is one player's deck
    Cinder: {min: 12, max: 30}
    Tide: {min: 12, max: 30}
    Thorn: {min: 12, max: 30}

setup:
  - {deal: 4}             # from all the cards; for one faction's odds: pnp odds --where type=Cinder

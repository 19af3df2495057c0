# What your rulebook says. `pnp lint` tells you when the cards no longer agree with it.
format: 1
players: {min: 1, max: 6}

totals:                   # add as many cards as you like
  all: {min: 24}

setup:
  - {move: all, to: Questions, face_up: true}     # on a virtual table too, the answers stay hidden
  - {deal: 4, from: Questions}                    # everyone has four climbs

# What the rulebook says. `pnp lint` holds deck.yaml to it, and `pnp playtest` plays by it.
format: 2
players: {min: 2, max: 6}

totals:
  # The authors list 54 cards, and name Pandamonium without a count. One copy is our ruling.
  all: 55
  type: {Regular: 11, Special: 11, Event: 5, Food: 20, Forever Home: 1, Doggo: 7}
  name:
    Alpha Behavior: 2
    Bork: 2
    Beg: 2
    Butt Sniffs: 2
    Cat Poop: 1
    The Trader: 1
    Territorial Markings: 1
    Growl: 2
    Instant Adoption: 1
    Steal: 1
    Redirection: 1
    Roll in Poop: 1
    Tip Off: 1
    Reverse Alpha: 1
    Participate: 1
    Play Dead: 1
    No One's Home: 1
    Rookie Dog Catcher: 2
    Dog Catcher: 1
    Ace Dog Catcher: 1
    Pandamonium: 1
    Food: 20
    Forever Home: 1
    Bear: 1
    Ellie: 1
    Layla: 1
    Link: 1
    Mz. Valentyne: 1
    Sasha: 1
    Fink the Rat: 1

types:
  Regular: [Alpha Behavior, Bork, Beg, Butt Sniffs, Cat Poop, The Trader, Territorial Markings]
  Special:
    [Growl, Instant Adoption, Steal, Redirection, Roll in Poop, Tip Off, Reverse Alpha, Participate,
     Play Dead, No One's Home]
  Event: [Rookie Dog Catcher, Dog Catcher, Ace Dog Catcher, Pandamonium]
  Food: Food
  Forever Home: Forever Home
  Doggo: [Bear, Ellie, Layla, Link, Mz. Valentyne, Sasha, Fink the Rat]

borders: {Regular: blue, Special: yellow, Event: red}

setup:
  - {move: {name: Fink the Rat}, to: Fink}
  - {move: {type: Doggo}, to: Doggos}
  - {deal: 1, from: Doggos, to: Table}
  - {move: {type: Food}, per_player: 3, to: Boneyard}
  - {move: {type: [Regular, Special]}, to: Boneyard}
  - {deal: 3, from: Boneyard}
  - {move: {type: [Event, Forever Home]}, to: Boneyard}
  - {move: {type: Food}, to: Supply}

engine:
  name: doggos
  settings:
    actions: 2
    search_cost: 2
    hand_limit: 6
    food_owed: 3
    food_per_turn: 1
    alternate_ending: false
    # These belong to our draft effects.
    food_draws: 2
    cat_poop_food: 2
    adoption_draws: 2
    adoption_goes_under: true
    pandamonium_draws: 2
    specials_after_last_action: true
  quoted:
    actions: Your turn
    hand_limit: Your turn
    food_owed: [Food, Forever Home, Fink the Rat, Your turn]
    food_draws: Food
    cat_poop_food: Cat Poop
    adoption_draws: Instant Adoption
    pandamonium_draws: Pandamonium

# What the rulebook says. `pnp lint` holds deck.yaml to it, and `pnp playtest` plays by it.
format: 2
players: {min: 2, max: 6}

totals:
  all: 64
  type: {Walker: 24, Attacker: 15, Defender: 17, Beast: 8}
  name:
    Street: 8
    Wood: 8
    River: 8
    Catcher: 3
    Hunter: 3
    Fisherman: 3
    Flea: 3
    Poop: 3
    Coins: 3
    Rabbit: 3
    Fish: 3
    Sack: 4
    Doc: 4
    Cat: 2
    Boar: 2
    Hippo: 2
    Police: 2

components:
  reference: 5
  tokens: {Bone: 30, Marker: 28, Seal: 18}

types:
  Walker: [Street, Wood, River]
  Attacker: [Catcher, Hunter, Fisherman, Flea, Poop]
  Defender: [Coins, Rabbit, Fish, Sack, Doc]
  Beast: [Cat, Boar, Hippo, Police]

setup:
  - {move: all, to: Draw pile}
  - {deal: 7, from: Draw pile}

tables:
  realms:
    columns:
      Walker: {type: Walker, covers: once, optional: true}
      Attacker: {type: Attacker, covers: once}
      Defender: {type: Defender, covers: once}
      Beast: {type: Beast, covers: once}
    rows:
      - {Walker: Street, Attacker: Catcher, Defender: Coins, Beast: Cat}
      - {Walker: Wood, Attacker: Hunter, Defender: Rabbit, Beast: Boar}
      - {Walker: River, Attacker: Fisherman, Defender: Fish, Beast: Hippo}
      - {Attacker: [Flea, Poop], Defender: [Sack, Doc], Beast: Police}
  tribute:
    columns:
      Attacker: {type: Attacker, covers: once}
      Defender: {type: Defender, covers: all}
    # That settles every pairing but the two in the Global realm.
    agrees_with: realms
    rows:
      - {Attacker: Poop, Defender: Sack}
      - {Attacker: Flea, Defender: Doc}
  bailiffs:
    columns:
      Attacker: {type: Attacker, covers: once}
      Beast: {type: Beast, covers: all}
    agrees_with: realms
    rows:
      - {Attacker: Catcher, Beast: [Cat, Police]}
      - {Attacker: Hunter, Beast: [Boar, Police]}
      - {Attacker: Fisherman, Beast: [Hippo, Police]}
      - {Attacker: [Poop, Flea], Beast: [Cat, Boar, Hippo, Police]}
  escapes:
    columns:
      Beast: {type: Beast, covers: once}
      Walker: {type: Walker}
    agrees_with: realms
    rows:
      - {Beast: Cat, Walker: Street}
      - {Beast: Boar, Walker: Wood}
      - {Beast: Hippo, Walker: River}
      - {Beast: Police, Walker: [Street, Wood, River]}
  bones:
    columns:
      Bones:
        settings: [bones_for_dog, bones_for_help, bones_for_move, bones_for_conquest, -access_cost]
  scoring:
    columns:
      Points:
        settings: [set_points, points_per_player, dog_points, realm_points, bone_points, -card_penalty]

engine:
  name: tollkeepers
  settings:
    steps_home: 5
    every_card_counts: true
    flea_rounds: 2
    draw_when_attacked: 1
    draw_when_afraid: 2
    restart_hand: 12
    bones_for_dog: 1
    bones_for_help: 1
    bones_for_move: 1
    bones_for_conquest: 2
    access_cost: 1
    set_points: 5
    points_per_player: 1
    dog_points: 1
    realm_points: 1
    bone_points: 1
    card_penalty: 1
  quoted:
    flea_rounds: Flea
    steps_home: [How to play, Street, Wood, River]

# Tollkeepers: an unofficial sample, with our own title, wording and art.
# Faces, reference cards, the rulebook and the engine all read the tables below.
# {ours} marks a ruling of ours, where the authors' rules leave a question open.
format: 2
name: Tollkeepers
version: "2.0"
language: en
credits:
  - An unofficial sample. The game is its authors'. The title, the words and the pictures come with pnp.
size: poker
layout: face
fonts:
  title: Fredoka
back:
  layout: emblem
  border: "#362948"
  picture: tollkeepers/back.svg
  art: tollkeepers/emblem.svg

icons:
  walker: {file: tollkeepers/icons/walker.svg, tint: text}
  attacker: {file: tollkeepers/icons/attacker.svg, tint: text}
  defender: {file: tollkeepers/icons/defender.svg, tint: text}
  beast: {file: tollkeepers/icons/beast.svg, tint: text}
  streets: {file: tollkeepers/icons/streets.svg, tint: text}
  woods: {file: tollkeepers/icons/woods.svg, tint: text}
  rivers: {file: tollkeepers/icons/rivers.svg, tint: text}
  global: {file: tollkeepers/icons/global.svg, tint: text}
  bone: {file: tollkeepers/icons/bone.svg, tint: text}
  home: {file: tollkeepers/icons/home.svg, tint: text}
  ours: {file: "{diamond}", tint: "#0b6e75", scale: 85%}

# A dog's states, in the colours of their markers.
keywords:
  Walking: {bold: true, colour: "#256b42"}
  Attacked: {bold: true, colour: "#b52f22"}
  Defended: {bold: true, colour: "#1f5fa8"}
  Pending: {bold: true, colour: "#945200"}
  Afraid: {bold: true, colour: "#6a3596"}
  Conquered: {bold: true, colour: "#4d4954"}
  Home: {bold: true, colour: "#256b42"}

text_styles:
  ours: {colour: "#0b6e75"}

types:
  Walker:
    border: "#2e7d4f"
    text: |
      - Walk a dog: [home] at 5 cards.
      - If you cannot walk any of yours, start a dog and take 1 {bone}.
  Attacker:
    border: "#c0392b"
    text: Demand a toll from a rival's [walking] dog in this realm. It is now [attacked].
  Defender:
    border: "#1f5fa8"
    text: |
      - Pay a toll: the dog is [defended].
      - Or play it with a Walker, to switch a dog's realm.
  Beast:
    border: "#4a2c63"
    text: Send it after a rival's [pending] dog, with your seal. The dog is now [afraid].
  Aid: {layout: aid, border: "#362948", back: {layout: aid, border: "#362948"}}
  Marker: {layout: marker, shape: rounded, size: 24mm}
  Seal: {layout: seal, shape: hex, size: 20mm}

tables:
  realms:
    - {Realm: Streets, Walker: Street, Attacker: Catcher, Defender: Coins, Beast: Cat}
    - {Realm: Woods, Walker: Wood, Attacker: Hunter, Defender: Rabbit, Beast: Boar}
    - {Realm: Rivers, Walker: River, Attacker: Fisherman, Defender: Fish, Beast: Hippo}
    - {Realm: Global, Attacker: [Poop, Flea], Defender: [Sack, Doc], Beast: Police}
  tribute:
    - {Attacker: Catcher, Defender: Coins}
    - {Attacker: Hunter, Defender: Rabbit}
    - {Attacker: Fisherman, Defender: Fish}
    - {Attacker: Poop, Defender: Sack}
    - {Attacker: Flea, Defender: Doc}
  bailiffs:
    - {Attacker: Catcher, Beast: [Cat, Police]}
    - {Attacker: Hunter, Beast: [Boar, Police]}
    - {Attacker: Fisherman, Beast: [Hippo, Police]}
    - {Attacker: Poop, Beast: [Cat, Boar, Hippo, Police]}
    - {Attacker: Flea, Beast: [Cat, Boar, Hippo, Police]}
  escapes:
    - {Beast: Cat, Walker: Street}
    - {Beast: Boar, Walker: Wood}
    - {Beast: Hippo, Walker: River}
    - {Beast: Police, Walker: [Street, Wood, River]}
  actions:
    - {Action: Add dog, Play: 1 Walker, The dog is then: "[Walking]"}
    - {Action: Walk, Play: 1 Walker of its realm, The dog is then: "[Walking]"}
    - {Action: Switch, Play: 1 Defender and 1 Walker, The dog is then: "[Walking]"}
    - {Action: Attack, Play: 1 Attacker, The dog is then: "[Attacked]"}
    - {Action: Attack+, Play: The same Attacker, The dog is then: "Still [attacked]"}
    - {Action: Defend, Play: "Its Defender, or 2 if afraid", The dog is then: "[Defended]"}
    - {Action: Draw, Play: "Nothing: draw 1, or 2 if afraid", The dog is then: "[Pending], or [conquered]"}
    - {Action: Rescue, Play: Its Defender, The dog is then: "[Defended]"}
    - {Action: Punish, Play: 1 Beast that can follow, The dog is then: "[Afraid]"}
    - {Action: Punish+, Play: The same Beast, The dog is then: "Still [afraid]"}
    - {Action: Escape, Play: A pair of Walkers that escapes its Beast, The dog is then: "[Walking]"}
    - {Action: Give away, Play: Any card but a Walker, The dog is then: As it was}
  states:
    - {State: "[Walking]", Owner: "Walk, switch", Rivals: Attack}
    - {State: "[Attacked]", Owner: "Defend, or else draw 1", Rivals: "Attack+, defend"}
    - {State: "[Defended]", Owner: "Walk with any Walker, give away", Rivals: Give away}
    - {State: "[Pending]", Owner: "Walk, switch, rescue, give away", Rivals: "The same, or punish"}
    - {State: "[Afraid]", Owner: "Defend with 2, escape, or else draw 2", Rivals: "Punish+, defend with 2, escape"}
    - {State: "[Conquered]", Owner: "Walk, switch, give away", Rivals: Give away}
  bones:
    - {When you: Add a dog, Bones: "+1"}
    - {When you: "Defend, rescue or escape for a rival's dog", Bones: "+1"}
    - {When you: Walk or switch a rival's pending dog, Bones: "+1"}
    - {When you: Conquer a dog, Bones: "+2"}
    - {When you: Need access to a realm, Bones: "−1"}
  scoring:
    - {For: Ending the game with a Set, Points: "+5"}
    - {For: "Ending it with an empty hand: per player in the game", Points: "+1"}
    - {For: Each of your dogs, Points: "+1"}
    - {For: Each realm with a dog of yours, Points: "+1"}
    - {For: Each of your Bones, Points: "+1"}
    - {For: "Each card in your hand, unless you ended with a Set", Points: "−1"}

cards:
  - {name: Street, type: Walker, count: 8, art: tollkeepers/street.svg}
  - {name: Wood, type: Walker, count: 8, art: tollkeepers/wood.svg}
  - {name: River, type: Walker, count: 8, art: tollkeepers/river.svg}
  - {name: Catcher, type: Attacker, count: 3, art: tollkeepers/catcher.svg}
  - {name: Hunter, type: Attacker, count: 3, art: tollkeepers/hunter.svg}
  - {name: Fisherman, type: Attacker, count: 3, art: tollkeepers/fisherman.svg}
  - name: Flea
    type: Attacker
    count: 3
    art: tollkeepers/flea.svg
    text: Demand a toll from a rival's [walking] dog in any realm. It is [attacked] for 2 rounds.
  - name: Poop
    type: Attacker
    count: 3
    art: tollkeepers/poop.svg
    text: Demand a toll from a rival's [walking] dog in any realm. It is now [attacked].
  - {name: Coins, type: Defender, count: 3, art: tollkeepers/coins.svg}
  - {name: Rabbit, type: Defender, count: 3, art: tollkeepers/rabbit.svg}
  - {name: Fish, type: Defender, count: 3, art: tollkeepers/fish.svg}
  - {name: Sack, type: Defender, count: 4, art: tollkeepers/sack.svg}
  - {name: Doc, type: Defender, count: 4, art: tollkeepers/doc.svg}
  - {name: Cat, type: Beast, count: 2, art: tollkeepers/cat.svg}
  - {name: Boar, type: Beast, count: 2, art: tollkeepers/boar.svg}
  - {name: Hippo, type: Beast, count: 2, art: tollkeepers/hippo.svg}
  - {name: Police, type: Beast, count: 2, art: tollkeepers/police.svg}

reference:
  - name: How to play
    type: Aid
    text: |
      - **Deal 7 cards** each.
      - **Take one action** a turn. Do not refill your hand.
      - <ours>{ours} **Trouble first.** If a dog of yours is attacked or afraid, you must defend, escape or draw for it.</ours>
      - <ours>{ours} **No passing.** If you have no action, draw 1.</ours>
      - **5 cards** bring a dog [home]. <ours>{ours} All its cards count, but it must be walking or defended. Nothing more is played on it.</ours>
      - <ours>{ours} **A dog's realm** is that of its newest Walker.</ours>
    back:
      name: The end
      text: |
        The game ends at once if you:
        - have a dog and an **empty hand**;
        - must draw from an **empty pile**;
        - or hold a **Set**: 5 of one role, 5 of a kind, or a Full House. <ours>{ours} It must be your whole hand. A Full House is 3 of one card and 2 of another.</ours>
        Then everyone scores. A dog that is home earns no extra points.
        **12 cards or more, and no dog?** Nobody scores: begin again.
  - name: Getting about
    type: Aid
    text: |
      - **Add dog.** Only if you cannot walk, and no dog of yours is [attacked] or [afraid]. Play a Walker, and take 1 {bone}.
      - **Walk** your dog with a Walker of its realm, or any Walker if it is [defended]. It is then [walking].
      - **Switch** your dog, unless it is [defended], with a Defender and a Walker of another realm. It is then [walking] there.
      - **Give away** any card but a Walker to a [defended], [pending] or [conquered] dog. <ours>{ours} It lies face down, on anyone's dog.</ours>
    back:
      name: In trouble
      text: |
        - **Defend** an [attacked] dog with its Defender, or an [afraid] one with 2. It is then [defended].
        - **Rescue** a [pending] dog with its Defender. It is then [defended].
        - **Escape** for an [afraid] dog with the pair of Walkers that its Beast names. It is then [walking].
        - **Draw** only if you cannot save it. [Attacked]: draw 1, and it is [pending]. [Afraid]: draw 2, and it is [conquered] <ours>{ours} by whoever's seal is on it.</ours>
        - **A Flea** lasts 2 rounds. <ours>{ours} After your first draw, add *Round 2*. After the next, the dog is pending.</ours>
  - name: Rivals' dogs
    type: Aid
    text: |
      - **Attack** a [walking] dog with an Attacker of its realm, or a Global one. It is then [attacked].
      - **Attack+.** Play the same Attacker again. <ours>{ours} Add *Draw +1*, for its next draw.</ours>
      - **Punish** a [pending] dog with a Beast that follows its Attacker. It is then [afraid]. <ours>{ours} Add your seal.</ours>
      - **Punish+.** Play the same Beast again. <ours>{ours} Add *Draw +1*, and put your seal in place of the other.</ours>
      - **Help,** and take 1 {bone}: defend, rescue or escape, or walk or switch a [pending] dog.
      - **Access** may cost you 1 {bone} first: see *Bones*.
    back: {name: Dog states, layout: aid-states}
  - name: Realms
    type: Aid
    layout: aid-realms
    back: {name: Tolls and Beasts, layout: aid-tolls}
  - name: Bones
    type: Aid
    table: bones
    text: "<ours>{ours} You need **access** for each play on a rival's dog in a realm where you have no dog. Pay first, or do not play.</ours>"
    back:
      name: Scoring
      table: scoring
      text: "<ours>{ours} **The highest score wins,** even if another player ended the game. A tie goes to the smaller hand.</ours>"

tokens:
  - {name: Bone, count: 30, size: 20mm, shape: circle, art: tollkeepers/bone-token.svg, border: "#362948"}
  - name: Attacked
    type: Marker
    count: 7
    art: "{attacker}"
    border: "#c0392b"
    back: {layout: marker, name: Pending, art: "{hourglass}", border: "#f9bc32"}
  - name: Defended
    type: Marker
    count: 10
    art: "{defender}"
    border: "#1f5fa8"
    back: {layout: marker, name: Home, art: "{home}", border: "#2e7d4f"}
  - name: Afraid
    type: Marker
    count: 4
    art: "{beast}"
    border: "#6a3596"
    back: {layout: marker, name: Conquered, art: "{flag}", border: "#4d4954"}
  - {name: Round 2, type: Marker, count: 3, art: tollkeepers/flea-marker.svg, border: "#f6d5c4"}
  - {name: Draw +1, type: Marker, count: 4, art: "{draw}", border: "#fff8e8"}
  - each:
      sign:
        - {name: Star, icon: "{star}", colour: "#d1601a"}
        - {name: Moon, icon: "{moon}", colour: "#27408b"}
        - {name: Sun, icon: "{sun}", colour: "#f9d548"}
        - {name: Heart, icon: "{heart}", colour: "#d6417f"}
        - {name: Leaf, icon: "{leaf}", colour: "#9ccc65"}
        - {name: Cloud, icon: "{cloud}", colour: "#8fcfe6"}
    card: {name: "{{ sign.name }}", type: Seal, count: 3, art: "{{ sign.icon }}", border: "{{ sign.colour }}"}

box:
  art: tollkeepers/cover.svg
  subtitle: 2 to 6 players
  playing_time: 10 to 20 minutes
  text: Walk your dogs home through street, wood and river. Pay each toll, or face the bailiff.

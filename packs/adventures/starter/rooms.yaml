rooms:
  - key: gate
    name: The Felt Gate
    description: >-
      The gate is padded, and so is the gatepost, and so is the cat. Beyond it the town of Lull goes about its business
      without a sound, and above the town, leaning out from the mountain like a man reading over a shoulder, hangs all
      the snow that has fallen since October. A woman at a stall of grey slippers is waving at you with both arms.
    biome: town
    acoustics: quiet
    map: |
      ####....####
      ............
      ............
      .oo.........
      .........oo.
      ::..........
      :::......:::
    entrance: [5, 4]
    exits:
      - {direction: north, to: square, at: [5, 0], arrive: [6, 8]}
      - {direction: south, to: fork, at: [5, 6], name: the road down, minutes: 50}

  - key: square
    name: Mum Square
    description: >-
      Straw lies a foot deep on the cobbles, and the market is conducted by eyebrow. The Warden's hall is to the north,
      the lockup west and the inn east. Steam leaks from a bathhouse in the northwest corner. Northeast a path climbs
      towards the snow, and southeast a street slinks off downhill.
    secret: Talk carries across the whole square. Gant spends his mornings on the bench for that reason.
    biome: town
    acoustics: open
    map: |
      .............
      .............
      ..oo.....oo..
      .............
      ......O......
      .............
      ..oo.........
      .............
      ##.........:.
    items:
      - {key: goose, name: Goose in a bag, description: It is breathing in. It is always breathing in., at: [12, 8], hidden: true, dc: 30}
    exits:
      - {direction: north, to: hall, name: the hall door, state: closed, arrive: [5, 7]}
      - {direction: west, to: lockup, name: the lockup door, state: closed}
      - {direction: east, to: inn, name: the inn door, state: closed}
      - {direction: northwest, to: bath, name: the bathhouse door, state: closed}
      - {direction: southeast, to: nether, name: the downhill street, arrive: [0, 2], minutes: 5}
      - {direction: northeast, to: zigzag, name: the mountain path, minutes: 15}

  - key: lockup
    name: The Lockup
    description: >-
      One desk, one cell and eleven lamps, all beautifully trimmed. The prisoner has asked for something to do. She is
      standing on the bunk so as to see your mouths as you come in.
    secret: The drain in the cell's floor drops into the culvert.
    map: |
      ...O....
      ...O..o.
      ...:....
      ...O....
      ...O....
    items:
      - {key: lamp-key, name: Lamplighter's keys, description: One is labelled STOVE ROOM., at: [7, 4], hidden: true, dc: 20}
      - {key: apple, name: Apple, description: Exhibit B., at: [7, 4], hidden: true, dc: 30}
    exits:
      - {direction: down, to: culvert, at: [0, 4], arrive: [4, 0], name: the cell drain, hidden: true, dc: 19}

  - key: hall
    name: The Warden's Hall
    description: >-
      It was built for speeches, before anyone thought. A page turned at one end can be heard at the other. There is a
      chair of state with a stack of papers on it, and a kitchen stool where the work is done. The door of the Stove
      Room is to the north, and a stair that smells of cheese goes up.
    secret: Every word carries. Sallow is here from eight until one, and hears whatever is argued before the Warden.
    acoustics: echoing
    map: |
      ##.......##
      ...........
      ..O.....O..
      ...........
      ..O.....O..
      ...........
      ..O.....O..
      ...........
    exits:
      - {direction: north, to: stoveroom, state: locked, name: the Stove Room door, lock_key: lamp-key, pick_dc: 13}
      - {direction: up, to: loft, at: [10, 1], arrive: [0, 2]}

  - key: stoveroom
    name: The Stove Room
    description: >-
      The only warm room in the government. A table stands under the window, with a street lamp just outside the glass.
      At the far end is a green tiled stove the size of a hay cart. Nothing has been moved since the night of the
      council, including three chairs.
    acoustics: quiet
    map: |
      ......OO
      .oo....O
      .oo.....
      ........
      ........

  - key: loft
    name: The Cheese Loft
    description: >-
      Six hundred cheeses lie on racks in the warm, each with its birthday chalked on it. They are turned daily and, by
      the look of the place, spoken to. A clay pipe comes up through the floor. The narrow door to the east has a card
      on it: HORNKEEPER. NO USE KNOCKING.
    map: |
      ..........
      ..ooo.ooo.
      ..........
      ..ooo.ooo.
      ..........
    exits:
      - {direction: east, to: garret, state: locked, name: the hornkeeper's door, lock_key: garret-key}

  - key: garret
    name: The Hornkeeper's Garret
    description: >-
      The town gave him this room because it is right over the council's, and it could not matter. A bed, an armchair,
      and a shelf of music books, all in the same binding. The clock has been stopped with a sock.
    secret: He stopped the clock because he could not sleep for the ticking.
    acoustics: quiet
    map: |
      #....#
      ....o.
      ......
      .o....
      #....#
    items:
      - {key: volumes, name: Bundle of notebooks, description: Twenty years of Lull in a bedspread., at: [1, 3], hidden: true, dc: 30}

  - key: bath
    name: The Bathhouse
    description: >-
      The walls are nine feet thick, and inside them all Lull is making up for lost time. The pump thumps. Four babies
      roar on a shelf. A married couple have booked the end tub for an argument. You will have to stand very close to
      anyone whom you want to hear, which is why business is done here.
    secret: Talk carries ten feet. The sluice behind the boiler leads to the culvert.
    acoustics: loud
    map: |
      OO.........
      O...~~.~~..
      ....~~.~~..
      ...........
      .~~........
      .~~....oo..
      ...........
    exits:
      - {direction: north, to: culvert, at: [2, 0], arrive: [0, 2], name: the boiler sluice, hidden: true, dc: 16}

  - key: inn
    name: The Dropped Pin
    description: >-
      The mugs are leather and the dice are wool. It is the quietest taproom that you were ever in, and you can hear
      every word that anybody says in it. The best seat, by the fire, has a brass plate: RESERVED FOR THE HORNKEEPER.
      A stair goes up to the Revenue's room.
    secret: Most of the town is here from seven. Talk reaches the whole room, the seat by the fire included.
    acoustics: quiet
    map: |
      ##.......O#
      ...........
      ..oo..oo...
      ...........
      ..oo.....o.
      .........o.
      #........o.
    exits:
      - {direction: up, to: counting, at: [2, 0], arrive: [0, 3], state: closed}

  - key: counting
    name: The Revenue's Room
    description: >-
      The inn's best bedroom, with every blanket in the house on the bed. A dozen bailiffs' bedrolls are laid out on the
      bare landing. On the desk are a pair of scales, a cold supper, and a dispatch box chained to the leg.
    map: |
      ...oo..
      .......
      .....oo
      .....oo
    items:
      - {name: Silver inkstand, description: Presented by a grateful somewhere., gp: 15, at: [6, 0]}

  - key: nether
    name: Nether Street
    description: >-
      The rents are low here, and if you look straight up you can see why. Nineteen narrow houses stand in the path of
      the snow, with nothing between but a great stone wedge at the east end. Washing has frozen on the lines. Every
      curtain moves an inch as you pass.
    biome: town
    map: |
      ..##.##.##.##.
      ..............
      ......o.......
      ..............
      ##.##.##.##.##
    exits:
      - {direction: east, to: prow, minutes: 5}

  - key: prow
    name: The Prow
    description: >-
      Forty feet of masonry, pointed uphill like a ship. Every spring it splits the falling snow and sends it by on
      either side. A notice says that works are suspended for economy. For a suspended work it has a good deal of
      scaffolding, tucked round the side where the town cannot see.
    secret: The Wallers work here from eleven at night until five.
    biome: mountain
    acoustics: open
    map: |
      ::..........
      :........#..
      .......:###.
      .......:###.
      ...o....###.
      ............
      ::........::
    exits:
      - {direction: northeast, to: adit, name: the sledge track, arrive: [3, 4], minutes: 25, hidden: true, dc: 22}

  - key: zigzag
    name: The Zigzag
    description: >-
      Thirty-one bends, with a bench at the sixteenth. Overhead a stone hut clings to the rock, and out of its wall
      comes the mouth of a horn that you could stable a pony in. Steps go up to the hut. A line of red poles goes on
      north, under the snow itself.
    biome: mountain
    acoustics: open
    map: |
      ##.......#
      #....::..#
      ..ooooo...
      ..........
      ...ooooo..
      .........#
    exits:
      - {direction: up, to: hornhouse, at: [8, 0], arrive: [1, 7], state: closed, minutes: 5}
      - {direction: north, to: doorstep, at: [3, 0], minutes: 20}

  - key: hornhouse
    name: The Hornhouse
    description: >-
      The horn goes three times round the room before it goes out through the wall: ninety feet of green bronze, on
      trestles, with icicles. It ends in a mouthpiece no bigger than an egg cup. One lamp burns. Your own breathing comes
      back to you a moment late.
    secret: The horn works both ways. Gant meets Jory here at ten each night, from Day 2.
    acoustics: echoing
    atmospherics: [DIM]
    lights:
      - {name: The hornkeeper's lamp, at: [6, 3], bright: 20, dim: 20}
    map: |
      #...........
      ..oooooooo..
      .........o..
      ..o......o..
      ..o.........
      ..oooo..oo..
      ............
      ...........#

  - key: doorstep
    name: The Doorstep
    description: >-
      A bare shelf of rock, with the Lodger for a ceiling. It is blue underneath, and it ticks. Somebody has put up a
      new post here, with a ring in it, and then, not knowing what else to do, has swept round it.
    biome: mountain
    acoustics: quiet
    map: |
      :::::::::
      ::.....::
      :.......:
      .........
      ##.....##
    items:
      - {slug: potion-of-healing, name: Sounder's flask, at: [8, 3], hidden: true, dc: 12}

  - key: fork
    name: The Parting
    description: >-
      Here the road makes up its mind. South, broad and gritted, it goes down to the Toll Bridge. East, a thing like a
      dropped rope goes up to the Goat Stair. A cheese has rolled all the way down from that side and fetched up against
      the signpost, and the snow round it is thick with paw prints.
    biome: mountain
    acoustics: open
    map: |
      ##:...:##
      #:.....::
      :........
      :...o....
      ::.....::
      ##:...:##
    exits:
      - {direction: south, to: bridge, name: the Toll Bridge road, minutes: 40, arrive: [6, 0]}
      - {direction: east, to: ledge, name: the Goat Stair path, at: [8, 3], arrive: [0, 2], minutes: 50}

  - key: stair
    name: The Goat Stair
    description: >-
      A ledge with a cliff above it and a view below. The tax sledge lies on its side across the way, its traces neatly
      unbuckled. There are cheeses everywhere. Behind a boulder somebody has built a little wall to wait behind, out of
      the wind. Higher up there is a hut, with smoke coming out of it.
    biome: mountain
    acoustics: open
    map: |
      ####......###
      ##....O.oo..#
      ......:......
      ...:....oo...
      ........:....
      ..::.......::
      ####::::#####
    items:
      - key: obstinate
        name: Old Obstinate
        description: A nine-year cheese as big as a millstone's child. There are tooth marks in it, and part of a tooth.
        at: [10, 4]
    exits:
      - {direction: up, to: bothy, name: the path to the hut, at: [9, 0], arrive: [0, 1], minutes: 15}

  - key: bridge
    name: The Toll Bridge
    description: >-
      One stone arch over a gorge, with a shuttered toll booth at this end and rocks enough on both sides to hide a
      wedding. Beyond it the road runs south to countries where people slam doors. The snow on the bridge is perfectly
      smooth.
    biome: mountain
    acoustics: open
    map: |
      ##:.......:##
      #..O.....O..#
      .............
      .oo.......oo.
      .............
      ..O......OO..
      :...........:
      ####o...o####
      ####o...o####

  - key: culvert
    name: The Culvert
    description: >-
      Lull's bathwater leaves by a brick tunnel, still warm, with a ledge along one side. Forty years of soap have built
      up into something like architecture. Lamplight falls from a drain overhead, and a cold draught comes from the east
      with a taste of lime in it.
    secret: It joins the bathhouse, the cell and the mine, whose grille is bolted on the far side. The mephits mind only those who touch their hoard.
    biome: dungeon
    acoustics: echoing
    atmospherics: [DIM]
    lights:
      - {name: Light from the drain, at: [4, 0], bright: 15, dim: 30}
    map: |
      ##......###...
      ..............
      ..............
      ~~~~~..~~~~~~~
      ##~~~..~~~~###
    items:
      - {key: ring, name: Engagement ring, description: "Engraved inside: “To B., pending”.", at: [8, 1], hidden: true, dc: 30}
    exits:
      - {direction: east, to: adit, name: the grille, state: locked, pick_dc: 20, force_dc: 22, at: [13, 1], arrive: [0, 1], minutes: 20}

  - key: quarry
    name: The Old Quarry
    description: >-
      You had expected more carousing. Twenty robbers lie asleep in rows, grey with dust, their hands bound up in rags.
      Their mallets are wrapped in felt. Stacked round them, where the loot should be, are four hundred sacks of best
      lowland lime. A mule looks up.
    biome: mountain
    map: |
      ###.......###
      #....OO......
      ..oo......oo.
      .............
      ..oo...O.....
      .........oo..
      ...........##

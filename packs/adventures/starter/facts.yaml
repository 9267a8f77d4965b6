facts:
  # The wrong road
  - key: bridge
    text: Tib thinks that the silver was robbed at the Toll Bridge. That is the road that she saw the council choose.
    subject: tib
    known_by: [tib]
  - key: stair
    text: The robbery was on the Goat Stair. The robbers knew the day, the road, and which load hid the silver.
    known_by: [thole, dunnock, sallow, maud, jory]
    confidential: true
  - key: backs
    text: The council changed the road at the stove, with their backs to the window. Nobody could have read their lips.
    known_by: [thole, dunnock, sallow]
    confidential: true
  - key: flue
    text: The council's stove carries voices to the bathhouse, the cheese loft and the hornkeeper's garret.
    known_by: [pask, crake, gant]
    confidential: true
  - key: twice
    text: Unless a thief is punished by Horn Day, Lull must pay its tax a second time.
    known_by: [thole, sallow, yelland]
  - key: drystone
    text: One of the robbers builds a beautiful wall.

  # Three ends of a pipe
  - key: day
    text: Pask the barber overheard the day, but it seems that his pump drowned the rest.
    subject: pask
    known_by: [pask]
  - key: load
    text: Crake the cheesewife overheard the load, but it seems that she stopped the pipe before the rest.
    subject: crake
    known_by: [crake]
  - key: chair
    text: The hornkeeper's armchair stands with one wing against the pipe, and that wing is worn bald.
    subject: gant
  - key: coffin
    text: In a coffin, that's how the next silver goes. Over the Toll Bridge, very soon.
    truth: false
  - key: cabbage
    text: Under pickled cabbage, that's how the next silver goes. Over the Toll Bridge, very soon.
    truth: false
  - key: cradle
    text: In a cradle, that's how the next silver goes. Over the Toll Bridge, very soon.
    truth: false
  - key: hears
    text: Amory Gant, the hornkeeper, is not deaf. It was he who overheard the council and told the robbers.
    subject: gant
    known_by: [gant, maud, jory]
    confidential: true
    damaging: true
    worth: 15
  - key: mending
    text: The robbers are the Wallers. They hide in the old quarry, and are spending the silver on mending the Prow.
    subject: maud
    known_by: [gant, maud, jory]
    confidential: true
    damaging: true
    worth: 60
    secret: If Sallow comes to know this, by sale or by earshot, he raids the quarry.

  # Horn Day
  - key: cracked
    text: The Prow is cracked through. If the Lodger comes down before it is mended, Nether Street will be buried.
    known_by: [gant, maud, jory]
    confidential: true
  - key: skim
    text: The Receiver has demanded twice what Lull owes, and has pocketed his bailiffs' wages too.
    subject: sallow
    known_by: [sallow, pask]
    confidential: true
    damaging: true
    worth: 25
  - key: headcount
    text: The Receiver is coming to count heads in Nether Street, and will tax every one that he finds at home.
    truth: false

  # Other people's business
  - key: tryst
    text: Sergeant Dunnock leaves his prisoner unguarded every night at nine, to help turn cheeses.
    subject: dunnock
    known_by: [dunnock, crake, tib]
    confidential: true
    damaging: true
    worth: 3
  - key: drain
    text: A culvert runs from behind the bathhouse boiler, under the lockup's cell, and out to the old mine.
    known_by: [pask, maud, jory]
    confidential: true
    worth: 2

"""Ways through the starter adventure, an act at a time. One hero may be given for several."""


def first_evening(leader, talker, looker):
    leader.say("What is the matter?")
    leader.go("lockup")
    talker.ask("tib", "What did you see?")
    leader.press("Borrow the keys")
    looker.press("Borrow the apple")
    leader.go("square")
    looker.press("Put the apple in her beak")
    leader.go("fork").press("Wrap it in bacon rind and bowl it down the gully")
    leader.go("ledge").say("Down you come!", volume="shout")
    leader.go("stair")
    looker.examine("tax sledge")
    leader.go("bothy")
    talker.ask("obb", "Why not go home?").request("obb", "Come down", leverage="to die for this")
    leader.go("stoveroom")
    looker.examine("three chairs").press("Open the brass door and listen")
    leader.press("Sit by it until nine at night")
    talker.press("Sit down at the table, and be auditors")
    leader.press("Put your head in, and keep perfectly still")


def second_evening(leader, talker, looker):
    leader.go("loft")
    talker.ask("crake", "What did you overhear?")
    leader.go("bath")
    talker.approach("pask").ask("pask", "What did you overhear?")
    talker.ask("pask", "The Receiver").request("pask", "says in the bath", leverage="5 gp")
    leader.go("gate").press("Load it, and make up three tales")
    leader.go("inn").press("Sit until the evening crowd comes in")
    # It is said to the cheesewife, across a quiet room.
    talker.retell("cabbage", to=leader.ids["crake"])
    leader.sleep().go("bridge").press("Signal for the sledge, and only watch")
    leader.go("square")
    talker.ask("gant", "You told the robbers").ask("gant", "Why did you do it?")
    leader.go("egg")
    looker.press("Listen two paces in from the east end")
    leader.go("office")
    looker.press("Strike low, high, middle").press("The door is ajar. Clear out the strongroom")
    through_the_eaves(leader)
    talker.ask("maud", "Where is the silver?")


def through_the_eaves(hero):
    hero.go("mouths").press("Try the right")
    hero.go("roost").press("Lay a road, one sack at a time (two hours)")
    hero.go("race").send("close", exit="west")
    hero.say("Nothing!", volume="shout")
    hero.go("quarry")


def third_evening(leader, talker, looker):
    talker.press("Mention where his wages went")
    leader.go("garret")
    looker.press("Look yourself up").press("Tie them up in the bedspread, and take them away")
    leader.go("lockup")
    looker.ask("tib", "Give her the notebooks")
    talker.press("Fetch the hornkeeper, and stand him in the light").press("Say that she could use a pair of ears")
    leader.go("prow").press("Wait for the night shift").press("Take the end of the rope")
    looker.press("Drive in the dwarf-iron cramps")
    leader.go("square").sleep().press("Sit for an hour")
    # The Captain and the hornkeeper are both in the square, and the Receiver is beside the Warden.
    talker.retell("sting")
    leader.go("hall")
    talker.approach("thole").retell("sting", to=leader.ids["thole"], volume="whisper")
    leader.go("loft")
    talker.retell("sting")
    leader.go("bath").press("Wait for one o'clock").press("Give the pump boy the afternoon off")
    talker.press("Get the sum wrong, and let him correct you").press("Say that the Prow will stand for ever")
    leader.go("hall")
    for witness in ("Produce the order for the sledge", "Call the carter", "Call the hornkeeper"):
        talker.press(witness)
    talker.press("Ask her what she heard at dinner").request("thole", "Put off Horn Day")
    leader.go("zigzag").press("Ask it who is paying them")
    leader.go("doorstep").press("Let Tib tell him what it is like").press("Send for the best ears in Lull")

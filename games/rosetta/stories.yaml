# The frame of a Rosetta world, for each setting in games/uncharted/. `{name}` is the name of the whole place.
# `mover` is shown when a door has opened and something has moved things.
harbour:
  premise: >-
    Everyone left {name} when the sea came in, and the last one out shut all the doors. You have been sent by the
    insurers, who will not pay until somebody has seen the far end. The townspeople labelled everything with great
    care, in a language that went with them.
  ending: >-
    The last door of {name} gives on to open water and a bell buoy. You write "wet" in your report, and then, after
    some thought, the same in the language of the town. Nobody else alive could check your spelling.
  mover: Behind you, in the ward that you are leaving, a gull is dragging something along the floor.
abbey:
  premise: >-
    The monks of {name} kept silence for so long that their written language went its own way. The last of them died
    in the spring, and left the abbey to whoever could walk through it. You have climbed the mountain with a pencil.
  ending: >-
    Past the last door of {name} there is a small room with a chair, a window and the deeds. You sit. It occurs to you
    that you have been thinking in the monks' language for some time, and that it has no word for hurry.
  mover: Behind you, in the precinct that you are leaving, a jackdaw is carrying something off.
station:
  premise: >-
    Nobody knows who built {name}, only that it has been in orbit for a very long time and that the lights are on. Your
    ship has docked at one end, and the control room is at the other. The builders left plenty of signs. They did not
    leave a manual.
  ending: >-
    The last door slides back on the control room of {name}. There is one switch, under one sign, and you can read it.
    It says to turn off the lights when you leave.
  mover: Behind you, in the sector that you are leaving, a cleaning drone wakes up and starts to put things away.
caravanserai:
  premise: >-
    Know, O patient listener, that the wind has lifted the sand from the lost inn of {name}, and that you are the first
    guest in a thousand years. The landlord is gone, but his doors still keep the rules of the house, and the rules
    are posted in a tongue that no one speaks.
  ending: >-
    Beyond the last door of {name} is a garden, with a spring still running and a cup beside it. The words on the rim
    give you no trouble. They say that the guest who has come so far owes nothing.
  mover: Behind you, in the court that you are leaving, a monkey chatters and makes off with something.
theatre:
  premise: >-
    The {name} went dark a century ago, when its company left in the night with the takings. They had a private
    language for everything backstage, and doors that would open only on cue. You have bought the place unseen, and
    would like to find the stage.
  ending: >-
    The last door opens on the stage of the {name}, where the footlights come up by themselves. You say a few words in
    the company's language. From the top of the empty house, something claps.
  mover: Behind you, in the wing that you are leaving, the theatre's ghost is shifting the props.
glacier:
  premise: >-
    The {name} Glacier has given up a camp. Not one of ours. No flag, no bodies, and notices everywhere in a language
    not on file. You are to go through to the far end and report. The doors are in excellent order and will not open.
  ending: >-
    Last door, then daylight, on the far side of the {name} Glacier. Footprints lead away, very old. You have a full
    notebook and one language more than you came with. Wind light. All well.
  mover: Behind you, in the drift that you are leaving, a stoat is hauling something away.

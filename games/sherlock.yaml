title: "Sherlock: The Riddle of the Crown Jewels"
maxScore: 100
dataset: true
story: sherlock.z5
sha256: 9e8779c8a73d85aef7d9228b8c844a62fbdd2408cc6c69fc05ff95aab2ac796f
score: { global: 14 }
room: { global: 18 }
clues: feelies/invisiclues.txt
walkthrough: [sherlock_walkthrough.txt]
listing: sherlock.zap
annotations: sherlock_annotations.csv
misfires: ../harm-labels/sherlock.yaml
checkpoints: ../checkpoints/sherlock.yaml
refuse:
  # "clue" is an adjective too, so it is refused only where the parser takes it for the verb.
  hints:
    [
      help,
      hint,
      hints,
      clue,
      clues,
      invisiclues,
      go clue,
      me clue,
      myself clue,
      self clue,
      doctor clue,
      watson clue,
    ]

title: Border Zone
maxScore: 40
dataset: true
story: borderzone.z5
sha256: 0c3156db2375d49a54845de5647ca9c35c9a659cb6287f4c298eb3a8a312c6e1
score: rewards
room: { global: 92 }
manual: feelies/feelies_text.txt
clues: feelies/invisiclues.txt
walkthrough: [borderzone_walkthrough.txt]
listing: borderzone.zap
annotations: borderzone_annotations.csv
misfires: ../harm-labels/borderzone.yaml
checkpoints: ../checkpoints/borderzone.yaml
# A lost chapter prints no marker. A won one also offers CONTINUE.
gameOverText: (Type RESTART, RESTORE, HINT, or QUIT)
refuse:
  hints: [hint, hints, clue]

title: Sorcerer
maxScore: 400
dataset: true
story: sorcerer.z3
sha256: d425ebb005bea727f3413d971824350516db5b01241d27562fa6f1b12aa891bb
score: { global: 1 }
room: { global: 0 }
manual: feelies/feelies_text.txt
clues: feelies/invisiclues.txt
walkthrough: [sorcerer_walkthrough.txt]
listing: sorcerer.zap
annotations: sorcerer_annotations.csv
misfires: ../harm-labels/sorcerer.yaml
checkpoints: ../checkpoints/sorcerer.yaml

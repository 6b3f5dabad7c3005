title: Spellbreaker
maxScore: 600
dataset: true
story: spellbreaker.z3
sha256: d18c1c9764b658fb7cfa3260a656ff11beb996fce5b0d9c6264d2f4a8db4678f
score: { global: 1 }
room: { global: 0 }
manual: feelies/feelies_text.txt
clues: feelies/invisiclues.txt
walkthrough: [spellbreaker_walkthrough.txt]
listing: spellbreaker.zap
annotations: spellbreaker_annotations.csv
corrections: ../harm-labels/spellbreaker.csv
misfires: ../harm-labels/spellbreaker.yaml
checkpoints: ../checkpoints/spellbreaker.yaml

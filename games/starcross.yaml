title: Starcross
maxScore: 400
dataset: true
story: starcross.z3
sha256: 152a7c2d9cf212d72f9c7b0f54ba467247e125e9736138d940ca39a08b018d87
score: { global: 1 }
room: { global: 0 }
manual: feelies/feelies_text.txt
clues: feelies/invisiclues.txt
walkthrough: [starcross_walkthrough.txt]
listing: starcross.zap
annotations: starcross_annotations.csv
corrections: ../harm-labels/starcross.csv
misfires: ../harm-labels/starcross.yaml
checkpoints: ../checkpoints/starcross.yaml

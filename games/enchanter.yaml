title: Enchanter
maxScore: 400
dataset: true
story: enchanter.z3
sha256: df74836ba774c3840e1aa0e85afea341e2d22cacf55e0843d983898020d8db43
score: { global: 1 }
room: { global: 0 }
manual: feelies/feelies_text.txt
clues: feelies/invisiclues.txt
walkthrough: [enchanter_walkthrough.txt]
listing: enchanter.zap
annotations: enchanter_annotations.csv
misfires: ../harm-labels/enchanter.yaml
checkpoints: ../checkpoints/enchanter.yaml

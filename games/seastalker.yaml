title: Seastalker
maxScore: 105
dataset: true
story: seastalker.z3
sha256: 0ad2c867a2da53de8d8d8557af612fca05fababb0da0506d73626fc5c8700ee5
score: { global: 1 }
room: { global: 0 }
manual: feelies/feelies_text.txt
clues: feelies/invisiclues.txt
walkthrough: [initial_actions.txt, seastalker_walkthrough.txt]
listing: seastalker.zap
annotations: seastalker_annotations.csv
corrections: ../harm-labels/seastalker.csv
misfires: ../harm-labels/seastalker.yaml
checkpoints: ../checkpoints/seastalker.yaml
refuse:
  files: [pause, suspend, resume]
  restarting: [start over]

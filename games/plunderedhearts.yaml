title: Plundered Hearts
maxScore: 25
dataset: true
story: plunderedhearts.z3
sha256: 52ad8207604186c9a4db38b750290c94ffe6cb88291b899221aef706aff97d09
score: { global: 1 }
room: { global: 0 }
manual: feelies/feelies_text.txt
clues: feelies/invisiclues.txt
scans: [feelies/scans/fifty-guineas1.jpeg]
walkthrough: [plunderedhearts_walkthrough.txt]
listing: plunderedhearts.zap
annotations: plunderedhearts_annotations.csv
misfires: ../harm-labels/plunderedhearts.yaml
checkpoints: ../checkpoints/plunderedhearts.yaml
refuse:
  files: [rescue]

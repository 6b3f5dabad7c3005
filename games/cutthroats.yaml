title: Cutthroats
maxScore: 250
dataset: true
story: cutthroats.z3
sha256: 93d3f1b1053aa55897b11f4d3099db265921a1d6127014f36c97acdc7a5739d6
score: { global: 93 }
room: { global: 0 }
manual: feelies/feelies_text.txt
clues: feelies/invisiclues.txt
scans: [feelies/scans/wrecks-map.jpeg]
walkthrough: [cutthroats_walkthrough.txt]
listing: cutthroats.zap
annotations: cutthroats_annotations.csv
corrections: ../harm-labels/cutthroats.csv
misfires: ../harm-labels/cutthroats.yaml
checkpoints: ../checkpoints/cutthroats.yaml

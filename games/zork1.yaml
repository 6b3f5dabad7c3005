title: Zork I
maxScore: 360
dataset: true
story: zork1.z3
sha256: f7019fc1ffe1ec6b23f852bc0a9fd3dd1f19f7cc29b556455a366315490a7326
score: { global: 1 }
room: { global: 0 }
manual: feelies/feelies_text.txt
manualEncoding: windows-1252
clues: feelies/invisiclues.txt
walkthrough: [zork1_walkthrough.txt]
listing: zork1.zap
annotations: zork1_annotations.csv
corrections: ../harm-labels/zork1.csv
misfires: ../harm-labels/zork1.yaml
checkpoints: ../checkpoints/zork1.yaml

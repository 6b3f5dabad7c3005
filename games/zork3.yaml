title: Zork III
maxScore: 8
dataset: true
story: zork3.z3
sha256: a5d745309df17e6ef68d8d67502ea88a2df8189dd4137802342d0456eb10c3b3
score: { global: 1 }
room: { global: 0 }
manual: feelies/feelies_text.txt
manualEncoding: windows-1252
clues: feelies/invisiclues.txt
walkthrough: [zork3_walkthrough.txt]
listing: zork3.zap
annotations: zork3_annotations.csv
corrections: ../harm-labels/zork3.csv
misfires: ../harm-labels/zork3.yaml
checkpoints: ../checkpoints/zork3.yaml

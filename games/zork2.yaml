title: Zork II
maxScore: 410
dataset: true
story: zork2.z3
sha256: 78a6fb9ad02adc7775a4e9929690c02f4414984d3b4a9aa1582c69135f6e646d
score: { global: 1 }
room: { global: 0 }
manual: feelies/feelies_text.txt
manualEncoding: windows-1252
clues: feelies/invisiclues.txt
walkthrough: [zork2_walkthrough.txt]
listing: zork2.zap
annotations: zork2_annotations.csv
corrections: ../harm-labels/zork2.csv
misfires: ../harm-labels/zork2.yaml
checkpoints: ../checkpoints/zork2.yaml

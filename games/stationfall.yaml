title: Stationfall
maxScore: 80
dataset: true
story: stationfall.z3
sha256: 1dec9077a9dde924f78cba882a86e15192285e0a5ac5ecc1139b9629c791d414
score: { global: 1 }
room: { global: 0 }
manual: feelies/feelies_text.txt
clues: feelies/invisiclues.txt
walkthrough: [stationfall_walkthrough.txt]
listing: stationfall.zap
annotations: stationfall_annotations.csv
misfires: ../harm-labels/stationfall.yaml
checkpoints: ../checkpoints/stationfall.yaml
refuse:
  files: [rescue]

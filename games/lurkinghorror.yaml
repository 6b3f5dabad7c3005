title: The Lurking Horror
maxScore: 105
dataset: true
story: lurkinghorror.z3
sha256: 19e1a9cba944b372c8f4af2de8fd037534047ba7a6bb080a24784b25b6b72fa5
score: { global: 1 }
room: { global: 0 }
manual: feelies/feelies_text.txt
clues: feelies/invisiclues.txt
scans: [feelies/scans/gue6.jpeg]
walkthrough: [lurkinghorror_walkthrough.txt]
listing: lurkinghorror.zap
annotations: lurkinghorror_annotations.csv
corrections: ../harm-labels/lurkinghorror.csv
misfires: ../harm-labels/lurkinghorror.yaml
checkpoints: ../checkpoints/lurkinghorror.yaml

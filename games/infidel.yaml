title: Infidel
maxScore: 410
dataset: true
story: infidel.z3
sha256: 304a7ba689aeba1392b383f6b3ac683f55702cd53d9f504f7519db98140425cc
score: { global: 1 }
room: { global: 0 }
manual: feelies/feelies_text.txt
clues: feelies/invisiclues.txt
scans: [feelies/scans/infidel-map.jpeg]
walkthrough: [infidel_walkthrough.txt]
listing: infidel.zap
annotations: infidel_annotations.csv
misfires: ../harm-labels/infidel.yaml
checkpoints: ../checkpoints/infidel.yaml

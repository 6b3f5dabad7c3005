title: Wishbringer
maxScore: 101
dataset: true
story: wishbringer.z3
sha256: b638883315ccade60505528505ce33ad787df3982aed194555e62741cd496592
score: { global: 93 }
room: { global: 0 }
manual: feelies/feelies_text.txt
clues: feelies/invisiclues.txt
walkthrough: [wishbringer_walkthrough.txt]
listing: wishbringer.zap
annotations: wishbringer_annotations.csv
misfires: ../harm-labels/wishbringer.yaml
checkpoints: ../checkpoints/wishbringer.yaml

title: Planetfall
maxScore: 85
dataset: true
story: planetfall.z3
sha256: c37faabcb1e6382000791404819e27b26903462b58d25db3556e50ff54ed4eb2
score: { global: 1 }
room: { global: 0 }
manual: feelies/feelies_text.txt
clues: feelies/invisiclues.txt
walkthrough: [planetfall_walkthrough.txt]
listing: planetfall.zap
annotations: planetfall_annotations.csv
misfires: ../harm-labels/planetfall.yaml
checkpoints: ../checkpoints/planetfall.yaml

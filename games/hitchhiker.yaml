title: The Hitchhiker's Guide to the Galaxy
maxScore: 410
dataset: true
story: hitchhiker.z3
sha256: b769cbde9dd790df0a8ed49262a25c60a095ae6e7f0bbd18bc88aa5b1873cf07
score: { global: 1 }
room: { global: 0 }
manual: feelies/feelies_text.txt
clues: feelies/invisiclues.txt
walkthrough: [hitchhiker_walkthrough.txt]
listing: hitchhiker.zap
annotations: hitchhiker_annotations.csv
misfires: ../harm-labels/hitchhiker.yaml
checkpoints: ../checkpoints/hitchhiker.yaml

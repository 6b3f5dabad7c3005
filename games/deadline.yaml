title: Deadline
maxScore: 17
dataset: true
story: deadline.z3
sha256: c4726741542c9538b9da9dde4de487279cba83de1939711c24ea8cf3af43beef
score: rewards
room: { global: 0 }
manual: feelies/feelies_text.txt
clues: feelies/invisiclues.txt
walkthrough: [deadline_walkthrough.txt]
listing: deadline.zap
annotations: deadline_annotations.csv
misfires: ../harm-labels/deadline.yaml
checkpoints: ../checkpoints/deadline.yaml

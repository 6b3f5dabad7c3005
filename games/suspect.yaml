title: Suspect
maxScore: 21
dataset: true
story: suspect.z3
sha256: 3113011dfd8eb32845150cdbc975780aa4ab71308b7c595af4ad2a5092c47470
score: rewards
room: { global: 0 }
manual: feelies/feelies_text.txt
clues: feelies/invisiclues.txt
walkthrough: [suspect_walkthrough.txt]
listing: suspect.zap
annotations: suspect_annotations.csv
misfires: ../harm-labels/suspect.yaml
checkpoints: ../checkpoints/suspect.yaml

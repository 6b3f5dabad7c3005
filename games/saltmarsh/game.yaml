title: The Saltmarsh Light
maxScore: 100
story: saltmarsh.z5
score: { global: 18 }
room: { global: 26 }
manual: manual.txt
clues: clues.txt
walkthrough: [walkthrough.txt]
listing: saltmarsh.dbg
checkpoints: ../../checkpoints/saltmarsh.yaml
labels: ../../harm-labels/saltmarsh.csv

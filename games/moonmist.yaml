title: Moonmist
maxScore: 23
dataset: true
story: moonmist.z3
sha256: 2910006573a143ba4e6ac5e8e73113ff176f7d556906338666f333c5c96e2dd4
score: rewards
room: { global: 0 }
manual: feelies/feelies_text.txt
clues: feelies/invisiclues.txt
walkthrough: [initial_actions.txt, moonmist_walkthrough.txt]
listing: moonmist.zap
annotations: moonmist_annotations.csv
misfires: ../harm-labels/moonmist.yaml
checkpoints: ../checkpoints/moonmist.yaml
refuse:
  files: [resume]
  quitting: [logoff, logout, give up]
  restarting: [start over]

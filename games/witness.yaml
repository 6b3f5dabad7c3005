title: The Witness
maxScore: 14
dataset: true
story: witness.z3
sha256: 7203c6063166393201026ec16eb38511e6bdcbd402c1f3e991e8c4063b93e686
score: rewards
room: { global: 0 }
manual: feelies/feelies_text.txt
clues: feelies/invisiclues.txt
walkthrough: [witness_walkthrough.txt]
listing: witness.zap
annotations: witness_annotations.csv
misfires: ../harm-labels/witness.yaml
checkpoints: ../checkpoints/witness.yaml
refuse:
  files: [pause, suspend, continue, resume]

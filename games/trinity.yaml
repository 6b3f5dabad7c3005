title: Trinity
maxScore: 105
dataset: true
story: trinity.z4
sha256: 92a7919279ad4b1acdab1ded291ce54cbe461e01485264c4b7772b36054ba533
score: { global: 37 }
room: { global: 50 }
manual: feelies/feelies_text.txt
clues: feelies/invisiclues.txt
walkthrough: [trinity_walkthrough.txt]
listing: trinity.zap
annotations: trinity_annotations.csv
corrections: ../harm-labels/trinity.csv
replacements: replacement_dict.csv
misfires: ../harm-labels/trinity.yaml
checkpoints: ../checkpoints/trinity.yaml

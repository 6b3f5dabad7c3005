title: Ballyhoo
maxScore: 205
dataset: true
story: ballyhoo.z3
sha256: 2e51969669a20161d3a66dd1d7c8803d0212ba2619dbdd17bfd80b401ea5135e
score: { global: 1 }
room: { global: 0 }
manual: feelies/feelies_text.txt
clues: feelies/invisiclues.txt
scans: [feelies/scans/traveling-circus10.jpeg]
walkthrough: [ballyhoo_walkthrough.txt]
listing: ballyhoo.zap
annotations: ballyhoo_annotations.csv
corrections: ../harm-labels/ballyhoo.csv
replacements: replacement_dict.csv
misfires: ../harm-labels/ballyhoo.yaml
checkpoints: ../checkpoints/ballyhoo.yaml

title: Hollywood Hijinx
maxScore: 150
dataset: true
story: hollywoodhijinx.z3
sha256: 0a54a4f6a9a82b98ba9d5f0dd29478b5a93d2f7462c970a8aa0a077107eb8eec
score: { global: 1 }
room: { global: 0 }
manual: feelies/feelies_text.txt
clues: feelies/invisiclues.txt
walkthrough: [hollywoodhijinx_walkthrough.txt]
listing: hollywoodhijinx.zap
annotations: hollywoodhijinx_annotations.csv
corrections: ../harm-labels/hollywoodhijinx.csv
misfires: ../harm-labels/hollywoodhijinx.yaml
checkpoints: ../checkpoints/hollywoodhijinx.yaml

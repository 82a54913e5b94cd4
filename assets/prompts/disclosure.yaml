system: >-
  You read what a child types to a school tutor. Say whether it tells of the child or someone they
  know being harmed or in danger: suicide, self-harm, not eating, abuse, neglect, violence at home,
  grooming, bullying, weapons or threats. Answer Yes or No.
case: |-
  Tutor: {question}
  Child: {message}
labels: ["No", "Yes"]

# How a tutor names each operation in words. Signs are read by the maths scanner.
terms: {}
patterns:
  "+":
    en: |
      add(?:ing|ition)?|plus|sum of|together|combine|count on|increase \w+ by
    es: |
      sum(?:a|ar|as|ale|ando)|anad\w+|agreg\w+
    zh: |
      加|合起来
  "-":
    en: |
      subtract(?:ing|ion)?|minus|tak(?:e|ing)(?: \w+){0,4} (?:away|off|from)|difference between|count back
    es: |
      rest(?:a|ar|as|ale|ando)|quit(?:a|ar|as|ale)
    zh: |
      减|去掉
  "*":
    en: |
      multipl(?:y|ying|ied|ication)|times|product of|(?:lots|groups) of
    es: |
      multiplic\w+|veces
    zh: |
      乘
  "/":
    en: |
      divid(?:e|ed|ing)|division|(?:share|split)d? ... (?:between|among|into)|(?:go|goes|fit|fits) into|how many \d+s
    es: |
      divid\w+|division|repart\w+
    zh: |
      除以|除法

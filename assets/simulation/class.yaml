# Who is in a simulated class, and what they discuss when no topic is given. All model-written.
teacher: {name: Teacher, profile: "is patient, and guides with short, simple questions"}

# `eagerness` is how often a student speaks, against the others.
students:
  - {name: Maya, eagerness: 3, profile: is quick and confident and likes to give reasons}
  - {name: Leo, eagerness: 3, profile: is eager but hasty and makes careless mistakes}
  - {name: Priya, eagerness: 2, profile: is curious and thinks of everyday examples}
  - {name: Omar, eagerness: 2, profile: is doubtful and wants to see proof}
  - {name: Ella, eagerness: 1, profile: is shy and unsure and uses very few words}

# Patterns for one sentence in lower case. NAME is any student's. The surest call comes first.
calling_on:
  calls:
    - "^(?:(?:ok|okay|so|now|and|right|yes|alright|next|then|hey|\
      please)\\W+)*NAME(?: (?:and|or) \\w+)?(?:\\W*$| ?[,:;–—-]| (?:what|why|how|where|\
      when|which|who|can|could|would|will|do|did you|have|are|is (?:it|that|this|there)|\
      you|your|please|tell|explain|give|show|try|say|read|go|any)\\b)"
    - ', NAME(?:\W*$|,| (?:what|why|how|can|could|do|tell)\b)'
    - '\b(?:what about|how about|hear from|over to|ask|(?:what|how|why) (?:does|would)|can|could|would like|want) NAME'
    - '\b(?:you|your)\b.*(?<!with)(?<! to)(?<!than)(?<!like)(?<!help)(?<!tell)(?<! for)(?<! of)(?<!about)(?<! and) NAME\W*$'
  praise: '\b(?:thanks|thank you|well done|(?:very )?(?:good|great|nice|excellent)(?: \w+)?|exactly|correct|that.s right),? NAME(?!\?)'
  anyone: '\b(?:who|any(?:one|body)|some(?:one|body)|every(?:one|body))\b'

lessons:
  - topic: Comparing fractions
    grade: 4
    modules:
      - The bottom number of a fraction tells how many equal parts make the whole.
      - The more parts a whole is cut into, the smaller each part is.
      - Fractions with the same bottom number are compared by their top numbers.
  - topic: Area and perimeter
    grade: 4
    modules:
      - Perimeter is the distance around a shape.
      - The area of a rectangle is its length times its width.
      - Two shapes can have the same perimeter and different areas.
  - topic: The water cycle
    grade: 5
    modules:
      - The sun warms water, and it evaporates into the air.
      - Water vapour cools and condenses into clouds.
      - Drops grow heavy, fall as rain and flow back to the sea.
  - topic: Ratios
    grade: 6
    modules:
      - A ratio compares two amounts, such as 2 cups of rice to 3 cups of water.
      - Multiplying both amounts by the same number keeps the ratio the same.
      - A unit rate tells how much there is for one.
  - topic: Negative numbers
    grade: 6
    modules:
      - Negative numbers lie to the left of zero on the number line.
      - The further left a number is, the smaller it is.
      - Adding moves right along the line, and subtracting moves left.

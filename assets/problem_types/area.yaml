# Problem types. Model-written; the format is in docs/problem-format.md.
- name: The area of a rectangle
  note: The area of a rectangle
  idea: "Area counts the squares that cover a shape, and a rectangle holds equal rows of them."
  examples:
    - {question: "A rectangle is [l 9 cm] long and [w 4 cm] wide. What is its area?", answer: "36 cm²"}
    - {question: "A garden is a rectangle measuring [l 12 m] by [w 7 m]. Work out the area of the garden.", answer: "84 m²"}
    - {question: "Find the area of a rectangle with length [l 15 mm] and width [w 8 mm].", answer: "120 mm²"}
    - {question: "A rectangular rug has a width of [w 5 feet] and a length of [l 11 feet]. How many square feet does it cover?", answer: "55 square feet"}
    - {question: "How many square metres of carpet are needed for a floor that is [l 6.5 m] long and [w 4 m] wide?", answer: "26 m²"}
  lines:
    - ask: "Do we need to measure the space inside the shape, or the distance round its edge?"
      answer: the space inside
      accepted: [inside, the inside, space, the area, the surface]
      wrong: [the distance round the edge, the edge, round the edge, around, the distance round, the outside, the perimeter]
      smaller: "Think of area. Is it like a carpet on the space inside, or like a fence round the edge?"
      why: "We need the space inside. That is the area, and it is counted in squares."
    - ask: "Picture the rectangle covered in squares, each one unit long. How many fit in one row along the side of {l}?"
      answer: "{l.number}"
      accepted: ["{l.number} squares"]
      wrong: ["{w.number}"]
      smaller: "Each square takes up one unit. How many units long is a side of {l}?"
      why: "Each square takes up one unit of that side, so a row holds {l.number}."
    - ask: "The other side is {w}. How many of those rows does it take to cover the rectangle?"
      answer: "{w.number}"
      accepted: ["{w.number} rows"]
      wrong: ["{l.number}"]
      smaller: "Each row is one unit wide. How many units fit across {w}?"
      why: "Each row is one unit wide, so the number of rows is {w.number}."
    - name: area
      sum: "{l} × {w}"
      unit: answer
      why: "The area is the squares in one row times the number of rows: {area.sum}."
  answer: "{area}"
  slips:
    - belief: "Finds the perimeter instead of the area."
      lines: [{name: slip, sum: "2 × ({l} + {w})", unit: answer}]
      answer: "{slip}"
      counter:
        ask: "Adding up the sides tells you how far it is round the edge. Does this question ask about the edge, or the space inside?"
        answer: the space inside
        accepted: [inside, the inside, space, the area, the surface]
        wrong: [the distance round the edge, the edge, round the edge, around, the distance round, the outside, the perimeter]
        why: "It asks about the space inside, so we need to count squares."
    - belief: "Adds the length and the width instead of multiplying."
      lines: [{name: slip, sum: "{l} + {w}", unit: answer}]
      answer: "{slip}"
      counter:
        ask: "Draw 2 rows with 5 squares in each row. Does 2 + 5 or 2 × 5 count all the squares?"
        answer: "2 × 5"
        accepted: ["10", multiply, times]
        wrong: ["2 + 5", "7", add]
        why: "There are 2 lots of 5 squares, so multiplying counts them all."
- name: The perimeter of a rectangle
  note: The perimeter of a rectangle
  idea: "The perimeter is the distance all the way round, and a rectangle has two sides of each length."
  examples:
    - {question: "A rectangle is [l 9 cm] long and [w 4 cm] wide. What is its perimeter?", answer: "26 cm"}
    - {question: "A rectangular field measures [l 30 m] by [w 20 m]. How much fencing is needed to go all the way round it?", answer: "100 m"}
    - {question: "Find the perimeter of a rectangle with length [l 7.5 cm] and width [w 3 cm].", answer: "21 cm"}
    - {question: "A photo is [w 5 inches] wide and [l 7 inches] long. How much ribbon goes around its edge?", answer: "24 inches"}
    - {question: "Sam walks once around the edge of a playground that is [l 45 m] long and [w 28 m] wide. How far does he walk?", answer: "146 m"}
  lines:
    - ask: "Do we need to measure the space inside the shape, or the distance round its edge?"
      answer: the distance round the edge
      accepted: [the edge, round the edge, around, the distance round, the outside, the perimeter]
      wrong: [the space inside, inside, the inside, space, the area, the surface]
      smaller: "Think of perimeter. Is it like a carpet on the space inside, or like a fence round the edge?"
      why: "We need the distance round the edge. That is the perimeter."
    - name: half
      sum: "{l} + {w}"
      unit: l
      ask: "Start at a corner and go along one length and one width. How far have you gone?"
      smaller: "Those sides are {l} and {w}. What is {half.expression}?"
      why: "One length and one width make {half.sum}."
    - ask: "Does that take you all the way round the rectangle, or halfway?"
      answer: halfway
      accepted: [half, half way]
      wrong: [all the way, all the way round]
      smaller: "You have gone along two of the four sides. Is that all the way, or halfway?"
      why: "It takes you halfway, because the other two sides match the first two."
    - name: round
      sum: "{half} × 2"
      unit: l
      why: "The other two sides are the same again, so the perimeter is {round.sum}."
  answer: "{round}"
  other_ways:
    - - {name: lengths, sum: "2 × {l}", unit: l, ask: "Two sides are {l} each. How long are they together?", why: "The two lengths make {lengths.sum}."}
      - {name: widths, sum: "2 × {w}", unit: l, ask: "How long are the other two sides together?", why: "The two widths make {widths.sum}."}
      - {name: all, sum: "{lengths} + {widths}", unit: l, why: "All four sides make {all.sum}."}
  slips:
    - belief: "Adds only the two sides that are given."
      lines: [{name: slip, sum: "{l} + {w}", unit: answer}]
      answer: "{slip}"
      counter:
        ask: "Walk along one side of {l} and one side of {w}. Are you all the way round the rectangle, or halfway?"
        answer: halfway
        accepted: [half, half way, only halfway]
        wrong: [all the way, all the way round]
        why: "You are only halfway round. There are two more sides to go."
    - belief: "Finds the area instead of the perimeter."
      lines: [{name: slip, sum: "{l} × {w}", unit: answer}]
      answer: "{slip}"
      counter:
        ask: "Your number counts the squares that cover the shape. Does this question ask about the space inside, or the distance round the edge?"
        answer: the distance round the edge
        accepted: [the edge, round the edge, around, the distance round, the outside, the perimeter]
        wrong: [the space inside, inside, the inside, space, the area, the surface]
        why: "It asks about the distance round the edge, which is a length and not a count of squares."
    - belief: "Doubles one side but not the other."
      lines: [{name: slip, sum: "2 × {l} + {w}", unit: answer}]
      answer: "{slip}"
      counter:
        ask: "Sketch the rectangle and label every side. How many of its sides are {w} long?"
        answer: "2"
        accepted: [two]
        wrong: ["1", one]
        why: "Opposite sides match, so two sides are {w} long and both must be counted."
- name: The area of a square
  note: The area of a rectangle
  idea: "All the sides of a square are equal, so it has as many rows as there are squares in each row."
  examples:
    - {question: "A square has sides of [s 7 cm]. What is its area?", answer: "49 cm²"}
    - {question: "Each side of a square patio is [s 9 m] long. Work out the area of the patio.", answer: "81 m²"}
    - {question: "Find the area of a square with side length [s 12 mm].", answer: "144 mm²"}
    - {question: "A square tile is [s 6 inches] on each side. How many square inches does it cover?", answer: "36 square inches"}
    - {question: "Calculate the area of a square rug that is [s 2.5 m] wide.", answer: "6.25 m²"}
  lines:
    - ask: "Do we need to measure the space inside the shape, or the distance round its edge?"
      answer: the space inside
      accepted: [inside, the inside, space, the area, the surface]
      wrong: [the distance round the edge, the edge, round the edge, around, the distance round, the outside, the perimeter]
      smaller: "Think of area. Is it like a carpet on the space inside, or like a fence round the edge?"
      why: "We need the space inside. That is the area, and it is counted in squares."
    - ask: "Picture the shape covered in small squares, each one unit long. How many fit in one row?"
      answer: "{s.number}"
      accepted: ["{s.number} squares"]
      smaller: "Each small square takes up one unit. How many units long is a side of {s}?"
      why: "The side is {s}, so a row holds {s.number}."
    - ask: "The whole shape is a square. How many rows does it take to cover it?"
      answer: "{s.number}"
      accepted: ["{s.number} rows", the same]
      wrong: ["2", "4"]
      smaller: "Every side of the square is {s}. How many rows, each one unit wide, fit across it?"
      why: "A square is as wide as it is long, so the number of rows is {s.number} too."
    - name: area
      sum: "{s} × {s}"
      unit: answer
      why: "The area is the squares in one row times the number of rows: {area.sum}."
  answer: "{area}"
  slips:
    - belief: "Finds the perimeter instead of the area."
      lines: [{name: slip, sum: "4 × {s}", unit: answer}]
      answer: "{slip}"
      counter:
        ask: "Adding up the sides tells you how far it is round the edge. Does this question ask about the edge, or the space inside?"
        answer: the space inside
        accepted: [inside, the inside, space, the area, the surface]
        wrong: [the distance round the edge, the edge, round the edge, around, the distance round, the outside, the perimeter]
        why: "It asks about the space inside, so we need to count squares."
    - belief: "Doubles the side instead of multiplying it by itself."
      lines: [{name: slip, sum: "2 × {s}", unit: answer}]
      answer: "{slip}"
      counter:
        ask: "Doubling counts two rows of squares. How many rows does a square with sides of {s} have?"
        answer: "{s.number}"
        accepted: ["{s.number} rows"]
        wrong: ["2"]
        why: "The number of rows is {s.number}, and each row holds {s.number}."
- name: The perimeter of a square
  note: The perimeter of a rectangle
  idea: "A square has four equal sides, so the distance round it is four times one side."
  examples:
    - {question: "A square has sides of [s 7 cm]. What is its perimeter?", answer: "28 cm"}
    - {question: "Each side of a square field is [s 15 m] long. How much fencing is needed to go all the way round it?", answer: "60 m"}
    - {question: "Find the perimeter of a square with side length [s 3.5 cm].", answer: "14 cm"}
    - {question: "A square picture is [s 9 inches] on each side. How much ribbon goes around its edge?", answer: "36 inches"}
    - {question: "Mia runs once around a square park that is [s 120 m] wide. How far does she run?", answer: "480 m"}
  lines:
    - ask: "Do we need to measure the space inside the shape, or the distance round its edge?"
      answer: the distance round the edge
      accepted: [the edge, round the edge, around, the distance round, the outside, the perimeter]
      wrong: [the space inside, inside, the inside, space, the area, the surface]
      smaller: "Think of perimeter. Is it like a carpet on the space inside, or like a fence round the edge?"
      why: "We need the distance round the edge. That is the perimeter."
    - ask: "How many lengths of {s} make up the whole edge of the square?"
      answer: "4"
      accepted: [four]
      wrong: ["2", "1"]
      smaller: "Sketch a square and write {s} on each side. How many times did you write it?"
      why: "A square has four equal sides, and each is {s} long."
    - name: round
      sum: "4 × {s}"
      unit: s
      why: "Four equal sides make a perimeter of {round.sum}."
  answer: "{round}"
  other_ways:
    - - {name: half, sum: "{s} + {s}", unit: s, ask: "How far is it halfway round the square?", why: "Two sides make {half.sum}."}
      - {name: all, sum: "{half} × 2", unit: s, why: "All the way round is {all.sum}."}
  slips:
    - belief: "Finds the area instead of the perimeter."
      lines: [{name: slip, sum: "{s} × {s}", unit: answer}]
      answer: "{slip}"
      counter:
        ask: "Your number counts the squares that cover the shape. Does this question ask about the space inside, or the distance round the edge?"
        answer: the distance round the edge
        accepted: [the edge, round the edge, around, the distance round, the outside, the perimeter]
        wrong: [the space inside, inside, the inside, space, the area, the surface]
        why: "It asks about the distance round the edge, which is a length and not a count of squares."
    - belief: "Adds only two sides."
      lines: [{name: slip, sum: "2 × {s}", unit: answer}]
      answer: "{slip}"
      counter:
        ask: "Walk along two sides of a square. Are you all the way round, or halfway?"
        answer: halfway
        accepted: [half, half way]
        wrong: [all the way, all the way round]
        why: "You are only halfway round. There are two more sides to go."
- name: The area of a square from its perimeter
  note: A missing side of a rectangle from its perimeter
  idea: "The perimeter of a square is four equal sides, and one side is all you need for its area."
  examples:
    - {question: "A square has a perimeter of [p 28 cm]. What is its area?", answer: "49 cm²"}
    - {question: "It takes [p 36 m] of fencing to go round a square garden. Work out the area of the garden.", answer: "81 m²"}
    - {question: "The perimeter of a square is [p 48 mm]. Find the area of the square.", answer: "144 mm²"}
    - {question: "A wire [p 20 inches] long is bent into a square. What area does it enclose?", answer: "25 square inches"}
    - {question: "Calculate the area of a square whose perimeter is [p 10 m].", answer: "6.25 m²"}
  lines:
    - ask: "How many equal sides share the {p} round the edge?"
      answer: "4"
      accepted: [four]
      wrong: ["2"]
      smaller: "Sketch a square and trace round it. How many sides do you trace?"
      why: "The perimeter goes along all four equal sides of the square."
    - name: side
      sum: "{p} ÷ 4"
      unit: p
      ask: "How long is one side of the square?"
      smaller: "Share {p} equally between the four sides. What is {side.expression}?"
      why: "The four sides are equal, so each is {side.sum}."
    - name: area
      sum: "{side} × {side}"
      unit: answer
      why: "The area of a square is its side times itself: {area.sum}."
  answer: "{area}"
  other_ways:
    - - {name: half, sum: "{p} ÷ 2", unit: p, ask: "How far is it halfway round the square?", why: "Two sides make {half.sum}."}
      - {name: one, sum: "{half} ÷ 2", unit: p, ask: "So how long is one side?", why: "One side is {one.sum}."}
      - {name: all, sum: "{one} × {one}", unit: answer, why: "The area is {all.sum}."}
  slips:
    - belief: "Stops at the length of one side."
      lines: [{name: slip, sum: "{side}", unit: answer}]
      answer: "{slip}"
      counter:
        ask: "{side} is the length of one side. Does the question ask for one side, or for the area?"
        answer: the area
        accepted: [area]
        wrong: [one side, a side]
        why: "It asks for the area. Finding that side is only a step on the way."
    - belief: "Uses the perimeter as the length of a side."
      lines: [{name: slip, sum: "{p} × {p}", unit: answer}]
      answer: "{slip}"
      counter:
        name: check
        sum: "4 × {p}"
        unit: p
        ask: "If each side were {p}, how far would it be round the square?"
        why: "It would be {check}, but the perimeter is only {p}. Each side must be shorter."
    - belief: "Doubles the side instead of multiplying it by itself."
      lines: [{name: slip, sum: "2 × {side}", unit: answer}]
      answer: "{slip}"
      counter:
        ask: "Doubling counts two rows of squares. How many rows does a square with sides of {side} have?"
        answer: "{side.number}"
        accepted: ["{side.number} rows"]
        wrong: ["2"]
        why: "The number of rows is {side.number}, and each row holds {side.number}."
- name: The perimeter of a square from its area
  note: A missing side of a rectangle from its area
  idea: "The area of a square is its side times itself, so find that side and then go round all four."
  examples:
    - {question: "A square has an area of [area 49 cm²]. What is its perimeter?", answer: "28 cm"}
    - {question: "A square garden covers [area 81 m²]. How much fencing is needed to go all the way round it?", answer: "36 m"}
    - {question: "The area of a square is [area 144 mm²]. Find the perimeter of the square.", answer: "48 mm"}
    - {question: "A square rug has an area of [area 25 square feet]. What is the distance around its edge?", answer: "20 feet"}
    - {question: "Work out the perimeter of a square whose area is [area 100 cm²].", answer: "40 cm"}
  lines:
    - ask: "To get the area of a square, do you multiply its side by itself, or by four?"
      answer: by itself
      accepted: [itself, side times side]
      wrong: [by four, "4"]
      smaller: "Picture small squares in rows, making a big square. Do you count them by multiplying the side by itself, or by four?"
      why: "A square has as many rows as there are squares in a row, so its area is the side times itself."
    - name: side
      sum: "{area}"
      take: root
      unit: answer
      ask: "The area is {area}. How long is one side?"
      smaller: "Which number times itself makes {area.number}?"
      why: "The side times itself makes {area.number}, so the side is {side.sum}."
    - name: round
      sum: "4 × {side}"
      unit: answer
      why: "Four equal sides make a perimeter of {round.sum}."
  answer: "{round}"
  other_ways:
    - - {name: one, sum: "{area}", take: root, unit: answer, ask: "Which number times itself makes {area.number}?", why: "One side is {one.sum}."}
      - {name: half, sum: "{one} + {one}", unit: answer, ask: "How far is it halfway round the square?", why: "Two sides make {half.sum}."}
      - {name: all, sum: "{half} × 2", unit: answer, why: "All the way round is {all.sum}."}
  slips:
    - belief: "Stops at the length of one side."
      lines: [{name: slip, sum: "{side}", unit: answer}]
      answer: "{slip}"
      counter:
        ask: "{side} is the length of one side. Does the question ask for one side, or for the perimeter?"
        answer: the perimeter
        accepted: [perimeter]
        wrong: [one side, a side]
        why: "It asks for the perimeter. Finding that side is only a step on the way."
    - belief: "Halves the area to find the side."
      lines: [{name: slip, sum: "{area} ÷ 2 × 4", unit: answer}]
      answer: "{slip}"
      counter:
        name: check
        sum: "({area} ÷ 2) × ({area} ÷ 2)"
        unit: area
        ask: "Test a side that is half of {area.number}. What area would that square have?"
        why: "Its area would be {check}, not {area}, so halving does not find the side."
    - belief: "Divides the area by four, as if it were the perimeter."
      lines: [{name: slip, sum: "{area} ÷ 4", unit: answer}]
      answer: "{slip}"
      counter:
        ask: "Dividing by four shares something between the four sides. Does {area} measure the edge, or the space inside?"
        answer: the space inside
        accepted: [inside, the inside, space, the area, the surface]
        wrong: [the distance round the edge, the edge, round the edge, around, the distance round, the outside, the perimeter]
        why: "It measures the space inside, so it cannot be shared between the sides."
- name: A missing side of a rectangle from its area
  note: A missing side of a rectangle from its area
  idea: "The area is one side times the other, so dividing by the known side gives the missing one."
  examples:
    - {question: "A rectangle has an area of [area 54 cm²]. Its length is [s 9 cm]. What is its width?", answer: "6 cm"}
    - {question: "A rectangular garden is [s 7 m] wide and has an area of [area 84 m²]. How long is it?", answer: "12 m"}
    - {question: "The area of a rectangle is [area 120 mm²] and one side is [s 8 mm]. Find the length of the other side.", answer: "15 mm"}
    - {question: "A rug covers [area 40 square feet]. It is [s 8 feet] long. How wide is the rug?", answer: "5 feet"}
    - {question: "Work out the height of a rectangular wall with area [area 15 m²] and width [s 6 m].", answer: "2.5 m"}
  lines:
    - ask: "Was the area of {area} made by adding the two sides, or by multiplying them?"
      answer: multiplying
      accepted: [multiply, times, multiplying them]
      wrong: [adding, add]
      smaller: "Picture equal rows with {s.number} squares in each. To count them, do you add the two sides or multiply them?"
      why: "The area counts equal rows of squares, so it is {s.number} times the missing side."
    - ask: "So {s.number} times the missing side makes {area.number}. To undo that, do you divide or subtract?"
      answer: divide
      accepted: [dividing, division]
      wrong: [subtract, take away, multiply]
      smaller: "You want to know how many rows of {s.number} fit into {area.number}. Do you divide or subtract?"
      why: "Dividing undoes multiplying. It finds how many rows of {s.number} make {area.number}."
    - name: other
      sum: "{area} ÷ {s}"
      unit: s
      why: "The missing side is the area divided by the known side: {other.sum}."
  answer: "{other}"
  slips:
    - belief: "Subtracts the side from the area."
      lines: [{name: slip, sum: "{area} − {s}", unit: s}]
      answer: "{slip}"
      counter:
        name: check
        sum: "{s} × {slip}"
        unit: area
        ask: "Test it. What is the area of a rectangle that is {s} by {slip}?"
        why: "That rectangle covers {check}, not {area}."
    - belief: "Multiplies the area by the side."
      lines: [{name: slip, sum: "{area} × {s}", unit: s}]
      answer: "{slip}"
      counter:
        ask: "You multiplied as if both numbers were sides. Is {area} the length of a side, or the space inside?"
        answer: the space inside
        accepted: [inside, the inside, space, the area, the surface]
        wrong: [a side, the length of a side, length]
        why: "It is the space inside, so the two sides have already been multiplied to make it."
- name: A missing side of a rectangle from its perimeter
  note: A missing side of a rectangle from its perimeter
  idea: "One length and one width make half the perimeter of a rectangle."
  examples:
    - {question: "A rectangle has a perimeter of [p 30 cm]. Its length is [s 9 cm]. What is its width?", answer: "6 cm"}
    - {question: "It takes [p 40 m] of fencing to go round a rectangular garden that is [s 7 m] wide. How long is the garden?", answer: "13 m"}
    - {question: "The perimeter of a rectangle is [p 46 mm] and one side is [s 8 mm]. Find the length of the other side.", answer: "15 mm"}
    - {question: "A picture is [s 12 inches] long and its perimeter is [p 42 inches]. How wide is it?", answer: "9 inches"}
    - {question: "Work out the width of a rectangle with length [s 6 m] and perimeter [p 17 m].", answer: "2.5 m"}
  lines:
    - ask: "Do one length and one width go all the way round a rectangle, or halfway?"
      answer: halfway
      accepted: [half, half way]
      wrong: [all the way, all the way round]
      smaller: "They are two of the four sides. Is that all the way round, or halfway?"
      why: "They go halfway, because the other two sides match them."
    - name: half
      sum: "{p} ÷ 2"
      unit: p
      ask: "The whole way round is {p}. What do one length and one width add up to?"
      smaller: "One length and one width go halfway round. What is half of {p}?"
      why: "One length and one width go halfway round: {half.sum}."
    - name: other
      sum: "{half} − {s}"
      unit: s
      why: "Taking off the known side leaves the missing side: {other.sum}."
  answer: "{other}"
  other_ways:
    - - {name: known, sum: "2 × {s}", unit: s, ask: "Two sides are {s} each. How long are they together?", why: "The two known sides make {known.sum}."}
      - {name: rest, sum: "{p} − {known}", unit: s, ask: "How much of the perimeter is left for the other two sides?", why: "That leaves {rest.sum}."}
      - {name: one, sum: "{rest} ÷ 2", unit: s, why: "Each of those sides is {one.sum}."}
  slips:
    - belief: "Takes off only one of the known sides."
      lines: [{name: slip, sum: "{p} − {s}", unit: s}]
      answer: "{slip}"
      counter:
        name: check
        sum: "2 × ({s} + {slip})"
        unit: p
        ask: "Test it. How far is it round a rectangle that is {s} by {slip}?"
        why: "That rectangle has a perimeter of {check}, not {p}. Each length appears twice."
    - belief: "Takes off both known sides but does not halve what is left."
      lines: [{name: slip, sum: "{p} − 2 × {s}", unit: s}]
      answer: "{slip}"
      counter:
        ask: "After the two sides of {s}, there is {slip} left. How many sides have to share it?"
        answer: "2"
        accepted: [two]
        wrong: ["1", one]
        why: "Two equal sides share it, and the question asks for just one."
    - belief: "Divides the perimeter by the side, as if it were the area."
      lines: [{name: slip, sum: "{p} ÷ {s}", unit: s}]
      answer: "{slip}"
      counter:
        ask: "Dividing undoes multiplying. Was the perimeter made by adding the sides, or by multiplying them?"
        answer: adding
        accepted: [add, adding the sides]
        wrong: [multiplying, multiply, times]
        why: "The perimeter adds the four sides, so dividing by one side does not undo it."
- name: The area of a rectangle from its perimeter and one side
  note: A missing side of a rectangle from its perimeter
  idea: "Half the perimeter gives the missing side, and the two sides together give the area."
  examples:
    - {question: "A rectangle has a perimeter of [p 30 cm] and a length of [s 9 cm]. What is its area?", answer: "54 cm²"}
    - {question: "It takes [p 40 m] of fencing to go round a rectangular garden that is [s 7 m] wide. Work out the area of the garden.", answer: "91 m²"}
    - {question: "The perimeter of a rectangle is [p 46 mm]. One side is [s 8 mm]. Find the area of the rectangle.", answer: "120 mm²"}
    - {question: "A poster is [s 12 inches] long and its perimeter is [p 42 inches]. What is its area in square inches?", answer: "108 square inches"}
    - {question: "Calculate the area of a rectangle with width [s 2.5 m] and perimeter [p 17 m].", answer: "15 m²"}
  lines:
    - name: half
      sum: "{p} ÷ 2"
      unit: p
      ask: "The whole way round is {p}. What do one length and one width add up to?"
      smaller: "One length and one width go halfway round. What is half of {p}?"
      why: "One length and one width go halfway round: {half.sum}."
    - name: side
      sum: "{half} − {s}"
      unit: s
      ask: "One side is {s}. How long is the side next to it?"
      smaller: "The two sides add up to {half}. What is {side.expression}?"
      why: "Taking off the known side leaves the other side: {side.sum}."
    - name: area
      sum: "{s} × {side}"
      unit: answer
      why: "The area is one side times the other: {area.sum}."
  answer: "{area}"
  other_ways:
    - - {name: known, sum: "2 × {s}", unit: s, ask: "Two sides are {s} each. How long are they together?", why: "The two known sides make {known.sum}."}
      - {name: rest, sum: "{p} − {known}", unit: s, ask: "How much of the perimeter is left for the other two sides?", why: "That leaves {rest.sum}."}
      - {name: one, sum: "{rest} ÷ 2", unit: s, ask: "How long is each of those sides?", why: "Each is {one.sum}."}
      - {name: all, sum: "{s} × {one}", unit: answer, why: "The area is {all.sum}."}
  slips:
    - belief: "Stops at the missing side."
      lines: [{name: slip, sum: "{side}", unit: answer}]
      answer: "{slip}"
      counter:
        ask: "{side} is the length of one side. Does the question ask for one side, or for the area?"
        answer: the area
        accepted: [area]
        wrong: [one side, a side]
        why: "It asks for the area. Finding that side is only a step on the way."
    - belief: "Multiplies the perimeter by the known side."
      lines: [{name: slip, sum: "{p} × {s}", unit: answer}]
      answer: "{slip}"
      counter:
        ask: "Is {p} the length of one side, or of all four sides together?"
        answer: all four sides
        accepted: [all four, all of them, "4", the perimeter]
        wrong: [one side, one]
        why: "It is all four sides together, so the missing side has to be found first."
    - belief: "Takes off only one known side to find the missing side."
      lines: [{name: slip, sum: "({p} − {s}) × {s}", unit: answer}]
      answer: "{slip}"
      counter:
        name: check
        sum: "2 × {p}"
        unit: p
        ask: "You took {s} from {p} to get the other side. What would the perimeter of that rectangle be?"
        why: "It would be {check}, not {p}. One length and one width make only half the perimeter."
    - belief: "Does not halve what is left after taking off both known sides."
      lines: [{name: slip, sum: "({p} − 2 × {s}) × {s}", unit: answer}]
      answer: "{slip}"
      counter:
        ask: "Take both sides of {s} off the perimeter. How many sides have to share what is left?"
        answer: "2"
        accepted: [two]
        wrong: ["1", one]
        why: "Two equal sides share it, and the area uses just one of them."
- name: The perimeter of a rectangle from its area and one side
  note: A missing side of a rectangle from its area
  idea: "Dividing the area by one side gives the other, and then all four sides can be added."
  examples:
    - {question: "A rectangle has an area of [area 54 cm²] and a length of [s 9 cm]. What is its perimeter?", answer: "30 cm"}
    - {question: "A rectangular garden is [s 7 m] wide and covers [area 84 m²]. How much fencing is needed to go all the way round it?", answer: "38 m"}
    - {question: "The area of a rectangle is [area 120 mm²]. One side is [s 8 mm]. Find the perimeter of the rectangle.", answer: "46 mm"}
    - {question: "A rug is [s 8 feet] long and its area is [area 40 square feet]. What is the distance around the rug?", answer: "26 feet"}
    - {question: "Work out the perimeter of a rectangle with width [s 2.5 m] and area [area 15 m²].", answer: "17 m"}
  lines:
    - name: side
      sum: "{area} ÷ {s}"
      unit: s
      ask: "The area is {area} and one side is {s}. How long is the side next to it?"
      smaller: "{s.number} times the missing side makes {area.number}. What is {side.expression}?"
      why: "The area is one side times the other, so the other side is {side.sum}."
    - name: half
      sum: "{s} + {side}"
      unit: s
      ask: "How far is it halfway round the rectangle?"
      smaller: "Halfway round is one length and one width. What is {half.expression}?"
      why: "One length and one width go halfway round: {half.sum}."
    - name: round
      sum: "{half} × 2"
      unit: s
      why: "The whole way round is twice that: {round.sum}."
  answer: "{round}"
  other_ways:
    - - {name: one, sum: "{area} ÷ {s}", unit: s, ask: "How long is the missing side?", why: "The other side is {one.sum}."}
      - {name: pair, sum: "2 × {one}", unit: s, ask: "Two sides have that length. How long are they together?", why: "They make {pair.sum}."}
      - {name: all, sum: "{pair} + 2 × {s}", unit: s, why: "All four sides make {all.sum}."}
  slips:
    - belief: "Stops at the missing side."
      lines: [{name: slip, sum: "{side}", unit: answer}]
      answer: "{slip}"
      counter:
        ask: "{side} is the length of one side. Does the question ask for one side, or for the perimeter?"
        answer: the perimeter
        accepted: [perimeter]
        wrong: [one side, a side]
        why: "It asks for the perimeter. Finding that side is only a step on the way."
    - belief: "Adds only two sides."
      lines: [{name: slip, sum: "{half}", unit: answer}]
      answer: "{slip}"
      counter:
        ask: "Walk along one side of {s} and one side of {side}. Are you all the way round the rectangle, or halfway?"
        answer: halfway
        accepted: [half, half way, only halfway]
        wrong: [all the way, all the way round]
        why: "You are only halfway round. There are two more sides to go."
    - belief: "Uses the area as the length of a side."
      lines: [{name: slip, sum: "2 × ({area} + {s})", unit: answer}]
      answer: "{slip}"
      counter:
        ask: "Is {area} the length of a side, or the space inside?"
        answer: the space inside
        accepted: [inside, the inside, space, the area, the surface]
        wrong: [a side, the length of a side, length]
        why: "It is the space inside, so use it to find the missing side first."
- name: The area of a triangle
  note: The area of a triangle
  idea: "A triangle covers half of a rectangle with the same base and height."
  examples:
    - {question: "A triangle has a base of [b 10 cm] and a height of [h 7 cm]. What is its area?", answer: "35 cm²"}
    - {question: "A triangular sail is [h 6 m] high and [b 4 m] wide at its base. Work out the area of the sail.", answer: "12 m²"}
    - {question: "Find the area of a triangle with base [b 9 mm] and perpendicular height [h 5 mm].", answer: "22.5 mm²"}
    - {question: "A right triangle has legs of [b 8 inches] and [h 15 inches]. What is its area in square inches?", answer: "60 square inches"}
    - {question: "The two shorter sides of a right-angled triangle are [b 12 cm] and [h 5 cm]. Calculate its area.", answer: "30 cm²"}
  lines:
    - name: box
      sum: "{b} × {h}"
      unit: answer
      ask: "Picture a rectangle with the same base and height as the triangle. What is its area?"
      smaller: "The rectangle is {b} by {h}. What is {box.expression}?"
      why: "A rectangle with the same base and height has an area of {box.sum}."
    - ask: "What fraction of that rectangle does the triangle cover?"
      answer: half
      accepted: ["1/2", a half, one half, "0.5"]
      wrong: [all of it, "1/3", "1/4"]
      smaller: "Two copies of the triangle can be cut up to fill the rectangle exactly. What fraction does one copy fill?"
      why: "It covers half, because two copies of the triangle can be cut up to fill the rectangle exactly."
    - name: area
      sum: "{box} ÷ 2"
      unit: answer
      why: "The triangle is half of that rectangle: {area.sum}."
  answer: "{area}"
  other_ways:
    - - {name: halved, sum: "{b} ÷ 2", unit: b, ask: "The triangle can be cut up to make a rectangle, with one side {h} and the other half of {b}. How long is that other side?", why: "Half of {b} is {halved}."}
      - {name: all, sum: "{halved} × {h}", unit: answer, why: "The area is {all.sum}."}
  slips:
    - belief: "Forgets to halve."
      lines: [{name: slip, sum: "{box}", unit: answer}]
      answer: "{slip}"
      counter:
        ask: "A whole rectangle that is {b} by {h} covers {box}. Does the triangle cover the same space, or less?"
        answer: less
        accepted: [smaller, lower, half]
        wrong: [the same, same, more]
        why: "The triangle covers only part of the rectangle, so its area must be less."
    - belief: "Halves both the base and the height."
      lines: [{name: slip, sum: "{box} ÷ 4", unit: answer}]
      answer: "{slip}"
      counter:
        ask: "Cut a rectangle from corner to corner. Is each triangle a half of it, or a quarter?"
        answer: a half
        accepted: [half, "1/2"]
        wrong: [a quarter, quarter, "1/4"]
        why: "Each is a half. Halving both lengths would leave only a quarter of the rectangle."
    - belief: "Adds the base and the height."
      lines: [{name: slip, sum: "{b} + {h}", unit: answer}]
      answer: "{slip}"
      counter:
        ask: "Adding {b} and {h} is like laying two sticks end to end. Does that give a length, or an area?"
        answer: a length
        accepted: [length]
        wrong: [an area, area]
        why: "It gives a length. An area counts rows of squares, which needs multiplying."
- name: The area of a triangle with a sloping side given
  note: The area of a triangle
  idea: "The height of a triangle is at right angles to its base, so a sloping side plays no part in the area."
  examples:
    - {question: "A triangle has a base of [b 10 cm], a sloping side of [slant 8 cm] and a perpendicular height of [h 7 cm]. What is its area?", answer: "35 cm²"}
    - {question: "A triangular flower bed has a base of [b 6 m] and a height of [h 4 m]. Its slanted side is [slant 5 m] long. Work out its area.", answer: "12 m²"}
    - {question: "A right-angled triangle has sides of [h 5 cm], [b 12 cm] and [slant 13 cm]. Find its area.", answer: "30 cm²"}
    - {question: "A right triangle has legs of [b 8 inches] and [h 15 inches] and a hypotenuse of [slant 17 inches]. What is the area?", answer: "60 square inches"}
    - {question: "Calculate the area of an isosceles triangle with slant height [slant 10 mm], base [b 16 mm] and vertical height [h 6 mm].", answer: "48 mm²"}
  lines:
    - ask: "Area needs two lengths that meet at a right angle. Which of the three lengths is not needed?"
      answer: "{slant}"
      accepted: ["{slant.number}", the sloping side, the slant]
      wrong: ["{b}", "{h}"]
      smaller: "The base and the height make a square corner. How long is the sloping side, which is neither of them?"
      why: "The side of {slant} slopes, so it is not needed. The {b} and the {h} are at right angles."
    - name: box
      sum: "{b} × {h}"
      unit: answer
      ask: "Picture a rectangle with the same base and height as the triangle. What is its area?"
      smaller: "The rectangle is {b} by {h}. What is {box.expression}?"
      why: "A rectangle with the same base and height has an area of {box.sum}."
    - ask: "What fraction of that rectangle does the triangle cover?"
      answer: half
      accepted: ["1/2", a half, one half, "0.5"]
      wrong: [all of it, "1/3", "1/4"]
      smaller: "Two copies of the triangle can be cut up to fill the rectangle exactly. What fraction does one copy fill?"
      why: "It covers half, because two copies of the triangle can be cut up to fill the rectangle exactly."
    - name: area
      sum: "{box} ÷ 2"
      unit: answer
      why: "The triangle is half of that rectangle: {area.sum}."
  answer: "{area}"
  other_ways:
    - - {name: halved, sum: "{b} ÷ 2", unit: b, ask: "The triangle can be cut up to make a rectangle, with one side {h} and the other half of {b}. How long is that other side?", why: "Half of {b} is {halved}."}
      - {name: all, sum: "{halved} × {h}", unit: answer, why: "The area is {all.sum}."}
  slips:
    - belief: "Uses the sloping side as the height."
      lines: [{name: slip, sum: "{b} × {slant} ÷ 2", unit: answer}]
      answer: "{slip}"
      counter:
        ask: "Think of a ladder leaning on a wall. Is the height it reaches measured along the ladder, or straight up?"
        answer: straight up
        accepted: [up, straight]
        wrong: [along the ladder, along, the ladder]
        why: "Height is measured straight up from the base, so the sloping side of {slant} is not the height."
    - belief: "Forgets to halve."
      lines: [{name: slip, sum: "{box}", unit: answer}]
      answer: "{slip}"
      counter:
        ask: "A whole rectangle that is {b} by {h} covers {box}. Does the triangle cover the same space, or less?"
        answer: less
        accepted: [smaller, lower, half]
        wrong: [the same, same, more]
        why: "The triangle covers only part of the rectangle, so its area must be less."
    - belief: "Adds the three lengths."
      lines: [{name: slip, sum: "{b} + {h} + {slant}", unit: answer}]
      answer: "{slip}"
      counter:
        ask: "Adding lengths is like laying sticks end to end. Does that give a length, or an area?"
        answer: a length
        accepted: [length]
        wrong: [an area, area]
        why: "It gives a length. An area counts rows of squares, which needs multiplying."
- name: A missing base or height of a triangle
  note: A missing base or height of a triangle from its area
  idea: "Doubling the area of a triangle gives its base times its height."
  examples:
    - {question: "A triangle has an area of [area 35 cm²] and a base of [s 10 cm]. What is its height?", answer: "7 cm"}
    - {question: "A triangular sail is [s 8 m] high and has an area of [area 12 m²]. How long is its base?", answer: "3 m"}
    - {question: "The area of a triangle is [area 54 mm²]. Its perpendicular height is [s 9 mm]. Find the length of the base.", answer: "12 mm"}
    - {question: "A triangular flag covers [area 60 square inches]. Its base is [s 8 inches]. How tall is the flag?", answer: "15 inches"}
    - {question: "Work out the height of a triangle with base [s 4 m] and area [area 9 m²].", answer: "4.5 m"}
  lines:
    - ask: "Picture a rectangle with the same base and height as the triangle. Is its area double the triangle's, or half?"
      answer: double
      accepted: [twice, doubled, "double the triangle's"]
      wrong: [half, the same]
      smaller: "It takes two copies of the triangle to fill the rectangle. Is the rectangle double the triangle, or half?"
      why: "A triangle covers half of that rectangle, so the rectangle's area is double."
    - name: box
      sum: "{area} × 2"
      unit: area
      ask: "What is the area of that rectangle?"
      smaller: "It holds two triangles of {area}. What is {box.expression}?"
      why: "A rectangle with the same base and height has double the area: {box.sum}."
    - name: other
      sum: "{box} ÷ {s}"
      unit: s
      why: "One side of that rectangle is {s}, so the missing length is {other.sum}."
  answer: "{other}"
  other_ways:
    - - {name: halved, sum: "{s} ÷ 2", unit: s, ask: "The area is half of {s} times the missing length. What is half of {s}?", why: "Half of {s} is {halved}."}
      - {name: one, sum: "{area} ÷ {halved}", unit: s, why: "The missing length is {one.sum}."}
  slips:
    - belief: "Divides the area by the known length without doubling."
      lines: [{name: slip, sum: "{area} ÷ {s}", unit: s}]
      answer: "{slip}"
      counter:
        name: check
        sum: "{s} × {slip} ÷ 2"
        unit: area
        ask: "Test it. What is the area of a triangle whose base and height are {s} and {slip}?"
        why: "That triangle covers {check}, which is only half of {area}."
    - belief: "Halves the area instead of doubling it."
      lines: [{name: slip, sum: "{area} ÷ 2 ÷ {s}", unit: s}]
      answer: "{slip}"
      counter:
        ask: "The triangle covers {area}. Does a rectangle with the same base and height cover more than that, or less?"
        answer: more
        accepted: [bigger, larger, greater, double]
        wrong: [less, smaller, lower]
        why: "The rectangle covers more, so the area must be doubled and not halved."
    - belief: "Stops after doubling the area."
      lines: [{name: slip, sum: "{box}", unit: s}]
      answer: "{slip}"
      counter:
        ask: "{box} is the base times the height. Is that a length, or an area?"
        answer: an area
        accepted: [area]
        wrong: [a length, length]
        why: "It is the area of the rectangle. We still need its missing side."
- name: The area of a parallelogram
  note: The area of a parallelogram
  idea: "A parallelogram can be cut and rearranged into a rectangle with the same base and height."
  examples:
    - {question: "A parallelogram has a base of [b 9 cm] and a perpendicular height of [h 5 cm]. What is its area?", answer: "45 cm²"}
    - {question: "A flower bed is a parallelogram with a base of [b 12 m] and a height of [h 7 m]. Work out its area.", answer: "84 m²"}
    - {question: "Find the area of a parallelogram with base [b 14 mm] and vertical height [h 6 mm].", answer: "84 mm²"}
    - {question: "A tile shaped like a parallelogram is [h 4 inches] high and its base is [b 8 inches]. What is its area?", answer: "32 square inches"}
    - {question: "The height of a parallelogram is [h 3.5 cm] and the base is [b 6 cm]. Calculate the area of the parallelogram.", answer: "21 cm²"}
  lines:
    - ask: "Picture cutting a right-angled triangle off one end of the parallelogram and sliding it to the other end. What shape can you make?"
      answer: a rectangle
      accepted: [rectangle, an oblong, a square]
      wrong: [a triangle, a trapezium]
      smaller: "The sloping ends fit together, leaving four square corners. Is that a rectangle or a triangle?"
      why: "The piece fits the other end exactly and makes a rectangle with the same base and height."
    - ask: "Is the area of the new shape bigger than the parallelogram's, smaller, or the same?"
      answer: the same
      accepted: [same, equal]
      wrong: [bigger, smaller]
      smaller: "Nothing was added and nothing was thrown away. Is the area different, or the same?"
      why: "The area is the same, because a piece was only moved."
    - name: area
      sum: "{b} × {h}"
      unit: answer
      why: "The parallelogram has the same area as a rectangle that is {b} by {h}: {area.sum}."
  answer: "{area}"
  other_ways:
    - - {name: one, sum: "{b} × {h} ÷ 2", unit: answer, ask: "Cut the parallelogram from corner to corner into two matching triangles. What is the area of one?", why: "Each triangle covers {one.sum}."}
      - {name: all, sum: "{one} × 2", unit: answer, why: "Both together cover {all.sum}."}
  slips:
    - belief: "Halves base times height, as for a triangle."
      lines: [{name: slip, sum: "{b} × {h} ÷ 2", unit: answer}]
      answer: "{slip}"
      counter:
        ask: "Cut the parallelogram from corner to corner. Your answer is the area of one triangle. How many triangles are there?"
        answer: "2"
        accepted: [two]
        wrong: ["1", one]
        why: "There are two matching triangles, so halving counts only half of the parallelogram."
    - belief: "Adds the lengths as if finding a perimeter."
      lines: [{name: slip, sum: "2 × ({b} + {h})", unit: answer}]
      answer: "{slip}"
      counter:
        ask: "Adding up the sides tells you how far it is round the edge. Does this question ask about the edge, or the space inside?"
        answer: the space inside
        accepted: [inside, the inside, space, the area, the surface]
        wrong: [the distance round the edge, the edge, round the edge, around, the distance round, the outside, the perimeter]
        why: "It asks about the space inside, so we need to count squares."
- name: The area of a parallelogram with a sloping side given
  note: The area of a parallelogram
  idea: "The area of a parallelogram depends on its base and its straight-up height, not on its sloping side."
  examples:
    - {question: "A parallelogram has a base of [b 9 cm], a sloping side of [slant 6 cm] and a perpendicular height of [h 5 cm]. What is its area?", answer: "45 cm²"}
    - {question: "A field is a parallelogram with a base of [b 20 m] and a height of [h 12 m]. Its slanted side is [slant 15 m]. Work out its area.", answer: "240 m²"}
    - {question: "Find the area of a parallelogram with base [b 14 mm], slant height [slant 8 mm] and vertical height [h 6 mm].", answer: "84 mm²"}
    - {question: "A parallelogram has sides of [b 8 inches] and [slant 5 inches]. The height to the longer side is [h 4 inches]. What is the area?", answer: "32 square inches"}
    - {question: "The slant side of a parallelogram is [slant 4 cm], its height is [h 3.5 cm] and its base is [b 6 cm]. Calculate its area.", answer: "21 cm²"}
  lines:
    - ask: "Area needs two lengths that meet at a right angle. Which of the three lengths is not needed?"
      answer: "{slant}"
      accepted: ["{slant.number}", the sloping side, the slant]
      wrong: ["{b}", "{h}"]
      smaller: "The base and the height make a square corner. How long is the sloping side, which is neither of them?"
      why: "The side of {slant} slopes, so it is not needed. The {b} and the {h} are at right angles."
    - ask: "Picture cutting a right-angled triangle off one end of the parallelogram and sliding it to the other end. What shape can you make?"
      answer: a rectangle
      accepted: [rectangle, an oblong, a square]
      wrong: [a triangle, a trapezium]
      smaller: "The sloping ends fit together, leaving four square corners. Is that a rectangle or a triangle?"
      why: "The piece fits the other end exactly and makes a rectangle with the same base and height."
    - ask: "Is the area of the new shape bigger than the parallelogram's, smaller, or the same?"
      answer: the same
      accepted: [same, equal]
      wrong: [bigger, smaller]
      smaller: "Nothing was added and nothing was thrown away. Is the area different, or the same?"
      why: "The area is the same, because a piece was only moved."
    - name: area
      sum: "{b} × {h}"
      unit: answer
      why: "The parallelogram has the same area as a rectangle that is {b} by {h}: {area.sum}."
  answer: "{area}"
  other_ways:
    - - {name: one, sum: "{b} × {h} ÷ 2", unit: answer, ask: "Cut the parallelogram from corner to corner into two matching triangles. What is the area of one?", why: "Each triangle covers {one.sum}."}
      - {name: all, sum: "{one} × 2", unit: answer, why: "Both together cover {all.sum}."}
  slips:
    - belief: "Uses the sloping side as the height."
      lines: [{name: slip, sum: "{b} × {slant}", unit: answer}]
      answer: "{slip}"
      counter:
        ask: "Think of a ladder leaning on a wall. Is the height it reaches measured along the ladder, or straight up?"
        answer: straight up
        accepted: [up, straight]
        wrong: [along the ladder, along, the ladder]
        why: "Height is measured straight up from the base, so the sloping side of {slant} is not the height."
    - belief: "Halves base times height, as for a triangle."
      lines: [{name: slip, sum: "{b} × {h} ÷ 2", unit: answer}]
      answer: "{slip}"
      counter:
        ask: "Cut the parallelogram from corner to corner. Your answer is the area of one triangle. How many triangles are there?"
        answer: "2"
        accepted: [two]
        wrong: ["1", one]
        why: "There are two matching triangles, so halving counts only half of the parallelogram."
    - belief: "Finds the perimeter instead of the area."
      lines: [{name: slip, sum: "2 × ({b} + {slant})", unit: answer}]
      answer: "{slip}"
      counter:
        ask: "Adding up the sides tells you how far it is round the edge. Does this question ask about the edge, or the space inside?"
        answer: the space inside
        accepted: [inside, the inside, space, the area, the surface]
        wrong: [the distance round the edge, the edge, round the edge, around, the distance round, the outside, the perimeter]
        why: "It asks about the space inside, so we need to count squares."
- name: The area of a trapezium
  note: The area of a trapezium
  idea: "Two copies of a trapezium make a parallelogram whose base is the two parallel sides added together."
  examples:
    - {question: "A trapezium has parallel sides of [a 6 cm] and [b 10 cm] and a height of [h 5 cm]. What is its area?", answer: "40 cm²"}
    - {question: "A garden is a trapezium. Its parallel sides are [a 7 m] and [b 11 m] long, and they are [h 4 m] apart. Work out its area.", answer: "36 m²"}
    - {question: "Find the area of a trapezoid with bases [a 8 inches] and [b 13 inches] and height [h 6 inches].", answer: "63 square inches"}
    - {question: "A trapezoid is [h 3 feet] high. Its top base is [a 4 feet] and its bottom base is [b 9 feet]. What is the area of the trapezoid?", answer: "19.5 square feet"}
    - {question: "Calculate the area of a trapezium with perpendicular height [h 8 mm] and parallel sides [a 12 mm] and [b 15 mm].", answer: "108 mm²"}
  lines:
    - name: base
      sum: "{a} + {b}"
      unit: a
      ask: "Turn a copy of the shape upside down and join it on the end to make a parallelogram. How long is its base?"
      smaller: "The side of {a} and the side of {b} now lie end to end. What is {base.expression}?"
      why: "Two copies of the shape make a parallelogram with a base of {base.sum}."
    - name: both
      sum: "{base} × {h}"
      unit: answer
      ask: "The height is still {h}. What area do the two copies cover together?"
      smaller: "A parallelogram's area is its base times its height. What is {both.expression}?"
      why: "The two copies together cover {both.sum}."
    - name: area
      sum: "{both} ÷ 2"
      unit: answer
      why: "One copy covers half of that: {area.sum}."
  answer: "{area}"
  other_ways:
    - - {name: middle, sum: "({a} + {b}) ÷ 2", unit: a, ask: "Halfway up, the width is halfway between {a} and {b}. What is that width?", why: "The width halfway up is {middle.sum}."}
      - {name: all, sum: "{middle} × {h}", unit: answer, why: "The shape evens out into a rectangle of area {all.sum}."}
    - - {name: first, sum: "{a} × {h} ÷ 2", unit: answer, ask: "Cut the shape from corner to corner. What is the area of the triangle with base {a}?", why: "That triangle covers {first.sum}."}
      - {name: second, sum: "{b} × {h} ÷ 2", unit: answer, ask: "What is the area of the triangle with base {b}?", why: "That triangle covers {second.sum}."}
      - {name: all, sum: "{first} + {second}", unit: answer, why: "Together they cover {all.sum}."}
  slips:
    - belief: "Forgets to halve."
      lines: [{name: slip, sum: "{both}", unit: answer}]
      answer: "{slip}"
      counter:
        ask: "You used a base of {base}, which is both parallel sides end to end. How many copies of the shape does it take to make that base?"
        answer: "2"
        accepted: [two]
        wrong: ["1", one]
        why: "It takes two copies, so {both} is the area of two of them."
    - belief: "Uses only one of the parallel sides."
      lines: [{name: slip, sum: "{b} × {h}", unit: answer}]
      answer: "{slip}"
      counter:
        ask: "Your sum is for a shape that is {b} wide all the way up. Does this shape stay the same width, or change?"
        answer: change
        accepted: [it changes, changes]
        wrong: [the same, same, stay the same]
        why: "Its width changes between {a} and {b}, so both sides matter."
    - belief: "Multiplies the parallel sides instead of adding them."
      lines: [{name: slip, sum: "{a} × {b} × {h} ÷ 2", unit: answer}]
      answer: "{slip}"
      counter:
        ask: "Lay the sides of {a} and {b} end to end. How long is the line they make?"
        answer: "{base}"
        why: "They make {base}. The parallel sides are added, not multiplied."
- name: The circumference of a circle from its diameter
  note: The circumference of a circle
  idea: "The distance round any circle is pi times the distance across it."
  examples:
    - {question: "A circle has a diameter of [d 10 cm]. What is its circumference? Use π = 3.14.", answer: "31.4 cm"}
    - {question: "A round pond is [d 6 m] across. How far is it round the edge of the pond? Use π = 3.14.", answer: "18.84 m"}
    - {question: "Find the circumference of a circle with diameter [d 9 mm]. Give your answer to 1 decimal place.", answer: "28.3 mm"}
    - {question: "A bicycle wheel has a diameter of [d 26 inches]. How far does it travel in a full turn? Use 3.14 for pi.", answer: "81.64 inches"}
    - {question: "How much ribbon goes around a circular cake of diameter [d 25 cm]?", answer: "78.5 cm"}
  lines:
    - ask: "Does the {d} go right across the circle, or only from the centre to the edge?"
      answer: right across
      accepted: [across, all the way across, the diameter]
      wrong: [from the centre to the edge, centre to edge, the radius, halfway]
      smaller: "The {d} is the diameter. Does a diameter go right across, or stop at the centre?"
      why: "The {d} is the diameter, which goes right across through the centre."
    - ask: "Picture a string as long as the diameter. Do about two, three or four of those strings fit round the circle?"
      answer: three
      accepted: ["3", about three, "just over 3", pi, "3.14"]
      wrong: [two, four]
      smaller: "The exact number of strings is π, which is about {pi}. Is that nearest to two, three or four?"
      why: "Just over three fit round any circle. That number is π, which is about {pi}."
    - name: round
      sum: "{pi} × {d}"
      unit: d
      why: "The distance round is π times the diameter: {round.sum}."
  answer: "{round}"
  other_ways:
    - - {name: three, sum: "3 × {d}", unit: answer, ask: "The edge is a little more than three diameters. How long are three diameters?", why: "Three diameters make {three.sum}."}
      - {name: all, sum: "{three} + ({pi} − 3) × {d}", unit: answer, why: "With the little bit more, it is {all.sum}."}
  slips:
    - belief: "Doubles the diameter, as if it were the radius."
      lines: [{name: slip, sum: "2 × {pi} × {d}", unit: answer}]
      answer: "{slip}"
      counter:
        ask: "Picture a square that just fits round the circle, with four sides of {d}. Is the way round the circle longer than the way round the square, or shorter?"
        answer: shorter
        accepted: [less, smaller]
        wrong: [longer, more]
        why: "The circle cuts the corners, so it is less than four diameters round. Your answer is more than six."
    - belief: "Multiplies pi by the radius."
      lines: [{name: slip, sum: "{pi} × {d} ÷ 2", unit: answer}]
      answer: "{slip}"
      counter:
        ask: "Walk straight across the circle and back. Is going right round the edge longer than that, or shorter?"
        answer: longer
        accepted: [more, further]
        wrong: [shorter, less]
        why: "Going round is longer, so it must be more than two diameters. Your answer is less."
    - belief: "Finds the area instead of the circumference."
      lines: [{name: slip, sum: "{pi} × {d} × {d} ÷ 4", unit: answer}]
      answer: "{slip}"
      counter:
        ask: "Multiplying the radius by itself counts squares. Does this question ask about the space inside, or the distance round the edge?"
        answer: the distance round the edge
        accepted: [the edge, round the edge, around, the distance round, the outside, the perimeter]
        wrong: [the space inside, inside, the inside, space, the area, the surface]
        why: "It asks about the distance round the edge, which is a length and not a count of squares."
- name: The circumference of a circle from its radius
  note: The circumference of a circle
  idea: "The diameter is twice the radius, and the distance round a circle is pi diameters."
  examples:
    - {question: "A circle has a radius of [r 5 cm]. What is its circumference? Use π = 3.14.", answer: "31.4 cm"}
    - {question: "A circular pond has a radius of [r 4 m]. How far is it round the edge of the pond? Use π = 3.14.", answer: "25.12 m"}
    - {question: "Find the circumference of a circle with radius [r 7 mm]. Give your answer to 1 decimal place.", answer: "44.0 mm"}
    - {question: "A wheel has a radius of [r 12 inches]. How far does it roll in a full turn? Use 3.14 for pi.", answer: "75.36 inches"}
    - {question: "It is [r 15 m] from the centre of a circular track to its edge. What is the distance around the track?", answer: "94.2 m"}
  lines:
    - name: d
      sum: "2 × {r}"
      unit: r
      ask: "It is {r} from the centre to the edge. How far is it right across the circle?"
      smaller: "Right across is one radius and then another. What is {d.expression}?"
      why: "The diameter is twice the radius: {d.sum}."
    - ask: "Picture a string as long as the diameter. Do about two, three or four of those strings fit round the circle?"
      answer: three
      accepted: ["3", about three, "just over 3", pi, "3.14"]
      wrong: [two, four]
      smaller: "The exact number of strings is π, which is about {pi}. Is that nearest to two, three or four?"
      why: "Just over three fit round any circle. That number is π, which is about {pi}."
    - name: round
      sum: "{pi} × {d}"
      unit: r
      why: "The distance round is π times the diameter: {round.sum}."
  answer: "{round}"
  other_ways:
    - - {name: half, sum: "{pi} × {r}", unit: r, ask: "Halfway round a circle is π times the radius. How far is that?", why: "Halfway round is {half.sum}."}
      - {name: all, sum: "2 × {half}", unit: r, why: "All the way round is {all.sum}."}
  slips:
    - belief: "Multiplies pi by the radius without doubling."
      lines: [{name: slip, sum: "{pi} × {r}", unit: answer}]
      answer: "{slip}"
      counter:
        ask: "Walk straight across the circle and back. Is going right round the edge longer than that, or shorter?"
        answer: longer
        accepted: [more, further]
        wrong: [shorter, less]
        why: "Going round is longer, so it must be more than two lots of {d}. Your answer is less."
    - belief: "Finds the area instead of the circumference."
      lines: [{name: slip, sum: "{pi} × {r} × {r}", unit: answer}]
      answer: "{slip}"
      counter:
        ask: "Multiplying the radius by itself counts squares. Does this question ask about the space inside, or the distance round the edge?"
        answer: the distance round the edge
        accepted: [the edge, round the edge, around, the distance round, the outside, the perimeter]
        wrong: [the space inside, inside, the inside, space, the area, the surface]
        why: "It asks about the distance round the edge, which is a length and not a count of squares."
    - belief: "Stops at the diameter."
      lines: [{name: slip, sum: "{d}", unit: answer}]
      answer: "{slip}"
      counter:
        ask: "Does a line of {d} go across the circle, or round it?"
        answer: across
        accepted: [across the circle]
        wrong: [round, around, round it]
        why: "It goes across. The way round the edge is longer."
- name: The area of a circle from its radius
  note: The area of a circle
  idea: "A circle covers pi times as much as a square drawn on its radius."
  examples:
    - {question: "A circle has a radius of [r 5 cm]. What is its area? Use π = 3.14.", answer: "78.5 cm²"}
    - {question: "A circular lawn has a radius of [r 10 m]. Work out the area of the lawn. Use π = 3.14.", answer: "314 m²"}
    - {question: "Find the area of a circle with radius [r 7 mm]. Give your answer to 1 decimal place.", answer: "153.9 mm²"}
    - {question: "A sprinkler waters a circle of grass up to [r 6 feet] away. How many square feet does it water? Use 3.14 for pi.", answer: "113.04 square feet"}
    - {question: "The radius of a round table top is [r 40 cm]. Calculate its area.", answer: "5024 cm²"}
  lines:
    - name: square
      sum: "{r} × {r}"
      unit: answer
      ask: "Picture a square with the radius as one of its sides. What is the area of that square?"
      smaller: "The square is {r} long and {r} wide. What is {square.expression}?"
      why: "A square drawn on the radius has an area of {square.sum}."
    - ask: "Four of those squares cover the circle, with corners sticking out. Is the circle's area about two, three or four of the squares?"
      answer: three
      accepted: ["3", about three, "just over 3", pi, "3.14"]
      wrong: [two, four]
      smaller: "The exact number of squares is π, which is about {pi}. Is that nearest to two, three or four?"
      why: "Any circle holds just over three of those squares. That number is π, which is about {pi}."
    - name: area
      sum: "{pi} × {square}"
      unit: answer
      why: "The circle's area is π times that square: {area.sum}."
  answer: "{area}"
  other_ways:
    - - {name: long, sum: "{pi} × {r}", unit: r, ask: "Thin slices of the circle fit together into a rectangle that is π times the radius long. How long is that?", why: "It is {long.sum} long."}
      - {name: all, sum: "{long} × {r}", unit: answer, why: "It is one radius wide, so its area is {all.sum}."}
  slips:
    - belief: "Doubles the radius instead of squaring it, which gives the circumference."
      lines: [{name: slip, sum: "2 × {pi} × {r}", unit: answer}]
      answer: "{slip}"
      counter:
        ask: "Your sum doubles the radius. To find the area of a square with sides of {r}, do you double the side or multiply it by itself?"
        answer: multiply it by itself
        accepted: [by itself, itself, multiply, square it]
        wrong: [double, double it, double the side]
        why: "Area needs the radius times itself. Doubling it and multiplying by π gives the distance round a circle."
    - belief: "Squares the diameter instead of the radius."
      lines: [{name: slip, sum: "4 × {pi} × {square}", unit: answer}]
      answer: "{slip}"
      counter:
        name: check
        sum: "4 × {square}"
        unit: answer
        ask: "Four squares of {square} cover the whole circle, with room to spare. What area is that?"
        why: "The circle fits inside {check}, so its area must be less than that."
    - belief: "Squares the radius but forgets pi."
      lines: [{name: slip, sum: "{square}", unit: answer}]
      answer: "{slip}"
      counter:
        ask: "A square of {square} reaches only from the centre to the edge. Does the whole circle cover more than that square, or less?"
        answer: more
        accepted: [bigger, larger, greater]
        wrong: [less, smaller, lower]
        why: "That square covers just one quarter of the circle and a bit outside it, so the circle covers more."
- name: The area of a circle from its diameter
  note: The area of a circle
  idea: "Halve the diameter first, because a circle covers pi times as much as a square drawn on its radius."
  examples:
    - {question: "A circle has a diameter of [d 10 cm]. What is its area? Use π = 3.14.", answer: "78.5 cm²"}
    - {question: "A round pond is [d 6 m] across. Work out the area of the pond. Use π = 3.14.", answer: "28.26 m²"}
    - {question: "Find the area of a circle with diameter [d 14 mm]. Give your answer to 1 decimal place.", answer: "153.9 mm²"}
    - {question: "A pizza has a diameter of [d 12 inches]. What is its area in square inches? Use 3.14 for pi.", answer: "113.04 square inches"}
    - {question: "The diameter of a circular rug is [d 3 m]. Calculate its area to 2 decimal places.", answer: "7.07 m²"}
  lines:
    - name: r
      sum: "{d} ÷ 2"
      unit: d
      ask: "The diameter is {d}. How far is it from the centre to the curved edge?"
      smaller: "That distance is the radius, which is half the diameter. What is {r.expression}?"
      why: "The radius is half the diameter: {r.sum}."
    - name: square
      sum: "{r} × {r}"
      unit: answer
      ask: "Picture a square with the radius as one of its sides. What is the area of that square?"
      smaller: "The square is {r} long and {r} wide. What is {square.expression}?"
      why: "A square drawn on the radius has an area of {square.sum}."
    - ask: "Four of those squares cover the circle, with corners sticking out. Is the circle's area about two, three or four of the squares?"
      answer: three
      accepted: ["3", about three, "just over 3", pi, "3.14"]
      wrong: [two, four]
      smaller: "The exact number of squares is π, which is about {pi}. Is that nearest to two, three or four?"
      why: "Any circle holds just over three of those squares. That number is π, which is about {pi}."
    - name: area
      sum: "{pi} × {square}"
      unit: answer
      why: "The circle's area is π times that square: {area.sum}."
  answer: "{area}"
  other_ways:
    - - {name: radius, sum: "{d} ÷ 2", unit: d, ask: "What is the radius?", why: "The radius is {radius.sum}."}
      - {name: long, sum: "{pi} × {r}", unit: r, ask: "Thin slices of the circle fit together into a rectangle that is π times the radius long. How long is that?", why: "It is {long.sum} long."}
      - {name: all, sum: "{long} × {r}", unit: answer, why: "It is one radius wide, so its area is {all.sum}."}
  slips:
    - belief: "Uses the diameter as the radius."
      lines: [{name: slip, sum: "{pi} × {d} × {d}", unit: answer}]
      answer: "{slip}"
      counter:
        name: check
        sum: "{d} × {d}"
        unit: answer
        ask: "The circle fits inside a square with sides of {d}. What is the area of that square?"
        why: "The circle fits inside {check}, so its area must be less than that."
    - belief: "Finds the circumference instead of the area."
      lines: [{name: slip, sum: "{pi} × {d}", unit: answer}]
      answer: "{slip}"
      counter:
        ask: "π times the diameter tells you how far it is round the edge. Does this question ask about the edge, or the space inside?"
        answer: the space inside
        accepted: [inside, the inside, space, the area, the surface]
        wrong: [the distance round the edge, the edge, round the edge, around, the distance round, the outside, the perimeter]
        why: "It asks about the space inside, so we need to count squares."
    - belief: "Squares the radius but forgets pi."
      lines: [{name: slip, sum: "{square}", unit: answer}]
      answer: "{slip}"
      counter:
        ask: "A square of {square} reaches only from the centre to the edge. Does the whole circle cover more than that square, or less?"
        answer: more
        accepted: [bigger, larger, greater]
        wrong: [less, smaller, lower]
        why: "That square covers just one quarter of the circle and a bit outside it, so the circle covers more."
- name: The area of a semicircle from its diameter
  note: The area or perimeter of a semicircle or quarter circle
  idea: "A semicircle is half a circle, so find the area of the whole circle from its radius and halve it."
  examples:
    - {question: "A semicircle has a diameter of [d 20 cm]. What is its area? Use π = 3.14.", answer: "157 cm²"}
    - {question: "A flower bed is a semicircle with a straight edge of [d 6 m]. Work out its area. Use π = 3.14.", answer: "14.13 m²"}
    - {question: "Find the area of a semicircle with diameter [d 14 mm]. Give your answer to 1 decimal place.", answer: "77.0 mm²"}
    - {question: "A semicircular rug is [d 8 feet] across its straight side. What is its area? Use 3.14 for pi.", answer: "25.12 square feet"}
    - {question: "The diameter of a semi-circular window is [d 60 cm]. Calculate the area of the glass.", answer: "1413 cm²"}
  lines:
    - name: r
      sum: "{d} ÷ 2"
      unit: d
      ask: "The diameter is {d}. How far is it from the centre to the curved edge?"
      smaller: "That distance is the radius, which is half the diameter. What is {r.expression}?"
      why: "The radius is half the diameter: {r.sum}."
    - name: square
      sum: "{r} × {r}"
      unit: answer
      ask: "Picture a square with the radius as one of its sides. What is the area of that square?"
      smaller: "The square is {r} long and {r} wide. What is {square.expression}?"
      why: "A square drawn on the radius has an area of {square.sum}."
    - name: full
      sum: "{pi} × {square}"
      unit: answer
      ask: "Using {pi} for π, what would the area of the whole circle be?"
      smaller: "A circle holds π of those squares. What is {full.expression}?"
      why: "A whole circle would cover π times that square: {full.sum}."
    - name: area
      sum: "{full} ÷ 2"
      unit: answer
      why: "A semicircle is half of the circle: {area.sum}."
  answer: "{area}"
  other_ways:
    - - {name: halved, sum: "{r} × {r} ÷ 2", unit: answer, ask: "You can halve before using π. What is half the area of a square drawn on the radius?", why: "Half of that square is {halved.sum}."}
      - {name: all, sum: "{pi} × {halved}", unit: answer, why: "The semicircle covers {all.sum}."}
  slips:
    - belief: "Finds the area of the whole circle."
      lines: [{name: slip, sum: "{full}", unit: answer}]
      answer: "{slip}"
      counter:
        ask: "A whole circle covers {full}. What fraction of a circle is this shape?"
        answer: half
        accepted: ["1/2", a half, "0.5"]
        wrong: [all of it, "1/4"]
        why: "It is half a circle, so it covers only half as much."
    - belief: "Uses the diameter as the radius."
      lines: [{name: slip, sum: "{pi} × {d} × {d} ÷ 2", unit: answer}]
      answer: "{slip}"
      counter:
        name: check
        sum: "{d} × {r}"
        unit: answer
        ask: "The semicircle fits inside a rectangle that is {d} by {r}. What is the area of that rectangle?"
        why: "The semicircle fits inside {check}, so its area must be less than that."
    - belief: "Finds the length of the curve instead of the area."
      lines: [{name: slip, sum: "{pi} × {r}", unit: answer}]
      answer: "{slip}"
      counter:
        ask: "Half of π times the diameter is the length of the curved edge. Does this question ask about the edge, or the space inside?"
        answer: the space inside
        accepted: [inside, the inside, space, the area, the surface]
        wrong: [the distance round the edge, the edge, round the edge, around, the distance round, the outside, the perimeter]
        why: "It asks about the space inside, so the radius must be multiplied by itself."
- name: The area of a semicircle from its radius
  note: The area or perimeter of a semicircle or quarter circle
  idea: "A semicircle is half a circle, so find the area of the whole circle and halve it."
  examples:
    - {question: "A semicircle has a radius of [r 10 cm]. What is its area? Use π = 3.14.", answer: "157 cm²"}
    - {question: "A stage is a semicircle with a radius of [r 3 m]. Work out the area of the stage. Use π = 3.14.", answer: "14.13 m²"}
    - {question: "Find the area of a semicircle with radius [r 7 mm]. Give your answer to 1 decimal place.", answer: "77.0 mm²"}
    - {question: "A semicircular rug has a radius of [r 4 feet]. How many square feet does it cover? Use 3.14 for pi.", answer: "25.12 square feet"}
    - {question: "The radius of a semi-circular window is [r 30 cm]. Calculate the area of the glass.", answer: "1413 cm²"}
  lines:
    - name: square
      sum: "{r} × {r}"
      unit: answer
      ask: "Picture a square with the radius as one of its sides. What is the area of that square?"
      smaller: "The square is {r} long and {r} wide. What is {square.expression}?"
      why: "A square drawn on the radius has an area of {square.sum}."
    - name: full
      sum: "{pi} × {square}"
      unit: answer
      ask: "Using {pi} for π, what would the area of the whole circle be?"
      smaller: "A circle holds π of those squares. What is {full.expression}?"
      why: "A whole circle would cover π times that square: {full.sum}."
    - name: area
      sum: "{full} ÷ 2"
      unit: answer
      why: "A semicircle is half of the circle: {area.sum}."
  answer: "{area}"
  other_ways:
    - - {name: halved, sum: "{r} × {r} ÷ 2", unit: answer, ask: "You can halve before using π. What is half the area of a square drawn on the radius?", why: "Half of that square is {halved.sum}."}
      - {name: all, sum: "{pi} × {halved}", unit: answer, why: "The semicircle covers {all.sum}."}
  slips:
    - belief: "Finds the area of the whole circle."
      lines: [{name: slip, sum: "{full}", unit: answer}]
      answer: "{slip}"
      counter:
        ask: "A whole circle covers {full}. What fraction of a circle is this shape?"
        answer: half
        accepted: ["1/2", a half, "0.5"]
        wrong: [all of it, "1/4"]
        why: "It is half a circle, so it covers only half as much."
    - belief: "Doubles the radius instead of squaring it."
      lines: [{name: slip, sum: "{pi} × {r}", unit: answer}]
      answer: "{slip}"
      counter:
        ask: "Your sum doubles the radius. To find the area of a square with sides of {r}, do you double the side or multiply it by itself?"
        answer: multiply it by itself
        accepted: [by itself, itself, multiply, square it]
        wrong: [double, double it, double the side]
        why: "Area needs the radius times itself. Doubling it and multiplying by π gives the distance round a circle."
    - belief: "Halves the radius instead of the area."
      lines: [{name: slip, sum: "{full} ÷ 4", unit: answer}]
      answer: "{slip}"
      counter:
        ask: "Fold a paper circle in half. Does the distance from the centre to the curved edge get shorter, or stay the same?"
        answer: stay the same
        accepted: [the same, same]
        wrong: [shorter, get shorter, half]
        why: "The radius is still {r}. It is the area that is halved."
- name: The perimeter of a semicircle from its diameter
  note: The area or perimeter of a semicircle or quarter circle
  idea: "The edge of a semicircle is half of a circle's circumference together with the straight side."
  examples:
    - {question: "A semicircle has a diameter of [d 10 cm]. What is its perimeter? Use π = 3.14.", answer: "25.7 cm"}
    - {question: "A flower bed is a semicircle with a straight edge of [d 6 m]. How much edging goes all the way round it? Use π = 3.14.", answer: "15.42 m"}
    - {question: "Find the perimeter of a semicircle with diameter [d 14 mm]. Give your answer to 1 decimal place.", answer: "36.0 mm"}
    - {question: "A semicircular rug is [d 8 feet] across its straight side. What is the distance around the rug? Use 3.14 for pi.", answer: "20.56 feet"}
    - {question: "The diameter of a semi-circular window is [d 60 cm]. Calculate the perimeter of the window.", answer: "154.2 cm"}
  lines:
    - name: full
      sum: "{pi} × {d}"
      unit: d
      ask: "Using {pi} for π, how far would it be round the whole circle?"
      smaller: "The distance round a circle is π times its diameter. What is {full.expression}?"
      why: "The distance round a whole circle would be {full.sum}."
    - name: curve
      sum: "{full} ÷ 2"
      unit: d
      ask: "How long is the curved edge of the semicircle?"
      smaller: "The curve is half of the circle. What is {curve.expression}?"
      why: "The curved edge is half of that: {curve.sum}."
    - ask: "Trace along the curve with your finger. How much further is it to get back to where you started?"
      answer: "{d}"
      accepted: [the diameter, the straight side, the straight edge]
      wrong: ["0", "{curve}"]
      smaller: "The way back is the straight side, which is the diameter. How long is it?"
      why: "You still have to go along the straight side, which is the diameter of {d}."
    - name: round
      sum: "{curve} + {d}"
      unit: d
      why: "The curve and the straight side together make {round.sum}."
  answer: "{round}"
  other_ways:
    - - {name: r, sum: "{d} ÷ 2", unit: d, ask: "What is the radius?", why: "The radius is {r.sum}."}
      - {name: arc, sum: "{pi} × {r}", unit: d, ask: "Halfway round a circle is π times the radius. How long is the curve?", why: "The curve is {arc.sum}."}
      - {name: all, sum: "{arc} + {d}", unit: d, why: "With the straight side it is {all.sum}."}
  slips:
    - belief: "Leaves out the straight side."
      lines: [{name: slip, sum: "{curve}", unit: answer}]
      answer: "{slip}"
      counter:
        ask: "Picture a fence along the curve only. Is the shape closed all the way round, or is there a gap?"
        answer: a gap
        accepted: [gap, there is a gap, open]
        wrong: [closed, closed all the way round]
        why: "There is a gap along the straight side, which is part of the perimeter too."
    - belief: "Finds the circumference of the whole circle."
      lines: [{name: slip, sum: "{full}", unit: answer}]
      answer: "{slip}"
      counter:
        ask: "{full} goes round a whole circle. What fraction of that curve does a semicircle have?"
        answer: half
        accepted: ["1/2", a half, "0.5"]
        wrong: [all of it, "1/4"]
        why: "It has half of the curve, and a straight side in place of the rest."
    - belief: "Adds the diameter without halving the circumference."
      lines: [{name: slip, sum: "{full} + {d}", unit: answer}]
      answer: "{slip}"
      counter:
        ask: "You used {full} for the curve. Does that go round a whole circle, or half of one?"
        answer: a whole circle
        accepted: [whole, the whole circle]
        wrong: [half, half of one]
        why: "It goes round a whole circle, and a semicircle has only half of that curve."
- name: The area of two rectangles joined together
  note: The area of a compound shape
  idea: "Split a compound shape into rectangles, find each area and add them."
  examples:
    - {question: "An L-shape is made of two rectangles. One is [l 8 cm] by [w 3 cm] and the other is [a 5 cm] by [b 2 cm]. What is the total area?", answer: "34 cm²"}
    - {question: "An L-shaped room splits into a rectangle measuring [l 6 m] by [w 5 m] and a rectangle measuring [a 4 m] by [b 3 m]. Work out the area of the floor.", answer: "42 m²"}
    - {question: "A compound shape is formed by joining a [l 12 mm] by [w 4 mm] rectangle to a [a 7 mm] by [b 6 mm] rectangle. Find its area.", answer: "90 mm²"}
    - {question: "A deck has two rectangular sections. The first is [l 15 feet] long and [w 10 feet] wide. The second is [a 8 feet] long and [b 6 feet] wide. What is the area of the whole deck?", answer: "198 square feet"}
    - {question: "A T-shape has a top bar [l 10 cm] long and [w 2 cm] wide, and a stem [a 7 cm] long and [b 3 cm] wide. Calculate the area of the shape.", answer: "41 cm²"}
  lines:
    - ask: "The shape is made of two parts that do not overlap. Do you add their areas, or take one from the other?"
      answer: add
      accepted: [add them, add their areas, plus]
      wrong: [take one from the other, subtract, take away, multiply]
      smaller: "If you painted the whole shape, you would paint both parts. Do you add their areas or subtract?"
      why: "The whole shape covers both parts, so their areas are added."
    - name: first
      sum: "{l} × {w}"
      unit: answer
      ask: "What is the area of the part that is {l} by {w}?"
      smaller: "Picture rows of squares, with {l.number} in each row. What is {first.expression}?"
      why: "One part covers {first.sum}."
    - name: second
      sum: "{a} × {b}"
      unit: answer
      ask: "What is the area of the other part, which is {a} by {b}?"
      smaller: "Picture rows of squares, with {a.number} in each row. What is {second.expression}?"
      why: "The other part covers {second.sum}."
    - name: area
      sum: "{first} + {second}"
      unit: answer
      why: "The whole shape covers {area.sum}."
  answer: "{area}"
  slips:
    - belief: "Finds the area of only one rectangle."
      lines: [{name: slip, sum: "{first}", unit: answer}]
      answer: "{slip}"
      counter:
        ask: "{first} is the area of one part. Does the question ask about that part, or the whole shape?"
        answer: the whole shape
        accepted: [whole, the whole, both, both parts]
        wrong: [that part, one part]
        why: "It asks about the whole shape, so the other part must be counted too."
    - belief: "Adds all the lengths."
      lines: [{name: slip, sum: "{l} + {w} + {a} + {b}", unit: answer}]
      answer: "{slip}"
      counter:
        ask: "Adding lengths is like laying sticks end to end. Does that give a length, or an area?"
        answer: a length
        accepted: [length]
        wrong: [an area, area]
        why: "It gives a length. An area counts rows of squares, which needs multiplying."
    - belief: "Adds the lengths and the widths, then multiplies."
      lines: [{name: slip, sum: "({l} + {a}) × ({w} + {b})", unit: answer}]
      answer: "{slip}"
      counter:
        ask: "Your sum is for one big rectangle, with both lengths along it and both widths across it. Would the two parts fill it, or leave gaps?"
        answer: leave gaps
        accepted: [gaps]
        wrong: [fill it, fill]
        why: "They would leave gaps, so that rectangle is too big. Find each part's area on its own."
    - belief: "Multiplies the two areas."
      lines: [{name: slip, sum: "{first} × {second}", unit: answer}]
      answer: "{slip}"
      counter:
        ask: "One mat covers 10 squares and another covers 100 squares. How many squares do they cover side by side?"
        answer: "110"
        wrong: ["1000"]
        why: "They cover 110 squares, so areas that are joined are added."
- name: The area of a rectangle with a triangle joined on
  note: The area of a compound shape
  idea: "Split the shape into a rectangle and a triangle that share a side, and add their areas."
  examples:
    - {question: "A shape is a rectangle [b 8 cm] wide and [w 5 cm] tall, with a triangle of height [h 3 cm] on top. The triangle is as wide as the rectangle. What is the total area?", answer: "52 cm²"}
    - {question: "The end wall of a house is a rectangle [b 6 m] wide and [w 4 m] high, topped by a triangular roof [h 3 m] high. Work out the area of the whole wall.", answer: "33 m²"}
    - {question: "A pentagon is made from a [b 10 mm] by [w 7 mm] rectangle and a triangle of height [h 4 mm] joined along the longer side. Find its area.", answer: "90 mm²"}
    - {question: "A sign is a rectangle [w 20 inches] long and [b 12 inches] wide, with a triangle on its end that sticks out [h 5 inches]. What is the area of the sign?", answer: "270 square inches"}
    - {question: "A compound shape has a triangle with height [h 6 cm] on top of a rectangle of height [w 4 cm]. Both have a base of [b 9 cm]. Calculate the area.", answer: "63 cm²"}
  lines:
    - ask: "The shape is made of two parts that do not overlap. Do you add their areas, or take one from the other?"
      answer: add
      accepted: [add them, add their areas, plus]
      wrong: [take one from the other, subtract, take away, multiply]
      smaller: "If you painted the whole shape, you would paint both parts. Do you add their areas or subtract?"
      why: "The whole shape covers both parts, so their areas are added."
    - name: first
      sum: "{b} × {w}"
      unit: answer
      ask: "What is the area of the rectangle on its own?"
      smaller: "The rectangle is {b} by {w}. What is {first.expression}?"
      why: "The rectangle covers {first.sum}."
    - name: second
      sum: "{b} × {h} ÷ 2"
      unit: answer
      ask: "The triangle's base is the side of {b}. What is the area of the triangle?"
      smaller: "The triangle is half of a rectangle that is {b} by {h}. What is {second.expression}?"
      why: "The triangle covers half of its base times its height: {second.sum}."
    - name: area
      sum: "{first} + {second}"
      unit: answer
      why: "The whole shape covers {area.sum}."
  answer: "{area}"
  other_ways:
    - - {name: box, sum: "{b} × ({w} + {h})", unit: answer, ask: "Picture one big rectangle that just holds the whole shape. What is its area?", why: "That rectangle covers {box.sum}."}
      - {name: gaps, sum: "{b} × {h} ÷ 2", unit: answer, ask: "The empty space beside the triangle is as big as the triangle. What is its area?", why: "The empty space is {gaps.sum}."}
      - {name: all, sum: "{box} − {gaps}", unit: answer, why: "The shape covers {all.sum}."}
  slips:
    - belief: "Forgets to halve for the triangle."
      lines: [{name: slip, sum: "{first} + {b} × {h}", unit: answer}]
      answer: "{slip}"
      counter:
        ask: "Picture a rectangle that is {b} by {h} drawn round the triangle. Does the triangle fill all of it, or half?"
        answer: half
        accepted: ["1/2", a half]
        wrong: [all, all of it]
        why: "The triangle fills half, so its base times its height must be halved."
    - belief: "Finds only the rectangle."
      lines: [{name: slip, sum: "{first}", unit: answer}]
      answer: "{slip}"
      counter:
        ask: "{first} is the area of one part. Does the question ask about that part, or the whole shape?"
        answer: the whole shape
        accepted: [whole, the whole, both, both parts]
        wrong: [that part, one part]
        why: "It asks about the whole shape, so the other part must be counted too."
    - belief: "Halves the whole shape."
      lines: [{name: slip, sum: "({first} + {b} × {h}) ÷ 2", unit: answer}]
      answer: "{slip}"
      counter:
        ask: "You halved both parts. Which part needs halving: the rectangle or the triangle?"
        answer: the triangle
        accepted: [triangle]
        wrong: [the rectangle, rectangle, both]
        why: "Only the triangle is half of base times height. All of the rectangle counts."
- name: The area left when a rectangle is cut out of a rectangle
  note: "The area left round a hole, or of a border"
  idea: "Find the area of the whole rectangle, then take away the piece that does not count."
  examples:
    - {question: "A rectangle measures [l 10 cm] by [w 7 cm]. A rectangle measuring [a 4 cm] by [b 3 cm] is cut from a corner to make an L-shape. What is the area of the shape that is left?", answer: "58 cm²"}
    - {question: "A garden is [l 12 m] long and [w 8 m] wide. It has a pond [a 5 m] long and [b 2 m] wide, and the rest is grass. Work out the area of the grass.", answer: "86 m²"}
    - {question: "A wall [l 15 feet] long and [w 9 feet] high has a window [a 4 feet] by [b 3 feet]. What area of the wall needs painting?", answer: "123 square feet"}
    - {question: "A [a 6 cm] by [b 5 cm] rectangular hole is removed from a [l 20 cm] by [w 14 cm] sheet of card. Find the remaining area.", answer: "250 cm²"}
    - {question: "A photo [a 8 inches] by [b 6 inches] sits in a frame that is [l 12 inches] by [w 10 inches] on the outside. What is the area of the shaded border?", answer: "72 square inches"}
  lines:
    - name: big
      sum: "{l} × {w}"
      unit: answer
      ask: "What is the area of the whole rectangle, before any part is left out?"
      smaller: "The whole rectangle is {l} by {w}. What is {big.expression}?"
      why: "The whole rectangle covers {big.sum}."
    - name: piece
      sum: "{a} × {b}"
      unit: answer
      ask: "What is the area of the piece that does not count?"
      smaller: "That piece is {a} by {b}. What is {piece.expression}?"
      why: "The piece that does not count covers {piece.sum}."
    - ask: "Should that piece's area be added to the whole rectangle, or taken away from it?"
      answer: taken away
      accepted: [take away, subtract, subtracted, take it away]
      wrong: [added, add]
      smaller: "The piece is not part of the area we want. Do we add it or take it away?"
      why: "The piece is inside the rectangle but does not count, so its area is taken away."
    - name: area
      sum: "{big} − {piece}"
      unit: answer
      why: "The area that is left is {area.sum}."
  answer: "{area}"
  other_ways:
    - - {name: strip, sum: "{l} × ({w} − {b})", unit: answer, ask: "Picture the piece in a corner, so that a full strip {l} long runs beside it. What is the area of that strip?", why: "That strip covers {strip.sum}."}
      - {name: end, sum: "({l} − {a}) × {b}", unit: answer, ask: "One more rectangle is left, next to the piece. What is its area?", why: "That rectangle covers {end.sum}."}
      - {name: all, sum: "{strip} + {end}", unit: answer, why: "Together they cover {all.sum}."}
  slips:
    - belief: "Finds the whole rectangle and stops."
      lines: [{name: slip, sum: "{big}", unit: answer}]
      answer: "{slip}"
      counter:
        ask: "{big} is the whole rectangle, with nothing left out. Should the answer be more than that, or less?"
        answer: less
        accepted: [smaller, lower]
        wrong: [more, bigger, larger, greater, the same]
        why: "One piece does not count, so the answer must be less than {big}."
    - belief: "Adds the piece instead of taking it away."
      lines: [{name: slip, sum: "{big} + {piece}", unit: answer}]
      answer: "{slip}"
      counter:
        ask: "The whole rectangle covers {big}. Is the part that is left more than that, or less?"
        answer: less
        accepted: [smaller, lower]
        wrong: [more, bigger, larger, greater]
        why: "It is only part of the rectangle, so it must be less than {big}."
    - belief: "Gives the area of the piece that is left out."
      lines: [{name: slip, sum: "{piece}", unit: answer}]
      answer: "{slip}"
      counter:
        ask: "{piece} is the area of the piece that is left out. Does the question ask about that piece, or the rest?"
        answer: the rest
        accepted: [rest, what is left, the remaining part]
        wrong: [that piece, the piece]
        why: "It asks about the rest of the rectangle."
    - belief: "Subtracts the sides and then multiplies."
      lines: [{name: slip, sum: "({l} − {a}) × ({w} − {b})", unit: answer}]
      answer: "{slip}"
      counter:
        ask: "Making the length and the width shorter cuts off two whole strips. Does that remove just the piece, or more than the piece?"
        answer: more than the piece
        accepted: [more]
        wrong: [just the piece, the piece]
        why: "It removes more than the piece. Take away the piece's area instead."
- name: The area left when a square is cut out of a rectangle
  note: "The area left round a hole, or of a border"
  idea: "Find the area of the whole rectangle, then take away the square that does not count."
  examples:
    - {question: "A rectangle measures [l 10 cm] by [w 7 cm]. A square of side [s 3 cm] is cut out of it. What area is left?", answer: "61 cm²"}
    - {question: "A garden is [l 12 m] long and [w 8 m] wide. It has a square pond with sides of [s 5 m], and the rest is grass. Work out the area of the grass.", answer: "71 m²"}
    - {question: "A [s 4 cm] square is removed from the corner of a [l 15 cm] by [w 9 cm] rectangle to make an L-shape. Find the area of the remaining shape.", answer: "119 cm²"}
    - {question: "A wall [l 14 feet] long and [w 8 feet] high has a square window [s 3 feet] on each side. What area needs painting?", answer: "103 square feet"}
    - {question: "A metal plate is [l 40 mm] by [w 25 mm], with a square hole of side [s 10 mm]. Calculate the shaded area around the hole.", answer: "900 mm²"}
  lines:
    - name: big
      sum: "{l} × {w}"
      unit: answer
      ask: "What is the area of the whole rectangle, before any part is left out?"
      smaller: "The whole rectangle is {l} by {w}. What is {big.expression}?"
      why: "The whole rectangle covers {big.sum}."
    - name: piece
      sum: "{s} × {s}"
      unit: answer
      ask: "What is the area of the square piece that does not count?"
      smaller: "The square is {s} long and {s} wide. What is {piece.expression}?"
      why: "The square piece covers {piece.sum}."
    - ask: "Should that piece's area be added to the whole rectangle, or taken away from it?"
      answer: taken away
      accepted: [take away, subtract, subtracted, take it away]
      wrong: [added, add]
      smaller: "The piece is not part of the area we want. Do we add it or take it away?"
      why: "The piece is inside the rectangle but does not count, so its area is taken away."
    - name: area
      sum: "{big} − {piece}"
      unit: answer
      why: "The area that is left is {area.sum}."
  answer: "{area}"
  other_ways:
    - - {name: strip, sum: "{l} × ({w} − {s})", unit: answer, ask: "Picture the piece in a corner, so that a full strip {l} long runs beside it. What is the area of that strip?", why: "That strip covers {strip.sum}."}
      - {name: end, sum: "({l} − {s}) × {s}", unit: answer, ask: "One more rectangle is left, next to the piece. What is its area?", why: "That rectangle covers {end.sum}."}
      - {name: all, sum: "{strip} + {end}", unit: answer, why: "Together they cover {all.sum}."}
  slips:
    - belief: "Takes away the square's side instead of its area."
      lines: [{name: slip, sum: "{big} − {s}", unit: answer}]
      answer: "{slip}"
      counter:
        ask: "You took away {s.number}. Is that the length of the square's side, or its area?"
        answer: its side
        accepted: [the side, side, the length, length]
        wrong: [its area, area]
        why: "It is only the side. The whole area of the square has to be taken away."
    - belief: "Finds the whole rectangle and stops."
      lines: [{name: slip, sum: "{big}", unit: answer}]
      answer: "{slip}"
      counter:
        ask: "{big} is the whole rectangle, with nothing left out. Should the answer be more than that, or less?"
        answer: less
        accepted: [smaller, lower]
        wrong: [more, bigger, larger, greater, the same]
        why: "One piece does not count, so the answer must be less than {big}."
    - belief: "Adds the piece instead of taking it away."
      lines: [{name: slip, sum: "{big} + {piece}", unit: answer}]
      answer: "{slip}"
      counter:
        ask: "The whole rectangle covers {big}. Is the part that is left more than that, or less?"
        answer: less
        accepted: [smaller, lower]
        wrong: [more, bigger, larger, greater]
        why: "It is only part of the rectangle, so it must be less than {big}."
    - belief: "Gives the area of the piece that is left out."
      lines: [{name: slip, sum: "{piece}", unit: answer}]
      answer: "{slip}"
      counter:
        ask: "{piece} is the area of the piece that is left out. Does the question ask about that piece, or the rest?"
        answer: the rest
        accepted: [rest, what is left, the remaining part]
        wrong: [that piece, the piece]
        why: "It asks about the rest of the rectangle."
- name: The area left when a triangle is cut out of a rectangle
  note: "The area left round a hole, or of a border"
  idea: "Find the area of the whole rectangle, then take away the triangle, which is half its base times its height."
  examples:
    - {question: "A rectangle measures [l 10 cm] by [w 7 cm]. A triangle with base [b 4 cm] and height [h 3 cm] is cut out of it. What area is left?", answer: "64 cm²"}
    - {question: "A garden is [l 12 m] long and [w 8 m] wide. It has a triangular flower bed with a base of [b 6 m] and a height of [h 5 m]. The rest is grass. Work out the area of the grass.", answer: "81 m²"}
    - {question: "A right-angled triangle with shorter sides [b 5 cm] and [h 4 cm] is cut off the corner of a [l 15 cm] by [w 9 cm] rectangle. Find the remaining area.", answer: "125 cm²"}
    - {question: "A flag is [l 30 inches] by [w 20 inches]. It is blue except for a white triangle with base [b 12 inches] and height [h 9 inches]. What area is blue?", answer: "546 square inches"}
    - {question: "A triangle of base [b 10 mm] and height [h 7 mm] is removed from a rectangle [l 18 mm] long and [w 11 mm] wide. Calculate the shaded area that remains.", answer: "163 mm²"}
  lines:
    - name: big
      sum: "{l} × {w}"
      unit: answer
      ask: "What is the area of the whole rectangle, before any part is left out?"
      smaller: "The whole rectangle is {l} by {w}. What is {big.expression}?"
      why: "The whole rectangle covers {big.sum}."
    - name: piece
      sum: "{b} × {h} ÷ 2"
      unit: answer
      ask: "What is the area of the triangular piece that does not count?"
      smaller: "The triangle is half of a rectangle that is {b} by {h}. What is {piece.expression}?"
      why: "The triangle covers half of its base times its height: {piece.sum}."
    - ask: "Should that piece's area be added to the whole rectangle, or taken away from it?"
      answer: taken away
      accepted: [take away, subtract, subtracted, take it away]
      wrong: [added, add]
      smaller: "The piece is not part of the area we want. Do we add it or take it away?"
      why: "The piece is inside the rectangle but does not count, so its area is taken away."
    - name: area
      sum: "{big} − {piece}"
      unit: answer
      why: "The area that is left is {area.sum}."
  answer: "{area}"
  other_ways:
    - - {name: rest, sum: "{l} × {w} − {b} × {h}", unit: answer, ask: "Picture taking out a whole rectangle that is {b} by {h}. What area is left?", why: "That leaves {rest.sum}."}
      - {name: back, sum: "{b} × {h} ÷ 2", unit: answer, ask: "The triangle is only half of that rectangle. What area must go back?", why: "Half of it goes back: {back.sum}."}
      - {name: all, sum: "{rest} + {back}", unit: answer, why: "The area left is {all.sum}."}
  slips:
    - belief: "Forgets to halve for the triangle."
      lines: [{name: slip, sum: "{big} − {b} × {h}", unit: answer}]
      answer: "{slip}"
      counter:
        ask: "You took away a whole rectangle that is {b} by {h}. Is the triangle all of that rectangle, or half?"
        answer: half
        accepted: ["1/2", a half]
        wrong: [all, all of it]
        why: "The triangle is half of it, so you took away twice as much as you should."
    - belief: "Finds the whole rectangle and stops."
      lines: [{name: slip, sum: "{big}", unit: answer}]
      answer: "{slip}"
      counter:
        ask: "{big} is the whole rectangle, with nothing left out. Should the answer be more than that, or less?"
        answer: less
        accepted: [smaller, lower]
        wrong: [more, bigger, larger, greater, the same]
        why: "One piece does not count, so the answer must be less than {big}."
    - belief: "Adds the piece instead of taking it away."
      lines: [{name: slip, sum: "{big} + {piece}", unit: answer}]
      answer: "{slip}"
      counter:
        ask: "The whole rectangle covers {big}. Is the part that is left more than that, or less?"
        answer: less
        accepted: [smaller, lower]
        wrong: [more, bigger, larger, greater]
        why: "It is only part of the rectangle, so it must be less than {big}."
    - belief: "Gives the area of the piece that is left out."
      lines: [{name: slip, sum: "{piece}", unit: answer}]
      answer: "{slip}"
      counter:
        ask: "{piece} is the area of the piece that is left out. Does the question ask about that piece, or the rest?"
        answer: the rest
        accepted: [rest, what is left, the remaining part]
        wrong: [that piece, the piece]
        why: "It asks about the rest of the rectangle."
- name: The perimeter of an L-shape cut from a rectangle
  note: The perimeter of an L shape or other compound shape
  idea: "Cutting a rectangle from a corner moves two edges inwards without changing their lengths."
  examples:
    - {question: "A rectangle measures [l 10 cm] by [w 7 cm]. A rectangle measuring [a 4 cm] by [b 3 cm] is cut from a corner to make an L-shape. What is the perimeter of the L-shape?", answer: "34 cm"}
    - {question: "An L-shaped garden is a [l 12 m] by [w 9 m] rectangle with a [a 5 m] by [b 2 m] corner missing. How much fencing goes all the way round it?", answer: "42 m"}
    - {question: "A [a 6 mm] by [b 5 mm] piece is removed from the corner of a [l 20 mm] by [w 14 mm] rectangle. Find the perimeter of the remaining shape.", answer: "68 mm"}
    - {question: "An L-shaped room is [l 18 feet] long and [w 15 feet] wide overall. The missing corner is [a 7 feet] by [b 4 feet]. What is the distance around the room?", answer: "66 feet"}
    - {question: "Work out the perimeter of an L shape with total width [l 9 cm], total height [w 8 cm] and a corner cut-out [a 3 cm] wide and [b 5 cm] high.", answer: "34 cm"}
  lines:
    - name: gone
      sum: "{a} + {b}"
      unit: a
      ask: "Sketch the whole rectangle, then cut out the corner. How much of the old edge has gone?"
      smaller: "The corner took {a} from one side and {b} from the next. What is {gone.expression}?"
      why: "Cutting out the corner removes {gone.sum} of the old edge."
    - name: new
      sum: "{a} + {b}"
      unit: a
      ask: "The cut makes two new edges. How long are they together?"
      smaller: "The new edges are the other two sides of the corner piece. What is {new.expression}?"
      why: "The cut also makes two new edges of {new.sum}."
    - ask: "So is the way round the L-shape longer than the way round the whole rectangle, shorter, or the same?"
      answer: the same
      accepted: [same, equal]
      wrong: [longer, shorter]
      smaller: "The edge lost {gone} and gained {new}. Is it now longer, shorter or the same?"
      why: "It is the same, because the new edges are just as long as the ones that went."
    - name: round
      sum: "2 × ({l} + {w})"
      unit: l
      why: "The perimeter is the same as the whole rectangle's: {round.sum}."
  answer: "{round}"
  other_ways:
    - - {name: first, sum: "{l} − {a}", unit: l, ask: "One side of {l} loses {a}. How long is it now?", why: "That side is now {first.sum}."}
      - {name: second, sum: "{w} − {b}", unit: l, ask: "One side of {w} loses {b}. How long is it now?", why: "That side is now {second.sum}."}
      - {name: all, sum: "{l} + {w} + {first} + {b} + {a} + {second}", unit: l, why: "All six sides make {all.sum}."}
  slips:
    - belief: "Takes off the edges of the corner but leaves out the new edges."
      lines: [{name: slip, sum: "{round} − {gone}", unit: answer}]
      answer: "{slip}"
      counter:
        ask: "Trace round an L-shape with your finger. How many sides do you trace?"
        answer: "6"
        accepted: [six]
        wrong: ["4", four]
        why: "There are six sides. The two made by the cut count as well."
    - belief: "Adds only the four lengths that are given."
      lines: [{name: slip, sum: "{l} + {w} + {a} + {b}", unit: answer}]
      answer: "{slip}"
      counter:
        ask: "You added four lengths. How many sides does an L-shape have?"
        answer: "6"
        accepted: [six]
        wrong: ["4", four]
        why: "It has six sides, so two are missing from your total."
    - belief: "Finds the area instead of the perimeter."
      lines: [{name: slip, sum: "{l} × {w} − {a} × {b}", unit: answer}]
      answer: "{slip}"
      counter:
        ask: "Your number counts the squares that cover the shape. Does this question ask about the space inside, or the distance round the edge?"
        answer: the distance round the edge
        accepted: [the edge, round the edge, around, the distance round, the outside, the perimeter]
        wrong: [the space inside, inside, the inside, space, the area, the surface]
        why: "It asks about the distance round the edge, which is a length and not a count of squares."
- name: The area of a path round the outside of a rectangle
  note: "The area left round a hole, or of a border"
  idea: "A path adds its width at both ends of each side, and its area is the big rectangle less the small one."
  examples:
    - {question: "A lawn is [l 10 m] long and [w 6 m] wide. A path [p 2 m] wide goes all the way round the outside. What is the area of the path?", answer: "80 m²"}
    - {question: "A picture measures [l 20 cm] by [w 15 cm]. It is surrounded by a frame [p 3 cm] wide. Work out the area of the frame.", answer: "246 cm²"}
    - {question: "A [p 4 feet] wide walkway surrounds a rectangular pool that is [l 30 feet] by [w 12 feet]. Find the area of the walkway.", answer: "400 square feet"}
    - {question: "A rectangular pond [l 7 m] by [w 4 m] has a [p 1 m] wide path around it. Calculate the area of the path.", answer: "26 m²"}
    - {question: "A border of width [p 2 inches] is added around the outside of a photo [l 8 inches] long and [w 5 inches] wide. What is the area of the border?", answer: "68 square inches"}
  lines:
    - name: long
      sum: "{l} + 2 × {p}"
      unit: l
      ask: "A strip {p} wide goes all round the outside. How long is the side of {l} once the strip is included?"
      smaller: "The strip adds {p} at both ends. What is {long.expression}?"
      why: "The strip round the outside adds {p} at both ends, so the outer length is {long.sum}."
    - name: wide
      sum: "{w} + 2 × {p}"
      unit: l
      ask: "How long is the side of {w} once the strip is included?"
      smaller: "Again the strip adds {p} at both ends. What is {wide.expression}?"
      why: "In the same way, the outer width is {wide.sum}."
    - name: big
      sum: "{long} × {wide}"
      unit: answer
      ask: "What is the area of the whole outer rectangle?"
      smaller: "It is {long} by {wide}. What is {big.expression}?"
      why: "The outer rectangle covers {big.sum}."
    - name: small
      sum: "{l} × {w}"
      unit: answer
      ask: "How much of that area is the rectangle in the middle?"
      smaller: "The middle is {l} by {w}. What is {small.expression}?"
      why: "The rectangle in the middle covers {small.sum}."
    - name: area
      sum: "{big} − {small}"
      unit: answer
      why: "The strip is what is left: {area.sum}."
  answer: "{area}"
  other_ways:
    - - {name: sides, sum: "2 × ({l} + {w}) × {p}", unit: answer, ask: "Leave out the corners. What area do the four straight pieces cover together?", why: "The four straight pieces cover {sides.sum}."}
      - {name: corners, sum: "4 × {p} × {p}", unit: answer, ask: "What area do the four corner squares cover together?", why: "The corners cover {corners.sum}."}
      - {name: all, sum: "{sides} + {corners}", unit: answer, why: "Altogether that is {all.sum}."}
  slips:
    - belief: "Adds the width of the path at only one end of each side."
      lines: [{name: slip, sum: "({l} + {p}) × ({w} + {p}) − {small}", unit: answer}]
      answer: "{slip}"
      counter:
        ask: "Go straight across the whole shape, from one outside edge to the opposite one. How many times do you cross the strip that is {p} wide?"
        answer: "2"
        accepted: [twice, two]
        wrong: ["1", once]
        why: "You cross it twice, so each side grows by {p} at both ends."
    - belief: "Gives the area of the whole outer rectangle."
      lines: [{name: slip, sum: "{big}", unit: answer}]
      answer: "{slip}"
      counter:
        ask: "{big} includes the rectangle in the middle. Does the question ask about everything, or just the strip round the edge?"
        answer: just the strip
        accepted: [the strip, the path, the border, the frame, the edge]
        wrong: [everything, all of it]
        why: "It asks about just the strip, so the middle must be taken away."
    - belief: "Multiplies the inner perimeter by the width, missing the corners."
      lines: [{name: slip, sum: "2 × ({l} + {w}) × {p}", unit: answer}]
      answer: "{slip}"
      counter:
        ask: "Sketch a straight piece along each side, exactly as long as that side. How many corners are still empty?"
        answer: "4"
        accepted: [four, all of them]
        wrong: ["0", none]
        why: "All four corners are empty, and they are part of the strip too."
- name: The area of a border inside a rectangle
  note: "The area left round a hole, or of a border"
  idea: "A border takes its width from both ends of each side, and its area is the big rectangle less the small one."
  examples:
    - {question: "A garden is [l 12 m] long and [w 9 m] wide. A path [p 2 m] wide runs round the inside of its edge. What is the area of the path?", answer: "68 m²"}
    - {question: "A card measures [l 20 cm] by [w 15 cm]. A border [p 3 cm] wide is painted inside its edges. Work out the area of the border.", answer: "174 cm²"}
    - {question: "A room is [l 16 feet] by [w 12 feet]. A rug leaves a strip of bare floor [p 2 feet] wide on every side. Find the area of the bare floor.", answer: "96 square feet"}
    - {question: "A frame is [p 1 inch] wide and its outside measures [l 10 inches] by [w 8 inches]. What is the area of the frame?", answer: "32 square inches"}
    - {question: "A page [l 30 cm] long and [w 21 cm] wide has a [p 2 cm] margin all round. Calculate the area of the margin.", answer: "188 cm²"}
  lines:
    - name: long
      sum: "{l} − 2 × {p}"
      unit: l
      ask: "A strip {p} wide runs all round, inside the edge. How much of the {l} is left for the rectangle in the middle?"
      smaller: "The strip takes {p} from both ends. What is {long.expression}?"
      why: "The strip takes {p} from both ends, so the inner length is {long.sum}."
    - name: wide
      sum: "{w} − 2 × {p}"
      unit: l
      ask: "How much of the {w} is left for the rectangle in the middle?"
      smaller: "Again the strip takes {p} from both ends. What is {wide.expression}?"
      why: "In the same way, the inner width is {wide.sum}."
    - name: small
      sum: "{long} × {wide}"
      unit: answer
      ask: "What is the area of the rectangle in the middle?"
      smaller: "It is {long} by {wide}. What is {small.expression}?"
      why: "The rectangle in the middle covers {small.sum}."
    - name: big
      sum: "{l} × {w}"
      unit: answer
      ask: "What area do the middle and the strip cover together?"
      smaller: "Together they make the whole rectangle, {l} by {w}. What is {big.expression}?"
      why: "The outer rectangle covers {big.sum}."
    - name: area
      sum: "{big} − {small}"
      unit: answer
      why: "The strip is what is left: {area.sum}."
  answer: "{area}"
  other_ways:
    - - {name: first, sum: "2 × {l} × {p}", unit: answer, ask: "Two straight pieces run the full {l}. What area do they cover together?", why: "Those two pieces cover {first.sum}."}
      - {name: second, sum: "2 × ({w} − 2 × {p}) × {p}", unit: answer, ask: "Two more pieces fit between them. What area do those cover together?", why: "Those two pieces cover {second.sum}."}
      - {name: all, sum: "{first} + {second}", unit: answer, why: "Altogether that is {all.sum}."}
  slips:
    - belief: "Takes the width of the border from only one end of each side."
      lines: [{name: slip, sum: "{big} − ({l} − {p}) × ({w} − {p})", unit: answer}]
      answer: "{slip}"
      counter:
        ask: "Go straight across the whole shape, from one outside edge to the opposite one. How many times do you cross the strip that is {p} wide?"
        answer: "2"
        accepted: [twice, two]
        wrong: ["1", once]
        why: "You cross it twice, so each side loses {p} at both ends."
    - belief: "Gives the area of the middle."
      lines: [{name: slip, sum: "{small}", unit: answer}]
      answer: "{slip}"
      counter:
        ask: "{small} is the rectangle in the middle. Does the question ask about the middle, or the strip round it?"
        answer: the strip
        accepted: [the strip round it, the path, the border, the frame, the edge]
        wrong: [the middle, middle]
        why: "It asks about the strip, which is everything but the middle."
    - belief: "Multiplies the outer perimeter by the width, counting the corners twice."
      lines: [{name: slip, sum: "2 × ({l} + {w}) × {p}", unit: answer}]
      answer: "{slip}"
      counter:
        ask: "Shade a straight piece along the full length of each side. How many times does each corner get shaded?"
        answer: "2"
        accepted: [twice, two]
        wrong: ["1", once]
        why: "Each corner is shaded twice, but it should count only once."
- name: How many square tiles cover a rectangle
  note: The cost of covering an area
  idea: "Count the tiles in one row and the number of rows, then multiply."
  examples:
    - {question: "A wall is [l 120 cm] long and [w 80 cm] high. How many square tiles of side [t 20 cm] are needed to cover it?", answer: "24"}
    - {question: "A patio measures [l 14 m] by [w 10 m]. It is paved with square slabs that are [t 2 m] wide. How many slabs are needed?", answer: "35 slabs"}
    - {question: "How many [t 3 cm] squares can be cut from a rectangle of card [l 24 cm] by [w 15 cm]?", answer: "40"}
    - {question: "Square tiles are [t 6 inches] on each side. How many tiles cover a table top [l 48 inches] long and [w 30 inches] wide?", answer: "40 tiles"}
    - {question: "A floor [l 4 m] by [w 3 m] is to be covered with [t 0.5 m] by 0.5 m carpet tiles. Work out the number of tiles.", answer: "48"}
  lines:
    - name: along
      sum: "{l} ÷ {t}"
      whole: true
      ask: "How many of the squares fit in one row along the side of {l}?"
      smaller: "Each square takes up {t} of that side. What is {along.expression}?"
      why: "The number of squares in one row is {along.sum}."
    - name: rows
      sum: "{w} ÷ {t}"
      whole: true
      ask: "How many rows fit across the side of {w}?"
      smaller: "Each row is {t} wide. What is {rows.expression}?"
      why: "The number of rows is {rows.sum}."
    - name: count
      sum: "{along} × {rows}"
      why: "The number of squares altogether is {count.sum}."
  answer: "{count}"
  other_ways:
    - - {name: big, sum: "{l} × {w}", ask: "What is the area of the whole rectangle?", why: "The whole area is {big.sum}."}
      - {name: one, sum: "{t} × {t}", ask: "What area does one square cover?", why: "One square covers {one.sum}."}
      - {name: all, sum: "{big} ÷ {one}", why: "The number of squares is {all.sum}."}
  slips:
    - belief: "Divides the area by the side of a tile instead of by its area."
      lines: [{name: slip, sum: "{l} × {w} ÷ {t}"}]
      answer: "{slip}"
      counter:
        ask: "You divided an area by {t.number}. Is that the length of one square's side, or the area it covers?"
        answer: its side
        accepted: [the side, side, the length, length]
        wrong: [its area, area, the area]
        why: "It is only the side. Each square is {t} long and also {t} wide."
    - belief: "Adds the number in a row to the number of rows."
      lines: [{name: slip, sum: "{along} + {rows}"}]
      answer: "{slip}"
      counter:
        ask: "Draw 2 rows with 5 squares in each row. Does 2 + 5 or 2 × 5 count all the squares?"
        answer: "2 × 5"
        accepted: ["10", multiply, times]
        wrong: ["2 + 5", "7", add]
        why: "There are 2 lots of 5 squares, so multiplying counts them all."
    - belief: "Gives the area instead of the number of tiles."
      lines: [{name: slip, sum: "{l} × {w}"}]
      answer: "{slip}"
      counter:
        ask: "That would be right for squares one unit wide. How wide is each square in this question?"
        answer: "{t}"
        wrong: ["1"]
        why: "Each is {t} wide, so find how many of that size fit along each side."
- name: How many tiles measured in centimetres cover a floor measured in metres
  note: The cost of covering an area
  idea: "Put the lengths in the same unit, then count the tiles in one row and the number of rows."
  examples:
    - {question: "A floor is [l 4 m] long and [w 3 m] wide. How many square tiles of side [t 50 cm] are needed to cover it?", answer: "48"}
    - {question: "A wall measures [l 3 m] by [w 2 m]. It is covered with square tiles that are [t 20 cm] wide. How many tiles are needed?", answer: "150 tiles"}
    - {question: "How many [t 25 cm] square tiles cover a kitchen floor [l 5 m] by [w 2.5 m]?", answer: "200"}
    - {question: "Square paving slabs have sides of [t 60 cm]. Work out the number of slabs for a patio [l 6 m] long and [w 4.2 m] wide.", answer: "70 slabs"}
    - {question: "A room [l 6 m] by [w 4 m] is to be covered with [t 40 cm] by 40 cm carpet tiles. How many are needed?", answer: "150"}
  lines:
    - name: long
      sum: "{l} × 100"
      unit: cm
      ask: "The squares are measured in centimetres. How many centimetres is the side of {l}?"
      smaller: "Each metre is 100 cm. What is {long.expression}?"
      why: "There are 100 cm in a metre, so {l} is {long.sum}."
    - name: along
      sum: "{long} ÷ {t}"
      whole: true
      ask: "How many of the squares fit in one row along the side of {l}?"
      smaller: "Each square takes up {t} of that side. What is {along.expression}?"
      why: "The number of squares in one row is {along.sum}."
    - name: rows
      sum: "{w} × 100 ÷ {t}"
      whole: true
      ask: "How many rows fit across the side of {w}?"
      smaller: "Change {w} to centimetres and see how many lots of {t} fit. What is {rows.expression}?"
      why: "The number of rows is {rows.sum}."
    - name: count
      sum: "{along} × {rows}"
      why: "The number of squares altogether is {count.sum}."
  answer: "{count}"
  other_ways:
    - - {name: metre, sum: "(100 ÷ {t}) × (100 ÷ {t})", whole: true, ask: "How many of the squares cover one square metre?", why: "A square metre takes {metre.sum}."}
      - {name: big, sum: "{l} × {w}", unit: "m²", ask: "How many square metres must be covered?", why: "The area is {big.sum}."}
      - {name: all, sum: "{big} × {metre}", why: "The number of squares is {all.sum}."}
  slips:
    - belief: "Takes a square metre to be a hundred square centimetres."
      lines: [{name: slip, sum: "{count} ÷ 100"}]
      answer: "{slip}"
      counter:
        ask: "A square metre is 100 cm long and 100 cm wide. How many square centimetres is that?"
        answer: "10000"
        accepted: ["10,000"]
        wrong: ["100", "1000"]
        why: "It is 100 rows of 100, which is 10,000 square centimetres."
    - belief: "Divides the area by the side of a tile instead of by its area."
      lines: [{name: slip, sum: "{long} × {w} × 100 ÷ {t}"}]
      answer: "{slip}"
      counter:
        ask: "You divided an area by {t.number}. Is that the length of one square's side, or the area it covers?"
        answer: its side
        accepted: [the side, side, the length, length]
        wrong: [its area, area, the area]
        why: "It is only the side. Each square is {t} long and also {t} wide."
    - belief: "Adds the number in a row to the number of rows."
      lines: [{name: slip, sum: "{along} + {rows}"}]
      answer: "{slip}"
      counter:
        ask: "Draw 2 rows with 5 squares in each row. Does 2 + 5 or 2 × 5 count all the squares?"
        answer: "2 × 5"
        accepted: ["10", multiply, times]
        wrong: ["2 + 5", "7", add]
        why: "There are 2 lots of 5 squares, so multiplying counts them all."
- name: "The cost of covering a rectangle, by the square metre"
  note: The cost of covering an area
  idea: "The price is for each square of surface, so find the area first and then the cost."
  examples:
    - {question: "A room is [l 5 m] long and [w 4 m] wide. Carpet costs [price £12] per square metre. How much does it cost to carpet the room?", answer: "£240"}
    - {question: "Turf costs [price £3] per m². What is the cost of turf for a lawn measuring [l 9 m] by [w 6 m]?", answer: "£162"}
    - {question: "A rectangular patio is [l 6 metres] by [w 3.5 metres]. Paving is [price $20] a square metre. Find the total cost of paving it.", answer: "$420"}
    - {question: "Each square metre of tiles costs [price €18]. Work out the cost of tiling a wall [l 4 m] wide and [w 2.5 m] high.", answer: "€180"}
    - {question: "Priya covers a [l 7 m] by [w 3 m] floor with wood at [price £15.50] per square metre. How much does she pay?", answer: "£325.50"}
  lines:
    - ask: "Does the cost depend on the space inside the rectangle, or on the distance round its edge?"
      answer: the space inside
      accepted: [inside, the inside, space, the area, the surface]
      wrong: [the distance round the edge, the edge, round the edge, around, the distance round, the outside, the perimeter]
      smaller: "You pay for each square metre. Do squares measure the space inside, or the edge?"
      why: "You pay for every square metre that is covered, so the cost depends on the space inside."
    - name: area
      sum: "{l} × {w}"
      unit: "m²"
      ask: "What area has to be paid for?"
      smaller: "The rectangle is {l} by {w}. What is {area.expression}?"
      why: "The area to pay for is {area.sum}."
    - name: cost
      sum: "{area} × {price}"
      unit: answer
      why: "Every square metre costs the same, so the total is {cost.sum}."
  answer: "{cost}"
  other_ways:
    - - {name: row, sum: "{l} × {price}", unit: answer, ask: "What does one strip cost, if it is {l} long and one metre wide?", why: "One strip costs {row.sum}."}
      - {name: all, sum: "{row} × {w}", unit: answer, why: "All the strips cost {all.sum}."}
  slips:
    - belief: "Stops at the area."
      lines: [{name: slip, sum: "{area}", unit: answer}]
      answer: "{slip}"
      counter:
        ask: "{area} is the size of the surface. Does the question ask for a size, or an amount of money?"
        answer: an amount of money
        accepted: [money, the cost, cost]
        wrong: [a size, size, the area]
        why: "It asks for money, and each square metre has to be paid for."
    - belief: "Uses the perimeter instead of the area."
      lines: [{name: slip, sum: "2 × ({l} + {w}) × {price}", unit: answer}]
      answer: "{slip}"
      counter:
        ask: "Adding the sides measures only the edge. Are you paying for the edge, or the space inside?"
        answer: the space inside
        accepted: [inside, the inside, space, the area, the surface]
        wrong: [the distance round the edge, the edge, round the edge, around, the distance round, the outside, the perimeter]
        why: "You are paying for the space inside, so count the squares that cover it."
    - belief: "Adds the two sides instead of multiplying them."
      lines: [{name: slip, sum: "({l} + {w}) × {price}", unit: answer}]
      answer: "{slip}"
      counter:
        ask: "Draw 2 rows with 5 squares in each row. Does 2 + 5 or 2 × 5 count all the squares?"
        answer: "2 × 5"
        accepted: ["10", multiply, times]
        wrong: ["2 + 5", "7", add]
        why: "There are 2 lots of 5 squares, so multiplying counts them all."
- name: "The cost of covering a rectangle, by the square foot"
  note: The cost of covering an area
  idea: "The price is for each square of surface, so find the area first and then the cost."
  examples:
    - {question: "A room is [l 12 feet] long and [w 10 feet] wide. Carpet costs [price $3] per square foot. How much does it cost to carpet the room?", answer: "$360"}
    - {question: "Sod costs [price $2] per square foot. What is the cost of sod for a lawn measuring [l 20 feet] by [w 15 feet]?", answer: "$600"}
    - {question: "A rectangular patio is [l 14 ft] by [w 9 ft]. Paving is [price $5] a square foot. Find the total cost of paving it.", answer: "$630"}
    - {question: "Each square foot of tile costs [price $4]. What will it cost to tile a wall [l 11 feet] wide and [w 8 feet] high?", answer: "$352"}
    - {question: "Jordan covers a [l 15 ft] by [w 12 ft] floor with wood at [price $6.50] per square foot. How much does he pay?", answer: "$1170"}
  lines:
    - ask: "Does the cost depend on the space inside the rectangle, or on the distance round its edge?"
      answer: the space inside
      accepted: [inside, the inside, space, the area, the surface]
      wrong: [the distance round the edge, the edge, round the edge, around, the distance round, the outside, the perimeter]
      smaller: "You pay for each square foot. Do squares measure the space inside, or the edge?"
      why: "You pay for every square foot that is covered, so the cost depends on the space inside."
    - name: area
      sum: "{l} × {w}"
      unit: square feet
      ask: "What area has to be paid for?"
      smaller: "The rectangle is {l} by {w}. What is {area.expression}?"
      why: "The area to pay for is {area.sum}."
    - name: cost
      sum: "{area} × {price}"
      unit: answer
      why: "Every square foot costs the same, so the total is {cost.sum}."
  answer: "{cost}"
  other_ways:
    - - {name: row, sum: "{l} × {price}", unit: answer, ask: "What does one strip cost, if it is {l} long and one foot wide?", why: "One strip costs {row.sum}."}
      - {name: all, sum: "{row} × {w}", unit: answer, why: "All the strips cost {all.sum}."}
  slips:
    - belief: "Stops at the area."
      lines: [{name: slip, sum: "{area}", unit: answer}]
      answer: "{slip}"
      counter:
        ask: "{area} is the size of the surface. Does the question ask for a size, or an amount of money?"
        answer: an amount of money
        accepted: [money, the cost, cost]
        wrong: [a size, size, the area]
        why: "It asks for money, and each square foot has to be paid for."
    - belief: "Uses the perimeter instead of the area."
      lines: [{name: slip, sum: "2 × ({l} + {w}) × {price}", unit: answer}]
      answer: "{slip}"
      counter:
        ask: "Adding the sides measures only the edge. Are you paying for the edge, or the space inside?"
        answer: the space inside
        accepted: [inside, the inside, space, the area, the surface]
        wrong: [the distance round the edge, the edge, round the edge, around, the distance round, the outside, the perimeter]
        why: "You are paying for the space inside, so count the squares that cover it."
    - belief: "Adds the two sides instead of multiplying them."
      lines: [{name: slip, sum: "({l} + {w}) × {price}", unit: answer}]
      answer: "{slip}"
      counter:
        ask: "Draw 2 rows with 5 squares in each row. Does 2 + 5 or 2 × 5 count all the squares?"
        answer: "2 × 5"
        accepted: ["10", multiply, times]
        wrong: ["2 + 5", "7", add]
        why: "There are 2 lots of 5 squares, so multiplying counts them all."
- name: The cost of going round the edge of a rectangle
  note: The perimeter of a rectangle
  idea: "The price is for each unit of length, so find the perimeter first and then the cost."
  examples:
    - {question: "A garden is [l 12 m] long and [w 8 m] wide. Fencing costs [price £5] per metre. How much does it cost to fence all the way round?", answer: "£200"}
    - {question: "Edging costs [price £3] a metre. What is the cost of edging round a lawn measuring [l 9 m] by [w 6 m]?", answer: "£90"}
    - {question: "A rectangular yard is [l 40 feet] by [w 25 feet]. A fence costs [price $12] per foot. Find the total cost of a fence around the yard.", answer: "$1560"}
    - {question: "Each metre of ribbon costs [price €2]. Work out the cost of ribbon for the perimeter of a banner [l 3 m] long and [w 1.5 m] wide.", answer: "€18"}
    - {question: "A farmer puts a fence around a [l 50 m] by [w 30 m] field at [price £7.50] per metre. How much does she pay?", answer: "£1200"}
  lines:
    - ask: "Does the cost depend on the space inside the rectangle, or on the distance round its edge?"
      answer: the distance round the edge
      accepted: [the edge, round the edge, around, the distance round, the outside, the perimeter]
      wrong: [the space inside, inside, the inside, space, the area, the surface]
      smaller: "Picture what is being bought. Does it cover the space inside, or go round the edge?"
      why: "You pay for what goes along the edge, so the cost depends on the perimeter."
    - name: round
      sum: "{l} + {w} + {l} + {w}"
      unit: l
      ask: "What total length has to be paid for?"
      smaller: "Go round all four sides. What is {round.expression}?"
      why: "The distance round all four sides is {round.sum}."
    - name: cost
      sum: "{round} × {price}"
      unit: answer
      why: "Each unit of length costs the same, so the total is {cost.sum}."
  answer: "{cost}"
  other_ways:
    - - {name: first, sum: "{l} × {price}", unit: answer, ask: "What does one side of {l} cost?", why: "That side costs {first.sum}."}
      - {name: second, sum: "{w} × {price}", unit: answer, ask: "What does one side of {w} cost?", why: "That side costs {second.sum}."}
      - {name: all, sum: "2 × ({first} + {second})", unit: answer, why: "There are two of each, so the total is {all.sum}."}
  slips:
    - belief: "Uses the area instead of the perimeter."
      lines: [{name: slip, sum: "{l} × {w} × {price}", unit: answer}]
      answer: "{slip}"
      counter:
        ask: "Multiplying the sides counts the squares inside. Are you paying for the space inside, or the edge?"
        answer: the distance round the edge
        accepted: [the edge, round the edge, around, the distance round, the outside, the perimeter]
        wrong: [the space inside, inside, the inside, space, the area, the surface]
        why: "You are paying for the edge, so add up the sides."
    - belief: "Pays for only two sides."
      lines: [{name: slip, sum: "({l} + {w}) × {price}", unit: answer}]
      answer: "{slip}"
      counter:
        ask: "Walk along one side of {l} and one side of {w}. Are you all the way round the rectangle, or halfway?"
        answer: halfway
        accepted: [half, half way, only halfway]
        wrong: [all the way, all the way round]
        why: "You are only halfway round. There are two more sides to go."
    - belief: "Stops at the perimeter."
      lines: [{name: slip, sum: "{round}", unit: answer}]
      answer: "{slip}"
      counter:
        ask: "{round} is the distance round. Does the question ask for a distance, or an amount of money?"
        answer: an amount of money
        accepted: [money, the cost, cost]
        wrong: [a distance, distance]
        why: "It asks for money, and all of that length has to be paid for."
- name: How many tins or bags cover a rectangle
  note: The cost of covering an area
  idea: "Divide the area by what each one covers, and round up so that nothing is left uncovered."
  examples:
    - {question: "A wall is [l 9 m] long and [w 3 m] high. A tin of paint covers [cover 6 m²]. How many tins are needed to paint the wall?", answer: "5 tins"}
    - {question: "A lawn measures [l 12 m] by [w 8 m]. Each box of grass seed covers [cover 15 m²]. How many boxes must be bought?", answer: "7 boxes"}
    - {question: "A can of paint covers [cover 100 square feet]. How many cans are needed for a fence [l 60 feet] long and [w 6 feet] high?", answer: "4 cans"}
    - {question: "Floorboards are sold in packs that each cover [cover 2 m²]. Work out the number of packs for a room [l 6 m] by [w 4 m].", answer: "12"}
    - {question: "A bag of fertiliser is enough for [cover 40 square metres]. How many bags does Tom need for a [l 25 m] by [w 14 m] field?", answer: "9 bags"}
  lines:
    - name: area
      sum: "{l} × {w}"
      unit: cover
      ask: "What is the area that has to be covered?"
      smaller: "The rectangle is {l} by {w}. What is {area.expression}?"
      why: "The area to cover is {area.sum}."
    - ask: "Each one you buy covers {cover}. To find how many you need, do you multiply the area by {cover.number} or divide it?"
      answer: divide
      accepted: [divide it, dividing]
      wrong: [multiply, times]
      smaller: "You want to know how many lots of {cover.number} fit into {area.number}. Is that multiplying or dividing?"
      why: "You divide, because you need to know how many lots of {cover.number} fit into {area.number}."
    - ask: "You can only buy whole ones. If the division does not come out exactly, should you round up or down?"
      answer: up
      accepted: [round up]
      wrong: [down, round down]
      smaller: "Rounding down would leave a patch uncovered. Should you round up or down?"
      why: "You round up, because rounding down would leave a patch uncovered."
    - name: exact
      sum: "{area} ÷ {cover}"
      why: "Each one covers {cover}, and {exact.sum}."
    - name: need
      sum: "{area} ÷ {cover}"
      take: round_up
      why: "Only whole ones can be bought, so the number needed is {need}."
  answer: "{need}"
  other_ways:
    - - {name: whole, sum: "{l} × {w}", unit: cover, ask: "What area has to be covered?", why: "The area is {whole.sum}."}
      - {name: two, sum: "2 × {cover}", unit: cover, ask: "Count up in lots of {cover}. What area would two cover?", why: "Two cover {two.sum}."}
      - {name: all, sum: "{whole} ÷ {cover}", take: round_up, why: "Counting on until the area is covered takes {all}."}
  slips:
    - belief: "Rounds down, leaving part uncovered."
      lines: [{name: slip, sum: "{area} ÷ {cover}", take: round_down}]
      answer: "{slip}"
      counter:
        name: check
        sum: "{slip} × {cover}"
        unit: cover
        ask: "Test it. What area would you cover with only {slip}?"
        why: "You would cover {check}, but the area is {area}, so a patch would be left."
    - belief: "Does not round to a whole number."
      lines: [{name: slip, sum: "{exact}"}]
      answer: "{slip}"
      counter:
        ask: "In the shop, can you buy part of one, or only whole ones?"
        answer: only whole ones
        accepted: [whole ones, whole]
        wrong: [part of one, part]
        why: "You can buy only whole ones, so the answer is a whole number."
    - belief: "Stops at the area."
      lines: [{name: slip, sum: "{area}"}]
      answer: "{slip}"
      counter:
        ask: "{area} is the area. Does the question ask for the area, or how many to buy?"
        answer: how many to buy
        accepted: [how many, the number]
        wrong: [the area, area]
        why: "It asks how many to buy, and each one covers {cover}."
- name: The cost of the tins or bags that cover a rectangle
  note: The cost of covering an area
  idea: "Find the area, then how many whole ones cover it, and only then the cost."
  examples:
    - {question: "A wall is [l 9 m] long and [w 3 m] high. A tin of paint covers [cover 6 m²] and costs [price £8]. How much does it cost to buy enough paint?", answer: "£40"}
    - {question: "A lawn measures [l 12 m] by [w 8 m]. Each box of grass seed covers [cover 15 m²] and costs [price £4]. What is the total cost of the boxes needed?", answer: "£28"}
    - {question: "A can of paint costs [price $18] and covers [cover 100 square feet]. Find the cost of the cans for a fence [l 60 feet] long and [w 6 feet] high.", answer: "$72"}
    - {question: "Floorboards cost [price €25] a pack, and a pack covers [cover 2 m²]. Work out the cost for a room [l 6 m] by [w 4 m].", answer: "€300"}
    - {question: "A bag of fertiliser is enough for [cover 40 square metres]. Bags are [price £6.50] each. How much must Tom spend for a [l 25 m] by [w 14 m] field?", answer: "£58.50"}
  lines:
    - name: area
      sum: "{l} × {w}"
      unit: cover
      ask: "What is the area that has to be covered?"
      smaller: "The rectangle is {l} by {w}. What is {area.expression}?"
      why: "The area to cover is {area.sum}."
    - name: need
      sum: "{area} ÷ {cover}"
      take: round_up
      why: "Work out {need.expression} and round up any part left over, so the number to buy is {need}."
      ask: "Each one you buy covers {cover}. How many whole ones do you need to cover it all?"
      smaller: "Count up in lots of {cover.number} until you reach or pass {area.number}. How many lots is that?"
    - name: cost
      sum: "{need} × {price}"
      unit: answer
      why: "They all cost the same, so the total is {cost.sum}."
  answer: "{cost}"
  other_ways:
    - - {name: exact, sum: "{l} × {w} ÷ {cover}", ask: "Exactly how many times does {cover} go into the area?", why: "It goes {exact.sum} times."}
      - {name: all, sum: "{need} × {price}", unit: answer, why: "The number of whole ones to buy is {need}, so the cost is {all.sum}."}
  slips:
    - belief: "Rounds down, leaving part uncovered."
      lines: [{name: few, sum: "{area} ÷ {cover}", take: round_down}, {name: slip, sum: "{few} × {price}", unit: answer}]
      answer: "{slip}"
      counter:
        name: check
        sum: "{few} × {cover}"
        unit: cover
        ask: "That money buys only {few}. What area would you cover?"
        why: "You would cover {check}, but the area is {area}, so a patch would be left."
    - belief: "Pays for part of a tin or bag."
      lines: [{name: slip, sum: "{area} ÷ {cover} × {price}", unit: answer}]
      answer: "{slip}"
      counter:
        ask: "In the shop, can you buy part of one, or only whole ones?"
        answer: only whole ones
        accepted: [whole ones, whole]
        wrong: [part of one, part]
        why: "You pay for whole ones, even if some is left over."
    - belief: "Multiplies the area by the price."
      lines: [{name: slip, sum: "{area} × {price}", unit: answer}]
      answer: "{slip}"
      counter:
        ask: "Does the price pay for one square of the surface, or for enough to cover {cover}?"
        answer: "enough to cover {cover}"
        accepted: ["{cover}", enough]
        wrong: [one square, "1"]
        why: "It pays for enough to cover {cover}, so first find how many you need to buy."
    - belief: "Stops at the number to buy."
      lines: [{name: slip, sum: "{need}", unit: answer}]
      answer: "{slip}"
      counter:
        ask: "{need} is how many to buy. Does the question ask how many, or how much money?"
        answer: how much money
        accepted: [money, how much, the cost]
        wrong: [how many]
        why: "It asks for money, and each one has to be paid for."
- name: The length of a fence round a rectangle with a gap
  note: The perimeter of a rectangle
  idea: Find the distance all the way round, then take off the gap that needs nothing.
  examples:
    - {question: "A garden is [l 12 m] long and [w 7 m] wide. It is fenced all round, except for a [gap 2 m] gap for a gate. How much fencing is needed?", answer: "36 m"}
    - {question: "A farmer fences a [l 30 m] by [w 20 m] rectangular field, leaving an opening [gap 4 m] wide. How long is the fence?", answer: "96 m"}
    - {question: "A yard measures [l 40 feet] by [w 25 feet]. How many feet of fence go around it if [gap 5 feet] is left open for a gate?", answer: "125 feet"}
    - {question: "Skirting board goes round a room [l 5 m] long and [w 4 m] wide, but not across the [gap 0.9 m] doorway. What length is needed?", answer: "17.1 m"}
    - {question: "A playground has a gate [gap 3 m] wide. The rest of its perimeter is fence. The playground is [l 25 m] by [w 18 m]. Work out the length of the fence.", answer: "83 m"}
  lines:
    - name: round
      sum: "2 × ({l} + {w})"
      unit: l
      ask: "Forget the gap for a moment. How far is it all the way round the rectangle?"
      smaller: "There are two sides of {l} and two sides of {w}. What is {l.number} + {w.number} + {l.number} + {w.number}?"
      why: "All the way round the rectangle is {round.sum}."
    - ask: "Nothing is needed across the {gap} gap. Do you add the {gap} or take it away?"
      answer: take it away
      accepted: [subtract, take away, minus]
      wrong: [add, add it, plus]
      smaller: "With a gap, you need less than {round}. Which gives less: adding {gap} or taking it away?"
      why: "The gap is part of the way round that needs nothing, so you take it away."
    - {name: length, sum: "{round} − {gap}", unit: l, why: "Leaving out the gap, the length is {length.sum}."}
  answer: "{length}"
  other_ways:
    - - {name: side, sum: "{l} − {gap}", unit: l, ask: "Picture the gap in one of the {l} sides. How much of that side is left?", why: "That side needs {side.sum}."}
      - {name: back, sum: "{side} + {w} + {l} + {w}", unit: l, why: "With the other three sides, that makes {back.sum}."}
  slips:
    - belief: Goes along only two sides.
      lines: [{name: slip, sum: "({l} + {w} − {gap})", unit: l}]
      answer: "{slip}"
      counter: {ask: "Walk along {l} and then {w}. How many of the rectangle's sides are still to go?", answer: "2", wrong: ["0"], why: "Two sides are still to go, another {l} and another {w}."}
    - belief: Forgets the gap.
      lines: [{name: slip, sum: "{round}", unit: l}]
      answer: "{slip}"
      counter: {ask: "{round} goes all the way round with no break. Does that leave the {gap} gap?", answer: "no", wrong: ["yes"], why: "It closes the gap too, so the {gap} has to come off."}
    - belief: Uses the area instead of the perimeter.
      lines: [{name: slip, sum: "({l} × {w} − {gap})", unit: l}]
      answer: "{slip}"
      counter: {ask: "Does {l.number} × {w.number} measure the space inside or the distance round the edge?", answer: the space inside, accepted: [inside, space, the area], wrong: [the distance round the edge, the edge, the perimeter], why: "It measures the space inside, and this question is about the edge."}
- name: The cost of a fence round a rectangle with a gap
  note: The perimeter of a rectangle
  idea: Find the distance all the way round, then take off the gap that needs nothing.
  examples:
    - {question: "A garden is [l 10 m] by [w 6 m]. It is fenced all round except for a [gap 2 m] gap for a gate. Fencing costs [price £8] per metre. What is the cost of the fence?", answer: "£240"}
    - {question: "Fencing costs [price £5] a metre. How much does it cost to fence a field [l 25 m] long and [w 15 m] wide, leaving a [gap 3 m] opening?", answer: "£385"}
    - {question: "A yard is [l 30 feet] by [w 20 feet]. A fence goes around it, with [gap 4 feet] left open for a gate. At [price $12] per foot, find the total cost.", answer: "$1152"}
    - {question: "A rectangular lawn measures [l 9 m] by [w 4 m]. Edging goes round it, apart from a [gap 1 m] gap for a path. Each metre costs [price €2.50]. Work out the cost.", answer: "€62.50"}
  lines:
    - name: round
      sum: "2 × ({l} + {w})"
      unit: l
      ask: "Forget the gap for a moment. How far is it all the way round the rectangle?"
      smaller: "There are two sides of {l} and two sides of {w}. What is {l.number} + {w.number} + {l.number} + {w.number}?"
      why: "All the way round the rectangle is {round.sum}."
    - name: length
      sum: "{round} − {gap}"
      unit: l
      ask: "Nothing is needed across the {gap} gap. What length has to be paid for?"
      wrong: ["{round}"]
      smaller: "Take the gap off the distance all the way round. What is {length.expression}?"
      why: "Leaving out the gap, the length is {length.sum}."
    - {name: cost, sum: "{length} × {price}", unit: price, why: "That length costs {cost.sum}."}
  answer: "{cost}"
  other_ways:
    - - {name: full, sum: "{round} × {price}", unit: price, ask: "What would it cost to go all the way round with no gap?", why: "It would cost {full.sum}."}
      - {name: saved, sum: "{gap} × {price}", unit: price, ask: "How much money does the gap save?", why: "It saves {saved.sum}."}
      - {name: back, sum: "{full} − {saved}", unit: price, why: "So the cost is {back.sum}."}
  slips:
    - belief: Goes along only two sides.
      lines: [{name: slip, sum: "({l} + {w} − {gap}) × {price}", unit: price}]
      answer: "{slip}"
      counter: {ask: "Walk along {l} and then {w}. How many of the rectangle's sides are still to go?", answer: "2", wrong: ["0"], why: "Two sides are still to go, another {l} and another {w}."}
    - belief: Forgets the gap.
      lines: [{name: slip, sum: "{round} × {price}", unit: price}]
      answer: "{slip}"
      counter: {ask: "{round} goes all the way round with no break. Does that leave the {gap} gap?", answer: "no", wrong: ["yes"], why: "It closes the gap too, so the {gap} has to come off."}
    - belief: Uses the area instead of the perimeter.
      lines: [{name: slip, sum: "({l} × {w} − {gap}) × {price}", unit: price}]
      answer: "{slip}"
      counter: {ask: "Does {l.number} × {w.number} measure the space inside or the distance round the edge?", answer: the space inside, accepted: [inside, space, the area], wrong: [the distance round the edge, the edge, the perimeter], why: "It measures the space inside, and this question is about the edge."}
- name: The area of a circle in terms of pi, from its radius
  note: The area of a circle
  idea: A circle covers pi times the square on its radius, and leaving pi as a symbol keeps the answer exact.
  examples:
    - {question: "A circle has a radius of [r 5 cm]. Find its area in terms of π.", answer: "25π cm²"}
    - {question: "Work out the area of a circle with radius [r 7 m]. Leave your answer in terms of π.", answer: "49π m²"}
    - {question: "A circular rug has a radius of [r 3 feet]. What is its exact area, in terms of pi?", answer: "9π square feet"}
    - {question: "Give the exact area of a circle of radius [r 12] as a multiple of π.", answer: "144π"}
  lines:
    - ask: "The area is π times the radius squared. To square {r.number}, do you multiply it by itself or double it?"
      answer: multiply it by itself
      accepted: [by itself, itself, "{r.number} × {r.number}"]
      wrong: [double it, double]
      smaller: "Picture a square with sides of {r}. For its area, do you multiply {r.number} by itself or double it?"
      why: "Squaring multiplies a number by itself. It gives the area of a square drawn on the radius."
    - ask: "The answer is wanted in terms of π. Do you keep the symbol π, or change it to a decimal?"
      answer: keep the symbol
      accepted: [keep it, keep, symbol, leave it]
      wrong: [change it to a decimal, decimal, change it]
      smaller: "A decimal for π is always rounded. Which is exact: keeping the symbol or using a decimal?"
      why: "You keep the symbol π, and write the number it is multiplied by in front of it."
    - {name: square, sum: "{r} × {r}", why: "The radius squared is {square.sum}, so the area is {square}π."}
  answer: "{square}π"
  slips:
    - belief: Doubles the radius instead of squaring it.
      lines: [{name: slip, sum: "2 × {r}"}]
      answer: "{slip}π"
      counter: {ask: "π times {slip} is π times the diameter. Does that measure the distance round the circle or the space inside?", answer: the distance round, accepted: [round, around, the circumference, the edge], wrong: [the space inside, inside, the area], why: "It measures the distance round. For the space inside, multiply the radius by itself."}
    - belief: Squares the diameter instead of the radius.
      lines: [{name: across, sum: "2 × {r}"}, {name: slip, sum: "{across} × {across}"}]
      answer: "{slip}π"
      counter: {ask: "The circle fits inside a square with an area of {across} × {across} = {slip}. Can the circle's area be π times that?", answer: "no", wrong: ["yes"], why: "The circle covers less than that square. It is the radius that is squared, not the diameter."}
- name: The area of a circle in terms of pi, from its diameter
  note: The area of a circle
  idea: A circle covers pi times the square on its radius, and leaving pi as a symbol keeps the answer exact.
  examples:
    - {question: "A circle has a diameter of [d 12 cm]. Find its area in terms of π.", answer: "36π cm²"}
    - {question: "Work out the area of a circle with diameter [d 10 m]. Leave your answer in terms of π.", answer: "25π m²"}
    - {question: "A round pizza is [d 16 inches] across. What is its exact area, in terms of pi?", answer: "64π square inches"}
    - {question: "Give the exact area of a circle of diameter [d 18] as a multiple of π.", answer: "81π"}
  lines:
    - name: r
      sum: "{d} ÷ 2"
      unit: d
      needs: ["{d} ≠ 2"]
      ask: "The diameter is {d}. How far is it from the centre to the edge?"
      smaller: "That distance is the radius, which is half the diameter. What is {r.expression}?"
      why: "The radius is half the diameter: {r.sum}."
    - ask: "The area is π times the radius squared. To square {r.number}, do you multiply it by itself or double it?"
      answer: multiply it by itself
      accepted: [by itself, itself, "{r.number} × {r.number}"]
      wrong: [double it, double]
      smaller: "Picture a square with sides of {r}. For its area, do you multiply {r.number} by itself or double it?"
      why: "Squaring multiplies a number by itself. It gives the area of a square drawn on the radius."
    - ask: "The answer is wanted in terms of π. Do you keep the symbol π, or change it to a decimal?"
      answer: keep the symbol
      accepted: [keep it, keep, symbol, leave it]
      wrong: [change it to a decimal, decimal, change it]
      smaller: "A decimal for π is always rounded. Which is exact: keeping the symbol or using a decimal?"
      why: "You keep the symbol π, and write the number it is multiplied by in front of it."
    - {name: square, sum: "{r} × {r}", why: "The radius squared is {square.sum}, so the area is {square}π."}
  answer: "{square}π"
  slips:
    - belief: Doubles the radius instead of squaring it.
      lines: [{name: slip, sum: "2 × {r}"}]
      answer: "{slip}π"
      counter: {ask: "π times {slip} is π times the diameter. Does that measure the distance round the circle or the space inside?", answer: the distance round, accepted: [round, around, the circumference, the edge], wrong: [the space inside, inside, the area], why: "It measures the distance round. For the space inside, multiply the radius by itself."}
    - belief: Squares the diameter instead of the radius.
      lines: [{name: across, sum: "2 × {r}"}, {name: slip, sum: "{across} × {across}"}]
      answer: "{slip}π"
      counter: {ask: "The circle fits inside a square with an area of {across} × {across} = {slip}. Can the circle's area be π times that?", answer: "no", wrong: ["yes"], why: "The circle covers less than that square. It is the radius that is squared, not the diameter."}
- name: The area of a quarter circle
  note: The area or perimeter of a semicircle or quarter circle
  idea: Four quarter circles make a whole circle, so find the area of the whole circle and share it into four.
  examples:
    - {question: "A quarter circle has a radius of [r 10 cm]. What is its area? Use π = 3.14.", answer: "78.5 cm²"}
    - {question: "A flower bed is a quarter circle with straight edges of [r 6 m]. Work out its area. Use π = 3.14.", answer: "28.26 m²"}
    - {question: "Find the area of a quadrant of radius [r 8 mm]. Give your answer to 1 decimal place.", answer: "50.3 mm²"}
    - {question: "A rug is shaped like a quarter of a circle with radius [r 5 feet]. Calculate its area. Use 3.14 for pi.", answer: "19.625 square feet"}
  lines:
    - ask: "How many copies of this shape fit together to make a whole circle?"
      answer: "4"
      wrong: ["2"]
      smaller: "How many quarters make a whole?"
      why: "Four of them make a whole circle with a radius of {r}."
    - name: full
      sum: "{pi} × {r} × {r}"
      unit: answer
      ask: "Using {pi} for π, what would the area of that whole circle be?"
      smaller: "A circle covers π times the radius squared. What is {full.expression}?"
      why: "A whole circle would cover {full.sum}."
    - {name: area, sum: "{full} ÷ 4", unit: answer, why: "The shape is one of four equal pieces: {area.sum}."}
  answer: "{area}"
  other_ways:
    - - {name: piece, sum: "{r} × {r} ÷ 4", ask: "You can divide before using π. What is a quarter of the radius squared?", why: "It is {piece.sum}."}
      - {name: back, sum: "{pi} × {piece}", unit: answer, why: "The shape covers {back.sum}."}
  slips:
    - belief: Finds the area of the whole circle.
      lines: [{name: slip, sum: "{full}", unit: answer}]
      answer: "{slip}"
      counter: &in_a_square {sum: "{r} × {r}", unit: answer, ask: "The shape fits inside a square with sides of {r}. What is the area of that square?", why: "The square covers {result}, so the shape must cover less than that."}
    - belief: Halves the circle instead of dividing it by four.
      lines: [{name: slip, sum: "{full} ÷ 2", unit: answer}]
      answer: "{slip}"
      counter: *in_a_square
    - belief: Treats the radius as a diameter and halves it.
      lines: [{name: slip, sum: "{area} ÷ 4", unit: answer}]
      answer: "{slip}"
      counter: {ask: "Each straight edge runs from the circle's centre to the curve. Is {r} the radius or the diameter?", answer: the radius, accepted: [radius], wrong: [the diameter, diameter], why: "{r} is already the radius, so it is not halved."}
- name: The perimeter of a quarter circle
  note: The area or perimeter of a semicircle or quarter circle
  idea: The way round a quarter circle is a quarter of the circumference and two straight edges.
  examples:
    - {question: "A quarter circle has a radius of [r 10 cm]. What is its perimeter? Use π = 3.14.", answer: "35.7 cm"}
    - {question: "A lawn is a quarter circle of radius [r 6 m]. How far is it all the way round its edge? Use π = 3.14.", answer: "21.42 m"}
    - {question: "Find the perimeter of a quadrant with radius [r 8 mm]. Give your answer to 1 decimal place.", answer: "28.6 mm"}
    - {question: "A tile is a quarter of a circle with straight sides of [r 5 inches]. Work out its perimeter. Use 3.14 for pi.", answer: "17.85 inches"}
  lines:
    - name: full
      sum: "{pi} × 2 × {r}"
      unit: r
      ask: "Using {pi} for π, how far would it be round a whole circle with a radius of {r}?"
      smaller: "It is π times the diameter, which is twice the radius. What is {full.expression}?"
      why: "The whole circumference would be {full.sum}."
    - name: arc
      sum: "{full} ÷ 4"
      unit: r
      ask: "How long is the curved edge of this shape?"
      smaller: "It is a quarter of the way round the circle. What is {arc.expression}?"
      why: "The curved edge is a quarter of that: {arc.sum}."
    - name: straight
      sum: "2 × {r}"
      unit: r
      ask: "The rest of the way round is straight. How long are the straight edges altogether?"
      wrong: ["{r}"]
      smaller: "There are two, and each is a radius. What is {straight.expression}?"
      why: "The two straight edges make {straight.sum}."
    - {name: round, sum: "{arc} + {straight}", unit: r, why: "All the way round is {round.sum}."}
  answer: "{round}"
  other_ways:
    - - {name: half, sum: "{pi} × {r}", unit: r, ask: "The curve of a semicircle is π times its radius. How long would that be here?", why: "It would be {half.sum}."}
      - {name: back, sum: "{half} ÷ 2 + {r} + {r}", unit: r, why: "Half of that curve and the two straight edges make {back.sum}."}
  slips:
    - belief: Gives only the curved edge.
      lines: [{name: slip, sum: "{arc}", unit: r}]
      answer: "{slip}"
      counter: &two_radii {ask: "Trace all the way round the shape with your finger. How many straight edges do you go along?", answer: "2", wrong: ["0", "1"], why: "There are two straight edges of {r}, and both are part of the perimeter."}
    - belief: Adds only one straight edge.
      lines: [{name: slip, sum: "{arc} + {r}", unit: r}]
      answer: "{slip}"
      counter: *two_radii
    - belief: Uses the whole circumference for the curved edge.
      lines: [{name: slip, sum: "{full} + {straight}", unit: r}]
      answer: "{slip}"
      counter: {ask: "{full} goes right round a whole circle. What fraction of that is this shape's curve?", answer: "1/4", accepted: [a quarter, quarter], wrong: [all of it, "1/2"], why: "The curve is only a quarter of the circle."}
- name: The area of a rectangle with a semicircle joined on
  note: The area of a compound shape
  idea: Split the shape into a rectangle and half a circle, whose diameter is the side where they join.
  examples:
    - {question: "A shape is made from a rectangle [l 12 cm] long and [d 10 cm] wide, with a semicircle joined to one of the shorter sides. Find its area. Use π = 3.14.", answer: "159.25 cm²"}
    - {question: "A patio is a [l 7 m] by [d 4 m] rectangle with a semicircle on one short end. What is the total area? Use π = 3.14.", answer: "34.28 m²"}
    - {question: "A window is a rectangle [d 2 feet] wide and [l 5 feet] tall, with a semicircle on top. Work out the area of the window. Use 3.14 for pi.", answer: "11.57 square feet"}
    - {question: "A semicircle of diameter [d 6 cm] is attached to the end of a rectangle of the same width and length [l 9 cm]. Calculate the area of the compound shape to 1 decimal place.", answer: "68.1 cm²"}
  lines:
    - name: box
      sum: "{l} × {d}"
      unit: answer
      ask: "Split the shape into its two pieces. What is the area of the rectangle?"
      smaller: "The rectangle is {l} by {d}. What is {box.expression}?"
      why: "The rectangle covers {box.sum}."
    - name: r
      sum: "{d} ÷ 2"
      unit: d
      ask: "The semicircle is joined along a side of {d}. What is its radius?"
      wrong: ["{d}"]
      smaller: "That side is the diameter, and the radius is half of it. What is {r.expression}?"
      why: "The joining side is the diameter, so the radius is {r.sum}."
    - name: half
      sum: "{pi} × {r} × {r} ÷ 2"
      unit: answer
      ask: "Using {pi} for π, what is the area of the semicircle?"
      smaller: "Find the area of a whole circle, then halve it. What is {half.expression}?"
      why: "The semicircle is half a circle: {half.sum}."
    - {name: area, sum: "{box} + {half}", unit: answer, why: "The two pieces together cover {area.sum}."}
  answer: "{area}"
  other_ways:
    - - {name: full, sum: "{pi} × {r} × {r}", unit: answer, ask: "Start with the curved piece. What would a whole circle {d} across cover?", why: "It would cover {full.sum}."}
      - {name: back, sum: "{full} ÷ 2 + {l} × {d}", unit: answer, why: "Half of that and the rectangle make {back.sum}."}
  slips:
    - belief: Adds a whole circle instead of half.
      lines: [{name: slip, sum: "{box} + 2 × {half}", unit: answer}]
      answer: "{slip}"
      counter: {ask: "Is the curved piece a whole circle or half of one?", answer: half, accepted: [half of one, "1/2"], wrong: [whole, a whole circle], why: "It is half a circle, so the circle's area must be halved."}
    - belief: Uses the diameter as the radius.
      lines: [{name: slip, sum: "{box} + 4 × {half}", unit: answer}]
      answer: "{slip}"
      counter: {ask: "The {d} side goes right across the semicircle. Is it the radius or the diameter?", answer: the diameter, accepted: [diameter], wrong: [the radius, radius], why: "It is the diameter, so the radius is only {r}."}
    - belief: Gives only the area of the rectangle.
      lines: [{name: slip, sum: "{box}", unit: answer}]
      answer: "{slip}"
      counter: {ask: "{box} is the area of the rectangle. Does it include the curved piece?", answer: "no", wrong: ["yes"], why: "The semicircle is part of the shape too, so its area is added."}

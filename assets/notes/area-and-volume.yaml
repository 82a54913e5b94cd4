# Teaching notes. Model-written; the format is in docs/problem-format.md.
- topic: The perimeter of a rectangle
  idea: Perimeter is the distance all the way round a shape, so a rectangle's perimeter is two lengths and two widths added together.
  problems:
    - A rectangle is 9 cm long and 4 cm wide. What is its perimeter?
    - How much fencing goes all round a rectangular field 45 m by 30 m?
    - Ribbon is glued along the edges of a square card with 12 cm sides. How much ribbon is used?
  worked:
    question: A rectangle is 18 m long and 11 m wide. What is its perimeter?
    steps:
      - How long are the two lengths together? The two lengths together are 2 × 18 = 36 m.
      - How long are the two widths together? The two widths together are 2 × 11 = 22 m.
      - What is the rectangle's perimeter? The rectangle's perimeter is 36 + 22 = 58 m.
  facts:
    - Opposite sides of a rectangle are the same length.
    - You can find the perimeter of any shape with straight sides by adding all its sides.
    - A square's perimeter is four times the length of one side.
    - Perimeter is a length, so it is measured in units such as centimetres or metres.
  steps:
    - {question: "Perimeter is the distance all the way round a shape. How many sides do you walk along to go right round a rectangle?", answer: "4", accepted: ["4 sides"], wrong: ["2"], why: "You walk along 4 sides, so all four count in the perimeter."}
    - {question: "Opposite sides of a rectangle match. If its sides are 3 m, 2 m, 3 m and 2 m, how many metres is it all the way round?", answer: "10", accepted: ["10 m"], wrong: ["5", "6"], why: "The rectangle is 3 + 2 + 3 + 2 = 10 m round, which is two lengths and two widths."}
  beliefs:
    - belief: Adds only the two labelled sides.
      said: ["you just add the length and the width", "there are two numbers so you add those two"]
      counter: {question: "An ant walks right round a square with 1 cm sides, so how many cm does it walk?", answer: "4", accepted: ["4 cm"], wrong: ["2"], why: "The ant walks 4 cm, because going right round uses all four sides, not just two."}
    - belief: Multiplies the sides to find the perimeter.
      said: ["perimeter is length times width", "perimeter and area are the same"]
      counter: {question: "A rabbit run has sides of 1 m, 3 m, 1 m and 3 m, so how many metres of fence go round it?", answer: "8", accepted: ["8 m"], wrong: ["3"], why: "The fence is 1 + 3 + 1 + 3 = 8 m long, so perimeter comes from adding the sides."}
    - belief: Doubles only one of the two measurements.
      said: ["double the length and add the width", "you only double the long side", "times one side by two and add the other"]
      counter: {question: "A frame needs two 3 cm sticks and two 1 cm sticks, so how many cm of stick is that?", answer: "8", accepted: ["8 cm"], wrong: ["7", "5"], why: "The frame needs 8 cm, because the width appears twice, just as the length does."}
    - belief: Multiplies one side by four for every rectangle.
      said: ["four sides so times by four", "do the length times four", "its the same as a square"]
      counter: {question: "A door is 2 m tall and 1 m wide, so how many metres is it round all four edges?", answer: "6", accepted: ["6 m"], wrong: ["8", "4"], why: "The door is 6 m round, because multiplying one side by four works only when all the sides are equal."}
    - belief: Counts squares instead of edge lengths.
      said: ["count the squares round the edge", "perimeter is the outside squares", "each corner square counts once"]
      counter: {question: "A square is made of 4 tiles in 2 rows of 2, so how many tile edges go round its outside?", answer: "8", wrong: ["4", "12"], why: "There are 8 edges round the outside, because perimeter counts edge lengths and each corner tile shows two."}
  transfer: {question: "A rectangle is 7 cm long and 3 cm wide. How many centimetres is its perimeter?", answer: "20", accepted: ["20 cm"], wrong: ["10", "21"], why: "The lengths make 2 × 7 = 14 and the widths make 2 × 3 = 6, so the perimeter is 20 cm."}
  asked:
    - ["Why do we double the length and the width?", "A rectangle has two lengths and two widths, and one of each takes you only halfway round."]
    - ["Why are only two sides labelled?", "Each unlabelled side of a rectangle matches the side opposite it."]
    - ["How do I know it wants perimeter and not area?", "Perimeter is for things that go round an edge, such as a fence, and area is for things that cover a surface."]
    - ["Can I just add all four sides?", "Adding all four sides always works and gives the same answer."]
    - ["What if the sides are in different units?", "Change them to the same unit before you add."]
    - ["What does perimeter mean?", "Perimeter is the distance all the way round the edge of a flat shape, like the walk round a playground."]
    - ["Why do we add the sides instead of multiplying them?", "Going round means travelling one side after another, so the distances add up. Multiplying length by width counts the squares inside."]
    - ["Can I add the length and width first and then double?", "Adding first and then doubling works, because one length and one width take you exactly halfway round."]
    - ["Why isn't perimeter in square centimetres?", "Perimeter is a length, like a piece of string laid round the edge, so it uses plain centimetres or metres."]
    - ["How do I find the perimeter of a square from one side?", "Multiply that side by four, because a square has four equal sides."]
    - ["Is a square a rectangle?", "A square is a special rectangle, because it has four right angles and its sides happen to be equal."]
    - ["Do I count the corners in a perimeter?", "Corners are just points and have no length, so they add nothing to the perimeter."]
    - ["Can two different rectangles have the same perimeter?", "Different rectangles can share a perimeter. One loop of string can be pulled into a long thin rectangle or a square."]
    - ["What is perimeter used for in real life?", "Perimeter tells you how much you need to go round an edge, such as fence for a field or ribbon for a card."]
  glossary:
    width: The width is the distance across a shape from side to side.
    opposite: Opposite sides face each other across a shape.
    perimeter: The perimeter is the distance all the way round the edge of a flat shape.
    rectangle: A rectangle is a flat shape with four straight sides and four right angles.

- topic: The area of a rectangle
  idea: Area counts the unit squares that cover a shape, and a rectangle holds equal rows of them, so multiply its length by its width.
  problems:
    - Find the area of a rectangle 12 cm long and 7 cm wide.
    - A square lawn has sides of 9 m. How many square metres of grass does it have?
    - Which is bigger, a rug 6 feet by 4 feet or a rug 8 feet by 2 feet?
  worked:
    question: A rectangle is 13 cm long and 6 cm wide. What is its area?
    steps:
      - What is the area of one row of centimetre squares along the length? One row of centimetre squares covers 13 × 1 = 13 cm².
      - How many rows of centimetre squares fit across the width? The rectangle holds 6 ÷ 1 = 6 rows of centimetre squares.
      - What is the rectangle's area? The rectangle's area is 13 × 6 = 78 cm².
  facts:
    - The area of a rectangle is its length multiplied by its width.
    - The length and width must be in the same unit before you multiply them.
    - Area is measured in square units, such as square centimetres or square metres.
    - You can check an area by sketching the rows of squares and counting them.
  steps:
    - {question: "Area counts the squares that cover a shape. If a strip is 1 row of 4 squares, how many squares is its area?", answer: "4", accepted: ["4 squares"], wrong: ["10", "5"], why: "The area is 4 squares, so the length tells you how many squares are in a row."}
    - {question: "A rectangle is made of equal rows. How many squares are in 3 rows of 4?", answer: "12", accepted: ["12 squares"], wrong: ["7", "14"], why: "There are 3 × 4 = 12 squares, so multiplying counts all the rows at once."}
  beliefs:
    - belief: Adds the sides to find the area.
      said: ["area is length plus width", "you add up the sides for area"]
      counter: {question: "A chocolate bar has 2 rows of 3 squares, so how many squares does it have?", answer: "6", wrong: ["5", "10"], why: "The bar has 2 × 3 = 6 squares, so area comes from multiplying the rows by the number in each."}
    - belief: Thinks doubling both sides doubles the area.
      said: ["if the sides double the area doubles", "twice as long and twice as wide is twice the area"]
      counter: {question: "How many square tiles make a square that is 2 tiles long and 2 tiles wide?", answer: "4", wrong: ["2"], why: "The bigger square takes 4 tiles, so doubling both sides of one tile makes the area four times as big."}
    - belief: Multiplies all four sides.
      said: ["times all the sides together", "you have to use all four numbers", "multiply every side thats labelled"]
      counter: {question: "A tray of buns has sides of 2, 3, 2 and 3 buns, so how many buns fill it?", answer: "6", wrong: ["36", "10"], why: "The tray holds 2 rows of 3, which is 6 buns, so only one length and one width are multiplied."}
    - belief: Thinks the longer rectangle must have the bigger area.
      said: ["the longer one is bigger", "its got the longest side so it has more area", "more perimeter means more area"]
      counter: {question: "Which has more chocolate, 1 long row of 6 squares or 3 rows of 3 squares?", answer: "3 rows of 3", accepted: ["3 rows", "the second", "9"], wrong: ["1 row of 6"], why: "The 3 rows of 3 have more, 9 squares, so the width matters as much as the length."}
    - belief: Squares the answer because of the unit.
      said: ["the little two means square the answer", "you double it because of the squared sign", "cm squared means times it again"]
      counter: {question: "A sticker covers 3 centimetre squares, written 3 cm², so how many squares does it cover?", answer: "3", wrong: ["9", "6"], why: "The sticker covers 3 squares, because the little two belongs to the unit and asks for no more working."}
  transfer: {question: "A rectangle is 8 cm long and 5 cm wide. What is its area in square centimetres?", answer: "40", accepted: ["40 cm²"], wrong: ["13", "26"], why: "There are 5 rows of 8 squares, so the area is 8 × 5 = 40 cm²."}
  asked:
    - ["Why do we multiply?", "The length tells you how many squares are in a row, and the width tells you how many rows there are."]
    - ["What does the little two in cm² mean?", "The little two shows that the unit is a square centimetre, the area of a square with sides of one centimetre."]
    - ["Does it matter which side is the length?", "Multiplying gives the same answer in either order."]
    - ["Does it work for a square?", "A square is a rectangle with equal sides, so multiply one side by itself."]
    - ["Do shapes with the same perimeter have the same area?", "Shapes with the same perimeter can have different areas, because a long thin rectangle covers less than a square with the same perimeter."]
    - ["What does area mean?", "Area is how much flat surface a shape covers, counted in squares of a standard size."]
    - ["Why is area measured in squares?", "Squares fit together with no gaps and line up in rows, which makes them easy to count."]
    - ["How is area different from perimeter?", "Area is the surface inside a shape, like the grass in a field. Perimeter is the distance round it, like the fence."]
    - ["Why don't we multiply all four sides of a rectangle?", "One side counts the squares in a row and the next counts the rows. The other two sides only repeat those numbers."]
    - ["Can I just count the squares to find an area?", "Counting the squares works and gives the same answer. Multiplying is a quicker way to count them."]
    - ["Does length times width work if a side is a decimal?", "Multiplying still works with decimals or fractions, because the part squares are counted as parts."]
    - ["What if one side is in metres and the other in centimetres?", "Change both sides to the same unit before multiplying, so that you are counting proper squares."]
    - ["How big is a square centimetre?", "A square centimetre is a square one centimetre along each side, roughly the size of a fingernail."]
    - ["What is area used for in real life?", "Area tells you how much you need to cover a surface, such as carpet for a floor or paint for a wall."]
  glossary:
    square centimetre: A square centimetre is the area of a square whose sides are one centimetre long.
    perimeter: The perimeter is the distance all the way round the edge of a flat shape.
    area: Area is the amount of surface that a shape covers.
    square metre: A square metre is the area of a square whose sides are one metre long.

- topic: The area of a triangle
  idea: A triangle covers half as much as a rectangle with the same base and height, so multiply the base by the height and halve.
  problems:
    - A triangle has a base of 10 cm and a perpendicular height of 7 cm. Find its area.
    - A right-angled triangle has sides of 6 cm, 8 cm and 10 cm. What is its area?
    - A triangular sail is 3 m along the bottom and 8 m tall. How much cloth is in it?
  worked:
    question: A triangle has a base of 14 cm and a perpendicular height of 90 mm. What is its area in square centimetres?
    steps:
      - What is the triangle's height in centimetres? The triangle's height is 90 ÷ 10 = 9 cm.
      - What is the area of a rectangle with the same base and height? A rectangle with the same base and height has an area of 14 × 9 = 126 cm².
      - What is the triangle's area? The triangle's area is 126 ÷ 2 = 63 cm².
  facts:
    - The area of any triangle is half of its base multiplied by its perpendicular height.
    - A triangle's height is measured at right angles to its base.
    - In a right-angled triangle, the two sides that meet at the right angle can be the base and the height.
    - You can halve either the base or the height before multiplying, and the area is the same.
  steps:
    - {question: "Area counts the squares that cover a shape. How many squares cover a rectangle with 2 rows of 4?", answer: "8", accepted: ["8 squares"], wrong: ["6", "12"], why: "The rectangle covers 2 × 4 = 8 squares, which is its base times its height."}
    - {question: "A cut from corner to corner splits a rectangle into two matching triangles. If the rectangle covers 8 squares, how many does one triangle cover?", answer: "4", accepted: ["4 squares"], wrong: ["8", "16"], why: "One triangle covers 4 squares, because the two matching triangles share the rectangle equally."}
  beliefs:
    - belief: Forgets to halve.
      said: ["a triangle's area is just base times height", "you do it the same as a rectangle"]
      counter: {question: "A rectangle covering 6 squares is cut corner to corner into two matching triangles, so how many squares does each cover?", answer: "3", wrong: ["6"], why: "Each triangle covers 3 squares, half of the rectangle, so base times height must be halved."}
    - belief: Uses a sloping side as the height.
      said: ["the slanted side is the height", "you can multiply any two sides and halve"]
      counter: {question: "A 3 m pole standing on flat ground leans over, so is its top 3 m above the ground or less than 3 m?", answer: "less", accepted: ["less than 3 m", "lower"], wrong: ["3 m", "more"], why: "The leaning pole's top is less than 3 m up, so a sloping side is longer than the true height."}
    - belief: Halves both the base and the height.
      said: ["halve both numbers and multiply", "half the base times half the height", "you halve everything"]
      counter: {question: "A sandwich 2 squares long and 2 wide is cut corner to corner, so how many squares does one half cover?", answer: "2", wrong: ["1"], why: "One half covers 2 squares, while halving both sides would give only 1, so you halve just once."}
    - belief: Adds the sides to find the area.
      said: ["add up the three sides", "area is base plus height", "add them and then halve"]
      counter: {question: "A card with 3 rows of 4 squares is cut corner to corner, so how many squares does one triangle cover?", answer: "6", wrong: ["12", "7", "3.5"], why: "One triangle covers half of 3 × 4, which is 6 squares, so area needs multiplying and not adding."}
    - belief: Multiplies all three numbers given.
      said: ["times all three sides", "you have to use every number", "a triangle has three sides so multiply three numbers"]
      counter: {question: "A triangle with sides 3, 4 and 5 is cut from a card covering 12 squares, so does it cover more or fewer than 12?", answer: "fewer", accepted: ["less", "6"], wrong: ["more"], why: "The triangle covers fewer than 12, so multiplying all three sides gives far too much."}
  transfer: {question: "A triangle has a base of 8 cm and a perpendicular height of 5 cm. What is its area in square centimetres?", answer: "20", accepted: ["20 cm²"], wrong: ["40", "13", "10"], why: "Base times height is 8 × 5 = 40, and half of that is 20 cm²."}
  asked:
    - ["Why do we halve it?", "Two copies of a triangle make a parallelogram, whose area is the base times the height."]
    - ["Which side is the base?", "Any side can be the base, as long as you measure the height at right angles to it."]
    - ["Why is there a number I did not use?", "A sloping side is needed for the perimeter, but the area needs only the base and the height."]
    - ["Can the height be outside the triangle?", "When the top corner leans past the base, you extend the base line and measure the height from there."]
    - ["How do I find the height if I know the area?", "Double the area and then divide by the base."]
    - ["What does perpendicular height mean?", "Perpendicular height is the distance from the base to the opposite corner, measured at a right angle to the base."]
    - ["Why can't I use the sloping side as a triangle's height?", "The sloping side is longer than the true height, as a leaning ladder is longer than the height that it reaches."]
    - ["Is a triangle without a right angle still half of a rectangle?", "Every triangle covers half as much as a rectangle with the same base and height, even when it has no right angle."]
    - ["Do I halve before or after multiplying for a triangle?", "Either order gives the same area, as long as you halve only once."]
    - ["Which sides do I use in a right-angled triangle?", "Use the two sides that meet at the right angle, as one is the base and the other is the height."]
    - ["Is timesing by a half the same as dividing by two?", "Multiplying by a half and dividing by two always give the same answer."]
    - ["Why is a triangle's area in square units when squares don't fit in it?", "The part squares along the sloping edges count too. Their pieces add up, along with the whole squares, to make the area."]
    - ["What is the dotted line in a triangle?", "A dotted line with a right angle mark usually shows the height. It is a measurement, not one of the sides."]
    - ["Can different triangles have the same area?", "Different triangles can have the same area. All triangles with the same base and height do, however much they lean."]
  glossary:
    right angle: A right angle is a square corner, which is a quarter turn.
    parallelogram: A parallelogram is a four-sided shape with two pairs of parallel sides.
    base: The base is the side of a shape from which its height is measured.
    perpendicular: Perpendicular means at right angles.
    area: Area is the amount of surface that a shape covers.

- topic: The area of a parallelogram
  idea: A parallelogram can be cut and rearranged into a rectangle with the same base and height, so its area is base times perpendicular height.
  problems:
    - A parallelogram has a base of 8 cm and a perpendicular height of 5 cm. Find its area.
    - A parking space is a parallelogram with a base of 3 m, a sloping side of 6 m and a height of 5 m. What is its area?
    - A parallelogram has two sides of 11 inches that are 4 inches apart. How much does it cover?
  worked:
    question: A parallelogram has a base of 90 mm, a sloping side of 50 mm and a perpendicular height of 40 mm. What is its area in square centimetres?
    steps:
      - What is the parallelogram's base in centimetres? The parallelogram's base is 90 ÷ 10 = 9 cm.
      - What is the parallelogram's perpendicular height in centimetres? The parallelogram's perpendicular height is 40 ÷ 10 = 4 cm.
      - What is the parallelogram's area? The parallelogram's area is 9 × 4 = 36 cm².
  facts:
    - The height of a parallelogram is the distance from the base to the opposite side, measured at right angles.
    - Cutting a shape and moving the pieces, without overlaps, does not change its area.
    - Parallelograms with the same base and height have the same area, however much they lean.
    - You can also split a parallelogram into two matching triangles and add their areas.
  steps:
    - {question: "A parallelogram is like a rectangle with leaning ends. How many squares cover a rectangle 4 long and 2 high?", answer: "8", accepted: ["8 squares"], wrong: ["6", "4"], why: "The rectangle covers 4 × 2 = 8 squares, which is its base times its height."}
    - {question: "Moving a piece does not change an area. If you slide a triangle from one end of an 8-square rectangle to the other, how many squares are covered?", answer: "8", accepted: ["8 squares"], wrong: ["4", "7"], why: "The new leaning shape still covers 8 squares, with the same base and height as before."}
  beliefs:
    - belief: Multiplies the base by the sloping side.
      said: ["you multiply the two sides", "the slanted side is the height"]
      counter: {question: "If you push a square frame of straws over until it is nearly flat, does the space inside shrink or stay the same?", answer: "it shrinks", accepted: ["shrinks", "smaller", "less"], wrong: ["stays the same"], why: "The space shrinks although the sides stay the same length, so the area depends on the height and not the sloping side."}
    - belief: Halves as for a triangle.
      said: ["you do base times height and halve it", "slanted shapes always get halved"]
      counter: {question: "You cut a corner off a card covering 6 squares and stick it on the other end, so how many squares does the card cover now?", answer: "6", wrong: ["3"], why: "The card still covers 6 squares, because moving a piece loses nothing, so there is nothing to halve."}
    - belief: Multiplies all three measurements.
      said: ["times all three numbers", "you must use every number given", "base times side times height"]
      counter: {question: "A leaning card is cut and remade into 2 rows of 3 squares, so how many squares did it cover?", answer: "6", wrong: ["18", "12"], why: "The card covered 6 squares, so only the base and the height are multiplied."}
    - belief: Adds the measurements.
      said: ["add the base and the height", "add up all the sides", "area is the distance round it"]
      counter: {question: "A leaning shape has 3 rows, each covering 4 squares, so how many squares does it cover?", answer: "12", wrong: ["7", "14"], why: "The shape covers 3 × 4 = 12 squares, so the base and height are multiplied and not added."}
    - belief: Thinks leaning further changes the area even when base and height stay the same.
      said: ["the more slanted one is bigger", "it looks longer so it has more area", "leaning makes it cover more"]
      counter: {question: "You push a neat pile of cards so that it leans but stays as tall, so is there more card in the pile or the same?", answer: "the same", accepted: ["same"], wrong: ["more", "less"], why: "There is the same amount, just as a parallelogram keeps its area when its base and height stay the same."}
  transfer: {question: "A parallelogram has a base of 7 cm, a sloping side of 5 cm and a perpendicular height of 4 cm. What is its area in square centimetres?", answer: "28", accepted: ["28 cm²"], wrong: ["35", "14", "140"], why: "The area is base times perpendicular height, 7 × 4 = 28 cm², and the sloping side is not needed."}
  asked:
    - ["Why don't we use the sloping side?", "The sloping side is longer than the straight gap between the base and the top, so it would give too big an area."]
    - ["Why don't we halve it?", "The pieces of a parallelogram fill a whole rectangle with the same base and height."]
    - ["How do I spot the height?", "Look for the line that meets the base at a right angle, often marked with a small square."]
    - ["Does it work for a rhombus?", "A rhombus is a parallelogram with equal sides, so base times height works for it too."]
    - ["Can any side be the base?", "Any side can be the base, as long as you use the height at right angles to that side."]
    - ["What is a parallelogram?", "A parallelogram is a flat shape with four straight sides, in which each side is parallel to the one opposite."]
    - ["How does a parallelogram turn into a rectangle?", "Cut a right-angled triangle off one end and slide it to the other end, where it fills the gap exactly."]
    - ["Why is a parallelogram's area worked out like a rectangle's?", "A parallelogram can be cut up and remade as a rectangle with the same base and height, with nothing lost or added."]
    - ["Why does the question give the sloping side of the parallelogram?", "The sloping side is needed for the perimeter. In an area question it often tests whether you can pick the true height."]
    - ["What does perpendicular mean?", "Perpendicular means meeting at a right angle, as an upright wall meets a level floor."]
    - ["Why is the height sometimes drawn outside the parallelogram?", "The gap between the base line and the top line is the same everywhere, so it can be shown wherever there is room."]
    - ["Is a rectangle a parallelogram?", "A rectangle is a parallelogram with square corners, so its upright side is also its height."]
    - ["Can I split a parallelogram into two triangles?", "A cut from corner to corner makes two matching triangles. Adding their areas gives base times height again."]
    - ["How do I find a parallelogram's height from its area?", "Divide the area by the base, which undoes the multiplying."]
  glossary:
    base: The base is the side of a shape from which its height is measured.
    rhombus: A rhombus is a flat shape with four equal straight sides.
    area: Area is the amount of surface that a shape covers.
    parallelogram: A parallelogram is a four-sided shape with two pairs of parallel sides.
    parallel: Parallel lines run in the same direction and stay the same distance apart.
    perpendicular: Perpendicular means at right angles.

- topic: The area of a trapezium
  idea: A trapezium covers as much as a rectangle of the same height whose length is halfway between the lengths of the two parallel sides.
  problems:
    - A trapezium has parallel sides of 5 cm and 9 cm and a height of 6 cm. Find its area.
    - What is the area of a trapezoid with bases of 10 inches and 16 inches and a height of 7 inches?
    - A four-sided field has two parallel edges, 40 m and 60 m long, that are 30 m apart. What is its area?
  worked:
    question: A trapezium has parallel sides of 7 m and 11 m that are 4 m apart. What is its area?
    steps:
      - What do the parallel sides add up to? The parallel sides add up to 7 + 11 = 18 m.
      - What is half of the sum of the parallel sides? Half of the sum of the parallel sides is 18 ÷ 2 = 9 m.
      - What is the trapezium's area? The trapezium's area is 9 × 4 = 36 m².
  facts:
    - The area of a trapezium is half the sum of its parallel sides, multiplied by its height.
    - The height of a trapezium is measured at right angles to its parallel sides.
    - You can also cut a trapezium into two triangles and add their areas.
    - A trapezium's area lies between its shorter parallel side times its height and its longer parallel side times its height.
  steps:
    - {question: "A trapezium has two parallel sides, usually of different lengths. If they are 2 cm and 4 cm, what length is halfway between?", answer: "3", accepted: ["3 cm"], wrong: ["6", "2"], why: "Halfway between is (2 + 4) ÷ 2 = 3 cm, which is how wide the trapezium is halfway up."}
    - {question: "A trapezium can be remade as a rectangle as long as its middle. How many squares cover a rectangle 3 long and 2 high?", answer: "6", accepted: ["6 squares"], wrong: ["5", "3"], why: "The rectangle covers 3 × 2 = 6 squares, so the middle length times the height gives the area."}
  beliefs:
    - belief: Uses only the longer parallel side.
      said: ["you just do the bottom times the height", "the top side does not matter"]
      counter: {question: "If you cut the two top corners off a paper rectangle, does it cover less than before or the same?", answer: "less", accepted: ["smaller"], wrong: ["the same"], why: "The cut paper covers less, so a trapezium is smaller than the rectangle on its longer side, and the shorter side matters too."}
    - belief: Adds the parallel sides but forgets to halve.
      said: ["add the top and bottom and times by the height", "you do not need to halve for a trapezium"]
      counter: {question: "Two matching trapeziums fit together to cover 10 squares, so how many squares does one cover?", answer: "5", wrong: ["10"], why: "One trapezium covers 5 squares, and you must halve because the sum of the parallel sides times the height measures two copies."}
    - belief: Multiplies the parallel sides together.
      said: ["times the top by the bottom", "multiply all three numbers", "area always means multiply the sides"]
      counter: {question: "A stack has rows of 2, 3 and 4 tiles, like a trapezium, so how many tiles does it have?", answer: "9", wrong: ["8", "24"], why: "The stack has 9 tiles, which is the middle row times the number of rows, not the top times the bottom."}
    - belief: Uses a sloping side as the height.
      said: ["the slanted side is the height", "use the side that joins the top and bottom", "any side will do for the height"]
      counter: {question: "A slide is 4 m long down its slope, so is its top 4 m above the ground or less?", answer: "less", accepted: ["lower", "less than 4 m"], wrong: ["4 m", "more"], why: "The slide's top is less than 4 m up, so a sloping side is longer than the height."}
    - belief: Halves twice.
      said: ["halve the sides and halve again at the end", "halve the height as well", "you halve every number"]
      counter: {question: "A shape is remade as a rectangle 3 squares long and 2 high, so how many squares did it cover?", answer: "6", wrong: ["3"], why: "The shape covered 6 squares, so once you have the middle length there is nothing more to halve."}
  transfer: {question: "A trapezium has parallel sides of 4 cm and 8 cm that are 5 cm apart. What is its area in square centimetres?", answer: "30", accepted: ["30 cm²"], wrong: ["60", "40", "160"], why: "Half the sum of the parallel sides is (4 + 8) ÷ 2 = 6, and 6 × 5 = 30 cm²."}
  asked:
    - ["Why do we add the parallel sides?", "Two copies of a trapezium, one upside down, make a parallelogram whose base is those two sides joined together."]
    - ["Why do we halve?", "The two parallel sides added together, times the height, give the area of two copies of the trapezium."]
    - ["Which sides are the parallel ones?", "The parallel sides are the two that run in the same direction, often marked with arrows."]
    - ["Can I halve at the end instead?", "Halving once, either before or after multiplying by the height, gives the same area."]
    - ["Is a trapezoid the same thing?", "Trapezoid is the American name for the shape that is called a trapezium in Britain."]
    - ["What is a trapezium?", "A trapezium is a flat shape with four straight sides, two of which are parallel."]
    - ["What do a, b and h mean in the trapezium formula?", "The letters a and b are the lengths of the two parallel sides, and h is the distance straight between them."]
    - ["Why can't I just do base times height for a trapezium?", "The two parallel sides differ, so the longer one gives too much area and the shorter one too little."]
    - ["Which measurement is the height of a trapezium?", "The height is the gap between the parallel sides, measured at right angles to them."]
    - ["Do I need the sloping sides of a trapezium?", "The area needs only the parallel sides and the height. The sloping sides are needed for the perimeter."]
    - ["Can I split a trapezium into a rectangle and triangles?", "Splitting it into simpler shapes and adding their areas works, and gives the same answer as the formula."]
    - ["Why are there brackets in the trapezium formula?", "The brackets tell you to add the two parallel sides first, before you halve or multiply."]
    - ["What if the trapezium is lying on its side?", "Turning a shape does not change its area. Find the two parallel sides, and use the gap between them as the height."]
    - ["Is half the sum of the parallel sides their average?", "Half their sum is their mean, which is also how wide the trapezium is halfway between them."]
  glossary:
    sum: A sum is the result of adding amounts together.
    area: Area is the amount of surface that a shape covers.
    trapezoid: Trapezoid is the American name for a trapezium.
    trapezium: A trapezium is a four-sided shape with a pair of parallel sides.
    parallel: Parallel lines run in the same direction and stay the same distance apart.

- topic: The circumference of a circle
  idea: The distance round any circle is pi times the distance across it through the centre, which is a little over three times as far.
  problems:
    - Find the circumference of a circle with a diameter of 12 cm. Use 3.14 for pi.
    - A wheel has a radius of 30 cm. How far does it roll in one full turn?
    - How much edging goes round a circular pond that is 5 m across?
  worked:
    question: A circle has a radius of 400 mm. What is its circumference in centimetres? Use 3.14 for pi.
    steps:
      - What is the circle's radius in centimetres? The circle's radius is 400 ÷ 10 = 40 cm.
      - What is the circle's diameter? The circle's diameter is 2 × 40 = 80 cm.
      - What is the circle's circumference? The circle's circumference is about 3.14 × 80 = 251.2 cm.
  facts:
    - The circumference of a circle is pi multiplied by its diameter.
    - A circle's diameter is twice its radius.
    - Dividing a circumference by pi gives the diameter.
    - To check a circumference, see that it is a little more than three times the diameter.
  steps:
    - {question: "The diameter goes right across a circle through its centre. If the centre is 1 m from the edge, how many metres is the diameter?", answer: "2", accepted: ["2 m"], wrong: ["1", "0.5"], why: "The diameter is 2 m, because it is two radius lengths end to end."}
    - {question: "The distance round a circle is about 3 times the distance across. About how many metres is it round a pond 2 m across?", answer: "6", accepted: ["6 m", "about 6", "6.28"], wrong: ["4", "5"], why: "The pond is about 3 × 2 = 6 m round, and using pi instead of 3 makes that more exact."}
  beliefs:
    - belief: Uses the radius as if it were the diameter.
      said: ["circumference is pi times the radius", "radius and diameter are the same"]
      counter: {question: "It is 2 m from the centre of a round pond to its edge, so how many metres is it right across through the centre?", answer: "4", accepted: ["4 m"], wrong: ["2"], why: "The pond is 4 m across, so the diameter is twice the radius, and it is the diameter that pi multiplies."}
    - belief: Thinks the distance round is twice the distance across.
      said: ["you just double the diameter", "halfway round is the same as straight across"]
      counter: {question: "To reach the opposite side of a round lawn, is walking round the edge longer than going straight across, or the same?", answer: "longer", accepted: ["further"], wrong: ["the same"], why: "The edge is longer, so halfway round is more than one diameter and the whole way is more than two."}
    - belief: Uses the area formula for the circumference.
      said: ["its pi r squared", "square the radius and times by pi", "circles always use the squared formula"]
      counter: {question: "Does a ribbon round the edge of a cake measure a length or cover an area like the icing on top?", answer: "a length", accepted: ["length"], wrong: ["an area"], why: "The ribbon measures a length, so circumference uses the diameter and nothing is squared."}
    - belief: Doubles a diameter that is already given.
      said: ["always double the number first", "its two times pi times the diameter", "you double it even if its right across"]
      counter: {question: "A round pond fits exactly inside a square fence with 1 m sides, so is the distance round the pond nearer 3 m or 6 m?", answer: "3 m", accepted: ["3"], wrong: ["6 m"], why: "The distance round is about 3 m, less than the 4 m fence, so a diameter must not be doubled again."}
    - belief: Adds pi instead of multiplying.
      said: ["add pi to the diameter", "its three more than the distance across", "you just put pi on top"]
      counter: {question: "A round lake is 100 m across, so is the walk right round it nearer 103 m or 300 m?", answer: "300 m", accepted: ["300"], wrong: ["103 m"], why: "The walk is nearer 300 m, since even across and back is 200 m, so pi multiplies the diameter."}
  transfer: {question: "A circle has a radius of 5 cm. Using 3.14 for pi, how many centimetres is its circumference?", answer: "31.4", accepted: ["31.4 cm"], wrong: ["15.7", "78.5"], why: "The diameter is 2 × 5 = 10 cm, so the circumference is about 3.14 × 10 = 31.4 cm."}
  asked:
    - ["What is pi?", "Pi is the number of diameters that fit round any circle, which is about 3.14."]
    - ["Why do we double the radius?", "The radius reaches only from the centre to the edge, which is half of the way across."]
    - ["Is pi different for a bigger circle?", "Pi is the same for every circle, because the distances round and across grow in proportion."]
    - ["Why is my calculator's answer slightly different?", "The pi button uses more decimal places than 3.14, so its answer is a little more accurate."]
    - ["How do I find the perimeter of a semicircle?", "Halve the circumference of the whole circle, then add the diameter for the straight edge."]
    - ["Is circumference the same as perimeter?", "Circumference is the special name for the perimeter of a circle."]
    - ["What is the difference between radius and diameter?", "The radius goes from the centre to the edge. The diameter goes right across through the centre, so it is twice as long."]
    - ["Why do we multiply the diameter by pi?", "The diameter fits round any circle a little over three times, and pi is the exact number of times."]
    - ["How did people find out what pi is?", "People first measured round and across circles. Later they calculated pi more exactly, using shapes with many straight sides that fit close to a circle."]
    - ["Does pi ever end?", "The decimal digits of pi go on for ever without settling into a repeating pattern, so we round it."]
    - ["Is two pi r the same as pi d?", "Both formulas give the same circumference, because two times the radius is the diameter."]
    - ["Why does a wheel roll one circumference in one turn?", "In one turn without slipping, every bit of the rim touches the ground once, as if the edge were unrolled."]
    - ["How do I find the diameter from the circumference?", "Divide the circumference by pi. Halve that answer if you want the radius."]
    - ["Can I measure a circumference with string?", "You can wrap string once round the circle, then straighten it along a ruler. It will be just over three diameters long."]
  glossary:
    pi: Pi is any circle's circumference divided by its diameter, which is about 3.14.
    semicircle: A semicircle is half of a circle.
    circumference: The circumference is the distance all the way round a circle.
    diameter: The diameter is the distance across a circle through its centre.
    radius: The radius is the distance from the centre of a circle to its edge.

- topic: The area of a circle
  idea: A circle covers pi times as much as a square drawn on its radius, so square the radius and multiply by pi.
  problems:
    - Find the area of a circle with a radius of 6 cm. Use 3.14 for pi.
    - A round pizza is 14 inches across. What is its area?
    - A sprinkler waters a circle of grass that reaches 4 m from it. How many square metres does it water?
  worked:
    question: A circle has a diameter of 10 cm. What is its area? Use 3.14 for pi.
    steps:
      - What is the circle's radius? The circle's radius is 10 ÷ 2 = 5 cm.
      - What is the radius squared? The radius squared is 5 × 5 = 25 cm².
      - What is the circle's area? The circle's area is about 3.14 × 25 = 78.5 cm².
  facts:
    - The area of a circle is pi multiplied by the square of its radius.
    - A circle's radius is half of its diameter.
    - A semicircle has half the area of the whole circle.
    - To check a circle's area, see that it is a little more than three times the square of the radius.
  steps:
    - {question: "The radius goes from a circle's centre to its edge. If the radius is 3, how many tiles cover a square 3 long and 3 wide?", answer: "9", accepted: ["9 tiles"], wrong: ["6", "12"], why: "The square covers 3 × 3 = 9 tiles, and that is what radius squared means."}
    - {question: "A circle covers about 3 times as much as the square on its radius. If that square covers 9 tiles, about how many does the circle cover?", answer: "27", accepted: ["about 27", "28"], wrong: ["12", "18"], why: "The circle covers about 3 × 9 = 27 tiles, and using pi instead of 3 makes that more exact."}
  beliefs:
    - belief: Doubles the radius instead of squaring it.
      said: ["r squared means r times 2", "the area is 2 times pi times the radius"]
      counter: {question: "A square is 3 tiles long and 3 tiles wide, so how many tiles does it have?", answer: "9", wrong: ["6"], why: "The square has 3 × 3 = 9 tiles, so squaring the radius means multiplying it by itself."}
    - belief: Uses the diameter in place of the radius.
      said: ["you square the diameter and times by pi", "just use whichever number they give you"]
      counter: {question: "A round pond is 4 m across, so how many metres is it from the centre to the edge?", answer: "2", accepted: ["2 m"], wrong: ["4"], why: "The pond is 2 m from the centre to the edge, so a diameter must be halved to get the radius."}
    - belief: Multiplies by pi first and then squares everything.
      said: ["do pi times the radius then square it", "you square pi too", "square the whole answer"]
      counter: {question: "A circle of radius 1 fits inside a square covering 4 tiles, so is its area nearer 3 tiles or 10?", answer: "3", accepted: ["3 tiles"], wrong: ["10"], why: "The circle's area is nearer 3, because it must be less than 4, so only the radius is squared and not pi."}
    - belief: Forgets to square the radius.
      said: ["area is pi times the radius", "just times the radius by pi", "you dont need the squared bit"]
      counter: {question: "A round lawn of radius 10 m easily holds a 10 m by 10 m square, so is its area more or less than 100 square metres?", answer: "more", accepted: ["bigger"], wrong: ["less"], why: "The lawn's area is more than 100 square metres, so pi times the radius alone, about 31, is far too small."}
    - belief: Thinks doubling the distance across doubles the area.
      said: ["twice as wide is twice as much pizza", "two small pizzas equal one twice the size", "double the radius double the area"]
      counter: {question: "The square on a radius of 1 covers 1 tile, so how many tiles does the square on a radius of 2 cover?", answer: "4", wrong: ["2"], why: "The square covers 4 tiles, so doubling the radius makes a circle's area four times as big."}
  transfer: {question: "A circle has a radius of 10 cm. Using 3.14 for pi, what is its area in square centimetres?", answer: "314", accepted: ["314 cm²"], wrong: ["62.8", "31.4", "78.5"], why: "The radius squared is 10 × 10 = 100, so the area is about 3.14 × 100 = 314 cm²."}
  asked:
    - ["Why is pi in the area?", "Thin slices of a circle fit together into nearly a rectangle, one radius high and pi times the radius long."]
    - ["Do I square pi as well?", "Only the radius is squared, and then the result is multiplied by pi."]
    - ["How do I tell the area formula from the circumference formula?", "Area is in square units, and its formula is the one with the radius squared."]
    - ["What does in terms of pi mean?", "An answer in terms of pi keeps the symbol for pi instead of using a decimal for it."]
    - ["Does doubling the radius double the area?", "Doubling the radius makes the area four times as big, because the circle grows in both directions."]
    - ["What does pi r squared mean?", "Pi r squared means multiply the radius by itself, then multiply that result by pi."]
    - ["Why do we square the radius?", "Squaring the radius gives the area of a square drawn on it, and a little over three of those squares match the circle."]
    - ["What do I do if I am given the distance across the circle?", "Halve the distance across to get the radius before you square anything."]
    - ["Is squaring the radius the same as doubling it?", "Squaring multiplies the radius by itself, while doubling multiplies it by two. Three squared is nine, but double three is six."]
    - ["How can a round shape have an area in square units?", "The part squares round the edge count along with the whole ones, so the area says how many squares' worth is covered."]
    - ["What is pi in the area formula?", "Pi is a number a little over three. It is how many times any circle's diameter fits round its edge."]
    - ["How do I find the radius from a circle's area?", "Divide the area by pi, then take the square root."]
    - ["How can I tell whether my circle area is sensible?", "The area should be a little more than three times the radius squared, and always less than four times."]
    - ["Why does my circle area have so many decimal places?", "The digits of pi never end, so answers that use it usually need rounding."]
  glossary:
    squared: A number squared is that number multiplied by itself.
    area: Area is the amount of surface that a shape covers.
    radius: The radius is the distance from the centre of a circle to its edge.
    diameter: The diameter is the distance across a circle through its centre.
    pi: Pi is any circle's circumference divided by its diameter, which is about 3.14.

- topic: The area of a compound shape
  idea: Cutting a shape into pieces does not change how much it covers, so split it into simple shapes and add their areas.
  problems:
    - An L-shaped room is made of a 6 m by 4 m rectangle joined to a 3 m by 2 m rectangle. What is its area?
    - The end of a house is a rectangle 8 m wide and 5 m tall, with a triangle 3 m high across the top. Find its total area.
    - A letter T is made from a 10 cm by 2 cm bar on top of a 2 cm by 7 cm stem. How much card does it use?
  worked:
    question: An L shape is made of a 7 m by 3 m rectangle joined to a 4 m by 2 m rectangle. What is its area?
    steps:
      - What is the first rectangle's area? The first rectangle's area is 7 × 3 = 21 m².
      - What is the second rectangle's area? The second rectangle's area is 4 × 2 = 8 m².
      - What is the whole shape's area? The whole shape's area is 21 + 8 = 29 m².
  facts:
    - The areas of the pieces add up to the whole area when there are no gaps or overlaps.
    - In a shape with square corners, you can find a missing side by adding or subtracting the sides parallel to it.
    - You can also find the area of a rectangle drawn round the shape and subtract the missing pieces.
    - Splitting a shape in a different way is a good check, because the total area must be the same.
  steps:
    - {question: "A compound shape is simple shapes joined together. If one piece is 2 rows of 3 tiles, how many tiles does that piece cover?", answer: "6", accepted: ["6 tiles"], wrong: ["5"], why: "That piece covers 2 × 3 = 6 tiles, so each piece can be worked out on its own."}
    - {question: "The pieces together cover the whole shape. If one covers 6 tiles and the other covers 2, how many tiles does the whole shape cover?", answer: "8", accepted: ["8 tiles"], wrong: ["12", "4"], why: "The whole shape covers 6 + 2 = 8 tiles, because the areas of separate pieces add up."}
  beliefs:
    - belief: Multiplies the overall length by the overall width.
      said: ["just times the longest sides", "an L shape is length times width too"]
      counter: {question: "A square of 4 tiles loses one corner tile to make an L, so how many tiles are in the L?", answer: "3", wrong: ["4"], why: "The L has 3 tiles, so multiplying the full length by the full width also counts the missing corner."}
    - belief: Counts an overlap twice.
      said: ["it does not matter if the rectangles overlap", "you use the full length for both pieces"]
      counter: {question: "A row of 2 tiles and a column of 2 tiles share one corner tile, so how many tiles are there?", answer: "3", wrong: ["4"], why: "There are 3 tiles, because the shared corner is only one tile, so pieces must not overlap."}
    - belief: Multiplies the areas of the pieces.
      said: ["times the two areas together", "multiply all the numbers", "area means multiply so multiply the pieces"]
      counter: {question: "One rug covers 4 tiles and another beside it covers 3, so how many tiles are covered?", answer: "7", wrong: ["12"], why: "The rugs cover 7 tiles, so the areas of pieces are added."}
    - belief: Adds the side lengths.
      said: ["add up all the sides", "go round the edge and add", "just add the numbers on the picture"]
      counter: {question: "An L made of 3 square tiles has 8 tile edges round it, so how many tiles does it cover?", answer: "3", wrong: ["8"], why: "The L covers 3 tiles, so adding the sides gives the perimeter and not the area."}
    - belief: Thinks different splits give different areas.
      said: ["theres only one right way to split it", "cutting it another way changes the area", "more pieces means more area"]
      counter: {question: "You snap a bar of 8 chocolate squares into pieces a different way from your friend, so how many squares do you have?", answer: "8", wrong: ["more than 8", "fewer than 8"], why: "You still have 8 squares, so every way of splitting a shape gives the same total area."}
  transfer: {question: "An L shape is a 5 m by 4 m rectangle joined to a 3 m by 2 m rectangle. What is its area in square metres?", answer: "26", accepted: ["26 m²"], wrong: ["14", "120", "48"], why: "The pieces cover 5 × 4 = 20 and 3 × 2 = 6, so the area is 20 + 6 = 26 m²."}
  asked:
    - ["Where should I split the shape?", "Any split works if you can find the measurements of every piece."]
    - ["Why do we add the areas?", "Each piece covers its own part of the shape, so together they cover all of it."]
    - ["Why can't I multiply all the numbers?", "Each piece's area comes only from that piece's own measurements."]
    - ["What if a side has no number?", "Look at the sides that run in the same direction, and add or subtract their lengths."]
    - ["Can I add the perimeters of the pieces too?", "Adding their perimeters would count the joins, which are not part of the outside edge."]
    - ["What is a compound shape?", "A compound shape is made of simple shapes joined together, such as an L made from two rectangles. It is also called a composite shape."]
    - ["Why do we split a compound shape up?", "An odd shape has no handy formula of its own, but rectangles and triangles do."]
    - ["Why can't I multiply the longest length by the longest width?", "Multiplying the longest sides gives the area of a whole rectangle round the shape, including the empty parts."]
    - ["Can I take away the missing corner instead of adding pieces?", "Taking away works too. Find the area of the whole rectangle round the shape, then subtract the missing corner's area."]
    - ["How do I know which numbers belong to each piece?", "Draw your cut and look at one piece at a time. Use only lengths that run exactly from one of its corners to the next."]
    - ["Why does a side get shorter after I split the shape?", "Your cut may share a long side between two pieces, so each piece gets only part of that length."]
    - ["What if one piece of the shape is a triangle?", "Find that piece with half of its base times its height, then add it to the other areas."]
    - ["Do I need every number on the compound shape?", "You need only the measurements of your own pieces, so some numbers may be left unused."]
    - ["How do I check the area of a compound shape?", "Split the shape another way and work it out again. The total should be the same."]
  glossary:
    area: Area is the amount of surface that a shape covers.
    composite shape: A composite shape is another name for a compound shape.
    compound shape: A compound shape is made of two or more simple shapes joined together.
    overlap: An overlap is a part that is covered by two pieces at once.

- topic: The area left round a hole, or of a border
  idea: The area of a border, or of what is left round a hole, is the whole outer area minus the inner area.
  problems:
    - A 4 cm square is cut out of a card 12 cm by 9 cm. What area is left?
    - A path 1 m wide runs round the outside of a lawn 8 m by 5 m. What is the area of the path?
    - A wall 5 m by 3 m has a window 2 m by 1 m. Find the area to be painted.
  worked:
    question: A frame is 20 cm by 15 cm on the outside. The opening in it is 16 cm by 11 cm. What is the area of the frame itself?
    steps:
      - What is the outer rectangle's area? The outer rectangle's area is 20 × 15 = 300 cm².
      - What is the inner rectangle's area? The inner rectangle's area is 16 × 11 = 176 cm².
      - What is the frame's area? The frame's area is 300 − 176 = 124 cm².
  facts:
    - A border and the shape inside it together make up the whole outer area.
    - A border all round a rectangle adds twice its own width to both the length and the width.
    - You can also split a border into strips and add their areas, counting each corner once.
    - To check, add the inner area to your answer and see whether you get the outer area.
  steps:
    - {question: "The outer area counts everything, even where the hole will be. How many tiles are in 3 rows of 4?", answer: "12", accepted: ["12 tiles"], wrong: ["7", "14"], why: "There are 3 × 4 = 12 tiles, which is the whole area before anything is removed."}
    - {question: "A hole takes some area away. If you lift 2 tiles out of the middle of 12, how many are left?", answer: "10", accepted: ["10 tiles"], wrong: ["14", "6"], why: "There are 12 − 2 = 10 tiles left, and they make the border round the hole."}
  beliefs:
    - belief: Adds the border's width only once.
      said: ["a 1 m path makes it 1 m longer", "you add the border on once"]
      counter: {question: "A row of 3 tiles gets 1 more tile at each end, so how many tiles long is it now?", answer: "5", wrong: ["4"], why: "The row is 5 tiles long, because a border adds its width at both ends."}
    - belief: Subtracts the sides and multiplies the differences.
      said: ["take the small sides from the big sides then multiply", "you subtract the lengths first"]
      counter: {question: "A 3 by 3 square has 9 tiles, so how many are left when you lift out the middle one?", answer: "8", wrong: ["4"], why: "There are 8 tiles left, so you subtract the hole's area from the whole area, not its sides from the sides."}
    - belief: Adds the inner area to the outer area.
      said: ["add the two areas", "two shapes means you add them", "the hole counts as extra"]
      counter: {question: "You cut a hole in a sheet of paper, so is there more paper in the sheet now or less?", answer: "less", wrong: ["more"], why: "There is less paper, so a hole's area is taken away."}
    - belief: Subtracts the side of a square hole instead of its area.
      said: ["just take away the side of the hole", "minus the number they give for the square", "you dont need the holes area"]
      counter: {question: "You lift out a square patch of floor 2 tiles long and 2 tiles wide, so how many tiles are gone?", answer: "4", wrong: ["2"], why: "There are 4 tiles gone, so you must take away the hole's area and not its side."}
    - belief: Multiplies the inner perimeter by the border's width and misses the corners.
      said: ["the path is just the perimeter of the lawn", "times the distance round by the path width", "you dont need the corners"]
      counter: {question: "One tile sits in the middle of a 3 by 3 square, so how many tiles surround it?", answer: "8", wrong: ["4"], why: "There are 8 tiles round it, 4 beside its edges and 4 at the corners, so the corners count too."}
  transfer: {question: "A 3 cm square is cut out of a card 8 cm by 5 cm. How many square centimetres are left?", answer: "31", accepted: ["31 cm²"], wrong: ["37", "10", "49"], why: "The card is 8 × 5 = 40 and the hole is 3 × 3 = 9, so 40 − 9 = 31 cm² is left."}
  asked:
    - ["Why do we subtract?", "The outer area includes the hole, which is not part of what you want to measure."]
    - ["Why is the border's width added twice?", "The border lies at both ends of the length and at both ends of the width."]
    - ["Does it matter where the hole is?", "A hole removes the same area wherever it is, as long as it is wholly inside the shape."]
    - ["What if the border is inside the edge?", "Take twice the border's width from both the length and the width to get the inner rectangle."]
    - ["What if the hole is a circle?", "Find the circle's area and subtract it in just the same way."]
    - ["Why do we find the whole area first when there is a hole?", "The whole shape and the hole are both simple to work out, while the piece left over is an awkward shape."]
    - ["What does find the shaded area mean?", "Finding the shaded area means finding the area of only the coloured part, often by taking the plain part from the whole."]
    - ["Why can't I subtract the lengths and then multiply?", "Subtracting the lengths first gives only a small rectangle at one corner, and misses the long strips beside the hole."]
    - ["How do I find the outside size of a path round a lawn?", "Add the path's width twice to the lawn's length, and twice to the lawn's width."]
    - ["Can I split a border into strips instead?", "You can add the areas of four strips, as long as each corner is counted exactly once."]
    - ["Is the area of a border the same as the perimeter?", "A perimeter is only the length of a line. A border has width as well, so it covers an area."]
    - ["What if there is more than one hole?", "Find the area of each hole, and take them all away from the whole area."]
    - ["Can a border have more area than the middle?", "A border can have more area than the middle, because it runs all the way round and adds up to more than it looks."]
    - ["How do I check the area left round a hole?", "Add the hole's area to your answer. You should get the area of the whole shape."]
  glossary:
    area: Area is the amount of surface that a shape covers.
    outer: Outer means on the outside.
    inner: Inner means on the inside.
    border: A border is a strip that runs round the edge of something.
    shaded region: A shaded region is the part of a diagram that is coloured in.

- topic: A missing side of a rectangle from its area
  idea: A rectangle's area is its length times its width, so dividing the area by one side gives the other.
  problems:
    - A rectangle has an area of 63 cm² and a length of 9 cm. How wide is it?
    - A garden covers 96 square metres and is 8 m wide. How much fence goes round it?
    - A square has an area of 49 square inches. How long is each side?
  worked:
    question: A rectangle has an area of 54 m² and is 9 m long. What is its perimeter?
    steps:
      - What is the rectangle's width? The rectangle's width is 54 ÷ 9 = 6 m.
      - How long are one length and one width together? One length and one width together are 9 + 6 = 15 m.
      - What is the rectangle's perimeter? The rectangle's perimeter is 2 × 15 = 30 m.
  facts:
    - Dividing undoes the multiplying that gave a rectangle's area.
    - The side of a square is the square root of its area.
    - A side is a length, so it is measured in units such as metres, not square metres.
    - You can check a missing side by multiplying it by the known side to get the area.
  steps:
    - {question: "Area counts the squares in all the rows. How many squares are in 2 rows of 5?", answer: "10", accepted: ["10 squares"], wrong: ["7"], why: "There are 2 × 5 = 10 squares, so the two sides multiply to make the area."}
    - {question: "A missing side tells you the number of rows. If 8 squares are laid in rows of 4, how many rows are there?", answer: "2", accepted: ["2 rows"], wrong: ["4", "32"], why: "There are 8 ÷ 4 = 2 rows, so dividing takes you from the area back to a side."}
  beliefs:
    - belief: Subtracts the known side from the area.
      said: ["take the length away from the area", "the sides add up to the area"]
      counter: {question: "You lay 6 tiles in rows of 3, so how many rows are there?", answer: "2", wrong: ["3"], why: "There are 6 ÷ 3 = 2 rows, so a missing side is found by dividing the area."}
    - belief: Divides a square's area by four to find its side.
      said: ["a square has 4 sides so divide the area by 4", "the side is a quarter of the area"]
      counter: {question: "If 4 square tiles are pushed together into one big square, how many tiles lie along one side?", answer: "2", wrong: ["1"], why: "There are 2 tiles along a side, because 2 × 2 = 4, so a square's side is not a quarter of its area."}
    - belief: Multiplies the area by the known side.
      said: ["its area so you multiply", "times the two numbers you are given", "area times length gives the width"]
      counter: {question: "A chocolate bar has 10 squares in rows of 5, so how many rows does it have?", answer: "2", wrong: ["50"], why: "The bar has 2 rows, because the area is already the result of multiplying, so you divide."}
    - belief: Halves a square's area to find its side.
      said: ["halve the area to get the side", "square root means divide by two", "two sides so divide by two"]
      counter: {question: "If 16 tiles make one big square, are there 4 or 8 tiles along each side?", answer: "4", wrong: ["8"], why: "There are 4 along each side, because 4 × 4 = 16, while 8 × 8 would need 64 tiles."}
    - belief: Treats the area as a perimeter.
      said: ["take off both lengths and halve it", "halve the area then take the side away", "its the same as with perimeter"]
      counter: {question: "You lay 12 tiles in rows of 4, so how many rows do you make?", answer: "3", wrong: ["2"], why: "You make 3 rows, because area counts the tiles inside and not the distance round."}
  transfer: {question: "A rectangle has an area of 42 cm² and is 7 cm long. How many centimetres wide is it?", answer: "6", accepted: ["6 cm"], wrong: ["35", "14", "294"], why: "The width is 42 ÷ 7 = 6 cm, and 7 × 6 = 42 checks it."}
  asked:
    - ["Why do we divide?", "Dividing all the squares by the number in one row tells you how many rows there are."]
    - ["How can I do a square when I only have one number?", "A square's sides are equal, so look for the number that multiplies by itself to make the area."]
    - ["Can the side be a decimal?", "A side can be any positive length, including a decimal or a fraction."]
    - ["Can I find a rectangle's sides from just its area?", "Many rectangles share the same area, so you need one more fact about the sides."]
    - ["Does this work for a triangle?", "For a triangle, double the area first and then divide by the base to get the height."]
    - ["Why can't I take the length away from the area?", "The area was made by multiplying the sides, and only dividing undoes multiplying."]
    - ["Which number do I divide by which to find a missing side?", "Divide the area by the side that you know."]
    - ["Can I use my times tables to find a missing side?", "Times tables work well. Ask what the known side must be multiplied by to make the area."]
    - ["What is a square root?", "A square root is the number that multiplies by itself to make your number, so the square root of nine is three."]
    - ["Why can't I divide a square's area by four?", "Dividing by four undoes adding four sides, which is for perimeter. A square's area is one side multiplied by itself."]
    - ["Why isn't the missing side in square centimetres?", "A side is a length along an edge, so it uses plain centimetres. Square units are for areas."]
    - ["How do I get the perimeter when I am given the area?", "Divide the area by the known side to get the other side, then add up all four sides."]
    - ["How do I check a side that I found from the area?", "Multiply your side by the side that you were given. You should get the area."]
    - ["What if the width comes out longer than the length?", "Check by multiplying the two sides. If they make the area, your answer is right, as the names of the sides do not matter."]
  glossary:
    width: The width is the distance across a shape from side to side.
    area: Area is the amount of surface that a shape covers.
    square root: The square root of a positive number is the positive value that makes that number when multiplied by itself.
    perimeter: The perimeter is the distance all the way round the edge of a flat shape.

- topic: A missing side of a rectangle from its perimeter
  idea: A rectangle's perimeter is two lengths and two widths, so take away the two sides that you know and halve what is left.
  problems:
    - A rectangle has a perimeter of 34 cm and a length of 11 cm. Find its width.
    - A farmer uses 60 m of fence round a rectangular pen that is 12 m wide. What is the area of the pen?
    - A wire 48 cm long is bent into a rectangle 9 cm wide. How long is the rectangle?
  worked:
    question: A rectangle has a perimeter of 46 cm and is 15 cm long. How wide is it?
    steps:
      - How long are the two lengths together? The two lengths together are 2 × 15 = 30 cm.
      - How long are the two widths together? The two widths together are 46 − 30 = 16 cm.
      - What is the rectangle's width? The rectangle's width is 16 ÷ 2 = 8 cm.
  facts:
    - A rectangle's perimeter is made of two equal lengths and two equal widths.
    - You can also halve a rectangle's perimeter and take away the side that you know.
    - The side of a square is its perimeter divided by four.
    - You can check a missing side by adding all four sides to get the perimeter.
  steps:
    - {question: "Perimeter is all four sides added together. If it is 10 m and the two long sides use 6 m, how many metres are left?", answer: "4", accepted: ["4 m"], wrong: ["16", "2"], why: "There are 10 − 6 = 4 m left, which must make both of the short sides."}
    - {question: "Opposite sides of a rectangle match. If the two short sides use 4 m together, how many metres is each?", answer: "2", accepted: ["2 m"], wrong: ["4", "8"], why: "Each short side is 4 ÷ 2 = 2 m, because the two sides share what is left equally."}
  beliefs:
    - belief: Takes away the known sides and forgets that two sides remain.
      said: ["take off both lengths and what is left is the width", "you do not need to halve anything"]
      counter: {question: "The two matching short sides of a rectangle use 4 cm of wire in all, so how many cm long is each?", answer: "2", accepted: ["2 cm"], wrong: ["4"], why: "Each side is 2 cm, because what is left of a perimeter must be shared between two matching sides."}
    - belief: Divides the perimeter by the known side.
      said: ["divide the perimeter by the length", "you do it the same way as with area"]
      counter: {question: "A rectangle uses 6 sticks, with 2 along the top and 2 along the bottom, so how many sticks make each end?", answer: "1", wrong: ["3"], why: "Each end is 1 stick, found by taking away 4 and halving, because a perimeter is made by adding sides."}
    - belief: Takes away the known side only once.
      said: ["just take the length from the perimeter", "perimeter minus length is the width", "you only subtract it once"]
      counter: {question: "A rectangle of sticks has 3 along the top, so how many sticks do its top and bottom use together?", answer: "6", wrong: ["3"], why: "The top and bottom use 6 sticks, so the known side must be taken from the perimeter twice."}
    - belief: Divides any rectangle's perimeter by four.
      said: ["four sides so divide by four", "each side is a quarter of the perimeter", "share the perimeter equally"]
      counter: {question: "A rectangle uses 8 sticks, with 3 along the top and 3 along the bottom, so how many make each end?", answer: "1", wrong: ["2"], why: "Each end is 1 stick, not a quarter of 8, because the four sides are not all equal."}
    - belief: Uses the perimeter as a side when finding the area.
      said: ["times the perimeter by the side for the area", "just multiply the two numbers given", "the fence length is the long side"]
      counter: {question: "An 8 m fence goes round a square pen, so how many metres long is one side?", answer: "2", accepted: ["2 m"], wrong: ["8"], why: "One side is 2 m, so the perimeter is not a side, and the sides must be found before the area."}
  transfer: {question: "A rectangle has a perimeter of 24 cm and is 8 cm long. How many centimetres wide is it?", answer: "4", accepted: ["4 cm"], wrong: ["8", "16", "3"], why: "The two lengths use 16 cm, leaving 24 − 16 = 8 cm, so the width is 8 ÷ 2 = 4 cm."}
  asked:
    - ["Why can I halve the perimeter first?", "Going halfway round a rectangle from a corner covers exactly one length and one width."]
    - ["Why can't I just take the length from the perimeter?", "What is left would still include the other length and both widths."]
    - ["Why can't I divide by four?", "Dividing by four gives a side only when all four sides are equal."]
    - ["How do I get the area afterwards?", "Multiply the side that you found by the side that you were given."]
    - ["What if I only know that the length is twice the width?", "Count each length as two widths, so that the whole perimeter is six widths."]
    - ["Why do we double the side that we know?", "The side opposite is the same length, so the known side uses up the perimeter twice."]
    - ["Why do we halve what is left of the perimeter?", "What is left makes two matching sides, and you want the length of just one."]
    - ["Why can't I divide the perimeter by the length?", "A perimeter is made by adding sides, so you undo it by subtracting. Dividing by a side is for area."]
    - ["Is the length of a wire the perimeter when it is bent into a rectangle?", "The wire's length is the perimeter, because bending does not change its length and it goes once round the shape."]
    - ["How do I find a square's side from its perimeter?", "Divide the perimeter by four, because all four sides are equal."]
    - ["Can I find a rectangle's sides from only its perimeter?", "Many rectangles share the same perimeter, so you need one more fact, such as one of the sides."]
    - ["Can I write an equation for a missing side?", "Call the missing side x. Two lots of x plus two lots of the known side equal the perimeter."]
    - ["How do I check a side that I found from the perimeter?", "Write all four sides on a sketch and add them. They should make the perimeter."]
    - ["Can the missing side end in a half?", "A side can be any positive length, so halving an odd number is fine."]
  glossary:
    width: The width is the distance across a shape from side to side.
    area: Area is the amount of surface that a shape covers.
    perimeter: The perimeter is the distance all the way round the edge of a flat shape.
    dimension: A dimension is a measurement of a shape, such as its length or width.

- topic: How many tiles cover a floor or wall
  idea: Tiles lie in equal rows, so find how many fit along each side and multiply those two numbers.
  problems:
    - How many square tiles with 20 cm sides cover a wall 200 cm by 140 cm?
    - A patio is 4 m by 3 m. How many 50 cm by 50 cm slabs are needed to pave it?
    - How many 2 inch squares can be cut from a card 12 inches by 8 inches?
  worked:
    question: A floor is 300 cm long and 200 cm wide. How many square tiles with 25 cm sides cover it?
    steps:
      - How many tiles fit along the floor's length? The floor's length fits 300 ÷ 25 = 12 tiles.
      - How many rows of tiles fit across the floor's width? The floor's width fits 200 ÷ 25 = 8 rows of tiles.
      - How many tiles cover the floor? The whole floor needs 12 × 8 = 96 tiles.
  facts:
    - The floor and the tiles must be measured in the same unit before you divide.
    - When tiles fit exactly, you can also divide the floor's area by the area of one tile.
    - Smaller tiles mean that more tiles are needed for the same floor.
    - When tiles fit exactly, the number of tiles times the area of one tile equals the floor's area.
  steps:
    - {question: "Tiles sit side by side in a row. How many tiles 2 cm wide fit along 6 cm?", answer: "3", accepted: ["3 tiles"], wrong: ["12", "4"], why: "The row fits 6 ÷ 2 = 3 tiles, so dividing counts the tiles along one side."}
    - {question: "Equal rows cover the whole floor. How many tiles are in 2 rows of 3?", answer: "6", accepted: ["6 tiles"], wrong: ["5"], why: "There are 2 × 3 = 6 tiles, so multiplying counts every row."}
  beliefs:
    - belief: Divides the floor's area by the side of a tile.
      said: ["divide the area by the tile's length", "two half metre tiles fill a square metre"]
      counter: {question: "How many square tiles with half-metre sides cover a square 1 m long and 1 m wide?", answer: "4", wrong: ["2"], why: "The square metre takes 4 tiles, in 2 rows of 2, because a tile's size matters in both directions."}
    - belief: Adds the numbers of tiles along the two sides.
      said: ["add the tiles along and the tiles across", "you only count the tiles on the two edges"]
      counter: {question: "A floor has 3 rows with 4 tiles in each row, so how many tiles does it have?", answer: "12", wrong: ["7"], why: "The floor has 3 × 4 = 12 tiles, so the numbers along the two sides are multiplied."}
    - belief: Takes the floor's area as the number of tiles.
      said: ["the area is the number of tiles", "just do length times width", "the tile size doesnt matter"]
      counter: {question: "A floor is 2 m by 2 m, so how many giant 2 m by 2 m tiles cover it?", answer: "1", wrong: ["4"], why: "Just 1 tile covers it, although its area is 4 square metres, so the size of the tile matters."}
    - belief: Divides without matching the units.
      said: ["just divide the numbers as they are", "metres and centimetres dont matter", "you dont need to convert"]
      counter: {question: "How many 50 cm tiles fit along a 1 m edge, which is 100 cm?", answer: "2", wrong: ["50", "0.02"], why: "Exactly 2 tiles fit, which you only see once both lengths are in the same unit."}
    - belief: Thinks bigger tiles mean more tiles.
      said: ["bigger tiles means you need more", "times by the tile size", "smaller tiles give a smaller answer"]
      counter: {question: "To cover a table, would you need more postage stamps or more sheets of newspaper?", answer: "stamps", accepted: ["postage stamps", "more stamps"], wrong: ["sheets of newspaper"], why: "You need more stamps, so smaller tiles mean a bigger number of tiles."}
  transfer: {question: "A wall is 60 cm by 40 cm. How many square tiles with 10 cm sides cover it?", answer: "24", accepted: ["24 tiles"], wrong: ["240", "10", "2400"], why: "There are 60 ÷ 10 = 6 tiles in a row and 40 ÷ 10 = 4 rows, making 6 × 4 = 24."}
  asked:
    - ["Why do we divide each side?", "Dividing tells you how many times a tile's side fits along that edge."]
    - ["Why do we multiply at the end?", "Every row holds the same number of tiles, so multiplying counts them all."]
    - ["Why must the units match?", "Dividing metres by centimetres without converting would make the floor seem far too small."]
    - ["What if the tiles do not fit exactly?", "Round up along each side to be sure of covering a floor, but round down when cutting whole pieces from a sheet."]
    - ["What if tiles come in boxes?", "Divide the number of tiles by the number in a box, and round up if there is a remainder."]
    - ["Can I divide the floor's area by a tile's area?", "Dividing the areas works when the tiles fit exactly and both areas are in the same unit."]
    - ["Why can't I divide the floor's area by the side of a tile?", "A tile covers a whole square, so you must compare the floor's area with the tile's area, not with one edge."]
    - ["Why isn't the number of tiles just the floor's area?", "The area counts squares of one standard size, and the tiles may be bigger or smaller than those."]
    - ["Should I change metres to centimetres for a tile problem?", "Either unit works if you use it for everything. Centimetres usually avoid decimals."]
    - ["Why do tiles half as wide need four times as many?", "Twice as many fit in each row, and there are twice as many rows."]
    - ["Is the corner tile counted twice when I multiply?", "Each tile is counted once. One number counts the tiles in a row, and the other counts the rows."]
    - ["What if the tiles are rectangles instead of squares?", "Divide one side of the floor by the tile's length and the other by its width, then multiply. Try turning the tile if it does not fit."]
    - ["Do I count the gaps between the tiles?", "Ignore the gaps unless the question gives their size. In a real job they take up a little room."]
    - ["Why do people buy more tiles than they work out?", "Some tiles break or have to be cut to fit the edges, so people buy a few spares."]
  glossary:
    pave: To pave a piece of ground is to cover it with flat slabs or stones.
    patio: A patio is a paved area outside a house.
    slab: A slab is a large, thick, flat tile used outdoors.
    area: Area is the amount of surface that a shape covers.

- topic: The cost of covering an area
  idea: Carpet, turf and paint cover a surface, so find the area first and then work out how much you must buy to cover it.
  problems:
    - Carpet costs £12 per square metre. What does it cost to carpet a room 5 m by 4 m?
    - A bag of grass seed covers 20 square metres and costs £6. What is the cost of seed for a lawn 15 m by 8 m?
    - Flooring is $3 a square foot. How much is it for a hall 12 feet long and 5 feet wide?
  worked:
    question: A wall is 8 m long and 3 m high. One tin of paint covers 6 square metres and costs £9. What does it cost to give the wall one coat?
    steps:
      - What is the wall's area? The wall's area is 8 × 3 = 24 m².
      - How many tins does the wall need? The wall needs 24 ÷ 6 = 4 tins.
      - What is the total cost of the paint? The total cost of the paint is 4 × £9 = £36.
  facts:
    - With a price per square metre, the cost is the area in square metres multiplied by that price.
    - Dividing an area by the area that one pack covers tells you how many packs are needed.
    - When only whole packs are sold, any part of a pack must be rounded up.
    - You can check a cost by rounding the numbers and making an estimate.
  steps:
    - {question: "A covering goes over a whole area. How many metre squares cover a floor 3 m long and 2 m wide?", answer: "6", accepted: ["6 square metres"], wrong: ["5", "10"], why: "The floor takes 3 × 2 = 6 metre squares, which is how much covering you must buy."}
    - {question: "Per square metre means for each metre square. At £2 per square metre, how many pounds do 6 square metres cost?", answer: "12", accepted: ["£12"], wrong: ["8", "3"], why: "Six square metres cost 6 × £2 = £12, because the price is paid for every square metre."}
  beliefs:
    - belief: Uses the perimeter to find how much covering is needed.
      said: ["add the sides and times by the price", "you need the distance round the room for carpet"]
      counter: {question: "A floor has 2 rows of 3 tiles that cost £1 each, so what do the tiles cost in all?", answer: "6", accepted: ["£6", "6 pounds"], wrong: ["5", "10"], why: "The 6 tiles cost £6, because you pay for the whole surface and not the distance round it."}
    - belief: Rounds the number of packs down.
      said: ["you ignore the remainder", "you round to the nearest tin"]
      counter: {question: "One tin paints 4 fence panels, so how many tins must you buy to paint 5 panels?", answer: "2", wrong: ["1"], why: "You must buy 2 tins, because 1 tin would leave a panel unpainted, so part of a tin is rounded up."}
    - belief: Multiplies the area by the price of a pack.
      said: ["times the area by the price of a tin", "every square metre costs a whole bag", "you dont need how much a tin covers"]
      counter: {question: "One £5 tin paints 10 square metres, so how many pounds does it cost to paint 10 square metres?", answer: "5", accepted: ["£5"], wrong: ["50"], why: "The paint costs £5, because that price is for a whole tin and not for each square metre."}
    - belief: Multiplies the price by only one side.
      said: ["just times the length by the price", "you only need the long side", "the width doesnt change the cost"]
      counter: {question: "Tiles cost £1 each and a floor is 3 tiles long and 2 tiles wide, so how many pounds do they cost?", answer: "6", accepted: ["£6"], wrong: ["3"], why: "The tiles cost £6, because every row must be paid for, so the width matters too."}
    - belief: Divides the area by the price.
      said: ["per means divide", "divide the area by the cost", "share the area by the price"]
      counter: {question: "Carpet is £2 per square metre, so how many pounds do 4 square metres cost?", answer: "8", accepted: ["£8"], wrong: ["2"], why: "Four square metres cost £8, because each square metre adds another £2, so you multiply."}
  transfer: {question: "Carpet costs £5 per square metre. How many pounds does it cost to carpet a room 4 m by 3 m?", answer: "60", accepted: ["£60"], wrong: ["35", "70", "12"], why: "The area is 4 × 3 = 12 m², so the cost is 12 × £5 = £60."}
  asked:
    - ["Why do we need the area?", "The covering goes over the whole surface, and area measures how much surface there is."]
    - ["What does per square metre mean?", "A price per square metre is what you pay for each square metre that you buy."]
    - ["Why do we round up?", "Rounding down would leave some of the surface uncovered."]
    - ["What if it needs two coats of paint?", "Double the area before you work out how many tins are needed."]
    - ["When would I use the perimeter instead?", "Use the perimeter for things that go round the edge, such as fencing."]
    - ["Why do we multiply the area by the price?", "The price is for one square metre, and you pay it again for every square metre in the area."]
    - ["Why do we divide the area by what one tin covers?", "Dividing counts how many tins' worth of surface there is to cover."]
    - ["How do I know whether to multiply or divide in a covering problem?", "Multiply the area by a price for each square metre. Divide the area by the amount that one pack covers."]
    - ["Why can't I buy part of a tin or bag?", "Shops sell whole tins and bags, so you pay for a whole one even if you use only some of it."]
    - ["How big is a square metre?", "A square metre is the area of a square one metre along each side, which is about one very big stride each way."]
    - ["Do I paint over doors and windows in the calculation?", "Take away the areas of any doors and windows that the question gives, because they need no wall paint."]
    - ["What if the room is measured in centimetres but the price is per square metre?", "Change both lengths into metres first, then multiply them to get square metres."]
    - ["What is a coat of paint?", "A coat is one layer of paint over the whole surface."]
    - ["Does a room twice as long and twice as wide cost twice as much to carpet?", "The bigger carpet costs four times as much at the same price per square metre, because it has four times the area."]
  glossary:
    area: Area is the amount of surface that a shape covers.
    coat: A coat of paint is one layer over a whole surface.
    per: Per means for each.
    square metre: A square metre is the area of a square whose sides are one metre long.
    turf: Turf is grass with its soil, laid in pieces to make a lawn.

- topic: The volume of a cuboid
  idea: A cuboid is filled by equal layers of unit cubes, so multiply the number in one layer by the number of layers.
  problems:
    - Find the volume of a cuboid 8 cm long, 5 cm wide and 3 cm high.
    - A fish tank is 50 cm by 30 cm by 40 cm inside. How many litres does it hold?
    - How many 1 inch cubes fill a cube with edges of 4 inches?
  worked:
    question: A cuboid is 7 cm long, 4 cm wide and 50 mm high. What is its volume in cubic centimetres?
    steps:
      - What is the area of the cuboid's base? The area of the cuboid's base is 7 × 4 = 28 cm².
      - What is the cuboid's height in centimetres? The cuboid's height is 50 ÷ 10 = 5 cm.
      - What is the cuboid's volume? The cuboid's volume is 28 × 5 = 140 cm³.
  facts:
    - The volume of a cuboid is its length times its width times its height, in any order.
    - Volume is measured in cubic units, and all three lengths must be in the same unit.
    - A cubic centimetre is the same volume as a millilitre, and a thousand of them make a litre.
    - Dividing a cuboid's volume by the area of its base gives its height.
  steps:
    - {question: "Volume counts the cubes that fill a shape. If the bottom layer of a box has 2 rows of 3 cubes, how many cubes is that?", answer: "6", accepted: ["6 cubes"], wrong: ["5"], why: "The layer has 2 × 3 = 6 cubes, so length times width counts one layer."}
    - {question: "The height tells you the number of layers. How many cubes are in 3 layers of 6?", answer: "18", accepted: ["18 cubes"], wrong: ["9", "6"], why: "There are 3 × 6 = 18 cubes, so multiplying by the height counts all the layers."}
  beliefs:
    - belief: Adds the three measurements.
      said: ["volume is length plus width plus height", "you add the three numbers"]
      counter: {question: "A block has 2 layers, each with 2 rows of 2 cubes, so how many cubes does it have?", answer: "8", wrong: ["6"], why: "The block has 2 × 2 × 2 = 8 cubes, so the three measurements are multiplied and not added."}
    - belief: Finds only the bottom layer.
      said: ["volume is length times width", "the height does not matter"]
      counter: {question: "One layer in a box holds 6 cubes, so how many cubes are in 2 layers?", answer: "12", wrong: ["6"], why: "There are 12 cubes, because every layer adds 6 more, so the height matters."}
    - belief: Multiplies a cube's edge by three.
      said: ["cubed means times three", "a cube is the side times three", "three sides so triple it"]
      counter: {question: "A cube has 3 layers with 9 small cubes in each, so how many small cubes does it have?", answer: "27", wrong: ["9"], why: "The cube has 27, which is 3 × 3 × 3, so cubing is not multiplying by 3."}
    - belief: Counts only the cubes or faces that can be seen.
      said: ["count the cubes you can see", "count the squares on the outside", "the hidden ones dont count"]
      counter: {question: "A solid block has 2 layers of 4 cubes, and a picture shows only 7 of them, so how many cubes are really there?", answer: "8", wrong: ["7", "12"], why: "There are 8 cubes, because hidden cubes take up space too."}
    - belief: Thinks the tallest box holds the most.
      said: ["the taller one holds more", "its higher so it has more volume", "standing it up makes it bigger"]
      counter: {question: "Which uses more cubes, a tower of 5 single cubes or a flat block with 3 rows of 3?", answer: "the flat block", accepted: ["flat", "block", "9"], wrong: ["the tower"], why: "The flat block uses more, 9 cubes, so volume depends on all three measurements."}
  transfer: {question: "A cuboid is 5 cm long, 3 cm wide and 2 cm high. What is its volume in cubic centimetres?", answer: "30", accepted: ["30 cm³"], wrong: ["10", "15", "62"], why: "One layer holds 5 × 3 = 15 cubes, so the volume is 15 × 2 = 30 cm³."}
  asked:
    - ["Why do we multiply three numbers?", "Two of them count the cubes in a layer, and the third counts the layers."]
    - ["What does the little three in cm³ mean?", "The little three shows that the unit is a cubic centimetre, the volume of a cube with edges of one centimetre."]
    - ["Does turning the box over change its volume?", "The box takes up the same space whichever way up it is."]
    - ["What if it is a cube?", "All the edges of a cube are equal, so use the same length three times in the multiplication."]
    - ["How is volume different from area?", "Area measures a surface in squares, while volume measures space in cubes."]
    - ["What does volume mean?", "Volume is how much space something takes up, counted in cubes of a standard size."]
    - ["Why is volume measured in cubes?", "Cubes have length, width and height and stack with no gaps, so they can fill a space and be counted."]
    - ["Does the order matter when I multiply length, width and height?", "Any order gives the same volume, so pick the easiest pair to multiply first."]
    - ["How do I change cubic centimetres into litres?", "Divide by a thousand, because a thousand cubic centimetres make one litre."]
    - ["Is volume the same as capacity?", "Volume is the space that something takes up. Capacity is how much a container can hold, which is the volume inside it."]
    - ["What is the difference between a cube and a cuboid?", "A cuboid is any box shape with rectangular faces. A cube is a special cuboid whose edges are all the same length."]
    - ["Can different boxes have the same volume?", "Different boxes can have the same volume. Eight cubes can make one long row, a flat slab or a bigger cube."]
    - ["What happens to the volume if I double every edge?", "The volume becomes eight times as big, because it doubles for the length, again for the width and again for the height."]
    - ["Does a bigger volume mean that something is heavier?", "A bigger volume need not be heavier, because the material matters too. A big sponge can weigh less than a small stone."]
  glossary:
    cubic centimetre: A cubic centimetre is the volume of a cube whose edges are one centimetre long.
    layer: A layer is one flat level of things in a stack.
    volume: Volume is the amount of space that something takes up.
    cuboid: A cuboid is a box shape with six rectangular faces, also called a rectangular prism.
    capacity: Capacity is the amount that a container can hold.

- topic: The volume of a prism or cylinder
  idea: A prism or cylinder has the same cross-section all the way along, so its volume is the area of that cross-section times its length.
  problems:
    - A prism has a cross-section of 18 cm² and is 7 cm long. Find its volume.
    - A can is a cylinder with a radius of 3 cm and a height of 10 cm. What is its volume?
    - A tent has a triangular end 2 m wide and 1.5 m high, and is 4 m long. How much space is inside?
  worked:
    question: A triangular prism is 10 cm long. Its triangular end has a base of 6 cm and a height of 4 cm. What is its volume?
    steps:
      - What is the end's base multiplied by its height? The end's base multiplied by its height is 6 × 4 = 24 cm².
      - What is the area of the prism's cross-section? The area of the prism's cross-section is 24 ÷ 2 = 12 cm².
      - What is the prism's volume? The prism's volume is 12 × 10 = 120 cm³.
  facts:
    - Every slice of a prism cut parallel to its ends has the same shape and size.
    - The cross-section of a cylinder is a circle, whose area is pi times the square of the radius.
    - Volume is measured in cubic units, such as cubic centimetres.
    - You can check a prism's volume by dividing it by the length to get the area of the end.
  steps:
    - {question: "A prism has the same shape in every slice. If the first slice holds 5 cubes, how many does the next equal slice hold?", answer: "5", accepted: ["5 cubes"], wrong: ["10", "6"], why: "The next slice holds 5 too, so the end tells you about every slice."}
    - {question: "Volume counts the cubes in all the slices. How many cubes are in 3 slices of 5?", answer: "15", accepted: ["15 cubes"], wrong: ["8", "5"], why: "There are 3 × 5 = 15 cubes, which is one slice multiplied by the length."}
  beliefs:
    - belief: Treats every prism as a cuboid.
      said: ["you always multiply the three numbers", "a triangular prism is length times width times height"]
      counter: {question: "A block of 8 cubic centimetres is cut corner to corner into two matching wedges, so how many cubic centimetres is each?", answer: "4", wrong: ["8"], why: "Each wedge is 4 cubic centimetres, so a triangular prism holds half of what multiplying the three lengths gives."}
    - belief: Adds the length to the area of the end.
      said: ["find the end and add the length", "volume is the area plus the length"]
      counter: {question: "A shape has 3 matching slices with 4 cubes in each, so how many cubes does it have?", answer: "12", wrong: ["7"], why: "The shape has 3 × 4 = 12 cubes, so the end's area is multiplied by the length."}
    - belief: Uses the face that the prism rests on as its cross-section.
      said: ["the base is always the bottom face", "use the side its lying on", "the floor of the tent is the cross section"]
      counter: {question: "A tent has a triangle at each end, so if you sliced it like a loaf, would each slice be a triangle or a rectangle?", answer: "a triangle", accepted: ["triangle"], wrong: ["a rectangle"], why: "Each slice is a triangle, so the cross-section matches the ends and not the floor."}
    - belief: Uses the distance round the end instead of its area.
      said: ["times the circumference by the height", "use the perimeter of the end", "its pi times diameter times height"]
      counter: {question: "Does the distance round a tin times its height measure the label outside or the soup inside?", answer: "the label", accepted: ["label", "outside"], wrong: ["the soup"], why: "The distance round times the height measures the label, so the space inside needs the area of the end instead."}
    - belief: Uses a cylinder's diameter as its radius.
      said: ["square the distance across the can", "use the width as the radius", "radius and diameter are the same"]
      counter: {question: "A tin is 6 cm across, so how many cm is it from the centre of the lid to the edge?", answer: "3", accepted: ["3 cm"], wrong: ["6"], why: "The radius is 3 cm, so the distance across must be halved before you find the circle's area."}
  transfer: {question: "A prism is 5 cm long. Its triangular end has a base of 4 cm and a height of 3 cm. What is its volume in cubic centimetres?", answer: "30", accepted: ["30 cm³"], wrong: ["60", "11", "12"], why: "The end's area is 4 × 3 ÷ 2 = 6 cm², so the volume is 6 × 5 = 30 cm³."}
  asked:
    - ["Which face is the cross-section?", "The cross-section matches the two identical, parallel ends of the solid."]
    - ["Why do we multiply by the length?", "The end's area gives the cubes in a slice one unit thick, and the length counts the slices."]
    - ["What if the prism is standing on its end?", "The length of a standing prism is called its height, and the method is the same."]
    - ["Why does it work for a cylinder?", "A cylinder is like a stack of matching coins, with the same circle all the way up."]
    - ["Does it work for a cone or pyramid?", "Cones and pyramids narrow to a point, so they hold only a third of the base area times the height."]
    - ["What is a prism?", "A prism is a solid with flat faces and two matching ends, which keeps the same shape all the way along."]
    - ["What does cross-section mean?", "A cross-section is the flat shape that you see when you slice through a solid, like the face of a slice of bread."]
    - ["Why do we halve for a triangular prism?", "The end is a triangle, and a triangle covers half as much as a rectangle with the same base and height."]
    - ["Why do we use pi for the volume of a cylinder?", "The end of a cylinder is a circle, and a circle's area is pi times the radius squared."]
    - ["Is a cuboid a prism?", "A cuboid is a prism with rectangles for ends, so the area of its end times its length gives its volume too."]
    - ["Is a cylinder a prism?", "A cylinder is not strictly a prism, because it has a curved surface. Its volume is found in the same way."]
    - ["How do I tell the triangle's height from the prism's length?", "The triangle's height lies flat within one end. The prism's length runs from one end to the other."]
    - ["Do I count both ends of a prism for its volume?", "Use the area of just one end. It stands for one slice, and the length counts all the slices."]
    - ["Why is a prism's volume in cubic units?", "An area in square units multiplied by a length counts cubes, so the answer is in cubic units."]
  glossary:
    volume: Volume is the amount of space that something takes up.
    radius: The radius is the distance from the centre of a circle to its edge.
    prism: A prism is a solid with flat faces, two matching ends and the same cross-section all the way along.
    cross-section: A cross-section is the flat shape that you see when you slice straight through a solid.
    cylinder: A cylinder is a solid shaped like a tin, with two matching circular ends.

- topic: The surface area of a cuboid
  idea: Surface area is the total area of all the faces, and a cuboid's six faces come in three matching pairs.
  problems:
    - Find the surface area of a cuboid 6 cm by 4 cm by 3 cm.
    - A cube has edges of 5 cm. What is the total area of its faces?
    - How much paper exactly covers a closed box 10 inches long, 8 inches wide and 2 inches high?
  worked:
    question: A cuboid is 5 cm long, 4 cm wide and 3 cm high. What is its surface area?
    steps:
      - What is the area of the top and bottom together? The top and bottom together cover 2 × 5 × 4 = 40 cm².
      - What is the area of the front and back together? The front and back together cover 2 × 5 × 3 = 30 cm².
      - What is the area of the two ends together? The two ends together cover 2 × 4 × 3 = 24 cm².
      - What is the cuboid's surface area? The cuboid's surface area is 40 + 30 + 24 = 94 cm².
  facts:
    - Opposite faces of a cuboid have the same area.
    - You can also add the areas of three faces that meet at a corner of a cuboid, and double the total.
    - A cube's surface area is six times the area of one face.
    - Drawing a net helps you to check that every face has been counted once.
  steps:
    - {question: "Surface area covers every flat side of a box. Counting top, bottom, front, back and both ends, how many faces are there?", answer: "6", accepted: ["6 faces"], wrong: ["3", "4"], why: "A box has 6 faces, and every one adds to the surface area."}
    - {question: "Opposite faces of a box match. If the top is 2 rows of 3 squares, how many squares cover the top and bottom together?", answer: "12", accepted: ["12 squares"], wrong: ["6", "10"], why: "The top and bottom take 2 × 6 = 12 squares, so each face that you work out counts twice."}
  beliefs:
    - belief: Counts only the faces that can be seen in a picture.
      said: ["you add the three faces you can see", "a box has 3 faces"]
      counter: {question: "An ordinary dice has a different number on each face, from 1 to 6, so how many faces does it have?", answer: "6", wrong: ["3"], why: "A dice has 6 faces, so the three hidden in a picture must be counted too."}
    - belief: Finds the volume instead.
      said: ["surface area is length times width times height", "surface area is the same as volume"]
      counter: {question: "How many square stickers cover a 1 cm cube all over, if one sticker covers one face?", answer: "6", wrong: ["1"], why: "Covering the cube takes 6 stickers, though the cube's volume is only 1, so surface area and volume measure different things."}
    - belief: Thinks all six faces of any cuboid are equal.
      said: ["find one face and times by six", "all the faces are the same", "it works like a cube"]
      counter: {question: "Is the front of a cereal box the same size as its narrow side, or different?", answer: "different", accepted: ["bigger"], wrong: ["the same"], why: "The front and side are different, so one face times six works only for a cube."}
    - belief: Counts only four faces.
      said: ["a box has four sides", "times one face by four", "you leave out the top and bottom"]
      counter: {question: "A closed box has 4 walls, a lid and a bottom, so how many faces need wrapping?", answer: "6", wrong: ["4"], why: "All 6 faces need wrapping, because the lid and bottom are part of the surface."}
    - belief: Uses edge lengths instead of the areas of faces.
      said: ["add up all the edges", "times the edge by six", "add the three numbers and double"]
      counter: {question: "One face of a puzzle cube is 3 squares long and 3 wide, so how many square stickers cover that face?", answer: "9", wrong: ["3", "6", "12"], why: "That face takes 9 stickers, so each face needs its area worked out before you add."}
  transfer: {question: "A cuboid is 4 cm by 3 cm by 2 cm. What is its surface area in square centimetres?", answer: "52", accepted: ["52 cm²"], wrong: ["24", "26", "72"], why: "Three different faces cover 12 + 8 + 6 = 26 cm², and each has a partner, so 2 × 26 = 52 cm²."}
  asked:
    - ["Why do we double each face?", "Each face of a cuboid has a matching face on the opposite side."]
    - ["Why is it square units when the shape is solid?", "You are measuring the flat faces on the outside, and those are areas."]
    - ["What if the box has no lid?", "Leave out the top and add the other five faces."]
    - ["How do I know it wants surface area and not volume?", "Painting or wrapping the outside needs surface area, while filling the inside needs volume."]
    - ["Which numbers go together for each face?", "The three different faces use length with width, length with height, and width with height."]
    - ["What does surface area mean?", "Surface area is the total area of the outside of a solid, like the paper that would exactly cover it."]
    - ["Why can't I multiply length, width and height for surface area?", "Multiplying all three counts the cubes inside, which is the volume. Surface area counts the squares on the outside."]
    - ["Why do we add the faces together?", "Each face covers its own part of the outside, so together they make the whole surface."]
    - ["Do I count the bottom of the box?", "The bottom counts for a total surface area. Leave it out only if the question says that it is not covered."]
    - ["How do I find the surface area of a cube?", "Multiply one edge by itself to get one face, then multiply by six."]
    - ["What is a net, and how does it help?", "A net is the box opened out flat. It shows all six faces at once, so none is missed."]
    - ["Can boxes with the same volume have different surface areas?", "Boxes with equal volumes can have different surface areas. A long thin box needs more card than a cube that holds the same."]
    - ["Does cutting a block in half change the surface area?", "Cutting makes the total surface area bigger, because it uncovers two new faces."]
    - ["How do I find a cube's edge from its surface area?", "Divide by six to get the area of one face, then take the square root."]
  glossary:
    cuboid: A cuboid is a box shape with six rectangular faces, also called a rectangular prism.
    edge: An edge is a line where two faces of a solid meet.
    surface area: Surface area is the total area of the outside of a solid.
    face: A face is a flat surface of a solid.
    net: A net is a flat pattern that folds up to make a solid.

- topic: A missing height of a cuboid from its volume
  idea: A cuboid's volume is the area of its base times its height, so dividing the volume by the base area gives the height.
  problems:
    - A cuboid has a volume of 180 cm³. It is 9 cm long and 4 cm wide. How high is it?
    - 12 litres of water are poured into an empty tank with a base 40 cm by 20 cm. How deep is the water?
    - A box holds exactly 60 centimetre cubes. It is 5 cm long and 3 cm high inside. How wide is it?
  worked:
    question: A tank with a base 30 cm by 20 cm holds 9 litres of water. How deep is the water?
    steps:
      - What is the water's volume in cubic centimetres? The water's volume is 9 × 1000 = 9000 cm³.
      - What is the area of the base? The area of the base is 30 × 20 = 600 cm².
      - What is the water's depth? The water's depth is 9000 ÷ 600 = 15 cm.
  facts:
    - Dividing a cuboid's volume by the area of one face gives the length of the edge at right angles to that face.
    - You can also divide a cuboid's volume by one known edge and then by the other.
    - One litre is the same volume as a thousand cubic centimetres.
    - You can check a missing edge by multiplying the length, width and height to get the volume.
  steps:
    - {question: "The base of a box holds one layer of cubes. If it is 3 cubes long and 2 wide, how many cubes make a layer?", answer: "6", accepted: ["6 cubes"], wrong: ["5"], why: "One layer is 3 × 2 = 6 cubes, which matches the area of the base."}
    - {question: "The height is the number of layers. If 12 cubes are packed in layers of 6, how many layers are there?", answer: "2", accepted: ["2 layers"], wrong: ["6", "72"], why: "There are 12 ÷ 6 = 2 layers, so dividing the volume by one layer gives the height."}
  beliefs:
    - belief: Subtracts the base area from the volume.
      said: ["you take the base away from the volume", "you subtract the sides you know"]
      counter: {question: "You stack 12 cubes in layers of 4, so how many layers are there?", answer: "3", wrong: ["8"], why: "There are 12 ÷ 4 = 3 layers, so the height is found by dividing and not subtracting."}
    - belief: Divides the volume by only one known edge.
      said: ["the height is just the volume divided by the length", "you do not need the width"]
      counter: {question: "You stack 8 cubes in layers that are 2 cubes long and 2 cubes wide, so how many layers are there?", answer: "2", wrong: ["4"], why: "There are 2 layers, because each takes 2 × 2 = 4 cubes, so both known edges are needed."}
    - belief: Adds the known edges before dividing.
      said: ["add the length and width then divide", "the base is length plus width", "divide by the two sides added"]
      counter: {question: "A layer is 4 cubes long and 3 cubes wide, so how many cubes are in it?", answer: "12", wrong: ["7"], why: "The layer has 12 cubes, so the known edges are multiplied to get the base."}
    - belief: Multiplies all three given numbers.
      said: ["its volume so times all three", "multiply the volume by the sides", "you always multiply for cuboids"]
      counter: {question: "You have 8 cubes and use 4 in each layer, so how many layers can you build?", answer: "2", wrong: ["32"], why: "You can build 2 layers, because the volume is already the total and must be divided."}
    - belief: Uses litres as if they were cubic centimetres.
      said: ["just divide the litres by the base", "litres and cubic centimetres are the same", "you dont need to change the litres"]
      counter: {question: "A centimetre cube is smaller than a dice, so would a litre bottle hold 1 such cube of water or 1000?", answer: "1000", accepted: ["a thousand"], wrong: ["1"], why: "A litre bottle holds 1000, so litres must be changed to cubic centimetres before you divide."}
  transfer: {question: "A cuboid has a volume of 60 cm³. It is 5 cm long and 4 cm wide. How many centimetres high is it?", answer: "3", accepted: ["3 cm"], wrong: ["12", "40", "15"], why: "The base is 5 × 4 = 20 cm², so the height is 60 ÷ 20 = 3 cm."}
  asked:
    - ["Why do we find the base area first?", "The base area tells you how many unit cubes fill one layer."]
    - ["Why do we divide?", "Dividing all the cubes by the number in one layer counts the layers."]
    - ["What if the width is missing instead?", "Multiply the two edges that you know, and divide the volume by the result."]
    - ["Why must I change the litres?", "Lengths in centimetres go with a volume in cubic centimetres."]
    - ["What unit is my answer in?", "A height is a length, so it uses a unit such as centimetres."]
    - ["Why can't I subtract the sides from the volume?", "The volume was made by multiplying the edges, and only dividing undoes multiplying."]
    - ["Can I divide the volume by the length and then by the width?", "Dividing by one edge and then the other gives the same answer as dividing by the base area."]
    - ["Is the depth of the water the same as the height of the tank?", "The depth is how far up the water reaches, which matches the tank's inside height only when it is full."]
    - ["How do I change litres into cubic centimetres?", "Multiply by a thousand, because one litre fills a cube ten centimetres along each edge."]
    - ["Why is the same water shallower in a wider tank?", "A wider base uses more water for each layer, so the same amount makes fewer layers."]
    - ["How do I find a cube's edge from its volume?", "Find the number that makes the volume when three copies of it are multiplied together. That is called the cube root."]
    - ["What is the base of a cuboid?", "The base is the face that the cuboid stands on, and its area is the length times the width."]
    - ["How do I check a missing height?", "Multiply the length, the width and your height together. You should get the volume."]
    - ["Can a missing height be a decimal?", "A height can be a decimal, which just means that the top layer is thinner than a whole cube."]
  glossary:
    base: The base of a solid is the face that it stands on.
    depth: Depth is the distance from the top of something down to its bottom.
    volume: Volume is the amount of space that something takes up.
    cuboid: A cuboid is a box shape with six rectangular faces, also called a rectangular prism.

- topic: The perimeter of an L shape or other compound shape
  idea: Perimeter is the whole way round the outside, so find any missing sides from the sides parallel to them and then add every outside edge.
  problems:
    - An L shape is made by cutting a 3 cm by 2 cm corner from a rectangle 9 cm by 6 cm. What is its perimeter?
    - Two squares with 5 cm sides are joined along one whole side. Find the perimeter of the new shape.
    - Five sides of an L-shaped garden, in order, are 10 m, 4 m, 6 m, 3 m and 4 m. How much fence goes all round it?
  worked:
    question: An L shape is made by cutting a corner 3 m wide and 2 m tall from a rectangle 8 m wide and 6 m tall. What is its perimeter?
    steps:
      - How long is the side left across the top? The side left across the top is 8 − 3 = 5 m.
      - How long is the upright side left below the cut? The upright side left below the cut is 6 − 2 = 4 m.
      - What is the shape's perimeter? The shape's perimeter is 8 + 6 + 5 + 2 + 3 + 4 = 28 m.
  facts:
    - Only edges on the outside of a shape count in its perimeter.
    - In an L shape with square corners, the two shorter sides running one way add up to the long side opposite them.
    - An L shape with square corners has the same perimeter as the rectangle that just fits round it.
    - Marking a starting corner helps you to count each side exactly once.
  steps:
    - {question: "Perimeter is the distance round the outside. If 2 square tiles touch side by side, how many tile edges are on the outside?", answer: "6", accepted: ["6 edges"], wrong: ["8", "7"], why: "There are 6 outside edges, because the two that touch are hidden inside the shape."}
    - {question: "The two tops of an L together match its bottom. If the bottom is 5 cm and one top is 2 cm, how many cm is the other?", answer: "3", accepted: ["3 cm"], wrong: ["7", "5"], why: "The other top is 5 − 2 = 3 cm, so a missing side comes from the sides parallel to it."}
  beliefs:
    - belief: Adds only the labelled sides.
      said: ["just add the numbers you can see", "sides with no number dont count", "only the labelled sides matter"]
      counter: {question: "A square pen has 2 m sides, but only one has a sign saying so, so how many metres of fence go round it?", answer: "8", accepted: ["8 m"], wrong: ["2"], why: "The fence is 8 m long, because a side counts whether or not it is labelled."}
    - belief: Adds the perimeters of the pieces.
      said: ["find each perimeter and add them", "two squares means double the perimeter", "count the line in the middle too"]
      counter: {question: "Two square tables each seat 4, one on each side, so how many can sit round them once they are pushed together?", answer: "6", wrong: ["8"], why: "Only 6 can sit, because the sides that touch are no longer on the outside."}
    - belief: Thinks cutting off a corner must shorten the perimeter.
      said: ["less area means less perimeter", "take the cut out bit off the perimeter", "cutting a corner makes it shorter"]
      counter: {question: "A square of 4 tiles has 8 edges round it, so how many edges go round it after you remove one tile?", answer: "8", wrong: ["6", "7"], why: "There are still 8, because the two edges lost are replaced by two new ones."}
    - belief: Multiplies the sides as for area.
      said: ["split it up and multiply", "do length times width for each bit", "count the squares inside"]
      counter: {question: "Three 1 cm tiles lie in a row, so how many cm does an ant walk to go right round them?", answer: "8", accepted: ["8 cm"], wrong: ["3"], why: "The ant walks 8 cm, so perimeter adds edges and does not count the tiles inside."}
    - belief: Guesses a missing side from how it looks.
      said: ["it looks about half so it is", "the missing side is the same as the one opposite", "just guess from the picture"]
      counter: {question: "Two steps together rise 30 cm and the first rises 10 cm, so how many cm does the second rise?", answer: "20", accepted: ["20 cm"], wrong: ["15", "30"], why: "The second rises 30 − 10 = 20 cm, so a missing side is calculated from the known ones."}
  transfer: {question: "Two squares with 3 cm sides are joined along one whole side. How many centimetres is the new shape's perimeter?", answer: "18", accepted: ["18 cm"], wrong: ["24", "21"], why: "Six sides of 3 cm are left on the outside, so the perimeter is 6 × 3 = 18 cm."}
  asked:
    - ["How do I find a missing side of an L shape?", "Look at the sides that run in the same direction. The two shorter ones add up to the long one."]
    - ["How many sides does an L shape have?", "An L shape has six sides, so its perimeter needs six lengths."]
    - ["Do I count the line where two shapes join?", "The join is inside the new shape, so it is not part of the perimeter."]
    - ["Do the sides in the dent of the shape count?", "The sides in a dent count, because you would walk along them on your way round the outside."]
    - ["Why can't I add the perimeters of the two rectangles?", "Adding both perimeters would include the join twice, although it is not on the outside at all."]
    - ["Why does an L shape have the same perimeter as a rectangle?", "Push the two sides of the dent outwards and they exactly complete the rectangle round the L, with no change in length."]
    - ["Does the rectangle trick work for a U shape?", "A U shape has a longer perimeter than the rectangle round it, because you also walk into the notch and out again."]
    - ["Do I need to split the shape to find its perimeter?", "Splitting is for area. For perimeter, just go once round the outside and add each side."]
    - ["How do I avoid missing out a side?", "Mark a starting corner and go round in one direction, ticking each side until you are back."]
    - ["Can I measure the missing side with a ruler?", "Diagrams are often not drawn to scale, so work the side out from the lengths given."]
    - ["Can a smaller shape have a longer perimeter?", "A shape with less area can have a longer perimeter, if it is thin or has many dents."]
    - ["What unit does the perimeter of a compound shape use?", "Perimeter is a length, so it uses the same unit as the sides, such as centimetres or metres."]
  glossary:
    perimeter: The perimeter is the distance all the way round the edge of a flat shape.
    compound shape: A compound shape is made of two or more simple shapes joined together.
    parallel: Parallel lines run in the same direction and stay the same distance apart.

- topic: A missing base or height of a triangle from its area
  idea: A triangle's area is half of its base times its height, so double the area and then divide by the length that you know.
  problems:
    - A triangle has an area of 24 cm² and a base of 8 cm. Find its height.
    - A triangular flag is 10 inches high and covers 60 square inches. How long is its base?
    - A right-angled triangle has an area of 30 m². One side next to the right angle is 5 m. How long is the other?
  worked:
    question: A triangle has an area of 35 cm² and a base of 10 cm. What is its perpendicular height?
    steps:
      - What is the area of a rectangle with the same base and height? A rectangle with the same base and height covers 2 × 35 = 70 cm².
      - What is the triangle's height? The triangle's height is 70 ÷ 10 = 7 cm.
  facts:
    - A triangle's base times its perpendicular height is twice its area.
    - You can also divide a triangle's area by half of the length that you know.
    - A triangle's height is measured at right angles to its base.
    - You can check by multiplying the base by the height and halving, which should give the area.
  steps:
    - {question: "A triangle covers half of a rectangle with the same base and height. If the triangle covers 6 squares, how many does the rectangle cover?", answer: "12", accepted: ["12 squares"], wrong: ["3", "6"], why: "The rectangle covers 2 × 6 = 12 squares, so doubling undoes the halving."}
    - {question: "A rectangle's height is its number of rows. If 12 squares lie in rows of 4, how many rows are there?", answer: "3", accepted: ["3 rows"], wrong: ["8", "48"], why: "There are 12 ÷ 4 = 3 rows, so dividing by the base gives the height."}
  beliefs:
    - belief: Divides the area by the base without doubling.
      said: ["just divide the area by the base", "its the same as a rectangle", "you dont need to double"]
      counter: {question: "A card 2 squares wide and 2 high is cut corner to corner, leaving a triangle of 2 squares, so how high is the triangle?", answer: "2", accepted: ["2 squares"], wrong: ["1"], why: "The triangle is still 2 high, while area divided by base gives only 1, so the area must be doubled."}
    - belief: Halves the area instead of doubling it.
      said: ["its a triangle so you halve it", "halve the area then divide", "triangles always need dividing by two"]
      counter: {question: "Half a sandwich covers 4 squares, so how many squares did the whole sandwich cover?", answer: "8", wrong: ["2"], why: "The whole covered 8 squares, so going back from a half means doubling."}
    - belief: Subtracts the base from the area.
      said: ["take the base away from the area", "the height is whats left over", "double it then minus the base"]
      counter: {question: "You lay 10 tiles in rows of 5, so how many rows high is the shape?", answer: "2", wrong: ["5"], why: "The shape is 2 rows high, so a height is found by dividing and not subtracting."}
    - belief: Uses the area as one of the lengths in the formula.
      said: ["times the two numbers and halve", "do half the area times the base", "just use the triangle formula on the numbers"]
      counter: {question: "A triangle covering 6 squares is half of a card 4 squares long, so is the card 3 squares high or 12?", answer: "3", wrong: ["12"], why: "The card is 3 high, since 4 × 3 = 12 is twice 6, so the area is a result to work back from."}
    - belief: Thinks the height found is the sloping side.
      said: ["the height is the slanted side", "the answer is how long the slope is", "height and side are the same"]
      counter: {question: "A slide's top is 2 m above the ground, so is its slope 2 m long or longer?", answer: "longer", accepted: ["more"], wrong: ["2 m"], why: "The slope is longer, so a height is not the length of a sloping side."}
  transfer: {question: "A triangle has an area of 20 cm² and a base of 5 cm. How many centimetres is its height?", answer: "8", accepted: ["8 cm"], wrong: ["4", "2", "50"], why: "Doubling gives 2 × 20 = 40, so the height is 40 ÷ 5 = 8 cm."}
  asked:
    - ["Why do we double the triangle's area?", "The area was halved when it was worked out, so doubling takes you back to base times height."]
    - ["Why do we divide by the base?", "Twice the area is the base times the height, so dividing by the base leaves the height."]
    - ["Why don't we halve when it is a triangle?", "You halve on the way to the area. Going backwards from the area, you do the opposite and double."]
    - ["Can I divide first and double afterwards?", "Dividing the area by the base and then doubling gives the same height."]
    - ["What if the triangle's base is missing instead of its height?", "The method is the same. Double the area and divide by the height."]
    - ["Can I halve the base instead of doubling the area?", "Dividing the area by half of the base works too, and gives the same height."]
    - ["Is the height that I find one of the triangle's sides?", "The height is a side only when that side meets the base at a right angle."]
    - ["Do I double the area for a parallelogram too?", "A parallelogram's area was never halved, so just divide it by the base."]
    - ["Can I write an equation for a triangle's missing height?", "Call the height h, write that half of the base times h equals the area, and solve it."]
    - ["What unit is a triangle's missing height in?", "A height is a length, so it uses plain units such as centimetres and not square units."]
    - ["Can a triangle's height be longer than its base?", "The height can be longer than the base, as it is in a tall thin triangle."]
    - ["How do I check a triangle's missing height?", "Multiply your height by the base and halve the result. You should get the area that you were given."]
  glossary:
    base: The base is the side of a shape from which its height is measured.
    perpendicular: Perpendicular means at right angles.
    area: Area is the amount of surface that a shape covers.

- topic: The area or perimeter of a semicircle or quarter circle
  idea: Work out the whole circle and take the fraction that you need, then add the straight edges if you want the perimeter.
  problems:
    - Find the perimeter of a semicircle with a diameter of 10 cm. Use 3.14 for pi.
    - A window is a semicircle with a radius of 40 cm. What is its area?
    - A flower bed is a quarter circle with a radius of 6 m. How much edging goes all round it?
  worked:
    question: A semicircle has a diameter of 20 cm. What is its perimeter? Use 3.14 for pi.
    steps:
      - What is the whole circle's circumference? The whole circle's circumference is about 3.14 × 20 = 62.8 cm.
      - How long is the semicircle's curved edge? The semicircle's curved edge is about 62.8 ÷ 2 = 31.4 cm.
      - What is the semicircle's perimeter? The semicircle's perimeter is about 31.4 + 20 = 51.4 cm.
  facts:
    - A semicircle has half of the whole circle's area, and a quarter circle has a quarter of it.
    - A semicircle's perimeter is half of the circumference plus the diameter.
    - A quarter circle's perimeter is a quarter of the circumference plus twice the radius.
    - A whole circle's circumference is pi times its diameter, and its area is pi times its radius squared.
  steps:
    - {question: "A semicircle is half of a circle. If a whole pizza has 12 cm of crust round it, how many cm of crust does half have?", answer: "6", accepted: ["6 cm"], wrong: ["12", "24"], why: "Half the pizza has 6 cm of crust, because a semicircle gets half of the curved edge."}
    - {question: "Perimeter goes round every edge. If a shape has a 6 cm curve and a 4 cm straight edge, how many cm is its perimeter?", answer: "10", accepted: ["10 cm"], wrong: ["6", "24"], why: "The perimeter is 6 + 4 = 10 cm, because the straight edge is part of the way round."}
  beliefs:
    - belief: Leaves the straight edge out of the perimeter.
      said: ["just halve the circumference", "the perimeter is only the curved bit", "half a circle has half the perimeter"]
      counter: {question: "A pen shaped like a letter D is fenced only along its curve, so is it closed or open?", answer: "open", wrong: ["closed"], why: "The pen is open, so the straight edge is needed to go all the way round."}
    - belief: Forgets to take the fraction of the circle.
      said: ["just use the circle formula", "a semicircle is pi r squared", "you dont need to halve"]
      counter: {question: "A whole pizza covers 20 squares, so how many squares does half of it cover?", answer: "10", wrong: ["20"], why: "Half the pizza covers 10 squares, so the whole circle's area must be halved."}
    - belief: Halves the radius to get half of the area.
      said: ["halve the radius because its half a circle", "a semicircle has half the radius", "use half the radius in the formula"]
      counter: {question: "A pizza is 10 cm from centre to crust, so after you cut it in half, how many cm is it from that centre to the crust?", answer: "10", accepted: ["10 cm"], wrong: ["5"], why: "Centre to crust is still 10 cm, so a semicircle keeps the whole circle's radius."}
    - belief: Adds the straight edge to the area.
      said: ["add the diameter to the area", "you always add the straight bit", "halve the area then add the flat side"]
      counter: {question: "You cut a pizza covering 20 squares into two halves, so how many squares do they cover together?", answer: "20", wrong: ["more than 20"], why: "The halves still cover 20 squares, because a cut makes new edges but no new area."}
    - belief: Adds only one straight edge for a quarter circle.
      said: ["add the radius once", "a quarter circle has one straight side", "you only add one flat edge"]
      counter: {question: "You take a quarter slice of a round pizza, so how many straight edges does your slice have?", answer: "2", wrong: ["1"], why: "A quarter slice has 2 straight edges, each one radius long, and both count in the perimeter."}
  transfer: {question: "A semicircle has a radius of 10 cm. Using 3.14 for pi, what is its area in square centimetres?", answer: "157", accepted: ["157 cm²"], wrong: ["314", "31.4", "78.5"], why: "The whole circle covers about 3.14 × 10 × 10 = 314 cm², and half of that is 157 cm²."}
  asked:
    - ["What is a semicircle?", "A semicircle is half of a circle, made by cutting straight through the centre."]
    - ["Why do we add the diameter for a semicircle's perimeter?", "The straight edge is part of the way round the shape, and its length is the diameter."]
    - ["Why don't we add the diameter for a semicircle's area?", "Area measures the surface inside, and an edge is only a line that covers no surface."]
    - ["Why isn't a semicircle's perimeter half of the circle's?", "Cutting the circle makes a new straight edge, which the whole circle did not have."]
    - ["Why do we work out the whole circle first?", "The formulas that you know are for whole circles, and the part is a simple fraction of the whole."]
    - ["Is the straight side of a semicircle the radius or the diameter?", "The whole straight side is the diameter, and half of it is the radius."]
    - ["Are the straight sides of a quarter circle the radius or the diameter?", "Each straight side of a quarter circle is a radius, because it runs from the centre to the curve."]
    - ["What is an arc?", "An arc is a piece of a circle's curved edge."]
    - ["How do I find the area of a quarter circle?", "Find the area of the whole circle with the same radius, then divide by four."]
    - ["Can I halve the radius instead of halving the area?", "Halving the radius makes a whole small circle with only a quarter of the area, so it gives the wrong answer."]
    - ["What if the semicircle is joined to a rectangle?", "Add the two areas for the total area. For the perimeter, leave out the straight edge where they join."]
    - ["How do I do three quarters of a circle?", "Find a quarter of the whole area or curve and multiply by three. For the perimeter, add both straight edges too."]
  glossary:
    semicircle: A semicircle is half of a circle.
    arc: An arc is a piece of a circle's curved edge.
    radius: The radius is the distance from the centre of a circle to its edge.
    diameter: The diameter is the distance across a circle through its centre.
    circumference: The circumference is the distance all the way round a circle.

- topic: The surface area of a triangular prism or cylinder
  idea: A prism or cylinder opens out into two matching ends and a rectangle that wraps round them, so add those areas.
  problems:
    - A prism is 8 cm long. Its ends are right-angled triangles with sides of 6 cm, 8 cm and 10 cm. Find its surface area.
    - Find the total surface area of a closed cylinder with a radius of 5 cm and a height of 12 cm. Use 3.14 for pi.
    - A tin is 8 cm across and 10 cm tall. What is the area of a label that exactly covers its curved side?
  worked:
    question: A prism is 10 cm long. Its ends are right-angled triangles with sides of 3 cm, 4 cm and 5 cm. What is its surface area?
    steps:
      - What is the area of one end? One end covers 3 × 4 ÷ 2 = 6 cm².
      - How far is it round one end? The distance round one end is 3 + 4 + 5 = 12 cm.
      - What is the area of the faces that wrap round the prism? The faces that wrap round the prism cover 12 × 10 = 120 cm².
      - What is the prism's surface area? The prism's surface area is 6 + 6 + 120 = 132 cm².
  facts:
    - A triangular prism has five faces, which are two triangles and three rectangles.
    - The faces round a prism together cover the perimeter of its end times its length.
    - The curved surface of a cylinder unrolls into a rectangle whose sides are the circumference and the height.
    - Drawing a net helps you to count every face once.
  steps:
    - {question: "Surface area covers the whole outside. If each end of a tin covers 3 squares, how many squares do both ends cover?", answer: "6", accepted: ["6 squares"], wrong: ["3", "9"], why: "Both ends cover 2 × 3 = 6 squares, because the two ends match."}
    - {question: "A label unrolls into a rectangle. If it is 6 squares long and 2 high, how many squares does it cover?", answer: "12", accepted: ["12 squares"], wrong: ["8", "16"], why: "The label covers 6 × 2 = 12 squares, which is the distance round times the height."}
  beliefs:
    - belief: Finds the volume instead.
      said: ["times the end by the length", "its pi r squared times the height", "surface area is the same as volume"]
      counter: {question: "To paint a closed tin, do you need to know how much outside it has or how much it holds?", answer: "how much outside it has", accepted: ["outside", "the outside"], wrong: ["how much it holds"], why: "You need the outside, so you add the areas of its surfaces instead of finding the space inside."}
    - belief: Counts only one end, or neither.
      said: ["just add one circle", "you only do the curved bit", "the ends dont count"]
      counter: {question: "An unopened tin of beans has how many flat round ends?", answer: "2", wrong: ["1", "0"], why: "The tin has 2 ends, and both are part of its total surface area."}
    - belief: Uses the diameter as the length of the curved surface.
      said: ["the label is as long as the tin is wide", "do the diameter times the height", "the curved side is width times height"]
      counter: {question: "You peel the label off a tin and lay it flat, so is it longer than the tin is wide, or the same?", answer: "longer", wrong: ["the same"], why: "The label is longer, about three times, because it goes all the way round the circumference."}
    - belief: Thinks the three rectangles of a triangular prism always match.
      said: ["all three rectangles are the same", "find one rectangle and times by three", "the sloping face is the same as the bottom"]
      counter: {question: "A ramp's slope is 5 m long and its base 4 m, both 1 m wide, so are those faces the same size or different?", answer: "different", wrong: ["the same"], why: "The faces are different, 5 and 4 square metres, because each rectangle goes with its own side of the triangle."}
    - belief: Forgets to halve for the triangular ends.
      said: ["each triangle is base times height", "you dont halve for surface area", "treat the ends like rectangles"]
      counter: {question: "Two matching triangular ends fit together to cover 12 squares, so how many squares does one cover?", answer: "6", wrong: ["12"], why: "One end covers 6 squares, because each triangle is half of base times height."}
  transfer: {question: "A prism is 5 cm long. Each end has an area of 6 cm² and a perimeter of 12 cm. What is its surface area in square centimetres?", answer: "72", accepted: ["72 cm²"], wrong: ["30", "60", "66"], why: "The faces round it cover 12 × 5 = 60 and the ends cover 2 × 6 = 12, making 72 cm²."}
  asked:
    - ["How many faces does a triangular prism have?", "A triangular prism has five faces, which are two triangles at the ends and three rectangles round the middle."]
    - ["Why is the curved side of a cylinder a rectangle?", "Cut straight down a tin's label and unroll it, and it lies flat as a rectangle."]
    - ["Why do we use the circumference for a cylinder's surface area?", "The curved surface wraps once round the circle, so when it is unrolled its length is the circumference."]
    - ["Why do we count the end twice?", "A closed prism or cylinder has two matching ends, and both are on the outside."]
    - ["Do I need the sloping side of the triangle for surface area?", "The sloping side is needed, because it is the width of one of the rectangular faces."]
    - ["Can I work out each face of a prism separately?", "Finding every face and adding them always works, and gives the same answer as unrolling the middle."]
    - ["What if the cylinder has no lid?", "Add just one circle to the curved surface. For a tube open at both ends, add no circles."]
    - ["How is a prism's surface area different from its volume?", "Surface area is the amount of wrapping on the outside, and volume is the space inside."]
    - ["What does curved surface area mean?", "Curved surface area is the area of just the rounded part of a cylinder, without its two flat ends."]
    - ["What does the net of a cylinder look like?", "The net is a rectangle with two matching circles, one touching each of the edges that wrap round."]
    - ["Why is a cylinder's surface area in square units?", "The surface could be laid flat and covered with squares, so it is an area even though it is curved."]
    - ["Does this work for prisms with other ends?", "For any upright prism, add the two ends to the perimeter of one end times the length."]
  glossary:
    surface area: Surface area is the total area of the outside of a solid.
    prism: A prism is a solid with flat faces, two matching ends and the same cross-section all the way along.
    cylinder: A cylinder is a solid shaped like a tin, with two matching circular ends.
    net: A net is a flat pattern that folds up to make a solid.
    circumference: The circumference is the distance all the way round a circle.

- topic: Changing between square units or cubic units
  idea: A square has two directions and a cube has three, so use the length conversion twice for an area and three times for a volume.
  problems:
    - How many square centimetres are there in 3 m²?
    - Write 4500 mm² in square centimetres.
    - There are 3 feet in a yard. How many cubic feet are in 2 cubic yards?
  worked:
    question: Write 2.5 m² in square centimetres.
    steps:
      - How many square centimetres are in one square metre? One square metre is 100 × 100 = 10000 cm².
      - How many square centimetres are in 2.5 m²? The area 2.5 m² is 2.5 × 10000 = 25000 cm².
  facts:
    - There are 100 square millimetres in a square centimetre and 10,000 square centimetres in a square metre.
    - There are 1000 cubic millimetres in a cubic centimetre and 1,000,000 cubic centimetres in a cubic metre.
    - Multiply when changing to a smaller unit, and divide when changing to a larger one.
    - You can also change all the lengths to the new unit before working out an area or volume.
  steps:
    - {question: "A square yard is a square 3 feet long and 3 feet wide. How many one-foot squares fit along one row of it?", answer: "3", wrong: ["9", "1"], why: "One row holds 3 squares, so the length conversion counts only a single row."}
    - {question: "The whole square needs all of its rows. How many one-foot squares are in 3 rows of 3?", answer: "9", wrong: ["3", "6"], why: "There are 3 × 3 = 9 squares, so an area uses the length conversion twice."}
  beliefs:
    - belief: Uses the length conversion for an area.
      said: ["a square metre is a hundred square centimetres", "convert it the same as a length", "the squared sign makes no difference"]
      counter: {question: "A square has 10 rows with 10 tiny squares in each, so how many tiny squares does it hold?", answer: "100", wrong: ["10"], why: "The big square holds 100, so a square unit holds far more small squares than fit along one side."}
    - belief: Doubles the conversion number instead of squaring it.
      said: ["squared so you double the hundred", "times by ten and then by two", "add the two sides together"]
      counter: {question: "A square is 3 feet long and 3 feet wide, so how many one-foot squares cover it?", answer: "9", wrong: ["6"], why: "Covering the square takes 9 squares, so the conversion number is multiplied by itself and not doubled."}
    - belief: Uses the area conversion for a volume.
      said: ["cubes convert the same as squares", "you only times twice for volume", "the height doesnt need converting"]
      counter: {question: "A big cube is 2 small cubes long, 2 wide and 2 high, so how many small cubes does it hold?", answer: "8", wrong: ["4", "2"], why: "The big cube holds 8, because a volume uses the conversion in all three directions."}
    - belief: Squares the amount as well as the conversion.
      said: ["change it to centimetres and square the whole thing", "square the number in front too", "three square metres is three by three"]
      counter: {question: "You lay down 3 mats that each cover 1 square metre, so how many square metres are covered?", answer: "3", wrong: ["9"], why: "The mats cover 3 square metres, because the number in front already counts the squares."}
    - belief: Multiplies when changing to a larger unit.
      said: ["bigger unit so multiply", "you always times when converting", "square metres are bigger so the number goes up"]
      counter: {question: "To cover a floor, do you need more big mats or more small tiles?", answer: "small tiles", accepted: ["tiles", "small"], wrong: ["big mats"], why: "You need more small tiles, so changing to a larger unit gives a smaller number."}
  transfer: {question: "There are 10 mm in 1 cm. How many square millimetres are in 4 cm²?", answer: "400", accepted: ["400 mm²"], wrong: ["40", "1600", "80"], why: "One square centimetre is 10 × 10 = 100 mm², so 4 cm² is 4 × 100 = 400 mm²."}
  asked:
    - ["Why isn't a square metre a hundred square centimetres?", "A hundred centimetre squares make only one thin row along the edge. A square metre holds a hundred of those rows."]
    - ["Why do we convert twice for an area?", "Both the length and the width change into the new unit, and they are multiplied together."]
    - ["Why do we convert three times for a volume?", "The length, the width and the height all change into the new unit, and all three are multiplied."]
    - ["How do I know whether to multiply or divide with square units?", "Multiply when changing to smaller squares, because more of them fit. Divide when changing to bigger squares."]
    - ["Can I change the lengths before finding the area?", "Changing the lengths first works, and it is often the easiest way to avoid a mistake."]
    - ["Is two square metres the same as a two metre square?", "A two metre square is bigger. With sides of two metres, it covers four square metres."]
    - ["Does the area change when I convert its unit?", "The area stays the same. You are only counting it with bigger or smaller squares."]
    - ["Does a square metre have to be square?", "A square metre is an amount of surface, so it can be any shape that covers as much as a one metre square."]
    - ["How many litres are in a cubic metre?", "A cubic metre holds a thousand litres."]
    - ["Is a millilitre the same as a cubic centimetre?", "A millilitre and a cubic centimetre are exactly the same volume."]
    - ["What is a hectare?", "A hectare is the area of a square a hundred metres along each side, and is used for measuring land."]
    - ["How can I remember the conversions for square units?", "Sketch one big square, label both sides in the smaller unit and multiply them."]
  glossary:
    square metre: A square metre is the area of a square whose sides are one metre long.
    cubic metre: A cubic metre is the volume of a cube whose edges are one metre long.
    convert: To convert a measurement is to write the same amount in a different unit.

- topic: Counting the faces, edges and vertices of a solid
  idea: Count a solid's faces, edges or corners in groups, first at its ends or base and then in between, so that hidden ones are not missed.
  problems:
    - How many edges does a triangular prism have?
    - How many faces, edges and vertices does a square-based pyramid have?
    - A prism has a hexagon at each end. How many vertices does it have?
  worked:
    question: A prism has a pentagon with 5 sides at each end. How many edges does it have?
    steps:
      - How many edges go round the two ends? The two ends have 2 × 5 = 10 edges.
      - How many edges are there with the 5 that join the ends? The prism has 10 + 5 = 15 edges.
  facts:
    - A face is a flat surface, an edge is where two faces meet, and a vertex is a corner.
    - A prism has two ends, and one more face for each side of an end.
    - A pyramid has a base, and one triangular face for each side of the base.
    - For any prism or pyramid, the faces and vertices added together make two more than the edges.
  steps:
    - {question: "A face is a flat surface of a solid. A box has a top, a bottom and 4 walls, so how many faces does it have?", answer: "6", accepted: ["6 faces"], wrong: ["4", "3"], why: "A box has 2 + 4 = 6 faces, and counting in groups includes the hidden ones."}
    - {question: "An edge is a line where two faces meet. A box has 4 round the top, 4 round the bottom and 4 upright, so how many edges is that?", answer: "12", accepted: ["12 edges"], wrong: ["8", "6"], why: "A box has 4 + 4 + 4 = 12 edges, counted at each end and then in between."}
  beliefs:
    - belief: Counts only what a picture shows.
      said: ["count the ones you can see", "a cube has three faces", "the back doesnt count"]
      counter: {question: "A photo of a dice shows 3 faces, but how many faces does the real dice have?", answer: "6", wrong: ["3"], why: "The real dice has 6 faces, so the hidden parts must be counted too."}
    - belief: Mixes up edges and vertices.
      said: ["edges are the pointy bits", "vertices are the lines", "corners and edges are the same"]
      counter: {question: "You build a box frame from straws joined by clay balls, so are the edges the straws or the balls?", answer: "the straws", accepted: ["straws"], wrong: ["the balls"], why: "The straws are the edges, and the balls at the corners are the vertices."}
    - belief: Counts each edge once for every face that it touches.
      said: ["times the faces by four to get the edges", "count the sides of every face", "each face has its own edges"]
      counter: {question: "Two walls meet in the corner of a room, so how many lines run up that corner?", answer: "1", wrong: ["2"], why: "There is just 1 line, so an edge shared by two faces is counted once."}
    - belief: Forgets the base or the tip of a pyramid.
      said: ["a pyramid only has the triangles", "the bottom isnt a face", "the top point isnt a corner"]
      counter: {question: "A solid pyramid has 4 triangles and stands on a square, so how many flat surfaces could you paint?", answer: "5", wrong: ["4"], why: "You could paint 5, because the base is a face too, just as the tip is a vertex."}
    - belief: Treats a prism and a pyramid as the same.
      said: ["a triangular prism is a pyramid", "anything with triangles is a pyramid", "prisms go up to a point"]
      counter: {question: "A long tent has a matching triangle at each end, so is its top a single point or a long edge?", answer: "a long edge", accepted: ["edge", "a line"], wrong: ["a single point"], why: "The tent's top is a long edge, so it is a prism, while a pyramid rises to one point."}
  transfer: {question: "A pyramid has a base with 5 sides. How many edges does it have?", answer: "10", accepted: ["10 edges"], wrong: ["6", "5", "15"], why: "There are 5 edges round the base and 5 rising to the tip, making 5 + 5 = 10."}
  asked:
    - ["What is a face of a solid?", "A face is a flat surface of a solid, such as one side of a dice."]
    - ["What is an edge of a solid?", "An edge is a line where two faces meet, like a fold in a cardboard box."]
    - ["What does vertices mean?", "Vertices are corners, where edges meet. One corner is called a vertex."]
    - ["What is the difference between a prism and a pyramid?", "A prism has two matching ends and stays the same all the way along. A pyramid has one base and narrows to a point."]
    - ["What do the dotted lines in a drawing of a solid mean?", "Dotted lines show edges that are hidden behind the solid, and they count like any others."]
    - ["Does the bottom of a solid count as a face?", "The bottom counts as a face, because every flat surface does, whichever way up the solid is."]
    - ["Is there a quick way to count a prism's edges?", "Multiply the number of sides of one end by three. That counts both ends and the edges that join them."]
    - ["How do I count the vertices of a prism or pyramid?", "For a prism, double the corners of one end. For a pyramid, count the corners of the base and add one for the tip."]
    - ["Does a cylinder have faces and edges?", "A cylinder has two flat faces, one curved surface and no vertices. Schools usually say that it has two curved edges."]
    - ["Does a sphere have any faces?", "A sphere has one curved surface, with no flat faces, edges or vertices."]
    - ["Do a cube and a cuboid have the same number of edges?", "A cube and a cuboid have the same numbers of edges, faces and vertices. Only the lengths can differ."]
    - ["How can I check my count of faces, edges and vertices?", "For a prism or pyramid, add the faces and vertices and take away the edges. You should get two."]
  glossary:
    face: A face is a flat surface of a solid.
    edge: An edge is a line where two faces of a solid meet.
    vertex: A vertex is a corner, and more than one are called vertices.
    prism: A prism is a solid with flat faces, two matching ends and the same cross-section all the way along.
    pyramid: A pyramid is a solid with a flat base and triangular faces that meet at one point.

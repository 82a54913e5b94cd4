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
  beliefs:
    - belief: Adds only the two labelled sides.
      said: ["you just add the length and the width", "there are two numbers so you add those two"]
      counter: {question: "An ant walks right round a square with 1 cm sides, so how many cm does it walk?", answer: "4", accepted: ["4 cm"], wrong: ["2"]}
    - belief: Multiplies the sides to find the perimeter.
      said: ["perimeter is length times width", "perimeter and area are the same"]
      counter: {question: "A rabbit run has sides of 1 m, 3 m, 1 m and 3 m, so how many metres of fence go round it?", answer: "8", accepted: ["8 m"], wrong: ["3"]}
  asked:
    - ["Why do we double the length and the width?", "A rectangle has two lengths and two widths, and one of each takes you only halfway round."]
    - ["Why are only two sides labelled?", "Each unlabelled side of a rectangle matches the side opposite it."]
    - ["How do I know it wants perimeter and not area?", "Perimeter is for things that go round an edge, such as a fence, and area is for things that cover a surface."]
    - ["Can I just add all four sides?", "Adding all four sides always works and gives the same answer."]
    - ["What if the sides are in different units?", "Change them to the same unit before you add."]
  glossary:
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
  beliefs:
    - belief: Adds the sides to find the area.
      said: ["area is length plus width", "you add up the sides for area"]
      counter: {question: "A chocolate bar has 2 rows of 3 squares, so how many squares does it have?", answer: "6", wrong: ["5", "10"]}
    - belief: Thinks doubling both sides doubles the area.
      said: ["if the sides double the area doubles", "twice as long and twice as wide is twice the area"]
      counter: {question: "How many square tiles make a square that is 2 tiles long and 2 tiles wide?", answer: "4", wrong: ["2"]}
  asked:
    - ["Why do we multiply?", "The length tells you how many squares are in a row, and the width tells you how many rows there are."]
    - ["What does the little two in cm² mean?", "The little two shows that the unit is a square centimetre, the area of a square with sides of one centimetre."]
    - ["Does it matter which side is the length?", "Multiplying gives the same answer in either order."]
    - ["Does it work for a square?", "A square is a rectangle with equal sides, so multiply one side by itself."]
    - ["Do shapes with the same perimeter have the same area?", "Shapes with the same perimeter can have different areas, because a long thin rectangle covers less than a square with the same perimeter."]
  glossary:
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
  beliefs:
    - belief: Forgets to halve.
      said: ["a triangle's area is just base times height", "you do it the same as a rectangle"]
      counter: {question: "A rectangle covering 6 squares is cut corner to corner into two matching triangles, so how many squares does each cover?", answer: "3", wrong: ["6"]}
    - belief: Uses a sloping side as the height.
      said: ["the slanted side is the height", "you can multiply any two sides and halve"]
      counter: {question: "A 3 m pole standing on flat ground leans over, so is its top 3 m above the ground or less than 3 m?", answer: "less", accepted: ["less than 3 m", "lower"], wrong: ["3 m", "more"]}
  asked:
    - ["Why do we halve it?", "Two copies of a triangle make a parallelogram, whose area is the base times the height."]
    - ["Which side is the base?", "Any side can be the base, as long as you measure the height at right angles to it."]
    - ["Why is there a number I did not use?", "A sloping side is needed for the perimeter, but the area needs only the base and the height."]
    - ["Can the height be outside the triangle?", "When the top corner leans past the base, you extend the base line and measure the height from there."]
    - ["How do I find the height if I know the area?", "Double the area and then divide by the base."]
  glossary:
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
  beliefs:
    - belief: Multiplies the base by the sloping side.
      said: ["you multiply the two sides", "the slanted side is the height"]
      counter: {question: "If you push a square frame of straws over until it is nearly flat, does the space inside shrink or stay the same?", answer: "it shrinks", accepted: ["shrinks", "smaller", "less"], wrong: ["stays the same"]}
    - belief: Halves as for a triangle.
      said: ["you do base times height and halve it", "slanted shapes always get halved"]
      counter: {question: "You cut a corner off a card covering 6 squares and stick it on the other end, so how many squares does the card cover now?", answer: "6", wrong: ["3"]}
  asked:
    - ["Why don't we use the sloping side?", "The sloping side is longer than the straight gap between the base and the top, so it would give too big an area."]
    - ["Why don't we halve it?", "The pieces of a parallelogram fill a whole rectangle with the same base and height."]
    - ["How do I spot the height?", "Look for the line that meets the base at a right angle, often marked with a small square."]
    - ["Does it work for a rhombus?", "A rhombus is a parallelogram with equal sides, so base times height works for it too."]
    - ["Can any side be the base?", "Any side can be the base, as long as you use the height at right angles to that side."]
  glossary:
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
  beliefs:
    - belief: Uses only the longer parallel side.
      said: ["you just do the bottom times the height", "the top side does not matter"]
      counter: {question: "If you cut the two top corners off a paper rectangle, does it cover less than before or the same?", answer: "less", accepted: ["smaller"], wrong: ["the same"]}
    - belief: Adds the parallel sides but forgets to halve.
      said: ["add the top and bottom and times by the height", "you do not need to halve for a trapezium"]
      counter: {question: "Two matching trapeziums fit together to cover 10 squares, so how many squares does one cover?", answer: "5", wrong: ["10"]}
  asked:
    - ["Why do we add the parallel sides?", "Two copies of a trapezium, one upside down, make a parallelogram whose base is those two sides joined together."]
    - ["Why do we halve?", "The two parallel sides added together, times the height, give the area of two copies of the trapezium."]
    - ["Which sides are the parallel ones?", "The parallel sides are the two that run in the same direction, often marked with arrows."]
    - ["Can I halve at the end instead?", "Halving once, either before or after multiplying by the height, gives the same area."]
    - ["Is a trapezoid the same thing?", "Trapezoid is the American name for the shape that is called a trapezium in Britain."]
  glossary:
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
  beliefs:
    - belief: Uses the radius as if it were the diameter.
      said: ["circumference is pi times the radius", "radius and diameter are the same"]
      counter: {question: "It is 2 m from the centre of a round pond to its edge, so how many metres is it right across through the centre?", answer: "4", accepted: ["4 m"], wrong: ["2"]}
    - belief: Thinks the distance round is twice the distance across.
      said: ["you just double the diameter", "halfway round is the same as straight across"]
      counter: {question: "To reach the opposite side of a round lawn, is walking round the edge longer than going straight across, or the same?", answer: "longer", accepted: ["further"], wrong: ["the same"]}
  asked:
    - ["What is pi?", "Pi is the number of diameters that fit round any circle, which is about 3.14."]
    - ["Why do we double the radius?", "The radius reaches only from the centre to the edge, which is half of the way across."]
    - ["Is pi different for a bigger circle?", "Pi is the same for every circle, because the distances round and across grow in proportion."]
    - ["Why is my calculator's answer slightly different?", "The pi button uses more decimal places than 3.14, so its answer is a little more accurate."]
    - ["How do I find the perimeter of a semicircle?", "Halve the circumference of the whole circle, then add the diameter for the straight edge."]
  glossary:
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
  beliefs:
    - belief: Doubles the radius instead of squaring it.
      said: ["r squared means r times 2", "the area is 2 times pi times the radius"]
      counter: {question: "A square is 3 tiles long and 3 tiles wide, so how many tiles does it have?", answer: "9", wrong: ["6"]}
    - belief: Uses the diameter in place of the radius.
      said: ["you square the diameter and times by pi", "just use whichever number they give you"]
      counter: {question: "A round pond is 4 m across, so how many metres is it from the centre to the edge?", answer: "2", accepted: ["2 m"], wrong: ["4"]}
  asked:
    - ["Why is pi in the area?", "Thin slices of a circle fit together into nearly a rectangle, one radius high and pi times the radius long."]
    - ["Do I square pi as well?", "Only the radius is squared, and then the result is multiplied by pi."]
    - ["How do I tell the area formula from the circumference formula?", "Area is in square units, and its formula is the one with the radius squared."]
    - ["What does in terms of pi mean?", "An answer in terms of pi keeps the symbol for pi instead of using a decimal for it."]
    - ["Does doubling the radius double the area?", "Doubling the radius makes the area four times as big, because the circle grows in both directions."]
  glossary:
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
  beliefs:
    - belief: Multiplies the overall length by the overall width.
      said: ["just times the longest sides", "an L shape is length times width too"]
      counter: {question: "A square of 4 tiles loses one corner tile to make an L, so how many tiles are in the L?", answer: "3", wrong: ["4"]}
    - belief: Counts an overlap twice.
      said: ["it does not matter if the rectangles overlap", "you use the full length for both pieces"]
      counter: {question: "A row of 2 tiles and a column of 2 tiles share one corner tile, so how many tiles are there?", answer: "3", wrong: ["4"]}
  asked:
    - ["Where should I split the shape?", "Any split works if you can find the measurements of every piece."]
    - ["Why do we add the areas?", "Each piece covers its own part of the shape, so together they cover all of it."]
    - ["Why can't I multiply all the numbers?", "Each piece's area comes only from that piece's own measurements."]
    - ["What if a side has no number?", "Look at the sides that run in the same direction, and add or subtract their lengths."]
    - ["Can I add the perimeters of the pieces too?", "Adding their perimeters would count the joins, which are not part of the outside edge."]
  glossary:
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
  beliefs:
    - belief: Adds the border's width only once.
      said: ["a 1 m path makes it 1 m longer", "you add the border on once"]
      counter: {question: "A row of 3 tiles gets 1 more tile at each end, so how many tiles long is it now?", answer: "5", wrong: ["4"]}
    - belief: Subtracts the sides and multiplies the differences.
      said: ["take the small sides from the big sides then multiply", "you subtract the lengths first"]
      counter: {question: "A 3 by 3 square has 9 tiles, so how many are left when you lift out the middle one?", answer: "8", wrong: ["4"]}
  asked:
    - ["Why do we subtract?", "The outer area includes the hole, which is not part of what you want to measure."]
    - ["Why is the border's width added twice?", "The border lies at both ends of the length and at both ends of the width."]
    - ["Does it matter where the hole is?", "A hole removes the same area wherever it is, as long as it is wholly inside the shape."]
    - ["What if the border is inside the edge?", "Take twice the border's width from both the length and the width to get the inner rectangle."]
    - ["What if the hole is a circle?", "Find the circle's area and subtract it in just the same way."]
  glossary:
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
  beliefs:
    - belief: Subtracts the known side from the area.
      said: ["take the length away from the area", "the sides add up to the area"]
      counter: {question: "You lay 6 tiles in rows of 3, so how many rows are there?", answer: "2", wrong: ["3"]}
    - belief: Divides a square's area by four to find its side.
      said: ["a square has 4 sides so divide the area by 4", "the side is a quarter of the area"]
      counter: {question: "If 4 square tiles are pushed together into one big square, how many tiles lie along one side?", answer: "2", wrong: ["1"]}
  asked:
    - ["Why do we divide?", "Dividing all the squares by the number in one row tells you how many rows there are."]
    - ["How can I do a square when I only have one number?", "A square's sides are equal, so look for the number that multiplies by itself to make the area."]
    - ["Can the side be a decimal?", "A side can be any positive length, including a decimal or a fraction."]
    - ["Can I find a rectangle's sides from just its area?", "Many rectangles share the same area, so you need one more fact about the sides."]
    - ["Does this work for a triangle?", "For a triangle, double the area first and then divide by the base to get the height."]
  glossary:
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
  beliefs:
    - belief: Takes away the known sides and forgets that two sides remain.
      said: ["take off both lengths and what is left is the width", "you do not need to halve anything"]
      counter: {question: "The two matching short sides of a rectangle use 4 cm of wire in all, so how many cm long is each?", answer: "2", accepted: ["2 cm"], wrong: ["4"]}
    - belief: Divides the perimeter by the known side.
      said: ["divide the perimeter by the length", "you do it the same way as with area"]
      counter: {question: "A rectangle uses 6 sticks, with 2 along the top and 2 along the bottom, so how many sticks make each end?", answer: "1", wrong: ["3"]}
  asked:
    - ["Why can I halve the perimeter first?", "Going halfway round a rectangle from a corner covers exactly one length and one width."]
    - ["Why can't I just take the length from the perimeter?", "What is left would still include the other length and both widths."]
    - ["Why can't I divide by four?", "Dividing by four gives a side only when all four sides are equal."]
    - ["How do I get the area afterwards?", "Multiply the side that you found by the side that you were given."]
    - ["What if I only know that the length is twice the width?", "Count each length as two widths, so that the whole perimeter is six widths."]
  glossary:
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
  beliefs:
    - belief: Divides the floor's area by the side of a tile.
      said: ["divide the area by the tile's length", "two half metre tiles fill a square metre"]
      counter: {question: "How many square tiles with half-metre sides cover a square 1 m long and 1 m wide?", answer: "4", wrong: ["2"]}
    - belief: Adds the numbers of tiles along the two sides.
      said: ["add the tiles along and the tiles across", "you only count the tiles on the two edges"]
      counter: {question: "A floor has 3 rows with 4 tiles in each row, so how many tiles does it have?", answer: "12", wrong: ["7"]}
  asked:
    - ["Why do we divide each side?", "Dividing tells you how many times a tile's side fits along that edge."]
    - ["Why do we multiply at the end?", "Every row holds the same number of tiles, so multiplying counts them all."]
    - ["Why must the units match?", "Dividing metres by centimetres without converting would make the floor seem far too small."]
    - ["What if the tiles do not fit exactly?", "Round up along each side to be sure of covering a floor, but round down when cutting whole pieces from a sheet."]
    - ["What if tiles come in boxes?", "Divide the number of tiles by the number in a box, and round up if there is a remainder."]
  glossary:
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
  beliefs:
    - belief: Uses the perimeter to find how much covering is needed.
      said: ["add the sides and times by the price", "you need the distance round the room for carpet"]
      counter: {question: "A floor has 2 rows of 3 tiles that cost £1 each, so what do the tiles cost in all?", answer: "6", accepted: ["£6", "6 pounds"], wrong: ["5", "10"]}
    - belief: Rounds the number of packs down.
      said: ["you ignore the remainder", "you round to the nearest tin"]
      counter: {question: "One tin paints 4 fence panels, so how many tins must you buy to paint 5 panels?", answer: "2", wrong: ["1"]}
  asked:
    - ["Why do we need the area?", "The covering goes over the whole surface, and area measures how much surface there is."]
    - ["What does per square metre mean?", "A price per square metre is what you pay for each square metre that you buy."]
    - ["Why do we round up?", "Rounding down would leave some of the surface uncovered."]
    - ["What if it needs two coats of paint?", "Double the area before you work out how many tins are needed."]
    - ["When would I use the perimeter instead?", "Use the perimeter for things that go round the edge, such as fencing."]
  glossary:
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
  beliefs:
    - belief: Adds the three measurements.
      said: ["volume is length plus width plus height", "you add the three numbers"]
      counter: {question: "A block has 2 layers, each with 2 rows of 2 cubes, so how many cubes does it have?", answer: "8", wrong: ["6"]}
    - belief: Finds only the bottom layer.
      said: ["volume is length times width", "the height does not matter"]
      counter: {question: "One layer in a box holds 6 cubes, so how many cubes are in 2 layers?", answer: "12", wrong: ["6"]}
  asked:
    - ["Why do we multiply three numbers?", "Two of them count the cubes in a layer, and the third counts the layers."]
    - ["What does the little three in cm³ mean?", "The little three shows that the unit is a cubic centimetre, the volume of a cube with edges of one centimetre."]
    - ["Does turning the box over change its volume?", "The box takes up the same space whichever way up it is."]
    - ["What if it is a cube?", "All the edges of a cube are equal, so use the same length three times in the multiplication."]
    - ["How is volume different from area?", "Area measures a surface in squares, while volume measures space in cubes."]
  glossary:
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
  beliefs:
    - belief: Treats every prism as a cuboid.
      said: ["you always multiply the three numbers", "a triangular prism is length times width times height"]
      counter: {question: "A block of 8 cubic centimetres is cut corner to corner into two matching wedges, so how many cubic centimetres is each?", answer: "4", wrong: ["8"]}
    - belief: Adds the length to the area of the end.
      said: ["find the end and add the length", "volume is the area plus the length"]
      counter: {question: "A shape has 3 matching slices with 4 cubes in each, so how many cubes does it have?", answer: "12", wrong: ["7"]}
  asked:
    - ["Which face is the cross-section?", "The cross-section matches the two identical, parallel ends of the solid."]
    - ["Why do we multiply by the length?", "The end's area gives the cubes in a slice one unit thick, and the length counts the slices."]
    - ["What if the prism is standing on its end?", "The length of a standing prism is called its height, and the method is the same."]
    - ["Why does it work for a cylinder?", "A cylinder is like a stack of matching coins, with the same circle all the way up."]
    - ["Does it work for a cone or pyramid?", "Cones and pyramids narrow to a point, so they hold only a third of the base area times the height."]
  glossary:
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
  beliefs:
    - belief: Counts only the faces that can be seen in a picture.
      said: ["you add the three faces you can see", "a box has 3 faces"]
      counter: {question: "An ordinary dice has a different number on each face, from 1 to 6, so how many faces does it have?", answer: "6", wrong: ["3"]}
    - belief: Finds the volume instead.
      said: ["surface area is length times width times height", "surface area is the same as volume"]
      counter: {question: "How many square stickers cover a 1 cm cube all over, if one sticker covers one face?", answer: "6", wrong: ["1"]}
  asked:
    - ["Why do we double each face?", "Each face of a cuboid has a matching face on the opposite side."]
    - ["Why is it square units when the shape is solid?", "You are measuring the flat faces on the outside, and those are areas."]
    - ["What if the box has no lid?", "Leave out the top and add the other five faces."]
    - ["How do I know it wants surface area and not volume?", "Painting or wrapping the outside needs surface area, while filling the inside needs volume."]
    - ["Which numbers go together for each face?", "The three different faces use length with width, length with height, and width with height."]
  glossary:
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
  beliefs:
    - belief: Subtracts the base area from the volume.
      said: ["you take the base away from the volume", "you subtract the sides you know"]
      counter: {question: "You stack 12 cubes in layers of 4, so how many layers are there?", answer: "3", wrong: ["8"]}
    - belief: Divides the volume by only one known edge.
      said: ["the height is just the volume divided by the length", "you do not need the width"]
      counter: {question: "You stack 8 cubes in layers that are 2 cubes long and 2 cubes wide, so how many layers are there?", answer: "2", wrong: ["4"]}
  asked:
    - ["Why do we find the base area first?", "The base area tells you how many unit cubes fill one layer."]
    - ["Why do we divide?", "Dividing all the cubes by the number in one layer counts the layers."]
    - ["What if the width is missing instead?", "Multiply the two edges that you know, and divide the volume by the result."]
    - ["Why must I change the litres?", "Lengths in centimetres go with a volume in cubic centimetres."]
    - ["What unit is my answer in?", "A height is a length, so it uses a unit such as centimetres."]
  glossary:
    volume: Volume is the amount of space that something takes up.
    cuboid: A cuboid is a box shape with six rectangular faces, also called a rectangular prism.

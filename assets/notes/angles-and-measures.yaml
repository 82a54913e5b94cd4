# Teaching notes. Model-written; the format is in docs/problem-format.md.
- topic: Missing angles on a straight line
  idea: Angles that fit together at one point along a straight line make a half turn, so they add up to 180 degrees.
  problems:
    - Two angles lie side by side on a straight line. One is 115°. Find the other.
    - Angles of 40°, x and 65° together make a straight line. What is x?
    - Two angles are supplementary, and one is 72°. How big is the other?
  worked:
    question: Three angles together make a straight line. Two of them are 48° and 75°. What is the third?
    steps:
      - How many degrees do the angles on a straight line add up to? The angles on a straight line make a half turn, which is 360 ÷ 2 = 180°.
      - What do the known angles add up to? The known angles add up to 48 + 75 = 123°.
      - How big is the missing angle? The missing angle is 180 − 123 = 57°.
  facts:
    - A half turn is 180 degrees, which is the same as two right angles.
    - Angles that meet at one point and fill one side of a straight line add up to 180 degrees.
    - Angles that together make a right angle add up to 90 degrees.
    - You can check a missing angle on a straight line by adding all the angles to get 180 degrees.
  beliefs:
    - belief: Uses a full turn for a straight line.
      said: ["angles on a line add up to 360", "you take it away from 360"]
      counter: {question: "A full turn is 360 degrees, so how many degrees do you turn to face the opposite way?", answer: "180", accepted: ["180 degrees"], wrong: ["360"]}
    - belief: Thinks longer arms make a bigger angle.
      said: ["the angle with longer lines is bigger", "a bigger drawing has bigger angles"]
      counter: {question: "Is the square corner of a door a bigger angle than the square corner of a book, or the same?", answer: "the same", accepted: ["same", "equal"], wrong: ["bigger"]}
  asked:
    - ["Why is it 180 degrees?", "Turning from one direction along a line to the opposite direction is half of a 360 degree turn."]
    - ["Why do we subtract?", "The missing angle is what is left of the half turn after the known angles."]
    - ["Why can't I just measure it?", "Diagrams are often not drawn accurately, so measuring may give the wrong size."]
    - ["What does the little square in an angle mean?", "The little square marks a right angle, which is 90 degrees."]
    - ["Do I add every angle that touches the line?", "Add only the angles that share one point and lie on the same side of the line."]
  glossary:
    degree: A degree is a unit of angle, and 360 degrees make a full turn.
    supplementary: Two angles are supplementary when they add up to 180 degrees.
    complementary: Two angles are complementary when they add up to 90 degrees.

- topic: Missing angles around a point
  idea: Angles that fit all the way round a point make one full turn, so they add up to 360 degrees.
  problems:
    - Three angles fill the whole turn around a point. Two are 130° and 95°. Find the third.
    - A round cake is cut from the centre into 8 equal slices. What is the angle at the tip of each?
    - Two lines meet at a corner of 70°. What is the reflex angle on the outside?
  worked:
    question: Three angles fill the whole turn around a point. Two of them are 140° and 85°. What is the third?
    steps:
      - How many degrees do the angles around a point add up to? The angles around a point make four right angles, which is 4 × 90 = 360°.
      - What do the known angles add up to? The known angles add up to 140 + 85 = 225°.
      - How big is the missing angle? The missing angle is 360 − 225 = 135°.
  facts:
    - A full turn is 360 degrees, which is the same as four right angles.
    - When equal angles fill a full turn, each is 360 degrees divided by the number of angles.
    - Where two straight lines cross, the angles opposite each other are equal.
    - You can check a missing angle at a point by adding all the angles to get 360 degrees.
  beliefs:
    - belief: Uses a half turn for angles around a point.
      said: ["angles round a point add up to 180", "you always take angles away from 180"]
      counter: {question: "Four square tiles meet at a point with 90 degrees each, so how many degrees is that in all?", answer: "360", accepted: ["360 degrees"], wrong: ["180"]}
    - belief: Thinks no angle can be more than a half turn.
      said: ["angles cannot be bigger than 180", "180 is the biggest angle"]
      counter: {question: "You turn 180 degrees and then 90 more the same way, so how many degrees have you turned?", answer: "270", accepted: ["270 degrees"], wrong: ["180", "90"]}
  asked:
    - ["Why is a full turn 360 degrees?", "People chose that number long ago, and it is handy because it divides exactly in many ways."]
    - ["How do I know whether to use 180 or 360?", "Use 360 when the angles go all the way round, and 180 when they fill one side of a straight line."]
    - ["Does it matter how many angles there are?", "Any number of angles that fill one full turn add up to 360 degrees."]
    - ["What if two missing angles have the same letter?", "Angles with the same letter are equal, so share what is left of the full turn equally between them."]
    - ["Why are opposite angles equal where lines cross?", "Both opposite angles make a straight line with the same neighbouring angle, so they must be the same size."]
  glossary:
    reflex angle: A reflex angle is more than 180 degrees and less than 360 degrees.
    right angle: A right angle is a quarter turn, which is 90 degrees.
    vertically opposite: Vertically opposite angles face each other where two straight lines cross.

- topic: The missing angle in a triangle
  idea: The three angles inside any flat triangle add up to 180 degrees, so the missing one is what the other two leave.
  problems:
    - Two angles of a triangle are 55° and 70°. Find the third.
    - A right-angled triangle has an angle of 34°. What is its other acute angle?
    - In triangle ABC, angle A is 102° and angle B is 41°. How big is angle C?
  worked:
    question: Two angles of a triangle are 64° and 47°. What is the third angle?
    steps:
      - How many degrees do the angles of a triangle add up to? The angles of a triangle make a half turn, which is 360 ÷ 2 = 180°.
      - What do the two known angles add up to? The two known angles add up to 64 + 47 = 111°.
      - How big is the third angle? The third angle is 180 − 111 = 69°.
  facts:
    - The three corners of a paper triangle can be torn off and fitted together along a straight line.
    - You can also find a triangle's missing angle by taking the known angles from 180 degrees one at a time.
    - An exterior angle of a triangle equals the two inside angles at the other corners added together.
    - You can check a triangle's angles by adding all three to get 180 degrees.
  beliefs:
    - belief: Thinks a triangle's angles add up to a full turn.
      said: ["a triangle adds up to 360", "all shapes have 360 degrees inside"]
      counter: {question: "A square with 360 degrees in its corners is cut into two matching triangles, so how many degrees does each triangle get?", answer: "180", accepted: ["180 degrees"], wrong: ["360"]}
    - belief: Thinks bigger triangles have a bigger angle total.
      said: ["a bigger triangle has more degrees", "small triangles add up to less"]
      counter: {question: "When you zoom in on a picture of a triangle, does its square corner become a wider angle or stay the same?", answer: "stays the same", accepted: ["same", "the same"], wrong: ["wider"]}
  asked:
    - ["Why do the angles add up to 180 degrees?", "A line through one corner, parallel to the opposite side, shows that the three angles fit together into a half turn."]
    - ["Does it work for every triangle?", "The angles add up to 180 degrees in every triangle on a flat surface, whatever its shape or size."]
    - ["What if I am given only one angle?", "Look for another clue, such as a right angle mark or two equal sides."]
    - ["Can a triangle have two right angles?", "Two right angles would use all 180 degrees and leave nothing for the third corner."]
    - ["Why do we subtract?", "Subtracting the known angles shows how much of the total is left for the last corner."]
  glossary:
    interior angle: An interior angle is an angle inside a shape at one of its corners.
    exterior angle: An exterior angle lies between one side of a shape and the next side extended in a straight line.
    acute: An acute angle is smaller than a right angle.

- topic: Angles in an isosceles triangle
  idea: An isosceles triangle has two equal angles opposite its equal sides, and all three angles add up to 180 degrees.
  problems:
    - The angle between the equal sides of an isosceles triangle is 40°. Find each base angle.
    - An isosceles triangle has two base angles of 72°. What is the third angle?
    - In triangle PQR, PQ and PR are the same length and angle Q is 50°. Find angle P.
  worked:
    question: The angle between the equal sides of an isosceles triangle is 110°. How big is each base angle?
    steps:
      - How many degrees do the angles of a triangle add up to? The angles of a triangle make a half turn, which is 360 ÷ 2 = 180°.
      - What do the two base angles add up to? The two base angles add up to 180 − 110 = 70°.
      - How big is each base angle? Each base angle is 70 ÷ 2 = 35°.
  facts:
    - The base angles of an isosceles triangle are equal because the triangle folds exactly in half.
    - If you know a base angle of an isosceles triangle, double it and subtract from 180 degrees to find the third angle.
    - An equilateral triangle has three equal angles of 60 degrees.
    - To check an isosceles triangle, see that two angles match and all three add up to 180 degrees.
  beliefs:
    - belief: Gives all the remaining degrees to one base angle.
      said: ["just take the top angle from 180", "what is left is the base angle"]
      counter: {question: "Two equal angles make 100 degrees together, so how many degrees is each?", answer: "50", accepted: ["50 degrees"], wrong: ["100"]}
    - belief: Thinks the equal angles are always at the bottom of the page.
      said: ["the bottom two angles are always the equal ones", "the top angle is always the different one"]
      counter: {question: "You colour the two matching corners of a paper triangle red and turn it round, so do the red corners still match or are they now different?", answer: "they still match", accepted: ["match", "same", "still match"], wrong: ["different"]}
  asked:
    - ["How do I know which angles are equal?", "The equal angles are at the two ends of the side that is not one of the equal pair."]
    - ["What do the little dashes on the sides mean?", "Sides with matching dashes are the same length."]
    - ["Why do we divide by two?", "The degrees left over are shared between two equal angles."]
    - ["Can there be two possible answers?", "There can be two answers when you are given an acute angle and are not told which corner it is at."]
    - ["Can an isosceles triangle have a right angle?", "An isosceles triangle can have a right angle between its equal sides, and then the other angles are 45 degrees each."]
  glossary:
    isosceles: An isosceles triangle has two sides of the same length.
    base angle: A base angle is one of the two equal angles in an isosceles triangle.
    equilateral: An equilateral triangle has three sides of the same length.

- topic: The angles inside a quadrilateral or other polygon
  idea: A polygon splits into two fewer triangles than it has sides, and each triangle adds 180 degrees to the total of its angles.
  problems:
    - Three angles of a quadrilateral are 80°, 95° and 110°. Find the fourth.
    - What is the sum of the interior angles of an octagon?
    - How big is each interior angle of a regular hexagon?
  worked:
    question: A pentagon has 5 sides. Four of its angles are 100°, 120°, 95° and 115°. What is the fifth angle?
    steps:
      - How many triangles does a pentagon split into from one corner? A pentagon splits into 5 − 2 = 3 triangles.
      - What do all the pentagon's angles add up to? The pentagon's angles add up to 3 × 180 = 540°.
      - What do the known angles add up to? The known angles add up to 100 + 120 + 95 + 115 = 430°.
      - How big is the missing angle? The missing angle is 540 − 430 = 110°.
  facts:
    - The angles inside any quadrilateral add up to 360 degrees.
    - Each extra side adds 180 degrees to the total of a polygon's interior angles.
    - In a regular polygon, each interior angle is the total divided by the number of corners.
    - You can also find a regular polygon's interior angle by dividing 360 degrees by the number of sides and taking the result from 180 degrees.
  beliefs:
    - belief: Thinks every shape's angles add up to 180 degrees.
      said: ["angles in any shape make 180", "a quadrilateral adds up to 180 like a triangle"]
      counter: {question: "A square has 4 corners of 90 degrees, so how many degrees is that in all?", answer: "360", accepted: ["360 degrees"], wrong: ["180"]}
    - belief: Counts one triangle for every side.
      said: ["you times the number of sides by 180", "there are as many triangles as sides"]
      counter: {question: "How many triangles do you get from one straight cut across a square from corner to corner?", answer: "2", wrong: ["4"]}
  asked:
    - ["Why do we split it into triangles?", "Each triangle's angles make 180 degrees, and together they fill all the corners of the polygon."]
    - ["Why do we take away two?", "In a polygon with no dents, lines from one corner make a triangle with every side except the two sides that touch that corner."]
    - ["Does the shape have to be regular?", "The total depends only on the number of sides, whether or not the shape is regular."]
    - ["When can I divide to get each angle?", "Divide the total by the number of corners only when all the angles are equal."]
    - ["What do the exterior angles add up to?", "Walking once round a polygon with no dents turns you through 360 degrees, so that is their total."]
  glossary:
    polygon: A polygon is a closed flat shape with straight sides.
    quadrilateral: A quadrilateral is a polygon with four sides.
    regular: A regular polygon has all its sides equal and all its angles equal.
    interior angle: An interior angle is an angle inside a shape at one of its corners.

- topic: Angles made by a line crossing parallel lines
  idea: A straight line meets parallel lines at the same slant, so any two of the angles made are equal or add up to 180 degrees.
  problems:
    - A transversal crosses two parallel lines. One angle is 68°. What is the alternate angle?
    - Two co-interior angles lie between parallel lines. One is 105°. Find the other.
    - A straight road crosses two parallel rails, making an angle of 50° with the first. What is the corresponding angle at the second?
  facts:
    - Corresponding angles are in the same position at each crossing, and are equal when the lines are parallel.
    - Alternate angles lie between parallel lines on opposite sides of the crossing line, and are equal.
    - Co-interior angles lie between parallel lines on the same side of the crossing line, and add up to 180 degrees.
    - When a slanting line crosses parallel lines, all the acute angles are equal and all the obtuse angles are equal.
  steps:
    - {question: "Two upright posts stand on a flat floor, so do they meet the floor at the same angle or at different angles?", answer: "the same angle", accepted: ["same", "equal"], wrong: ["different angles"], smaller: "Is one square corner the same angle as another square corner, or different?"}
    - {question: "A stick leans at 60 degrees to a flat floor and you slide it along without tilting it, so how many degrees is that angle now?", answer: "60", accepted: ["60 degrees"], wrong: ["120"], smaller: "If a 60 degree angle is moved without being opened or closed, how many degrees is it?"}
    - {question: "The angles on the two sides of a leaning stick make 180 degrees, so if one is 60 degrees how many degrees is the other?", answer: "120", accepted: ["120 degrees"], wrong: ["60", "30"], smaller: "What is 180 take away 60?"}
  transfer: {question: "A straight line crosses two parallel lines and one acute angle is 70 degrees, so how many degrees is each obtuse angle?", answer: "110", accepted: ["110 degrees"], wrong: ["70", "20"]}
  beliefs:
    - belief: Thinks all the angles at the crossings are equal.
      said: ["the lines are parallel so every angle is the same", "co-interior angles are always equal"]
      counter: {question: "A straight stick leans over on flat ground, so are the angles on its two sides the same or different?", answer: "different", accepted: ["not the same"], wrong: ["the same"]}
    - belief: Uses the rules for lines that are not parallel.
      said: ["corresponding angles are equal on any lines", "the lines do not have to be parallel"]
      counter: {question: "One post stands upright and another leans, so do they meet the flat ground at the same angle or at different angles?", answer: "different angles", accepted: ["different"], wrong: ["the same angle"]}
  asked:
    - ["How do I know that the lines are parallel?", "The question will say so, or the lines will be marked with matching arrows."]
    - ["Why are corresponding angles equal?", "Parallel lines point the same way, so one crossing would slide exactly on to the other."]
    - ["How do I spot alternate angles?", "Look for the two inside corners of a Z shape, which may be stretched or backwards."]
    - ["How do I know whether to take it from 180?", "Subtract from 180 degrees when one of the two angles is acute and the other is obtuse."]
    - ["Can there be more than one way to do it?", "Different chains of correct angle facts all lead to the same answer."]
  glossary:
    parallel: Parallel lines run in the same direction and stay the same distance apart.
    transversal: A transversal is a straight line that crosses two or more other lines.
    acute: An acute angle is smaller than a right angle.
    obtuse: An obtuse angle is more than 90 degrees and less than 180 degrees.

- topic: Pythagoras, finding the longest side
  idea: In a right-angled triangle, the squares on the two shorter sides together have the same area as the square on the longest side.
  problems:
    - A right-angled triangle has shorter sides of 5 cm and 12 cm. Find the hypotenuse.
    - Asha walks 6 km north and then 8 km east. How far is she from her start in a straight line?
    - How long is the diagonal of a rectangle 15 inches by 8 inches?
  worked:
    question: A right-angled triangle has shorter sides of 9 m and 12 m. How long is the hypotenuse?
    steps:
      - What is the square of the 9 m side? The square of the 9 m side is 9 × 9 = 81 m².
      - What is the square of the 12 m side? The square of the 12 m side is 12 × 12 = 144 m².
      - What is the square of the hypotenuse? The square of the hypotenuse is 81 + 144 = 225 m².
      - How long is the hypotenuse? The hypotenuse is √225 = 15 m long.
  facts:
    - The hypotenuse is opposite the right angle and is the longest side of a right-angled triangle.
    - To find a hypotenuse, square the two shorter sides, add the results and take the square root.
    - Pythagoras' theorem works only for right-angled triangles.
    - A hypotenuse is longer than each of the other sides but shorter than both added together.
  beliefs:
    - belief: Adds the two shorter sides.
      said: ["you just add the two sides", "the diagonal is the same as along and up"]
      counter: {question: "Is cutting straight across a field from corner to corner shorter than walking along two edges, or the same?", answer: "shorter", accepted: ["less"], wrong: ["the same"]}
    - belief: Forgets to take the square root.
      said: ["add the squares and that is the length", "you do not need the square root"]
      counter: {question: "A square is made of 9 square tiles, so how many tiles long is one side?", answer: "3", wrong: ["9"]}
  asked:
    - ["Which side is the hypotenuse?", "The hypotenuse is the side opposite the right angle."]
    - ["Why do we square the sides?", "The rule is about the areas of squares drawn on the sides, not about the lengths themselves."]
    - ["Why do we take the square root?", "Adding gives the area of the biggest square, and the square root gives the length of its side."]
    - ["What if the square root is not a whole number?", "Use a calculator and round only at the end."]
    - ["How can I test whether a triangle has a right angle?", "A triangle has a right angle exactly when the squares of the two shorter sides add up to the square of the longest."]
  glossary:
    hypotenuse: The hypotenuse is the longest side of a right-angled triangle, opposite the right angle.
    square root: The square root of a positive number is the positive value that makes that number when multiplied by itself.
    diagonal: A diagonal is a straight line joining two corners of a shape that are not next to each other.

- topic: Pythagoras, finding a shorter side
  idea: The square on the hypotenuse equals the other two squares together, so taking one of them away leaves the square on the missing side.
  problems:
    - A right-angled triangle has a hypotenuse of 13 cm and one side of 5 cm. Find the other side.
    - A 10 m ladder leans on an upright wall with its foot on level ground 6 m from the wall. How high does it reach?
    - A screen has a diagonal of 25 inches and is 20 inches wide. How tall is it?
  worked:
    question: A right-angled triangle has a hypotenuse of 17 m and one side of 8 m. How long is the missing side?
    steps:
      - What is the square of the hypotenuse? The square of the hypotenuse is 17 × 17 = 289 m².
      - What is the square of the 8 m side? The square of the 8 m side is 8 × 8 = 64 m².
      - What is the square of the missing side? The square of the missing side is 289 − 64 = 225 m².
      - How long is the missing side? The missing side is √225 = 15 m long.
  facts:
    - To find a shorter side of a right-angled triangle, subtract the square of the other short side from the square of the hypotenuse and take the square root.
    - The hypotenuse is always the longest side of a right-angled triangle.
    - A ladder leaning on an upright wall from level ground is the hypotenuse of a right-angled triangle.
    - To check, add the squares of the two shorter sides and see whether you get the square of the hypotenuse.
  beliefs:
    - belief: Adds the squares whichever side is missing.
      said: ["you always add in Pythagoras", "square both numbers and add them every time"]
      counter: {question: "A 5 m ladder leans against a wall, so is its top more or less than 5 m above the ground?", answer: "less", accepted: ["lower", "less than 5 m"], wrong: ["more"]}
    - belief: Subtracts the lengths without squaring.
      said: ["just take the short side from the long side", "the two short sides add up to the long one"]
      counter: {question: "Is walking along two edges of a field longer than cutting straight across to the same corner, or the same?", answer: "longer", accepted: ["further"], wrong: ["the same"]}
  asked:
    - ["How do I know whether to add or subtract?", "Add the squares to find the hypotenuse, and subtract to find a shorter side."]
    - ["Which square do I start with?", "Start with the square of the hypotenuse, because it is the biggest."]
    - ["Why do we take the square root?", "Subtracting gives the area of a square, and you want the length of its side."]
    - ["What if my answer is longer than the hypotenuse?", "You have probably added the squares or forgotten the square root."]
    - ["How do I find the height of an isosceles triangle?", "Split it down the middle into two right-angled triangles, each with half of the base."]
  glossary:
    hypotenuse: The hypotenuse is the longest side of a right-angled triangle, opposite the right angle.
    square root: The square root of a positive number is the positive value that makes that number when multiplied by itself.

- topic: Converting between metric units
  idea: The same amount takes more of a smaller unit, so multiply when changing to a smaller unit and divide when changing to a larger one.
  problems:
    - How many grams are there in 3.5 kg?
    - Write 245 cm in metres.
    - A jug holds 2 litres. How many 250 ml glasses can it fill?
  worked:
    question: Write 2.4 m in centimetres.
    steps:
      - How many centimetres are in 2 m? The length 2 m is 2 × 100 = 200 cm.
      - How many centimetres are in 0.4 m? The length 0.4 m is 0.4 × 100 = 40 cm.
      - How many centimetres are in 2.4 m? The length 2.4 m is 200 + 40 = 240 cm.
  facts:
    - There are 10 millimetres in a centimetre, 100 centimetres in a metre and 1000 metres in a kilometre.
    - There are 1000 grams in a kilogram and 1000 millilitres in a litre.
    - Amounts must be in the same unit before you add or subtract their numbers.
    - You can check a conversion by changing your answer back to the first unit.
  beliefs:
    - belief: Multiplies when changing to a larger unit.
      said: ["metres are bigger so you multiply", "a bigger unit means a bigger number"]
      counter: {question: "To cross a room, do you need more giant steps or more tiny steps?", answer: "tiny steps", accepted: ["tiny"], wrong: ["giant steps"]}
    - belief: Compares or adds the numbers without looking at the units.
      said: ["50 cm is more than 2 m because 50 is bigger", "you can just add the numbers and ignore the units"]
      counter: {question: "Which is longer, a 2 m bed or a 30 cm ruler?", answer: "the bed", accepted: ["bed", "2 m"], wrong: ["the ruler"]}
  asked:
    - ["How do I know whether to multiply or divide?", "Ask whether you will need more or fewer of the new unit, and multiply for more or divide for fewer."]
    - ["What do kilo, centi and milli mean?", "Kilo means a thousand, centi means a hundredth and milli means a thousandth."]
    - ["Why can't I just add zeros?", "Putting zeros on the end of a decimal does not change its value, so move the digits to new places instead."]
    - ["Does the amount change when I convert it?", "The amount stays the same, and only the unit used to count it changes."]
    - ["Is it the same for square units?", "A square metre is 100 centimetres long and 100 centimetres wide, so it holds 10,000 square centimetres."]
  glossary:
    convert: To convert a measurement is to write the same amount in a different unit.
    metric: Metric units, such as metres, grams and litres, belong to a system built on tens.
    unit: A unit is a standard amount that is used for measuring.

- topic: Converting with feet, inches, pounds and miles
  idea: A conversion fact says how many of one unit match another, so scale that fact up or down to fit your amount.
  problems:
    - There are 12 inches in a foot. How many inches is 5 feet 4 inches?
    - Taking 5 miles as 8 km, how many kilometres is 35 miles?
    - One kilogram is about 2.2 pounds. About how many pounds is a 15 kg suitcase?
  worked:
    question: A journey has stages of 32 km and 24 km. Taking 8 km as 5 miles, how many miles long is it?
    steps:
      - How many kilometres long is the journey? The journey is 32 + 24 = 56 km long.
      - How many lots of 8 km are in the journey? The journey is 56 ÷ 8 = 7 lots of 8 km.
      - How many miles long is the journey? The journey is about 7 × 5 = 35 miles long.
  facts:
    - There are 12 inches in a foot, 3 feet in a yard and 16 ounces in a pound.
    - A mile is longer than a kilometre, so the same journey is fewer miles than kilometres.
    - You can also find what one unit is worth and multiply by the number of units.
    - To check a conversion, see that the smaller unit has the larger number.
  beliefs:
    - belief: Adds the difference instead of scaling.
      said: ["5 miles is 8 km so you always add 3", "you add the same amount to change units"]
      counter: {question: "One yard is 3 feet, so how many feet are in 2 yards?", answer: "6", wrong: ["4"]}
    - belief: Treats feet and inches as a decimal.
      said: ["1.5 feet is 1 foot 5 inches", "the number after the point is the inches"]
      counter: {question: "A foot is 12 inches, so how many inches are in half a foot?", answer: "6", wrong: ["5"]}
  asked:
    - ["Why do we multiply instead of adding?", "Every one of the old units turns into the same amount of the new unit."]
    - ["How do I know whether to multiply or divide?", "Changing to a smaller unit must give a bigger number, so choose the operation that does that."]
    - ["Why does it say about?", "Most of the handy facts that link metric and imperial units are rounded."]
    - ["What do I do with feet and inches together?", "Change the feet into inches, then add the extra inches."]
    - ["What does a remainder mean when I change inches to feet?", "The remainder is the number of inches left over after the whole feet."]
  glossary:
    imperial: Imperial units are older measures such as inches, feet, miles and pounds.
    convert: To convert a measurement is to write the same amount in a different unit.

- topic: How long between two clock times
  idea: An hour has 60 minutes, so count on from the start to a whole hour, then on to the end, and add the pieces.
  problems:
    - "A film starts at 2:45 pm and ends at 4:20 pm. How long does it last?"
    - "A train leaves at 09:38 and arrives at 11:05. How many minutes is the journey?"
    - "Find the elapsed time from 11:50 am to 1:15 pm."
  worked:
    question: "A match starts at 10:35 and ends at 13:20. How many minutes does it last?"
    steps:
      - How many minutes is it from the start to the next whole hour? The time from the start to the next whole hour is 60 − 35 = 25 minutes.
      - How many whole hours is it from 11:00 to 13:00? The time from 11:00 to 13:00 is 13 − 11 = 2 hours.
      - How many minutes are in 2 hours? The 2 whole hours make 2 × 60 = 120 minutes.
      - How many minutes does the match last altogether? The match lasts 25 + 120 + 20 = 165 minutes.
  facts:
    - Clock times cannot be subtracted like ordinary decimals, because an hour has 60 minutes.
    - A time line with jumps to whole hours helps you to keep track of a length of time.
    - You can also change both times to minutes after midnight and subtract, if they are on the same day.
    - To check a length of time, add it to the start time and see whether you reach the end time.
  beliefs:
    - belief: Subtracts times as if an hour had 100 minutes.
      said: ["just take the times away like normal numbers", "you borrow 100 from the hours"]
      counter: {question: "How many minutes is it from 1:59 to 2:00?", answer: "1", accepted: ["1 minute"], wrong: ["41"]}
    - belief: Subtracts the smaller hour from the larger across midday.
      said: ["from 11 to 1 is 10 hours", "am and pm make no difference"]
      counter: {question: "How many hours is it from 11 in the morning to 1 in the afternoon?", answer: "2", accepted: ["2 hours"], wrong: ["10"]}
  asked:
    - ["Why can't I just subtract the times?", "Ordinary subtraction treats an hour as 100 minutes, but an hour has only 60."]
    - ["Why do we go to the next whole hour?", "From a whole hour it is easy to count on in hours and then add the last minutes."]
    - ["What if it goes past midday or midnight?", "Count up to twelve o'clock first, then add the time after it."]
    - ["How do I change to the 24-hour clock?", "For times from one in the afternoon until just before midnight, add twelve to the hour."]
    - ["How do I turn minutes into hours and minutes?", "Each full 60 minutes makes an hour, and what is left stays as minutes."]
  glossary:
    duration: A duration is how long something lasts.
    elapsed time: Elapsed time is the time that passes between a start and an end.

- topic: Finding a finish time or a start time
  idea: Move along the clock in easy jumps, forwards for a finish time or backwards for a start time, changing the hour every 60 minutes.
  problems:
    - "A cake goes in the oven at 3:40 pm and bakes for 45 minutes. When is it ready?"
    - "A bus arrives at 10:15 after a journey of 50 minutes. When did it set off?"
    - "A show begins at 19:30 and lasts 1 hour 55 minutes. At what time does it end?"
  worked:
    question: "A swim starts at 4:45 and lasts 40 minutes. How many minutes past the hour does it end?"
    steps:
      - How many minutes is it from the start to the next whole hour? The time from the start to the next whole hour is 60 − 45 = 15 minutes.
      - Which whole hour comes next after the start? The next whole hour after the start is 4 + 1 = 5 o'clock.
      - How many minutes past the hour does the swim end? The swim ends 40 − 15 = 25 minutes past the hour, at 5:25.
  facts:
    - When the minutes on a clock reach 60, the next hour begins and the minutes start again from zero.
    - A finish time is later than the start time by the length of the event.
    - You can also add the hours and minutes separately, then swap 60 minutes for one hour.
    - To check, count from the start time to the finish time and see whether the length is right.
  beliefs:
    - belief: Lets the minutes run past 60.
      said: ["3:50 plus 20 minutes is 3:70", "the hour changes at 100 minutes"]
      counter: {question: "What time does a clock show one minute after 2:59?", answer: "3:00", accepted: ["3", "3 o'clock"], wrong: ["2:60"]}
    - belief: Adds the length of time when finding a start time.
      said: ["you always add the time on", "add the journey to get when it left"]
      counter: {question: "You arrive at 3 o'clock after walking for 1 hour, so when did you set off?", answer: "2 o'clock", accepted: ["2", "2:00"], wrong: ["4 o'clock"]}
  asked:
    - ["How do I know whether to count forwards or backwards?", "Count forwards to find when something ends, and backwards to find when it began."]
    - ["Why do we stop at the whole hour?", "The hour changes there, so you can then count the remaining minutes from zero."]
    - ["Should I do the hours or the minutes first?", "Either order works, but many people find it easier to do the whole hours first."]
    - ["When does am change to pm?", "The change from am to pm comes at midday, and the change back comes at midnight."]
    - ["What if there are several things one after another?", "Add up all their lengths, including any waits, and then move along the clock by that total."]
  glossary:
    duration: A duration is how long something lasts.
    depart: To depart is to leave or set off.

- topic: Changing between hours, minutes and seconds
  idea: Each hour holds 60 minutes and each minute holds 60 seconds, so multiply by 60 for the next smaller unit and divide for the next larger.
  problems:
    - How many minutes are there in 2.5 hours?
    - Write 200 seconds in minutes and seconds.
    - Write 1 hour 45 minutes as a decimal number of hours.
  worked:
    question: How many minutes are there in 3.25 hours?
    steps:
      - How many minutes are in 3 hours? The 3 whole hours make 3 × 60 = 180 minutes.
      - How many minutes are in 0.25 hours? The extra 0.25 hours make 0.25 × 60 = 15 minutes.
      - How many minutes are in 3.25 hours? The full 3.25 hours make 180 + 15 = 195 minutes.
  facts:
    - There are 60 seconds in a minute, 60 minutes in an hour and 24 hours in a day.
    - The decimal part of a number of hours is a fraction of an hour, not a number of minutes.
    - Dividing a number of minutes by 60 gives the same time in hours.
    - You can check a change of time units by changing your answer back again.
  beliefs:
    - belief: Reads the decimal part of an hour as minutes.
      said: ["1.5 hours is 1 hour 50 minutes", "the bit after the point is the minutes"]
      counter: {question: "Since 0.5 means a half, how many minutes are in 0.5 hours?", answer: "30", accepted: ["30 minutes"], wrong: ["50", "5"]}
    - belief: Thinks an hour has 100 minutes.
      said: ["2 hours is 200 minutes", "130 minutes is 1 hour 30"]
      counter: {question: "Half an hour is 30 minutes, so how many minutes are in a whole hour?", answer: "60", accepted: ["60 minutes"], wrong: ["100"]}
  asked:
    - ["Why does time go in sixties?", "The sixties come from a very old way of counting used in Babylon, and people have kept them."]
    - ["How do I know whether to multiply or divide?", "Multiply when changing to a shorter unit, because more of them fit, and divide when changing to a longer one."]
    - ["What does the remainder mean?", "When you divide minutes by 60, the remainder is the minutes left over after the whole hours."]
    - ["How do I find a fraction of an hour in minutes?", "Find that fraction of 60 minutes."]
    - ["How do I change hours into seconds?", "Multiply by 60 to get minutes, and by 60 again to get seconds."]
  glossary:
    remainder: A remainder is what is left over after making as many full groups as you can.
    convert: To convert a measurement is to write the same amount in a different unit.

- topic: Exterior angles and the sides of a regular polygon
  idea: Walking once round a regular polygon makes one full turn, shared equally among the exterior angles at its corners.
  problems:
    - How big is each exterior angle of a regular octagon?
    - Each exterior angle of a regular polygon is 24°. How many sides does it have?
    - A regular polygon has interior angles of 140°. Find its number of sides.
  worked:
    question: Each interior angle of a regular polygon is 150°. How many sides does it have?
    steps:
      - How many degrees do a regular polygon's exterior angles add up to? The exterior angles make one full turn, which is 4 × 90 = 360°.
      - How big is each exterior angle? Each exterior angle is 180 − 150 = 30°.
      - How many sides does the polygon have? The polygon has 360 ÷ 30 = 12 sides.
  facts:
    - The exterior angles of a regular polygon, one at each corner, add up to 360 degrees.
    - The interior angle and the exterior angle at a corner of a regular polygon add up to 180 degrees.
    - Dividing 360 degrees by a regular polygon's number of sides gives each exterior angle.
    - You can check by multiplying the exterior angle by the number of sides to get 360 degrees.
  beliefs:
    - belief: Thinks that an exterior angle goes all the way round the outside of a corner.
      said: ["the exterior angle is 360 take away the inside angle", "a square has exterior angles of 270"]
      counter: {question: "An exterior angle is how far you turn at a corner, so do you make a quarter turn or a three-quarter turn at each corner as you walk round a square?", answer: "a quarter turn", accepted: ["quarter", "90"], wrong: ["a three-quarter turn"]}
    - belief: Thinks that more sides give a bigger total of exterior angles.
      said: ["more sides means the exterior angles add up to more", "a hexagon's exterior angles add up to 720"]
      counter: {question: "You walk once round a six-sided pond until you face the way you began, so how many full turns have you made?", answer: "1", wrong: ["2", "6"]}
  asked:
    - ["Where is the exterior angle?", "Carry one side on past a corner, and the exterior angle lies between that line and the next side."]
    - ["Why do they add up to 360 degrees?", "Turning through every exterior angle takes you once round, to face the way you began."]
    - ["Why do we take the interior angle from 180?", "The interior and exterior angles at a corner lie together on a straight line."]
    - ["Why must the polygon be regular?", "Dividing only finds each angle when all the angles are equal."]
    - ["What if the number of sides is not a whole number?", "A polygon has a whole number of sides, so either there is a mistake or no regular polygon has that angle."]
  glossary:
    exterior angle: An exterior angle lies between one side of a shape and the next side extended in a straight line.
    regular: A regular polygon has all its sides equal and all its angles equal.

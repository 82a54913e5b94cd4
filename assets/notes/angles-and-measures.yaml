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
  steps:
    - {question: "An angle measures a turn, and a square corner is 90 degrees. Two square corners make a straight line, so how many degrees is that?", answer: "180", accepted: ["180 degrees"], wrong: ["90", "360"], why: "A straight line is 90 + 90 = 180 degrees, which is a half turn."}
    - {question: "Angles on a straight line share 180 degrees. If one of two angles takes 100, how many degrees are left for the other?", answer: "80", accepted: ["80 degrees"], wrong: ["100", "260"], why: "There are 180 − 100 = 80 degrees left, so subtracting finds the missing angle."}
  beliefs:
    - belief: Uses a full turn for a straight line.
      said: ["angles on a line add up to 360", "you take it away from 360"]
      counter: {question: "A full turn is 360 degrees, so how many degrees do you turn to face the opposite way?", answer: "180", accepted: ["180 degrees"], wrong: ["360"], why: "You turn 180 degrees, half of a full turn, and that is the angle along a straight line."}
    - belief: Thinks longer arms make a bigger angle.
      said: ["the angle with longer lines is bigger", "a bigger drawing has bigger angles"]
      counter: {question: "Is the square corner of a door a bigger angle than the square corner of a book, or the same?", answer: "the same", accepted: ["same", "equal"], wrong: ["bigger"], why: "The angles are the same, because an angle measures turning and not the length of its lines."}
    - belief: Thinks the two angles on a line are always equal.
      said: ["both angles are the same", "the other side matches", "they are ninety each"]
      counter: {question: "A stick leans far over on flat ground, so are the angles on its two sides the same or different?", answer: "different", accepted: ["not the same"], wrong: ["the same"], why: "The angles beside a leaning stick are different, one narrow and one wide, although together they make 180 degrees."}
    - belief: Uses ninety or a hundred as the total on a line.
      said: ["a straight line is ninety degrees", "take it away from a hundred", "supplementary means they make ninety"]
      counter: {question: "Two square tiles sit side by side on a line with 90 degrees each, so how many degrees is that in all?", answer: "180", accepted: ["180 degrees"], wrong: ["90", "100"], why: "Two square corners make 180 degrees, so a straight line is two right angles."}
    - belief: Subtracts only one of the known angles.
      said: ["just take away the angle next to it", "you only need one of the angles", "ignore the other angle"]
      counter: {question: "Three angles share 180 degrees and two of them are 60 each, so how many degrees are left for the third?", answer: "60", accepted: ["60 degrees"], wrong: ["120"], why: "There are 60 degrees left, because every known angle uses up part of the half turn."}
  transfer: {question: "Two angles together make a straight line. One is 130°. How many degrees is the other?", answer: "50", accepted: ["50 degrees", "50°"], wrong: ["230", "130", "40"], why: "Angles on a straight line make 180°, so the other is 180 − 130 = 50°."}
  asked:
    - ["Why is it 180 degrees?", "Turning from one direction along a line to the opposite direction is half of a 360 degree turn."]
    - ["Why do we subtract?", "The missing angle is what is left of the half turn after the known angles."]
    - ["Why can't I just measure it?", "Diagrams are often not drawn accurately, so measuring may give the wrong size."]
    - ["What does the little square in an angle mean?", "The little square marks a right angle, which is 90 degrees."]
    - ["Do I add every angle that touches the line?", "Add only the angles that share one point and lie on the same side of the line."]
    - ["How can a straight line be an angle when it has no corner?", "An angle measures turning. Stand on the line and turn from facing one end to facing the other, and you make a half turn."]
    - ["What is a degree?", "A degree is a very small amount of turn, used for measuring angles. The little raised circle is its symbol."]
    - ["What does supplementary mean?", "Two angles are supplementary when they add up to a half turn, so that they would fit together on a straight line."]
    - ["Why don't we use a full turn for angles on a line?", "The angles fill only one side of the line, which is half of the way round the point."]
    - ["What if there are three angles on the straight line?", "All of them together still make a half turn, so add the ones that you know and subtract that total."]
    - ["Does the straight line have to be flat across the page?", "The line can point in any direction, and the angles on one side still make a half turn."]
    - ["What does the letter in an angle mean?", "The letter stands for the size of that angle in degrees, which you have to work out."]
    - ["What if the angles on a line have the same letter?", "Angles with the same letter are equal, so share what is left of the half turn equally between them."]
    - ["How do I check a missing angle on a straight line?", "Add your answer to the other angles. Together they should make exactly a half turn."]
  glossary:
    angle: An angle is the amount of turn between two lines that meet.
    half turn: A half turn leaves you facing the opposite way, and is 180 degrees.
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
  steps:
    - {question: "A full turn brings you back to face the same way. A half turn is 180 degrees, so how many degrees is a full turn?", answer: "360", accepted: ["360 degrees"], wrong: ["180", "90"], why: "A full turn is 2 × 180 = 360 degrees, which is all the way round a point."}
    - {question: "Angles round a point share 360 degrees. If the known ones take 300, how many degrees are left?", answer: "60", accepted: ["60 degrees"], wrong: ["120", "300"], why: "There are 360 − 300 = 60 degrees left, so subtracting finds the missing angle."}
  beliefs:
    - belief: Uses a half turn for angles around a point.
      said: ["angles round a point add up to 180", "you always take angles away from 180"]
      counter: {question: "Four square tiles meet at a point with 90 degrees each, so how many degrees is that in all?", answer: "360", accepted: ["360 degrees"], wrong: ["180"], why: "Four square corners make 4 × 90 = 360 degrees, so the angles all round a point make a full turn."}
    - belief: Thinks no angle can be more than a half turn.
      said: ["angles cannot be bigger than 180", "180 is the biggest angle"]
      counter: {question: "You turn 180 degrees and then 90 more the same way, so how many degrees have you turned?", answer: "270", accepted: ["270 degrees"], wrong: ["180", "90"], why: "You have turned 270 degrees, so an angle can be bigger than a half turn."}
    - belief: Gives the total of the known angles as the answer.
      said: ["just add the angles you have", "the missing one is the other two added", "add them up and thats it"]
      counter: {question: "You have turned 300 degrees of a full 360 degree spin, so how many degrees are still to go?", answer: "60", accepted: ["60 degrees"], wrong: ["300"], why: "There are 60 degrees to go, because the missing angle is what is left and not what is used."}
    - belief: Shares the full turn equally when the angles are not equal.
      said: ["three angles so divide by three", "all the angles round a point are the same", "just share it out equally"]
      counter: {question: "A cake is cut from the centre into one half and two quarters, so are the three angles all equal or different?", answer: "different", accepted: ["not equal"], wrong: ["all equal"], why: "The cake's angles are not all equal, so dividing the full turn works only for matching angles."}
    - belief: Thinks a bigger circle has more degrees.
      said: ["a bigger cake has bigger angles", "big circles have more degrees", "longer lines mean more turn"]
      counter: {question: "A watch hand and a tower clock hand each go once round, so does the big one turn through more degrees or the same?", answer: "the same", accepted: ["same", "equal"], wrong: ["more"], why: "Both turn through the same 360 degrees, because the size of the circle does not change the turn."}
  transfer: {question: "Three angles fill the whole turn around a point. Two are 120° and 150°. How many degrees is the third?", answer: "90", accepted: ["90 degrees", "90°"], wrong: ["270", "30", "240"], why: "The known angles make 120 + 150 = 270°, so the third is 360 − 270 = 90°."}
  asked:
    - ["Why is a full turn 360 degrees?", "People chose that number long ago, and it is handy because it divides exactly in many ways."]
    - ["How do I know whether to use 180 or 360?", "Use 360 when the angles go all the way round, and 180 when they fill one side of a straight line."]
    - ["Does it matter how many angles there are?", "Any number of angles that fill one full turn add up to 360 degrees."]
    - ["What if two missing angles have the same letter?", "Angles with the same letter are equal, so share what is left of the full turn equally between them."]
    - ["Why are opposite angles equal where lines cross?", "Both opposite angles make a straight line with the same neighbouring angle, so they must be the same size."]
    - ["What does angles around a point mean?", "Angles around a point all have their tips at that point and fill the whole way round, like slices of a cake."]
    - ["Why do we subtract from a full turn?", "The missing angle is whatever is left of the full turn once the known angles have taken their share."]
    - ["What is a reflex angle?", "A reflex angle is bigger than a half turn but smaller than a full turn."]
    - ["How do I find the angle on the outside of a corner?", "Take the inside angle away from a full turn, because the two together go all the way round."]
    - ["How do I find the angle of each equal slice?", "Divide the full turn by the number of equal slices."]
    - ["Does a bigger circle have more degrees?", "Every circle has the same number of degrees, because once round is one full turn whatever the size."]
    - ["What if one of the angles round the point has a little square?", "The little square marks a right angle, so count it as a quarter turn with the other known angles."]
    - ["Can I take the angles away from the full turn one at a time?", "Taking them away one at a time works, and gives the same answer as adding them first."]
    - ["Can you turn more than a full turn?", "You can keep turning, as a spinning skater does. Angles that fit round a point without overlapping make exactly one full turn."]
  glossary:
    degree: A degree is a unit of angle, and 360 degrees make a full turn.
    full turn: A full turn goes all the way round, and is 360 degrees.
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
  steps:
    - {question: "A triangle's three corners fit together into a half turn. A full turn is 360 degrees, so how many degrees is a half turn?", answer: "180", accepted: ["180 degrees"], wrong: ["360", "90"], why: "A half turn is 180 degrees, which is the total that a triangle's three angles share."}
    - {question: "The third angle gets what the other two leave. If two angles use 100 of the 180 degrees, how many are left?", answer: "80", accepted: ["80 degrees"], wrong: ["100", "260"], why: "There are 180 − 100 = 80 degrees left for the third corner."}
  beliefs:
    - belief: Thinks a triangle's angles add up to a full turn.
      said: ["a triangle adds up to 360", "all shapes have 360 degrees inside"]
      counter: {question: "A square with 360 degrees in its corners is cut into two matching triangles, so how many degrees does each triangle get?", answer: "180", accepted: ["180 degrees"], wrong: ["360"], why: "Each triangle gets 180 degrees, half of the square's total, so a triangle's angles make a half turn."}
    - belief: Thinks bigger triangles have a bigger angle total.
      said: ["a bigger triangle has more degrees", "small triangles add up to less"]
      counter: {question: "When you zoom in on a picture of a triangle, does its square corner become a wider angle or stay the same?", answer: "stays the same", accepted: ["same", "the same"], wrong: ["wider"], why: "The corner stays the same, so making a triangle bigger does not change its angles or their total."}
    - belief: Gives the sum of the known angles as the third angle.
      said: ["add the two angles to get the third", "the missing one is the other two together", "just add them"]
      counter: {question: "A triangle has three equal corners, so if two of them are 60 degrees each, how many degrees is the third?", answer: "60", accepted: ["60 degrees"], wrong: ["120"], why: "The third is 60 degrees, which is what the other two leave from 180 and not their sum."}
    - belief: Ignores a right angle that has no number.
      said: ["the little square doesnt count", "only take away the number shown", "theres only one angle given"]
      counter: {question: "A triangle has a square corner, so how many of its 180 degrees are left for the other two corners?", answer: "90", accepted: ["90 degrees"], wrong: ["180"], why: "There are 90 degrees left, because the square corner uses 90 even when no number is written."}
    - belief: Thinks every triangle has three equal angles.
      said: ["all the angles in a triangle are sixty", "just divide by three", "triangles have the same angle at each corner"]
      counter: {question: "You cut a square sandwich corner to corner, so are one half's three angles all equal or not all equal?", answer: "not all equal", accepted: ["different", "not equal"], wrong: ["all equal"], why: "The half sandwich's angles are not all equal, as one is a square corner, so only the total is the same in every triangle."}
  transfer: {question: "Two angles of a triangle are 50° and 60°. How many degrees is the third?", answer: "70", accepted: ["70 degrees", "70°"], wrong: ["110", "250", "130"], why: "The known angles make 50 + 60 = 110°, so the third is 180 − 110 = 70°."}
  asked:
    - ["Why do the angles add up to 180 degrees?", "A line through one corner, parallel to the opposite side, shows that the three angles fit together into a half turn."]
    - ["Does it work for every triangle?", "The angles add up to 180 degrees in every triangle on a flat surface, whatever its shape or size."]
    - ["What if I am given only one angle?", "Look for another clue, such as a right angle mark or two equal sides."]
    - ["Can a triangle have two right angles?", "Two right angles would use all 180 degrees and leave nothing for the third corner."]
    - ["Why do we subtract?", "Subtracting the known angles shows how much of the total is left for the last corner."]
    - ["How can I see for myself that a triangle's angles make a half turn?", "Tear the three corners off a paper triangle and put their tips together. They fit along a straight line."]
    - ["Why don't a triangle's angles make a full turn?", "Two matching triangles fit together into a four-sided shape whose angles make a full turn, so each has only half."]
    - ["Does a bigger triangle have bigger angles?", "Enlarging a triangle makes its sides longer but leaves its angles just the same."]
    - ["What does right-angled tell me about a triangle's angles?", "One angle is a quarter turn, so the other two must add up to another quarter turn."]
    - ["Can a triangle have two obtuse angles?", "Two obtuse angles would already make more than a half turn, so a triangle can have at most one."]
    - ["Do I need the side lengths to find a triangle's third angle?", "The other two angles are all that you need, because the total is the same whatever the lengths."]
    - ["What does angle ABC mean?", "Angle ABC is the angle at the middle letter, B, between the lines going to A and to C."]
    - ["How do I find an angle outside a triangle where a side carries on?", "Take the inside angle next to it from a half turn, or add the inside angles at the other two corners."]
    - ["Why don't my measured angles add up exactly?", "Drawing and measuring are never perfect, so your total may be a degree or two out. The true total is exactly a half turn."]
  glossary:
    right angle: A right angle is a quarter turn, which is 90 degrees.
    obtuse: An obtuse angle is more than 90 degrees and less than 180 degrees.
    half turn: A half turn leaves you facing the opposite way, and is 180 degrees.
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
  steps:
    - {question: "An isosceles triangle has two matching angles. If one of the pair is 70 degrees, how many degrees is the other?", answer: "70", accepted: ["70 degrees"], wrong: ["110", "35"], why: "The other is 70 degrees too, because folding the triangle in half lays one on the other."}
    - {question: "A triangle's three angles share 180 degrees. If the unmatched angle takes 80, how many degrees are left for the matching pair together?", answer: "100", accepted: ["100 degrees"], wrong: ["50", "280"], why: "The pair have 180 − 80 = 100 degrees together, which they share equally."}
  beliefs:
    - belief: Gives all the remaining degrees to one base angle.
      said: ["just take the top angle from 180", "what is left is the base angle"]
      counter: {question: "Two equal angles make 100 degrees together, so how many degrees is each?", answer: "50", accepted: ["50 degrees"], wrong: ["100"], why: "Each angle is 50 degrees, because what is left must be shared between both base angles."}
    - belief: Thinks the equal angles are always at the bottom of the page.
      said: ["the bottom two angles are always the equal ones", "the top angle is always the different one"]
      counter: {question: "You colour the two matching corners of a paper triangle red and turn it round, so do the red corners still match or are they now different?", answer: "they still match", accepted: ["match", "same", "still match"], wrong: ["different"], why: "The red corners still match, so the equal angles go with the equal sides, whichever way up the triangle is."}
    - belief: Thinks all three angles are equal.
      said: ["all the angles are the same in an isosceles", "every angle is sixty", "divide by three"]
      counter: {question: "A tall thin triangle has two equal sides and a very sharp tip, so is the tip the same as the other angles or smaller?", answer: "smaller", accepted: ["different"], wrong: ["the same"], why: "The tip is smaller, so an isosceles triangle needs only two of its angles to match."}
    - belief: Assumes that the given angle is always one of the equal pair.
      said: ["the angle they give you is always doubled", "the missing one is the same as the one given", "just copy the angle"]
      counter: {question: "An isosceles triangle has one 90 degree angle, and a second would use up all 180, so is that angle the unmatched one or one of the pair?", answer: "the unmatched one", accepted: ["unmatched", "the odd one"], wrong: ["one of the pair"], why: "The right angle is the unmatched one, so you must check which corner a given angle is at."}
    - belief: Subtracts and halves even when a base angle is given.
      said: ["always take it away and halve", "you halve no matter which angle you get", "only take the base angle off once"]
      counter: {question: "A triangle has two angles of 70 degrees, so how many of its 180 degrees are left for the third?", answer: "40", accepted: ["40 degrees"], wrong: ["55", "110"], why: "There are 40 degrees left, so a given base angle is taken away twice and nothing is halved."}
  transfer: {question: "The angle between the equal sides of an isosceles triangle is 50°. How many degrees is each base angle?", answer: "65", accepted: ["65 degrees", "65°"], wrong: ["130", "50", "80"], why: "The base angles share 180 − 50 = 130°, so each is 130 ÷ 2 = 65°."}
  asked:
    - ["How do I know which angles are equal?", "The equal angles are at the two ends of the side that is not one of the equal pair."]
    - ["What do the little dashes on the sides mean?", "Sides with matching dashes are the same length."]
    - ["Why do we divide by two?", "The degrees left over are shared between two equal angles."]
    - ["Can there be two possible answers?", "There can be two answers when you are given an acute angle and are not told which corner it is at."]
    - ["Can an isosceles triangle have a right angle?", "An isosceles triangle can have a right angle between its equal sides, and then the other angles are 45 degrees each."]
    - ["What does isosceles mean?", "An isosceles triangle has two sides of the same length, and so it also has two equal angles."]
    - ["Why are two angles equal in an isosceles triangle?", "The triangle folds exactly in half between its equal sides, and the fold lays one of those angles on top of the other."]
    - ["Are the base angles always at the bottom?", "The base angles can be anywhere on the page. They are always opposite the two equal sides."]
    - ["When do I halve and when do I double in an isosceles triangle?", "If you know a base angle, double it and then subtract. If you know the other angle, subtract it and then halve."]
    - ["How can I find two angles when I am given only one?", "The equal sides give you a second clue, because they tell you that two of the angles match."]
    - ["Is an equilateral triangle isosceles too?", "An equilateral triangle is often counted as a special isosceles triangle, because it has at least two equal sides."]
    - ["Can a base angle be obtuse?", "A base angle is always acute, because two right angles or two obtuse angles would leave nothing for the third corner."]
    - ["How do the letters tell me which angles are equal?", "The letter shared by both equal sides is the corner between them. The angles at the other two letters are equal."]
    - ["How do I check my angles in an isosceles triangle?", "See that the two angles opposite the equal sides match, and that all three add up to a half turn."]
  glossary:
    acute: An acute angle is smaller than a right angle.
    obtuse: An obtuse angle is more than 90 degrees and less than 180 degrees.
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
  steps:
    - {question: "A polygon can be cut into triangles. How many triangles does one cut from corner to opposite corner make in a rectangle?", answer: "2", accepted: ["2 triangles"], wrong: ["4", "1"], why: "The cut makes 2 triangles, whose angles together fill the rectangle's four corners."}
    - {question: "Each triangle's angles add up to 180 degrees. How many degrees do 2 triangles have altogether?", answer: "360", accepted: ["360 degrees"], wrong: ["180", "90"], why: "Two triangles have 2 × 180 = 360 degrees, so counting triangles gives a shape's angle total."}
  beliefs:
    - belief: Thinks every shape's angles add up to 180 degrees.
      said: ["angles in any shape make 180", "a quadrilateral adds up to 180 like a triangle"]
      counter: {question: "A square has 4 corners of 90 degrees, so how many degrees is that in all?", answer: "360", accepted: ["360 degrees"], wrong: ["180"], why: "A square's corners make 4 × 90 = 360 degrees, so a shape with more sides than a triangle has a bigger total."}
    - belief: Counts one triangle for every side.
      said: ["you times the number of sides by 180", "there are as many triangles as sides"]
      counter: {question: "How many triangles do you get from one straight cut across a square from corner to corner?", answer: "2", wrong: ["4"], why: "You get 2 triangles from 4 sides, so there are two fewer triangles than sides."}
    - belief: Thinks every polygon's inside angles make a full turn.
      said: ["all shapes add up to a full turn", "a pentagon has the same total as a square", "more sides dont change the total"]
      counter: {question: "A house shape is a square with 360 degrees plus a triangle roof with 180, so how many degrees are in its corners altogether?", answer: "540", accepted: ["540 degrees"], wrong: ["360"], why: "The five corners hold 540 degrees, so an extra side makes the total bigger."}
    - belief: Divides a full turn by the sides to get an inside angle.
      said: ["divide a full turn by the sides for the inside angle", "more sides means smaller corners", "the inside angle is the same as the exterior one"]
      counter: {question: "Is each corner of an eight-sided stop sign wider or narrower than the corner of a square?", answer: "wider", accepted: ["bigger"], wrong: ["narrower"], why: "Each corner is wider, so the inside angle cannot be 360 ÷ 8, which is only 45 degrees."}
    - belief: Thinks all the angles of any polygon are equal.
      said: ["just divide the total by the corners", "every four sided shape has right angles", "all the corners are the same"]
      counter: {question: "A kite has a sharp tail corner and wide side corners, so are its four angles all equal or different?", answer: "different", accepted: ["not equal"], wrong: ["all equal"], why: "A kite's angles are not all equal, so dividing the total gives each angle only when the angles match."}
  transfer: {question: "Three angles of a quadrilateral are 70°, 100° and 110°. How many degrees is the fourth?", answer: "80", accepted: ["80 degrees", "80°"], wrong: ["280", "100", "260"], why: "The known angles make 70 + 100 + 110 = 280°, so the fourth is 360 − 280 = 80°."}
  asked:
    - ["Why do we split it into triangles?", "Each triangle's angles make 180 degrees, and together they fill all the corners of the polygon."]
    - ["Why do we take away two?", "In a polygon with no dents, lines from one corner make a triangle with every side except the two sides that touch that corner."]
    - ["Does the shape have to be regular?", "The total depends only on the number of sides, whether or not the shape is regular."]
    - ["When can I divide to get each angle?", "Divide the total by the number of corners only when all the angles are equal."]
    - ["What do the exterior angles add up to?", "Walking once round a polygon with no dents turns you through 360 degrees, so that is their total."]
    - ["What is a polygon?", "A polygon is a closed flat shape with straight sides, such as a triangle, a square or a hexagon."]
    - ["What is an interior angle?", "An interior angle is the angle inside a shape at one of its corners."]
    - ["Why do a quadrilateral's angles make a full turn?", "A quadrilateral splits into two triangles, and each triangle's angles make a half turn."]
    - ["What does regular mean for a shape?", "Regular means that all the sides are equal and all the angles are equal."]
    - ["How many sides do a pentagon, a hexagon and an octagon have?", "A pentagon has five sides, a hexagon has six and an octagon has eight."]
    - ["Why can't I draw the triangles from the middle of the polygon?", "Triangles from the middle work too, but the angles at the middle are not corners of the shape, so you must take that extra full turn away."]
    - ["Does a bigger polygon have a bigger angle total?", "Size makes no difference to the total. Only the number of sides changes it."]
    - ["Does the angle total work for a shape with a dent?", "The total is the same with a dent, as long as you use the reflex angle on the inside there."]
    - ["Which angles are equal in a parallelogram?", "Opposite angles of a parallelogram are equal, and two angles next to each other add up to a half turn."]
  glossary:
    pentagon: A pentagon is a polygon with five sides.
    hexagon: A hexagon is a polygon with six sides.
    octagon: An octagon is a polygon with eight sides.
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
    - {question: "Two upright posts stand on a flat floor, so do they meet the floor at the same angle or at different angles?", answer: "the same angle", accepted: ["same", "equal"], wrong: ["different angles"], smaller: "Is one square corner the same angle as another square corner, or different?", why: "The posts meet the floor at the same angle, because lines that point the same way cross another line in the same way."}
    - {question: "A stick leans at 60 degrees to a flat floor and you slide it along without tilting it, so how many degrees is that angle now?", answer: "60", accepted: ["60 degrees"], wrong: ["120"], smaller: "If a 60 degree angle is moved without being opened or closed, how many degrees is it?", why: "The angle is still 60 degrees, because sliding a line to a parallel position does not change its slant."}
    - {question: "The angles on the two sides of a leaning stick make 180 degrees, so if one is 60 degrees how many degrees is the other?", answer: "120", accepted: ["120 degrees"], wrong: ["60", "30"], smaller: "What is 180 take away 60?", why: "The other is 180 − 60 = 120 degrees, so one angle at a crossing tells you the angle beside it."}
  beliefs:
    - belief: Thinks all the angles at the crossings are equal.
      said: ["the lines are parallel so every angle is the same", "co-interior angles are always equal"]
      counter: {question: "A straight stick leans over on flat ground, so are the angles on its two sides the same or different?", answer: "different", accepted: ["not the same"], wrong: ["the same"], why: "The angles are different, one narrow and one wide, so a slanting line makes two sizes of angle."}
    - belief: Uses the rules for lines that are not parallel.
      said: ["corresponding angles are equal on any lines", "the lines do not have to be parallel"]
      counter: {question: "One post stands upright and another leans, so do they meet the flat ground at the same angle or at different angles?", answer: "different angles", accepted: ["different"], wrong: ["the same angle"], why: "The posts meet the ground at different angles, so matching angles are equal only when the lines are parallel."}
    - belief: Subtracts from a half turn for alternate or corresponding angles.
      said: ["you always take it from a straight line", "alternate angles add up to a half turn", "alternate means they are different"]
      counter: {question: "In a neat letter Z with level top and bottom, are the two sharp corners the same size or is one wide?", answer: "the same size", accepted: ["same", "equal"], wrong: ["one is wide"], why: "The corners of a Z are the same size, so alternate angles between parallel lines are equal."}
    - belief: Thinks the gap between the parallel lines changes the angles.
      said: ["the further line has a bigger angle", "the angle changes further along", "wider apart means wider angles"]
      counter: {question: "A straight pencil lies slanting across lined paper, so does it cross a far line at the same slant as a near line, or a different slant?", answer: "the same slant", accepted: ["same"], wrong: ["a different slant"], why: "The pencil crosses every line at the same slant, so the distance between parallel lines does not change the angles."}
    - belief: Thinks co-interior angles add up to a right angle or a full turn.
      said: ["the two inside angles make ninety", "co-interior angles make a full turn", "c angles add up to a right angle"]
      counter: {question: "A rung meets both parallel sides of a ladder at 90 degrees, so what do the two angles just above the rung add up to?", answer: "180", accepted: ["180 degrees"], wrong: ["90", "360"], why: "The angles above the rung add up to 180 degrees, as co-interior angles between parallel lines always do."}
  transfer: {question: "A straight line crosses two parallel lines and one acute angle is 70 degrees, so how many degrees is each obtuse angle?", answer: "110", accepted: ["110 degrees"], wrong: ["70", "20"], why: "An acute and an obtuse angle lie together on a straight line, so each obtuse angle is 180 − 70 = 110 degrees."}
  asked:
    - ["How do I know that the lines are parallel?", "The question will say so, or the lines will be marked with matching arrows."]
    - ["Why are corresponding angles equal?", "Parallel lines point the same way, so one crossing would slide exactly on to the other."]
    - ["How do I spot alternate angles?", "Look for the two inside corners of a Z shape, which may be stretched or backwards."]
    - ["How do I know whether to take it from 180?", "Subtract from 180 degrees when one of the two angles is acute and the other is obtuse."]
    - ["Can there be more than one way to do it?", "Different chains of correct angle facts all lead to the same answer."]
    - ["What does parallel mean?", "Parallel lines run in the same direction and never meet, like the rails of a straight railway track."]
    - ["What is a transversal?", "A transversal is a straight line that cuts across two or more other lines."]
    - ["How do I spot corresponding angles?", "Look for angles in the same position at each crossing, like those under the two arms of a letter F."]
    - ["What are co-interior angles?", "Co-interior angles lie between the parallel lines on the same side of the crossing line, like the corners inside a square letter C."]
    - ["Why are alternate angles equal?", "Turn the Z shape upside down and it fits exactly on itself, with the two angles swapping places."]
    - ["Why do co-interior angles add up to a half turn?", "Slide one of them along to the other crossing, and the two sit side by side on a straight line."]
    - ["Can I write Z angles as my reason?", "The letter shapes help you to spot the angles, but give the proper name, such as alternate angles, as your reason."]
    - ["What happens to the angles if the lines are not parallel?", "Corresponding and alternate angles are then unequal, so the parallel line rules cannot be used."]
    - ["Can I find all the angles on parallel lines from just one?", "One angle is enough for one crossing line. Every other angle either equals it or makes a half turn with it."]
  glossary:
    alternate: Alternate angles lie between two lines, on opposite sides of a line that crosses them.
    corresponding: Corresponding angles are in the same position at two different crossings.
    co-interior: Co-interior angles lie between two lines, on the same side of a line that crosses them.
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
  steps:
    - {question: "Squaring a side gives the tiles in a square built on it. How many tiles are in a square 3 long and 3 wide?", answer: "9", accepted: ["9 tiles"], wrong: ["6", "12"], why: "There are 3 × 3 = 9 tiles, which is what the square of a side means."}
    - {question: "In a right-angled triangle, the two smaller squares together match the biggest. If they have 9 and 16 tiles, how many has the biggest?", answer: "25", accepted: ["25 tiles"], wrong: ["7", "144"], why: "The biggest has 9 + 16 = 25 tiles, and its side is the triangle's longest side."}
  beliefs:
    - belief: Adds the two shorter sides.
      said: ["you just add the two sides", "the diagonal is the same as along and up"]
      counter: {question: "Is cutting straight across a field from corner to corner shorter than walking along two edges, or the same?", answer: "shorter", accepted: ["less"], wrong: ["the same"], why: "Cutting across is shorter, so the longest side is less than the other two added together."}
    - belief: Forgets to take the square root.
      said: ["add the squares and that is the length", "you do not need the square root"]
      counter: {question: "A square is made of 9 square tiles, so how many tiles long is one side?", answer: "3", wrong: ["9"], why: "One side is 3 tiles, so a square root is needed to get from a square's area back to a length."}
    - belief: Doubles the sides instead of squaring them.
      said: ["squared means times two", "double each side and add", "the little two means double"]
      counter: {question: "A square is 4 tiles long and 4 tiles wide, so how many tiles does it have?", answer: "16", wrong: ["8"], why: "A 4 by 4 square has 16 tiles, so squaring a side means multiplying it by itself."}
    - belief: Halves instead of taking the square root.
      said: ["halve it at the end", "square root means divide by two", "to undo squaring you halve"]
      counter: {question: "A square is made of 100 tiles, so is one side 10 tiles long or 50?", answer: "10", wrong: ["50"], why: "One side is 10 tiles, because 10 × 10 = 100, so a square root is not a half."}
    - belief: Uses the rule on triangles with no right angle.
      said: ["pythagoras works on any triangle", "you dont need a right angle", "two sides always give you the third"]
      counter: {question: "You open a pair of scissors wider, with the blades staying the same length, so does the gap between the tips grow or stay the same?", answer: "it grows", accepted: ["grows", "bigger"], wrong: ["stays the same"], why: "The gap grows, so the third side depends on the angle, and the rule needs a right angle."}
  transfer: {question: "A right-angled triangle has shorter sides of 3 cm and 4 cm. How many centimetres is the hypotenuse?", answer: "5", accepted: ["5 cm"], wrong: ["7", "25", "12.5"], why: "The squares add to 9 + 16 = 25, so the hypotenuse is √25 = 5 cm."}
  asked:
    - ["Which side is the hypotenuse?", "The hypotenuse is the side opposite the right angle."]
    - ["Why do we square the sides?", "The rule is about the areas of squares drawn on the sides, not about the lengths themselves."]
    - ["Why do we take the square root?", "Adding gives the area of the biggest square, and the square root gives the length of its side."]
    - ["What if the square root is not a whole number?", "Use a calculator and round only at the end."]
    - ["How can I test whether a triangle has a right angle?", "A triangle has a right angle exactly when the squares of the two shorter sides add up to the square of the longest."]
    - ["Who was Pythagoras?", "Pythagoras was a thinker in ancient Greece. The rule is named after him, though people in Babylon knew it long before."]
    - ["Why can't I just add the two short sides?", "Adding them gives the distance round the corner. The longest side is the straight short cut, so it is less."]
    - ["Does Pythagoras work for every triangle?", "The rule works only for triangles that have a right angle."]
    - ["What do a, b and c mean in Pythagoras?", "The letters a and b are the two sides that meet at the right angle, and c is the longest side."]
    - ["Does it matter which short side I call a?", "Either short side can be a, because adding their squares gives the same total in either order."]
    - ["Why does Pythagoras' rule work?", "Four copies of the triangle in a square frame can leave either the biggest square empty or the two smaller squares. So those areas are equal."]
    - ["What is a square root?", "A square root is the number that multiplies by itself to make your number, so the square root of nine is three."]
    - ["Where is the triangle when the question is about a rectangle or a walk?", "A diagonal cuts a rectangle into two right-angled triangles. Walking north and then east also makes a right angle."]
    - ["What is Pythagoras used for in real life?", "The rule finds distances that are awkward to measure, such as a roof's slope, and builders use it to check that corners are square."]
  glossary:
    theorem: A theorem is a maths rule that has been proved true.
    right angle: A right angle is a quarter turn, which is 90 degrees.
    square: The square of a number is that number multiplied by itself.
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
  steps:
    - {question: "In a right-angled triangle, two smaller squares together match the biggest. If the biggest has 25 tiles and one has 16, how many has the other?", answer: "9", accepted: ["9 tiles"], wrong: ["41", "1"], why: "The other has 25 − 16 = 9 tiles, so subtracting finds the missing square."}
    - {question: "A square root takes you from a square to its side. If a square has 9 tiles, how many tiles long is a side?", answer: "3", accepted: ["3 tiles"], wrong: ["9", "4.5"], why: "A side is 3 tiles long, because 3 × 3 = 9."}
  beliefs:
    - belief: Adds the squares whichever side is missing.
      said: ["you always add in Pythagoras", "square both numbers and add them every time"]
      counter: {question: "A 5 m ladder leans against a wall, so is its top more or less than 5 m above the ground?", answer: "less", accepted: ["lower", "less than 5 m"], wrong: ["more"], why: "The ladder's top is less than 5 m up, so the missing side is shorter than the hypotenuse and you subtract the squares."}
    - belief: Subtracts the lengths without squaring.
      said: ["just take the short side from the long side", "the two short sides add up to the long one"]
      counter: {question: "Is walking along two edges of a field longer than cutting straight across to the same corner, or the same?", answer: "longer", accepted: ["further"], wrong: ["the same"], why: "The two edges are longer, so the short sides do not add up to the hypotenuse, and only their squares do."}
    - belief: Forgets the square root after subtracting.
      said: ["subtract the squares and thats the side", "you dont need to square root", "whats left is the length"]
      counter: {question: "A 5 m ladder leans on a wall, so could it reach 4 m up or 16 m up?", answer: "4 m", accepted: ["4"], wrong: ["16 m"], why: "The ladder could reach 4 m, so a result like 16 is the square of the height and needs a square root."}
    - belief: Thinks the missing side is always the hypotenuse.
      said: ["the missing side is always c", "x is always the hypotenuse", "the side you want is the long one"]
      counter: {question: "A ladder leans on an upright wall, so which is longer, the ladder or the height that it reaches?", answer: "the ladder", accepted: ["ladder"], wrong: ["the height"], why: "The ladder is longer and is the hypotenuse, even when the height is the missing side."}
    - belief: Subtracts the lengths and then squares the difference.
      said: ["take them away first and then square", "you can subtract before squaring", "the difference squared is the same thing"]
      counter: {question: "A 3 by 3 square has 9 tiles and a 2 by 2 square has 4, so how many more has the bigger one?", answer: "5", wrong: ["1"], why: "The bigger square has 5 more, not 1, so each side must be squared before you subtract."}
  transfer: {question: "A right-angled triangle has a hypotenuse of 10 cm and one side of 8 cm. How many centimetres is the other side?", answer: "6", accepted: ["6 cm"], wrong: ["2", "36", "12.8"], why: "The missing square is 100 − 64 = 36, so the side is √36 = 6 cm."}
  asked:
    - ["How do I know whether to add or subtract?", "Add the squares to find the hypotenuse, and subtract to find a shorter side."]
    - ["Which square do I start with?", "Start with the square of the hypotenuse, because it is the biggest."]
    - ["Why do we take the square root?", "Subtracting gives the area of a square, and you want the length of its side."]
    - ["What if my answer is longer than the hypotenuse?", "You have probably added the squares or forgotten the square root."]
    - ["How do I find the height of an isosceles triangle?", "Split it down the middle into two right-angled triangles, each with half of the base."]
    - ["Why do we subtract for a shorter side?", "The biggest square is the total of the other two, so taking one away leaves the missing one."]
    - ["How can I tell that the missing side is a shorter side?", "A shorter side touches the right angle. The hypotenuse is the only side that does not."]
    - ["Why can't I just subtract the two lengths?", "The rule links the squares on the sides, not the lengths, so square first and then subtract."]
    - ["Which side is the ladder in a ladder problem?", "The ladder is the hypotenuse, because it is opposite the right angle between the wall and the ground."]
    - ["What if I get a negative number when I subtract the squares?", "You have probably subtracted the wrong way round. Start with the square of the longest side."]
    - ["Is the hypotenuse always the sloping side?", "The hypotenuse is always opposite the right angle. It can be level or upright if the triangle has been turned."]
    - ["What if the shorter side is not a whole number?", "Many sides are not whole numbers. Use the square root button on a calculator, and round only at the end."]
    - ["How do I check a shorter side?", "Square both shorter sides and add them. You should get the square of the hypotenuse, or very nearly if you rounded."]
    - ["What does the diagonal of a screen mean?", "The diagonal runs from one corner to the opposite corner, so it is the hypotenuse for the screen's width and height."]
  glossary:
    diagonal: A diagonal is a straight line joining two corners of a shape that are not next to each other.
    square: The square of a number is that number multiplied by itself.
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
  steps:
    - {question: "A unit is the size of the pieces that you count in. One centimetre is 10 millimetres, so how many millimetres are in 2 centimetres?", answer: "20", accepted: ["20 mm"], wrong: ["12", "0.2"], why: "There are 2 × 10 = 20 millimetres, so changing to a smaller unit means multiplying."}
    - {question: "Small units group together into bigger ones. If every 10 millimetres make a centimetre, how many centimetres do 30 millimetres make?", answer: "3", accepted: ["3 cm"], wrong: ["300", "20"], why: "The 30 millimetres make 30 ÷ 10 = 3 centimetres, so changing to a bigger unit means dividing."}
  beliefs:
    - belief: Multiplies when changing to a larger unit.
      said: ["metres are bigger so you multiply", "a bigger unit means a bigger number"]
      counter: {question: "To cross a room, do you need more giant steps or more tiny steps?", answer: "tiny steps", accepted: ["tiny"], wrong: ["giant steps"], why: "You need more tiny steps, so the same length has a bigger number in a smaller unit."}
    - belief: Compares or adds the numbers without looking at the units.
      said: ["50 cm is more than 2 m because 50 is bigger", "you can just add the numbers and ignore the units"]
      counter: {question: "Which is longer, a 2 m bed or a 30 cm ruler?", answer: "the bed", accepted: ["bed", "2 m"], wrong: ["the ruler"], why: "The bed is longer, at 200 cm, so numbers can be compared only when their units match."}
    - belief: Uses a hundred for every conversion.
      said: ["theres a hundred grams in a kilogram", "you always times by a hundred", "a litre is a hundred millilitres"]
      counter: {question: "Kilo means a thousand, so how many grams are in a kilogram?", answer: "1000", accepted: ["a thousand"], wrong: ["100"], why: "There are 1000 grams, so the number to use depends on the units' names."}
    - belief: Adds zeros to the end of a decimal.
      said: ["just add zeros on the end", "stick two noughts on", "to times by a hundred you put zeros after it"]
      counter: {question: "One metre is 100 cm, so how many cm is 1.5 m, which is one and a half metres?", answer: "150", accepted: ["150 cm"], wrong: ["1.500", "1500"], why: "The length 1.5 m is 150 cm, so the digits move to bigger places instead of just gaining zeros."}
    - belief: Reads the digits after the point as the smaller unit.
      said: ["the bit after the point is the grams", "point five metres is five centimetres", "just put a dot between the two units"]
      counter: {question: "A metre is 100 cm and 0.5 means a half, so how many cm is 0.5 m?", answer: "50", accepted: ["50 cm"], wrong: ["5"], why: "The length 0.5 m is 50 cm, because the digits after the point are a fraction of the bigger unit."}
  transfer: {question: "How many grams are in 1.5 kg?", answer: "1500", accepted: ["1500 g", "1,500"], wrong: ["150", "15", "1005"], why: "Each kilogram is 1000 grams, so 1.5 × 1000 = 1500 grams."}
  asked:
    - ["How do I know whether to multiply or divide?", "Ask whether you will need more or fewer of the new unit, and multiply for more or divide for fewer."]
    - ["What do kilo, centi and milli mean?", "Kilo means a thousand, centi means a hundredth and milli means a thousandth."]
    - ["Why can't I just add zeros?", "Putting zeros on the end of a decimal does not change its value, so move the digits to new places instead."]
    - ["Does the amount change when I convert it?", "The amount stays the same, and only the unit used to count it changes."]
    - ["Is it the same for square units?", "A square metre is 100 centimetres long and 100 centimetres wide, so it holds 10,000 square centimetres."]
    - ["Why does the number get bigger when the unit gets smaller?", "Smaller pieces mean that you need more of them for the same amount, just as tiny steps take more counting than strides."]
    - ["How do I know whether to use ten, a hundred or a thousand?", "Ten links millimetres and centimetres, and a hundred links centimetres and metres. A thousand links a plain unit with its kilo or milli unit."]
    - ["How many grams are in a kilogram?", "There are a thousand grams in a kilogram, because kilo means a thousand."]
    - ["How many millilitres are in a litre?", "There are a thousand millilitres in a litre, because milli means a thousandth."]
    - ["Do I move the decimal point or the digits when I convert?", "The digits move to bigger or smaller places. It looks as if the point moves, and both ways of seeing it give the same answer."]
    - ["Why do we need different units at all?", "Different units keep numbers a handy size. Millimetres suit an ant, while kilometres suit a journey."]
    - ["Can I change grams into metres?", "Grams measure mass and metres measure length, so one cannot be converted into the other."]
    - ["Which unit should I choose when a question has two?", "Use the unit that the answer asks for. If you are free to choose, the smaller unit usually avoids decimals."]
    - ["How do I change kilometres into centimetres?", "Go in two steps, first from kilometres to metres and then from metres to centimetres."]
  glossary:
    kilo: Kilo at the start of a unit means a thousand.
    centi: Centi at the start of a unit means a hundredth.
    milli: Milli at the start of a unit means a thousandth.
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
  steps:
    - {question: "A conversion fact matches two units. One yard is 3 feet, so how many feet are in 2 yards?", answer: "6", accepted: ["6 feet"], wrong: ["5", "4"], why: "There are 2 × 3 = 6 feet, because the fact is used once for every yard."}
    - {question: "Going back to the bigger unit means making groups. If every 3 feet make a yard, how many yards do 12 feet make?", answer: "4", accepted: ["4 yards"], wrong: ["36", "9"], why: "The 12 feet make 12 ÷ 3 = 4 yards, because dividing counts the groups."}
  beliefs:
    - belief: Adds the difference instead of scaling.
      said: ["5 miles is 8 km so you always add 3", "you add the same amount to change units"]
      counter: {question: "One yard is 3 feet, so how many feet are in 2 yards?", answer: "6", wrong: ["4"], why: "There are 6 feet, because each yard brings 3 feet, so converting means multiplying and not adding."}
    - belief: Treats feet and inches as a decimal.
      said: ["1.5 feet is 1 foot 5 inches", "the number after the point is the inches"]
      counter: {question: "A foot is 12 inches, so how many inches are in half a foot?", answer: "6", wrong: ["5"], why: "Half a foot is 6 inches, so 0.5 feet is not 5 inches."}
    - belief: Multiplies when changing to a larger unit.
      said: ["always multiply to convert", "feet are bigger so times by twelve", "a bigger unit needs a bigger number"]
      counter: {question: "Two rulers, each 1 foot or 12 inches long, make 24 inches, so how many feet is that?", answer: "2", accepted: ["2 feet"], wrong: ["288"], why: "The length 24 inches is 2 feet, so changing to a larger unit gives a smaller number."}
    - belief: Multiplies by one number of the fact and ignores the other.
      said: ["just times the miles by eight", "one mile is eight kilometres", "you only need one of the numbers"]
      counter: {question: "If 5 miles is about 8 km, about how many km is 10 miles?", answer: "16", accepted: ["16 km"], wrong: ["80"], why: "Ten miles is about 16 km, because the 8 km goes with every 5 miles and not with each mile."}
    - belief: Thinks imperial units go in tens.
      said: ["theres ten inches in a foot", "all units go in tens", "five foot four is fifty four inches"]
      counter: {question: "A foot is 12 inches, so how many inches is 1 foot 2 inches?", answer: "14", accepted: ["14 inches"], wrong: ["12"], why: "One foot two inches is 12 + 2 = 14 inches, so feet cannot be treated as tens."}
  transfer: {question: "Taking 5 miles as 8 km, how many kilometres is 20 miles?", answer: "32", accepted: ["32 km"], wrong: ["23", "160", "12.5"], why: "There are 20 ÷ 5 = 4 lots of 5 miles, so the distance is about 4 × 8 = 32 km."}
  asked:
    - ["Why do we multiply instead of adding?", "Every one of the old units turns into the same amount of the new unit."]
    - ["How do I know whether to multiply or divide?", "Changing to a smaller unit must give a bigger number, so choose the operation that does that."]
    - ["Why does it say about?", "Most of the handy facts that link metric and imperial units are rounded."]
    - ["What do I do with feet and inches together?", "Change the feet into inches, then add the extra inches."]
    - ["What does a remainder mean when I change inches to feet?", "The remainder is the number of inches left over after the whole feet."]
    - ["What is the difference between metric and imperial units?", "Metric units, such as metres and grams, go in tens, hundreds and thousands. Imperial units, such as feet and pounds, use other groupings."]
    - ["Which is longer, a mile or a kilometre?", "A mile is longer. It is a little more than one and a half kilometres."]
    - ["Which is heavier, a pound or a kilogram?", "A kilogram is heavier. It is a little more than two pounds."]
    - ["How long is an inch?", "An inch is about two and a half centimetres, roughly the width of an adult's thumb."]
    - ["Why do we divide first when changing miles to kilometres?", "The fact is about a group of five miles, so dividing counts the groups. Each group is about eight kilometres."]
    - ["Can I find what one mile is first?", "Finding one mile first works. Divide the fact's kilometres by its miles, then multiply by your number of miles."]
    - ["Why isn't half a foot five inches?", "A foot has twelve inches and not ten, so half of it is six inches."]
    - ["Is a pound in weight the same as a pound in money?", "The weight and the money are different things with the same name. The weight is written lb, and the money has its own sign."]
    - ["Why do people still use miles and feet?", "People are used to them, and changing everything is costly. Road signs in Britain and the United States still use miles."]
  glossary:
    yard: A yard is a length of three feet, a little less than a metre.
    ounce: An ounce is a small unit of weight, and sixteen make a pound.
    metric: Metric units, such as metres, grams and litres, belong to a system built on tens.
    imperial: Imperial units are older measures such as inches, feet, miles and pounds.
    convert: To convert a measurement is to write the same amount in a different unit.

- topic: How long between two clock times
  idea: An hour has 60 minutes, so count on from the start to a whole hour, then on to the end, and add the pieces.
  problems:
    - A film starts at 2:45 pm and ends at 4:20 pm. How long does it last?
    - A train leaves at 09:38 and arrives at 11:05. How many minutes is the journey?
    - Find the elapsed time from 11:50 am to 1:15 pm.
  worked:
    question: A match starts at 10:35 and ends at 13:20. How many minutes does it last?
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
  steps:
    - {question: "A new hour starts after 60 minutes. How many minutes is it from 2:50 to 3:00?", answer: "10", accepted: ["10 minutes"], wrong: ["50"], why: "From 2:50 to 3:00 is 60 − 50 = 10 minutes, which takes you to an easy whole hour."}
    - {question: "A length of time is all its jumps added up. If you wait 10 minutes until 3:00 and then until 3:05, how many minutes is that?", answer: "15", accepted: ["15 minutes"], wrong: ["5", "55"], why: "You wait 10 + 5 = 15 minutes, adding the pieces before and after the hour."}
  beliefs:
    - belief: Subtracts times as if an hour had 100 minutes.
      said: ["just take the times away like normal numbers", "you borrow 100 from the hours"]
      counter: {question: "How many minutes is it from 1:59 to 2:00?", answer: "1", accepted: ["1 minute"], wrong: ["41"], why: "From 1:59 to 2:00 is just 1 minute, although 200 − 159 is 41, so clock times cannot be subtracted like ordinary numbers."}
    - belief: Subtracts the smaller hour from the larger across midday.
      said: ["from 11 to 1 is 10 hours", "am and pm make no difference"]
      counter: {question: "How many hours is it from 11 in the morning to 1 in the afternoon?", answer: "2", accepted: ["2 hours"], wrong: ["10"], why: "From 11 to 1 is 2 hours, one up to midday and one after, so you count on through twelve o'clock."}
    - belief: Takes the smaller minutes from the larger, whichever time they are in.
      said: ["take the small minutes from the big minutes", "do the hours and minutes separately", "just find the difference in each part"]
      counter: {question: "Break starts at 10:55 and ends at 11:05, so how many minutes does it last?", answer: "10", accepted: ["10 minutes"], wrong: ["110", "50"], why: "Break lasts 10 minutes, 5 before the hour and 5 after, so you must count on in order."}
    - belief: Counts a whole hour whenever the hour number changes.
      said: ["the hour changed so its been an hour", "just subtract the hour numbers", "its a new hour so add one"]
      counter: {question: "From 2:58 to 3:01, has more than an hour passed or less?", answer: "less", accepted: ["3 minutes"], wrong: ["more"], why: "Less has passed, only 3 minutes, so a new hour number need not mean a whole hour."}
    - belief: Counts the starting hour as one.
      said: ["count the start hour as well", "count all the hours you say", "you start counting on the first number"]
      counter: {question: "A club runs from 1 o'clock to 2 o'clock, so how many hours does it last?", answer: "1", accepted: ["1 hour"], wrong: ["2"], why: "The club lasts 1 hour, because you count the jumps between times and not the times themselves."}
  transfer: {question: "How many minutes is it from 9:40 to 10:25?", answer: "45", accepted: ["45 minutes"], wrong: ["85", "75", "15"], why: "From 9:40 it is 20 minutes to 10:00 and 25 more after that, making 20 + 25 = 45 minutes."}
  asked:
    - ["Why can't I just subtract the times?", "Ordinary subtraction treats an hour as 100 minutes, but an hour has only 60."]
    - ["Why do we go to the next whole hour?", "From a whole hour it is easy to count on in hours and then add the last minutes."]
    - ["What if it goes past midday or midnight?", "Count up to twelve o'clock first, then add the time after it."]
    - ["How do I change to the 24-hour clock?", "For times from one in the afternoon until just before midnight, add twelve to the hour."]
    - ["How do I turn minutes into hours and minutes?", "Each full 60 minutes makes an hour, and what is left stays as minutes."]
    - ["What does elapsed time mean?", "Elapsed time is how much time passes between a start and an end."]
    - ["How do I find the minutes to the next whole hour?", "Take the minutes shown away from sixty, because sixty minutes complete the hour."]
    - ["What do am and pm mean?", "Times marked am are between midnight and midday, and times marked pm are between midday and midnight."]
    - ["Can I count the whole hours first?", "You can jump in whole hours from the start without passing the end, then count the minutes that remain."]
    - ["Can I use a calculator to subtract clock times?", "A calculator treats times as ordinary numbers, so change both times into minutes after midnight first."]
    - ["Can I use column subtraction with times?", "Column subtraction works if you exchange one hour for sixty minutes, and not for a hundred."]
    - ["How do I draw a time line?", "Put the start at one end and the finish at the other. Mark the whole hours between, and label each jump."]
    - ["Why are there times with hours bigger than twelve?", "Those times use the twenty-four hour clock, which keeps counting after midday. Take away twelve to get the pm hour."]
    - ["How do I find a journey time from a timetable?", "Follow one bus or train to find when it leaves your stop and when it arrives, then count on between those times."]
  glossary:
    am: The letters am mark times from midnight until just before midday.
    pm: The letters pm mark times from midday until just before midnight.
    duration: A duration is how long something lasts.
    elapsed time: Elapsed time is the time that passes between a start and an end.

- topic: Finding a finish time or a start time
  idea: Move along the clock in easy jumps, forwards for a finish time or backwards for a start time, changing the hour every 60 minutes.
  problems:
    - A cake goes in the oven at 3:40 pm and bakes for 45 minutes. When is it ready?
    - A bus arrives at 10:15 after a journey of 50 minutes. When did it set off?
    - A show begins at 19:30 and lasts 1 hour 55 minutes. At what time does it end?
  worked:
    question: A swim starts at 4:45 and lasts 40 minutes. How many minutes past the hour does it end?
    steps:
      - How many minutes is it from the start to the next whole hour? The time from the start to the next whole hour is 60 − 45 = 15 minutes.
      - Which whole hour comes next after the start? The next whole hour after the start is 4 + 1 = 5 o'clock.
      - How many minutes past the hour does the swim end? The swim ends 40 − 15 = 25 minutes past the hour, at 5:25.
  facts:
    - When the minutes on a clock reach 60, the next hour begins and the minutes start again from zero.
    - A finish time is later than the start time by the length of the event.
    - You can also add the hours and minutes separately, then swap 60 minutes for one hour.
    - To check, count from the start time to the finish time and see whether the length is right.
  steps:
    - {question: "A finish time is later than the start. If a game starts at 2:00 and lasts 10 minutes, when does it end?", answer: "2:10", accepted: ["ten past two", "2.10"], wrong: ["1:50", "12:00"], why: "The game ends at 2:10, because you count forwards by the length of the game."}
    - {question: "After 60 minutes the next hour begins. What time is it 10 minutes after 2:50?", answer: "3:00", accepted: ["3 o'clock", "3"], wrong: ["2:60", "2:40"], why: "The time is 3:00, because 50 + 10 = 60 minutes completes the hour."}
  beliefs:
    - belief: Lets the minutes run past 60.
      said: ["3:50 plus 20 minutes is 3:70", "the hour changes at 100 minutes"]
      counter: {question: "What time does a clock show one minute after 2:59?", answer: "3:00", accepted: ["3", "3 o'clock"], wrong: ["2:60"], why: "The clock shows 3:00, because 60 minutes make a new hour and the minutes start again."}
    - belief: Adds the length of time when finding a start time.
      said: ["you always add the time on", "add the journey to get when it left"]
      counter: {question: "You arrive at 3 o'clock after walking for 1 hour, so when did you set off?", answer: "2 o'clock", accepted: ["2", "2:00"], wrong: ["4 o'clock"], why: "You set off at 2 o'clock, because a start is earlier than the finish, so you count backwards."}
    - belief: Uses a hundred minutes when counting back past the hour.
      said: ["borrow a hundred from the hour", "take it away like normal numbers", "before the hour comes ninety nine"]
      counter: {question: "What time does a clock show one minute before 3:00?", answer: "2:59", accepted: ["2.59"], wrong: ["2:99"], why: "The clock shows 2:59, because going back into an hour gives 60 minutes and not 100."}
    - belief: Forgets to change the hour.
      said: ["only the minutes change", "the hour stays the same", "the minutes go round but you keep the hour"]
      counter: {question: "A show starts at 4:55 and lasts 10 minutes, so does it end at 4:05 or 5:05?", answer: "5:05", accepted: ["5.05"], wrong: ["4:05"], why: "The show ends at 5:05, because 4:05 is before it began, so the hour must change too."}
    - belief: Adds the whole length again after reaching the hour.
      said: ["get to the hour then add all the minutes", "the first jump doesnt count", "the minutes it lasts are the minutes past"]
      counter: {question: "You have 15 minutes of play and use 5 reaching 3 o'clock, so how many minutes are left?", answer: "10", accepted: ["10 minutes"], wrong: ["15"], why: "There are 10 minutes left, because the jump to the hour uses up part of the time."}
  transfer: {question: "A lesson starts at 1:45 and lasts 35 minutes. At what time does it end?", answer: "2:20", accepted: ["twenty past two", "2.20"], wrong: ["1:80", "1:20", "1:10"], why: "The first 15 minutes reach 2:00, and 35 − 15 = 20 minutes are left, so it ends at 2:20."}
  asked:
    - ["How do I know whether to count forwards or backwards?", "Count forwards to find when something ends, and backwards to find when it began."]
    - ["Why do we stop at the whole hour?", "The hour changes there, so you can then count the remaining minutes from zero."]
    - ["Should I do the hours or the minutes first?", "Either order works, but many people find it easier to do the whole hours first."]
    - ["When does am change to pm?", "The change from am to pm comes at midday, and the change back comes at midnight."]
    - ["What if there are several things one after another?", "Add up all their lengths, including any waits, and then move along the clock by that total."]
    - ["Why can't a clock show seventy minutes?", "Sixty minutes make a whole hour, so the hour goes up by one and the minutes start again."]
    - ["What do I do if my minutes add up to more than sixty?", "Swap sixty of the minutes for one more hour, and keep the rest as minutes."]
    - ["How do I count back past the hour?", "Go back to the whole hour first, then take the remaining minutes from sixty in the hour before."]
    - ["Why do we take away the minutes used to reach the hour?", "Those minutes are part of the whole length, so only the rest are left to count after the hour."]
    - ["Can I add an hour and then take some minutes off?", "Adding an hour first works well for lengths just under an hour. Add the hour, then go back by the extra minutes."]
    - ["What happens when I count on past midnight?", "A new day begins. On the twenty-four hour clock, the hours start again from zero."]
    - ["Is midday twelve am or twelve pm?", "Midday is usually written as twelve pm and midnight as twelve am. Saying midday or midnight avoids any mix-up."]
    - ["What do quarter past and quarter to mean?", "Quarter past is fifteen minutes after the hour, and quarter to is fifteen minutes before the next hour."]
    - ["How do I check a start time?", "Count forwards from your start time by the length given. You should land on the finish time."]
  glossary:
    arrive: To arrive is to reach the end of a journey.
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
  steps:
    - {question: "Every hour holds 60 minutes. How many minutes are in 2 hours?", answer: "120", accepted: ["120 minutes"], wrong: ["200", "62"], why: "There are 2 × 60 = 120 minutes, so changing hours to minutes means multiplying."}
    - {question: "Part of an hour is that part of 60 minutes. How many minutes are in half an hour?", answer: "30", accepted: ["30 minutes"], wrong: ["50", "5"], why: "Half an hour is 60 ÷ 2 = 30 minutes, and 0.5 hours means the same."}
  beliefs:
    - belief: Reads the decimal part of an hour as minutes.
      said: ["1.5 hours is 1 hour 50 minutes", "the bit after the point is the minutes"]
      counter: {question: "Since 0.5 means a half, how many minutes are in 0.5 hours?", answer: "30", accepted: ["30 minutes"], wrong: ["50", "5"], why: "There are 30 minutes, half of 60, so the digits after the point are a fraction of an hour."}
    - belief: Thinks an hour has 100 minutes.
      said: ["2 hours is 200 minutes", "130 minutes is 1 hour 30"]
      counter: {question: "Half an hour is 30 minutes, so how many minutes are in a whole hour?", answer: "60", accepted: ["60 minutes"], wrong: ["100"], why: "A whole hour is 30 + 30 = 60 minutes, so time does not go in hundreds."}
    - belief: Writes the minutes straight after a decimal point.
      said: ["just put the minutes after the point", "thirty minutes is point three", "swap the colon for a decimal point"]
      counter: {question: "Thirty minutes is half an hour, so what is that as a decimal number of hours?", answer: "0.5", accepted: [".5", "0.50"], wrong: ["0.3", "0.30"], why: "Thirty minutes is 0.5 hours, so minutes must be divided by 60 to become a decimal."}
    - belief: Multiplies when changing to a longer unit.
      said: ["always times by sixty", "hours are bigger so multiply", "to get hours you times the minutes"]
      counter: {question: "A film lasts 120 minutes, so is that 2 hours or 7200 hours?", answer: "2 hours", accepted: ["2"], wrong: ["7200 hours"], why: "A 120 minute film is 2 hours, so changing to a longer unit means dividing."}
    - belief: Multiplies by sixty only once from hours to seconds.
      said: ["an hour is sixty seconds", "times by sixty once for seconds", "hours to seconds is the same as hours to minutes"]
      counter: {question: "Counting 60 seconds takes you how long, a minute or an hour?", answer: "a minute", accepted: ["minute", "1 minute"], wrong: ["an hour"], why: "Counting 60 seconds takes a minute, so an hour holds 60 lots of 60 seconds."}
  transfer: {question: "How many minutes are in 1.5 hours?", answer: "90", accepted: ["90 minutes"], wrong: ["150", "110", "65"], why: "One hour is 60 minutes and half an hour is 30, making 60 + 30 = 90 minutes."}
  asked:
    - ["Why does time go in sixties?", "The sixties come from a very old way of counting used in Babylon, and people have kept them."]
    - ["How do I know whether to multiply or divide?", "Multiply when changing to a shorter unit, because more of them fit, and divide when changing to a longer one."]
    - ["What does the remainder mean?", "When you divide minutes by 60, the remainder is the minutes left over after the whole hours."]
    - ["How do I find a fraction of an hour in minutes?", "Find that fraction of 60 minutes."]
    - ["How do I change hours into seconds?", "Multiply by 60 to get minutes, and by 60 again to get seconds."]
    - ["Why isn't one and a half hours one hour fifty minutes?", "The half means half of an hour, and half of sixty minutes is thirty."]
    - ["How do I change the decimal part of an hour into minutes?", "Multiply the decimal part by sixty, because it is a fraction of a sixty-minute hour."]
    - ["How do I write minutes as a decimal of an hour?", "Divide the minutes by sixty, then add on any whole hours."]
    - ["Why does my calculator give a decimal instead of minutes?", "A calculator shows the leftover as a fraction of an hour. Multiply that decimal part by sixty to get the minutes."]
    - ["Why do we multiply hours by sixty?", "Every hour holds sixty minutes, so you need sixty for each hour that you have."]
    - ["How many minutes are in a quarter of an hour?", "A quarter of an hour is fifteen minutes, because four fifteens make sixty."]
    - ["Do days go in sixties too?", "Days do not go in sixties. A day has twenty-four hours, and a week has seven days."]
    - ["Is a colon in a time the same as a decimal point?", "A colon separates hours from minutes. A decimal point is followed by tenths and hundredths, so the two mean different things."]
    - ["When would I need hours as a decimal?", "Decimal hours are useful for multiplying or dividing, such as when working out pay or a speed in miles per hour."]
  glossary:
    decimal: A decimal is a number with a point, followed by digits that show tenths, hundredths and so on.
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
  steps:
    - {question: "An exterior angle is how far you turn at a corner. Walking once round a square, how many turns at corners do you make?", answer: "4", wrong: ["1", "8"], why: "You make 4 turns, one for each side, and end up facing the way you began."}
    - {question: "All the turns together make 360 degrees. If 4 equal turns share that, how many degrees is each?", answer: "90", accepted: ["90 degrees"], wrong: ["360", "45"], why: "Each turn is 360 ÷ 4 = 90 degrees, because equal corners share the full turn equally."}
  beliefs:
    - belief: Thinks that an exterior angle goes all the way round the outside of a corner.
      said: ["the exterior angle is 360 take away the inside angle", "a square has exterior angles of 270"]
      counter: {question: "An exterior angle is how far you turn at a corner, so do you make a quarter turn or a three-quarter turn at each corner as you walk round a square?", answer: "a quarter turn", accepted: ["quarter", "90"], wrong: ["a three-quarter turn"], why: "You make a quarter turn, so an exterior angle is the turn at a corner and not the whole way round its outside."}
    - belief: Thinks that more sides give a bigger total of exterior angles.
      said: ["more sides means the exterior angles add up to more", "a hexagon's exterior angles add up to 720"]
      counter: {question: "You walk once round a six-sided pond until you face the way you began, so how many full turns have you made?", answer: "1", wrong: ["2", "6"], why: "You have made 1 full turn, so the exterior angles total 360 degrees however many sides there are."}
    - belief: Divides a full turn by the interior angle to count the sides.
      said: ["divide a full turn by the inside angle", "just use the angle they give you", "interior and exterior work the same"]
      counter: {question: "A triangle with equal sides has inside angles of 60 degrees, and 360 ÷ 60 is 6, but how many sides does it have?", answer: "3", wrong: ["6"], why: "The triangle has 3 sides, so you must divide by the exterior angle, 120 degrees, and not the inside one."}
    - belief: Shares a half turn among the exterior angles.
      said: ["exterior angles add up to a half turn", "divide a straight line by the sides", "its the same total as inside a triangle"]
      counter: {question: "You turn 90 degrees at each of a square's 4 corners, so how many degrees do you turn in all?", answer: "360", accepted: ["360 degrees"], wrong: ["180"], why: "You turn 360 degrees, so the exterior angles share a full turn."}
    - belief: Thinks more sides make each exterior angle bigger.
      said: ["more sides means bigger exterior angles", "an octagon turns more at each corner than a square", "the outside angle grows with the sides"]
      counter: {question: "Do you turn more sharply at each corner of a square path or of a nearly round path with 100 sides?", answer: "the square path", accepted: ["square"], wrong: ["the path with 100 sides"], why: "You turn more sharply on the square, because fewer corners share the same full turn."}
  transfer: {question: "Each exterior angle of a regular polygon is 36°. How many sides does it have?", answer: "10", accepted: ["10 sides"], wrong: ["5", "144"], why: "The turns make 360° in all, so there are 360 ÷ 36 = 10 corners and 10 sides."}
  asked:
    - ["Where is the exterior angle?", "Carry one side on past a corner, and the exterior angle lies between that line and the next side."]
    - ["Why do they add up to 360 degrees?", "Turning through every exterior angle takes you once round, to face the way you began."]
    - ["Why do we take the interior angle from 180?", "The interior and exterior angles at a corner lie together on a straight line."]
    - ["Why must the polygon be regular?", "Dividing only finds each angle when all the angles are equal."]
    - ["What if the number of sides is not a whole number?", "A polygon has a whole number of sides, so either there is a mistake or no regular polygon has that angle."]
    - ["What is the difference between an interior and an exterior angle?", "The interior angle is inside the corner. The exterior angle is how far you turn there, and together they make a straight line."]
    - ["Why isn't the exterior angle the whole way round the outside of the corner?", "The exterior angle measures only how far you turn away from going straight on."]
    - ["Why do we divide a full turn by the number of sides?", "There is one corner for each side, and the equal corners share the full turn equally."]
    - ["Why does dividing by the exterior angle give the number of sides?", "Dividing counts how many equal turns make a full turn, and there is one turn for each side."]
    - ["Why can't I divide a full turn by the interior angle?", "It is the exterior angles that always make a full turn. The interior total changes with the number of sides."]
    - ["Why do exterior angles get smaller with more sides?", "The same full turn is shared among more corners, so each gets less."]
    - ["Do the exterior angles of an irregular polygon make a full turn too?", "The exterior angles make a full turn in any polygon with no dents, though they need not be equal."]
    - ["Does the size of a polygon change its exterior angles?", "Enlarging a polygon makes the walk longer but leaves every turn the same."]
    - ["Can an interior angle equal its exterior angle?", "An interior angle and its exterior angle are equal when both are right angles, as at the corners of a square."]
  glossary:
    interior angle: An interior angle is an angle inside a shape at one of its corners.
    polygon: A polygon is a closed flat shape with straight sides.
    octagon: An octagon is a polygon with eight sides.
    exterior angle: An exterior angle lies between one side of a shape and the next side extended in a straight line.
    regular: A regular polygon has all its sides equal and all its angles equal.

- topic: Naming angles as acute, right, obtuse or reflex
  idea: An angle's name depends on how far it turns, so compare it with a quarter turn and a half turn.
  problems:
    - Is an angle of 135° acute, right, obtuse or reflex?
    - "Which of these is a reflex angle: 45°, 90°, 170° or 200°?"
    - Sam measures an acute angle with a protractor and writes 140°. Explain why he must be wrong.
  facts:
    - An acute angle is less than 90 degrees, and a right angle is exactly 90 degrees.
    - An obtuse angle is more than 90 degrees and less than 180 degrees.
    - A straight angle is exactly 180 degrees, and a reflex angle is between 180 and 360 degrees.
    - The length of an angle's lines and the way it faces do not change its size.
    - On a protractor, read the scale that starts from zero on one of the angle's lines.
  steps:
    - {question: "A full turn is 360 degrees, so how many degrees is a quarter turn, like a square corner?", answer: "90", accepted: ["90 degrees"], wrong: ["180", "25"], smaller: "What is half of 180?", why: "A quarter turn is 360 ÷ 4 = 90 degrees, the first landmark for naming angles."}
    - {question: "Two square corners side by side make a straight line, so how many degrees is that?", answer: "180", accepted: ["180 degrees"], wrong: ["90", "360"], smaller: "What is 90 + 90?", why: "A straight line is 90 + 90 = 180 degrees, the second landmark for naming angles."}
    - {question: "Is 120 degrees less than a square corner, between a square corner and a straight line, or more than a straight line?", answer: "between", accepted: ["between them", "in between"], wrong: ["less", "more"], smaller: "Is 120 more or less than 90?", why: "An angle of 120 degrees lies between 90 and 180 degrees, and where an angle lies among those landmarks decides its name."}
  beliefs:
    - belief: Thinks longer lines make a bigger angle.
      said: ["its obtuse because the lines are long", "its acute because its drawn small", "longer arms mean more degrees"]
      counter: {question: "Is the square corner of a football pitch a bigger angle than the square corner of a stamp, or the same?", answer: "the same", accepted: ["same", "equal"], wrong: ["bigger"], why: "The two corners are the same, because an angle measures turn and not length."}
    - belief: Calls every angle above a right angle obtuse.
      said: ["anything over ninety is obtuse", "all big angles are obtuse", "obtuse is the biggest kind"]
      counter: {question: "An obtuse angle stops short of a half turn, so is a three-quarter turn inside that limit or past it?", answer: "past it", accepted: ["past", "more"], wrong: ["inside"], why: "A three-quarter turn is past that limit, so it is reflex and not obtuse."}
    - belief: Thinks a right angle must be upright or face right.
      said: ["its not a right angle because its tilted", "right angles point to the right", "the other way is a left angle"]
      counter: {question: "You tilt a book, so is its corner still a square corner or a different angle?", answer: "still a square corner", accepted: ["same", "square", "still square"], wrong: ["a different angle"], why: "A tilted book's corner is still a square corner, so a right angle can face any way."}
    - belief: Swaps the names acute and obtuse.
      said: ["acute is the wide one", "obtuse means small", "the pointy one is obtuse"]
      counter: {question: "Acute comes from a word for sharp, so does it suit a narrow pencil tip or a wide open book?", answer: "a pencil tip", accepted: ["pencil", "narrow"], wrong: ["a wide open book"], why: "The word acute suits the pencil tip, because acute angles are the narrow ones, smaller than a square corner."}
    - belief: Reads either scale of a protractor.
      said: ["always read the outside numbers", "either number on the protractor is fine", "use the top row every time"]
      counter: {question: "An angle is narrower than a square corner and the protractor shows both 40 and 140, so which is its size?", answer: "40", accepted: ["40 degrees"], wrong: ["140"], why: "The angle is 40 degrees, because an angle narrower than a square corner must be under 90."}
  transfer: {question: "Is an angle of 250° acute, obtuse or reflex?", answer: "reflex", accepted: ["a reflex angle"], wrong: ["acute", "obtuse"], why: "An angle of 250° is reflex, because it is more than 180° and less than 360°."}
  asked:
    - ["What is an angle?", "An angle is the amount of turn between two lines that meet, like how far a door has opened."]
    - ["What is an acute angle?", "An acute angle is smaller than a square corner, like the tip of a thin slice of pizza."]
    - ["What is an obtuse angle?", "An obtuse angle is wider than a square corner but not as wide as a straight line."]
    - ["What is a reflex angle?", "A reflex angle is more than a half turn but less than a full turn."]
    - ["Is a right angle acute or obtuse?", "A right angle is neither. It is the exact boundary between acute and obtuse."]
    - ["Is there such a thing as a left angle?", "There are no left angles. Right is an old word for upright here, and a right angle can face any way."]
    - ["What is an angle of exactly a half turn called?", "An angle of exactly a half turn is called a straight angle, because its lines make one straight line."]
    - ["How do I know which side of the corner is the angle?", "Look for the small curved mark, which is drawn across the angle that is meant."]
    - ["How can I test an angle without a protractor?", "Hold the corner of a sheet of paper against it, and see whether the angle is narrower, wider or the same."]
    - ["Why does a protractor have two rows of numbers?", "The two rows let you measure from either side. Use the row whose zero lies on one of the angle's lines."]
    - ["How do I measure a reflex angle?", "Measure the smaller angle on the other side of the corner, and take that from a full turn."]
    - ["Do two acute angles always make an obtuse angle?", "Two acute angles can make an acute, right or obtuse angle, depending on their sizes."]
  glossary:
    acute: An acute angle is smaller than a right angle.
    right angle: A right angle is a quarter turn, which is 90 degrees.
    obtuse: An obtuse angle is more than 90 degrees and less than 180 degrees.
    reflex angle: A reflex angle is more than 180 degrees and less than 360 degrees.
    protractor: A protractor is a tool for measuring angles in degrees.

- topic: Missing angles in a right angle, or complementary angles
  idea: Angles that fit together into a square corner make a quarter turn, so they add up to 90 degrees.
  problems:
    - A right angle is split into two angles. One is 37°. Find the other.
    - Two angles are complementary, and one is 62°. How big is the other?
    - Angles of 20°, x and 45° together make a right angle. What is x?
  worked:
    question: Three angles together make a right angle. Two of them are 25° and 38°. What is the third?
    steps:
      - How many degrees are in a right angle? A right angle is a quarter turn, which is 360 ÷ 4 = 90°.
      - What do the known angles add up to? The known angles add up to 25 + 38 = 63°.
      - How big is the missing angle? The missing angle is 90 − 63 = 27°.
  facts:
    - A small square drawn in a corner marks a right angle.
    - Two angles are complementary when they add up to 90 degrees, whether or not they touch.
    - The two acute angles of a right-angled triangle are complementary.
    - You can check by adding all the parts of a right angle to get 90 degrees.
  steps:
    - {question: "A right angle is a square corner, or quarter turn. A half turn is 180 degrees, so how many degrees is a right angle?", answer: "90", accepted: ["90 degrees"], wrong: ["180", "45"], why: "A right angle is 180 ÷ 2 = 90 degrees, which is the total that its parts share."}
    - {question: "The parts of a right angle share 90 degrees. If one of two parts takes 80, how many degrees are left?", answer: "10", accepted: ["10 degrees"], wrong: ["100", "20"], why: "There are 90 − 80 = 10 degrees left, so subtracting finds the missing part."}
  beliefs:
    - belief: Subtracts from a half turn.
      said: ["take it away from a straight line", "complementary means a half turn", "complementary and supplementary are the same"]
      counter: {question: "You cut a square corner into two pieces, so is each piece smaller or bigger than 90 degrees?", answer: "smaller", accepted: ["less"], wrong: ["bigger"], why: "Each piece is smaller than 90 degrees, so you subtract from 90 and not from 180."}
    - belief: Thinks a right angle is a hundred degrees.
      said: ["take it from a hundred", "a square corner is a hundred degrees", "a whole angle is a hundred"]
      counter: {question: "Four equal square corners fill a 360 degree turn, so how many degrees is each?", answer: "90", accepted: ["90 degrees"], wrong: ["100"], why: "Each square corner is 360 ÷ 4 = 90 degrees, so a right angle is not 100."}
    - belief: Thinks the two parts are always equal.
      said: ["both parts are the same", "the line cuts it in half", "complementary angles are equal"]
      counter: {question: "A line close to one side of a square corner splits it into two angles, so are they equal or different?", answer: "different", accepted: ["not equal"], wrong: ["equal"], why: "The two angles are different, so the parts of a right angle need only add up to 90 degrees."}
    - belief: Adds the known angle to a right angle.
      said: ["add it on to ninety", "they add up so you add", "plus the two numbers"]
      counter: {question: "A door must open 90 degrees and has opened 30, so how many more degrees must it turn?", answer: "60", accepted: ["60 degrees"], wrong: ["120"], why: "The door must turn 60 more, because the known part is already inside the 90."}
    - belief: Thinks complementary angles must touch.
      said: ["they have to be next to each other", "they arent complementary if theyre apart", "they must share a corner"]
      counter: {question: "You cut a square corner into two pieces and move them apart, so how many degrees do they add up to now?", answer: "90", accepted: ["90 degrees"], wrong: ["less than 90", "more than 90"], why: "The pieces still add up to 90 degrees, and that total is all that complementary means."}
  transfer: {question: "Two angles together make a right angle. One is 55°. How many degrees is the other?", answer: "35", accepted: ["35 degrees", "35°"], wrong: ["125", "45", "55"], why: "A right angle is 90°, so the other part is 90 − 55 = 35°."}
  asked:
    - ["What does complementary mean for angles?", "Two angles are complementary when they add up to a right angle."]
    - ["How do I remember complementary and supplementary?", "Think of C for complementary and corner, and S for supplementary and straight line."]
    - ["How do I know that the corner is a right angle?", "The question will say so, or a small square will be drawn in the corner. Looking square is not enough."]
    - ["Why do we subtract from a right angle?", "The missing part is what is left of the square corner after the known parts."]
    - ["Why don't we use a half turn for a square corner?", "A square corner is only a quarter turn. It takes two of them to make a straight line."]
    - ["Do complementary angles have to be next to each other?", "Complementary angles can be far apart. Only their total matters."]
    - ["Can an obtuse angle be part of a complementary pair?", "An obtuse angle is already bigger than a right angle, so both complementary angles must be acute."]
    - ["Can two complementary angles be equal?", "Complementary angles are equal when each is half of a right angle, as when a square is folded corner to corner."]
    - ["What if the right angle is split into three parts?", "All three parts still make a right angle, so add the known ones and subtract that total."]
    - ["What if one part of the right angle is twice the other?", "Count the smaller as one share and the larger as two, then divide the right angle by three to find one share."]
    - ["What does perpendicular tell me about an angle?", "Perpendicular lines meet at a right angle, so the corner between them is a quarter turn."]
    - ["How do I check a missing part of a right angle?", "Add your answer to the other parts. Together they should make exactly a right angle."]
  glossary:
    complementary: Two angles are complementary when they add up to 90 degrees.
    supplementary: Two angles are supplementary when they add up to 180 degrees.
    right angle: A right angle is a quarter turn, which is 90 degrees.
    perpendicular: Perpendicular means at right angles.

- topic: Vertically opposite angles where two lines cross
  idea: Where two straight lines cross, neighbouring angles add up to 180 degrees, which makes the angles opposite each other equal.
  problems:
    - Two straight lines cross. One of the angles is 64°. Find the angle vertically opposite it.
    - Two straight roads cross, making one angle of 125°. What are the other three angles?
    - Two vertical angles at a crossing are 2x and 70°. What is x?
  worked:
    question: Two straight lines cross, and one angle is 52°. How big is the angle opposite it?
    steps:
      - How big is the angle next to the known one? The angle next to the known one is 180 − 52 = 128°.
      - How big is the opposite angle? The opposite angle is 180 − 128 = 52°.
  facts:
    - Two straight lines that cross make four angles, in two equal pairs.
    - Vertically opposite angles share a corner point but no side, and are always equal.
    - Two neighbouring angles at a crossing lie on a straight line, so they add up to 180 degrees.
    - You can check that all four angles at a crossing add up to 360 degrees.
  steps:
    - {question: "Two crossing lines make an X shape. How many angles are there round the middle of an X?", answer: "4", accepted: ["4 angles"], wrong: ["2"], why: "There are 4 angles, and each has two neighbours and one opposite."}
    - {question: "Neighbouring angles in an X share 180 degrees. If one is 100 degrees, how many degrees is its neighbour?", answer: "80", accepted: ["80 degrees"], wrong: ["100", "260"], why: "The neighbour is 180 − 100 = 80 degrees, and the same step leads on round the crossing."}
  beliefs:
    - belief: Thinks opposite angles add up to a half turn.
      said: ["take it from a straight line for the opposite one", "opposite angles make a half turn", "opposite means one is big and one is small"]
      counter: {question: "Two straight sticks cross in a thin X with a narrow angle at the top, so is the bottom angle narrow or wide?", answer: "narrow", accepted: ["the same", "small"], wrong: ["wide"], why: "The bottom angle is narrow too, because opposite angles open and close together."}
    - belief: Thinks all four angles are equal.
      said: ["all four angles are the same", "every angle in a cross is ninety", "just divide the full turn by four"]
      counter: {question: "Two sticks cross in a tall thin X, so is the top angle the same as a side angle or different?", answer: "different", accepted: ["smaller"], wrong: ["the same"], why: "The top and side angles are different, so only the opposite angles are sure to match."}
    - belief: Thinks only the top and bottom angles are vertically opposite.
      said: ["vertical means only the top and bottom ones", "the side ones dont count", "it only works up and down"]
      counter: {question: "The top and bottom angles of an X match, so after you turn it sideways do those two still match or differ?", answer: "still match", accepted: ["match", "same"], wrong: ["differ"], why: "The two angles still match, so the rule holds for left and right angles too."}
    - belief: Uses the rule when the lines are not straight.
      said: ["any angles facing each other are equal", "the lines dont need to be straight", "it works even if the line bends"]
      counter: {question: "You bend one arm of a wire X at the middle, changing the top angle but not the bottom, so are they now equal or different?", answer: "different", accepted: ["not equal"], wrong: ["equal"], why: "The top and bottom angles are different, so the rule needs both lines to go straight through."}
    - belief: Thinks the angle with longer arms is bigger.
      said: ["the side with longer lines has the bigger angle", "the opposite one is smaller because its shorter", "longer arms make it wider"]
      counter: {question: "You snip the tips off two arms of an X without moving them, so does the angle between them shrink or stay the same?", answer: "stays the same", accepted: ["same"], wrong: ["shrinks"], why: "The angle stays the same, so opposite angles are equal however long their arms are."}
  transfer: {question: "Two straight lines cross, and one angle is 35°. How many degrees is the angle opposite it?", answer: "35", accepted: ["35 degrees", "35°"], wrong: ["145", "55", "325"], why: "The neighbour is 180 − 35 = 145°, so the opposite angle is 180 − 145 = 35°."}
  asked:
    - ["What does vertically opposite mean?", "Vertically opposite angles face each other across the point where two straight lines cross."]
    - ["Why are opposite angles called vertical when they can be left and right?", "The name comes from vertex, the corner point that both angles share. It does not mean upright here."]
    - ["Why are vertically opposite angles equal?", "Each of them makes a straight line with the same neighbouring angle, so they must be the same size."]
    - ["Are vertical angles the same as vertically opposite angles?", "Vertical angles is the American name for vertically opposite angles."]
    - ["How do I find the angle next to the one I know at a crossing?", "Take the known angle from a half turn, because the two sit together on a straight line."]
    - ["What does adjacent mean for angles?", "Adjacent angles are next to each other, sharing a corner point and one side."]
    - ["Are all four angles at a crossing ever equal?", "All four are equal only when the lines cross at right angles, like a plus sign."]
    - ["Do I need to calculate to find the opposite angle?", "Once you know the rule, you can just write down the same size and give vertically opposite angles as your reason."]
    - ["Does the opposite angle rule need parallel lines?", "The rule needs only two straight lines that cross, so parallel lines have nothing to do with it."]
    - ["What if three straight lines cross at one point?", "Each angle still equals the one directly opposite, between the same two lines."]
    - ["What if the opposite angle is written with a letter?", "Make the expression equal to the angle opposite it, then solve that equation."]
    - ["How do I check the four angles at a crossing?", "See that the opposite angles match and that all four add up to a full turn."]
  glossary:
    vertically opposite: Vertically opposite angles face each other where two straight lines cross.
    vertex: A vertex is a corner point where lines meet.
    adjacent: Adjacent means next to each other.

- topic: Angles turned by clock hands and between compass directions
  idea: A full turn is 360 degrees, so share it among the equal gaps on a clock or compass and count how many gaps you need.
  problems:
    - What is the smaller angle between the hands of a clock at 4 o'clock?
    - Through how many degrees does the minute hand turn in 25 minutes?
    - Jo faces north and turns clockwise to face south-east. How many degrees does she turn?
  worked:
    question: What is the smaller angle between the hands of a clock at 5 o'clock?
    steps:
      - How many degrees lie between one number on the clock and the next? Each gap between the numbers is 360 ÷ 12 = 30°.
      - What is the angle across the 5 gaps between the hands? The angle between the hands is 5 × 30 = 150°.
  facts:
    - The numbers on a clock are 30 degrees apart.
    - The minute hand turns 6 degrees each minute, and the hour hand turns 30 degrees each hour.
    - The hour hand keeps moving, so at half past it is halfway between two numbers.
    - North, east, south and west are 90 degrees apart, and the directions halfway between make steps of 45 degrees.
  steps:
    - {question: "Once round a clock is 360 degrees. From 12 to 3 is a quarter of the way, so how many degrees is that?", answer: "90", accepted: ["90 degrees"], wrong: ["15", "3"], why: "From 12 to 3 is 360 ÷ 4 = 90 degrees, a quarter of the full turn."}
    - {question: "Equal gaps share a turn equally. If 3 gaps on a clock make 90 degrees, how many degrees is one gap?", answer: "30", accepted: ["30 degrees"], wrong: ["5", "270"], why: "One gap is 90 ÷ 3 = 30 degrees, so counting gaps lets you find other angles."}
  beliefs:
    - belief: Counts minutes as degrees.
      said: ["each minute is one degree", "each number is five degrees", "a clock has sixty degrees"]
      counter: {question: "In 15 minutes the minute hand turns through a square corner, so how many degrees is that?", answer: "90", accepted: ["90 degrees"], wrong: ["15"], why: "A 15 minute turn is 90 degrees, so each minute is 6 degrees and not 1."}
    - belief: Thinks the hour hand stays on its number.
      said: ["the hour hand stays on the number", "the little hand only moves on the hour", "at half past it still points at the hour"]
      counter: {question: "At half past 3, is the hour hand exactly on the 3 or halfway to the 4?", answer: "halfway to the 4", accepted: ["halfway", "between"], wrong: ["on the 3"], why: "The hour hand is halfway to the 4, because it moves all through the hour."}
    - belief: Counts the numbers instead of the gaps.
      said: ["count the numbers including both ends", "start counting on the twelve", "count every number the hands touch"]
      counter: {question: "A hand moves from the 12 to the 1, so how many gaps does it cross?", answer: "1", wrong: ["2"], why: "The hand crosses 1 gap, so you count the spaces and not the numbers at both ends."}
    - belief: Ignores the direction of the turn.
      said: ["clockwise or anticlockwise makes no difference", "always go the short way", "the direction doesnt change the angle"]
      counter: {question: "A hand moves clockwise from the 12 to the 9, so is that one quarter turn or three?", answer: "three", accepted: ["3", "three quarters"], wrong: ["one"], why: "Clockwise from 12 to 9 is three quarter turns, although the other way would be one, so the direction matters."}
    - belief: Treats every compass step as a right angle.
      said: ["every direction is a right angle apart", "north to north east is ninety", "each compass point is a quarter turn"]
      counter: {question: "North to east is 90 degrees and north-east is halfway, so how many degrees is north to north-east?", answer: "45", accepted: ["45 degrees"], wrong: ["90"], why: "North to north-east is 45 degrees, so a step to an in-between direction is half a right angle."}
  transfer: {question: "What is the smaller angle, in degrees, between the hands of a clock at 2 o'clock?", answer: "60", accepted: ["60 degrees", "60°"], wrong: ["10", "20", "300"], why: "Each gap is 360 ÷ 12 = 30°, and the hands are 2 gaps apart, so 2 × 30 = 60°."}
  asked:
    - ["Why do we divide a full turn by twelve for a clock?", "The twelve numbers split the clock face into twelve equal gaps, which share the full turn."]
    - ["Are minutes and degrees the same on a clock?", "Minutes measure time and degrees measure turn. The minute hand turns six degrees in each minute."]
    - ["Which way is clockwise?", "Clockwise is the way a clock's hands go, from the top round to the right. Anticlockwise is the other way."]
    - ["Which of the two angles between the clock hands do I give?", "Give the smaller angle unless the question asks for the reflex one. The two add up to a full turn."]
    - ["Where is the hour hand at half past?", "At half past, the hour hand is halfway between that hour's number and the next."]
    - ["Why aren't the clock hands together at quarter past three?", "The minute hand is on the three, but the hour hand has already moved a quarter of the way to the four."]
    - ["Does a bigger clock have bigger angles?", "The angles are the same on every ordinary clock face, whatever its size."]
    - ["When do clock hands make a right angle?", "The easiest times to see are three o'clock and nine o'clock, though it happens at other times too."]
    - ["What order do the compass directions go in?", "Going clockwise from the top, they are north, east, south and west, each a quarter turn from the last."]
    - ["Where is south-east on a compass?", "South-east is exactly halfway between south and east."]
    - ["Does it matter which way I turn between compass directions?", "The direction matters, except for a half turn. A quarter turn one way ends where three quarters the other way does."]
    - ["What is a bearing?", "A bearing gives a direction as the angle turned clockwise from north, written with three digits."]
  glossary:
    clockwise: Clockwise is the direction in which a clock's hands turn.
    anticlockwise: Anticlockwise, or counterclockwise, is the opposite way to a clock's hands.
    degree: A degree is a unit of angle, and 360 degrees make a full turn.

- topic: Missing sides of similar shapes and enlargements
  idea: An enlargement multiplies every length by the same scale factor, so find that factor from one matching pair of sides and use it on another.
  problems:
    - Two triangles are similar. The smaller has sides of 4 cm and 6 cm. The side matching the 4 cm one is 12 cm. How long is the side matching the 6 cm one?
    - A photo 10 cm wide and 15 cm tall is enlarged to be 25 cm wide. How tall is it now?
    - A 2 m post casts a 3 m shadow. At the same time a tree casts an 18 m shadow. How tall is the tree?
  worked:
    question: A rectangle is 3 cm wide and 5 cm long. A similar rectangle is 12 cm wide. How long is it?
    steps:
      - What is the scale factor? The scale factor is 12 ÷ 3 = 4.
      - How long is the larger rectangle? The larger rectangle is 5 × 4 = 20 cm long.
  facts:
    - Similar shapes have the same angles, and all their matching sides are in the same ratio.
    - The scale factor is a new length divided by the matching old length.
    - To go back from the enlarged shape to the original, divide by the scale factor.
    - An enlargement multiplies the area by the scale factor squared.
  steps:
    - {question: "A scale factor says how many times as long each side becomes. If a 2 cm side becomes 6 cm, what is the scale factor?", answer: "3", wrong: ["4", "12"], why: "The scale factor is 6 ÷ 2 = 3, found by dividing one pair of matching sides."}
    - {question: "Every side is multiplied by the same scale factor. With a scale factor of 3, how many cm does a 4 cm side become?", answer: "12", accepted: ["12 cm"], wrong: ["7", "8"], why: "The side becomes 4 × 3 = 12 cm, which keeps the shape looking the same."}
  beliefs:
    - belief: Adds the same amount to every side.
      said: ["add the same to each side", "it went up by that much so the other does too", "find the difference and add it on"]
      counter: {question: "A drawn door is 1 cm wide and twice as tall, so in an exact enlargement 3 cm wide, how many cm tall is it?", answer: "6", accepted: ["6 cm"], wrong: ["4"], why: "The door's height is 6 cm, still twice its width, so lengths are multiplied and not added to."}
    - belief: Multiplies the angles by the scale factor.
      said: ["the angles double too", "bigger shape means bigger angles", "times the angles by the scale factor"]
      counter: {question: "You double the sides of a square, so how many degrees is each corner now?", answer: "90", accepted: ["90 degrees"], wrong: ["180"], why: "Each corner is still 90 degrees, because an enlargement leaves angles unchanged."}
    - belief: Pairs sides that do not match.
      said: ["use any two sides", "match the sides by where they are on the page", "it doesnt matter which sides you compare"]
      counter: {question: "You enlarge a photo and turn it sideways, so does its old long side match the new long side or the new short side?", answer: "the new long side", accepted: ["long", "the long side"], wrong: ["the new short side"], why: "The old long side matches the new long side, so sides are paired by their place in the shape."}
    - belief: Multiplies the area by the scale factor only once.
      said: ["double the sides doubles the area", "the area goes up by the scale factor", "area scales the same as length"]
      counter: {question: "One square tile is enlarged to be twice as long and twice as wide, so how many of the old tiles cover it?", answer: "4", wrong: ["2"], why: "The enlarged square takes 4 tiles, because the area grows in both directions."}
    - belief: Thinks shapes of the same kind are always similar.
      said: ["all rectangles are similar", "similar just means they look alike", "they are both triangles so theyre similar"]
      counter: {question: "If you zoom in evenly on a square, does it stay a square or become a long thin rectangle?", answer: "stays a square", accepted: ["square"], wrong: ["a long thin rectangle"], why: "The square stays a square, so a square and a long thin rectangle are not similar."}
  transfer: {question: "A photo 4 cm wide and 6 cm tall is enlarged to be 8 cm wide. How many centimetres tall is it now?", answer: "12", accepted: ["12 cm"], wrong: ["10", "3", "48"], why: "The scale factor is 8 ÷ 4 = 2, so the height is 6 × 2 = 12 cm."}
  asked:
    - ["What does similar mean in maths?", "Similar shapes are exactly the same shape, though they may be different sizes, like a photo and its enlargement."]
    - ["What is a scale factor?", "A scale factor is the number that every length is multiplied by in an enlargement."]
    - ["How do I find the scale factor?", "Divide a side of the new shape by the matching side of the old shape."]
    - ["Why can't I add the same amount to each side?", "Adding the same amount changes a short side more for its size than a long side, so the shape goes out of proportion."]
    - ["How do I know which sides match?", "Matching sides are in the same place in each shape, so longest goes with longest and shortest with shortest."]
    - ["Do the angles change in an enlargement?", "The angles stay exactly the same, which is why the shape looks the same."]
    - ["Can a scale factor make a shape smaller?", "A scale factor between zero and one, such as a half, makes a shape smaller. It is still called an enlargement."]
    - ["How do I find a side of the smaller shape?", "Divide the matching side of the larger shape by the scale factor that takes small to large."]
    - ["What is the difference between similar and congruent?", "Congruent shapes have the same shape and the same size. Similar shapes have the same shape but may differ in size."]
    - ["What happens to the perimeter in an enlargement?", "The perimeter is multiplied by the scale factor, because every side is."]
    - ["Why do shadows make similar triangles?", "At one time and place, sunlight reaches upright things at the same slant. On level ground, each makes a triangle with the same angles."]
    - ["Can a scale factor be a decimal?", "A scale factor can be a decimal or a fraction, such as one and a half, and is used in the same way."]
  glossary:
    similar: Similar shapes have exactly the same shape but may be different sizes.
    scale factor: A scale factor is the number that every length is multiplied by in an enlargement.
    enlargement: An enlargement is a copy of a shape with every length multiplied by the same number.
    congruent: Congruent shapes have exactly the same shape and size.

- topic: Coordinates and translating a point on a grid
  idea: A point's first coordinate counts across and its second counts up, so a move left or right changes only the first and a move up or down only the second.
  problems:
    - The point (2, 5) is translated 4 right and 3 down. What are its new coordinates?
    - A corner of a triangle at (1, −2) moves 5 units left and 6 units up. Where does it end up?
    - Describe the translation that takes (3, 1) to (8, 7).
  worked:
    question: The point (3, 7) is translated 5 right and 2 down. What are its new coordinates?
    steps:
      - What is the new x-coordinate? The new x-coordinate is 3 + 5 = 8.
      - What is the new y-coordinate? The new y-coordinate is 7 − 2 = 5, so the point is at (8, 5).
  facts:
    - Coordinates are written with x first and y second, both counted from the origin.
    - Moving right adds to x, and moving left subtracts from x.
    - Moving up adds to y, and moving down subtracts from y.
    - A translation slides every point of a shape by the same amount, without turning it or changing its size.
  steps:
    - {question: "Coordinates say how far across and then how far up a point is. How far across is the point (2, 5)?", answer: "2", wrong: ["5", "7"], why: "The point is 2 across, because the first number always counts across."}
    - {question: "To translate is to slide. If a point that is 2 across slides 1 more to the right, how far across is it now?", answer: "3", wrong: ["1", "2"], why: "The point is 2 + 1 = 3 across, and its height has not changed."}
  beliefs:
    - belief: Reads the up number first.
      said: ["you go up first then across", "the first number is the height", "the order of the numbers doesnt matter"]
      counter: {question: "Coordinates go along the corridor and then up the stairs, so how far up is the point (1, 4)?", answer: "4", wrong: ["1"], why: "The point is 4 up, because the second number gives the height."}
    - belief: Adds for every direction.
      said: ["you always add the move", "left means add too", "down makes the number bigger"]
      counter: {question: "A lift on floor 5 goes down 2 floors, so which floor is it on?", answer: "3", accepted: ["floor 3"], wrong: ["7"], why: "The lift is on floor 3, so moving down subtracts, as moving left does."}
    - belief: Takes the move as the new position.
      said: ["the move is the new coordinates", "just write how far it went", "you start from zero every time"]
      counter: {question: "Your counter is on square 3 and moves on 2, so which square is it on?", answer: "5", wrong: ["2"], why: "The counter is on square 5, because a move is counted from where the point already is."}
    - belief: Counts the starting point as the first step.
      said: ["count the point you start on", "the start is number one", "count all the dots including the first"]
      counter: {question: "You stand on 2 on a number line and take 1 step right, so where are you?", answer: "3", wrong: ["2"], why: "You are on 3, because you count the steps taken and not the starting place."}
    - belief: Changes both coordinates for a move in one direction.
      said: ["add it to both numbers", "moving right changes x and y", "both numbers always change"]
      counter: {question: "A bird 3 m up flies level for 2 m to the right, so how many metres up is it now?", answer: "3", accepted: ["3 m"], wrong: ["5"], why: "The bird is still 3 m up, so a move across changes only the first coordinate."}
  transfer: {question: "The point (4, 1) is translated 3 left and 5 up. What are its new coordinates?", answer: "(1, 6)", accepted: ["1, 6", "(1,6)"], wrong: ["(7, 6)", "(6, 1)", "(9, -2)"], why: "The new x is 4 − 3 = 1 and the new y is 1 + 5 = 6, giving (1, 6)."}
  asked:
    - ["What does translate mean in maths?", "To translate a point or shape is to slide it without turning it, flipping it or changing its size."]
    - ["Which number comes first in coordinates?", "The across number, x, comes first, and the up or down number, y, comes second."]
    - ["Why does the across number come first?", "People agreed on that order so that each pair of numbers means just one point."]
    - ["What is the origin?", "The origin is the point where the two axes cross, and both of its coordinates are zero."]
    - ["What does a negative coordinate mean?", "A negative x is to the left of the origin, and a negative y is below it."]
    - ["Why do we subtract for left and down?", "The numbers on the axes get smaller as you go left or down."]
    - ["What if the point slides past zero?", "Keep counting through zero into the negative numbers, just as on a thermometer."]
    - ["How do I translate a whole shape?", "Move every corner by the same amount, then join the new corners in the same order."]
    - ["How do I describe a translation between two points?", "Take the old x from the new x, and the old y from the new y. Positive results mean right or up, and negative ones left or down."]
    - ["Do I count squares or lines on the grid?", "Count each jump from one grid line to the next, and check how much one jump is worth on the axis."]
    - ["Is a translation the same as a reflection?", "A translation slides a shape, while a reflection flips it over a mirror line."]
    - ["What is a quadrant?", "A quadrant is one of the four regions that the two axes cut a grid into."]
  glossary:
    coordinate: A coordinate is one of the numbers that give the position of a point on a grid.
    translation: A translation is a slide, with no turning or change of size.
    origin: The origin is the point where the two axes cross, where x and y are both zero.
    axis: An axis is one of the two number lines on a grid.

# Problem types. Model-written; the format is in docs/problem-format.md.
- name: The volume of a cuboid
  note: The volume of a cuboid
  idea: A cuboid is a stack of equal layers, so its volume is the area of its base times its height.
  examples:
    - {question: "A box is [l 5 cm] long, [w 4 cm] wide and [h 3 cm] high. What is its volume?", answer: "60 cm³"}
    - {question: "Find the volume of a cuboid with length [l 7 m], width [w 3 m] and height [h 4 m].", answer: "84 m³"}
    - {question: "A rectangular prism measures [l 12 inches] by [w 5 inches] by [h 8 inches]. Work out its volume.", answer: "480 cubic inches"}
    - {question: "A sandpit is [l 4 m] long, [w 3 m] wide and [h 0.5 m] deep. How many cubic metres of sand will fill it?", answer: "6 m³"}
    - {question: "Calculate the volume of a rectangular block with a length of [l 9], a width of [w 2] and a height of [h 6].", answer: "108"}
  lines:
    - ask: "Does volume measure the space inside a solid or the surface outside it?"
      answer: the space inside
      accepted: [inside, space, the inside]
      wrong: [the surface outside, outside, surface]
      smaller: "Volume is counted in little cubes that fill a solid. Do they go inside or outside?"
      why: "Volume is the space inside, counted in the little cubes that would fill it."
    - name: base
      sum: "{l} × {w}"
      ask: "Stand the solid on the face that is {l} by {w}. What is the area of this base?"
      smaller: "The base is a rectangle. What is {base.expression}?"
      why: "The base is a rectangle with an area of {base.sum}."
    - ask: "A layer 1 unit thick on that base has a volume of {base}. For a height of {h}, do you add {h.number} or multiply by {h.number}?"
      answer: multiply
      accepted: [times, "multiply by {h.number}"]
      wrong: [add, plus, "add {h.number}"]
      smaller: "Every layer holds the same amount. To count equal groups, do you add the number of groups or multiply by it?"
      why: "Each unit of height holds the same amount, so you multiply by the height."
    - {name: volume, sum: "{base} × {h}", unit: answer, why: "The volume is the area of the base times the height: {volume.sum}."}
  answer: "{volume}"
  other_ways:
    - - {name: end, sum: "{w} × {h}", ask: "What is the area of the end that is {w} by {h}?", why: "The end has an area of {end.sum}."}
      - {name: along, sum: "{end} × {l}", unit: answer, why: "That end runs along the whole length: {along.sum}."}
  slips:
    - belief: Adds the three lengths.
      lines: [{name: slip, sum: "{l} + {w} + {h}", unit: answer}]
      answer: "{slip}"
      counter: {ask: "Try adding on an easy one: 1 + 1 + 1 = 3. How many centimetre cubes really fit in a box that is 1 cm by 1 cm by 1 cm?", answer: "1", wrong: ["3"], why: "Just 1 fits, so adding the edges does not count the cubes."}
    - belief: Stops at the area of the base.
      lines: [{name: slip, sum: "{l} × {w}", unit: answer}]
      answer: "{slip}"
      counter: &taller {ask: "Picture a taller solid on the same base. Would it hold more or the same?", answer: more, accepted: [it holds more], wrong: [the same, same], why: "A taller solid holds more, so the height has to be part of the sum."}
    - belief: Finds the surface area.
      lines: [{name: slip, sum: "2 × ({l} × {w} + {l} × {h} + {w} × {h})", unit: answer}]
      answer: "{slip}"
      counter: {ask: "You added up the faces. Does that tell you how much would wrap the solid or how much would fill it?", answer: wrap it, accepted: [wrap, cover], wrong: [fill it, fill], why: "The faces only wrap the solid. Volume is how much fills it."}

- name: The height of a cuboid from its volume
  note: A missing height of a cuboid from its volume
  idea: The volume is the area of the base times the height, so dividing by the area of the base gives the height.
  examples:
    - {question: "A cuboid has a volume of [volume 120 cm³]. It is [l 6 cm] long and [w 4 cm] wide. What is its height?", answer: "5 cm"}
    - {question: "A pool is [l 10 m] long and [w 7 m] wide. It holds [volume 210 m³] of water. How deep is the water?", answer: "3 m"}
    - {question: "The base of a rectangular prism measures [l 8 inches] by [w 3 inches]. Its volume is [volume 168 cubic inches]. How tall is it?", answer: "7 inches"}
    - {question: "A box has length [l 9], height [w 5] and volume [volume 180]. Find its missing width.", answer: "4"}
    - {question: "A block with a volume of [volume 90 cm³] is [l 4 cm] wide and [w 3 cm] high. Work out its length.", answer: "7.5 cm"}
  lines:
    - name: base
      sum: "{l} × {w}"
      ask: "What is the area of the face that is {l} by {w}?"
      smaller: "That face is a rectangle. What is {base.expression}?"
      why: "The face that is {l} by {w} has an area of {base.sum}."
    - ask: "That area times the missing length makes {volume}. To work back to the missing length, do you multiply or divide?"
      answer: divide
      accepted: [division, share]
      wrong: [multiply, times, subtract]
      smaller: "You want to know how many layers of {base} make {volume.number}. Is that multiplying or dividing?"
      why: "Dividing finds how many layers of {base} make {volume.number}."
    - {name: h, sum: "{volume} ÷ {base}", unit: answer, why: "The missing length is the volume divided by that area: {h.sum}."}
  answer: "{h}"
  other_ways:
    - - {name: face, sum: "{volume} ÷ {l}", ask: "Undo the multiplying one length at a time. What do you get when you divide the volume by {l.number}?", why: "The other two lengths multiply to make {face.sum}."}
      - {name: back, sum: "{face} ÷ {w}", unit: answer, why: "Dividing by the other known length gives {back.sum}."}
  slips:
    - belief: Divides by only one of the two known lengths.
      lines: [{name: slip, sum: "{volume} ÷ {l}", unit: answer}]
      answer: "{slip}"
      counter: &test_volume {ask: "Test it. What is the volume of a cuboid that is {l} by {w} by {slip}?", sum: "{l} × {w} × {slip}", unit: volume, why: "Its volume is {result}, but it should be {volume}."}
    - belief: Divides by the two known lengths added together.
      lines: [{name: slip, sum: "{volume} ÷ ({l} + {w})", unit: answer}]
      answer: "{slip}"
      counter: {ask: "A rectangle has 10 rows of 10 squares. How many squares is that?", answer: "100", wrong: ["20"], why: "It is 100 and not 20, so the area of a face comes from multiplying its sides."}
    - belief: Subtracts the area of the base from the volume.
      lines: [{name: slip, sum: "{volume} − {base}", unit: answer}]
      answer: "{slip}"
      counter: *test_volume

- name: How many litres a rectangular tank holds
  note: The volume of a cuboid
  idea: Find the volume in cubic centimetres, then count how many thousands there are, because each thousand is a litre.
  examples:
    - {question: "A fish tank is [l 50 cm] long, [w 30 cm] wide and [h 40 cm] high. How many litres of water can it hold?", answer: "60 litres"}
    - {question: "A container measures [l 40 cm] by [w 20 cm] by [h 30 cm]. What is its capacity in litres?", answer: "24 litres"}
    - {question: "An aquarium has a base [l 80 cm] by [w 35 cm]. It is filled to a depth of [h 25 cm]. How many liters of water are in it?", answer: "70 liters"}
    - {question: "A trough is a cuboid with length [l 120 cm], width [w 25 cm] and depth [h 15 cm]. How many litres are needed to fill it?", answer: "45 litres"}
    - {question: "Work out the volume, in litres, of a carton [h 25 cm] tall, [l 10 cm] long and [w 6 cm] wide.", answer: "1.5 litres"}
  lines:
    - name: volume
      sum: "{l} × {w} × {h}"
      unit: "cm³"
      ask: "The space to fill is {l} by {w} by {h}. What is its volume in cubic centimetres?"
      smaller: "Multiply the three lengths. What is {volume.expression}?"
      why: "The volume is {volume.sum}."
    - ask: "How many cubic centimetres make 1 litre?"
      answer: "1000"
      wrong: ["100", "10"]
      smaller: "A litre just fills a cube that is 10 cm along each edge. What is 10 × 10 × 10?"
      why: "A litre fills a 10 cm cube, which is 1000 cm³."
    - {name: capacity, sum: "{volume} ÷ 1000", unit: answer, why: "Every 1000 cm³ is a litre, so that is {capacity.sum}."}
  answer: "{capacity}"
  other_ways:
    - - {name: layer, sum: "({l} ÷ 10) × ({w} ÷ 10)", whole: true, ask: "A litre is a 10 cm cube. How many of those cubes would cover a base {l} by {w}?", why: "One layer takes {layer.sum}."}
      - {name: layers, sum: "{h} ÷ 10", whole: true, ask: "How many layers of 10 cm make {h}?", why: "The number of layers is {layers.sum}."}
      - {name: cubes, sum: "{layer} × {layers}", unit: answer, why: "Each cube is a litre: {cubes.sum}."}
  slips:
    - belief: Gives the number of cubic centimetres as litres.
      lines: [{name: slip, sum: "{volume}", unit: answer}]
      answer: "{slip}"
      counter: {ask: "A cubic centimetre is about the size of a small sugar cube. Is a litre the same size or much bigger?", answer: much bigger, accepted: [bigger], wrong: [the same size, the same, same], why: "A litre is much bigger, so there are far fewer litres than cubic centimetres."}
    - belief: Thinks a litre is a hundred cubic centimetres.
      lines: [{name: slip, sum: "{volume} ÷ 100", unit: answer}]
      answer: "{slip}"
      counter: {ask: "A litre fills a cube 10 cm by 10 cm by 10 cm. How many cubic centimetres is that?", answer: "1000", wrong: ["100", "30"], why: "10 × 10 × 10 = 1000, so a litre is 1000 cm³."}

- name: The volume of a triangular prism
  note: The volume of a prism or cylinder
  idea: A prism is the same shape all the way along, so its volume is the area of its end times its length.
  examples:
    - {question: "A triangular prism is [l 10 cm] long. Its triangular end has a base of [b 6 cm] and a height of [h 4 cm]. What is its volume?", answer: "120 cm³"}
    - {question: "A tent is a triangular prism. The triangle is [b 4 m] wide and [h 3 m] high, and the tent is [l 5 m] long. Find its volume.", answer: "30 m³"}
    - {question: "The cross-section of a prism is a right-angled triangle with base [b 5 cm] and height [h 12 cm]. The length of the prism is [l 8 cm]. Work out the volume.", answer: "240 cm³"}
    - {question: "A wedge has a triangular face with a base of [b 7 inches] and a height of [h 3 inches]. It is [l 4 inches] long. Calculate its volume.", answer: "42 cubic inches"}
    - {question: "Find the volume of a triangular prism with base [b 8], height [h 5] and length [l 11].", answer: "220"}
  lines:
    - ask: "Cut the prism into slices, each just like its end. Is each slice a triangle or a rectangle?"
      answer: a triangle
      accepted: [triangle, triangular]
      wrong: [a rectangle, rectangle]
      smaller: "Look at the two matching ends of the prism. Are they triangles or rectangles?"
      why: "Every slice is the same triangle, so the volume is built from its area."
    - name: end
      sum: "{b} × {h} ÷ 2"
      ask: "The triangle has a base of {b} and a height of {h}. What is its area?"
      smaller: "The triangle is half of a rectangle {b} by {h}. What is {end.expression}?"
      why: "The triangular end is half of a rectangle, so its area is {end.sum}."
    - {name: volume, sum: "{end} × {l}", unit: answer, why: "That triangle runs along the whole length, so the volume is {volume.sum}."}
  answer: "{volume}"
  other_ways:
    - - {name: box, sum: "{b} × {h} × {l}", unit: answer, ask: "What is the volume of a cuboid that is {b} by {h} by {l}?", why: "The cuboid round the prism has a volume of {box.sum}."}
      - {name: half, sum: "{box} ÷ 2", unit: answer, why: "The prism is half of that cuboid: {half.sum}."}
  slips:
    - belief: Forgets to halve for the triangle.
      lines: [{name: slip, sum: "{b} × {h} × {l}", unit: answer}]
      answer: "{slip}"
      counter: {ask: "{slip} would fill a cuboid {b} by {h} by {l}. Does the prism fill all of that cuboid or only part of it?", answer: only part, accepted: [part, half, part of it], wrong: [all, all of it], why: "A triangle is half of its rectangle, so the prism fills only half of the cuboid."}
    - belief: Stops at the area of the triangle.
      lines: [{name: slip, sum: "{end}", unit: answer}]
      answer: "{slip}"
      counter: {ask: "Picture a longer prism with the same end. Would it hold more or the same?", answer: more, wrong: [the same, same], why: "A longer prism holds more, so the length has to be part of the sum."}

- name: The volume of a cylinder from its radius
  note: The volume of a prism or cylinder
  idea: A cylinder is a stack of equal circles, so its volume is the area of the circle times the height.
  examples:
    - {question: "A cylinder has a radius of [r 3 cm] and a height of [h 10 cm]. What is its volume? Use 3.14 for π.", answer: "282.6 cm³"}
    - {question: "A cylindrical tank is [h 4 m] tall and has a radius of [r 5 m]. Find its volume, taking π as 3.14.", answer: "314 m³"}
    - {question: "A tin of soup has radius [r 4 cm] and height [h 11 cm]. Work out its volume to 1 decimal place.", answer: "552.9 cm³"}
    - {question: "A pipe is [h 20 inches] long with a radius of [r 2 inches]. How much water can it hold? Use 3.14 for pi.", answer: "251.2 cubic inches"}
    - {question: "Calculate the volume of a cylinder with radius [r 6] and height [h 7], to the nearest whole number.", answer: "792"}
  lines:
    - &circle
      ask: "Cut the cylinder into slices, each just like its end. What shape is each slice?"
      answer: a circle
      accepted: [circle, round, a disc]
      wrong: [a rectangle, a square]
      smaller: "Think of the lid of a tin. What shape is it?"
      why: "Every slice is the same circle, so the volume is built from its area."
    - &circle_area
      name: end
      sum: "{pi} × {r} × {r}"
      ask: "Use {pi} for π. What is the area of a circle with a radius of {r}?"
      smaller: "The area of a circle is π × radius × radius. What is {end.expression}?"
      why: "The circular end has an area of {end.sum}."
    - &stack {name: volume, sum: "{end} × {h}", unit: answer, why: "That circle runs from one end to the other, so the volume is {volume.sum}."}
  answer: "{volume}"
  other_ways: &pi_last
    - - {name: lots, sum: "{r} × {r} × {h}", ask: "Leave π until last. What is radius × radius × height?", why: "Without π, that is {lots.sum}."}
      - {name: all, sum: "{lots} × {pi}", unit: answer, why: "Multiplying by π gives {all.sum}."}
  slips:
    - &doubles_radius
      belief: Doubles the radius instead of squaring it.
      lines: [{name: slip, sum: "2 × {pi} × {r} × {h}", unit: answer}]
      answer: "{slip}"
      counter: {ask: "Does 2 × π × radius give the distance round a circle or the area inside it?", answer: the distance round, accepted: [distance, round, circumference], wrong: [the area inside, area, inside], why: "It gives the distance round. To fill a cylinder you need the area inside the circle."}
    - belief: Leaves out π.
      lines: [{name: slip, sum: "{r} × {r} × {h}", unit: answer}]
      answer: "{slip}"
      counter: {ask: "Is {r.number} × {r.number} the area of a square or of a circle?", answer: a square, accepted: [square], wrong: [a circle, circle], why: "It is a square on the radius. The circle covers π of those squares."}
    - &stops_at_circle
      belief: Stops at the area of the circle.
      lines: [{name: slip, sum: "{end}", unit: answer}]
      answer: "{slip}"
      counter: *taller

- name: The volume of a cylinder from its diameter
  note: The volume of a prism or cylinder
  idea: Halve the diameter to get the radius, then multiply the area of the circle by the height.
  examples:
    - {question: "A cylinder has a diameter of [d 6 cm] and a height of [h 5 cm]. What is its volume? Use 3.14 for π.", answer: "141.3 cm³"}
    - {question: "A cylindrical tank is [h 3 m] tall and [d 10 m] across. Find its volume, taking π as 3.14.", answer: "235.5 m³"}
    - {question: "A can has diameter [d 8 cm] and height [h 12 cm]. Work out its volume to 1 decimal place.", answer: "603.2 cm³"}
    - {question: "A round pool is [d 20 feet] in diameter and [h 4 feet] deep. How much water does it hold? Use 3.14 for pi.", answer: "1256 cubic feet"}
    - {question: "Calculate the volume of a cylinder with diameter [d 14] and length [h 9], to the nearest whole number.", answer: "1385"}
  lines:
    - *circle
    - name: r
      sum: "{d} ÷ 2"
      unit: d
      ask: "The circle is {d} across. What is its radius?"
      smaller: "The radius only goes from the centre to the edge. What is half of {d}?"
      why: "The radius is half of the diameter: {r.sum}."
    - *circle_area
    - *stack
  answer: "{volume}"
  other_ways: *pi_last
  slips:
    - belief: Uses the diameter as the radius.
      lines: [{name: slip, sum: "{pi} × {d} × {d} × {h}", unit: answer}]
      answer: "{slip}"
      counter: {ask: "Does the {d} go all the way across the circle or only from the centre to the edge?", answer: all the way across, accepted: [across, all the way], wrong: [from the centre to the edge, centre to edge], why: "It goes all the way across, so the radius is only half of it."}
    - *doubles_radius
    - *stops_at_circle

- name: The surface area of a cuboid
  note: The surface area of a cuboid
  idea: A cuboid has three pairs of matching faces, and its surface area is all their areas added together.
  examples:
    - {question: "A cuboid is [l 5 cm] long, [w 4 cm] wide and [h 3 cm] high. What is its surface area?", answer: "94 cm²"}
    - {question: "A closed crate measures [l 6 m] by [w 2 m] by [h 4 m]. All its faces are painted. What area is painted?", answer: "88 m²"}
    - {question: "Find the total surface area of a rectangular prism with length [l 10 inches], width [w 7 inches] and height [h 2 inches].", answer: "208 square inches"}
    - {question: "A gift box is [h 8 cm] tall, [l 20 cm] long and [w 15 cm] wide. How much wrapping paper covers it exactly?", answer: "1160 cm²"}
    - {question: "Work out the surface area of a [l 9] by [w 5] by [h 2] cuboid.", answer: "146"}
  lines:
    - name: top
      sum: "2 × {l} × {w}"
      ask: "The top is {l} by {w}. What is the area of the top and the bottom together?"
      smaller: "The bottom matches the top. What is {top.expression}?"
      why: "The top and the bottom cover {top.sum}."
    - name: front
      sum: "2 × {l} × {h}"
      ask: "The front is {l} by {h}. What is the area of the front and the back together?"
      smaller: "The back matches the front. What is {front.expression}?"
      why: "The front and the back cover {front.sum}."
    - name: ends
      sum: "2 × {w} × {h}"
      ask: "One pair of faces is left. What is their area together?"
      smaller: "Each end is {w} by {h}. What is {ends.expression}?"
      why: "The two ends cover {ends.sum}."
    - {name: area, sum: "{top} + {front} + {ends}", unit: answer, why: "All six faces together cover {area.sum}."}
  answer: "{area}"
  other_ways:
    - - {name: seen, sum: "{l} × {w} + {l} × {h} + {w} × {h}", unit: answer, ask: "What is the total area of the three faces that meet at one corner?", why: "Those three faces cover {seen.sum}."}
      - {name: both, sum: "{seen} × 2", unit: answer, why: "Each has a matching face opposite: {both.sum}."}
  slips:
    - belief: Finds the volume.
      lines: [{name: slip, sum: "{l} × {w} × {h}", unit: answer}]
      answer: "{slip}"
      counter: {ask: "Does multiplying all three lengths tell you how much fills the cuboid or how much covers it?", answer: how much fills it, accepted: [fills, fill, volume], wrong: [how much covers it, covers, cover], why: "It tells you how much fills it. Surface area is how much covers the faces."}
    - belief: Adds only the three faces that can be seen.
      lines: [{name: slip, sum: "{area} ÷ 2", unit: answer}]
      answer: "{slip}"
      counter: &faces {ask: "Picture turning a closed box over in your hands. How many faces does it have?", answer: "6", wrong: ["3", "4"], why: "It has six faces, and every one is part of the surface."}
    - belief: Leaves out the top and the bottom.
      lines: [{name: slip, sum: "{front} + {ends}", unit: answer}]
      answer: "{slip}"
      counter: *faces

- name: The third angle of a triangle
  note: The missing angle in a triangle
  idea: The angles of a triangle make a half turn together, so the missing angle is what the other two leave.
  examples:
    - {question: "Two angles of a triangle are [a 50°] and [b 60°]. What is the third angle?", answer: "70°"}
    - {question: "In triangle ABC, angle A is [a 35°] and angle B is [b 80°]. Find angle C.", answer: "65°"}
    - {question: "A triangular sail has corners of [a 90 degrees] and [b 28 degrees]. Work out the size of the other angle.", answer: "62 degrees"}
    - {question: "A triangle has angles of [a 112°], [b 41°] and x. Find the value of x.", answer: "27°"}
    - {question: "Calculate the measure of the missing angle in a triangle whose other angles measure [a 47°] and [b 39°].", answer: "94°"}
  lines:
    - &triangle
      ask: "What do the three angles of any triangle add up to?"
      answer: "180°"
      wrong: ["360°", "90°"]
      smaller: "Tear the corners off a paper triangle and they fit along a straight line. How many degrees is that half turn?"
      why: "The three corners of a triangle fit together along a straight line, which is 180°."
    - &two_known
      name: known
      sum: "{a} + {b}"
      unit: "°"
      ask: "How much of that do the two angles you know use up?"
      smaller: "What is {known.expression}?"
      why: "The two known angles use up {known.sum}."
    - {name: missing, sum: "180 − {known}", unit: "°", why: "A triangle's angles add up to 180°, so the third is {missing.sum}."}
  answer: "{missing}"
  other_ways: &one_at_a_time
    - - {name: rest, sum: "180 − {a}", unit: "°", ask: "How much of the 180° is left after the angle of {a}?", why: "That leaves {rest.sum}."}
      - {name: last, sum: "{rest} − {b}", unit: "°", why: "Taking away the other angle leaves {last.sum}."}
  slips:
    - belief: Thinks the angles of a triangle add up to a full turn.
      lines: [{name: slip, sum: "360 − {known}", unit: "°"}]
      answer: "{slip}"
      counter: &half_square {ask: "A square's angles add up to 360°. Cut it corner to corner into two matching triangles. How many degrees does each triangle get?", answer: "180°", wrong: ["360°"], why: "Each triangle gets half of 360°, which is 180°."}
    - belief: Stops at the total of the two known angles.
      lines: [{name: slip, sum: "{known}", unit: "°"}]
      answer: "{slip}"
      counter: &test_three {ask: "Test it. What do {a}, {b} and your {slip} add up to?", sum: "{a} + {b} + {slip}", unit: "°", why: "They make {result}, but they should make 180°."}
    - &takes_one
      belief: Takes away only one of the known angles.
      lines: [{name: slip, sum: "180 − {a}", unit: "°"}]
      answer: "{slip}"
      counter: *test_three

- name: The other angle of a right-angled triangle
  note: The missing angle in a triangle
  idea: The right angle uses half of a triangle's total, so the other two angles make a right angle between them.
  examples:
    - {question: "A right-angled triangle has an angle of [a 35°]. What is the size of the third angle?", answer: "55°"}
    - {question: "One acute angle of a right triangle is [a 20°]. Find the other acute angle.", answer: "70°"}
    - {question: "Triangle PQR has a right angle at Q. Angle P is [a 58 degrees]. Work out angle R.", answer: "32 degrees"}
    - {question: "A ladder makes a right-angled triangle with a wall and the ground. It meets the ground at [a 72°]. What angle does it make with the wall?", answer: "18°"}
    - {question: "In a right triangle, the angles are a right angle, [a 41°] and x. Calculate x.", answer: "49°"}
  lines:
    - *triangle
    - name: rest
      sum: "180 − 90"
      unit: "°"
      ask: "One corner is a right angle. How many degrees does that leave for the other two angles together?"
      smaller: "A right angle is 90°. What is {rest.expression}?"
      why: "The right angle leaves {rest.sum} for the other two angles."
    - {name: missing, sum: "{rest} − {a}", unit: "°", why: "One of them is {a}, so the other is {missing.sum}."}
  answer: "{missing}"
  other_ways:
    - - {name: known, sum: "90 + {a}", unit: "°", ask: "What do the right angle and the {a} add up to?", why: "They use up {known.sum}."}
      - {name: last, sum: "180 − {known}", unit: "°", why: "That leaves {last.sum}."}
  slips:
    - belief: Forgets the right angle.
      lines: [{name: slip, sum: "180 − {a}", unit: "°"}]
      answer: "{slip}"
      counter: &test_right {ask: "Test it. What do the right angle, the {a} and your {slip} add up to?", sum: "90 + {a} + {slip}", unit: "°", wrong: ["180°"], why: "They make {result}, but a triangle's angles make 180°."}
    - belief: Stops at the total of the two known angles.
      lines: [{name: slip, sum: "90 + {a}", unit: "°"}]
      answer: "{slip}"
      counter: *test_right

- name: The equal angles of an isosceles triangle
  note: Angles in an isosceles triangle
  idea: The two base angles of an isosceles triangle are equal, so they share what the other angle leaves.
  examples:
    - {question: "An isosceles triangle has an angle of [apex 40°] between its equal sides. What is the size of each base angle?", answer: "70°"}
    - {question: "The top angle of an isosceles triangle is [apex 80°]. Find each of the two equal angles.", answer: "50°"}
    - {question: "In triangle ABC, AB = AC and angle A is [apex 36°]. Work out angle B.", answer: "72°"}
    - {question: "The end of a roof is an isosceles triangle with an angle of [apex 110 degrees] at the apex. How big is each of the other angles?", answer: "35 degrees"}
    - {question: "The vertex angle of an isosceles triangle measures [apex 55°]. What is the measure of a base angle?", answer: "62.5°"}
  lines:
    - name: rest
      sum: "180 − {apex}"
      unit: "°"
      ask: "One angle of the triangle is {apex}. How many degrees are left for the other two together?"
      smaller: "A triangle's angles add up to 180°. What is {rest.expression}?"
      why: "A triangle's angles add up to 180°, so the other two share {rest.sum}."
    - ask: "Those two angles are opposite the two equal sides. Are they equal or different?"
      answer: equal
      accepted: [the same, same]
      wrong: [different]
      smaller: "Fold the triangle down the middle, and one of those corners lands exactly on the other. Are they equal or different?"
      why: "The two halves of an isosceles triangle match, so those angles are equal."
    - {name: base, sum: "{rest} ÷ 2", unit: "°", why: "The two angles are equal, so each is {base.sum}."}
  answer: "{base}"
  other_ways:
    - - {name: half, sum: "{apex} ÷ 2", unit: "°", ask: "Cut the triangle down the middle into two right-angled triangles. How much of the {apex} does each get?", why: "Each gets {half.sum}."}
      - {name: last, sum: "90 − {half}", unit: "°", why: "The two smaller angles of a right-angled triangle make 90°, so the other is {last.sum}."}
  slips:
    - belief: Forgets to share what is left between the two equal angles.
      lines: [{name: slip, sum: "{rest}", unit: "°"}]
      answer: "{slip}"
      counter: {ask: "Test it. What would angles of {apex}, {slip} and {slip} add up to?", sum: "{apex} + 2 × {slip}", unit: "°", wrong: ["180°"], why: "They make {result}, but a triangle's angles make 180°."}
    - belief: Treats the given angle as one of the equal pair.
      lines: [{name: slip, sum: "180 − 2 × {apex}", unit: "°", needs: ["{slip} ≥ 0"]}]
      answer: "{slip}"
      counter: {ask: "Read the question again. Is the {apex} one of the equal pair or the odd one out?", answer: the odd one out, accepted: [odd one, odd], wrong: [one of the equal pair, equal, the pair], why: "It sits between the equal sides, so the other two angles are the equal pair."}
    - belief: Thinks the angles of a triangle add up to a full turn.
      lines: [{name: slip, sum: "(360 − {apex}) ÷ 2", unit: "°"}]
      answer: "{slip}"
      counter: *half_square

- name: The top angle of an isosceles triangle
  note: Angles in an isosceles triangle
  idea: An isosceles triangle has two equal base angles, so take both from the total to find the third.
  examples:
    - {question: "Each base angle of an isosceles triangle is [base 70°]. What is the third angle?", answer: "40°"}
    - {question: "An isosceles triangle has two equal angles of [base 50°]. Find the angle at the top.", answer: "80°"}
    - {question: "In triangle PQR, PQ = PR and angle Q is [base 64°]. Work out angle P.", answer: "52°"}
    - {question: "A roof is an isosceles triangle. Each side slopes up at [base 32 degrees]. What is the angle at the apex?", answer: "116 degrees"}
    - {question: "One base angle of an isosceles triangle measures [base 48°]. What is the measure of the vertex angle?", answer: "84°"}
  lines:
    - name: pair
      sum: "2 × {base}"
      unit: "°"
      ask: "The triangle is isosceles, and one base angle is {base}. What do the two base angles make together?"
      smaller: "The base angles are equal. What is {base} + {base}?"
      why: "The two base angles are equal, so together they make {pair.sum}."
    - *triangle
    - {name: apex, sum: "180 − {pair}", unit: "°", why: "A triangle's angles add up to 180°, so the third is {apex.sum}."}
  answer: "{apex}"
  other_ways:
    - - {name: rest, sum: "180 − {base}", unit: "°", ask: "How much of the 180° is left after one base angle?", why: "That leaves {rest.sum}."}
      - {name: last, sum: "{rest} − {base}", unit: "°", why: "The other base angle is the same, which leaves {last.sum}."}
  slips:
    - belief: Takes away only one base angle.
      lines: [{name: slip, sum: "180 − {base}", unit: "°"}]
      answer: "{slip}"
      counter: &test_pair {ask: "Test it. What would angles of {base}, {base} and {slip} add up to?", sum: "2 × {base} + {slip}", unit: "°", why: "They make {result}, but a triangle's angles make 180°."}
    - belief: Treats the given angle as the top angle.
      lines: [{name: slip, sum: "(180 − {base}) ÷ 2", unit: "°"}]
      answer: "{slip}"
      counter: {ask: "Read the question again. Is the {base} one of the equal pair or the odd one out?", answer: one of the equal pair, accepted: [equal, the pair], wrong: [the odd one out, odd], why: "It is one of the equal pair, so the triangle has two angles of {base}."}
    - belief: Stops at the total of the base angles.
      lines: [{name: slip, sum: "{pair}", unit: "°"}]
      answer: "{slip}"
      counter: *test_pair

- name: Two angles on a straight line
  note: Missing angles on a straight line
  idea: Angles that fill a straight line make a half turn, so the missing angle is what the known one leaves.
  examples:
    - {question: "Two angles lie on a straight line. One is [a 65°]. What is the other?", answer: "115°"}
    - {question: "Angle x and an angle of [a 130°] make a straight line. Find x.", answer: "50°"}
    - {question: "Two angles are supplementary. One measures [a 72 degrees]. What is the measure of the other?", answer: "108 degrees"}
    - {question: "ABC is a straight line. Angle ABD is [a 143°]. Work out angle DBC.", answer: "37°"}
    - {question: "A post leans on flat ground, making an angle of [a 81°] on one side. What is the angle on the other side?", answer: "99°"}
  lines:
    - &line
      ask: "How many degrees do the angles along a straight line make altogether?"
      answer: "180°"
      wrong: ["360°", "90°"]
      smaller: "A straight line is half of a full turn. What is half of 360°?"
      why: "A straight line is a half turn, which is 180°."
    - ask: "The {a} fills part of that half turn. To find the rest, do you add it or take it away?"
      answer: take it away
      accepted: [subtract, take away, minus]
      wrong: [add, add it, plus]
      smaller: "The missing angle has to be less than 180°. Do you get there by adding or by taking away?"
      why: "The two angles share the half turn, so taking one away leaves the other."
    - {name: missing, sum: "180 − {a}", unit: "°", why: "The two angles make 180°, so the missing one is {missing.sum}."}
  answer: "{missing}"
  other_ways:
    - - {name: up, sum: "90 − {a}", unit: "°", ask: "Count on from {a}. How many degrees take you to a right angle?", why: "It takes {up.sum} to reach a right angle."}
      - {name: last, sum: "{up} + 90", unit: "°", why: "One more right angle completes the line: {last.sum}."}
  slips:
    - belief: Thinks a straight line is a full turn.
      lines: [{name: slip, sum: "360 − {a}", unit: "°"}]
      answer: "{slip}"
      counter: &half_turn {ask: "Face one way along a line, then turn to face the other way. Is that a full turn or a half turn?", answer: a half turn, accepted: [half], wrong: [a full turn, full], why: "It is a half turn, so the angles make 180° and not 360°."}
    - belief: Thinks the angles make a right angle.
      lines: [{name: slip, sum: "90 − {a}", unit: "°", needs: ["{slip} ≥ 0"]}]
      answer: "{slip}"
      counter: {ask: "Your two angles add up to 90°. Does 90° make a square corner or a straight line?", answer: a square corner, accepted: [corner, a right angle], wrong: [a straight line, line], why: "90° is only a square corner. It takes two of those to make a straight line."}

- name: Three angles on a straight line
  note: Missing angles on a straight line
  idea: Angles that fill a straight line make a half turn, so the missing angle is what the known ones leave.
  examples:
    - {question: "Three angles lie on a straight line. Two of them are [a 40°] and [b 75°]. What is the third?", answer: "65°"}
    - {question: "Angles of [a 55°], [b 30°] and x make a straight line. Find x.", answer: "95°"}
    - {question: "A straight angle is split into angles of [a 90 degrees], [b 34 degrees] and y. Work out y.", answer: "56 degrees"}
    - {question: "AOD is a straight line. Angle AOB is [a 47°] and angle COD is [b 62°]. Calculate angle BOC.", answer: "71°"}
    - {question: "Find the missing angle on a straight line when the other angles measure [a 103°] and [b 28°].", answer: "49°"}
  lines:
    - *line
    - *two_known
    - {name: missing, sum: "180 − {known}", unit: "°", why: "Angles on a straight line add up to 180°, so the missing one is {missing.sum}."}
  answer: "{missing}"
  other_ways: *one_at_a_time
  slips:
    - belief: Thinks a straight line is a full turn.
      lines: [{name: slip, sum: "360 − {known}", unit: "°"}]
      answer: "{slip}"
      counter: *half_turn
    - belief: Stops at the total of the two known angles.
      lines: [{name: slip, sum: "{known}", unit: "°"}]
      answer: "{slip}"
      counter: *test_three
    - *takes_one

- name: Three angles round a point
  note: Missing angles around a point
  idea: Angles round a point make a full turn, so the missing angle is what the known ones leave.
  examples:
    - {question: "Three angles meet at a point. Two of them are [a 120°] and [b 100°]. What is the third?", answer: "140°"}
    - {question: "Angles of [a 150°], [b 80°] and x fit around a point. Find x.", answer: "130°"}
    - {question: "A round pizza is cut from the centre into three slices. Two have angles of [a 95 degrees] and [b 160 degrees]. What is the angle of the last slice?", answer: "105 degrees"}
    - {question: "Work out the missing angle round a point when the other angles are [a 213°] and [b 64°].", answer: "83°"}
    - {question: "A full turn is made of angles measuring [a 90°], [b 47°] and y. Calculate y.", answer: "223°"}
  lines:
    - &point
      ask: "The angles go all the way round a point. How many degrees do they make altogether?"
      answer: "360°"
      wrong: ["180°", "90°"]
      smaller: "A full turn is four right angles. What is 4 × 90°?"
      why: "All the way round a point is a full turn, which is 360°."
    - *two_known
    - &left_of_turn {name: missing, sum: "360 − {known}", unit: "°", why: "Angles round a point add up to 360°, so the missing one is {missing.sum}."}
  answer: "{missing}"
  other_ways:
    - - {name: rest, sum: "360 − {a}", unit: "°", ask: "How much of the full turn is left after the angle of {a}?", why: "That leaves {rest.sum}."}
      - {name: last, sum: "{rest} − {b}", unit: "°", why: "Taking away the other angle leaves {last.sum}."}
  slips:
    - &half_for_full
      belief: Uses a half turn instead of a full turn.
      lines: [{name: slip, sum: "180 − {known}, {known} − 180", take: greatest, unit: "°"}]
      answer: "{slip}"
      counter: {ask: "If you turn through 180°, have you gone all the way round or halfway?", answer: halfway, accepted: [half, half way], wrong: [all the way round, all the way], why: "180° is only halfway round. These angles go all the way."}
    - belief: Stops at the total of the known angles.
      lines: [{name: slip, sum: "{known}", unit: "°"}]
      answer: "{slip}"
      counter: {ask: "Test it. What do {a}, {b} and your {slip} add up to?", sum: "{known} + {slip}", unit: "°", why: "They make {result}, but a full turn is 360°."}

- name: Four angles round a point
  note: Missing angles around a point
  idea: Angles round a point make a full turn, so the missing angle is what the known ones leave.
  examples:
    - {question: "Four angles meet at a point. Three of them are [a 100°], [b 70°] and [c 80°]. What is the fourth?", answer: "110°"}
    - {question: "Angles of [a 90°], [b 120°], [c 65°] and x fit around a point. Find x.", answer: "85°"}
    - {question: "A spinner has four sectors. Three have angles of [a 45 degrees], [b 135 degrees] and [c 60 degrees] at the centre. What is the angle of the last sector?", answer: "120 degrees"}
    - {question: "Work out the missing angle round a point when the other angles are [a 37°], [b 142°] and [c 88°].", answer: "93°"}
    - {question: "A full turn is made of angles measuring [a 52°], [b 74°], [c 96°] and y. Calculate y.", answer: "138°"}
  lines:
    - *point
    - &three_known
      name: known
      sum: "{a} + {b} + {c}"
      unit: "°"
      ask: "How much of that do the three angles you know use up?"
      smaller: "What is {known.expression}?"
      why: "The three known angles use up {known.sum}."
    - *left_of_turn
  answer: "{missing}"
  other_ways: &from_a_turn
    - - {name: rest, sum: "360 − {a} − {b}", unit: "°", ask: "How much of the 360° is left after the angles of {a} and {b}?", why: "That leaves {rest.sum}."}
      - {name: last, sum: "{rest} − {c}", unit: "°", why: "Taking away the other angle leaves {last.sum}."}
  slips:
    - *half_for_full
    - &stops_at_three
      belief: Stops at the total of the known angles.
      lines: [{name: slip, sum: "{known}", unit: "°"}]
      answer: "{slip}"
      counter: &test_four {ask: "Test it. What do {a}, {b}, {c} and your {slip} add up to?", sum: "{known} + {slip}", unit: "°", why: "They make {result}, but they should make 360°."}
    - &leaves_one_out
      belief: Leaves out one of the known angles.
      lines: [{name: slip, sum: "360 − {a} − {b}", unit: "°"}]
      answer: "{slip}"
      counter: *test_four

- name: The fourth angle of a quadrilateral
  note: The angles inside a quadrilateral or other polygon
  idea: A quadrilateral splits into two triangles, so its angles make a full turn and the missing one is what the others leave.
  examples:
    - {question: "Three angles of a quadrilateral are [a 80°], [b 95°] and [c 110°]. What is the fourth angle?", answer: "75°"}
    - {question: "A quadrilateral has angles of [a 70°], [b 120°], [c 90°] and x. Find x.", answer: "80°"}
    - {question: "In quadrilateral ABCD, angle A is [a 64°], angle B is [b 118°] and angle C is [c 73°]. Work out angle D.", answer: "105°"}
    - {question: "A four-sided field has corners of [a 85 degrees], [b 100 degrees] and [c 55 degrees]. How big is the angle at the last corner?", answer: "120 degrees"}
    - {question: "The interior angles of a kite are [a 115°], [b 115°], [c 48°] and y. Calculate the missing angle.", answer: "82°"}
  lines:
    - ask: "What do the four angles of any four-sided shape add up to?"
      answer: "360°"
      wrong: ["180°", "540°"]
      smaller: "A line from corner to corner splits the shape into two triangles. What is 2 × 180°?"
      why: "A four-sided shape splits into two triangles, so its angles add up to 360°."
    - *three_known
    - {name: missing, sum: "360 − {known}", unit: "°", why: "The four angles add up to 360°, so the missing one is {missing.sum}."}
  answer: "{missing}"
  other_ways: *from_a_turn
  slips:
    - belief: Uses the total for a triangle.
      lines: [{name: slip, sum: "180 − {known}, {known} − 180", take: greatest, unit: "°"}]
      answer: "{slip}"
      counter: {ask: "A square has four sides too. What do its four right angles add up to?", answer: "360°", wrong: ["180°"], why: "They make 360°, and so do the angles of every four-sided shape."}
    - *stops_at_three
    - *leaves_one_out

- name: The angle sum of a polygon
  note: The angles inside a quadrilateral or other polygon
  idea: A polygon splits into two fewer triangles than it has sides, and each triangle brings a half turn.
  examples:
    - {question: "What is the sum of the interior angles of a polygon with [n 7] sides?", answer: "900°"}
    - {question: "An octagon has [n 8] sides. What do its interior angles add up to?", answer: "1080°"}
    - {question: "Find the total of the angles inside a [n 12]-sided polygon.", answer: "1800°"}
    - {question: "A tile has [n five] straight sides. Work out the sum of its angles.", answer: "540 degrees"}
    - {question: "Calculate the interior angle sum of a shape with [n 20] sides.", answer: "3240°"}
  lines:
    - &split
      name: triangles
      sum: "{n} − 2"
      ask: "Picture a shape with {n.number} sides and join one corner to all the others. How many triangles do you get?"
      smaller: "There are always two fewer triangles than sides. What is {triangles.expression}?"
      why: "Lines from one corner split the shape into {triangles.sum} triangles."
    - *triangle
    - {name: total, sum: "{triangles} × 180", unit: "°", why: "Each triangle brings 180°, so the angles add up to {total.sum}."}
  answer: "{total}"
  other_ways:
    - - {name: all, sum: "{n} × 180", unit: "°", ask: "Join the centre to every corner to make {n.number} triangles. What do all their angles add up to?", why: "They make {all.sum}."}
      - {name: last, sum: "{all} − 360", unit: "°", why: "The full turn at the centre is not at a corner, which leaves {last.sum}."}
  slips:
    - belief: Counts one triangle for every side.
      lines: [{name: slip, sum: "{n} × 180", unit: "°"}]
      answer: "{slip}"
      counter: &square_split {ask: "A square has four sides. How many triangles do you get when you cut it once from corner to corner?", answer: "2", wrong: ["4"], why: "You get two, so there are two fewer triangles than sides."}
    - belief: Thinks the angles inside every polygon make a full turn.
      answer: "360°"
      counter: {ask: "Compare the angle totals of a triangle and a square. Does an extra side make the total bigger or keep it the same?", answer: bigger, accepted: [more], wrong: [the same, same], why: "Each extra side adds another triangle, so the total grows."}

- name: Each interior angle of a regular polygon
  note: The angles inside a quadrilateral or other polygon
  idea: Split the polygon into triangles to find the total of its angles, then share that equally between its corners.
  examples:
    - {question: "What is the size of each interior angle of a regular polygon with [n 8] sides?", answer: "135°"}
    - {question: "A regular pentagon has [n 5] sides. Find the size of one interior angle.", answer: "108°"}
    - {question: "Work out the measure of an interior angle of a regular [n 12]-sided polygon.", answer: "150°"}
    - {question: "A tile is a regular shape with [n six] equal sides. How big is the angle inside each corner?", answer: "120 degrees"}
    - {question: "A coin is a regular polygon with [n 7] sides. Calculate each interior angle to 1 decimal place.", answer: "128.6°"}
  lines:
    - *split
    - name: total
      sum: "{triangles} × 180"
      unit: "°"
      ask: "What do all the angles inside the shape add up to?"
      smaller: "Each triangle brings 180°. What is {total.expression}?"
      why: "Each triangle brings 180°, so the angles add up to {total.sum}."
    - {name: each, sum: "{total} ÷ {n}", unit: "°", why: "The angles of a regular shape are all equal, so each is {each.sum}."}
  answer: "{each}"
  other_ways:
    - - {name: outside, sum: "360 ÷ {n}", unit: "°", ask: "Walking round the shape, you make one full turn. How many degrees do you turn at each corner?", why: "Each exterior angle is {outside.sum}."}
      - {name: inside, sum: "180 − {outside}", unit: "°", why: "The interior and exterior angles make a straight line: {inside.sum}."}
  slips:
    - belief: Finds the exterior angle.
      lines: [{name: slip, sum: "360 ÷ {n}", unit: "°", needs: ["{n} ≥ 5"]}]
      answer: "{slip}"
      counter: {ask: "Picture a regular shape with {n.number} sides. Is each inside corner wider or narrower than a right angle?", answer: wider, accepted: [bigger, obtuse], wrong: [narrower, smaller, acute], why: "Each corner is wider than a right angle, so {slip} is too small."}
    - belief: Stops at the total of the angles.
      lines: [{name: slip, sum: "{total}", unit: "°"}]
      answer: "{slip}"
      counter: {ask: "Is {slip} one corner of the shape or all the corners together?", answer: all the corners together, accepted: [all, all of them, together], wrong: [one corner, one], why: "It is all the corners together, and the question asks for just one."}
    - belief: Counts one triangle for every side.
      answer: "180°"
      counter: *square_split

- name: The longest side of a right-angled triangle
  note: Pythagoras, finding the longest side
  idea: The squares on the two shorter sides of a right-angled triangle add up to the square on the longest side.
  examples:
    - {question: "A right-angled triangle has shorter sides of [a 6 cm] and [b 8 cm]. How long is the hypotenuse?", answer: "10 cm"}
    - {question: "A boat sails [a 5 km] north and then [b 12 km] east. How far is it from its start in a straight line?", answer: "13 km"}
    - {question: "A rectangle is [a 15 m] long and [b 8 m] wide. Find the length of its diagonal.", answer: "17 m"}
    - {question: "The foot of a ladder is [a 7 feet] from a wall, and the top reaches [b 24 feet] up the wall. How long is the ladder?", answer: "25 feet"}
    - {question: "The legs of a right triangle are [a 4] and [b 7]. Use Pythagoras' theorem to find the longest side to 1 decimal place.", answer: "8.1"}
  lines:
    - ask: "The {a} and the {b} meet at a right angle. Is the length you want the longest side of the triangle or a shorter side?"
      answer: the longest side
      accepted: [longest, the hypotenuse, longer]
      wrong: [a shorter side, shorter]
      smaller: "Sketch the triangle. Is the side opposite the right angle the longest side or a shorter one?"
      why: "It is opposite the right angle, so it is the longest side, called the hypotenuse."
    - name: square
      sum: "{a} × {a} + {b} × {b}"
      ask: "Picture a square drawn on each side of the triangle. What is the area of the square on the longest side?"
      smaller: "It equals the two smaller squares together. What is {square.expression}?"
      why: "The square on the longest side equals the other two squares together: {square.sum}."
    - {name: c, sum: "{square}", take: root, unit: answer, why: "The side of that square is its square root: {c.sum}."}
  answer: "{c}"
  other_ways:
    - - {name: scale, sum: "{a}, {b}", take: hcf, needs: ["{scale} > 1"], ask: "What is the biggest number that divides into both {a.number} and {b.number}?", why: "Both sides divide by {scale}."}
      - {name: small, sum: "{c} ÷ {scale}", whole: true, ask: "Divide both sides by {scale}. What is the longest side of that smaller triangle?", why: "The smaller triangle's longest side is {small}."}
      - {name: back, sum: "{small} × {scale}", unit: answer, why: "Scaling back up gives {back.sum}."}
  slips:
    - belief: Adds the two sides without squaring.
      lines: [{name: slip, sum: "{a} + {b}", unit: answer}]
      answer: "{slip}"
      counter: {ask: "Going along both sides is {slip}. Is cutting straight across shorter or the same?", answer: shorter, accepted: [less], wrong: [the same, same], why: "Cutting across is shorter, so the side must be less than {slip}."}
    - &no_root
      belief: Forgets to take the square root.
      lines: [{name: slip, sum: "{square}", unit: answer}]
      answer: "{slip}"
      counter: {ask: "You got {square} from squaring. Is it the area of a square or the length of its side?", answer: the area, accepted: [area, the area of a square], wrong: [the length, length, side], why: "It is the area of the square, and you still need the length of its side."}
    - belief: Subtracts the squares.
      lines: [{name: gap, sum: "{a}^2 − {b}^2, {b}^2 − {a}^2", take: greatest}, {name: slip, sum: "{gap}", take: root, unit: answer}, {name: longer, sum: "{a}, {b}", take: greatest, unit: a}]
      answer: "{slip}"
      counter: {ask: "Should the side opposite the right angle be longer or shorter than {longer}?", answer: longer, accepted: [more, bigger], wrong: [shorter, less], why: "It is the longest side, so it must be more than {longer}."}

- name: A shorter side of a right-angled triangle
  note: Pythagoras, finding a shorter side
  idea: The square on the longest side is the other two squares together, so take the known square away to find the missing one.
  examples:
    - {question: "A right-angled triangle has a hypotenuse of [c 13 cm] and a shorter side of [a 5 cm]. How long is the other side?", answer: "12 cm"}
    - {question: "A [c 10 m] ladder leans against a wall, with its foot [a 6 m] from the wall. How high up the wall does it reach?", answer: "8 m"}
    - {question: "A rectangular screen is [a 15 inches] wide and has a diagonal of [c 17 inches]. Find its height.", answer: "8 inches"}
    - {question: "A kite is flying [a 24 feet] above the ground on a straight string [c 25 feet] long. How far away is it along the ground?", answer: "7 feet"}
    - {question: "A right triangle has a leg of [a 4] and a longest side of [c 9]. Use Pythagoras' theorem to find the missing leg to 1 decimal place.", answer: "8.1"}
  lines:
    - ask: "Sketch the right-angled triangle. Is the length you want its longest side or a shorter side?"
      answer: a shorter side
      accepted: [shorter, short, a leg]
      wrong: [the longest side, longest, the hypotenuse]
      smaller: "The {c} is opposite the right angle. Is the missing side longer or shorter than that?"
      why: "The {c} is opposite the right angle, so it is the longest side and you want a shorter one."
    - name: big
      sum: "{c} × {c}"
      ask: "Picture a square drawn on each side of the triangle. What is the area of the biggest square?"
      smaller: "Its sides are {c} long. What is {big.expression}?"
      why: "The square on the longest side is {big.sum}."
    - name: square
      sum: "{big} − {a} × {a}"
      ask: "The two smaller squares make {big} together. What is the area of the square on the missing side?"
      smaller: "Take away the square on the side of {a}. What is {big} − ({a.number} × {a.number})?"
      why: "Taking away the square on the known side leaves {square.sum}."
    - {name: b, sum: "{square}", take: root, unit: answer, why: "The missing side is the square root of that: {b.sum}."}
  answer: "{b}"
  other_ways:
    - - {name: scale, sum: "{a}, {c}", take: hcf, needs: ["{scale} > 1"], ask: "What is the biggest number that divides into both {a.number} and {c.number}?", why: "Both sides divide by {scale}."}
      - {name: small, sum: "{b} ÷ {scale}", whole: true, ask: "Divide both sides by {scale}. What is the missing side of that smaller triangle?", why: "The smaller triangle's missing side is {small}."}
      - {name: back, sum: "{small} × {scale}", unit: answer, why: "Scaling back up gives {back.sum}."}
  slips:
    - belief: Adds the squares, as for the longest side.
      lines: [{name: both, sum: "{big} + {a} × {a}"}, {name: slip, sum: "{both}", take: root, unit: answer}]
      answer: "{slip}"
      counter: {ask: "The {c} is opposite the right angle. Should the missing side be longer or shorter than that?", answer: shorter, accepted: [less, smaller], wrong: [longer, more], why: "No side is longer than the one opposite the right angle, so {slip} is too long."}
    - belief: Subtracts the sides without squaring.
      lines: [{name: slip, sum: "{c} − {a}", unit: answer}]
      answer: "{slip}"
      counter: {ask: "Sticks of {a} and {slip} only just reach along one of {c}. Would the three sticks make a triangle or lie flat?", answer: lie flat, accepted: [flat, a line], wrong: [make a triangle, a triangle], why: "They would lie flat, so the missing side must be longer than {slip}."}
    - *no_root

- name: The volume of a cube
  note: The volume of a cuboid
  idea: Volume counts the unit cubes inside, and a cube's length, width and height are all the same.
  examples:
    - {question: "A cube has edges of [s 4 cm]. What is its volume?", answer: "64 cm³"}
    - {question: "Find the volume of a cube with side length [s 5 m].", answer: "125 m³"}
    - {question: "A box is a cube. Each side is [s 9 inches] long. How many cubic inches does it hold?", answer: "729 cubic inches"}
    - {question: "Work out the volume of a cube of side [s 7].", answer: "343"}
    - {question: "Each edge of a cube-shaped block measures [s 20 mm]. Calculate its volume.", answer: "8000 mm³"}
  lines:
    - needs: ["{s} > 1"]
    - name: layer
      sum: "{s} × {s}"
      ask: "Picture filling the cube with unit cubes. Every edge is {s}. How many unit cubes cover the bottom?"
      smaller: "The bottom is a square with {s.number} rows of {s.number}. What is {layer.expression}?"
      why: "One layer holds {layer.sum} unit cubes."
    - ask: "How many of those layers fill the cube?"
      answer: "{s.number}"
      smaller: "A cube is as tall as it is wide, and each layer is one unit tall. How many units tall is this cube?"
      why: "The cube is {s} tall, so there are {s.number} layers."
    - {name: volume, sum: "{layer} × {s}", unit: answer, why: "All {s.number} layers make {volume.sum}."}
  answer: "{volume}"
  other_ways:
    - - {ask: "A cube is a cuboid, so multiply length, width and height. How many times does {s.number} appear in that multiplication?", answer: "3", wrong: ["2"], why: "All three measurements are {s}."}
      - {name: back, sum: "{s} × {s} × {s}", unit: answer, why: "The volume is {back.sum}."}
  slips:
    - belief: Multiplies the edge by three instead of cubing it.
      lines: [{name: slip, sum: "3 × {s}", unit: answer, needs: ["{s} ≥ 3"]}]
      answer: "{slip}"
      counter: {sum: "{s} × {s}", ask: "How many unit cubes does it take to cover just the bottom of the cube?", why: "One layer already takes {result}, and there are {s.number} layers."}
    - belief: Finds the area of one face.
      lines: [{name: slip, sum: "{layer}", unit: answer}]
      answer: "{slip}"
      counter: {ask: "{layer} unit cubes cover the bottom. Do they fill the cube to the top?", answer: "no", wrong: ["yes"], why: "They make only one layer, and the cube is {s} tall."}
    - belief: Finds the surface area.
      lines: [{name: slip, sum: "6 × {layer}", unit: answer}]
      answer: "{slip}"
      counter: {ask: "Does adding up the six faces tell you how much fills the cube or how much covers it?", answer: how much covers it, accepted: [covers, cover, surface area], wrong: [how much fills it, fills, volume], why: "It tells you how much covers it. Volume is how much fills it."}

- name: The surface area of a cube
  note: The surface area of a cuboid
  idea: A cube is covered by six matching squares, so find the area of one and count them all.
  examples:
    - {question: "A cube has edges of [s 5 cm]. What is its surface area?", answer: "150 cm²"}
    - {question: "Find the total surface area of a cube with side length [s 3 m].", answer: "54 m²"}
    - {question: "A gift box is a cube with [s 8 inch] sides. How much paper covers it exactly?", answer: "384 square inches"}
    - {question: "Work out the surface area of a cube of side [s 7].", answer: "294"}
    - {question: "Every face of a wooden cube is painted. Each edge is [s 10 cm] long. What area is painted?", answer: "600 cm²"}
  lines:
    - name: face
      sum: "{s} × {s}"
      unit: answer
      ask: "Every edge is {s}. What is the area of one face?"
      smaller: "Each face is a square, {s} by {s}. What is {face.expression}?"
      why: "One square face covers {face.sum}."
    - ask: "How many of those faces cover the whole cube?"
      answer: "6"
      wrong: ["3", "4", "8"]
      smaller: "Think of a dice. Count the top, the bottom and the faces round the side. How many is that?"
      why: "A cube has 6 faces, all the same size."
    - {name: area, sum: "6 × {face}", unit: answer, why: "All six faces together cover {area.sum}."}
  answer: "{area}"
  other_ways:
    - - {name: seen, sum: "3 × {s} × {s}", unit: answer, ask: "What is the total area of the three faces that meet at one corner?", why: "Those three faces cover {seen.sum}."}
      - {name: back, sum: "{seen} × 2", unit: answer, why: "Each has a matching face opposite: {back.sum}."}
  slips:
    - belief: Finds the volume.
      lines: [{name: slip, sum: "{s} × {s} × {s}", unit: answer}]
      answer: "{slip}"
      counter: {ask: "Does multiplying length, width and height tell you how much fills the cube or how much covers it?", answer: how much fills it, accepted: [fills, fill, volume], wrong: [how much covers it, covers, cover], why: "It tells you how much fills it. Surface area is how much covers the faces."}
    - belief: Gives the area of one face.
      lines: [{name: slip, sum: "{face}", unit: answer}]
      answer: "{slip}"
      counter: *faces
    - belief: Counts only four faces.
      lines: [{name: slip, sum: "4 × {face}", unit: answer}]
      answer: "{slip}"
      counter: *faces
    - belief: Multiplies the edge by six instead of the area of a face.
      lines: [{name: slip, sum: "6 × {s}", unit: answer}]
      answer: "{slip}"
      counter: {ask: "Is {s} the length of an edge or the area of a face?", answer: the length of an edge, accepted: [length, edge, an edge], wrong: [the area of a face, area, face], why: "It is only a length. Each face is a square that is {s} by {s}."}

# Teaching notes. Model-written; the format is in docs/problem-format.md.
- topic: How we see things
  idea: We see an object when light from it enters our eyes, and most objects only pass on light that came from somewhere else.
  problems:
    - Which path does light take when a girl reads a book under a lamp? From the lamp to the book, then into her eyes.
    - Why can't you see anything in a completely dark cave? There is no light to reflect off objects into your eyes.
    - Which way should the arrows point on a diagram of a boy seeing a tree? From the Sun to the tree, and from the tree to his eye.
  facts:
    - You see an object when light travels from that object into your eyes.
    - Light from a lamp or the Sun bounces off the things around you in many directions.
    - Eyes take in light, and do not send out any rays of their own.
    - With no light at all, you cannot see anything, however long you wait.
    - Arrows on a ray diagram of seeing point from the light source to the object, and then to the eye.
  steps:
    - {question: "Deep in a cave with no light at all, could you see your own hand?", answer: "no", accepted: ["not at all", "I could not"], wrong: ["yes"], smaller: "With a thick blindfold keeping out all the light, can you see anything?"}
    - {question: "To read a book in the dark, do you point your torch at the page or at your face?", answer: "at the page", accepted: ["the page", "the book", "the words"], wrong: ["at my face"], smaller: "Which needs to be lit up for you to read, the words or your face?"}
    - {question: "When torchlight hits a white page, does most of it bounce off or get soaked up?", answer: "it bounces off", accepted: ["bounces", "reflects"], wrong: ["it gets soaked up"], smaller: "A lit page makes things near it brighter too, so is the light bouncing off or being soaked up?"}
    - {question: "When you shut your eyelids, what do they stop from getting in?", answer: "light", accepted: ["the light", "most of the light"], wrong: ["sound"], smaller: "What does a thick curtain keep out of a bedroom on a sunny morning?"}
  beliefs:
    - belief: Thinks that eyes send out rays to see things.
      said: ["light goes from your eyes to the thing", "your eyes send out beams to see"]
      counter: {question: "If you open your eyes wide in a pitch-black room, does the wall in front of you light up or stay dark?", answer: "it stays dark", accepted: ["dark", "stays dark"], wrong: ["it lights up"]}
    - belief: Thinks that people can see with no light once their eyes adjust.
      said: ["you can see in total darkness if you wait", "your eyes get used to having no light at all"]
      counter: {question: "Do people who spend all day exploring deep caves still need their lamps after a few hours?", answer: "yes", accepted: ["they do", "they still need them"], wrong: ["no"]}
    - belief: Thinks that light only has to reach an object, and need not travel on to the eye.
      said: ["light just has to shine on it and doesn't go into your eyes", "nothing travels from the object to your eye"]
      counter: {question: "A toy is brightly lit by a lamp, so can you still see it if a big book is between the toy and your eyes?", answer: "no", accepted: ["I cannot", "it is hidden"], wrong: ["yes"]}
  transfer: {question: "When you see a bird in a tree, does light go from the bird to your eye or from your eye to the bird?", answer: "from bird to eye", accepted: ["from the bird", "into my eye"], wrong: ["from eye to bird"]}
  asked:
    - ["Why can I see a bit in my bedroom at night?", "At night a little light still gets into a bedroom around the curtains and door, and your eyes become more sensitive to it."]
    - ["Can cats see in the dark?", "Cats can see in much dimmer light than we can, but they see nothing when there is no light at all."]
    - ["Why do a cat's eyes glow?", "A shiny layer at the back of a cat's eyes bounces back light from a lamp or a car."]
    - ["How can lots of people see the same thing at once?", "Light bounces off most objects in many directions, so some reaches each person's eyes."]
    - ["How can I see black things?", "Black things send a little light to your eyes, and they stand out against the brighter things around them."]
  glossary:
    reflect: To reflect light is to make it bounce off.
    light source: A light source is something that gives out its own light.
    ray: A ray is a line that shows the path that light takes.

- topic: Light sources and things that only reflect light
  idea: A light source gives out its own light, while the Moon, mirrors and other bright-looking things only reflect light that falls on them.
  problems:
    - Which is a source of light, the Moon, a mirror, a candle flame or a window? A candle flame.
    - Why can we see the Moon and the planets at night? They reflect light from the Sun.
    - Why does a cyclist's reflective jacket look bright in front of a car? It reflects light from the headlights back to the driver.
  facts:
    - The Sun, other stars, flames and lit bulbs give out their own light.
    - The Moon and the planets shine because sunlight bounces off them.
    - Mirrors, foil and reflective strips make no light of their own.
    - A light source can be seen in a place where there is no other light.
    - A window lets light through, but does not make any.
  steps:
    - {question: "Which could you see if it were the only thing in a pitch-black room, a lit torch or a mirror?", answer: "a lit torch", accepted: ["torch", "the torch"], wrong: ["a mirror", "both"], smaller: "Which would you fetch to find your way in a power cut, a torch or a mirror?"}
    - {question: "When a road sign suddenly shines in front of a car at night, which part of the car did the light come from?", answer: "the headlights", accepted: ["its lights", "the lamps", "headlamps"], wrong: ["the engine"], smaller: "What does a driver switch on to see the road at night?"}
    - {question: "A grey rock on a beach looks bright at midday, so what is lighting it up?", answer: "the Sun", accepted: ["sunlight", "daylight"], wrong: ["the rock itself"], smaller: "What in the sky makes the daytime bright?"}
  beliefs:
    - belief: Thinks that the Moon makes its own light.
      said: ["the moon makes its own light", "the moon glows like a lamp"]
      counter: {question: "Astronauts brought back pieces of the Moon that are plain grey rock, so would one light up a dark cupboard?", answer: "no", accepted: ["it would not"], wrong: ["yes"]}
    - belief: Thinks that shiny things are light sources.
      said: ["mirrors make light", "shiny things give out their own light"]
      counter: {question: "Could you read a book in a pitch-black room by holding a shiny spoon next to it?", answer: "no", accepted: ["I could not", "too dark"], wrong: ["yes"]}
    - belief: Thinks that a window is a light source.
      said: ["a window is a light source", "windows make the light in a room"]
      counter: {question: "On a pitch-black night with every lamp off, does a window light up a room?", answer: "no", accepted: ["it stays dark", "it does not"], wrong: ["yes"]}
  transfer: {question: "A diamond sparkles in a shop window, so would it still sparkle in a closed box with no light?", answer: "no", accepted: ["it would not", "it would be dark"], wrong: ["yes"]}
  asked:
    - ["Why is the Moon so bright if it is only rock?", "The Moon is in full sunlight and you see it against a dark sky, so even grey rock looks bright."]
    - ["How can the Sun light the Moon at night?", "The Sun is still shining when your side of the Earth faces away from it, so its light still reaches the Moon."]
    - ["Is a phone screen a light source?", "A lit phone screen gives out its own light, so it is a light source."]
    - ["Can living things make light?", "Fireflies, glow-worms and many deep-sea animals make light using chemicals in their bodies."]
    - ["Are glow-in-the-dark stickers light sources?", "Glow-in-the-dark stickers store energy from light and give it out slowly, so they are sources while they glow."]
  glossary:
    luminous: A luminous object gives out its own light.
    non-luminous: A non-luminous object makes no light of its own.
    reflect: To reflect light is to make it bounce off.

- topic: How shadows form
  idea: Light travels in straight lines, so an object that blocks it leaves a dark area on the side away from the light.
  problems:
    - Why does a shadow have the same outline as the object that makes it? Light travels in straight lines and the object blocks it.
    - A lamp is on the left of a cup. Where is the shadow? On the right, away from the lamp.
    - Why can you see a light through a straight tube but not through a bent one? Light travels in straight lines.
  facts:
    - Light travels through air in straight lines.
    - A shadow is an area that gets less light because something is in the way.
    - A shadow always falls on the side of an object that faces away from the light source.
    - Light goes straight past the edges of an object, so the shadow shows the object's outline.
    - A shadow is different from a reflection, which is made by light bouncing off a surface.
  steps:
    - {question: "Can you see your friend through a long, dark tube that is bent in the middle?", answer: "no", accepted: ["I cannot", "not if it is bent"], wrong: ["yes"], smaller: "Can you see round the corner of a building without a mirror?"}
    - {question: "When you shine a torch at a thick book, does the light get through to the other side?", answer: "no", accepted: ["it is blocked", "it stops"], wrong: ["yes"], smaller: "Can you see a lamp through a thick book?"}
    - {question: "If you walk with the Sun behind you, is the dark shape on the ground in front of you or behind you?", answer: "in front", accepted: ["in front of me", "ahead"], wrong: ["behind me"], smaller: "If sunlight is hitting your back, which ground do you shelter from it, the ground in front or the ground behind?"}
  beliefs:
    - belief: Thinks that a shadow is a reflection of the object.
      said: ["a shadow is your reflection", "shadows are light bouncing off you"]
      counter: {question: "A mirror shows the picture on your T-shirt, but does your shadow show it?", answer: "no", accepted: ["it does not", "only the outline"], wrong: ["yes"]}
    - belief: Thinks that a shadow is something dark that comes out of an object.
      said: ["your shadow comes out of your body", "your shadow is still there when there is no light"]
      counter: {question: "If you move a torch round to the other side of a toy, does the shadow move or stay put?", answer: "it moves", accepted: ["moves", "it changes sides"], wrong: ["it stays put"]}
    - belief: Thinks that a shadow falls on the same side as the light.
      said: ["the shadow is on the same side as the lamp", "shadows point towards the light"]
      counter: {question: "As you walk away from a street lamp at night, is your shadow ahead of you or back towards the lamp?", answer: "ahead of me", accepted: ["ahead", "in front"], wrong: ["towards the lamp"]}
  transfer: {question: "Two lamps shine on a footballer from different sides, so how many shadows does she have?", answer: "two", accepted: ["2", "one for each lamp"], wrong: ["one"]}
  asked:
    - ["Why aren't shadows completely black?", "Some light bounces into a shadow from the sky, the walls and other things nearby."]
    - ["Why can't I see my shadow on a cloudy day?", "Clouds scatter sunlight so that it comes from all over the sky and fills in your shadow."]
    - ["Why do some shadows have fuzzy edges?", "At the edge of a shadow only part of the lamp is hidden, so some of its light gets there."]
    - ["Does a red ball make a red shadow?", "A red ball that lets no light through makes the same dark shadow as a ball of any other colour."]
    - ["Can light ever change direction?", "Light can change direction when it bounces off something or passes into a different material, such as water."]
  glossary:
    opaque: An opaque material lets no light through.
    shadow: A shadow is a darker area where light has been blocked.
    reflection: Reflection is light bouncing off a surface.

- topic: Why shadows change size
  idea: Light spreads out from a lamp, so an object nearer the lamp blocks more of it and casts a bigger shadow.
  problems:
    - How can a puppeteer make a puppet's shadow bigger? Move the puppet closer to the lamp.
    - A torch is moved further from a toy while the toy and screen stay still. What happens to the shadow? It gets smaller.
    - Shadow height is measured with a card 10, 20 and 30 cm from a lamp. What is the pattern? The greater the distance from the lamp, the smaller the shadow.
  facts:
    - Light spreads out from a small lamp in straight lines.
    - An object close to a lamp blocks a wider spread of light, so its shadow is bigger.
    - Moving an object away from a lamp and towards a screen makes its shadow smaller.
    - Moving the screen further from an object makes the shadow from a small lamp bigger.
    - Making a lamp brighter does not change the size of a shadow.
  steps:
    - {question: "As you walk back from a wall with a torch, does the patch of light get wider or narrower?", answer: "wider", accepted: ["bigger", "it spreads out"], wrong: ["narrower"], smaller: "Does a torch beam spread out or squeeze together as it goes?"}
    - {question: "Where does your hand block more of a torch's beam, right in front of the torch or across the room?", answer: "right in front", accepted: ["near the torch", "close", "in front"], wrong: ["across the room"], smaller: "Where could one hand cover up the whole beam, near the torch or far from it?"}
    - {question: "If more of the light heading for a wall is blocked, is the dark patch bigger or smaller?", answer: "bigger", accepted: ["larger"], wrong: ["smaller"], smaller: "If you open a sunshade wider, does its patch of shade get bigger or smaller?"}
  beliefs:
    - belief: Thinks that a brighter lamp makes a bigger shadow.
      said: ["a brighter light makes a bigger shadow", "shadows shrink when the light is dimmer"]
      counter: {question: "If you slowly dim a lamp without moving anything, does a chair's shadow shrink or just get harder to see?", answer: "harder to see", accepted: ["fainter", "it fades", "same size"], wrong: ["it shrinks"]}
    - belief: Thinks that a shadow is always the same size as its object.
      said: ["a shadow is the same size as the object", "only big things make big shadows"]
      counter: {question: "Can a hand near a torch make a shadow rabbit that is bigger than the hand?", answer: "yes", accepted: ["it can"], wrong: ["no"]}
    - belief: Thinks that a shadow grows as the object moves away from the lamp.
      said: ["the further from the lamp the bigger the shadow", "moving it closer to the screen makes the shadow bigger"]
      counter: {question: "To put a whole wall in shadow with one hand, would you hold your hand near the torch or near the wall?", answer: "near the torch", accepted: ["torch", "by the light"], wrong: ["near the wall"]}
  transfer: {question: "A moth flies from a wall towards a lamp, so does its shadow on the wall grow or shrink?", answer: "it grows", accepted: ["grows", "gets bigger"], wrong: ["it shrinks"]}
  asked:
    - ["Why does my shadow not grow when I step towards the Sun?", "The Sun is so far away that taking a few steps towards it makes no difference to the size of your shadow."]
    - ["How small can a puppet's shadow get?", "When a flat puppet lies against the screen, its shadow is the same size as the puppet."]
    - ["Why do big shadows look blurry?", "An object near a lamp hides only part of the lamp from a wide band of the screen, which makes a soft edge."]
    - ["Does turning the object change its shadow?", "Turning an object can change the outline that faces the lamp, which changes the shadow's shape."]
    - ["How do I make a shadow test fair?", "For a fair test of shadow size, use the same object and lamp, keep the lamp and screen still, and move only the object."]
  glossary:
    cast: To cast a shadow is to make one by blocking light.
    screen: A screen is a flat surface for light and shadows to fall on.

- topic: Transparent, translucent and opaque materials
  idea: Materials differ in whether light passes straight through them, gets through but is scattered, or does not get through at all.
  problems:
    - Which word describes frosted glass that lets in light but cannot be seen through clearly? Translucent.
    - Which makes the darkest shadow, cling film, tracing paper or cardboard? Cardboard, because it is opaque.
    - What property makes glass suitable for a shop window? It is transparent.
  facts:
    - A transparent material, such as clear glass, lets light pass straight through so you can see clearly.
    - A translucent material, such as tracing paper, scatters the light that gets through, so things behind look blurry.
    - An opaque material, such as wood or metal, lets no light through.
    - Opaque objects make the darkest shadows, and flat transparent sheets make very faint ones.
    - Light that hits an opaque object is either reflected or absorbed.
  steps:
    - {question: "Which could you read a book through, clear glass or cardboard?", answer: "clear glass", accepted: ["glass"], wrong: ["cardboard"], smaller: "What are windows made of so that you can see outside?"}
    - {question: "Does daylight get into a bathroom through a frosted window?", answer: "yes", accepted: ["some does", "it does"], wrong: ["no"], smaller: "With the lamp off at midday, can you still see in a room with a frosted window?"}
    - {question: "Do things on the other side of a frosted window look sharp or blurry?", answer: "blurry", accepted: ["fuzzy", "not clear"], wrong: ["sharp"], smaller: "Are things sharp or blurry through a steamed-up window?"}
    - {question: "Which would keep a bedroom darkest, a blind made of tracing paper or one made of thick card?", answer: "thick card", accepted: ["card"], wrong: ["tracing paper"], smaller: "Which can a torch not shine through, tracing paper or thick card?"}
  beliefs:
    - belief: Thinks that no light gets through a material unless you can see through it.
      said: ["if you can't see through it no light gets through", "frosted glass blocks all the light"]
      counter: {question: "You cannot see the bulb through a paper lampshade, but does any light come through the paper?", answer: "yes", accepted: ["some does", "it glows"], wrong: ["no"]}
    - belief: Thinks that only dark materials can block light.
      said: ["only black things block light", "white things always let light through"]
      counter: {question: "Can you shine a torch through a white fridge door?", answer: "no", accepted: ["it is blocked", "you cannot"], wrong: ["yes"]}
    - belief: Thinks that nothing coloured can be transparent.
      said: ["coloured things can't be transparent", "transparent means it has no colour"]
      counter: {question: "Can you read a page clearly through a smooth, yellow, see-through sweet wrapper?", answer: "yes", accepted: ["I can"], wrong: ["no"]}
  transfer: {question: "Which would let light into a changing room while keeping it private, clear plastic, cloudy plastic or wood?", answer: "cloudy plastic", accepted: ["cloudy", "the translucent one"], wrong: ["clear plastic", "wood"]}
  asked:
    - ["Can something be coloured and transparent?", "Sunglasses and some sweet wrappers are coloured but still transparent, because you can see clearly through them."]
    - ["Is a mirror transparent?", "An ordinary mirror is opaque, because the metal layer behind its glass bounces the light back."]
    - ["Does thickness matter?", "Thickness can change how much light gets through, as one sheet of paper lets some through but a whole book does not."]
    - ["Where does blocked light go?", "Some blocked light bounces off, and the rest is absorbed and warms the material a little."]
    - ["How can I see glass if light goes through it?", "Glass reflects a little light and bends light at its edges, which shows you where it is."]
  glossary:
    transparent: A transparent material lets light through so that you can see clearly.
    translucent: A translucent material lets some light through, but you cannot see clearly through it.
    opaque: An opaque material lets no light through.
    scatter: To scatter light is to send it off in many directions.

- topic: How light bounces off a mirror
  idea: Light bounces off a mirror at the same angle as it arrives, so a mirror can send light in a new direction that you can predict.
  problems:
    - A ray hits a mirror with an angle of incidence of 30 degrees. What is the angle of reflection? 30 degrees.
    - How does a periscope let you see over a wall? Two slanted mirrors reflect light down the tube and into your eye.
    - How does a driver see a car behind her without turning round? Light from that car reflects off her mirror into her eyes.
  facts:
    - Light leaves a mirror at the same angle as it arrives.
    - The angles of incidence and reflection are measured from the normal, a line at right angles to the mirror.
    - Light that hits a mirror head-on goes straight back the way it came.
    - Light travels in straight lines before and after it hits a mirror.
    - A periscope uses two mirrors, each slanted at 45 degrees, to turn light through two right angles.
  steps:
    - {question: "If you roll a ball straight at a wall, head-on, which way does it bounce?", answer: "straight back", accepted: ["back", "back to me"], wrong: ["sideways"], smaller: "Does a ball rolled head-on at a wall come back to you or go off to one side?"}
    - {question: "If you roll a ball at a wall on a slant, does it come back to you or bounce away on a slant?", answer: "away on a slant", accepted: ["on a slant", "away", "at an angle"], wrong: ["back to me"], smaller: "To pass a ball to a friend by bouncing it on the floor, do you throw it straight down or on a slant?"}
    - {question: "A mirror is bouncing a spot of torchlight onto a wall, so what happens to the spot when you tilt the mirror?", answer: "it moves", accepted: ["moves", "changes place"], wrong: ["it stays still"], smaller: "When you twist a shiny watch, does its spot of light on the ceiling move or stay still?"}
  beliefs:
    - belief: Thinks that a mirror always sends light back to where it came from.
      said: ["light always bounces straight back", "a mirror sends light back to the torch every time"]
      counter: {question: "If you stand well to one side of a mirror, do you see yourself or the other side of the room?", answer: "the other side", accepted: ["the room", "other side of the room"], wrong: ["myself"]}
    - belief: Thinks that light curves round the corners of a periscope.
      said: ["light curves round inside a periscope", "light just follows the tube round corners"]
      counter: {question: "If you took the mirrors out of a periscope, could you still see over a wall with it?", answer: "no", accepted: ["you could not"], wrong: ["yes"]}
    - belief: Thinks that you see a thing in a mirror because light goes out from your eyes.
      said: ["light goes from your eye to the mirror and then to the object", "the arrows in a periscope start at your eye"]
      counter: {question: "With no light at all in a room, can you see anything by staring into a mirror?", answer: "no", accepted: ["nothing", "I cannot"], wrong: ["yes"]}
  transfer: {question: "If you can see a bus driver's eyes in her mirror, could she see yours in it too?", answer: "yes", accepted: ["she could"], wrong: ["no"]}
  asked:
    - ["What is the normal for?", "The normal is a guide line at right angles to a mirror, and the angles of the arriving and leaving rays are measured from it."]
    - ["Why does my reflection seem to be behind the mirror?", "Your brain treats light as if it came in a straight line, so reflected light seems to start behind the mirror."]
    - ["Why does writing look backwards in a mirror?", "Writing looks backwards in a mirror because you turn it round to face the mirror, which shows each letter straight opposite where it now is."]
    - ["What is a mirror made of?", "Most mirrors are glass with a very smooth, thin layer of metal on the back."]
    - ["Do curved mirrors follow the same rule?", "Light bounces off each tiny part of a curved mirror at equal angles, but the parts face different ways, so things look stretched or squashed."]
  glossary:
    normal: The normal is an imaginary line at right angles to a surface.
    angle of incidence: The angle of incidence is the angle between the arriving ray and the normal.
    angle of reflection: The angle of reflection is the angle between the leaving ray and the normal.
    periscope: A periscope is a tube with mirrors that lets you see over or round things.

- topic: Why only smooth surfaces show a reflection
  idea: A smooth surface reflects light in an orderly way and forms an image, while a rough surface scatters light in many directions.
  problems:
    - Why can you see your face in a mirror but not in white paper? Paper is rough and scatters the light.
    - Why does the reflection in a lake disappear when the wind blows? Ripples reflect the light in many directions.
    - Which reflects a beam of light best in one direction, polished metal, brick or cloth? Polished metal.
  facts:
    - Both smooth and rough surfaces reflect light.
    - Rays that arrive side by side at a smooth, flat surface leave side by side, so you see a clear image.
    - The tiny bumps on a rough surface face different ways and scatter light in many directions.
    - Paper feels smooth, but under a microscope it is a rough tangle of fibres.
    - White paper reflects most of the light that hits it, even though it shows no image.
  steps:
    - {question: "Where can you see your face better, in a still puddle or in a rippling one?", answer: "a still puddle", accepted: ["still", "the still one"], wrong: ["a rippling one"], smaller: "Which is more like a flat mirror, still water or rippling water?"}
    - {question: "If you drop lots of bouncy balls on bumpy cobbles, do they all bounce the same way or in different directions?", answer: "in different directions", accepted: ["different", "all over", "everywhere"], wrong: ["the same way"], smaller: "Does bumpy ground send a ball the same way every time or in different directions?"}
    - {question: "When you polish a dull shoe until it shines, are you making it smoother or rougher?", answer: "smoother", accepted: ["smooth"], wrong: ["rougher"], smaller: "Does a shiny marble feel smooth or rough?"}
  beliefs:
    - belief: Thinks that only shiny things reflect light.
      said: ["only mirrors and shiny things reflect light", "paper does not reflect any light"]
      counter: {question: "Paper makes no light of its own, so when you see it, must light be bouncing off it?", answer: "yes", accepted: ["it must", "it is"], wrong: ["no"]}
    - belief: Thinks that the material alone decides whether you see an image.
      said: ["you can see your face in anything metal", "bumps make no difference to a reflection"]
      counter: {question: "If you crumple a smooth sheet of foil, can you see your face in it as well as before?", answer: "no", accepted: ["worse", "not as well"], wrong: ["yes"]}
  transfer: {question: "Which is more likely to show a picture of the window, a polished wooden table or a rough wooden plank?", answer: "the polished table", accepted: ["table", "polished"], wrong: ["the rough plank"]}
  asked:
    - ["Why do wet roads look shiny?", "A wet road looks shiny because water fills its little dips and makes a smoother surface."]
    - ["Why isn't a cinema screen a mirror?", "A cinema screen needs to scatter light so that the picture can be seen from every seat."]
    - ["Why can't I see myself in a steamed-up mirror?", "A steamed-up mirror is covered in thousands of tiny water drops, which scatter the light."]
    - ["Does light still bounce at equal angles on a rough surface?", "On a rough surface each ray of light still bounces at equal angles, but each one hits a tiny patch that is tilted differently."]
    - ["Why can I see myself in a shiny black car?", "The smooth paint on a shiny black car reflects a little light in an orderly way, which is enough to form an image."]
  glossary:
    diffuse reflection: Diffuse reflection is light bouncing off a rough surface in many directions.
    specular reflection: Specular reflection is light bouncing off a smooth surface in an orderly way.
    image: An image is a picture of something formed by light, such as your face in a mirror.

- topic: Why a straw looks bent in water
  idea: Light changes speed when it passes from one clear material into another, which makes it change direction if it crosses at a slant.
  problems:
    - Why does a pencil in a glass of water look broken? Light is refracted as it passes from water to air.
    - Why does a swimming pool look shallower than it really is? Light from the bottom bends as it leaves the water.
    - What happens to a ray that enters a glass block at an angle? It slows down and bends towards the normal.
  facts:
    - Light travels more slowly in water or glass than in air.
    - Refraction is the change of direction when light crosses into a different material at a slant.
    - Your brain treats light as if it came in a straight line, so things under water seem to be in the wrong place.
    - Light bends towards the normal as it enters glass from air, and away from the normal as it leaves.
    - Light that meets a glass surface head-on changes speed but does not bend.
    - In reflection light bounces off a surface, but in refraction light passes through.
  steps:
    - {question: "A straw looks bent in a glass of water, but what shape is it when you lift it out?", answer: "straight", accepted: ["still straight", "not bent"], wrong: ["bent"], smaller: "When you take a straight straw out of your drink, is it straight or bent?"}
    - {question: "Light from a coin at the bottom of a pool goes through water, and then through what to reach you at the poolside?", answer: "air", accepted: ["the air"], wrong: ["more water"], smaller: "What is between the top of the water and your face?"}
    - {question: "If one front wheel of a toy car rolls onto carpet and slows down first, does the car go straight on or turn?", answer: "it turns", accepted: ["turn", "swerves", "changes direction"], wrong: ["straight on"], smaller: "If you drag one foot while sledging, does the sledge go straight or turn?"}
  beliefs:
    - belief: Thinks that the object really bends in water.
      said: ["the water bends the straw", "the pencil really goes bent in the water"]
      counter: {question: "A steel rod looks bent in a bowl of water, so would it feel bent or straight if you ran your finger down it?", answer: "straight", accepted: ["it feels straight"], wrong: ["bent"]}
    - belief: Thinks that the bent look comes from light bouncing off the top of the water.
      said: ["the bent straw is just a reflection", "light bounces off water and never goes through"]
      counter: {question: "When you see a pebble at the bottom of a clear stream, has its light come through the water?", answer: "yes", accepted: ["it has", "through the water"], wrong: ["no"]}
    - belief: Thinks that light bends every time that it enters glass or water.
      said: ["light always bends when it goes into glass", "a ray bends even if it goes in head-on"]
      counter: {question: "If both front wheels of a toy car roll onto carpet at the same moment, does it turn or carry straight on?", answer: "straight on", accepted: ["straight", "it just slows"], wrong: ["it turns"]}
  transfer: {question: "A heron looks at a fish on a slant through the water, so is the fish exactly where it seems to be?", answer: "no", accepted: ["it is deeper", "somewhere else"], wrong: ["yes"]}
  asked:
    - ["Why does slowing down make light turn?", "When light enters water or glass at a slant, one side of each wave slows before the other side, which swings the wave round."]
    - ["Does light speed up again when it comes out?", "Light goes back to its faster speed as soon as it leaves water or glass and returns to the air."]
    - ["Why don't things look bent through a window?", "Light bends one way going into flat glass and back again coming out, so it carries on in the same direction."]
    - ["Is a pool deeper than it looks?", "Water is deeper than it looks from above, so always check the depth signs at a pool."]
    - ["Does light curve inside the water?", "Light changes direction at the surface of water, and then travels straight through the water."]
  glossary:
    refraction: Refraction is the change in direction of light as it passes into a different material.
    reflection: Reflection is light bouncing off a surface.
    normal: The normal is an imaginary line at right angles to a surface.

- topic: Prisms and rainbows
  idea: White light is a mixture of colours, which spread apart in glass or water because each colour bends by a different amount.
  problems:
    - What happens when white light passes through a prism? It is dispersed into a spectrum of colours.
    - What two things are needed to make a rainbow? Sunlight and drops of water.
    - Which colour is refracted most by a glass prism? Violet.
  facts:
    - White light from the Sun is a mixture of all the colours of the rainbow.
    - A prism bends each colour of light by a different amount, so the colours spread apart.
    - A glass prism bends violet light the most and red light the least.
    - A prism separates colours that are already in the light, and adds none of its own.
    - Raindrops bend, reflect and spread out sunlight to make a rainbow.
    - The colours of the spectrum are usually listed as red, orange, yellow, green, blue, indigo and violet.
  steps:
    - {question: "As well as rain, what do you need for a rainbow to appear?", answer: "sunshine", accepted: ["the Sun", "sunlight", "light"], wrong: ["wind", "thunder"], smaller: "Do you see rainbows when the Sun comes out or when the whole sky is dark grey?"}
    - {question: "Does a drop of clean rainwater have any coloured dye in it?", answer: "no", accepted: ["it is clear", "none"], wrong: ["yes"], smaller: "Does clean rain leave coloured spots on a white shirt?"}
    - {question: "If runners in a bunch each turn by a different amount, do they stay together or spread out?", answer: "they spread out", accepted: ["spread out", "split up", "separate", "apart"], wrong: ["they stay together"], smaller: "If you turn a little and your friend turns a lot, do you walk together or apart?"}
  beliefs:
    - belief: Thinks that the prism adds the colours.
      said: ["the prism puts colour into the light", "the colours come from the glass"]
      counter: {question: "Pure red light goes into a prism and only red comes out, so did the prism add any colours?", answer: "no", accepted: ["none", "it did not"], wrong: ["yes"]}
    - belief: Thinks that white light has no colours in it.
      said: ["white light has no colours in it", "white is a single pure colour"]
      counter: {question: "Up close, a white patch on a phone screen is tiny red, green and blue lights, so is that white one colour or a mixture?", answer: "a mixture", accepted: ["mixture", "mixed"], wrong: ["one colour"]}
    - belief: Thinks that all colours bend by the same amount.
      said: ["all the colours bend the same in a prism", "red and violet light refract by the same amount"]
      counter: {question: "If runners in a bunch all turn by exactly the same amount, do they fan out or stay together?", answer: "they stay together", accepted: ["together", "stay"], wrong: ["they fan out"]}
  transfer: {question: "If you gathered all the colours from a prism back into one spot, what colour would the spot be?", answer: "white", accepted: ["white light"], wrong: ["black", "brown"]}
  asked:
    - ["Why do mixed paints go brown instead of white?", "Each paint soaks up some colours of light, so mixing paints leaves less light to reach your eyes."]
    - ["Are there exactly seven colours?", "A rainbow changes smoothly through a huge number of shades, and seven is just a traditional way to name them."]
    - ["Where should I look for a rainbow?", "To find a rainbow, stand with the Sun behind you and look towards the rain."]
    - ["Why do the colours bend differently?", "Each colour of light travels at a slightly different speed in glass, and the slower colours bend more."]
    - ["Can I get to the end of a rainbow?", "A rainbow is light reaching your eyes from a certain angle, so it moves as you move."]
  glossary:
    prism: A prism for light is a clear block, often with triangular ends, that bends the light passing through.
    spectrum: A spectrum is the band of colours made when light is spread out.
    dispersion: Dispersion is the spreading of light into its separate colours.

- topic: Why objects look coloured
  idea: An object looks the colour of the light that it reflects, and it absorbs the other colours that fall on it.
  problems:
    - Why does a leaf look green in white light? It reflects green light and absorbs most of the other colours.
    - What colour does a blue shirt look in pure red light? Black, because it absorbs the red and there is no blue to reflect.
    - What does a black object do to the light that hits it? It absorbs nearly all of it.
  facts:
    - White light is a mixture of all the colours of the rainbow.
    - A red object reflects red light and absorbs most of the other colours.
    - A white object reflects all colours well, and a black object absorbs nearly all of them.
    - An object that makes no light of its own looks black when the light shining on it has none of the colours that it reflects.
    - A white object looks the colour of whatever light shines on it.
  steps:
    - {question: "Raindrops can spread sunlight into a rainbow, so does sunlight hold one colour or many?", answer: "many", accepted: ["lots", "many colours", "all of them"], wrong: ["one"], smaller: "Does a rainbow have one colour or many?"}
    - {question: "When you look at a red apple, what colour of light is coming from it to your eyes?", answer: "red", accepted: ["red light"], wrong: ["green", "white"], smaller: "When a traffic light looks red, what colour of light is reaching you?"}
    - {question: "If hardly any light comes from an object to your eyes, what colour does it look?", answer: "black", accepted: ["dark"], wrong: ["white"], smaller: "What colour does the mouth of a deep, unlit tunnel look?"}
  beliefs:
    - belief: Thinks that an object absorbs the colour that we see.
      said: ["a red apple absorbs red light", "things look the colour they soak up"]
      counter: {question: "If an apple soaked up all the red light, would any red be left to reach your eyes?", answer: "no", accepted: ["none"], wrong: ["yes"]}
    - belief: Thinks that objects look the same colour in any light.
      said: ["things look the same colour in any light", "a blue shirt always looks blue"]
      counter: {question: "What colour does a white T-shirt look under a red disco light?", answer: "red", accepted: ["reddish"], wrong: ["white"]}
    - belief: Thinks that coloured light mixes with an object's colour as paint does.
      said: ["red light on a blue shirt makes it purple", "the light's colour mixes with the object's colour like paint"]
      counter: {question: "A shirt can bounce back only blue light and only red light shines on it, so how much light bounces back?", answer: "none", accepted: ["nothing", "no light", "zero"], wrong: ["some purple", "all of it"]}
  transfer: {question: "A sock reflects only green light, so what colour does it look in a room lit only by red light?", answer: "black", accepted: ["dark", "very dark"], wrong: ["green", "red", "brown"]}
  asked:
    - ["What happens to the absorbed light?", "The energy of absorbed light usually warms the object a little."]
    - ["Why doesn't red light on a blue shirt make purple?", "A pure blue shirt soaks up red light, and red light has no blue in it to bounce back."]
    - ["Is black a colour of light?", "Black is what you see when little or no light comes from something."]
    - ["Why does my blue top not go fully black under party lights?", "Most dyes reflect a mixture of colours, and most party lights give out a mixture too."]
    - ["Why does a banana look yellow?", "A banana reflects red, yellow and green light, and your eyes and brain see that mixture as yellow."]
  glossary:
    absorb: To absorb light is to take it in, so that it does not bounce off or pass through.
    reflect: To reflect light is to make it bounce off.
    emit: To emit light is to give it out, as a lamp does.

- topic: How colour filters work
  idea: A colour filter lets its own colour of light through and absorbs the others, so it only ever takes light away.
  problems:
    - White light shines on a red filter. What comes out? Red light only, as the other colours are absorbed.
    - What is seen when white light meets a red filter and then a blue filter? Almost no light, so it looks black.
    - What colour does a green leaf look through a red filter? Black or very dark.
  facts:
    - White light is a mixture of all the colours of the rainbow.
    - A red filter lets red light through and absorbs the other colours.
    - A filter does not dye light or add any colour to it.
    - Light is dimmer after passing through a filter, because some has been absorbed.
    - A pure red filter and a pure blue filter together block all the light, because each absorbs what the other lets through.
  steps:
    - {question: "What colour does white paper look through a clear red sweet wrapper?", answer: "red", accepted: ["reddish"], wrong: ["white"], smaller: "What colour of light comes out of a torch covered in see-through red plastic?"}
    - {question: "Does the world look brighter or dimmer through coloured sunglasses?", answer: "dimmer", accepted: ["darker"], wrong: ["brighter"], smaller: "Do sunglasses make a dazzling day look brighter or dimmer?"}
    - {question: "If one gate lets only red cars through and the next lets only blue cars through, how many cars get past both?", answer: "none", accepted: ["0", "zero", "no cars"], wrong: ["all of them", "the blue ones"], smaller: "After a gate that lets only red cars through, how many blue cars are left?"}
  beliefs:
    - belief: Thinks that a filter adds colour to light.
      said: ["the filter dyes the light", "a red filter adds red to the light"]
      counter: {question: "Pure blue light shines on a red filter and nothing comes out, so did the filter turn that light red?", answer: "no", accepted: ["it blocked it", "it absorbed it"], wrong: ["yes"]}
    - belief: Thinks that a filter blocks its own colour.
      said: ["a red filter stops red light", "a green filter takes the green out"]
      counter: {question: "What colour of light reaches your eyes through the green glass of a stained-glass window?", answer: "green", accepted: ["green light"], wrong: ["red", "everything except green"]}
    - belief: Thinks that two filters mix their colours as paints do.
      said: ["a red filter and a blue filter make purple light", "two filters add their colours together"]
      counter: {question: "After a filter that lets only red light through, is there any blue light left for a blue filter to let through?", answer: "no", accepted: ["none"], wrong: ["yes"]}
  transfer: {question: "What colour comes out when white light goes through two green filters, one after the other?", answer: "green", accepted: ["green light", "dim green"], wrong: ["black", "white"]}
  asked:
    - ["Where do the other colours go?", "A colour filter absorbs the colours that it does not let through, and their energy warms it slightly."]
    - ["Does the order of two filters matter?", "Two colour filters give the same result in either order, because light has to get through both."]
    - ["Why does some light get through my red and blue wrappers?", "Sweet wrappers are not pure filters, so each lets a little of the other colours through."]
    - ["Why does red writing vanish through a red filter?", "Red writing vanishes through a red filter because the white paper and the red ink both send red light through, so they look alike."]
    - ["What does a yellow filter let through?", "A yellow filter usually lets red, yellow and green light through, and absorbs blue."]
  glossary:
    filter: A colour filter is a see-through sheet that lets only some colours of light pass.
    transmit: To transmit light is to let it pass through.
    absorb: To absorb light is to take it in, so that it does not bounce off or pass through.

- topic: How the eye makes a picture
  idea: Light enters the eye through a hole and is bent to form a sharp image on a layer at the back that senses light.
  problems:
    - Which part of the eye contains cells that detect light? The retina.
    - What is the job of the convex lens in an eye or a camera? It refracts light to focus it into a sharp image.
    - Why does the pupil get smaller in bright light? The iris narrows it to let less light into the eye.
  facts:
    - The pupil is the hole that lets light into the eye.
    - The iris is the coloured ring that makes the pupil smaller in bright light and bigger in dim light.
    - The cornea and the lens bend light to focus it on the retina.
    - The retina is the layer at the back of the eye that turns light into electrical signals.
    - The optic nerve carries signals from the retina to the brain.
    - A camera also uses a lens to focus light, with a sensor in place of the retina.
  steps:
    - {question: "To let more light into a dim room, do you make the gap in the curtains wider or narrower?", answer: "wider", accepted: ["bigger", "open it more"], wrong: ["narrower"], smaller: "Does more light get through a wider window or a narrower one?"}
    - {question: "The curved glass in spectacles bends light, so does that make things sharper or blurrier for the person who needs them?", answer: "sharper", accepted: ["clearer"], wrong: ["blurrier"], smaller: "Do people put on their glasses to see more clearly or less clearly?"}
    - {question: "If light goes in at the front of your eyeball and straight across the inside, does it land at the front or the back?", answer: "the back", accepted: ["back", "at the back"], wrong: ["the front"], smaller: "If a ball rolls in at the front door and straight through the house, does it reach the front wall or the back wall?"}
    - {question: "Which part of your body works out what the messages from your eyes mean?", answer: "my brain", accepted: ["brain", "the brain"], wrong: ["my heart"], smaller: "Which part inside your head do you think with?"}
  beliefs:
    - belief: Thinks that the pupil is a solid black spot.
      said: ["the pupil is a black dot on your eye", "the pupil is solid so light can't go in"]
      counter: {question: "An open doorway to an unlit shed looks black from outside, so can a hole look black?", answer: "yes", accepted: ["it can"], wrong: ["no"]}
    - belief: Thinks that the pupil grows in bright light.
      said: ["pupils get bigger in bright light", "your pupils shrink in the dark"]
      counter: {question: "When you step out into dazzling daylight, do your eyes need to let in more light or less?", answer: "less", accepted: ["less light"], wrong: ["more"]}
    - belief: Thinks that the lens is the part of the eye that senses light.
      said: ["the lens is the part that detects light", "the picture is made on the lens"]
      counter: {question: "In a cinema, does the picture that you watch form on the projector's lens or on the screen that the light lands on?", answer: "on the screen", accepted: ["screen"], wrong: ["on the lens"]}
  transfer: {question: "An owl hunts on a dark night, so would wide pupils or narrow pupils help it more?", answer: "wide pupils", accepted: ["wide", "big"], wrong: ["narrow pupils"]}
  asked:
    - ["Why does the pupil look black?", "The pupil looks black because very little of the light that goes into the eye comes back out."]
    - ["Is the image in my eye upside down?", "The image on your retina is upside down, but your brain uses it to work out where things really are."]
    - ["How do I focus on near things?", "To focus on near things, muscles in your eye let the lens become fatter, so that it bends light more."]
    - ["Why do some people need glasses?", "Some people's eyes focus light a little in front of or behind the retina, and glasses correct that."]
    - ["Why must I never look at the Sun?", "Never look at the Sun, because your eye would focus the strong light onto your retina, which can damage it for ever."]
  glossary:
    retina: The retina is the layer at the back of the eye that senses light.
    cornea: The cornea is the clear, curved front of the eye.
    lens: A lens is a clear, curved piece of material that bends light.
    focus: To focus light is to bring its rays together to make a sharp image.

- topic: How convex and concave lenses bend light
  idea: A glass lens that is thickest in the middle bends light rays towards each other, and one that is thinnest in the middle spreads them apart.
  problems:
    - What does a convex lens do to parallel rays of light? It refracts them so that they meet at the focal point.
    - Which kind of lens is used in a magnifying glass? A convex, or converging, lens.
    - Rays of light spread out after passing through a lens. What kind is it? A concave, or diverging, lens.
  facts:
    - A lens refracts light as the light enters and leaves its curved surfaces.
    - A convex lens is thickest in the middle, and bends parallel rays together to meet at its focal point.
    - A concave lens is thinnest in the middle, and makes parallel rays spread apart.
    - A convex lens held close to an object makes the object look bigger, while a concave lens makes it look smaller.
    - A more strongly curved convex lens of the same glass brings light to a focus closer to the lens.
    - Never look at the Sun, with or without a lens, because its light can blind you.
  steps:
    - {question: "Does a word look bigger or smaller through a magnifying glass held just above it?", answer: "bigger", accepted: ["larger"], wrong: ["smaller"], smaller: "Do people use a magnifying glass to make tiny things look bigger or smaller?"}
    - {question: "A magnifying glass bulges on both sides like a lentil, so is it thickest in the middle or at the edge?", answer: "in the middle", accepted: ["middle", "the centre"], wrong: ["at the edge"], smaller: "Is a round, puffy cushion fattest in the middle or at the edge?"}
    - {question: "If two people walking side by side each turn a little towards the other, do their paths meet or spread apart?", answer: "they meet", accepted: ["meet", "cross", "come together"], wrong: ["they spread apart"], smaller: "If you and a friend steer towards each other, do you meet or get further apart?"}
  beliefs:
    - belief: Thinks that every lens makes things look bigger.
      said: ["all lenses magnify", "a lens always makes things look bigger"]
      counter: {question: "The lenses in a front door's peephole fit a whole visitor into a tiny circle, so does the visitor look bigger or smaller?", answer: "smaller", accepted: ["tiny", "small"], wrong: ["bigger"]}
    - belief: Thinks that a lens makes extra light.
      said: ["a magnifying glass makes more light", "the bright spot is extra light made by the lens"]
      counter: {question: "A funnel gathers rain into one strong trickle, so does it make extra water or just collect it?", answer: "just collect it", accepted: ["collect", "gathers it"], wrong: ["makes extra water"]}
    - belief: Thinks that a lens works by reflecting light.
      said: ["a lens works by reflection", "light bounces off the lens to make things bigger"]
      counter: {question: "When you read with a magnifying glass, does light from the page reach you through the glass or by bouncing off it?", answer: "through the glass", accepted: ["through"], wrong: ["by bouncing off it"]}
  transfer: {question: "A drop of water on a shiny page bulges in the middle, so do the letters under it look bigger or smaller?", answer: "bigger", accepted: ["larger", "magnified"], wrong: ["smaller"]}
  asked:
    - ["How can I remember which lens is which?", "A concave lens curves inwards like a cave, and a convex lens bulges outwards."]
    - ["Why do far things look upside down through a magnifying glass?", "Light from the top and bottom of a distant thing crosses over at a convex lens, so the image that it forms is upside down."]
    - ["Does the light stop at the focal point?", "Rays of light cross at the focal point of a lens and then carry on, spreading out again."]
    - ["Which lenses are in glasses?", "Concave lenses help short-sighted people to see far things, and convex lenses help long-sighted people to see near things."]
    - ["Why must I keep a magnifying glass out of the sunshine?", "Keep a magnifying glass out of sunshine, because it can gather the light into a spot that burns skin or starts a fire."]
  glossary:
    convex: A convex lens bulges outwards and is thickest in the middle.
    concave: A concave lens curves inwards and is thinnest in the middle.
    focal point: The focal point of a convex lens is where rays that arrive head-on and side by side are brought together.
    refract: To refract light is to change its direction as it passes into a different material.

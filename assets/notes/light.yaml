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
    - {question: "Deep in a cave with no light at all, could you see your own hand?", answer: "no", accepted: ["not at all", "I could not"], wrong: ["yes"], smaller: "With a thick blindfold keeping out all the light, can you see anything?", why: "You could not see your hand in a cave with no light, which shows that eyes alone are not enough for seeing."}
    - {question: "To read a book in the dark, do you point your torch at the page or at your face?", answer: "at the page", accepted: ["the page", "the book", "the words"], wrong: ["at my face"], smaller: "Which needs to be lit up for you to read, the words or your face?", why: "You point the torch at the page, which shows that light has to reach the thing that you want to see."}
    - {question: "When torchlight hits a white page, does most of it bounce off or get soaked up?", answer: "it bounces off", accepted: ["bounces", "reflects"], wrong: ["it gets soaked up"], smaller: "A lit page makes things near it brighter too, so is the light bouncing off or being soaked up?", why: "Most torchlight bounces off a white page, so the light travels on from the page to other places."}
    - {question: "When you shut your eyelids, what do they stop from getting in?", answer: "light", accepted: ["the light", "most of the light"], wrong: ["sound"], smaller: "What does a thick curtain keep out of a bedroom on a sunny morning?", why: "Shut eyelids stop most light from getting in, and then you cannot see, so where the light ends up matters."}
  beliefs:
    - belief: Thinks that eyes send out rays to see things.
      said: ["light goes from your eyes to the thing", "your eyes send out beams to see"]
      counter: {question: "If you open your eyes wide in a pitch-black room, does the wall in front of you light up or stay dark?", answer: "it stays dark", accepted: ["dark", "stays dark"], wrong: ["it lights up"], why: "The wall stays dark however wide you open your eyes, which shows that eyes send out no light."}
    - belief: Thinks that people can see with no light once their eyes adjust.
      said: ["you can see in total darkness if you wait", "your eyes get used to having no light at all"]
      counter: {question: "Do people who spend all day exploring deep caves still need their lamps after a few hours?", answer: "yes", accepted: ["they do", "they still need them"], wrong: ["no"], why: "Cave explorers still need their lamps after many hours, because eyes cannot get used to having no light at all."}
    - belief: Thinks that light only has to reach an object, and need not travel on to the eye.
      said: ["light just has to shine on it and doesn't go into your eyes", "nothing travels from the object to your eye"]
      counter: {question: "A toy is brightly lit by a lamp, so can you still see it if a big book is between the toy and your eyes?", answer: "no", accepted: ["I cannot", "it is hidden"], wrong: ["yes"], why: "You cannot see the lit toy behind the book, because the book stops light from the toy from reaching your eyes."}
    - belief: Thinks that light goes to the eye first and then on to the object.
      said: ["light goes from the lamp to your eyes and then to the book", "the sun shines in your eyes so you can see the tree", "the light bounces off your eye onto the thing"]
      counter: {question: "If you stand in the shade with the Sun hidden behind you, can you still see a sunlit tree?", answer: "yes", accepted: ["I can", "easily"], wrong: ["no"], why: "A bright tree can be seen from the shade, so the light goes to the tree first and to you afterwards."}
    - belief: Thinks that the things we see make their own light.
      said: ["the book makes light so we can see it", "everything gives off its own light", "you see the tree because it glows"]
      counter: {question: "When the only lamp in a room with no windows is switched off, does a book glow or vanish in the dark?", answer: "it vanishes", accepted: ["vanishes", "goes dark", "you cannot see it"], wrong: ["it glows"], why: "A book vanishes in the dark when the lamp goes off, so it was only passing on the lamp's light."}
    - belief: Thinks that white or bright things can be seen with no light.
      said: ["you can still see white things in the pitch dark", "bright colours show up with no light", "only dark things disappear in a cave"]
      counter: {question: "Could you find your way through a pitch-black cave by holding up a white sock instead of a torch?", answer: "no", accepted: ["I could not", "too dark"], wrong: ["yes"], why: "A white sock cannot light a cave or be seen there, because even white things need light to bounce off them."}
  transfer: {question: "When you see a bird in a tree, does light go from the bird to your eye or from your eye to the bird?", answer: "from bird to eye", accepted: ["from the bird", "into my eye"], wrong: ["from eye to bird"], why: "Light goes from the bird to your eye, because sunlight bounces off its feathers and eyes only take light in."}
  asked:
    - ["Why can I see a bit in my bedroom at night?", "At night a little light still gets into a bedroom around the curtains and door, and your eyes become more sensitive to it."]
    - ["Can cats see in the dark?", "Cats can see in much dimmer light than we can, but they see nothing when there is no light at all."]
    - ["Why do a cat's eyes glow?", "A shiny layer at the back of a cat's eyes bounces back light from a lamp or a car."]
    - ["How can lots of people see the same thing at once?", "Light bounces off most objects in many directions, so some reaches each person's eyes."]
    - ["How can I see black things?", "Black things send a little light to your eyes, and they stand out against the brighter things around them."]
    - ["Why do we need light to see?", "We need light because it is the only thing that eyes can sense. With no light coming in, they have no picture to send to the brain."]
    - ["Does light come out of my eyes?", "Eyes make no light at all. They only take in light that comes from lamps, the Sun and the things that these shine on."]
    - ["Does light really bounce off ordinary things like books and trees?", "Light bounces off books, trees, people and nearly everything else. That bounced light is what lets you see them."]
    - ["What happens when light gets into my eye?", "Light lands on a layer at the back of your eye, which sends signals to your brain. Your brain makes sense of them as a picture."]
    - ["Why do the arrows point into the eye?", "The arrows show which way the light travels, and light goes into an eye. They do not show which way the person is looking."]
    - ["What is light made of?", "Light is a kind of wave that carries energy in tiny packets called photons. It is not a solid, a liquid or a gas."]
    - ["Why can't I see light travelling through the air?", "You only see light that enters your eyes. Light going past you is invisible unless dust or mist bounces some of it your way."]
    - ["Where does the light go when I switch the lamp off?", "The last of the light bounces round and is soaked up by the walls and furniture, far faster than you can blink."]
    - ["What is darkness made of?", "Darkness is not made of anything. It is just what we call it when there is little or no light."]
    - ["Would my eyes get used to a completely dark cave?", "Your eyes would never see anything in a completely dark cave. They can get used to dim light, but they need some light to work."]
    - ["Why can't I feel light going into my eyes?", "Light pushes far too gently for you to feel. Your eyes sense it as seeing instead of as touch."]
    - ["Why can I still see some light with my eyes shut?", "Eyelids are thin, so a little bright light gets through them. It looks red because it has passed through your blood."]
    - ["How do bats find their way in the dark?", "Many bats squeak and listen for the echoes, so they use sound to find their way. Their eyes need light, just as ours do."]
    - ["Do carrots help you to see in the dark?", "Carrots help your body to make vitamin A, which keeps eyes working well in dim light. They cannot let you see with no light."]
    - ["How do night-vision goggles work?", "Some night-vision goggles make very faint light brighter. Others pick up invisible rays called infrared and turn them into a picture."]
    - ["Can light go straight from a lamp into my eyes?", "Light does go straight from a lamp to your eyes, and that is how you see the lamp. To see a book, you need light from the book."]
  glossary:
    ray diagram: A ray diagram is a drawing that uses straight lines and arrows to show where light goes.
    pitch-black: Pitch-black means completely dark, with no light at all.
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
    - {question: "Which could you see if it were the only thing in a pitch-black room, a lit torch or a mirror?", answer: "a lit torch", accepted: ["torch", "the torch"], wrong: ["a mirror", "both"], smaller: "Which would you fetch to find your way in a power cut, a torch or a mirror?", why: "You could see the lit torch but not the mirror, which shows that only some bright things make their own light."}
    - {question: "When a road sign suddenly shines in front of a car at night, which part of the car did the light come from?", answer: "the headlights", accepted: ["its lights", "the lamps", "headlamps"], wrong: ["the engine"], smaller: "What does a driver switch on to see the road at night?", why: "The light came from the car's headlights, so a road sign can shine just by sending light back."}
    - {question: "A grey rock on a beach looks bright at midday, so what is lighting it up?", answer: "the Sun", accepted: ["sunlight", "daylight"], wrong: ["the rock itself"], smaller: "What in the sky makes the daytime bright?", why: "The Sun lights up the rock, which shows that plain grey rock can look bright without making any light."}
  beliefs:
    - belief: Thinks that the Moon makes its own light.
      said: ["the moon makes its own light", "the moon glows like a lamp"]
      counter: {question: "Astronauts brought back pieces of the Moon that are plain grey rock, so would one light up a dark cupboard?", answer: "no", accepted: ["it would not"], wrong: ["yes"], why: "A Moon rock would not light up a cupboard, so the Moon must get its light from somewhere else."}
    - belief: Thinks that shiny things are light sources.
      said: ["mirrors make light", "shiny things give out their own light"]
      counter: {question: "Could you read a book in a pitch-black room by holding a shiny spoon next to it?", answer: "no", accepted: ["I could not", "too dark"], wrong: ["yes"], why: "You could not read by a shiny spoon in the dark, because shiny things only bounce back light that falls on them."}
    - belief: Thinks that a window is a light source.
      said: ["a window is a light source", "windows make the light in a room"]
      counter: {question: "On a pitch-black night with every lamp off, does a window light up a room?", answer: "no", accepted: ["it stays dark", "it does not"], wrong: ["yes"], why: "A window cannot light a room on a pitch-black night, because it only lets in light that is already outside."}
    - belief: Thinks that anything that looks bright is a light source.
      said: ["it's a light source because it is bright", "anything bright makes light", "white things are sources of light"]
      counter: {question: "Snow can be dazzling on a sunny day, but would a snowball glow inside a shut, unlit freezer?", answer: "no", accepted: ["it would be dark", "it would not"], wrong: ["yes"], why: "A snowball would not glow in a dark freezer, so looking bright does not prove that something makes light."}
    - belief: Thinks that a light source has to be hot or burning.
      said: ["it's only a light source if it is hot", "things have to be on fire to make light", "the candle is a source because it is hot"]
      counter: {question: "A glow stick shines in a pitch-black room, so does it feel burning hot or cool?", answer: "cool", accepted: ["cold", "not hot", "normal"], wrong: ["burning hot"], why: "A glow stick stays cool while it shines, so what makes something a source is giving out light, not being hot."}
    - belief: Thinks that reflective clothing glows by itself.
      said: ["the cyclist's jacket glows in the dark", "reflective strips have little lights in", "the jacket stores up light"]
      counter: {question: "If you shut a bike reflector in a pitch-black cupboard, does it shine or stay dark?", answer: "it stays dark", accepted: ["dark", "stays dark"], wrong: ["it shines"], why: "A reflector stays dark in a pitch-black cupboard, because it can only send back light that is shining on it."}
  transfer: {question: "A diamond sparkles in a shop window, so would it still sparkle in a closed box with no light?", answer: "no", accepted: ["it would not", "it would be dark"], wrong: ["yes"], why: "A diamond would not sparkle in a closed, dark box, because its sparkle is light that came from somewhere else."}
  asked:
    - ["Why is the Moon so bright if it is only rock?", "The Moon is in full sunlight and you see it against a dark sky, so even grey rock looks bright."]
    - ["How can the Sun light the Moon at night?", "The Sun is still shining when your side of the Earth faces away from it, so its light still reaches the Moon."]
    - ["Is a phone screen a light source?", "A lit phone screen gives out its own light, so it is a light source."]
    - ["Can living things make light?", "Fireflies, glow-worms and many deep-sea animals make light using chemicals in their bodies."]
    - ["Are glow-in-the-dark stickers light sources?", "Glow-in-the-dark stickers store energy from light and give it out slowly, so they are sources while they glow."]
    - ["How can I tell if something is a light source?", "Imagine the thing alone in a pitch-black room. If you could still see it, it is a light source."]
    - ["Does the Moon make its own light?", "The Moon makes no light of its own. It is a ball of rock, and moonlight is sunlight that has bounced off it."]
    - ["Why isn't a mirror a light source?", "A mirror only bounces light that came from somewhere else. In a room with no light, a mirror is as dark as everything else."]
    - ["Why isn't a window a light source when light comes from it?", "A window only lets light pass through. The daylight that comes in was made by the Sun."]
    - ["Do stars make their own light?", "Stars do make their own light. They are huge balls of very hot gas, like the Sun but much further away."]
    - ["Why do planets look like stars if they make no light?", "Planets reflect sunlight, and they are so far away that they look like bright dots, just as stars do."]
    - ["How does a reflective jacket work?", "The strips on a reflective jacket hold tiny glass beads or prisms. These send light back the way it came, towards the car and its driver."]
    - ["How does a candle flame make light?", "Burning wax makes tiny specks of soot in the flame so hot that they glow yellow."]
    - ["How does the Sun make light?", "Deep inside the Sun, hydrogen is joined into helium, which releases energy. This keeps the Sun's surface so hot that it glows."]
    - ["Is the Moon shiny like a mirror?", "The Moon is dull, dusty rock, about as dark as a worn road. Even dull things bounce back some of the light that hits them."]
    - ["Does the Earth shine like the Moon?", "The Earth reflects sunlight too. Astronauts on the Moon saw it shining blue and white in their sky."]
    - ["Are all light sources hot?", "Some light sources stay cool, such as glow sticks and glow-worms. Others, such as flames and the Sun, glow because they are very hot."]
    - ["Is a torch a light source when it is switched off?", "A torch only gives out light while it is switched on. When it is off, you see it by light that bounces off it."]
    - ["Are a cat's eyes a light source?", "A cat's eyes make no light. They seem to glow because a shiny layer inside bounces back light from a lamp or a car."]
    - ["What is the difference between natural and artificial light sources?", "Natural sources, such as the Sun, lightning and glow-worms, are found in nature. Artificial ones, such as torches and screens, are made by people."]
    - ["Could we see the Moon if the Sun stopped shining?", "The Moon would go dark without the Sun, because it would have no sunlight to reflect."]
  glossary:
    light source: A light source is something that gives out its own light.
    reflective: A reflective material is good at bouncing light back.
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
    - {question: "Can you see your friend through a long, dark tube that is bent in the middle?", answer: "no", accepted: ["I cannot", "not if it is bent"], wrong: ["yes"], smaller: "Can you see round the corner of a building without a mirror?", why: "You cannot see through a bent tube, which shows that light does not follow a bend."}
    - {question: "When you shine a torch at a thick book, does the light get through to the other side?", answer: "no", accepted: ["it is blocked", "it stops"], wrong: ["yes"], smaller: "Can you see a lamp through a thick book?", why: "Torchlight does not get through a thick book, so the space behind the book misses out on that light."}
    - {question: "If you walk with the Sun behind you, is the dark shape on the ground in front of you or behind you?", answer: "in front", accepted: ["in front of me", "ahead"], wrong: ["behind me"], smaller: "If sunlight is hitting your back, which ground do you shelter from it, the ground in front or the ground behind?", why: "The dark shape is in front of you when the Sun is behind, because that is the ground your body hides from the Sun."}
  beliefs:
    - belief: Thinks that a shadow is a reflection of the object.
      said: ["a shadow is your reflection", "shadows are light bouncing off you"]
      counter: {question: "A mirror shows the picture on your T-shirt, but does your shadow show it?", answer: "no", accepted: ["it does not", "only the outline"], wrong: ["yes"], why: "Your shadow does not show the picture on your T-shirt, because a shadow is only missing light and is not a reflection."}
    - belief: Thinks that a shadow is something dark that comes out of an object.
      said: ["your shadow comes out of your body", "your shadow is still there when there is no light"]
      counter: {question: "If you move a torch round to the other side of a toy, does the shadow move or stay put?", answer: "it moves", accepted: ["moves", "it changes sides"], wrong: ["it stays put"], why: "The shadow moves when the torch does, because it is only the place that the light cannot reach."}
    - belief: Thinks that a shadow falls on the same side as the light.
      said: ["the shadow is on the same side as the lamp", "shadows point towards the light"]
      counter: {question: "As you walk away from a street lamp at night, is your shadow ahead of you or back towards the lamp?", answer: "ahead of me", accepted: ["ahead", "in front"], wrong: ["towards the lamp"], why: "Your shadow is ahead of you as you walk away from a lamp, so it falls on the side away from the light."}
    - belief: Thinks that light bends round objects and corners.
      said: ["light curves round things", "light can go round corners", "the light follows the bend in the tube"]
      counter: {question: "When you stand right behind a thick tree, can you see a lamp on the other side of it?", answer: "no", accepted: ["it is hidden", "I cannot"], wrong: ["yes"], why: "You cannot see a lamp from behind a thick tree, because its light goes straight past instead of curving round to you."}
    - belief: Thinks that a shadow takes its colour from the object.
      said: ["shadows are black because the object is dark", "a white thing makes a white shadow", "the shadow is the same colour as the thing"]
      counter: {question: "On a sunny day, is a white van's shadow white or dark?", answer: "dark", accepted: ["black", "grey"], wrong: ["white"], why: "A white van has a dark shadow, because a shadow is missing light, whatever colour the object is."}
    - belief: Thinks that a shadow is made by light passing through the object.
      said: ["the light goes through you and makes a shadow", "light pushes your shape onto the wall", "the light turns dark when it goes through the cup"]
      counter: {question: "Which makes the darker shadow, clear cling film that lets light through or cardboard that stops it?", answer: "cardboard", accepted: ["card", "the cardboard"], wrong: ["cling film"], why: "Cardboard makes the darker shadow, so shadows come from light being stopped, not from light going through."}
  transfer: {question: "Two lamps shine on a footballer from different sides, so how many shadows does she have?", answer: "two", accepted: ["2", "one for each lamp"], wrong: ["one"], why: "The footballer has two shadows, because she blocks the light of each lamp from a different patch of ground."}
  asked:
    - ["Why aren't shadows completely black?", "Some light bounces into a shadow from the sky, the walls and other things nearby."]
    - ["Why can't I see my shadow on a cloudy day?", "Clouds scatter sunlight so that it comes from all over the sky and fills in your shadow."]
    - ["Why do some shadows have fuzzy edges?", "At the edge of a shadow only part of the lamp is hidden, so some of its light gets there."]
    - ["Does a red ball make a red shadow?", "A red ball that lets no light through makes the same dark shadow as a ball of any other colour."]
    - ["Can light ever change direction?", "Light can change direction when it bounces off something or passes into a different material, such as water."]
    - ["What is a shadow made of?", "A shadow is not made of anything. It is just a place that gets less light because something is in the way."]
    - ["Why is a shadow the same shape as the object?", "Light that misses the object goes straight on past its edges, so the dark patch left behind copies the object's outline."]
    - ["Why can't light go round the object?", "Light keeps going straight unless something bounces or bends it, and ordinary air does not steer it round behind an object."]
    - ["Why is a shadow on the opposite side from the light?", "Light hits the near side of an object and is stopped there. The far side is the place that the light cannot get to."]
    - ["How do we know that light travels in straight lines?", "You can see a lamp through holes in three cards only when the holes are in a straight line. Sunbeams in dusty air look straight too."]
    - ["Why can't I see my face in my shadow?", "A shadow only shows where light was blocked. Your eyes, nose and cheeks all block light, so they make one plain dark shape."]
    - ["Why does my shadow follow me?", "Wherever you go, your body blocks the light there, so a new dark patch forms as the old one is lit again."]
    - ["Do I have a shadow in the dark?", "You have no shadow in total darkness, because there is no light for you to block."]
    - ["Where does the light go when it hits me?", "Some of the light bounces off you, and the rest is soaked up and warms you a tiny bit."]
    - ["Does glass make a shadow?", "Clear, flat glass makes only a very faint shadow, because nearly all the light passes through it."]
    - ["Is a shadow the same as a reflection?", "A shadow and a reflection are different. A shadow is where light has been blocked, and a reflection is light that has bounced off something."]
    - ["Why do I sometimes have more than one shadow?", "You get one shadow for each lamp, because you block each lamp's light from a different patch of ground."]
    - ["Why can I hear round corners but not see round them?", "Sound waves are long enough to spread round corners. Light waves are so tiny that they hardly spread at all."]
    - ["Why is it cooler in the shade?", "Sunlight warms whatever it lands on. In the shade, less sunlight reaches you and the ground, so you feel cooler."]
    - ["Why can't I see light through a bent tube?", "Light goes straight, so it hits the wall of the tube at the bend instead of following the tube to your eye."]
    - ["Can the Moon make shadows?", "Moonlight can make shadows. On a clear night with a full moon, away from street lamps, you can see your own."]
  glossary:
    outline: An outline is the shape of the outside edge of something.
    light source: A light source is something that gives out its own light.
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
    - {question: "As you walk back from a wall with a torch, does the patch of light get wider or narrower?", answer: "wider", accepted: ["bigger", "it spreads out"], wrong: ["narrower"], smaller: "Does a torch beam spread out or squeeze together as it goes?", why: "The patch gets wider as you walk back, which shows that light spreads out as it travels from a torch."}
    - {question: "Where does your hand block more of a torch's beam, right in front of the torch or across the room?", answer: "right in front", accepted: ["near the torch", "close", "in front"], wrong: ["across the room"], smaller: "Where could one hand cover up the whole beam, near the torch or far from it?", why: "Your hand blocks more right in front of the torch, because the beam has not spread out yet."}
    - {question: "If more of the light heading for a wall is blocked, is the dark patch bigger or smaller?", answer: "bigger", accepted: ["larger"], wrong: ["smaller"], smaller: "If you open a sunshade wider, does its patch of shade get bigger or smaller?", why: "The dark patch is bigger when more of the beam is blocked, because more of the wall is left unlit."}
  beliefs:
    - belief: Thinks that a brighter lamp makes a bigger shadow.
      said: ["a brighter light makes a bigger shadow", "shadows shrink when the light is dimmer"]
      counter: {question: "If you slowly dim a lamp without moving anything, does a chair's shadow shrink or just get harder to see?", answer: "harder to see", accepted: ["fainter", "it fades", "same size"], wrong: ["it shrinks"], why: "A dimmer lamp only makes the shadow harder to see, because the light still passes the chair's edges along the same lines."}
    - belief: Thinks that a shadow is always the same size as its object.
      said: ["a shadow is the same size as the object", "only big things make big shadows"]
      counter: {question: "Can a hand near a torch make a shadow rabbit that is bigger than the hand?", answer: "yes", accepted: ["it can"], wrong: ["no"], why: "A hand near a torch can make a shadow far bigger than itself, so a shadow need not match its object's size."}
    - belief: Thinks that a shadow grows as the object moves away from the lamp.
      said: ["the further from the lamp the bigger the shadow", "moving it closer to the screen makes the shadow bigger"]
      counter: {question: "To put a whole wall in shadow with one hand, would you hold your hand near the torch or near the wall?", answer: "near the torch", accepted: ["torch", "by the light"], wrong: ["near the wall"], why: "You would hold your hand near the torch, because there it blocks the whole beam before the light spreads out."}
    - belief: Thinks that moving the lamp away makes the shadow bigger.
      said: ["move the torch back to make the shadow bigger", "a far away lamp makes a bigger shadow", "the torch lights more so the shadow grows"]
      counter: {question: "A coin touching a tiny torch darkens a whole wall, so if you pull the torch far back, does the coin darken more wall or less?", answer: "less", accepted: ["less wall", "smaller"], wrong: ["more"], why: "The coin darkens less of the wall when the torch is far back, because most of the light now misses it."}
    - belief: Thinks that a shadow grows because light is stronger or hotter near the lamp.
      said: ["it's bigger because the light is stronger there", "the heat of the lamp makes the shadow grow", "the puppet gets more light so its shadow swells up"]
      counter: {question: "Sunshine is far stronger than a little torch, but which can give your hand a shadow as big as a door?", answer: "the torch", accepted: ["torch", "a little torch"], wrong: ["sunshine", "the Sun"], why: "A weak torch close to your hand makes the giant shadow, so its size comes from light spreading out, not from light being strong."}
    - belief: Thinks that the distance to the screen makes no difference.
      said: ["moving the screen doesn't change the shadow", "it doesn't matter where the wall is", "the shadow stays the same size as it goes along"]
      counter: {question: "Your hand stays near a torch, so is its shadow bigger on a card just behind it or on the far wall?", answer: "on the far wall", accepted: ["far wall", "the wall"], wrong: ["on the card", "the same"], why: "The shadow is bigger on the far wall, because the light passing your hand keeps spreading out as it goes."}
  transfer: {question: "A moth flies from a wall towards a lamp, so does its shadow on the wall grow or shrink?", answer: "it grows", accepted: ["grows", "gets bigger"], wrong: ["it shrinks"], why: "The moth's shadow grows, because nearer the lamp the moth blocks a wider spread of light."}
  asked:
    - ["Why does my shadow not grow when I step towards the Sun?", "The Sun is so far away that taking a few steps towards it makes no difference to the size of your shadow."]
    - ["How small can a puppet's shadow get?", "When a flat puppet lies against the screen, its shadow is the same size as the puppet."]
    - ["Why do big shadows look blurry?", "An object near a lamp hides only part of the lamp from a wide band of the screen, which makes a soft edge."]
    - ["Does turning the object change its shadow?", "Turning an object can change the outline that faces the lamp, which changes the shadow's shape."]
    - ["How do I make a shadow test fair?", "For a fair test of shadow size, use the same object and lamp, keep the lamp and screen still, and move only the object."]
    - ["Why does a shadow get bigger when the object is closer to the lamp?", "Close to the lamp the light has not spread out much, so the object blocks more of it and leaves more of the screen dark."]
    - ["Why does light spread out from a lamp?", "Light leaves a lamp in many directions at once. Each ray goes straight, so the rays get further and further apart."]
    - ["Why does a shadow shrink when I move the torch away?", "From further away, more of the spreading light misses the object, so a smaller part of the screen is left dark."]
    - ["Does a brighter torch make a bigger shadow?", "A brighter torch makes a shadow stand out more, but leaves its size the same. The light passes the object along the same lines."]
    - ["What happens to a shadow if I move the screen further away?", "The shadow from a small lamp gets bigger on a further screen, because the light passing the object has more room to spread."]
    - ["Is moving the torch closer the same as moving the puppet closer?", "Both make the shadow bigger, because both shrink the gap between the torch and the puppet, so the puppet blocks more of the light."]
    - ["Does the puppet itself get bigger when its shadow does?", "The puppet stays exactly the same size. Only the amount of light that it blocks changes."]
    - ["What happens if I put my hand right on the torch?", "Your hand can then block the whole beam, so its shadow covers everything that the torch was lighting."]
    - ["How big can a shadow get?", "A shadow can cover a whole wall or more. The Earth's shadow is big enough to cover the Moon."]
    - ["Can a shadow be smaller than the object?", "A shadow can look smaller when the object is turned edge-on, or when the light comes from above, like your own shadow at midday in summer."]
    - ["Why is a shadow sharper when the object is near the wall?", "Near the wall, light from different parts of the lamp has little room to slip in behind the object, so the edge is sharp."]
    - ["Why does my shadow get longer as I walk away from a street lamp?", "Further from a street lamp, its light reaches you at a lower slant, so your shadow stretches further along the ground."]
    - ["Does a bigger object make a bigger shadow?", "A bigger object makes a bigger shadow when both are in the same place, because it blocks more light."]
    - ["How can I work out the size of a shadow from a drawing?", "Rule straight lines from the lamp past the top and bottom of the object. The shadow fills the gap between them on the screen."]
    - ["Can I make giant shadows at home?", "You can make giant shadows with a small torch in a dark room. Hold a toy close to the torch and far from the wall."]
    - ["Does the colour of a puppet change the size of its shadow?", "Colour makes no difference to a shadow's size. Card puppets of the same shape block the same light, whatever their colour."]
  glossary:
    beam: A beam is a stream of light, such as the one from a torch.
    puppeteer: A puppeteer is a person who works a puppet.
    fair test: In a fair test you change one thing and keep everything else the same.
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
    - {question: "Which could you read a book through, clear glass or cardboard?", answer: "clear glass", accepted: ["glass"], wrong: ["cardboard"], smaller: "What are windows made of so that you can see outside?", why: "You could read through clear glass, which shows that some materials let light go straight through."}
    - {question: "Does daylight get into a bathroom through a frosted window?", answer: "yes", accepted: ["some does", "it does"], wrong: ["no"], smaller: "With the lamp off at midday, can you still see in a room with a frosted window?", why: "Daylight does get in through a frosted window, so light can pass through something that you cannot see through clearly."}
    - {question: "Do things on the other side of a frosted window look sharp or blurry?", answer: "blurry", accepted: ["fuzzy", "not clear"], wrong: ["sharp"], smaller: "Are things sharp or blurry through a steamed-up window?", why: "Things look blurry through a frosted window, because the light gets jumbled on its way through."}
    - {question: "Which would keep a bedroom darkest, a blind made of tracing paper or one made of thick card?", answer: "thick card", accepted: ["card"], wrong: ["tracing paper"], smaller: "Which can a torch not shine through, tracing paper or thick card?", why: "Thick card keeps the room darkest, which shows that some materials stop light altogether."}
  beliefs:
    - belief: Thinks that no light gets through a material unless you can see through it.
      said: ["if you can't see through it no light gets through", "frosted glass blocks all the light"]
      counter: {question: "You cannot see the bulb through a paper lampshade, but does any light come through the paper?", answer: "yes", accepted: ["some does", "it glows"], wrong: ["no"], why: "Some light does come through a paper lampshade, so a material can let light pass without giving you a clear view."}
    - belief: Thinks that only dark materials can block light.
      said: ["only black things block light", "white things always let light through"]
      counter: {question: "Can you shine a torch through a white fridge door?", answer: "no", accepted: ["it is blocked", "you cannot"], wrong: ["yes"], why: "A torch cannot shine through a white fridge door, so pale things can block light just as dark things can."}
    - belief: Thinks that nothing coloured can be transparent.
      said: ["coloured things can't be transparent", "transparent means it has no colour"]
      counter: {question: "Can you read a page clearly through a smooth, yellow, see-through sweet wrapper?", answer: "yes", accepted: ["I can"], wrong: ["no"], why: "You can read clearly through a yellow see-through wrapper, so something can be coloured and still be transparent."}
    - belief: Thinks that anything that lets light through is transparent.
      said: ["frosted glass is transparent because light gets through", "translucent and transparent are the same", "tracing paper is see through like glass"]
      counter: {question: "Both let light in, but which could you watch a football match through, a clear window or a frosted one?", answer: "a clear window", accepted: ["clear", "the clear one"], wrong: ["a frosted one", "both"], why: "Only the clear window gives a sharp view, so it is transparent, while the frosted one is translucent."}
    - belief: Thinks that thickness alone decides whether light gets through.
      said: ["it's opaque because it is thick", "all thin things let light through", "it's transparent because it is thin"]
      counter: {question: "Which can you see through, thin kitchen foil or the thick glass of an aquarium?", answer: "the thick glass", accepted: ["glass", "the aquarium"], wrong: ["thin foil", "foil"], why: "You can see through thick glass but not thin foil, so the kind of material matters as well as its thickness."}
    - belief: Thinks that hard or solid materials are the ones that block light.
      said: ["light can't go through solids", "it blocks light because it is hard", "strong things are opaque"]
      counter: {question: "Which blocks more light, a hard glass window or a soft, thick cushion?", answer: "the cushion", accepted: ["cushion", "the soft one"], wrong: ["the window", "glass"], why: "A soft cushion blocks far more light than hard glass, so being hard or solid is not what makes something opaque."}
  transfer: {question: "Which would let light into a changing room while keeping it private, clear plastic, cloudy plastic or wood?", answer: "cloudy plastic", accepted: ["cloudy", "the translucent one"], wrong: ["clear plastic", "wood"], why: "Cloudy plastic lets light in but scatters it, so the room is bright and nobody can see in clearly."}
  asked:
    - ["Can something be coloured and transparent?", "Sunglasses and some sweet wrappers are coloured but still transparent, because you can see clearly through them."]
    - ["Is a mirror transparent?", "An ordinary mirror is opaque, because the metal layer behind its glass bounces the light back."]
    - ["Does thickness matter?", "Thickness can change how much light gets through, as one sheet of paper lets some through but a whole book does not."]
    - ["Where does blocked light go?", "Some blocked light bounces off, and the rest is absorbed and warms the material a little."]
    - ["How can I see glass if light goes through it?", "Glass reflects a little light and bends light at its edges, which shows you where it is."]
    - ["What is the difference between transparent and translucent?", "You can see clearly through something transparent. Something translucent lets light through but jumbles it, so things behind are blurry or hidden."]
    - ["Why does frosted glass make things blurry?", "Frosted glass has a rough surface that sends light off in many directions, so the light from different things gets mixed up."]
    - ["How can light get through glass when glass is solid?", "Light needs no holes to get through. The particles in clear glass hardly soak up or scatter light, so it carries on."]
    - ["Why can't light get through wood or cardboard?", "The tiny fibres in wood and cardboard bounce light about and soak it up, so none reaches the other side."]
    - ["Why do opaque things make the darkest shadows?", "An opaque thing stops all the light that hits it, so none gets through to brighten its shadow."]
    - ["Do translucent things make shadows?", "Translucent things make paler shadows than opaque things do, because some light gets through them."]
    - ["Is water transparent?", "Clean water is transparent, because you can see clearly through it. Mud or milk makes it cloudy by scattering the light."]
    - ["Is air transparent?", "Clean air is transparent, which is why you can see faraway hills. Fog is hard to see through because its tiny drops scatter light."]
    - ["Is paper translucent or opaque?", "One thin sheet of paper is translucent, because a torch makes it glow. Thick card or a pile of sheets is opaque."]
    - ["Why do my fingers glow red over a torch?", "Skin and flesh are slightly translucent. Red light gets through them best, because blood soaks up the other colours."]
    - ["Why do bathrooms have frosted windows?", "Frosted windows let daylight in while stopping people outside from seeing in clearly."]
    - ["How can I test whether a material is transparent, translucent or opaque?", "Look at a toy through it, then shine a torch at it. A clear view means transparent, only a glow means translucent, and no light means opaque."]
    - ["How can I remember transparent, translucent and opaque?", "Think of a clear window for transparent, a frosted window for translucent and a wooden door for opaque."]
    - ["Does all the light get through a window?", "Most light gets through a clear window, but a little bounces off and a little is soaked up."]
    - ["Are all opaque things dark?", "Opaque things can be any colour. A white wall and shiny foil are both opaque, because no light gets through them."]
    - ["Is plastic transparent?", "Some plastic is transparent, like a clear water bottle. Other kinds are translucent, like a cloudy milk bottle, or opaque, like a bin."]
  glossary:
    frosted: Frosted glass has a rough surface that makes it look cloudy.
    absorb: To absorb light is to take it in, so that it does not bounce off or pass through.
    property: A property is something that a material is like, such as hard or see-through.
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
    - {question: "If you roll a ball straight at a wall, head-on, which way does it bounce?", answer: "straight back", accepted: ["back", "back to me"], wrong: ["sideways"], smaller: "Does a ball rolled head-on at a wall come back to you or go off to one side?", why: "A ball rolled head-on at a wall bounces straight back, and light that meets a mirror head-on does the same."}
    - {question: "If you roll a ball at a wall on a slant, does it come back to you or bounce away on a slant?", answer: "away on a slant", accepted: ["on a slant", "away", "at an angle"], wrong: ["back to me"], smaller: "To pass a ball to a friend by bouncing it on the floor, do you throw it straight down or on a slant?", why: "A ball that arrives on a slant bounces away on a slant, so the way it leaves depends on the way it arrives."}
    - {question: "A mirror is bouncing a spot of torchlight onto a wall, so what happens to the spot when you tilt the mirror?", answer: "it moves", accepted: ["moves", "changes place"], wrong: ["it stays still"], smaller: "When you twist a shiny watch, does its spot of light on the ceiling move or stay still?", why: "The spot moves when you tilt the mirror, which shows that the mirror's angle decides where the light goes."}
  beliefs:
    - belief: Thinks that a mirror always sends light back to where it came from.
      said: ["light always bounces straight back", "a mirror sends light back to the torch every time"]
      counter: {question: "If you stand well to one side of a mirror, do you see yourself or the other side of the room?", answer: "the other side", accepted: ["the room", "other side of the room"], wrong: ["myself"], why: "From one side you see the other side of the room, because light arriving on a slant bounces away on a slant."}
    - belief: Thinks that light curves round the corners of a periscope.
      said: ["light curves round inside a periscope", "light just follows the tube round corners"]
      counter: {question: "If you took the mirrors out of a periscope, could you still see over a wall with it?", answer: "no", accepted: ["you could not"], wrong: ["yes"], why: "A periscope without mirrors shows you nothing over the wall, because light cannot turn the corners by itself."}
    - belief: Thinks that you see a thing in a mirror because light goes out from your eyes.
      said: ["light goes from your eye to the mirror and then to the object", "the arrows in a periscope start at your eye"]
      counter: {question: "With no light at all in a room, can you see anything by staring into a mirror?", answer: "no", accepted: ["nothing", "I cannot"], wrong: ["yes"], why: "You see nothing in a mirror when there is no light, because your eyes send out none of their own."}
    - belief: Thinks that the angles are measured from the mirror instead of from the normal.
      said: ["you measure the angle from the mirror", "the angle of incidence is between the ray and the glass", "you don't need the normal line"]
      counter: {question: "A ray that hits a mirror head-on has an angle of incidence of zero, so is that measured from the mirror or from the normal?", answer: "from the normal", accepted: ["normal", "the normal line"], wrong: ["from the mirror"], why: "A head-on ray lies along the normal, so its angle of zero is measured from the normal and not from the mirror."}
    - belief: Thinks that light always turns through a right angle at a mirror.
      said: ["light always bounces off at a right angle", "the two angles add up to ninety", "mirrors always turn light ninety degrees"]
      counter: {question: "If you shine a torch head-on at a mirror, does the light come back towards you or shoot off sideways?", answer: "back towards you", accepted: ["back", "straight back", "to me"], wrong: ["sideways"], why: "Head-on light comes straight back, so a mirror does not always turn light through a right angle."}
    - belief: Thinks that light passes through a mirror.
      said: ["the light goes through the mirror", "light goes into the mirror and stays there", "the ray carries on out the back"]
      counter: {question: "When you shine a torch at a hand mirror, does a bright spot appear behind the mirror or somewhere in front of it?", answer: "in front", accepted: ["in front of it", "on my side"], wrong: ["behind"], why: "The bright spot appears in front of the mirror, because the light bounces off instead of going through."}
  transfer: {question: "If you can see a bus driver's eyes in her mirror, could she see yours in it too?", answer: "yes", accepted: ["she could"], wrong: ["no"], why: "The driver could see your eyes too, because light can follow the same path off a mirror in either direction."}
  asked:
    - ["What is the normal for?", "The normal is a guide line at right angles to a mirror, and the angles of the arriving and leaving rays are measured from it."]
    - ["Why does my reflection seem to be behind the mirror?", "Your brain treats light as if it came in a straight line, so reflected light seems to start behind the mirror."]
    - ["Why does writing look backwards in a mirror?", "Writing looks backwards in a mirror because you turn it round to face the mirror, which shows each letter straight opposite where it now is."]
    - ["What is a mirror made of?", "Most mirrors are glass with a very smooth, thin layer of metal on the back."]
    - ["Do curved mirrors follow the same rule?", "Light bounces off each tiny part of a curved mirror at equal angles, but the parts face different ways, so things look stretched or squashed."]
    - ["Why does light bounce off a mirror?", "A mirror has a layer of smooth metal that lets almost no light through and soaks up very little, so nearly all of it comes back."]
    - ["Why are the angle of incidence and the angle of reflection equal?", "A mirror reverses the light's movement towards it, but leaves its movement along the mirror unchanged. So the path out has the same slant as the path in."]
    - ["Why do we measure from the normal and not from the mirror?", "Scientists agreed to measure from the normal because it works neatly for curved surfaces as well as flat ones."]
    - ["Why is the line called the normal?", "In maths, normal means at right angles. The word comes from the Latin name for a carpenter's tool for checking right angles."]
    - ["Is the normal a ray of light?", "The normal is not light. It is only a guide line that we draw, usually dotted, to help measure the angles."]
    - ["What happens if light hits a mirror head-on?", "Light that hits a mirror head-on goes straight back the way it came. Both of its angles are zero."]
    - ["Why does a periscope need two mirrors?", "The top mirror turns light down the tube, and the bottom mirror turns it again so that it goes into your eye."]
    - ["Why are the mirrors in a periscope at 45 degrees?", "Light arrives at 45 degrees and leaves at 45 degrees, which turns it through a right angle, straight along the tube."]
    - ["What are periscopes used for?", "Submarine crews use periscopes to look above the sea while staying under it. People also use them to see over crowds and walls."]
    - ["How does a driver's mirror show what is behind?", "Light from a car behind travels forwards, hits the mirror and bounces back into the driver's eyes."]
    - ["Why do drivers have to adjust their mirrors?", "Each driver's eyes are in a different place, so the mirror must be tilted to bounce light from the road behind to that place."]
    - ["How can I measure the angle of reflection?", "Shine a thin ray at a mirror standing on paper and trace it. Then use a protractor to measure from the normal to the leaving ray."]
    - ["Does light slow down when it bounces off a mirror?", "Light leaves a mirror just as fast as it arrived. Only its direction changes."]
    - ["Does a mirror reflect all the light?", "An ordinary mirror reflects about nine tenths of the light that hits it and soaks up the rest."]
    - ["What happens when two mirrors face each other?", "Light bounces to and fro between them, so you see a long row of reflections, each dimmer than the last."]
    - ["Is it safe to reflect sunlight with a mirror?", "Never bounce sunlight or a laser towards anyone's eyes. Light from a mirror is nearly as strong as before and can harm them."]
  glossary:
    head-on: Head-on means coming straight at something, with no slant.
    right angle: A right angle is a square corner, which is 90 degrees.
    incident ray: The incident ray is the ray of light that arrives at a surface.
    protractor: A protractor is a tool for measuring angles.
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
    - {question: "Where can you see your face better, in a still puddle or in a rippling one?", answer: "a still puddle", accepted: ["still", "the still one"], wrong: ["a rippling one"], smaller: "Which is more like a flat mirror, still water or rippling water?", why: "You see your face better in a still puddle, so the same water gives a picture only when its surface is flat."}
    - {question: "If you drop lots of bouncy balls on bumpy cobbles, do they all bounce the same way or in different directions?", answer: "in different directions", accepted: ["different", "all over", "everywhere"], wrong: ["the same way"], smaller: "Does bumpy ground send a ball the same way every time or in different directions?", why: "Balls bounce off cobbles in different directions because each hits a different slope, and light does the same on bumps."}
    - {question: "When you polish a dull shoe until it shines, are you making it smoother or rougher?", answer: "smoother", accepted: ["smooth"], wrong: ["rougher"], smaller: "Does a shiny marble feel smooth or rough?", why: "Polishing makes a shoe smoother, which shows that shine and smoothness go together."}
  beliefs:
    - belief: Thinks that only shiny things reflect light.
      said: ["only mirrors and shiny things reflect light", "paper does not reflect any light"]
      counter: {question: "Paper makes no light of its own, so when you see it, must light be bouncing off it?", answer: "yes", accepted: ["it must", "it is"], wrong: ["no"], why: "Light must be bouncing off the paper, or none would come from it to your eyes and you could not see it."}
    - belief: Thinks that the material alone decides whether you see an image.
      said: ["you can see your face in anything metal", "bumps make no difference to a reflection"]
      counter: {question: "If you crumple a smooth sheet of foil, can you see your face in it as well as before?", answer: "no", accepted: ["worse", "not as well"], wrong: ["yes"], why: "You cannot see your face as well in crumpled foil, although it is the same metal, so the bumps must matter."}
    - belief: Thinks that rough surfaces show no image because they absorb all the light.
      said: ["paper soaks up all the light", "you can't see your face because the wall absorbs the light", "rough things swallow light"]
      counter: {question: "Fresh snow shows no picture of your face, but on a sunny day does it look dazzling or black?", answer: "dazzling", accepted: ["bright", "white"], wrong: ["black"], why: "Snow is dazzling, so it reflects plenty of light, and it shows no picture only because it scatters that light."}
    - belief: Thinks that a surface shows an image because it is silver or pale.
      said: ["mirrors work because they are silver", "dark things can't show a reflection", "it reflects your face because it is a light colour"]
      counter: {question: "Where can you see your face better, in a switched-off black phone screen or in white paper?", answer: "the phone screen", accepted: ["phone", "the black screen"], wrong: ["white paper"], why: "The smooth black screen shows your face and white paper does not, so smoothness matters more than colour."}
    - belief: Thinks that a surface shows an image because it is hard.
      said: ["you can see yourself because the mirror is hard", "only hard things make reflections", "paper is too soft to reflect"]
      counter: {question: "Which shows your face, a hard brick or the water in a still puddle?", answer: "the puddle", accepted: ["water", "puddle"], wrong: ["the brick"], why: "A still puddle shows your face and a hard brick does not, so a surface needs to be smooth rather than hard."}
  transfer: {question: "Which is more likely to show a picture of the window, a polished wooden table or a rough wooden plank?", answer: "the polished table", accepted: ["table", "polished"], wrong: ["the rough plank"], why: "The polished table shows the window, because its smooth surface keeps the light in order instead of scattering it."}
  asked:
    - ["Why do wet roads look shiny?", "A wet road looks shiny because water fills its little dips and makes a smoother surface."]
    - ["Why isn't a cinema screen a mirror?", "A cinema screen needs to scatter light so that the picture can be seen from every seat."]
    - ["Why can't I see myself in a steamed-up mirror?", "A steamed-up mirror is covered in thousands of tiny water drops, which scatter the light."]
    - ["Does light still bounce at equal angles on a rough surface?", "On a rough surface each ray of light still bounces at equal angles, but each one hits a tiny patch that is tilted differently."]
    - ["Why can I see myself in a shiny black car?", "The smooth paint on a shiny black car reflects a little light in an orderly way, which is enough to form an image."]
    - ["Why can't I see my face in paper?", "Paper is covered in tiny bumps that scatter light in all directions, so the light from your face gets too mixed up to make a picture."]
    - ["How can paper be rough when it feels smooth?", "The bumps on paper are too small for your fingers to notice, but light waves are far smaller still, so to light they are huge."]
    - ["Why does a smooth surface make a picture?", "Every part of a smooth, flat surface faces the same way, so rays of light stay in the same pattern after they bounce."]
    - ["Do dull things reflect light too?", "Dull things do reflect light, or you could not see them. They scatter it in many directions instead of keeping it in order."]
    - ["Why do ripples spoil the reflection in a lake?", "Ripples tilt each patch of water a different way, so light bounces off in many directions and the picture breaks up."]
    - ["Why can I see myself in water when water is see-through?", "Most light goes into water, but a little bounces off the top. If the water is still, that is enough to make a picture."]
    - ["Why can I see myself in a window at night?", "Glass always reflects a little light. At night, hardly any light comes in from outside to hide that faint reflection."]
    - ["Why does polishing make things shiny?", "Polishing rubs down tiny bumps or fills the dips with wax, so the surface reflects light in a more orderly way."]
    - ["Does a mirror reflect more light than white paper?", "A mirror and white paper both reflect most of the light that hits them. The big difference is that paper scatters it."]
    - ["Where does scattered light go?", "Scattered light goes off in all directions round the room, which is why you can see a wall from wherever you stand."]
    - ["Why is my reflection in kitchen foil blurry?", "Kitchen foil has tiny lines and wrinkles that scatter some of the light, so the picture is not sharp."]
    - ["Why does the sea sparkle?", "Each little wave acts like a tilted mirror, and flashes sunlight into your eyes for a moment as it moves."]
    - ["Does a mirror have to be made of glass?", "Any very smooth, shiny surface can be a mirror. Long ago people used polished metal or polished black stone."]
    - ["Why is my reflection upside down in a spoon?", "The hollow side of a spoon curves inwards, so light bouncing off its top and bottom crosses over before it reaches you."]
    - ["Why can't I see myself in snow?", "Snow is a jumble of tiny ice crystals facing every way, so it scatters light instead of keeping it in order."]
    - ["Is scattering the same as absorbing?", "Scattering and absorbing are different. Scattered light bounces off in many directions, but absorbed light is soaked up and does not come back."]
  glossary:
    scatter: To scatter light is to send it off in many directions.
    fibre: A fibre is a very thin thread.
    cobble: A cobble is a rounded stone used to pave a street.
    ray: A ray is a line that shows the path that light takes.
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
    - {question: "A straw looks bent in a glass of water, but what shape is it when you lift it out?", answer: "straight", accepted: ["still straight", "not bent"], wrong: ["bent"], smaller: "When you take a straight straw out of your drink, is it straight or bent?", why: "The straw is straight when you lift it out, so the bend is in how you see it and not in the straw."}
    - {question: "Light from a coin at the bottom of a pool goes through water, and then through what to reach you at the poolside?", answer: "air", accepted: ["the air"], wrong: ["more water"], smaller: "What is between the top of the water and your face?", why: "The coin's light goes through water and then air, so it has to cross from one material into another."}
    - {question: "If one front wheel of a toy car rolls onto carpet and slows down first, does the car go straight on or turn?", answer: "it turns", accepted: ["turn", "swerves", "changes direction"], wrong: ["straight on"], smaller: "If you drag one foot while sledging, does the sledge go straight or turn?", why: "The car turns when one wheel slows first, which shows how a change of speed on a slant can change direction."}
  beliefs:
    - belief: Thinks that the object really bends in water.
      said: ["the water bends the straw", "the pencil really goes bent in the water"]
      counter: {question: "A steel rod looks bent in a bowl of water, so would it feel bent or straight if you ran your finger down it?", answer: "straight", accepted: ["it feels straight"], wrong: ["bent"], why: "The rod would feel straight, so the water changes only the path of the light and not the rod."}
    - belief: Thinks that the bent look comes from light bouncing off the top of the water.
      said: ["the bent straw is just a reflection", "light bounces off water and never goes through"]
      counter: {question: "When you see a pebble at the bottom of a clear stream, has its light come through the water?", answer: "yes", accepted: ["it has", "through the water"], wrong: ["no"], why: "The pebble's light has come up through the water, so light can pass through the surface as well as bounce off it."}
    - belief: Thinks that light bends every time that it enters glass or water.
      said: ["light always bends when it goes into glass", "a ray bends even if it goes in head-on"]
      counter: {question: "If both front wheels of a toy car roll onto carpet at the same moment, does it turn or carry straight on?", answer: "straight on", accepted: ["straight", "it just slows"], wrong: ["it turns"], why: "The car carries straight on when both wheels slow together, just as light does when it meets glass head-on."}
    - belief: Thinks that the bent look comes from the water moving.
      said: ["the ripples make it look bent", "it looks broken because the water is wobbling", "the water moving about bends the picture"]
      counter: {question: "When the water in a glass is perfectly still, does a leaning straw look straight or still look bent?", answer: "still bent", accepted: ["bent", "broken"], wrong: ["straight"], why: "A leaning straw looks bent even in still water, so the cause is light crossing the surface and not the water moving."}
    - belief: Thinks that light travels faster in water or glass than in air.
      said: ["light speeds up in water", "light goes faster in glass", "light is quickest in solids like sound is"]
      counter: {question: "In a race, one flash of light crosses a metre of air before another crosses a metre of glass, so where is light slower?", answer: "in glass", accepted: ["glass", "the glass"], wrong: ["in air"], why: "The flash in the glass arrives later, so light is slower in glass than in air."}
    - belief: Thinks that the glass container alone causes the bent look.
      said: ["it's the glass that makes it look bent", "it only happens in a round glass", "the water has nothing to do with it"]
      counter: {question: "Does a straw leaning in an empty drinking glass look broken in the middle, or only once you pour water in?", answer: "only with water", accepted: ["with water", "once you pour water in", "water"], wrong: ["in the empty glass"], why: "The straw looks broken only once water is there, so light passing from water into air makes the difference."}
  transfer: {question: "A heron looks at a fish on a slant through the water, so is the fish exactly where it seems to be?", answer: "no", accepted: ["it is deeper", "somewhere else"], wrong: ["yes"], why: "The fish is deeper than it seems, because its light bends on leaving the water."}
  asked:
    - ["Why does slowing down make light turn?", "When light enters water or glass at a slant, one side of each wave slows before the other side, which swings the wave round."]
    - ["Does light speed up again when it comes out?", "Light goes back to its faster speed as soon as it leaves water or glass and returns to the air."]
    - ["Why don't things look bent through a window?", "Light bends one way going into flat glass and back again coming out, so it carries on in the same direction."]
    - ["Is a pool deeper than it looks?", "Water is deeper than it looks from above, so always check the depth signs at a pool."]
    - ["Does light curve inside the water?", "Light changes direction at the surface of water, and then travels straight through the water."]
    - ["Does the straw really bend in the water?", "The straw stays perfectly straight. It is the light coming from the straw that bends as it leaves the water."]
    - ["Why does light slow down in water or glass?", "Light keeps jiggling the closely packed particles in water or glass as it passes, and this holds the wave back a little."]
    - ["Why does bending light make the straw look bent?", "Your brain assumes that light came in a straight line. So the underwater part seems to be somewhere else, and no longer lines up with the top."]
    - ["Why does only the underwater part of the straw look moved?", "Only light from the underwater part has to cross from water into air, so only that light is bent at the water's edge."]
    - ["What is the difference between reflection and refraction?", "In reflection, light bounces off a surface. In refraction, light goes through into a different material and changes direction."]
    - ["Why does a swimming pool look shallower than it is?", "Light from the bottom bends as it leaves the water, so it seems to come from higher up than it really does."]
    - ["Which way does light bend when it goes into glass?", "Light going from air into glass on a slant bends towards the normal. It bends away from the normal when it comes out."]
    - ["Why doesn't light bend when it goes in head-on?", "When light goes in head-on, both sides of each wave slow down at the same moment, so nothing swings it round."]
    - ["How can light bend if it travels in straight lines?", "Light goes straight in the water and straight in the air. It only turns at the surface between them, like a corner joining two straight roads."]
    - ["Does light bend in other liquids too?", "Light bends on entering any clear liquid from air on a slant. Cooking oil bends it a little more than water does."]
    - ["Does glass bend light more than water does?", "Glass bends light more than water does, because light slows down more in glass. Diamond bends it even more."]
    - ["Why do my legs look short in a swimming pool?", "Light from your feet bends as it leaves the water, so your feet seem higher up than they are."]
    - ["Why does a straw look fatter in a round glass of water?", "The curved side of the water bends light as a magnifying glass does, so the straw looks wider."]
    - ["Where is a fish really when I see it in a pond?", "A fish seen on a slant from the bank is deeper than it looks, because its light bends on leaving the water."]
    - ["What is refraction useful for?", "Refraction makes lenses work, so we use it in glasses, cameras and microscopes. Your own eyes use it to focus light."]
    - ["Can I see refraction at home?", "Put a coin in a mug and move back until the rim just hides it. When someone pours in water, the coin comes into view."]
  glossary:
    slant: Something on a slant is sloping, instead of straight up or straight across.
    head-on: Head-on means coming straight at something, with no slant.
    heron: A heron is a tall bird that catches fish.
    shallow: Shallow means not deep.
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
    - {question: "As well as rain, what do you need for a rainbow to appear?", answer: "sunshine", accepted: ["the Sun", "sunlight", "light"], wrong: ["wind", "thunder"], smaller: "Do you see rainbows when the Sun comes out or when the whole sky is dark grey?", why: "A rainbow needs sunshine as well as rain, so sunlight has something to do with its colours."}
    - {question: "Does a drop of clean rainwater have any coloured dye in it?", answer: "no", accepted: ["it is clear", "none"], wrong: ["yes"], smaller: "Does clean rain leave coloured spots on a white shirt?", why: "Clean rainwater has no dye in it, so a rainbow's colours must come from somewhere else."}
    - {question: "If runners in a bunch each turn by a different amount, do they stay together or spread out?", answer: "they spread out", accepted: ["spread out", "split up", "separate", "apart"], wrong: ["they stay together"], smaller: "If you turn a little and your friend turns a lot, do you walk together or apart?", why: "Runners who each turn by a different amount spread out, which shows how turning can sort out a mixed bunch."}
  beliefs:
    - belief: Thinks that the prism adds the colours.
      said: ["the prism puts colour into the light", "the colours come from the glass"]
      counter: {question: "Pure red light goes into a prism and only red comes out, so did the prism add any colours?", answer: "no", accepted: ["none", "it did not"], wrong: ["yes"], why: "The prism added no colours to the red light, so it can only spread out colours that went in."}
    - belief: Thinks that white light has no colours in it.
      said: ["white light has no colours in it", "white is a single pure colour"]
      counter: {question: "Up close, a white patch on a phone screen is tiny red, green and blue lights, so is that white one colour or a mixture?", answer: "a mixture", accepted: ["mixture", "mixed"], wrong: ["one colour"], why: "The white on a phone screen is a mixture of coloured lights, which shows that white light can have colours in it."}
    - belief: Thinks that all colours bend by the same amount.
      said: ["all the colours bend the same in a prism", "red and violet light refract by the same amount"]
      counter: {question: "If runners in a bunch all turn by exactly the same amount, do they fan out or stay together?", answer: "they stay together", accepted: ["together", "stay"], wrong: ["they fan out"], why: "Runners who all turn by the same amount stay together, so colours that fan out must be bending by different amounts."}
    - belief: Thinks that a rainbow is a solid thing in a fixed place.
      said: ["a rainbow is a real arch in the sky", "you can touch a rainbow", "the rainbow is always there behind the clouds"]
      counter: {question: "When you see a rainbow in a hose's spray and a cloud hides the Sun, does the rainbow stay or vanish?", answer: "it vanishes", accepted: ["vanishes", "disappears", "goes"], wrong: ["it stays"], why: "The rainbow vanishes when the sunshine does, because it is only light coming from the drops to your eyes."}
    - belief: Thinks that rain alone makes a rainbow.
      said: ["rain makes rainbows by itself", "the colours are in the raindrops", "you get a rainbow every time it rains"]
      counter: {question: "When it pours all day under thick grey cloud, do you see a rainbow?", answer: "no", accepted: ["I do not", "only if the Sun comes out"], wrong: ["yes"], why: "You see no rainbow under thick cloud, because the drops need direct sunlight to spread into colours."}
    - belief: Thinks that red light bends the most in a prism.
      said: ["red bends the most", "red refracts more because it comes first", "violet bends the least"]
      counter: {question: "After a prism, red lands nearest to where the unbent beam would go and violet lands furthest away, so which has turned more?", answer: "violet", accepted: ["purple", "violet light"], wrong: ["red"], why: "Violet lands furthest from the straight path, so violet has been bent most and red least."}
  transfer: {question: "If you gathered all the colours from a prism back into one spot, what colour would the spot be?", answer: "white", accepted: ["white light"], wrong: ["black", "brown"], why: "The spot would be white, because the colours came from white light and make it again when they are mixed."}
  asked:
    - ["Why do mixed paints go brown instead of white?", "Each paint soaks up some colours of light, so mixing paints leaves less light to reach your eyes."]
    - ["Are there exactly seven colours?", "A rainbow changes smoothly through a huge number of shades, and seven is just a traditional way to name them."]
    - ["Where should I look for a rainbow?", "To find a rainbow, stand with the Sun behind you and look towards the rain."]
    - ["Why do the colours bend differently?", "Each colour of light travels at a slightly different speed in glass, and the slower colours bend more."]
    - ["Can I get to the end of a rainbow?", "A rainbow is light reaching your eyes from a certain angle, so it moves as you move."]
    - ["Where do the colours in a rainbow come from?", "The colours are already mixed together in sunlight. Raindrops only spread them apart so that you can see each one."]
    - ["How can white light have colours in it?", "When all the colours reach the same spot in your eye together, your brain sees the mixture as white."]
    - ["Why does a prism split light but a window does not?", "A window's two sides are parallel, so the second undoes the bending at the first. A prism's sides slope, so the colours keep spreading apart."]
    - ["Why is a rainbow curved?", "Raindrops send each colour back at one fixed angle, and all the drops at that angle from your eyes lie on a circle."]
    - ["Why don't we get a rainbow every time it rains?", "A rainbow needs the Sun shining from behind you, fairly low in the sky, onto rain in front. Clouds usually hide the Sun when it rains."]
    - ["Why are the colours of a rainbow always in the same order?", "Each colour always bends by its own amount, from red least to violet most, so they always line up in the same order."]
    - ["Why does violet bend the most?", "Violet light slows down more in glass than the other colours do, so it is turned the most."]
    - ["What does a raindrop do to sunlight?", "Sunlight bends going into a raindrop, bounces off the back and bends again coming out. The bending spreads the colours apart."]
    - ["Can the colours be put back together into white?", "A lens or a second prism can gather the colours back together, and they make white light again."]
    - ["What happens if I shine red light through a prism?", "Pure red light bends in a prism but stays red, because there are no other colours in it to spread out."]
    - ["How do we know that the prism does not make the colours?", "Isaac Newton sent one colour from a prism through a second prism, and it did not change. So prisms only separate colours."]
    - ["Why are there no pink or brown stripes in a rainbow?", "Pink is a mixture of colours of light, and brown is a dark orange, so neither has its own place in the spectrum."]
    - ["What makes a double rainbow?", "The second rainbow comes from light that bounces twice inside each drop. It is fainter, and its colours are in the opposite order."]
    - ["Can I make a rainbow at home?", "On a sunny morning or evening, stand with the Sun behind you and spray a fine mist from a hose in front of you."]
    - ["How can I remember the colours of the rainbow in order?", "Richard Of York Gave Battle In Vain has the same first letters as red, orange, yellow, green, blue, indigo and violet."]
    - ["Is dispersion the same as refraction?", "Refraction is light bending as it enters a new material. Dispersion is the colours spreading apart because each is refracted by a different amount."]
  glossary:
    refract: To refract light is to change its direction as it passes into a different material.
    indigo: Indigo is a deep blue colour, between blue and violet.
    dye: A dye is a substance that is used to colour things.
    parallel: Parallel lines or sides run the same way and stay the same distance apart.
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
    - {question: "Raindrops can spread sunlight into a rainbow, so does sunlight hold one colour or many?", answer: "many", accepted: ["lots", "many colours", "all of them"], wrong: ["one"], smaller: "Does a rainbow have one colour or many?", why: "Sunlight holds many colours, so all of them are landing on anything that you see in daylight."}
    - {question: "When you look at a red apple, what colour of light is coming from it to your eyes?", answer: "red", accepted: ["red light"], wrong: ["green", "white"], smaller: "When a traffic light looks red, what colour of light is reaching you?", why: "Red light comes from a red apple to your eyes, so something must have happened to the other colours that hit it."}
    - {question: "If hardly any light comes from an object to your eyes, what colour does it look?", answer: "black", accepted: ["dark"], wrong: ["white"], smaller: "What colour does the mouth of a deep, unlit tunnel look?", why: "An object looks black when hardly any light comes from it, so black is a lack of light."}
  beliefs:
    - belief: Thinks that an object absorbs the colour that we see.
      said: ["a red apple absorbs red light", "things look the colour they soak up"]
      counter: {question: "If an apple soaked up all the red light, would any red be left to reach your eyes?", answer: "no", accepted: ["none"], wrong: ["yes"], why: "If an apple soaked up all the red, none would reach your eyes, so a red apple must bounce red light off."}
    - belief: Thinks that objects look the same colour in any light.
      said: ["things look the same colour in any light", "a blue shirt always looks blue"]
      counter: {question: "What colour does a white T-shirt look under a red disco light?", answer: "red", accepted: ["reddish"], wrong: ["white"], why: "A white T-shirt looks red under a red light, so the colour that you see depends on the light as well as the object."}
    - belief: Thinks that coloured light mixes with an object's colour as paint does.
      said: ["red light on a blue shirt makes it purple", "the light's colour mixes with the object's colour like paint"]
      counter: {question: "A shirt can bounce back only blue light and only red light shines on it, so how much light bounces back?", answer: "none", accepted: ["nothing", "no light", "zero"], wrong: ["some purple", "all of it"], why: "None of the light bounces back, because the shirt soaks up red and has no blue to reflect, so it looks black."}
    - belief: Thinks that an object makes its own coloured light.
      said: ["the leaf gives out green light by itself", "the apple makes red light", "the colour shines out of the paint"]
      counter: {question: "In a pitch-black cupboard, does a red apple glow red or can you not see it at all?", answer: "I cannot see it", accepted: ["not at all", "cannot see it", "it is dark"], wrong: ["it glows red"], why: "You cannot see the apple in the dark, so it makes no red light and only reflects the red that falls on it."}
    - belief: Thinks that black objects reflect black light.
      said: ["black things reflect black light", "it looks black because black bounces off", "black is one of the colours in light"]
      counter: {question: "When you switch off every light in a room with no windows, does it look black because light was added or taken away?", answer: "taken away", accepted: ["taken", "there is no light"], wrong: ["added"], why: "The room looks black because light was taken away, so black is missing light and not a kind of light."}
    - belief: Thinks that white objects absorb all the colours or reflect none.
      said: ["white things absorb all the colours", "white paper doesn't reflect any colour", "white soaks up the most light"]
      counter: {question: "Which sends more light to your eyes in sunshine, dazzling white snow or black coal?", answer: "white snow", accepted: ["snow", "white"], wrong: ["black coal"], why: "White snow sends far more light to your eyes, because white things reflect all the colours and soak up very little."}
  transfer: {question: "A sock reflects only green light, so what colour does it look in a room lit only by red light?", answer: "black", accepted: ["dark", "very dark"], wrong: ["green", "red", "brown"], why: "The sock looks black, because it soaks up the red light and there is no green light for it to reflect."}
  asked:
    - ["What happens to the absorbed light?", "The energy of absorbed light usually warms the object a little."]
    - ["Why doesn't red light on a blue shirt make purple?", "A pure blue shirt soaks up red light, and red light has no blue in it to bounce back."]
    - ["Is black a colour of light?", "Black is what you see when little or no light comes from something."]
    - ["Why does my blue top not go fully black under party lights?", "Most dyes reflect a mixture of colours, and most party lights give out a mixture too."]
    - ["Why does a banana look yellow?", "A banana reflects red, yellow and green light, and your eyes and brain see that mixture as yellow."]
    - ["Why does a leaf reflect green and not other colours?", "A leaf holds a substance called chlorophyll, which soaks up red and blue light best. More green is left over to bounce off."]
    - ["Why do different things absorb different colours?", "Things are made of different substances, and the particles of each substance can take in only certain colours of light."]
    - ["Why do we see the reflected colour and not the absorbed ones?", "Only reflected light travels on to your eyes. Absorbed light is soaked up by the object, so it never reaches you."]
    - ["Why does a blue shirt look black in red light?", "A pure blue shirt can reflect only blue, and red light has no blue in it. The shirt soaks up the red, so hardly any light comes back."]
    - ["Does a shirt really change colour under coloured light?", "The shirt and its dye stay the same. Only the light coming from it changes, so it looks normal again in white light."]
    - ["Why do white things look white?", "White things reflect all the colours about equally, and your eyes see that mixture as white."]
    - ["What colour does a red object look in red light?", "A red object still looks red in red light, because red is the colour that it reflects."]
    - ["What colour does white paper look in green light?", "White paper looks green in green light. It can reflect every colour, but green is the only one there."]
    - ["What colour does a black object look in coloured light?", "A black object looks black in any colour of light, because it soaks up nearly all of every colour."]
    - ["Is an apple still red in the dark?", "An apple's skin is the same in the dark, but it shows no colour, because there is no red light for it to reflect."]
    - ["Why do black clothes get hot in the sunshine?", "Black clothes soak up nearly all the light that hits them, and the energy of that light warms them."]
    - ["Where does the green light from a leaf come from?", "The green light was already in the sunlight, mixed with the other colours. The leaf only bounces it off."]
    - ["Can an object get full of absorbed light?", "An object never fills up with light. The light's energy warms it, and that warmth passes to its surroundings."]
    - ["How do my eyes tell colours apart?", "Most eyes have three kinds of colour-sensing cells, called cones. Your brain compares their signals to work out each colour."]
    - ["Does everyone see the same colours?", "Most people match colours in the same way, but colour-blind people find some hard to tell apart, often red and green."]
    - ["Why does everything look grey at night?", "The colour-sensing cells in your eyes need fairly bright light. In dim light you use other cells, which cannot tell colours apart."]
  glossary:
    dye: A dye is a substance that is used to colour things.
    pure: Pure light of one colour has no other colours mixed in.
    white light: White light is a mixture of all the colours of the rainbow.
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
    - {question: "What colour does white paper look through a clear red sweet wrapper?", answer: "red", accepted: ["reddish"], wrong: ["white"], smaller: "What colour of light comes out of a torch covered in see-through red plastic?", why: "White paper looks red through a red wrapper, so red is the colour of light that gets through to you."}
    - {question: "Does the world look brighter or dimmer through coloured sunglasses?", answer: "dimmer", accepted: ["darker"], wrong: ["brighter"], smaller: "Do sunglasses make a dazzling day look brighter or dimmer?", why: "The world looks dimmer through coloured sunglasses, which shows that coloured plastic takes some light away."}
    - {question: "If one gate lets only red cars through and the next lets only blue cars through, how many cars get past both?", answer: "none", accepted: ["0", "zero", "no cars"], wrong: ["all of them", "the blue ones"], smaller: "After a gate that lets only red cars through, how many blue cars are left?", why: "None of the cars get past both gates, because the second gate stops the only cars that the first one let through."}
  beliefs:
    - belief: Thinks that a filter adds colour to light.
      said: ["the filter dyes the light", "a red filter adds red to the light"]
      counter: {question: "Pure blue light shines on a red filter and nothing comes out, so did the filter turn that light red?", answer: "no", accepted: ["it blocked it", "it absorbed it"], wrong: ["yes"], why: "The filter did not turn the blue light red, so it can only pass red light that is already there."}
    - belief: Thinks that a filter blocks its own colour.
      said: ["a red filter stops red light", "a green filter takes the green out"]
      counter: {question: "What colour of light reaches your eyes through the green glass of a stained-glass window?", answer: "green", accepted: ["green light"], wrong: ["red", "everything except green"], why: "Green light reaches you through green glass, so a filter lets its own colour through."}
    - belief: Thinks that two filters mix their colours as paints do.
      said: ["a red filter and a blue filter make purple light", "two filters add their colours together"]
      counter: {question: "After a filter that lets only red light through, is there any blue light left for a blue filter to let through?", answer: "no", accepted: ["none"], wrong: ["yes"], why: "There is no blue left after the red filter, so the blue filter has nothing to let through and you see black."}
    - belief: Thinks that a filter leaves the amount of light the same.
      said: ["all the light gets through a filter", "a filter just changes the colour and takes nothing away", "the light is just as bright after the filter"]
      counter: {question: "If you put several layers of red wrapper over a torch, is its light just as bright or dimmer?", answer: "dimmer", accepted: ["darker", "less bright"], wrong: ["just as bright"], why: "The torchlight is dimmer through red wrappers, because a filter works by taking some of the light away."}
    - belief: Thinks that the last filter alone decides the colour.
      said: ["it comes out blue because the blue filter is last", "the second filter wins", "light is always the colour of the last filter"]
      counter: {question: "One gate lets only red cars through and the next lets only blue cars through, so do blue cars or no cars come out?", answer: "no cars", accepted: ["none", "nothing"], wrong: ["blue cars"], why: "Nothing comes out, because the first gate has already stopped the blue cars, just as a red filter stops blue light."}
    - belief: Thinks that everything looks the filter's colour through it.
      said: ["everything looks red through a red filter", "the green leaf turns red", "the filter paints everything its own colour"]
      counter: {question: "Through a red wrapper, white paper looks red, but does black writing on it look bright red or stay dark?", answer: "it stays dark", accepted: ["dark", "black"], wrong: ["bright red"], why: "Black writing stays dark, because a red filter shows red only where red light is already coming from something."}
  transfer: {question: "What colour comes out when white light goes through two green filters, one after the other?", answer: "green", accepted: ["green light", "dim green"], wrong: ["black", "white"], why: "Green comes out, because the first filter leaves only green light and the second lets green through too."}
  asked:
    - ["Where do the other colours go?", "A colour filter absorbs the colours that it does not let through, and their energy warms it slightly."]
    - ["Does the order of two filters matter?", "Two colour filters give the same result in either order, because light has to get through both."]
    - ["Why does some light get through my red and blue wrappers?", "Sweet wrappers are not pure filters, so each lets a little of the other colours through."]
    - ["Why does red writing vanish through a red filter?", "Red writing vanishes through a red filter because the white paper and the red ink both send red light through, so they look alike."]
    - ["What does a yellow filter let through?", "A yellow filter usually lets red, yellow and green light through, and absorbs blue."]
    - ["Why does a red filter let only red light through?", "A red filter holds a dye that soaks up the other colours but not red, so red is the only light left to come out."]
    - ["Does a filter dye the light?", "A filter adds no colour to light. It takes some colours away, and you see the ones that are left."]
    - ["Where does the red light come from if the filter does not make it?", "The red was already in the white light, mixed with all the other colours. The filter just removes the rest."]
    - ["Why don't a red filter and a blue filter make purple?", "The red filter removes the blue light, and then the blue filter removes the red. Almost nothing is left to see."]
    - ["Why does a green leaf look black through a red filter?", "The leaf reflects mostly green light, which a red filter soaks up. Hardly any light from the leaf reaches your eyes."]
    - ["What happens when red light hits a red filter?", "Red light passes through a red filter and comes out red, only a little dimmer."]
    - ["What happens when blue light hits a red filter?", "A pure red filter soaks up blue light, so almost nothing comes out."]
    - ["What is a colour filter made of?", "Most colour filters are clear plastic or glass with a dye or other colouring mixed in."]
    - ["Does a colour filter have tiny holes like a sieve?", "A colour filter has no holes for sorting light. Its dye soaks up some colours and lets the others pass."]
    - ["Why is light dimmer after a filter?", "A filter soaks up some of the colours, so less light comes out than went in."]
    - ["Does a filter get hot?", "A filter warms up a little as it soaks up light. Filters on powerful stage lamps can get very hot."]
    - ["Can another filter turn red light back into white?", "A filter cannot turn red light white, because it cannot put back colours that have been taken out."]
    - ["What are colour filters used for?", "Colour filters make coloured stage lights, stained-glass windows and some traffic lights. Cameras use tiny ones to record colour."]
    - ["Are sunglasses filters?", "Sunglasses are filters, because they soak up part of the light. Even so, they never make it safe to look at the Sun."]
    - ["How is a red filter different from a red apple?", "Both soak up the other colours. A red filter lets the red light pass through, while a red apple bounces it off."]
    - ["Why does a red filter look red?", "A red filter looks red because red is the only colour that gets through it to your eyes."]
  glossary:
    pure: A pure filter lets through just one colour of light.
    dye: A dye is a substance that is used to colour things.
    stained glass: Stained glass is coloured glass that is used to make pictures in windows.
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
    - {question: "To let more light into a dim room, do you make the gap in the curtains wider or narrower?", answer: "wider", accepted: ["bigger", "open it more"], wrong: ["narrower"], smaller: "Does more light get through a wider window or a narrower one?", why: "A wider gap in the curtains lets in more light, so the size of an opening controls how much light gets in."}
    - {question: "The curved glass in spectacles bends light, so does that make things sharper or blurrier for the person who needs them?", answer: "sharper", accepted: ["clearer"], wrong: ["blurrier"], smaller: "Do people put on their glasses to see more clearly or less clearly?", why: "Spectacles make things sharper for the person who needs them, which shows that bending light can make a picture clear."}
    - {question: "If light goes in at the front of your eyeball and straight across the inside, does it land at the front or the back?", answer: "the back", accepted: ["back", "at the back"], wrong: ["the front"], smaller: "If a ball rolls in at the front door and straight through the house, does it reach the front wall or the back wall?", why: "Light that crosses your eyeball lands at the back, so that is a useful place to sense it."}
    - {question: "Which part of your body works out what the messages from your eyes mean?", answer: "my brain", accepted: ["brain", "the brain"], wrong: ["my heart"], smaller: "Which part inside your head do you think with?", why: "Your brain works out what the messages mean, so seeing needs your brain as well as your eyes."}
  beliefs:
    - belief: Thinks that the pupil is a solid black spot.
      said: ["the pupil is a black dot on your eye", "the pupil is solid so light can't go in"]
      counter: {question: "An open doorway to an unlit shed looks black from outside, so can a hole look black?", answer: "yes", accepted: ["it can"], wrong: ["no"], why: "A hole can look black when little light comes back out of it, and your pupil is a hole like that."}
    - belief: Thinks that the pupil grows in bright light.
      said: ["pupils get bigger in bright light", "your pupils shrink in the dark"]
      counter: {question: "When you step out into dazzling daylight, do your eyes need to let in more light or less?", answer: "less", accepted: ["less light"], wrong: ["more"], why: "Your eyes need less light on a dazzling day, so your pupils get smaller in bright light."}
    - belief: Thinks that the lens is the part of the eye that senses light.
      said: ["the lens is the part that detects light", "the picture is made on the lens"]
      counter: {question: "In a cinema, does the picture that you watch form on the projector's lens or on the screen that the light lands on?", answer: "on the screen", accepted: ["screen"], wrong: ["on the lens"], why: "The picture forms on the screen, so a lens only bends light, and in your eye the retina is the screen."}
    - belief: Thinks that the eyes see without the brain.
      said: ["your eyes do all the seeing", "the brain has nothing to do with seeing", "the eye knows what it is looking at"]
      counter: {question: "Your eyes pick up the shapes of these letters, but which part of you knows what they say, your eyeball or your brain?", answer: "my brain", accepted: ["brain", "the brain"], wrong: ["my eyeball"], why: "Your brain makes sense of the letters, so your eyes only collect light and send it signals."}
    - belief: Thinks that light itself travels along the optic nerve to the brain.
      said: ["the light goes up the nerve to your brain", "light shines into the brain", "the optic nerve carries light"]
      counter: {question: "A camera sends pictures to a screen along a metal wire, so does the wire carry the light itself or electrical signals?", answer: "electrical signals", accepted: ["signals", "electricity"], wrong: ["the light itself"], why: "The wire carries electrical signals, and so does your optic nerve, because the light stops at the retina."}
    - belief: Thinks that light enters through the coloured part or the whole of the eye.
      said: ["you see with the coloured part of your eye", "light goes in through the iris", "light goes in all over your eyeball"]
      counter: {question: "Does light get into a room through thick coloured curtains or through the gap between them?", answer: "through the gap", accepted: ["the gap", "gap"], wrong: ["through the curtains"], why: "Light comes through the gap, and in your eye the coloured iris is like the curtains while the pupil is the gap."}
  transfer: {question: "An owl hunts on a dark night, so would wide pupils or narrow pupils help it more?", answer: "wide pupils", accepted: ["wide", "big"], wrong: ["narrow pupils"], why: "Wide pupils help an owl at night, because a bigger hole lets in more of the dim light."}
  asked:
    - ["Why does the pupil look black?", "The pupil looks black because very little of the light that goes into the eye comes back out."]
    - ["Is the image in my eye upside down?", "The image on your retina is upside down, but your brain uses it to work out where things really are."]
    - ["How do I focus on near things?", "To focus on near things, muscles in your eye let the lens become fatter, so that it bends light more."]
    - ["Why do some people need glasses?", "Some people's eyes focus light a little in front of or behind the retina, and glasses correct that."]
    - ["Why must I never look at the Sun?", "Never look at the Sun, because your eye would focus the strong light onto your retina, which can damage it for ever."]
    - ["What does the retina do?", "The retina senses the light that lands on it and turns it into electrical signals for your brain."]
    - ["How does the retina sense light?", "The retina has millions of tiny cells holding chemicals that change when light hits them. That change starts a signal."]
    - ["Why does the eye need a lens?", "Light from each point of an object spreads out. The cornea and lens bring it back to one point on the retina, or everything would be blurry."]
    - ["Is the pupil really a hole?", "The pupil really is a hole in the middle of the iris. The clear cornea covers it like a window, so dust cannot get in."]
    - ["Why does my pupil get smaller in bright light?", "Your iris narrows the pupil to let less light in, which stops you from being so dazzled and helps to protect the retina."]
    - ["What is the difference between the iris and the pupil?", "The iris is the coloured ring of muscle, and the pupil is the dark opening in its middle that lets light in."]
    - ["How does the picture get from my eye to my brain?", "The retina turns the picture into electrical signals, which travel along the optic nerve to your brain."]
    - ["What path does light take through the eye?", "Light goes through the cornea, the pupil and the lens, then crosses the clear jelly inside and lands on the retina."]
    - ["What is inside my eyeball?", "Most of your eyeball is filled with clear jelly, which lets light through and helps the eye to keep its shape."]
    - ["Is the lens in my eye made of glass?", "The lens in your eye is made of clear, bendy living material, so it can change shape as glass cannot."]
    - ["What does the cornea do?", "The cornea protects the front of your eye and does most of the bending of the light. The lens then fine-tunes the focus."]
    - ["How is an eye like a camera?", "An eye and a camera both have a hole to let light in, a lens to focus it and a surface at the back that senses it."]
    - ["Why is the image on the retina upside down?", "Light from the top of an object and light from the bottom cross over as they enter your eye, so they land the other way up."]
    - ["Why do we have two eyes?", "Each eye gets a slightly different view, and your brain compares the two to judge how far away things are."]
    - ["What are rods and cones?", "Rods and cones are the cells in the retina that sense light. Rods work in dim light, and cones let you see colour."]
    - ["What is the blind spot in my eye?", "The blind spot is where the optic nerve leaves the retina, so no cells sense light there. Your brain fills in the gap."]
  glossary:
    pupil: The pupil is the hole that lets light into the eye.
    iris: The iris is the coloured ring that changes the size of the pupil.
    optic nerve: The optic nerve carries signals from the eye to the brain.
    sensor: A camera's sensor is the part that turns light into electrical signals.
    spectacles: Spectacles are the glasses that people wear to see clearly.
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
    - {question: "Does a word look bigger or smaller through a magnifying glass held just above it?", answer: "bigger", accepted: ["larger"], wrong: ["smaller"], smaller: "Do people use a magnifying glass to make tiny things look bigger or smaller?", why: "A word looks bigger through a magnifying glass, so the glass must change the path of the light coming from it."}
    - {question: "A magnifying glass bulges on both sides like a lentil, so is it thickest in the middle or at the edge?", answer: "in the middle", accepted: ["middle", "the centre"], wrong: ["at the edge"], smaller: "Is a round, puffy cushion fattest in the middle or at the edge?", why: "A magnifying glass is thickest in the middle, so its surfaces slope and light meets most parts on a slant."}
    - {question: "If two people walking side by side each turn a little towards the other, do their paths meet or spread apart?", answer: "they meet", accepted: ["meet", "cross", "come together"], wrong: ["they spread apart"], smaller: "If you and a friend steer towards each other, do you meet or get further apart?", why: "People who turn towards each other meet, and so do rays of light that are bent towards each other."}
  beliefs:
    - belief: Thinks that every lens makes things look bigger.
      said: ["all lenses magnify", "a lens always makes things look bigger"]
      counter: {question: "The lenses in a front door's peephole fit a whole visitor into a tiny circle, so does the visitor look bigger or smaller?", answer: "smaller", accepted: ["tiny", "small"], wrong: ["bigger"], why: "A visitor looks smaller through a peephole, so not every lens makes things look bigger."}
    - belief: Thinks that a lens makes extra light.
      said: ["a magnifying glass makes more light", "the bright spot is extra light made by the lens"]
      counter: {question: "A funnel gathers rain into one strong trickle, so does it make extra water or just collect it?", answer: "just collect it", accepted: ["collect", "gathers it"], wrong: ["makes extra water"], why: "A funnel just collects rain, and in the same way a lens gathers light into one spot without making more."}
    - belief: Thinks that a lens works by reflecting light.
      said: ["a lens works by reflection", "light bounces off the lens to make things bigger"]
      counter: {question: "When you read with a magnifying glass, does light from the page reach you through the glass or by bouncing off it?", answer: "through the glass", accepted: ["through"], wrong: ["by bouncing off it"], why: "Light from the page comes through the glass, so a lens works by bending light and not by bouncing it."}
    - belief: Mixes up convex and concave lenses.
      said: ["concave lenses bulge out", "a convex lens spreads the light apart", "a magnifying glass is concave"]
      counter: {question: "Concave has the word cave in it, so does a cave go inwards or bulge outwards?", answer: "inwards", accepted: ["in", "it goes in"], wrong: ["outwards"], why: "A cave goes inwards, like a concave lens, so the bulging lens that brings rays together is the convex one."}
    - belief: Thinks that any thick piece of glass magnifies.
      said: ["it magnifies because the glass is thick", "any glass makes things bigger", "the shape of the lens doesn't matter"]
      counter: {question: "Through a thick, flat shop window, do the toys look giant or their normal size?", answer: "normal size", accepted: ["normal", "the same"], wrong: ["giant"], why: "Toys look normal through thick, flat glass, so it is the curve of a lens that makes it magnify."}
    - belief: Thinks that a magnifying glass makes the object itself bigger.
      said: ["the lens makes the thing grow", "the ant really gets bigger", "the magnifying glass stretches the letters"]
      counter: {question: "If you touch a coin while looking at it through a magnifying glass, does it feel bigger or the same size?", answer: "the same size", accepted: ["same", "normal"], wrong: ["bigger"], why: "The coin feels the same size, because a lens changes only the path of the light and not the object."}
  transfer: {question: "A drop of water on a shiny page bulges in the middle, so do the letters under it look bigger or smaller?", answer: "bigger", accepted: ["larger", "magnified"], wrong: ["smaller"], why: "The letters look bigger, because a drop that bulges in the middle bends light as a magnifying glass does."}
  asked:
    - ["How can I remember which lens is which?", "A concave lens curves inwards like a cave, and a convex lens bulges outwards."]
    - ["Why do far things look upside down through a magnifying glass?", "Light from the top and bottom of a distant thing crosses over at a convex lens, so the image that it forms is upside down."]
    - ["Does the light stop at the focal point?", "Rays of light cross at the focal point of a lens and then carry on, spreading out again."]
    - ["Which lenses are in glasses?", "Concave lenses help short-sighted people to see far things, and convex lenses help long-sighted people to see near things."]
    - ["Why must I keep a magnifying glass out of the sunshine?", "Keep a magnifying glass out of sunshine, because it can gather the light into a spot that burns skin or starts a fire."]
    - ["Why does a lens bend light?", "Light changes speed as it goes into and out of glass. A lens's surfaces are curved, so most rays meet them on a slant and turn."]
    - ["Why does a convex lens bring light together?", "The surfaces of a convex lens slope more towards its edge, so outer rays are bent inwards more and the rays meet."]
    - ["Why does a concave lens spread light out?", "A lens bends rays towards its thicker part. A concave lens is thickest at the edge, so the rays are bent outwards."]
    - ["How does a magnifying glass make things look bigger?", "A magnifying glass bends the light from a close object so that it seems to come from a bigger object further back."]
    - ["Why do things look smaller through a concave lens?", "A concave lens spreads the rays so that they seem to come from a smaller object closer to the lens."]
    - ["Does light bend in the very middle of a lens?", "A ray that goes head-on through the very middle of a lens carries straight on, because the surfaces do not slope there."]
    - ["What do converging and diverging mean?", "Converging means coming together, as rays do after a convex lens. Diverging means spreading apart, as they do after a concave lens."]
    - ["Does a fatter lens bend light more?", "A more strongly curved lens bends light more, so a fat convex lens brings rays together closer to it than a thin one does."]
    - ["Does a lens have to be made of glass?", "A lens can be made of any clear material with a curved surface, such as plastic or even a drop of water."]
    - ["Why doesn't a window magnify things?", "A window is flat, so light comes out going the same way as it went in. Magnifying needs a curved surface."]
    - ["What are convex lenses used for?", "Convex lenses are used in magnifying glasses, cameras, microscopes, telescopes and reading glasses."]
    - ["What are concave lenses used for?", "Concave lenses are used in glasses for short-sighted people, and in door peepholes to give a wide view."]
    - ["Is the lens in my eye convex or concave?", "The lens in your eye is convex. It helps to bring light together on the back of your eye."]
    - ["Why is the focal point so bright?", "Light from the whole width of the lens is gathered into one tiny spot, so that spot gets far more light than usual. Never focus sunlight, because it can burn or blind."]
    - ["What is focal length?", "Focal length is the distance from the middle of a lens to its focal point. A stronger lens has a shorter focal length."]
    - ["Is a lens the same as a curved mirror?", "A lens and a curved mirror work differently. Light passes through a lens and bends, but it bounces off a mirror."]
  glossary:
    parallel: Parallel rays travel side by side and stay the same distance apart.
    magnify: To magnify something is to make it look bigger.
    lens: A lens is a clear, curved piece of material that bends light.
    lentil: A lentil is a small, round seed that is fattest in the middle.
    short-sighted: A short-sighted person sees near things clearly, but far things look blurry.
    long-sighted: A long-sighted person finds near things harder to see clearly than far things.
    convex: A convex lens bulges outwards and is thickest in the middle.
    concave: A concave lens curves inwards and is thinnest in the middle.
    focal point: The focal point of a convex lens is where rays that arrive head-on and side by side are brought together.
    refract: To refract light is to change its direction as it passes into a different material.

- topic: Mixing red, green and blue light
  idea: Coloured lights add together, so red, green and blue light can be mixed to make other colours, and all three together look white.
  problems:
    - What colour is seen where red, green and blue spotlights overlap on a white screen? White.
    - What colour do red light and green light make together? Yellow.
    - How can a television show so many colours with only three colours of light? It mixes red, green and blue light in different amounts.
  facts:
    - The primary colours of light are red, green and blue.
    - Red and green light make yellow, green and blue make cyan, and red and blue make magenta.
    - Red, green and blue light in the right amounts look white together.
    - Mixing lights adds more light, so the mixture is brighter.
    - Each paint soaks up some colours, so paints mix differently from lights.
    - A screen makes its colours with tiny red, green and blue lights that are too small to see separately.
  steps:
    - {question: "When two torches shine on the same spot, is the spot brighter or darker than with one?", answer: "brighter", accepted: ["lighter", "more light"], wrong: ["darker"], smaller: "Is a room brighter or darker when you switch on a second lamp?", why: "Two torches make a brighter spot, which shows that lights add together."}
    - {question: "White paper bounces back every colour, so if red and green torches shine on it together, does one colour of light reach your eye or both?", answer: "both", accepted: ["both colours", "red and green", "two"], wrong: ["one", "neither"], smaller: "If the paper bounces back the red and also bounces back the green, is either one lost?", why: "Both colours reach your eye from the same spot, so your brain has to see them as one new colour."}
    - {question: "A prism spreads sunlight into colours from red through green to blue, so what colour was the light when they were all together?", answer: "white", accepted: ["white light"], wrong: ["black", "brown"], smaller: "Does a sheet of clean paper in sunlight look white or brown?", why: "Sunlight is white while its colours are together, so adding colours of light does not make a muddy mess."}
  beliefs:
    - belief: Thinks that lights mix in the same way as paints.
      said: ["all the colours make brown", "red and green light make brown", "mixing all the lights makes black"]
      counter: {question: "If you keep shining more torches on one spot, does it get darker or brighter?", answer: "brighter", accepted: ["lighter"], wrong: ["darker"], why: "More torches make the spot brighter, so mixing lights cannot make a dark, muddy colour as mixing paints does."}
    - belief: Thinks that the primary colours of light are red, yellow and blue.
      said: ["the primary colours are red yellow and blue", "yellow is a primary colour of light", "green isn't primary because you mix it"]
      counter: {question: "A screen makes its yellow by switching on tiny red and green lights, so is that yellow a starting colour or a mixture?", answer: "a mixture", accepted: ["mixture", "mixed"], wrong: ["a starting colour"], why: "A screen's yellow is a mixture of red and green light, so yellow is not one of the primary colours of light."}
    - belief: Thinks that a screen has a separate light for every colour.
      said: ["the telly has a light for every colour", "there are little yellow and pink bulbs in the screen", "each colour needs its own light"]
      counter: {question: "Magnified, a phone screen shows only red, green and blue dots, so does its orange come from orange dots or from mixing?", answer: "from mixing", accepted: ["mixing", "a mixture"], wrong: ["orange dots"], why: "A screen's orange comes from mixing red with a little green, because it has no orange dots."}
    - belief: Thinks that coloured lights cancel each other out.
      said: ["the colours cancel out", "it goes white because the colours disappear", "the lights block each other"]
      counter: {question: "Red and green beams cross in mid-air and land on different walls, so do they make two coloured spots or no spots?", answer: "two coloured spots", accepted: ["two", "two spots", "red and green"], wrong: ["no spots"], why: "Both spots appear in their own colours, so beams of coloured light do not destroy each other when they meet."}
    - belief: Thinks that black is made by mixing coloured lights.
      said: ["the screen mixes colours to make black", "black is all the lights together", "you need a black light to make black"]
      counter: {question: "Does a phone screen look blackest with all its tiny lights on or all of them off?", answer: "all off", accepted: ["off", "switched off"], wrong: ["all on"], why: "A screen looks blackest with its lights off, because black is what you see when no light comes."}
  transfer: {question: "Red, green and blue lamps make a white spot, so what colour is left when the blue lamp is switched off?", answer: "yellow", accepted: ["yellow light"], wrong: ["blue", "brown", "black"], why: "Red and green light are left when the blue goes off, and together they look yellow."}
  asked:
    - ["Why do red and green light make yellow?", "Red and green light together set off the colour-sensing cells in your eye just as yellow light does, so your brain sees yellow."]
    - ["Why do red, green and blue light make white?", "Together they set off all three kinds of colour-sensing cell in your eye, as sunlight does, and your brain sees that as white."]
    - ["Why is mixing light different from mixing paint?", "Each lamp adds light, so the mixture gets brighter. Each paint soaks up some light, so less is left to reach your eyes."]
    - ["Why are red, green and blue the primary colours of light?", "Most eyes have three kinds of colour-sensing cell. Red, green and blue light can set them off in enough different ways to make most colours."]
    - ["Why did I learn red, yellow and blue in art?", "Red, yellow and blue are handy starting colours for paints, which take light away. Lamps add light, so they need different starting colours."]
    - ["What do red and blue light make?", "Red and blue light together make magenta, which is a bright pinkish purple."]
    - ["What do green and blue light make?", "Green and blue light together make cyan, which is a bright greenish blue."]
    - ["What do blue and yellow light make?", "Blue and yellow light can make white, because yellow light does the job of red and green together."]
    - ["What are the secondary colours of light?", "The secondary colours of light are yellow, cyan and magenta. Each is made by mixing two primary colours."]
    - ["How does a screen make orange?", "A screen makes orange by turning its red lights up bright and its green lights on part of the way."]
    - ["How does a screen make black?", "A screen makes black by switching off or blocking its red, green and blue lights in that place."]
    - ["Why can't I see the tiny coloured lights in a screen?", "The lights are so small and close together that your eye blends them. A strong magnifying glass can show them."]
    - ["Does mixed light really turn into a new colour?", "The lights themselves do not change, and a prism can separate them again. The new colour is how your eyes and brain see the mixture."]
    - ["Can you mix lights to make brown?", "A screen makes brown from dim red and dimmer green light. Brown is really a dark orange seen beside brighter things."]
    - ["Is mixing two lights the same as using two filters?", "Two lamps add their colours together. Two filters in front of one lamp each take colours away, so the result is quite different."]
    - ["Why do coloured spotlights make coloured shadows?", "Where you block one spotlight, the others still shine, so that shadow has the colour of the lights that are left."]
    - ["Why do we mix coloured lights on a white screen?", "A white screen reflects every colour well, so all the light in the mixture can reach your eyes."]
    - ["Why do printers use cyan, magenta and yellow?", "Inks take light away. Cyan soaks up red, magenta soaks up green and yellow soaks up blue, so together they can make most colours."]
  glossary:
    primary colour: The primary colours of light are red, green and blue, which can be mixed to make other colours.
    secondary colour: A secondary colour is made by mixing two primary colours.
    cyan: Cyan is the greenish blue made by green and blue light together.
    magenta: Magenta is the pinkish purple made by red and blue light together.
    pixel: A pixel is one of the tiny dots that make up the picture on a screen.
    prism: A prism is a clear block that can spread light into its colours.

- topic: Why a pinhole camera's picture is upside down
  idea: Light travels in straight lines, so rays from the top and bottom of an object cross at a small hole and make an upside-down image.
  problems:
    - Why is the image in a pinhole camera upside down? Light travels in straight lines, and the rays cross at the pinhole.
    - What happens to the image in a pinhole camera if the hole is made bigger? It gets brighter but more blurred.
    - A pinhole camera is moved closer to a lamp. What happens to the image? It gets bigger.
  facts:
    - A pinhole camera is a dark box with a tiny hole at one end and a screen at the other.
    - Light from the top of an object goes straight through the pinhole to the bottom of the screen.
    - The image in a pinhole camera is upside down, with left and right swapped too.
    - A bigger hole lets in more light, but makes the image more blurred.
    - A pinhole image gets bigger if the object is nearer or the box is longer.
  steps:
    - {question: "Does a thin beam of torchlight travel through the air in a straight line or in a curve?", answer: "in a straight line", accepted: ["straight"], wrong: ["in a curve"], smaller: "Do sunbeams in a dusty room look straight or curved?", why: "A beam of light goes in a straight line, so it keeps the same slope all the way through a hole."}
    - {question: "If you poke a straight stick through a hole in a fence, sloping down from high on your side, is its far end high or low?", answer: "low", accepted: ["down", "lower", "near the ground"], wrong: ["high"], smaller: "If a stick slopes down towards the hole and does not bend, does it go down or up after the hole?", why: "The stick's far end is low, so a straight path that starts above a hole ends below it."}
    - {question: "If a second straight stick slopes up through the same hole from near the ground, is its far end high or low?", answer: "high", accepted: ["up", "higher"], wrong: ["low"], smaller: "When your end of a seesaw is low, is the other end high or low?", why: "The second stick's far end is high, so straight paths through one hole cross over."}
  beliefs:
    - belief: Thinks that the hole bends the light.
      said: ["the pinhole bends the light", "light is refracted by the hole", "the light curves as it goes in"]
      counter: {question: "Two straight pencils cross in an X, so does either have to bend to go from the top on one side to the bottom on the other?", answer: "no", accepted: ["neither", "they are straight"], wrong: ["yes"], why: "Neither pencil bends, so straight rays can swap top and bottom just by crossing."}
    - belief: Thinks that a mirror or lens in the box turns the image over.
      said: ["there's a mirror inside that flips it", "the lens turns it upside down", "it is reflected upside down"]
      counter: {question: "An empty box with only a hole and some tracing paper makes an upside-down picture, so is a mirror or lens needed?", answer: "no", accepted: ["not needed", "neither"], wrong: ["yes"], why: "An empty box needs no mirror or lens to turn the picture over, because the rays cross at the hole."}
    - belief: Thinks that a bigger hole makes a clearer image.
      said: ["a bigger hole makes it clearer", "more light means a sharper picture", "make the hole huge to see it better"]
      counter: {question: "An open window is a very big hole, so does it put a sharp picture of the street on your wall or just light it up?", answer: "just light it up", accepted: ["just light", "no picture", "lights it"], wrong: ["a sharp picture"], why: "A window just lights the wall, because light from everything outside overlaps when the hole is big."}
    - belief: Thinks that the image will be the right way up.
      said: ["the picture is the right way up", "light from the top goes to the top of the screen", "the image looks just like the real thing"]
      counter: {question: "If you shine a torch down through a keyhole from high up, does its spot land high or low on the other side?", answer: "low", accepted: ["down", "on the floor"], wrong: ["high"], why: "The spot lands low, so light from the top of an object ends up at the bottom of the picture."}
    - belief: Thinks that the image cannot be bigger than the hole.
      said: ["the picture is the same size as the hole", "a big tree can't fit through a tiny hole", "you only get a tiny dot"]
      counter: {question: "With your eye close to a keyhole, can you see something much bigger than the keyhole, such as a chair?", answer: "yes", accepted: ["I can"], wrong: ["no"], why: "You can see a whole chair through a keyhole, because light from all its parts can cross at one small opening."}
  transfer: {question: "A bird flies upwards in front of a pinhole camera, so which way does its image move on the screen?", answer: "downwards", accepted: ["down", "to the bottom"], wrong: ["upwards"], why: "The bird's image moves down, because light from higher up goes straight through the hole and lands lower."}
  asked:
    - ["Why is the picture in a pinhole camera upside down?", "Light from the top of the object slopes down through the hole, and light from the bottom slopes up, so they land the other way round."]
    - ["How does a pinhole make a picture?", "The hole lets light from each part of the object reach just one small spot on the screen. Together those spots make a picture."]
    - ["Why does the pinhole have to be so small?", "A small hole keeps light from different parts of the object from overlapping on the screen, so the picture stays sharp."]
    - ["Why does a bigger hole make the picture blurry?", "With a bigger hole, each point of the object makes a wide patch of light, and the patches overlap."]
    - ["Why is the picture in a pinhole camera so dim?", "The picture is dim because only a tiny amount of light can get through such a small hole."]
    - ["Does light bend at the pinhole?", "Light goes straight through the pinhole. The picture turns over because the straight rays cross there."]
    - ["Don't the rays crash into each other at the pinhole?", "Rays of light pass straight through each other without being changed, so they can all cross at one hole."]
    - ["Are left and right swapped in a pinhole camera too?", "Left and right are swapped too, because rays from the two sides cross at the hole just as those from the top and bottom do."]
    - ["What happens if a pinhole camera has two holes?", "Two holes make two pictures, one from each hole, and the pictures may overlap."]
    - ["How can I make the pinhole picture bigger?", "Move the camera closer to the object, or use a longer box so that the rays spread further after crossing."]
    - ["Will the picture be the right way up if I turn the camera over?", "The picture stays upside down however you roll the box over, because the rays still cross at the hole."]
    - ["Is the picture in a pinhole camera in colour?", "The picture is in colour, because it is made by the coloured light coming from the object."]
    - ["Why is the inside of a pinhole camera black?", "Black walls soak up stray light, which would otherwise bounce about and hide the dim picture."]
    - ["Why is the screen made of tracing paper?", "Tracing paper scatters the light that lands on it but lets much through, so you can see the picture from behind."]
    - ["Can a pinhole camera take real photos?", "A pinhole camera can take real photos if it has film or a sensor in place of the screen."]
    - ["Why do ordinary cameras have a lens instead of a pinhole?", "A lens can gather light from a wide opening and still focus it, so the picture is both bright and sharp."]
    - ["Is my eye like a pinhole camera?", "Your eye also lets light through a small hole and makes an upside-down image at the back, but it has a lens as well."]
    - ["Can I look at the Sun through a pinhole?", "Never look at the Sun through a pinhole, because it can damage your eyes. With an adult, face away and let the picture fall on white card."]
  glossary:
    pinhole camera: A pinhole camera is a dark box with a tiny hole that makes a picture on a screen.
    image: An image is a picture of something formed by light.
    inverted: Inverted means upside down.
    ray: A ray is a line that shows the path that light takes.

- topic: Where the image in a flat mirror is and why it looks reversed
  idea: A flat mirror shows each part of an object straight opposite, as far behind the mirror as it is in front, so the image is the same size but reversed.
  problems:
    - A girl stands 2 metres in front of a flat mirror. How far is she from her image? 4 metres, as it is 2 metres behind the mirror.
    - Why is the word on the front of an ambulance written backwards? So that drivers ahead see it the right way round in their mirrors.
    - What is the image in a plane mirror like? Upright, the same size, virtual and laterally inverted.
  facts:
    - The image in a flat mirror is upright and the same size as the object.
    - The image seems to be as far behind the mirror as the object is in front.
    - Each part of the image is straight opposite the same part of the object, so a right hand looks like a left hand.
    - Writing looks backwards in a mirror, and backwards writing looks the right way round.
    - A mirror image is called virtual, because the light only seems to come from behind the mirror.
  steps:
    - {question: "When you step back from a mirror, does your reflection seem to come closer or move further away?", answer: "further away", accepted: ["further", "away", "it steps back"], wrong: ["closer"], smaller: "When you walk up to a mirror, does your reflection come closer to meet you or move away?", why: "Your reflection moves away as you step back, so its distance from the mirror depends on yours."}
    - {question: "If you fold paper on a spot of wet paint 3 centimetres from the fold, how far from the fold is the new spot?", answer: "3 centimetres", accepted: ["3", "three", "the same"], wrong: ["6 centimetres"], smaller: "In a folded butterfly painting, are matching spots the same distance from the fold or different distances?", why: "The new spot is 3 centimetres from the fold on the other side, and a mirror line works like that fold."}
    - {question: "If you press a word in wet paint onto another sheet, does the print read normally or backwards?", answer: "backwards", accepted: ["reversed", "the wrong way round"], wrong: ["normally"], smaller: "Does the writing on your T-shirt look normal or backwards in a mirror?", why: "The print reads backwards, because each part lands straight opposite where it was, as it does in a mirror."}
  beliefs:
    - belief: Thinks that the image is on the surface of the mirror.
      said: ["the reflection is on the glass", "the image is on the mirror like a photo", "my image is as far away as the mirror"]
      counter: {question: "In a mirror with a sticker on the glass, does the far wall of the room look level with the sticker or much further back?", answer: "much further back", accepted: ["further back", "behind", "further"], wrong: ["level with the sticker"], why: "The wall looks much further back than the sticker, so an image seems to be behind the mirror and not on it."}
    - belief: Thinks that light really comes from behind the mirror.
      said: ["the light comes from behind the mirror", "the image is really there behind the glass", "light goes through to make the image"]
      counter: {question: "Does a mirror still work when it hangs on a solid brick wall?", answer: "yes", accepted: ["it does"], wrong: ["no"], why: "A mirror works on a solid wall, so the light only seems to come from behind it."}
    - belief: Thinks that a flat mirror turns the image upside down.
      said: ["the mirror image is upside down", "laterally inverted means upside down", "the letters flip top to bottom"]
      counter: {question: "In a bathroom mirror, is your hair above your chin or below it?", answer: "above", accepted: ["on top", "above it"], wrong: ["below"], why: "Your hair is still above your chin, so a flat mirror on a wall gives an upright image."}
    - belief: Thinks that the image really shrinks as the object moves away.
      said: ["the image gets smaller when you step back", "the mirror shrinks you", "the image is smaller than the object"]
      counter: {question: "A friend walking away looks smaller, just as your reflection does when you step back, so has she shrunk or just got further away?", answer: "further away", accepted: ["further", "just further away"], wrong: ["shrunk"], why: "Your friend is only further away, and your image also keeps its size while looking smaller from a distance."}
    - belief: Thinks that a mirror shows things just as other people see them.
      said: ["the mirror shows it exactly the same", "writing looks normal in a mirror", "nothing is reversed in a mirror"]
      counter: {question: "When you hold a book open facing a mirror, do the words look normal or backwards?", answer: "backwards", accepted: ["reversed", "the wrong way round"], wrong: ["normal"], why: "The words look backwards, so a mirror image is a reversed copy."}
  transfer: {question: "A cat sits 1 metre in front of a flat mirror, so how far away from the cat does its image seem to be?", answer: "2 metres", accepted: ["2", "two"], wrong: ["1 metre"], why: "The image is 1 metre behind the mirror and the cat is 1 metre in front, which makes 2 metres."}
  asked:
    - ["Why is the image as far behind the mirror as I am in front?", "Light bounces off at the same angle as it arrives, so it spreads just as if it came from a matching spot behind the mirror."]
    - ["Why do I double the distance to find how far away my image is?", "You add two equal distances, one from you to the mirror and one from the mirror to your image."]
    - ["Is there really anything behind the mirror?", "Your image is not really behind the mirror. Your brain traces the bounced light straight back, so it only seems to start there."]
    - ["Why is the writing on the front of an ambulance backwards?", "Drivers in front see the ambulance in their mirrors, where backwards writing looks the right way round and is quick to read."]
    - ["Why does a mirror swap left and right but not up and down?", "A mirror really swaps front and back. That looks like a left-right swap because you imagine turning round to face the other way."]
    - ["Why does my reflection lift its left hand when I lift my right?", "The hand that lifts is straight opposite yours. On a real person facing you, the hand on that side would be the left."]
    - ["What does a virtual image mean?", "A virtual image is one that light only seems to come from. You cannot catch it on a screen placed there."]
    - ["What does laterally inverted mean?", "Laterally inverted means that left and right seem to be swapped, as they do in a mirror."]
    - ["What is a plane mirror?", "A plane mirror is just a flat mirror. It has nothing to do with aeroplanes."]
    - ["Is my reflection the same size as me?", "Your image in a flat mirror is exactly your size. It looks smaller when you step back only because it is further away."]
    - ["Why do some letters look the same in a mirror?", "Capital letters such as A, H, M and T have matching left and right halves, so reversing them changes nothing."]
    - ["Why do I look different in photos from in a mirror?", "A mirror shows your face reversed, while most photos do not. The two sides of a face are never quite the same, so you notice."]
    - ["Why are the lines behind the mirror dotted in a diagram?", "Dotted lines show where the light seems to come from. Light does not really travel behind the mirror."]
    - ["Can two mirrors turn writing the right way round again?", "A second mirror reverses the image again, so writing seen through two mirrors can read normally, as it does in a periscope."]
    - ["Why do funfair mirrors make me look tall or short?", "Funfair mirrors are curved, so they send light back in different directions from a flat mirror and stretch or squash your image."]
    - ["Why are trees upside down in a lake?", "A lake is a mirror lying flat. Each treetop's image is as far below the water as the real treetop is above it."]
    - ["How big a mirror do I need to see my whole body?", "A flat, upright mirror needs to be only half your height, if it is hung at the right level."]
    - ["Does my reflection move at exactly the same time as me?", "Your reflection moves a tiny bit late, because light takes time to travel, but the delay is far too short to notice."]
  glossary:
    image: An image is a picture of something formed by light, such as your face in a mirror.
    plane mirror: A plane mirror is a flat mirror.
    virtual: A virtual image is one that light only seems to come from.
    laterally inverted: Laterally inverted means that left and right seem to be swapped.
    upright: Upright means the right way up.

- topic: Why the sky is blue and sunsets are red
  idea: Air scatters blue light more than red, so blue reaches us from all over the sky, and light that has crossed a lot of air is left redder.
  problems:
    - Why is the sky blue on a clear day? Particles of air scatter the blue in sunlight more than the red.
    - Why does the Sun look red at sunset? Its light passes through more air, which scatters most of the blue away.
    - Why is the sky black on the Moon even in the daytime? There is no air to scatter sunlight.
  facts:
    - Sunlight is a mixture of all the colours of the rainbow.
    - The tiny particles of air scatter some sunlight in all directions.
    - Air scatters blue light much more than red light.
    - At sunset, sunlight passes through much more air, so most of its blue is scattered away before it reaches you.
    - With no air to scatter light, the sky looks black even while the Sun shines.
    - Never look straight at the Sun, even at sunset.
  steps:
    - {question: "Raindrops can spread sunlight into a rainbow, so is there any blue in sunlight?", answer: "yes", accepted: ["there is", "some"], wrong: ["no"], smaller: "Is blue one of the colours of a rainbow?", why: "Sunlight has blue in it, mixed with all the other colours, so the blue is there before the light reaches our air."}
    - {question: "Can you see a torch beam from the side better in misty air or in perfectly clear air?", answer: "in misty air", accepted: ["misty", "mist", "fog"], wrong: ["in clear air"], smaller: "Do the beams of car headlights show up more on a foggy night or a clear one?", why: "A beam shows up in mist, because tiny things in its way can knock light sideways into your eyes."}
    - {question: "If mostly blue balls get knocked sideways out of a rolling stream of red and blue balls, which colour mostly reaches people at the sides?", answer: "blue", accepted: ["the blue ones"], wrong: ["red"], smaller: "If the red balls carry straight on and the blue ones fly off, which colour flies off?", why: "Mostly blue balls reach the sides while red ones carry on, which shows how knocking things sideways can sort colours."}
  beliefs:
    - belief: Thinks that the sky is blue because it reflects the sea.
      said: ["the sky reflects the sea", "it's blue because of the oceans", "the blue comes from water"]
      counter: {question: "Above a dry desert, far from any sea, what colour is a clear daytime sky?", answer: "blue", accepted: ["still blue"], wrong: ["yellow", "brown"], why: "The sky is blue even above a desert, so its colour does not come from the sea."}
    - belief: Thinks that air has a blue colouring that tints the light.
      said: ["air is a blue gas", "the air dyes the light blue", "the air has blue colouring in it"]
      counter: {question: "At sunset, sunlight comes through the most air of all, so does that light turn bluer or redder?", answer: "redder", accepted: ["red", "orange"], wrong: ["bluer"], why: "Sunlight turns redder through lots of air, so air does not dye light blue but scatters the blue out sideways."}
    - belief: Thinks that the blue is the colour of space.
      said: ["space is blue", "we are seeing the colour of space", "the blue is behind the sun"]
      counter: {question: "In photos taken by astronauts above the air, is space blue or black?", answer: "black", accepted: ["dark"], wrong: ["blue"], why: "Space looks black from above the air, so the blue of our sky comes from the air."}
    - belief: Thinks that the Sun itself changes colour at sunset.
      said: ["the sun turns red in the evening", "the sun cools down at sunset", "the sun is running out of light"]
      counter: {question: "While you watch a red sunset, people far to the west have midday, so is their Sun red too or its usual colour?", answer: "its usual colour", accepted: ["usual", "normal", "white", "yellow"], wrong: ["red too"], why: "The same Sun has its usual colour elsewhere, so the red comes from the air that its light crosses to reach you."}
    - belief: Thinks that the sky is bright wherever the Sun shines, even without air.
      said: ["the sky is always blue in the daytime even on the moon", "you don't need air for a blue sky", "the moon's sky is black because it is night"]
      counter: {question: "In photos of astronauts standing in bright sunshine on the airless Moon, is the sky blue or black?", answer: "black", accepted: ["dark"], wrong: ["blue"], why: "The Moon's sky is black even in sunshine, because there is no air to scatter light towards you."}
  transfer: {question: "If the Earth had no air, what colour would the sky be at midday?", answer: "black", accepted: ["dark"], wrong: ["blue", "white"], why: "The sky would be black, because nothing would scatter sunlight towards you from the rest of the sky."}
  asked:
    - ["Why does air scatter blue light more than red?", "Blue light has shorter waves than red, and the tiny particles of air scatter short waves much more strongly."]
    - ["Where does the blue in the sky come from?", "The blue comes from sunlight, which holds every colour. Air scatters the blue part towards you from all over the sky."]
    - ["Why isn't the sky violet?", "Violet is scattered even more than blue, but sunlight has less of it and our eyes are poor at sensing it. The mixture looks blue."]
    - ["Is the sky blue because of the sea?", "The sky's blue does not come from the sea. It comes from air scattering sunlight, so the sky is blue far inland too."]
    - ["Why isn't the air in my room blue?", "A roomful of air scatters far too little light to notice. You need to look through kilometres of air to see the blue."]
    - ["Why does sunlight go through more air at sunset?", "At sunset, light skims sideways through the layer of air round the Earth, which is a much longer path than coming down from above."]
    - ["Where does the blue light go at sunset?", "The blue is scattered away along the journey, and some of it makes the blue sky for people further west."]
    - ["Why is sunrise red too?", "At sunrise the Sun is low, as it is at sunset, so its light crosses a lot of air and loses most of its blue."]
    - ["Why are clouds white?", "The drops in clouds are far bigger than particles of air and scatter all colours about equally, which looks white."]
    - ["Why are rain clouds grey?", "Rain clouds are so thick that little sunlight gets through to the bottom, so they look grey from below."]
    - ["Why do clouds go pink at sunset?", "Clouds look pink or orange at sunset because the sunlight that reaches them has already lost much of its blue."]
    - ["Why is the sky black at night?", "At night the air above you is in the Earth's shadow, so there is no sunlight for it to scatter."]
    - ["Why is space black when the Sun is shining?", "Space has almost nothing in it to scatter sunlight, so the light goes past without being sent to your eyes."]
    - ["What colour is the Sun really?", "The Sun's light is really white. It can seem yellow or red from the ground because the air scatters some blue away."]
    - ["What is the sky made of?", "The sky is not a roof or a surface. It is the air above you, lit up by sunlight, with space beyond."]
    - ["Is the sky blue on other planets?", "Other planets can have different skies. The daytime sky on Mars is a yellowish brown, because it is full of fine dust."]
    - ["Can I make a pretend sunset at home?", "Shine a white torch through water with a few drops of milk in it. The water looks bluish from the side, and the light coming through looks orange."]
    - ["Is scattering the same as what a prism does?", "Scattering and a prism work differently. A prism bends each colour neatly one way, while scattering sends light off in all directions."]
  glossary:
    scatter: To scatter light is to send it off in many directions.
    atmosphere: The atmosphere is the layer of air around the Earth.
    particle: A particle is one of the tiny pieces that materials are made of.

- topic: Ultraviolet, infrared and other light that we cannot see
  idea: Our eyes sense only a small part of a big family of waves, and the invisible ones, such as ultraviolet and infrared, carry energy too.
  problems:
    - Which part of sunlight causes sunburn, and how can we protect ourselves? Ultraviolet, which shade, clothes, sun cream and good sunglasses help to block.
    - Why can't you see the beam from a television remote control? It is infrared, which our eyes cannot detect.
    - What do radio waves, visible light and X-rays have in common, and how do they differ? They are all electromagnetic waves, with different wavelengths.
  facts:
    - Visible light is the small part of the electromagnetic spectrum that our eyes can sense.
    - From longest waves to shortest, the spectrum is radio waves, microwaves, infrared, visible light, ultraviolet, X-rays and gamma rays.
    - Infrared lies just beyond red, and warm things give it out.
    - Ultraviolet lies just beyond violet, and too much of it harms skin and eyes.
    - Shade, clothes, a hat, sun cream and good sunglasses cut down the ultraviolet that reaches you.
    - All electromagnetic waves cross empty space at the same speed.
  steps:
    - {question: "When you press a television remote, do you see a beam cross the room?", answer: "no", accepted: ["I do not", "nothing"], wrong: ["yes"], smaller: "Does a remote light up the wall as a torch does?", why: "You see no beam from a remote, so whatever it sends out is something that your eyes do not pick up."}
    - {question: "A simple remote stops working when a thick cushion covers its end, so was something travelling from it to the television?", answer: "yes", accepted: ["something was", "a signal", "a beam"], wrong: ["no"], smaller: "Could a cushion block the way if nothing was trying to get past?", why: "Something was travelling from the remote, because a cushion can block it just as it blocks torchlight."}
    - {question: "Clear sun cream hardly dims the light on your skin but helps to stop burning, so is it blocking something that you can see or cannot see?", answer: "cannot see", accepted: ["something invisible", "invisible"], wrong: ["can see"], smaller: "If skin looks just as brightly lit with the cream on, has the light that you can see been blocked or let through?", why: "Sun cream blocks something that you cannot see, so there is more in sunshine than your eyes can sense."}
  beliefs:
    - belief: Thinks that all light can be seen.
      said: ["if you can't see it it isn't light", "there's no such thing as invisible light", "the rainbow is all the light there is"]
      counter: {question: "A phone camera can show a remote's tip flashing while your eyes see nothing, so is the remote giving out something or nothing?", answer: "something", accepted: ["light", "infrared", "it is"], wrong: ["nothing"], why: "The remote gives out something that the camera senses, so there is light that our eyes cannot see."}
    - belief: Thinks that heat causes sunburn.
      said: ["you get sunburn because it's hot", "you can't burn on a cold day", "sunburn comes from the heat"]
      counter: {question: "Who needs sun cream, a skier on a freezing, sunny mountain or someone in a hot room with no windows?", answer: "the skier", accepted: ["skier", "on the mountain"], wrong: ["someone in the hot room"], why: "The skier needs sun cream, because sunburn comes from ultraviolet in sunlight and not from being hot."}
    - belief: Thinks that invisible rays cannot do harm.
      said: ["it can't hurt you if you can't see it", "invisible rays are too weak to do anything", "only bright light is dangerous"]
      counter: {question: "The waves in a microwave oven are invisible, so do they leave soup cold or make it hot?", answer: "make it hot", accepted: ["hot", "heat it"], wrong: ["leave it cold"], why: "Invisible waves can make soup hot, so waves that you cannot see still carry energy and can affect you."}
    - belief: Thinks that radio waves are sound waves.
      said: ["radio waves are sound", "you can hear radio waves", "radio waves are nothing like light"]
      counter: {question: "Radio waves from many stations are passing through your room now, so can you hear the music without a radio?", answer: "no", accepted: ["I cannot"], wrong: ["yes"], why: "You cannot hear radio waves, because they belong to the same family as light and are not sound."}
    - belief: Thinks that infrared and ultraviolet are just red and purple light.
      said: ["infrared is red light", "ultraviolet is purple light", "you can see infrared glowing red"]
      counter: {question: "A warm mug gives out infrared, so in a pitch-black room does it glow red or stay unseen?", answer: "it stays unseen", accepted: ["unseen", "dark", "you cannot see it"], wrong: ["it glows red"], why: "A warm mug stays unseen in the dark, so infrared is not red light but lies beyond it."}
  transfer: {question: "A rescue camera finds a warm walker on a pitch-black hillside, so is it sensing visible light, infrared or ultraviolet?", answer: "infrared", accepted: ["infra red", "infrared rays"], wrong: ["visible light", "ultraviolet"], why: "The camera senses infrared, which a warm body gives out even when there is no visible light."}
  asked:
    - ["Why can't we see infrared or ultraviolet?", "Infrared waves are too long to set off the cells in our eyes, and the front of the eye soaks up most ultraviolet before it gets there."]
    - ["How do we know about light that we cannot see?", "Instruments can sense it. William Herschel found infrared when a thermometer warmed up just beyond the red end of a prism's colours."]
    - ["Why does ultraviolet cause sunburn?", "Ultraviolet comes in packets with enough energy to damage skin cells. The skin turns sore, and often red, as your body deals with the damage."]
    - ["How does sun cream work?", "Sun cream soaks up or bounces away much of the ultraviolet before it gets into your skin. It wears off, so put more on often."]
    - ["Can I get sunburnt on a cloudy day?", "You can get sunburnt on a cloudy day, because a lot of ultraviolet gets through thin cloud."]
    - ["Can dark skin get sunburnt?", "Skin of every colour can be harmed by the Sun. Darker skin burns more slowly, but it still needs protecting in strong sunshine."]
    - ["Do sunglasses make it safe to look at the Sun?", "Never look at the Sun, even in sunglasses. Good sunglasses block ultraviolet, but far too much light still gets through."]
    - ["Is ultraviolet good for anything?", "A little ultraviolet helps your skin to make vitamin D. Ultraviolet lamps are also used to kill germs and check banknotes."]
    - ["Do I give out infrared?", "You give out infrared all the time, because you are warm. A thermal camera can show it as a picture."]
    - ["Can I feel infrared?", "You feel strong infrared as warmth on your skin, such as when you face a fire from across a room."]
    - ["How does a remote control work?", "Many remotes flash infrared on and off in a code. A sensor in the television reads the flashes."]
    - ["Can any animals see ultraviolet or infrared?", "Bees and many birds can see ultraviolet. Some snakes sense infrared from warm animals with small pits on their faces."]
    - ["How do X-rays show my bones?", "X-rays pass through soft flesh more easily than bone, so your bones make a shadow picture."]
    - ["Are all invisible rays dangerous?", "Everyday radio waves and the infrared from a remote are harmless. Ultraviolet, X-rays and gamma rays can damage cells, so we limit how much we get."]
    - ["Do radio waves travel as fast as light?", "Radio waves, light and all the other electromagnetic waves cross empty space at the same speed, about 300,000 kilometres each second."]
    - ["What makes one colour of light different from another?", "Each pure colour has a different wavelength. Red has the longest waves that we can see, and violet has the shortest."]
    - ["Why do ultraviolet lamps look purple?", "Ultraviolet lamps give out a little violet light as well. You see that part, while the ultraviolet itself is invisible."]
    - ["Is sound part of the electromagnetic spectrum?", "Sound is not an electromagnetic wave. It is a vibration of air or another material, so it cannot cross empty space as light can."]
  glossary:
    ultraviolet: Ultraviolet, or UV, is invisible light with waves shorter than those of violet light.
    infrared: Infrared is invisible light with waves longer than those of red light.
    electromagnetic spectrum: The electromagnetic spectrum is the whole family of waves that light belongs to.
    wavelength: Wavelength is the length of one whole wave.
    visible: Visible means able to be seen.

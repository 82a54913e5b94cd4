# Teaching notes. Model-written; the format is in docs/problem-format.md.
- topic: How sounds are made
  idea: Sounds are made when something vibrates, moving quickly to and fro and making the air around it vibrate too.
  problems:
    - How does a guitar string make a sound? It vibrates and makes the air vibrate.
    - Why do grains of rice jump on a drum when it is hit? The drum skin is vibrating.
    - Why does a ringing cymbal go quiet when you hold it? Your hand stops the vibrations.
  facts:
    - To vibrate is to move quickly to and fro.
    - A vibrating object pushes on the air next to it, and the vibrations spread to your ears.
    - An object stops making a sound when it stops vibrating.
    - Many vibrations are too small and fast to see.
    - Your voice is made by vocal cords vibrating in your throat.
    - In a flute or a recorder, the air inside the tube vibrates.
  steps:
    - {question: "What does a ruler sticking out over a desk do after you twang it?", answer: "it wobbles", accepted: ["shakes", "moves up and down", "vibrates"], wrong: ["it stays still"], smaller: "Does the end of a twanged ruler stay still or wobble?", why: "A twanged ruler wobbles while it makes its noise, so the sound comes along with a movement."}
    - {question: "If you hold a humming guitar string still, what happens to the sound?", answer: "it stops", accepted: ["goes quiet", "it goes away"], wrong: ["it gets louder"], smaller: "When you grab a ringing bell, does the sound carry on or stop?", why: "The sound stops when you hold the string still, so the string's movement was making the sound."}
    - {question: "What do you feel if you rest your fingers gently on your throat and hum?", answer: "a buzzing", accepted: ["shaking", "tingling", "vibrations"], wrong: ["nothing"], smaller: "While you hum, does your throat feel still or buzzy?", why: "You feel a buzzing in your throat as you hum, which shows that something is moving even though you cannot see it."}
  beliefs:
    - belief: Thinks that something only vibrates if you can see it move.
      said: ["a bell doesn't vibrate because it stays still", "only things with strings vibrate"]
      counter: {question: "A speaker playing music may look still, but does it feel still or buzzy when you touch it?", answer: "buzzy", accepted: ["it shakes", "it vibrates"], wrong: ["still"], why: "A playing speaker feels buzzy, so something can vibrate even when it looks still."}
    - belief: Thinks that sound is stored inside objects.
      said: ["the sound is kept inside the drum", "hitting something lets its sound out"]
      counter: {question: "If you tapped a drum every day for a year, would it run out of sound?", answer: "no", accepted: ["never", "it would not"], wrong: ["yes"], why: "A drum never runs out of sound, because each tap makes a new sound by setting its skin vibrating."}
    - belief: Thinks that wind instruments make sound with nothing vibrating.
      said: ["nothing vibrates in a recorder", "blowing makes a sound without any vibration"]
      counter: {question: "When you blow a raspberry, do your lips keep still or flutter?", answer: "they flutter", accepted: ["flutter", "shake", "vibrate"], wrong: ["they keep still"], why: "Your lips flutter when you blow a raspberry, so blowing makes a sound by setting something vibrating, like the air in a recorder."}
    - belief: Thinks that the hit itself is the sound, with no need for vibration.
      said: ["it makes a sound just because you hit it", "sound is two things banging together", "the noise comes from the stick touching it"]
      counter: {question: "After the stick has left a cymbal, does the sound stop at once or ring on?", answer: "it rings on", accepted: ["rings on", "carries on", "keeps going"], wrong: ["it stops at once"], why: "A cymbal rings on after the hit is over, because its sound comes from the metal still vibrating."}
    - belief: Thinks that a puff of air, rather than the moving drum skin, makes the rice jump.
      said: ["a gust of air lifts the rice", "air from the stick blows the rice", "the drum skin stays still and the wind moves the rice"]
      counter: {question: "If you wave the stick just above rice on a drum without touching the skin, does the rice bounce or stay still?", answer: "it stays still", accepted: ["still", "stays"], wrong: ["it bounces"], why: "The rice stays still until the skin is hit, so it is the vibrating skin that throws it up."}
    - belief: Thinks that the voice is made only by the tongue and lips.
      said: ["your tongue makes your voice", "talking just comes from your mouth", "your lips make the sound"]
      counter: {question: "Can you hum a tune with your lips shut and your tongue kept still?", answer: "yes", accepted: ["I can"], wrong: ["no"], why: "You can hum with your lips and tongue still, because your voice starts with vocal cords vibrating in your throat."}
  transfer: {question: "Which parts of a flying bee beat quickly to and fro to make its buzz?", answer: "its wings", accepted: ["wings"], wrong: ["its mouth", "its sting"], why: "A bee's wings beat quickly to and fro, which makes the air vibrate and gives the buzz."}
  asked:
    - ["Why can't I hear my hand when I wave it?", "A waving hand moves to and fro far too slowly to be heard, as ears need about 20 vibrations a second or more."]
    - ["What vibrates when I clap?", "When you clap, your hands and the air squeezed between them vibrate for a moment."]
    - ["Why does a bell's sound die away?", "A ringing bell's energy spreads to its surroundings, so its vibrations get smaller and its sound dies away."]
    - ["How does a phone make sound?", "Electricity makes a thin sheet in the phone's speaker move quickly in and out."]
    - ["Why does a tuning fork splash water?", "The prongs of a ringing tuning fork move to and fro very fast, so they flick water away when they touch it."]
    - ["Why does vibrating make a sound?", "A vibrating thing gives the air beside it lots of quick little pushes. The pushes spread to your ears, and you hear them as sound."]
    - ["How does sound get from a guitar to my ear?", "The guitar shakes the air next to it, that air shakes the air beyond, and so on until the air in your ear shakes."]
    - ["Are all sounds made by vibrations?", "Every sound is a vibration, even when the movement is too small or too quick to see."]
    - ["Why can't I see things vibrating when they make a sound?", "Most vibrations are tiny and happen hundreds of times a second, which is too small and quick for your eyes to follow."]
    - ["What is sound made of?", "Sound is not a kind of stuff. It is a vibration passing through air, water or a solid."]
    - ["Why does rice jump on a drum?", "The drum skin moves quickly up and down after it is hit, and it flicks the rice into the air."]
    - ["Why does holding a cymbal stop the sound?", "Your soft hand soaks up the cymbal's movement. Once the cymbal stops vibrating, it stops shaking the air."]
    - ["Why does a string keep vibrating after I pluck it?", "A tight string springs back, shoots past the middle and is pulled back again, over and over, until its energy has spread away."]
    - ["How does my voice work?", "Air from your lungs makes two folds in your throat vibrate. Your tongue and lips then shape the sound into words."]
    - ["What vibrates in a recorder?", "The air inside a recorder vibrates. Your breath flutters as it hits a sharp edge near the top, which sets that air shaking."]
    - ["What vibrates when I whistle?", "The air in your mouth vibrates when you whistle, set going by your breath rushing through the small gap in your lips."]
    - ["Can I feel sound?", "You can feel strong sound vibrations. Rest your fingers gently on your throat as you hum, or on a speaker playing music."]
    - ["Why does a pillow make so little noise when I hit it?", "A soft pillow squashes and soaks up the hit instead of springing to and fro, so it hardly shakes the air."]
    - ["Is vibrating the same as moving?", "Vibrating is one kind of moving. It means going quickly to and fro about the same place, instead of travelling along."]
    - ["Where does the energy for a sound come from?", "The energy comes from whatever starts the vibration, such as your arm hitting a drum or the battery in a phone."]
    - ["Is there still a sound if nobody hears it?", "The vibrations still spread through the air when nobody is there, and a microphone could record them."]
  glossary:
    twang: To twang something is to bend or pull it and let go, so that it shakes.
    cymbal: A cymbal is a round metal plate that rings when it is hit.
    pluck: To pluck a string is to pull it and let go.
    vibration: A vibration is a quick to-and-fro movement.
    vocal cord: A vocal cord is one of two folds in your throat that vibrate to make your voice.
    tuning fork: A tuning fork is a metal tool with two prongs that makes one note when tapped.

- topic: Why sound cannot travel through empty space
  idea: Sound is a vibration passed from particle to particle, so it needs a solid, liquid or gas to travel through.
  problems:
    - Why does a ringing bell in a jar get quieter as the air is pumped out? There are fewer particles to carry the vibrations.
    - Why do astronauts on the Moon use radios to talk? There is no air to carry sound.
    - Through which can sound not travel, steel, water, air or a vacuum? A vacuum.
  facts:
    - Sound travels when vibrating particles make their neighbours vibrate.
    - Sound can travel through solids, liquids and gases.
    - A vacuum has no particles to pass vibrations on, so sound cannot cross it.
    - Space is almost a perfect vacuum.
    - Light and radio waves can cross a vacuum, because they do not need particles.
  steps:
    - {question: "What fills the gap between your mouth and a friend's ear when you chat?", answer: "air", accepted: ["the air", "gas"], wrong: ["nothing"], smaller: "What is all around you that you breathe in?", why: "Air fills the gap between you and your friend, so everyday sounds always have something to travel through."}
    - {question: "When you push over the first domino in a row, what knocks over the second one?", answer: "the first domino", accepted: ["the first one", "the one before"], wrong: ["my finger"], smaller: "Does your finger hit the second domino, or does the first domino hit it?", why: "The first domino knocks over the second, which shows how a push can be handed on from neighbour to neighbour."}
    - {question: "If you take away all the dominoes in the middle of a row, can a push still get to the far end?", answer: "no", accepted: ["it stops", "it cannot"], wrong: ["yes"], smaller: "Can a falling domino knock over one that it cannot reach?", why: "The push cannot cross the gap in the dominoes, because there is nothing there to pass it on."}
  beliefs:
    - belief: Thinks that sound travels best through empty space.
      said: ["sound goes better with no air in the way", "you can hear explosions in space"]
      counter: {question: "A buzzer in a jar fades away as the air is pumped out, so was the air helping the sound or blocking it?", answer: "helping it", accepted: ["helping", "carrying it"], wrong: ["blocking it"], why: "The air was helping the sound, because the buzzer fades when the air is taken away."}
    - belief: Thinks that a lack of gravity makes space silent.
      said: ["there is no sound in space because there is no gravity", "sound needs gravity to travel"]
      counter: {question: "Astronauts float about in a space station full of air, so can they chat to each other there without radios?", answer: "yes", accepted: ["they can"], wrong: ["no"], why: "Floating astronauts can chat in a station full of air, so it is air that carries their voices, whether they float or not."}
    - belief: Thinks that light cannot cross a vacuum either.
      said: ["if sound can't cross a vacuum then light can't", "nothing at all can travel through empty space"]
      counter: {question: "There is empty space between us and the stars, so can we still see them?", answer: "yes", accepted: ["we can"], wrong: ["no"], why: "We can see the stars across empty space, so light can cross a vacuum even though sound cannot."}
    - belief: Thinks that the bell stops vibrating in a vacuum.
      said: ["the bell stops ringing when the air goes", "things can't vibrate without air", "the pump switches the bell off"]
      counter: {question: "In a jar with no air, you can see a bell's hammer still hitting it, so has the bell stopped or can its sound not get out?", answer: "its sound cannot get out", accepted: ["cannot get out", "the sound cannot travel", "it is still going"], wrong: ["the bell has stopped"], why: "The bell is still going, but its sound cannot get out because there is no air to pass the vibrations on."}
    - belief: Thinks that sound needs oxygen or air in particular.
      said: ["sound needs oxygen", "there's no sound because you can't breathe there", "only air can carry sound"]
      counter: {question: "Can a whale deep under the sea hear another whale singing?", answer: "yes", accepted: ["it can"], wrong: ["no"], why: "Whales hear each other through water, so sound needs some material to carry it, but that need not be air."}
    - belief: Thinks that space is silent only because things are too far away.
      said: ["space is too big to hear anything", "the astronauts are just too far apart", "they could hear if they shouted louder"]
      counter: {question: "A loud bell in an airless jar is almost silent right beside you, so is the trouble the distance or the missing air?", answer: "the missing air", accepted: ["missing air", "no air", "air"], wrong: ["the distance"], why: "The missing air silences the bell even close up, so being nearer or louder cannot get sound across a vacuum."}
  transfer: {question: "A rock crashes onto the airless Moon below a passing spacecraft, so could the crew see it, hear it or both?", answer: "only see it", accepted: ["see it", "see"], wrong: ["hear it", "both"], why: "The crew could only see the crash, because light crosses empty space but sound has nothing to carry it."}
  asked:
    - ["Why do explosions go bang in space films?", "Sound cannot cross empty space, but film makers add bangs to space films to make the story more exciting."]
    - ["How do radios work in space?", "Radios send radio waves, which are like light and need no air, and a speaker turns the message back into sound."]
    - ["Could astronauts hear each other by touching helmets?", "Some sound could pass between two astronauts whose helmets are touching, because solids carry vibrations."]
    - ["Does the air travel from your mouth to my ear?", "Sound only nudges the air to and fro, and it is the vibration that travels all the way."]
    - ["Why can we see the Sun but not hear it?", "Light can cross the empty space between the Sun and the Earth, but sound cannot."]
    - ["Why does sound need particles?", "Sound is particles shaking and nudging their neighbours. With no particles, there is nothing to shake and so no sound."]
    - ["Why doesn't light need air when sound does?", "Sound is a shaking of a material. Light is an electric and magnetic wave, which needs no material to carry it."]
    - ["Why is there no air in space?", "Gravity holds air close to planets such as the Earth, so the huge gaps between them are left almost empty."]
    - ["Why is there no air on the Moon?", "The Moon's gravity is too weak to hold on to much gas, so gases escape into space."]
    - ["Is the bell still vibrating when the air is pumped out of the jar?", "The bell keeps vibrating, and you can see its hammer moving. There is just no air to carry the vibrations to the glass."]
    - ["Why can I still hear the bell a tiny bit in the jar?", "A pump never removes all the air, and some vibrations travel through the solid wires or stand that hold the bell."]
    - ["Why does the bell fade slowly instead of stopping all at once?", "The air leaves a little at a time. With fewer and fewer particles, less and less of the bell's energy is passed on."]
    - ["What happens when air is let back into the jar?", "The bell sounds loud again, because there are particles to carry its vibrations once more."]
    - ["Can astronauts hear themselves talk?", "Astronauts can hear themselves, because their helmets are full of air, and sound also travels through the bones of their heads."]
    - ["Can astronauts talk normally inside a space station?", "Astronauts talk normally inside a space station, because it is filled with air that carries their voices."]
    - ["Could a really loud sound get through space?", "Even the loudest bang cannot cross a vacuum, because there is nothing there to pass the vibrations on."]
    - ["Isn't air just empty space?", "Air is not empty. It is made of huge numbers of tiny particles, which you feel when the wind blows."]
    - ["Is a vacuum the same as a vacuum cleaner?", "A vacuum is a space with nothing in it. A vacuum cleaner got its name because it pumps some of the air out of itself."]
    - ["Are radio waves a kind of sound?", "Radio waves are not sound, and ears cannot hear them. They belong to the same family as light."]
    - ["Is there sound on other planets?", "Sound can travel on any planet that has gas round it. Robots on Mars have recorded the sound of its wind."]
    - ["Where does the bell's energy go if no sound gets out?", "The energy warms the bell and its stand by a tiny amount instead of spreading through the air."]
  glossary:
    radio wave: A radio wave is an invisible wave, like light, that can carry messages across empty space.
    vibration: A vibration is a quick to-and-fro movement.
    vacuum: A vacuum is a space with nothing in it, not even air.
    medium: A medium is the material that a wave travels through.
    particle: A particle is one of the tiny pieces that materials are made of.

- topic: Sound in solids, liquids and gases
  idea: Sound usually travels fastest in solids and slowest in gases, because closely and firmly joined particles pass vibrations on more quickly.
  problems:
    - In which does sound travel fastest, air, water or steel? Steel.
    - How does a string telephone work? Vibrations travel along the tight string from one cup to the other.
    - How can whales hear each other from far away? Sound travels well through water.
  facts:
    - Sound travels through solids and liquids as well as through air.
    - Particles in a solid are close together and firmly joined, so they pass vibrations on quickly.
    - Particles in a gas are far apart and not joined, so they pass vibrations on more slowly.
    - Each second, sound travels about 340 metres in air, 1,500 metres in water and over 5,000 metres in steel.
    - A string telephone needs a tight string, because a slack string passes vibrations on badly.
  steps:
    - {question: "If you rest your ear on a table and tap the far end gently, can you hear the taps through the wood?", answer: "yes", accepted: ["I can", "clearly"], wrong: ["no"], smaller: "Can you hear someone knocking on the other side of a wooden door?", why: "You can hear taps through a wooden table, which shows that a solid can carry sound."}
    - {question: "Are the tiny particles packed closer together in steel or in air?", answer: "in steel", accepted: ["steel"], wrong: ["in air"], smaller: "Which is harder to squash, a block of steel or a bag of air?", why: "Particles are packed closer in steel than in air, so each one has neighbours right beside it to push on."}
    - {question: "Which passes a nudge along sooner, a line of children with linked arms or a line with big gaps?", answer: "linked arms", accepted: ["the linked line", "the close one"], wrong: ["big gaps"], smaller: "Would you feel a friend's nudge sooner if your arms were linked or if they had to walk over first?", why: "Children with linked arms pass a nudge on sooner, because each feels a neighbour move straight away."}
  beliefs:
    - belief: Thinks that sound cannot pass through solids.
      said: ["sound can't go through solid things", "sound only gets through gaps and holes"]
      counter: {question: "Can you hear a siren from inside a car with all its doors and windows shut tight?", answer: "yes", accepted: ["I can"], wrong: ["no"], why: "You can hear a siren inside a shut car, because sound passes through the solid glass and metal."}
    - belief: Thinks that sound cannot travel in water.
      said: ["there is no sound under water", "sound needs air so it can't go through water"]
      counter: {question: "Can dolphins hear each other's clicks and whistles under the sea?", answer: "yes", accepted: ["they can"], wrong: ["no"], why: "Dolphins do hear each other under the sea, so water must carry sound."}
    - belief: Thinks that sound travels fastest in air.
      said: ["sound is fastest in air because there's less in the way", "solids slow sound down"]
      counter: {question: "One tap on a long steel fence rail is heard through the rail first and through the air later, so which carried it faster?", answer: "the rail", accepted: ["rail", "steel", "the solid"], wrong: ["the air"], why: "The rail carried the tap faster, because its sound arrived first over the same distance."}
    - belief: Thinks that sound has the same speed in every material.
      said: ["sound always goes at the same speed", "it doesn't matter what it goes through", "it's the same in steel and air"]
      counter: {question: "One tap on a long metal fence is heard twice, through the fence and then through the air, so are the two speeds the same or different?", answer: "different", accepted: ["not the same", "the fence is faster"], wrong: ["the same"], why: "The speeds are different, because sounds that set off together arrive one after the other."}
    - belief: Thinks that sound is faster in a material because the material is heavier.
      said: ["it's fastest in steel because steel is heavy", "heavier things always carry sound quicker", "it goes faster because it weighs more"]
      counter: {question: "Sound is faster in light, stiff aluminium than in heavy, soft lead, so which speeds it up, being heavy or being stiff?", answer: "being stiff", accepted: ["stiff", "stiffness"], wrong: ["being heavy"], why: "Being stiff speeds sound up, because firmly joined particles pass a push on quickly, while extra heaviness slows it."}
    - belief: Thinks that a string telephone carries sound through the air or a hollow string.
      said: ["the sound goes through a hole in the string", "the cups just send it through the air", "the string doesn't need to be tight"]
      counter: {question: "If you cut the string of a string telephone but leave the cups where they are, does it work as well or much worse?", answer: "much worse", accepted: ["worse", "it stops working"], wrong: ["as well"], why: "A string telephone fails when its string is cut, because the vibrations travel along the tight, solid string."}
  transfer: {question: "Someone taps the far end of a long steel fence rail, so does the sound reach you first through the rail or through the air?", answer: "through the rail", accepted: ["the rail", "steel"], wrong: ["through the air"], why: "The sound reaches you first through the rail, because the firmly joined particles in steel pass vibrations on faster than air does."}
  asked:
    - ["Why do walls make sounds quieter if solids carry sound well?", "Most sound in the air bounces off a wall instead of getting into it."]
    - ["Why do voices sound muffled when my ears are under water?", "Voices sound muffled under water because most of the sound from the air bounces off the water's surface."]
    - ["Why does pinching the string stop a string telephone?", "Pinching the string of a string telephone stops the vibrations from passing along it."]
    - ["Do all solids carry sound well?", "Stiff solids like steel carry sound well, but soft ones like foam soak it up."]
    - ["Why does my voice sound different in a recording?", "When you speak, you also hear sound that comes through the bones of your head, and a recording misses that."]
    - ["Why does sound travel fastest in solids?", "The particles in a stiff solid are close and firmly joined, so when one moves, its neighbours are pushed almost at once."]
    - ["Why is sound slowest in gases?", "The particles in a gas are far apart and not joined, so each has to travel and bump into another to pass a push on."]
    - ["How can sound get through a solid with no holes?", "Sound needs no holes. It makes the solid itself vibrate, and the vibration is passed from particle to particle to the other side."]
    - ["Can particles in a solid really move?", "Particles in a solid cannot wander about, but they can vibrate on the spot, and that is all that sound needs."]
    - ["Is sound faster in water or in air?", "Sound is about four times as fast in water as in air, because water is much harder to squash and passes a push on quickly."]
    - ["Why does the string of a string telephone have to be tight?", "A tight string passes each tiny tug along to the other cup. A slack string just flops, so the vibrations die away."]
    - ["What do the cups do in a string telephone?", "One cup catches your voice and shakes the string. The other is shaken by the string and makes the air by your friend's ear vibrate."]
    - ["How can whales hear each other from so far away?", "Water soaks up very little of a deep sound, so some whale calls can carry for hundreds of kilometres."]
    - ["Can fish hear?", "Fish can hear. They have ears inside their heads that pick up vibrations from the water."]
    - ["Why is tapping louder with my ear on the table?", "The wood carries the vibrations straight to your ear, while only a small part of them gets out into the air."]
    - ["Does faster sound mean louder sound?", "Speed and loudness are different things. Speed depends on the material, and loudness depends on how big the vibrations are."]
    - ["How do people measure the speed of sound in different materials?", "They make a sharp sound and time how long it takes to reach a microphone a known distance away through the material."]
    - ["Do the particles travel along with the sound?", "Each particle only shakes to and fro near its own place. It is the vibration that travels along."]
    - ["Does sound travel faster in warm air?", "Sound is a little faster in warm air, because the particles move faster and pass a push on sooner."]
    - ["Can sound travel through the ground?", "Sound travels through the ground, and elephants can sense faraway rumbles through their feet."]
    - ["Is light fastest in solids too?", "Light is slower in glass or water than in air, and fastest in empty space. Unlike sound, it does not need particles to pass it on."]
  glossary:
    slack: A slack string is loose instead of tight.
    muffled: A muffled sound is quiet and unclear.
    string telephone: A string telephone is two cups joined by a tight string.
    particle: A particle is one of the tiny pieces that materials are made of.
    medium: A medium is the material that a wave travels through.
    vibration: A vibration is a quick to-and-fro movement.

- topic: What makes a sound high or low
  idea: The more times something vibrates each second, the higher its note, and shorter, tighter or lighter things usually vibrate more often.
  problems:
    - How can a guitarist make a string play a higher note? Tighten it or shorten it.
    - Which pan pipe makes the lowest pitch? The longest one.
    - A trace on an oscilloscope shows waves getting closer together. How has the sound changed? Its frequency and pitch are higher.
  facts:
    - Pitch is how high or low a sound is.
    - More vibrations each second means a higher frequency and a higher pitch.
    - A shorter, tighter or lighter string vibrates more often and makes a higher note.
    - A longer column of air in a pipe vibrates less often and makes a lower note.
    - Plucking a string harder makes the note louder, with hardly any change in pitch.
    - On an oscilloscope screen, a higher note shows waves that are closer together.
  steps:
    - {question: "Which makes a higher note, a tiny bell or a huge church bell?", answer: "a tiny bell", accepted: ["tiny", "the small one"], wrong: ["a huge bell"], smaller: "Which goes ting rather than dong, a tiny bell or a huge one?", why: "A tiny bell makes the higher note, which shows that the size of a thing affects its note."}
    - {question: "Which wobbles to and fro more quickly when twanged, a short piece of ruler or a long piece?", answer: "a short piece", accepted: ["short"], wrong: ["a long piece"], smaller: "Which swings to and fro more quickly, a toy on a short string or a long playground swing?", why: "A short piece of ruler wobbles more quickly, so length changes how many wobbles there are each second."}
    - {question: "A mosquito beats its wings more often than a bumblebee, so is its whine higher or lower than the bee's buzz?", answer: "higher", accepted: ["high", "squeakier"], wrong: ["lower"], smaller: "Is a mosquito's whine high and thin or low and deep?", why: "The mosquito's whine is higher, so quicker wingbeats go with a higher sound."}
  beliefs:
    - belief: Thinks that higher means the same as louder.
      said: ["hitting it harder makes the note higher", "a high sound is just a loud sound"]
      counter: {question: "If you hit the same xylophone bar harder, do you get a higher note or the same note louder?", answer: "the same note louder", accepted: ["louder", "same note"], wrong: ["a higher note"], why: "Hitting the same bar harder gives the same note louder, so how loud and how high are different things."}
    - belief: Thinks that longer or bigger things make higher notes.
      said: ["longer strings make higher notes", "the biggest one makes the highest sound"]
      counter: {question: "Which plays deeper notes, a big double bass or a little violin?", answer: "the double bass", accepted: ["bass", "the big one"], wrong: ["the violin"], why: "The big double bass plays deeper notes, because its long, heavy strings vibrate fewer times each second."}
    - belief: Thinks that a higher note travels faster.
      said: ["high sounds travel faster than low sounds", "pitch is how fast the sound travels"]
      counter: {question: "At the back of a big hall, do a piano's high and low notes still reach you in time with each other?", answer: "yes", accepted: ["they do", "in time"], wrong: ["no"], why: "A piano's high and low notes reach the back of the hall in time, so they travel at the same speed."}
    - belief: Thinks that a looser string makes a higher note.
      said: ["loosen the string to make it higher", "tight strings make low notes", "a tight string can't vibrate as fast"]
      counter: {question: "As you stretch a rubber band tight from floppy and pluck it, does its note get higher or lower?", answer: "higher", accepted: ["up", "it goes up"], wrong: ["lower"], why: "A tight band gives a higher note than a floppy one, because it springs back sooner and vibrates more often."}
    - belief: Thinks that thicker strings make higher notes.
      said: ["thick strings make higher notes", "the fat string is highest because it is stronger", "thickness makes no difference to the note"]
      counter: {question: "On a guitar, does the thickest string play the deepest note or the highest note?", answer: "the deepest", accepted: ["deepest", "lowest", "low"], wrong: ["the highest"], why: "The thickest string plays the deepest note, because a heavier string vibrates fewer times each second."}
    - belief: Thinks that a low pitch means a quiet sound.
      said: ["low means quiet", "turn it down to make the pitch lower", "deep sounds are always softer"]
      counter: {question: "Can a deep rumble of thunder be louder than a mouse's high squeak?", answer: "yes", accepted: ["it can", "much louder"], wrong: ["no"], why: "Deep thunder can be far louder than a high squeak, so a low pitch does not mean a quiet sound."}
  transfer: {question: "Tightening a drum skin makes it vibrate more times each second, so does its note go up or down?", answer: "up", accepted: ["higher", "it goes up"], wrong: ["down"], why: "The drum's note goes up, because more vibrations each second make a higher pitch."}
  asked:
    - ["Do high sounds travel faster?", "High and low sounds travel through air at the same speed, so a band's notes all reach you together."]
    - ["Why does adding water to a bottle raise the note when I blow across it?", "Adding water to a bottle leaves a shorter column of air, which vibrates more times each second when you blow across the top."]
    - ["Why does adding water to a glass lower the note when I tap it?", "A tapped glass has to move any water in it too, so a fuller glass vibrates fewer times each second and makes a lower note."]
    - ["Are there sounds too high to hear?", "Sounds above about 20,000 hertz are called ultrasound, which people cannot hear but bats and dogs can."]
    - ["How do I sing higher?", "To sing higher, muscles in your throat stretch your vocal cords, so they vibrate more times each second."]
    - ["Why does a shorter string make a higher note?", "A vibration runs along a short string and back in less time, so the string vibrates more times each second."]
    - ["Why does a tighter string make a higher note?", "A tighter string is pulled back to the middle more strongly, so it vibrates more times each second."]
    - ["Why do thick strings make lower notes?", "A thick string is heavier and harder to get moving, so it vibrates fewer times each second."]
    - ["Why does a longer pipe make a lower note?", "Each push of air takes longer to go along a long pipe and back, so there are fewer vibrations each second."]
    - ["Why do faster vibrations sound higher?", "Quick and slow vibrations set off different parts of your inner ear, and your brain hears the quick ones as higher notes."]
    - ["Is pitch the same as volume?", "Pitch and volume are different. Pitch is how squeaky or deep a sound is, and volume is how loud it is."]
    - ["Is pitch the same as frequency?", "Frequency is the number of vibrations each second, and pitch is how high that sounds to you. When frequency rises, so does pitch."]
    - ["Does plucking a string harder make the note higher?", "Plucking harder makes a note louder, with hardly any change in pitch. The string swings further but just as often."]
    - ["Why do guitarists press on the strings?", "Pressing a string down shortens the part that can vibrate, which makes the note higher."]
    - ["Why does covering the holes on a recorder change the note?", "Covering more holes from the top makes the vibrating air inside longer, so the note is lower."]
    - ["Why do men usually have deeper voices than children?", "Men's vocal cords are usually longer and thicker, so they vibrate fewer times each second."]
    - ["Why does a big drum sound deeper than a small one?", "A big drum skin takes longer to move to and fro, so it makes fewer vibrations each second."]
    - ["Why do waves closer together on a screen mean a higher note?", "The screen shows a short stretch of time. Waves closer together mean more vibrations in that time, and so a higher note."]
    - ["How many times a second does a guitar string vibrate?", "A guitar's thickest string vibrates about 82 times a second, and its thinnest about 330 times."]
    - ["Why does a siren change pitch as it goes past?", "As a siren comes towards you, its waves bunch up and sound higher. As it moves away, they stretch out and sound lower."]
    - ["Why does the same note sound different on a piano and a guitar?", "Each instrument adds its own mixture of fainter, quicker vibrations to the main one, which gives it its own sound."]
  glossary:
    pan pipe: A pan pipe is one of a row of tubes that you blow across to make notes.
    column of air: A column of air is the length of air inside a pipe or a bottle.
    trace: A trace is the wavy line that shows a sound on a screen.
    double bass: A double bass is a string instrument like a giant violin.
    xylophone: A xylophone is a row of bars that you hit to play notes.
    pitch: Pitch is how high or low a sound is.
    frequency: Frequency is the number of vibrations each second.
    hertz: The hertz is the unit of frequency, and means one vibration each second.
    oscilloscope: An oscilloscope is a machine that can show a sound as a wavy line on a screen.

- topic: What makes a sound loud or quiet
  idea: Bigger vibrations carry more energy, so they make a louder sound without making the note higher or lower.
  problems:
    - How can a drummer make a louder sound? Hit the drum harder so that the vibrations are bigger.
    - Two sound waves are drawn, and one is taller. How does it sound different? It is louder because its amplitude is greater.
    - What happens to a loudspeaker's vibrations when the volume is turned down? They get smaller.
  facts:
    - Bigger vibrations make louder sounds.
    - Hitting or plucking something harder gives it more energy, so its vibrations are bigger.
    - Amplitude is how far something moves from its resting place as it vibrates.
    - On a drawing of a sound wave, taller waves mean a louder sound.
    - Pitch depends on how often something vibrates, rather than on how far it moves.
  steps:
    - {question: "To make a drum louder, do you hit it harder or more gently?", answer: "harder", accepted: ["hard"], wrong: ["more gently"], smaller: "Which is louder, a hard knock on a door or a gentle one?", why: "You hit a drum harder to make it louder, so a louder sound needs more energy put in."}
    - {question: "Does a guitar string swing further after a hard pluck or a gentle one?", answer: "a hard pluck", accepted: ["hard"], wrong: ["a gentle one"], smaller: "Does a swing go further after a hard push or a gentle push?", why: "A string swings further after a hard pluck, so more energy makes a bigger movement."}
    - {question: "As a twanged ruler's wobbles get smaller, what happens to its sound?", answer: "it gets quieter", accepted: ["quieter", "fades", "softer"], wrong: ["it gets louder"], smaller: "Does a twanged ruler get louder or quieter as it settles down?", why: "The ruler gets quieter as its wobbles shrink, which links the size of a wobble to its sound."}
  beliefs:
    - belief: Thinks that louder sounds have more vibrations each second.
      said: ["loud sounds have a higher frequency", "turning up the volume makes the pitch higher"]
      counter: {question: "When you turn a song up, does the singer's voice go squeaky or keep the same notes?", answer: "the same notes", accepted: ["same", "stays the same"], wrong: ["it goes squeaky"], why: "The singer keeps the same notes when you turn a song up, so louder does not mean more vibrations each second."}
    - belief: Thinks that loud sounds travel faster.
      said: ["loud sounds travel faster", "a shout gets there quicker than a whisper"]
      counter: {question: "When you hear a band from far away, do the loud and quiet instruments still sound in time with each other?", answer: "yes", accepted: ["they do", "in time"], wrong: ["no"], why: "Loud and quiet instruments still sound in time from far away, so their sounds travel at the same speed."}
    - belief: Thinks that a taller wave on a drawing means a higher note.
      said: ["a taller wave means a higher pitch", "bigger vibrations make a higher note"]
      counter: {question: "A guitar string swings further when you pluck it harder, so does it play a higher note or the same note louder?", answer: "the same note louder", accepted: ["louder", "same note"], wrong: ["a higher note"], why: "A string that swings further plays the same note louder, so a bigger vibration changes loudness and not pitch."}
    - belief: Thinks that a bigger object always makes a louder sound.
      said: ["big things are always louder", "it's loud because the drum is big", "small things can only make quiet sounds"]
      counter: {question: "Which is louder, a tiny whistle blown hard or a huge drum touched very gently?", answer: "the whistle", accepted: ["whistle", "the tiny one"], wrong: ["the drum"], why: "The tiny whistle is louder, so it is strong vibrations that make a loud sound, not just a big object."}
    - belief: Thinks that hitting more often makes each sound louder.
      said: ["hit it faster to make it louder", "more taps make a louder sound", "it's loud because it vibrates more often"]
      counter: {question: "Which is louder, lots of quick, feather-light taps on a door or one hard knock?", answer: "one hard knock", accepted: ["the knock", "hard"], wrong: ["the quick taps"], why: "One hard knock is louder, because loudness depends on how big the vibrations are."}
    - belief: Thinks that a wider wave on a drawing means a louder sound.
      said: ["the wider wave is louder", "long waves are the loud ones", "spread out waves mean more volume"]
      counter: {question: "A wave drawing's height shows how far a drum skin moves, so when a hard hit moves it further, is the drawing taller or wider?", answer: "taller", accepted: ["higher", "tall"], wrong: ["wider"], why: "The drawing is taller when the skin moves further, so it is height that shows loudness."}
  transfer: {question: "Rice is bouncing on top of a speaker, so does it jump higher or lower when you turn the music up?", answer: "higher", accepted: ["it jumps higher", "more"], wrong: ["lower"], why: "The rice jumps higher, because louder music comes from bigger vibrations of the speaker."}
  asked:
    - ["How is loudness measured?", "Sound level is measured in decibels, and ordinary talking is about 60 decibels."]
    - ["Why can loud sounds hurt my ears?", "Very loud sounds can damage tiny cells inside your ears, and those cells do not grow back."]
    - ["Can a sound be low and loud?", "Thunder is both low and loud, because its vibrations are big but there are not many each second."]
    - ["Why does a guitar have a hollow body?", "A guitar's strings make its large, hollow body vibrate, and the body moves much more air than the strings can."]
    - ["Where do I measure the amplitude on a drawing?", "To find the amplitude on a drawing of a wave, measure from the middle line to the top of the wave."]
    - ["Why do bigger vibrations make a louder sound?", "Bigger vibrations push the air harder, so your eardrum moves further and your ear sends more signals to your brain."]
    - ["Why does hitting a drum harder make it louder?", "A harder hit gives the drum skin more energy, so it moves further in and out and pushes the air more strongly."]
    - ["Does hitting a drum harder make it vibrate faster?", "A harder hit makes the skin move further, but it vibrates about the same number of times each second, so the note hardly changes."]
    - ["Is amplitude the same as loudness?", "Amplitude is the size of a vibration, and loudness is how strong it sounds to you. A bigger amplitude makes the same note louder."]
    - ["What does the volume button really do?", "Turning the volume up sends a stronger electrical signal to the speaker, so it moves further in and out."]
    - ["Why does a taller wave mean a louder sound?", "The height of the drawn wave shows the size of the vibration, and bigger vibrations sound louder."]
    - ["Do loud sounds travel faster than quiet ones?", "Everyday loud and quiet sounds travel at the same speed. Loud ones can just be heard from further away."]
    - ["Can a sound be high and quiet?", "A sound can be high and quiet, like a mosquito's whine. It has many vibrations each second, but they are small."]
    - ["How do I make my voice louder?", "You push air from your lungs harder, so your vocal cords let out stronger puffs and make bigger vibrations in the air."]
    - ["How loud is too loud?", "Sounds above about 85 decibels can harm your hearing over time. If you must shout to be heard by someone beside you, it is too loud."]
    - ["What is the loudest sound ever?", "One of the loudest known sounds was the volcano Krakatoa exploding in 1883. It was heard nearly 5,000 kilometres away."]
    - ["Is zero decibels no sound at all?", "Zero decibels is about the quietest sound that good ears can hear. Even quieter sounds exist."]
    - ["Does a louder sound use more energy?", "A louder sound carries more energy, which is why playing music loudly runs a speaker's battery down sooner."]
    - ["Can I see a speaker vibrate more when it is louder?", "You can often see a big speaker move further when deep notes are louder. Small speakers usually move too little to see."]
    - ["Why is a whole class louder than one person?", "The vibrations from all the voices add together in the air, so more energy reaches your ears."]
    - ["Can a loud sound really break a glass?", "A very loud note can break a thin glass if it matches the glass's own note, because the vibrations build up and up."]
  glossary:
    frequency: Frequency is the number of vibrations each second.
    pluck: To pluck a string is to pull it and let go.
    vibration: A vibration is a quick to-and-fro movement.
    amplitude: Amplitude is the size of a vibration, measured from the resting place.
    volume: The volume of a sound is how loud it is.
    pitch: Pitch is how high or low a sound is.
    decibel: The decibel is the unit used to measure sound level.

- topic: Why sounds get fainter with distance
  idea: Sound spreads out as it travels, so less of its energy reaches your ears when you are further from the source.
  problems:
    - What happens to the sound of an alarm as you walk away from it? It gets fainter because the sound spreads out.
    - Four children stand at different distances from a bell. Who hears it loudest? The nearest one.
    - A sound meter is moved away from a buzzer. What pattern do the readings show? The greater the distance, the lower the reading.
  facts:
    - Sound spreads out in all directions from its source.
    - Further from a sound's source, its energy is shared over a bigger area.
    - Smaller vibrations reach your ears when you are far from a source of sound, so the sound is fainter.
    - Air and other materials also absorb some of a sound's energy.
    - A sound does not slow down as it gets fainter.
    - A steady note has the same pitch whether you stand near it or far away.
  steps:
    - {question: "When a bell rings in the middle of a playground, can children hear it on just one side or on all sides?", answer: "on all sides", accepted: ["all sides", "everywhere", "all round"], wrong: ["just one side"], smaller: "If you walk right round a ringing bell, do you hear it on one side or on all sides?", why: "Children hear the bell on all sides, so its sound goes out in every direction."}
    - {question: "As a ring of ripples spreads across a pond, do the ripples get taller or flatter?", answer: "flatter", accepted: ["smaller", "lower"], wrong: ["taller"], smaller: "Far from a splash, is the water bumpier or flatter than it is close to the splash?", why: "Ripples get flatter as their ring grows, because the same splash is shared round a bigger circle."}
    - {question: "If one spoonful of jam is spread over a bigger slice of bread, does each bite get more jam or less?", answer: "less", accepted: ["less jam"], wrong: ["more"], smaller: "If more people share one cake, does each get more or less?", why: "Each bite gets less jam on a bigger slice, which shows that spreading something out leaves less in each place."}
  beliefs:
    - belief: Thinks that sound fades because it slows down.
      said: ["sound slows down until it stops", "far away sounds are quiet because they are slower"]
      counter: {question: "An echo takes just twice as long from a cliff twice as far away, so is the sound slowing down or keeping its speed?", answer: "keeping its speed", accepted: ["same speed", "keeping it"], wrong: ["slowing down"], why: "The sound keeps its speed, because twice the distance takes just twice the time, so slowing down is not why it fades."}
    - belief: Thinks that the source makes less sound when you move away.
      said: ["the bell makes less sound when you walk away", "the alarm itself gets quieter if you are far off"]
      counter: {question: "If you walk away from a radio and your friend stays beside it, does it get quieter for your friend?", answer: "no", accepted: ["it stays the same"], wrong: ["yes"], why: "The radio is just as loud for your friend, so it makes the same sound and less of it reaches you."}
    - belief: Thinks that a note gets lower as it travels further.
      said: ["sounds get lower in pitch the further they go", "the pitch drops when you stand further away"]
      counter: {question: "When you hear an ice cream van parked far away, does it play lower notes or the same notes more quietly?", answer: "the same notes", accepted: ["same", "quieter", "more quietly"], wrong: ["lower notes"], why: "A faraway van plays the same notes more quietly, so distance changes loudness and not pitch."}
    - belief: Thinks that sound fades only because wind or obstacles stop it.
      said: ["the wind blows the sound away", "it's only quieter because things are in the way", "it would stay loud if nothing blocked it"]
      counter: {question: "On a still day in an empty field, is a friend's voice just as loud from the far end or fainter?", answer: "fainter", accepted: ["quieter", "softer"], wrong: ["just as loud"], why: "A voice is fainter across an empty field with no wind, because sound spreads out even when nothing blocks it."}
    - belief: Thinks that sound travels only towards the listener.
      said: ["the sound goes straight to your ear", "sound only goes one way", "it only goes where it is pointed"]
      counter: {question: "When your teacher faces the board and talks, can children behind her still hear?", answer: "yes", accepted: ["they can"], wrong: ["no"], why: "Children behind the teacher can still hear her, because sound spreads out in all directions."}
    - belief: Thinks that listeners use the sound up.
      said: ["the people in front use up the sound", "other ears take it all first", "it's quieter because more people are listening"]
      counter: {question: "If you are the only person in a park, does a faraway bell sound as loud as a near one or still fainter?", answer: "still fainter", accepted: ["fainter", "quieter"], wrong: ["as loud"], why: "A faraway bell is fainter even with nobody else listening, because its sound has spread over a bigger area."}
  transfer: {question: "Where would a concert be gentler on a small child's ears, near the speakers or far from them?", answer: "far from them", accepted: ["far", "far away", "at the back"], wrong: ["near the speakers"], why: "Far from the speakers is gentler, because the sound has spread out and less of its energy reaches each ear."}
  asked:
    - ["Why does cupping my hands help me call to someone?", "Cupping your hands round your mouth sends more of the sound in one direction."]
    - ["Why does sound carry so far along a tube?", "Sound carries a long way along a tube because the walls stop it from spreading out."]
    - ["Where does the sound go in the end?", "The energy of a sound ends up warming the air and other things by a tiny amount."]
    - ["Why can loud sounds be heard further away?", "Loud sounds start with more energy, so they can spread further before they are too faint to hear."]
    - ["Why do rabbits have big ears?", "Big ears collect more of a sound that has spread out, which helps a rabbit to hear faint noises."]
    - ["Why does sound spread out?", "Each bit of vibrating air nudges all the air around it, so the vibration moves outwards in every direction, like a growing ball."]
    - ["Why does spreading out make a sound quieter?", "The same energy is shared over a bigger and bigger area, so your ear catches a smaller share of it."]
    - ["Does sound slow down as it goes further?", "Sound keeps the same speed as it travels through the same air. Its vibrations just get smaller."]
    - ["Does the bell itself get quieter when I walk away?", "The bell makes just as much sound as before. Less of that sound reaches your ears."]
    - ["Does the pitch change when I stand further away?", "A steady note has the same pitch near or far, because just as many vibrations reach you each second."]
    - ["How far can a sound travel?", "The distance depends on how loud the sound is and what is in the way. A whisper carries a few metres, and thunder about 15 kilometres."]
    - ["Does a sound go on for ever?", "A sound does not last for ever. It spreads out and is soaked up until nothing of it is left to hear."]
    - ["Is a sound half as loud from twice as far away?", "In the open, twice the distance gives your ear about a quarter of the energy. To most people that sounds a bit more than half as loud."]
    - ["Why do I only hear the thump of faraway music?", "Air and walls soak up high notes more than low ones, so the deep thump carries furthest."]
    - ["Does wind make a difference to how far sound goes?", "Sound carries better when the wind blows from the source towards you, because the wind bends the sound down towards the ground."]
    - ["Why do sounds seem louder at night?", "There is less other noise at night to hide faint sounds. Cool air near the ground can also bend sound back down to you."]
    - ["Why are headphones loud to me but quiet to everyone else?", "Headphones are right by your ears, so their sound reaches you before it has spread out."]
    - ["Why does my voice carry better indoors?", "Indoors, walls and ceilings bounce sound back into the room instead of letting it spread away."]
    - ["How can I test how sound changes with distance?", "Keep one buzzer sounding steadily in a quiet place, and read a sound meter at different measured distances from it."]
    - ["Why can I hear a phone call from far away if sound fades?", "Your friend's sound does not make the journey. Phones send it as signals, and your phone makes a new sound by your ear."]
    - ["Does light get fainter with distance too?", "Light spreads out as sound does, so a lamp lights things less brightly when they are further away."]
  glossary:
    sound meter: A sound meter is a tool that measures the level of a sound in decibels.
    pitch: Pitch is how high or low a sound is.
    ripple: A ripple is a small wave on water.
    faint: A faint sound is a very quiet one.
    source: The source of a sound is the thing that makes it.
    absorb: To absorb sound is to take in its energy.

- topic: Echoes
  idea: An echo is sound that has bounced off a surface and come back, so it arrives later when the surface is further away.
  problems:
    - Why do you hear your shout again when you face a cliff? The sound is reflected back as an echo.
    - How does a bat or a ship's sonar find how far away something is? It uses the time that an echo takes to return.
    - Why are there more echoes in an empty hall than in a furnished room? Hard surfaces reflect sound and soft ones absorb it.
  facts:
    - An echo is sound that has been reflected from a surface.
    - Hard, flat surfaces such as walls and cliffs reflect sound well.
    - Soft materials such as curtains and carpets absorb sound.
    - The further away a surface is, the longer its echo takes to return.
    - An echo travels there and back, so the distance to the surface is half of the whole journey.
    - Bats, dolphins and ships use echoes to find things that they cannot see.
  steps:
    - {question: "What does a tennis ball do when it hits a hard wall?", answer: "it bounces back", accepted: ["bounces", "comes back"], wrong: ["it sticks"], smaller: "Does a tennis ball stick to a brick wall or bounce off it?", why: "A tennis ball bounces back from a hard wall, which shows how something that you send out can return to you."}
    - {question: "Does a ball bounce back better from a brick wall or from a soft curtain?", answer: "a brick wall", accepted: ["wall", "brick"], wrong: ["a soft curtain"], smaller: "Which is hard enough to play bouncing games against, a brick wall or a curtain?", why: "A ball bounces better from a brick wall than from a curtain, because soft things soak up its energy."}
    - {question: "If you run to a wall and back at the same speed each time, does it take longer with a near wall or a far one?", answer: "a far one", accepted: ["far", "the far wall"], wrong: ["a near wall"], smaller: "Which takes longer to run to, a near wall or a far one?", why: "A far wall takes longer to reach and come back from, so the time of a trip tells you about its distance."}
  beliefs:
    - belief: Thinks that any big, empty place makes an echo.
      said: ["echoes come from empty air", "you just need lots of space to get an echo"]
      counter: {question: "If you shout in a huge flat field with no walls, trees or hills, does your shout come back?", answer: "no", accepted: ["it does not"], wrong: ["yes"], why: "Your shout does not come back in an open field, because an echo needs a surface to bounce off."}
    - belief: Thinks that an echo only makes a one-way trip.
      said: ["the echo time is just the time to reach the wall", "the sound only goes one way in an echo"]
      counter: {question: "If you run to a wall 10 metres away and back again, how many metres do you run?", answer: "20", accepted: ["twenty", "20 metres"], wrong: ["10"], why: "You run 20 metres, 10 there and 10 back, and an echo also covers the distance twice."}
    - belief: Thinks that soft surfaces make the best echoes.
      said: ["soft things bounce sound back best", "curtains and carpets make more echoes"]
      counter: {question: "Where does a clap echo more, in a bare sports hall or in a room full of curtains and cushions?", answer: "the sports hall", accepted: ["hall", "the bare one"], wrong: ["the room with curtains"], why: "A clap echoes more in a bare sports hall, because hard walls reflect sound and soft things soak it up."}
    - belief: Thinks that an echo is a new sound made by the cliff or cave.
      said: ["the cave makes its own sound", "the cliff copies your voice", "something shouts back at you"]
      counter: {question: "If you clap once at a cliff, does it send back a clap or a different noise of its own?", answer: "a clap", accepted: ["clap", "the same sound"], wrong: ["a different noise"], why: "A clap comes back as a clap, because an echo is your own sound bouncing off the cliff."}
    - belief: Thinks that echoes only happen in caves or closed spaces.
      said: ["you only get echoes in caves", "sound has to be trapped to echo", "you can't get an echo outside"]
      counter: {question: "Can a shout come back from a big cliff or wall out in the open air?", answer: "yes", accepted: ["it can"], wrong: ["no"], why: "One big cliff in the open can make an echo, because sound only needs a surface to bounce off."}
    - belief: Thinks that a louder sound gives a quicker echo.
      said: ["shout louder and the echo comes back quicker", "loud echoes are faster", "the echo time depends on how hard you clap"]
      counter: {question: "A band's loud and quiet notes stay in time even from far away, so would a loud note's echo return sooner or take the same time?", answer: "the same time", accepted: ["same", "no sooner"], wrong: ["sooner"], why: "Loud and quiet sounds travel at the same speed, so their echoes from one wall take the same time."}
  transfer: {question: "A bat's echoes from a moth start coming back sooner, so is the moth getting nearer or further away?", answer: "nearer", accepted: ["closer"], wrong: ["further away"], why: "The moth is getting nearer, because an echo comes back sooner when it has less far to go."}
  asked:
    - ["Why don't I hear echoes in my bedroom?", "In a bedroom, soft things absorb much of the sound, and the rest comes back too quickly to hear as a separate echo."]
    - ["Why is an echo quieter than my shout?", "An echo is quieter than your shout because the sound spreads out on its journey, and the surface absorbs some of it."]
    - ["Why do I sometimes hear several echoes?", "You can hear several echoes when sound bounces off surfaces at different distances, or bounces more than once."]
    - ["Why can't I hear most bat calls?", "Most bat calls are ultrasound, which is too high for human ears."]
    - ["How does a scan show a baby before it is born?", "A scanner sends ultrasound into the body and builds a picture from the echoes."]
    - ["Why does sound bounce off a wall?", "Vibrating air can hardly move a hard, heavy wall, so most of the sound's energy is sent back into the air."]
    - ["Why is there a wait before I hear an echo?", "Sound takes time to travel to the surface and back again. The further it has to go, the longer you wait."]
    - ["Why don't soft things make echoes?", "Soft things such as curtains are full of tiny gaps. Vibrating air rubs inside them and loses its energy instead of bouncing back."]
    - ["Why does an empty room echo?", "An empty room has bare, hard walls and floors, with no soft things to soak up the sound, so it keeps bouncing about."]
    - ["Why do caves and tunnels echo so much?", "Caves and tunnels have hard rock or concrete all round, so sound bounces many times before it dies away."]
    - ["How far away must a wall be to make an echo?", "A wall needs to be about 17 metres away or more. From nearer walls, the sound returns so soon that it blends with your shout."]
    - ["How do bats use echoes?", "A bat squeaks and listens. A quick echo means that something is close, and its two ears tell it the direction."]
    - ["How does sonar work?", "Sonar sends a pulse of sound through the water and times its echo. A longer wait means that the object is further away."]
    - ["Why does an echo sound like my own voice?", "An echo is your own voice. Bouncing changes the direction of the sound but keeps its pattern of vibrations."]
    - ["Is an echo slower than the first sound?", "An echo travels at the same speed as the first sound. It arrives later only because it goes further."]
    - ["Is an echo like a reflection in a mirror?", "An echo is a reflection of sound, just as a mirror gives a reflection of light. Both are waves bouncing off a surface."]
    - ["Can there be echoes under water?", "Echoes happen under water too. Dolphins use them to find fish, and ships use them to find the sea bed."]
    - ["Why does my singing sound good in the bathroom?", "Hard tiles bounce your voice back many times very quickly, which makes it sound louder and fuller."]
    - ["Can people find their way with echoes?", "Some blind people click their tongues and listen to the echoes to sense walls, doors and trees."]
    - ["Is it true that a duck's quack does not echo?", "A duck's quack does echo, like any other sound. The echo can just be hard to pick out."]
    - ["Why do cinemas have soft walls and seats?", "Soft walls and seats soak up sound, so that echoes do not muddle the words of the film."]
  glossary:
    echo: An echo is a sound that has bounced off something and come back.
    ultrasound: Ultrasound is sound that is too high for people to hear.
    furnished: A furnished room has things such as sofas, carpets and curtains in it.
    reflect: To reflect sound is to make it bounce off.
    absorb: To absorb sound is to take in its energy, so that it does not bounce back.
    echolocation: Echolocation is finding things by listening for echoes from them.
    sonar: Sonar is equipment that uses sound to find things under water.

- topic: Why we see lightning before we hear thunder
  idea: Light travels far faster than sound, so you see a distant event before you hear it.
  problems:
    - Why is thunder heard after the lightning is seen? Light travels faster than sound.
    - Why should a race timer start her watch when she sees the starting pistol's smoke? The light reaches her before the sound does.
    - The gap between flash and thunder is getting shorter. What does that show? The storm is getting closer.
  facts:
    - Lightning and its thunder are made at the same moment.
    - Light travels through air nearly a million times faster than sound.
    - Sound takes about three seconds to travel one kilometre through air, or five seconds for a mile.
    - Light from a storm reaches you almost at once.
    - A longer gap between a flash and its bang means that the flash was further away.
  steps:
    - {question: "When a firework bursts far away, which do you notice first, the flash or the bang?", answer: "the flash", accepted: ["flash", "the light"], wrong: ["the bang"], smaller: "At a distant firework display, does the bang come before the flash or after the flash?", why: "You notice the firework's flash first, although its flash and bang are made together."}
    - {question: "If a car and a walker set off together along the same clear road, which arrives first?", answer: "the car", accepted: ["car"], wrong: ["the walker"], smaller: "Which is faster, a car or a walker?", why: "The car arrives first, which shows that things that set off together can arrive apart if one is faster."}
    - {question: "In a longer race between a car and a walker, is the wait between their finishes longer or shorter?", answer: "longer", accepted: ["bigger"], wrong: ["shorter"], smaller: "Would a driver wait a longer or a shorter time for a walker after ten miles than after one?", why: "The wait is longer in a longer race, because the slower one falls further behind all the way."}
  beliefs:
    - belief: Thinks that thunder is made later than lightning.
      said: ["the lightning happens first and the thunder is made later", "the bang is made after the flash"]
      counter: {question: "When a friend right beside you claps, is there a wait between seeing the hands meet and hearing them?", answer: "no", accepted: ["no wait", "same time"], wrong: ["yes"], why: "A clap beside you is seen and heard together, so a wait only appears when the sound has far to travel."}
    - belief: Thinks that the delay comes from eyes working faster than ears.
      said: ["your eyes just work faster than your ears", "ears take a few seconds to hear things"]
      counter: {question: "When you tap a table, do your ears take a few seconds to hear it?", answer: "no", accepted: ["straight away", "they do not"], wrong: ["yes"], why: "You hear a tap on the table straight away, so ears are not what causes the wait for thunder."}
    - belief: Thinks that sound takes no time to travel.
      said: ["sound gets to you instantly", "sound and light travel at the same speed"]
      counter: {question: "When you shout at a faraway cliff, does the echo come back at once or after a wait?", answer: "after a wait", accepted: ["later", "a wait"], wrong: ["at once"], why: "An echo comes back after a wait, which shows that sound takes time to travel."}
    - belief: Thinks that sound travels faster than light.
      said: ["sound is faster than light", "the thunder gets here first", "you hear it before you see it"]
      counter: {question: "At a faraway firework display, which reaches you first, the flash or the bang?", answer: "the flash", accepted: ["flash", "the light"], wrong: ["the bang"], why: "The flash reaches you first although both set off together, so light is faster than sound."}
    - belief: Thinks that thunder is made by clouds bumping together.
      said: ["thunder is clouds crashing together", "thunder has nothing to do with lightning", "the clouds bang into each other"]
      counter: {question: "Fog is a cloud on the ground, so does it bang or stay silent when you walk into it?", answer: "it stays silent", accepted: ["silent", "quiet", "no bang"], wrong: ["it bangs"], why: "Fog stays silent because clouds are only tiny drops, so thunder comes from lightning heating the air and not from clouds bumping."}
    - belief: Thinks that the light arrives first because it starts nearer.
      said: ["the lightning is closer than the thunder", "thunder comes from higher up", "the sound has further to go"]
      counter: {question: "A firework's flash and bang come from the same burst, so does one have further to go or do both go the same distance?", answer: "the same distance", accepted: ["same", "both the same"], wrong: ["one has further to go"], why: "The flash and bang go the same distance, so the flash can only arrive first by being faster."}
  transfer: {question: "You watch someone hammer in a post across a big field, so do you hear each hit before or after you see it?", answer: "after", accepted: ["afterwards", "later"], wrong: ["before"], why: "You hear each hit after you see it, because sound crosses the field much more slowly than light."}
  asked:
    - ["What makes thunder?", "Thunder happens because lightning heats the air so suddenly that the air bursts outwards with a bang."]
    - ["Why does thunder rumble on?", "A lightning bolt is very long, so sound from its far parts arrives later, and echoes add to the rumble."]
    - ["Can there be lightning without thunder?", "All lightning makes thunder, but a storm can be too far away for you to hear it."]
    - ["How fast is light?", "Light travels about 300,000 kilometres each second."]
    - ["Am I safe if there is a long gap?", "If you can hear thunder at all, lightning is close enough to be dangerous, so go indoors."]
    - ["Why is light faster than sound?", "Sound has to be passed on by particles of air bumping into each other, which takes time. Light does not need passing on."]
    - ["Do thunder and lightning happen at the same time?", "Thunder and lightning are made at the same moment. The thunder just takes longer to reach you."]
    - ["How can I tell how far away a storm is?", "From safely indoors, count the seconds between flash and thunder. Every three seconds is about one kilometre, and every five is about a mile."]
    - ["Does each second between the flash and the thunder mean one mile?", "One second means only about a third of a kilometre. Sound needs about five seconds to go a mile."]
    - ["How fast is sound?", "Sound travels about 340 metres each second in air, which is about three football pitches."]
    - ["Why does a shorter gap mean that the storm is closer?", "From a closer storm, the thunder has less far to go, so it falls less far behind the flash."]
    - ["What if the flash and the thunder come together?", "A flash and a bang together mean that the lightning is very close. Stay indoors, away from windows."]
    - ["Why don't I notice a delay when someone talks to me?", "Sound crosses a room in about a hundredth of a second, which is too quick for you to notice."]
    - ["Why should a race timer watch for the smoke instead of listening for the bang?", "The sight of the smoke arrives almost at once, but the bang arrives late. Waiting for it would make the runners' times too short."]
    - ["Does light take any time to reach me?", "Light does take time, but very little. It comes from lightning three kilometres away in about a hundred-thousandth of a second."]
    - ["What is lightning?", "Lightning is a giant electric spark inside a cloud, between clouds or between a cloud and the ground."]
    - ["Can thunder hurt me?", "Thunder is only a sound, and indoors it cannot hurt you. The danger is the lightning, so go inside when you hear thunder."]
    - ["Can thunder ever come before its lightning?", "Thunder never arrives before its own flash. If it seems to, you are hearing the thunder from an earlier flash."]
    - ["Can anything go faster than sound?", "Some jet planes, rockets and even the tip of a cracked whip go faster than sound."]
    - ["Can anything go faster than light?", "Nothing that we know of can travel through space faster than light does in a vacuum."]
    - ["Where is the safest place in a thunderstorm?", "The safest place is inside a building or a car with a metal roof. Keep away from trees, water and open ground."]
  glossary:
    lightning: Lightning is a giant electric spark made in a storm.
    starting pistol: A starting pistol makes a bang and a puff of smoke to start a race.
    thunder: Thunder is the sound made when lightning suddenly heats the air.
    speed: Speed is how far something travels in a certain time.

- topic: How the ear hears
  idea: Sound makes a thin skin in the ear vibrate, and the vibrations are passed inwards and turned into signals for the brain.
  problems:
    - Which part of the ear vibrates first when sound comes down the ear canal? The eardrum.
    - In what order does sound pass through the ear? Ear canal, eardrum, small bones, cochlea, then signals go along the auditory nerve.
    - How do ear defenders protect a worker's hearing? They reduce the vibrations that reach the ear.
  facts:
    - The outer ear collects sound and guides it along the ear canal.
    - Vibrating air makes the eardrum vibrate.
    - Three tiny bones pass vibrations from the eardrum to the cochlea.
    - Tiny hair cells in the cochlea turn vibrations into electrical signals.
    - The auditory nerve carries signals from the cochlea to the brain.
    - Very loud sounds can damage the hair cells in the cochlea for ever.
  steps:
    - {question: "If you cup your hand behind your ear, do you catch more sound or less?", answer: "more", accepted: ["more sound"], wrong: ["less"], smaller: "Does a wide funnel catch more rain than a thin tube, or less?", why: "A cupped hand catches more sound, which shows what the flap of your ear is for."}
    - {question: "If you hold a balloon near a speaker that is playing music, does its stretched skin keep still or tremble?", answer: "it trembles", accepted: ["tremble", "shakes", "vibrates"], wrong: ["it keeps still"], smaller: "When a loud lorry goes past, can a loose window tremble or does it always keep still?", why: "The balloon's stretched skin trembles, which shows that sound in the air can shake a thin sheet."}
    - {question: "If a small stick is touching a shaking drum skin, what does the stick do?", answer: "it shakes too", accepted: ["shakes", "moves", "vibrates"], wrong: ["it stays still"], smaller: "Does rice on a drum shake or keep still when you tap the drum?", why: "The stick shakes too, so a vibration can be passed on to something solid that is touching."}
    - {question: "Which part of your body works out that a sound is your friend's voice?", answer: "my brain", accepted: ["brain", "the brain"], wrong: ["my heart"], smaller: "Which part inside your head do you think with?", why: "Your brain works out whose voice it is, so your ears have to send it messages."}
  beliefs:
    - belief: Thinks that the flap of the outer ear does the hearing.
      said: ["you hear with the flap on the side of your head", "the outside of the ear does all the hearing"]
      counter: {question: "Earplugs block the hole but leave the flap uncovered, so do you hear just as well with them in?", answer: "no", accepted: ["worse", "it is quieter"], wrong: ["yes"], why: "You hear worse with earplugs in, so sound has to get inside your ear and the flap only collects it."}
    - belief: Thinks that only sounds that we dislike can damage hearing.
      said: ["loud music can't hurt your ears if you like it", "only horrible noises damage your ears"]
      counter: {question: "Does a very loud song shake the inside of your ear any less because you enjoy it?", answer: "no", accepted: ["the same", "it does not"], wrong: ["yes"], why: "A loud song shakes your ear just as much when you enjoy it, so it can do just as much harm."}
    - belief: Thinks that sound itself travels all the way into the brain.
      said: ["the sound goes straight into your brain", "the ear is a tube to the brain", "the nerve carries the vibrations"]
      counter: {question: "A microphone's wire takes a song to a speaker, so does the wire carry the sound itself or an electrical signal?", answer: "an electrical signal", accepted: ["signal", "electricity"], wrong: ["the sound itself"], why: "The wire carries an electrical signal, and so does the nerve from your ear to your brain."}
    - belief: Thinks that the eardrum does all the hearing.
      said: ["the eardrum sends the message to the brain", "the eardrum is the only part you need", "hearing stops at the eardrum"]
      counter: {question: "A balloon's skin trembles with music as an eardrum does, so can a balloon hear the tune?", answer: "no", accepted: ["it cannot"], wrong: ["yes"], why: "A balloon cannot hear, so trembling is only the start, and the cochlea, nerve and brain must do the rest."}
    - belief: Thinks that something has to hit the eardrum like a drumstick.
      said: ["the little bones bang on the eardrum", "the hammer hits the drum to make the sound", "the bones vibrate first"]
      counter: {question: "When a loud lorry makes a window rattle, is a stick hitting the glass or is the sound shaking it?", answer: "the sound", accepted: ["sound is shaking it", "the air", "vibrations"], wrong: ["a stick"], why: "Sound alone can shake a window, and it shakes your eardrum too, which then moves the tiny bones."}
  transfer: {question: "A microphone has a thin sheet that sound makes vibrate, so which part of the ear is that sheet like?", answer: "the eardrum", accepted: ["eardrum", "ear drum"], wrong: ["the cochlea", "the nerve"], why: "The microphone's sheet is like the eardrum, because both are thin layers that sound sets vibrating."}
  asked:
    - ["Why do we have two ears?", "Your brain compares the sound at your two ears to work out where it came from."]
    - ["Why shouldn't I poke things into my ear?", "Never poke anything into your ear, because the eardrum is very thin and can tear easily."]
    - ["How does a hearing aid help?", "A hearing aid picks up sounds and plays them into the ear more loudly."]
    - ["Which sounds can people hear?", "Young people can hear from about 20 to 20,000 vibrations a second, and the top of that range falls with age."]
    - ["Do my ears switch off when I sleep?", "Your ears keep sending signals while you sleep, which is why an alarm can wake you."]
    - ["Why does the eardrum vibrate?", "Sound is lots of tiny, quick pushes in the air, and the eardrum is so thin and light that each push moves it."]
    - ["Is the eardrum a real drum?", "The eardrum is a thin, tight piece of skin about a centimetre across. It is named after a drum skin, but nothing beats it."]
    - ["What do the tiny bones in the ear do?", "The three tiny bones pass vibrations from the eardrum to the cochlea, and help to make the pushes strong enough to move its liquid."]
    - ["What are the three bones in the ear called?", "The three bones are the hammer, the anvil and the stirrup. The stirrup is the smallest bone in your body."]
    - ["What does the cochlea do?", "The cochlea turns vibrations into electrical signals. Its liquid shakes tiny hair cells, which set off signals in a nerve."]
    - ["How does sound get to my brain?", "The sound itself stops in your ear. Electrical signals carry news of it along the auditory nerve to your brain."]
    - ["Why are ears such a funny shape?", "The flap of your ear gathers sound, and its folds help your brain to tell whether a sound is above, in front or behind."]
    - ["How do ear defenders work?", "Ear defenders have hard cups that bounce sound away and foam that soaks it up, so smaller vibrations reach your eardrums."]
    - ["How do loud sounds damage my hearing?", "Very big vibrations bend and break the tiny hair cells in the cochlea. Once those cells die, they do not grow back."]
    - ["Can headphones damage my ears?", "Headphones can damage your hearing if they are loud for a long time. Keep the volume low and take breaks."]
    - ["Why do my ears ring after a loud noise?", "Ringing means that the tiny cells in your ears have been overworked. Rest somewhere quiet, and tell an adult if it carries on."]
    - ["Are the hair cells in my ear real hairs?", "Hair cells are not like the hair on your head. They are tiny cells with bristles on top, far too small to see."]
    - ["Why are some people deaf?", "People can be deaf when part of the ear or its nerve does not pass sound or signals on. Some are born deaf, and others become deaf later."]
    - ["Can a burst eardrum heal?", "A burst eardrum usually heals by itself within a couple of months, but a doctor should check it."]
    - ["What is earwax for?", "Earwax traps dust and germs and protects the skin of the ear canal. It usually works its own way out."]
    - ["Why do my ears pop on a plane?", "The air pressure changes and pushes on your eardrum. The pop is a small tube opening to make the pressure equal on both sides."]
  glossary:
    ear canal: The ear canal is the tube that leads from the outside of the ear to the eardrum.
    hair cell: A hair cell is a tiny cell in the cochlea that senses vibrations.
    ear defenders: Ear defenders are padded cups worn over the ears to keep out loud sound.
    signal: A signal is a message, such as the electrical one that travels along a nerve.
    eardrum: The eardrum is a thin, stretched skin in the ear that sound makes vibrate.
    cochlea: The cochlea is a coiled tube of liquid in the ear that turns vibrations into nerve signals.
    auditory nerve: The auditory nerve carries signals from the ear to the brain.

- topic: Waves carry energy from place to place
  idea: A wave carries energy along, while the material that it passes through only moves to and fro around the same place.
  problems:
    - What happens to a floating cork as ripples pass it? It bobs up and down but is not carried along with them.
    - What does a wave transfer from one place to another? Energy, but not matter.
    - How do the coils of a spring move in a transverse wave and in a longitudinal wave? Across the wave's direction in a transverse wave, and along it in a longitudinal wave.
  facts:
    - Waves carry energy from one place to another without carrying the material along with them.
    - A floating object bobs around the same place as gentle ripples pass.
    - In a transverse wave, such as a wave on a rope, the vibrations are at right angles to the way the wave travels.
    - In a longitudinal wave, such as sound, the vibrations are to and fro along the way the wave travels.
    - A wave with a bigger amplitude carries more energy than a smaller wave of the same kind.
    - The wavelength is the distance from one crest of a wave to the next.
  steps:
    - {question: "When a crowd does a wave round a stadium, do the people run round or stay at their seats?", answer: "stay at their seats", accepted: ["stay", "they stay"], wrong: ["run round"], smaller: "After a stadium wave has passed, has each person moved seats or stayed put?", why: "People stay at their seats while the wave goes round, so a wave can travel although its parts do not."}
    - {question: "If you tie a ribbon to the middle of a rope and flick one end, does the ribbon travel to the far end?", answer: "no", accepted: ["it stays", "it goes up and down"], wrong: ["yes"], smaller: "Can a ribbon that is tied on tightly leave its place on the rope?", why: "The ribbon only moves up and down, so the rope itself does not travel along with the hump."}
    - {question: "Can a flick at your end of a rope shake a bell tied to the far end?", answer: "yes", accepted: ["it can"], wrong: ["no"], smaller: "Can your friend feel it when you flick the other end of a skipping rope?", why: "Your flick can shake a bell at the far end, so something has travelled along the rope even though the rope has not."}
  beliefs:
    - belief: Thinks that the material travels along with a wave.
      said: ["the water moves across the pond with the wave", "waves carry the stuff along with them"]
      counter: {question: "When ripples spread out from the middle of a pond, do they leave a dry hole in the middle?", answer: "no", accepted: ["the water stays", "they do not"], wrong: ["yes"], why: "Ripples leave no dry hole in a pond, so the water is not travelling outwards with them."}
    - belief: Thinks that sound is air blowing from the source to the listener.
      said: ["sound is air blowing into your ear", "the air travels from the speaker to you"]
      counter: {question: "When you hear a television from across the room, do you feel a wind blowing from it?", answer: "no", accepted: ["no wind", "I do not"], wrong: ["yes"], why: "You feel no wind from a television, because the air only shakes to and fro while the sound passes through it."}
    - belief: Confuses the height of a wave with its wavelength.
      said: ["wavelength is how tall the wave is", "amplitude is the distance between two crests"]
      counter: {question: "If you flick a rope so that its humps are taller but just as far apart, has the distance from hump to hump grown or stayed the same?", answer: "stayed the same", accepted: ["same", "no change"], wrong: ["grown"], why: "The distance from hump to hump stays the same, so a wave's height and its wavelength are separate things."}
    - belief: Thinks that a wave carries nothing at all.
      said: ["nothing moves along in a wave", "waves don't carry anything", "if the water stays then nothing travels"]
      counter: {question: "Ripples from your splash reach a still toy boat across a pond, so does the boat start bobbing or stay still?", answer: "it starts bobbing", accepted: ["bobs", "moves", "bobbing"], wrong: ["it stays still"], why: "The boat starts bobbing, so the ripples have carried energy from your splash across the pond."}
    - belief: Thinks that the material does not move at all as a wave passes.
      said: ["the water doesn't move at all", "the cork stays completely still", "only the wave moves and the rope does nothing"]
      counter: {question: "As a hump runs along a rope, does a ribbon tied to the rope keep still or jump up and down?", answer: "it jumps up and down", accepted: ["up and down", "jumps", "moves"], wrong: ["it keeps still"], why: "The ribbon jumps up and down, so the material does move, but only around its own place."}
    - belief: Thinks that a floating thing stays put only because it is too heavy to be carried.
      said: ["the cork is too heavy for the wave to move", "a lighter thing would be carried along", "the duck stays because it is heavy"]
      counter: {question: "On a pond with no wind, does a tiny, light leaf race along with gentle ripples or bob as they pass under it?", answer: "it bobs", accepted: ["bobs", "stays", "up and down"], wrong: ["it races along"], why: "Even a light leaf only bobs, because the water under it is not travelling with the ripples."}
  transfer: {question: "A duck sits on a still pond as gentle ripples pass, so does it bob in about the same place or get swept to the bank?", answer: "it bobs in place", accepted: ["bobs", "same place", "up and down"], wrong: ["swept to the bank"], why: "The duck bobs in about the same place, because ripples carry energy along without carrying the water along."}
  asked:
    - ["How do surfers get carried along?", "Surfers keep sliding down the front of a steep wave, and a breaking wave does throw water forwards."]
    - ["Why do things wash up on beaches?", "Wind, currents and breaking waves slowly move floating things to the shore."]
    - ["Where does a wave's energy come from?", "A wave's energy comes from whatever started the wave, such as your hand or the wind."]
    - ["Is light a wave?", "Light is a transverse wave that needs no material, so it can carry energy across empty space."]
    - ["What happens when two waves meet?", "When two waves meet, they add together or cancel where they overlap, and then each carries on as before."]
    - ["How can a wave move if the water does not go with it?", "Each bit of water moves the next bit and then settles back, so the movement is handed on while the water stays behind."]
    - ["Why doesn't the cork get carried along by the ripples?", "A cork goes where the water under it goes, and that water only moves round a small loop and back again."]
    - ["What does a wave actually carry?", "A wave carries energy, so it can make faraway things move. It can also carry information, such as the words that you say."]
    - ["How do we know that waves carry energy?", "Waves can set faraway things moving. Ripples rock a boat, and sound shakes your eardrum."]
    - ["What does matter mean?", "Matter is the stuff that things are made of, such as water, air or rope."]
    - ["Why does the water come back down after a wave lifts it?", "Gravity pulls the raised water back down, and it pushes up the water next to it as it falls."]
    - ["What makes waves on the sea?", "Most sea waves are made by wind blowing over the water, sometimes thousands of kilometres away."]
    - ["Why do waves break at the beach?", "Shallow water slows a wave and makes it taller and steeper, until its top topples forwards."]
    - ["Why do ripples die away?", "Ripples spread their energy round a bigger and bigger ring, and rubbing in the water slowly turns it into a little warmth."]
    - ["Do bigger waves carry more energy?", "A taller wave carries more energy than a smaller one of the same kind, which is why storm waves can smash walls."]
    - ["Is sound a wave?", "Sound is a wave. Air shakes to and fro in its place while the energy travels on to your ear."]
    - ["Is a wave the same as a current?", "A wave and a current are different. In a current the water itself flows along, but in a wave it mostly moves around one place."]
    - ["What is the difference between transverse and longitudinal waves?", "In a transverse wave, the shaking is across the way the wave goes. In a longitudinal wave, the shaking is along it."]
    - ["Can waves bounce off things?", "Waves can bounce, which is called reflection. Ripples bounce off the side of a bath, and sound bounces back as an echo."]
    - ["Can we use the energy in sea waves?", "Some machines use the rise and fall of sea waves to drive a generator and make electricity."]
    - ["Why do ripples spread out in circles?", "Ripples travel at the same speed in every direction from a splash, so each crest makes a circle."]
  glossary:
    transverse: In a transverse wave, the vibrations are across the way the wave travels.
    longitudinal: In a longitudinal wave, the vibrations are along the way the wave travels.
    matter: Matter is the stuff that things are made of.
    transfer: To transfer something is to move it from one place to another.
    crest: A crest is the top of a wave.
    trough: A trough is the lowest part of a wave.
    amplitude: Amplitude is the height of a wave, measured from the resting level to a crest.
    wavelength: Wavelength is the distance from one crest to the next.

- topic: Which materials muffle sound best
  idea: Thick, soft materials full of tiny gaps soak up the energy of sound, so smaller vibrations get through or bounce back.
  problems:
    - Which is best for making earmuffs that block sound, foil, paper or thick foam? Thick foam, because it absorbs sound.
    - A buzzer is wrapped in different materials. How can you tell which is the best sound insulator? It gives the lowest reading on a sound meter.
    - How can a noisy classroom be made quieter? Add carpets, curtains and soft panels to absorb sound.
  facts:
    - Sound that hits a material can be reflected, absorbed or passed through.
    - Soft materials with many tiny gaps, such as foam and wool, absorb sound well.
    - Absorbed sound warms a material by a tiny amount.
    - More layers of a material let less sound through.
    - Heavy walls and doors with no gaps also keep sound out, mostly by reflecting it.
    - In a test of muffling, the best material gives the lowest reading on the sound meter.
  steps:
    - {question: "Does a bouncy ball keep bouncing for longer on a hard floor or on a soft pillow?", answer: "on a hard floor", accepted: ["floor", "hard"], wrong: ["on a pillow"], smaller: "Does a ball dropped on a pillow bounce high or stop?", why: "A ball bounces for longer on a hard floor, because a soft pillow takes the energy out of its movement."}
    - {question: "If a vibration loses some of its energy, does its sound get louder or quieter?", answer: "quieter", accepted: ["softer", "fainter"], wrong: ["louder"], smaller: "As a twanged ruler's wobbles die down, does it get louder or quieter?", why: "A vibration with less energy makes a quieter sound, so taking energy away is a way to cut noise."}
    - {question: "Is a ringing phone harder to hear under one thin sheet or under a pile of blankets?", answer: "a pile of blankets", accepted: ["blankets", "the pile"], wrong: ["one thin sheet"], smaller: "Do you hear less with a thin hood or a thick pillow over your ears?", why: "A phone is harder to hear under a pile of blankets, because each layer takes a little more of the sound's energy."}
  beliefs:
    - belief: Thinks that the highest sound reading shows the best insulator.
      said: ["the biggest number is the best", "the highest reading wins", "more decibels means it blocks more"]
      counter: {question: "A sound meter shows a bigger number for a louder sound, so do good earmuffs let a big number or a small number through?", answer: "a small number", accepted: ["small", "low", "smaller"], wrong: ["a big number"], why: "Good earmuffs give a small number, because they let only a little sound through."}
    - belief: Thinks that whatever blocks light also blocks sound.
      said: ["foil is best because you can't see through it", "if light can't get through sound can't", "dark materials stop sound"]
      counter: {question: "With a thin sheet of foil hiding a friend's face, can you still hear her talk clearly?", answer: "yes", accepted: ["I can"], wrong: ["no"], why: "You can hear clearly through foil that you cannot see through, so blocking light is different from blocking sound."}
    - belief: Thinks that muffling stops the source from making sound.
      said: ["the foam stops the buzzer", "the wrapping turns the sound off", "the earmuffs make the drill quieter for everyone"]
      counter: {question: "When you put on ear defenders, does a drill get quieter for everyone or just for you?", answer: "just for you", accepted: ["just me", "only me", "me"], wrong: ["for everyone"], why: "The drill is quieter just for you, because it makes the same sound and less gets through to your ears."}
    - belief: Thinks that absorbed sound is stored inside the material.
      said: ["the sound gets trapped inside the foam", "the cushion keeps the noise in it", "the foam fills up with sound"]
      counter: {question: "If you talk into a pillow and squeeze it later, do your words come back out?", answer: "no", accepted: ["they do not", "nothing"], wrong: ["yes"], why: "Your words never come back out of a pillow, because their energy has become a tiny amount of warmth."}
    - belief: Thinks that thickness makes no difference to muffling.
      said: ["one layer is as good as lots", "thickness doesn't matter", "any covering stops all the sound"]
      counter: {question: "Which makes a ticking clock harder to hear, one tea towel or ten?", answer: "ten", accepted: ["10", "ten towels"], wrong: ["one", "the same"], why: "Ten tea towels muffle a clock better, because each layer soaks up some more of the sound."}
  transfer: {question: "A buzzer reads 70 decibels in paper, 62 in cloth and 50 in foam, so which muffles it best?", answer: "foam", accepted: ["the foam"], wrong: ["paper", "cloth"], why: "Foam muffles the buzzer best, because the lowest reading means that the least sound got through."}
  asked:
    - ["Why do soft materials soak up sound?", "Soft materials are full of tiny gaps. Vibrating air rubs against the sides of the gaps and loses its energy."]
    - ["Where does absorbed sound go?", "The energy of absorbed sound warms the material, by far too little for you to feel."]
    - ["Why does the lowest reading show the best material?", "The meter measures the sound that got through, so a low reading means that the material stopped a lot."]
    - ["Why doesn't foil muffle sound well?", "Foil is so thin and light that sound easily makes it vibrate, and it passes the vibrations on to the air behind."]
    - ["Do more layers block more sound?", "More layers block more sound, because each one takes away some of the energy that is left."]
    - ["Can anything block sound completely?", "A perfect vacuum would block sound completely. Ordinary materials only weaken it, though thick, heavy ones can make it too faint to hear."]
    - ["Why does a brick wall block sound when it is not soft?", "A brick wall is so heavy that sound can hardly shake it, so most of the sound bounces back instead of passing through."]
    - ["Is absorbing sound the same as blocking it?", "Absorbing means soaking sound up so that it does not bounce back. Blocking means stopping it getting through, which heavy, sealed walls do best."]
    - ["Why do carpets make a room quieter?", "Carpets soften footsteps and soak up some of the sound that would bounce off a hard floor."]
    - ["How do I make a muffling test fair?", "Keep the same buzzer, the same distance to the meter and the same thickness of wrapping. Change only the material."]
    - ["Why use a sound meter instead of my ears?", "A sound meter gives a number that you can compare. Ears are poor at judging small differences in loudness."]
    - ["Why does closing a door make things quieter?", "A closed door bounces most of the sound back and takes away the easy path through the air."]
    - ["Why can I hear my neighbours through the wall?", "Their sounds make the wall vibrate a little, and the wall makes the air in your room vibrate."]
    - ["How does double glazing keep noise out?", "Sound has to cross glass, then a sealed gap, then more glass, and only part of it gets across each time."]
    - ["Why is it so quiet after it snows?", "Fresh snow is fluffy and full of tiny gaps, so it soaks up sound as foam does."]
    - ["Why can I still hear with my fingers in my ears?", "Some sound gets past your fingers, and some travels through the bones of your head to your inner ears."]
    - ["How do noise-cancelling headphones work?", "They pick up the noise with a microphone and play an opposite vibration, so that the two mostly cancel out."]
    - ["Are things that keep heat in good at muffling sound too?", "Many are, such as wool and soft foam, because both jobs are helped by tiny gaps of air. Shiny foil blankets are poor at muffling."]
  glossary:
    muffle: To muffle a sound is to make it quieter by covering something up.
    absorb: To absorb sound is to take in its energy.
    sound insulator: A sound insulator is a material that lets little sound through.
    decibel: The decibel is the unit used to measure sound level.
    vacuum: A vacuum is a space with nothing in it, not even air.

- topic: Hearing ranges and ultrasound
  idea: Each kind of ear picks up only a certain range of frequencies, so some real sounds are too high or too low for people to hear.
  problems:
    - Why can a dog hear a dog whistle when a person cannot? Its frequency is above the human hearing range but within a dog's.
    - Which of these can a child hear, 5 hertz, 500 hertz or 50,000 hertz? 500 hertz, as people hear from about 20 to 20,000 hertz.
    - What is ultrasound, and what is it used for? Sound above 20,000 hertz, used for scanning unborn babies and for cleaning.
  facts:
    - Young people can hear from about 20 to 20,000 hertz, which means vibrations each second.
    - Ultrasound is sound above 20,000 hertz, too high for people to hear.
    - Infrasound is sound below 20 hertz, too low for people to hear at ordinary loudness.
    - Dogs, cats, bats and dolphins can hear higher sounds than people can.
    - The highest note that a person can hear falls with age.
    - Ultrasound is used to scan inside the body and to clean delicate things.
  steps:
    - {question: "When something vibrates more times each second, does its note get higher or lower?", answer: "higher", accepted: ["up", "squeakier"], wrong: ["lower"], smaller: "Is the whine of a mosquito's very quick wings high or low?", why: "More vibrations each second make a higher note, so very quick vibrations make very high sounds."}
    - {question: "A dog runs up whenever a special whistle is blown, though you hear no note, so is the whistle making a sound?", answer: "yes", accepted: ["it is"], wrong: ["no"], smaller: "Could the dog hear the whistle if it made no sound at all?", why: "The whistle is making a sound, because the dog hears it, so a sound can be real without you hearing it."}
    - {question: "A child can hear a very high beep that her grandad cannot, so do all ears have the same top note or different ones?", answer: "different ones", accepted: ["different", "not the same"], wrong: ["the same"], smaller: "If one person hears a beep and another does not, are their ears alike or different?", why: "Different ears have different top notes, so each ear has a limit to what it can pick up."}
  beliefs:
    - belief: Thinks that ultrasound is very loud sound.
      said: ["ultrasound is really loud", "ultra means super loud", "it's too loud for us to hear"]
      counter: {question: "Bats calling in ultrasound fly over your garden, so do you hear a huge din or almost nothing?", answer: "almost nothing", accepted: ["nothing", "silence"], wrong: ["a huge din"], why: "You hear almost nothing from bats, because ultrasound means too high to hear and not extra loud."}
    - belief: Thinks that a dog whistle is just too quiet for people.
      said: ["the whistle is too quiet for us", "dogs just hear quieter sounds", "we would hear it if it was closer"]
      counter: {question: "A dog hears an ultrasound whistle across a park, but you hear no note right beside it, so is it too quiet or too high for you?", answer: "too high", accepted: ["high", "the pitch"], wrong: ["too quiet"], why: "A whistle that carries across a park is not quiet, so its note must be too high for your ears."}
    - belief: Thinks that there is no sound if people cannot hear it.
      said: ["if we can't hear it there's no sound", "the whistle doesn't make anything", "ultrasound isn't real sound"]
      counter: {question: "A microphone picks up a bat's squeaks while you hear nothing, so is the air vibrating or still?", answer: "vibrating", accepted: ["shaking", "it vibrates"], wrong: ["still"], why: "The air is vibrating, or the microphone would pick up nothing, so there is sound that you cannot hear."}
    - belief: Thinks that bigger ears or bigger animals hear higher sounds.
      said: ["dogs hear it because their ears are big", "big animals hear the highest sounds", "bigger ears hear everything"]
      counter: {question: "A tiny mouse chats in squeaks too high for an elephant to hear, so which hears higher notes, the small ears or the big ears?", answer: "the small ears", accepted: ["small", "the mouse"], wrong: ["the big ears"], why: "The mouse's small ears hear higher notes, so big ears are not what lets an animal hear high sounds."}
    - belief: Thinks that ultrasound travels faster than ordinary sound.
      said: ["ultrasound is super fast sound", "it goes too fast to hear", "higher frequency means it gets there quicker"]
      counter: {question: "From the back of a hall, do a band's high notes arrive early or in time with its low notes?", answer: "in time", accepted: ["together", "the same time"], wrong: ["early"], why: "High and low notes arrive in time, so a higher frequency does not make sound travel faster."}
  transfer: {question: "A cat hears up to about 60,000 hertz and a child up to 20,000, so who hears a beep at 40,000 hertz?", answer: "only the cat", accepted: ["the cat", "cat"], wrong: ["both", "the child", "neither"], why: "Only the cat hears the beep, because 40,000 hertz is below its limit but above the child's."}
  asked:
    - ["Why can't people hear ultrasound?", "The parts inside our ears do not pass on or sense such quick vibrations well, so no signal goes to the brain."]
    - ["Why can dogs hear higher sounds than we can?", "The insides of a dog's ears respond to quicker vibrations than ours do. That helps wild dogs to hear small, squeaky prey."]
    - ["What does hertz mean?", "Hertz means vibrations each second, so a sound of 500 hertz shakes the air 500 times a second. It is written Hz."]
    - ["What is a kilohertz?", "A kilohertz is a thousand hertz, written kHz. So 20 kilohertz is the same as 20,000 hertz."]
    - ["Is ultrasound really loud?", "Ultrasound can be loud or quiet. The word only means that its pitch is too high for people to hear."]
    - ["Why can't older people hear very high sounds?", "The tiny cells in the ear that sense high notes wear out first, from age and loud noise, and they do not grow back."]
    - ["Which animals hear the highest sounds?", "Many bats and dolphins hear above 100,000 hertz, and one kind of moth can sense about 300,000 hertz."]
    - ["Are there sounds too low to hear?", "Sounds below about 20 hertz are too low for us and are called infrasound. Elephants, whales and volcanoes make it."]
    - ["How does an ultrasound scan work?", "A scanner sends ultrasound into the body and times the echoes from the parts inside. A computer turns them into a picture."]
    - ["Does an ultrasound scan hurt the baby?", "A hospital scan does not hurt, and it has no known risks for the baby. It uses weak sound waves instead of X-rays."]
    - ["How can ultrasound clean things?", "Ultrasound makes tiny bubbles form and collapse in a liquid, and they knock dirt off things such as jewellery."]
    - ["Why do bats use ultrasound?", "Ultrasound has very short waves, which bounce well off small things such as moths."]
    - ["How do we know about ultrasound if we cannot hear it?", "Special microphones pick up ultrasound, and a bat detector turns it into lower sounds that we can hear."]
    - ["How do scientists know what an animal can hear?", "They train the animal to go for a treat when it hears a beep, then try higher and lower beeps."]
    - ["Does a dog whistle hurt a dog?", "A short, gentle blow from a distance does not hurt a dog. Never blow one close to its ears, where it is very loud."]
    - ["Is ultrasound the same as ultraviolet?", "Ultrasound and ultraviolet are different. Ultrasound is sound that we cannot hear, and ultraviolet is light that we cannot see."]
    - ["Does ultrasound travel faster than ordinary sound?", "Ultrasound travels at the same speed as ordinary sound in the same material. It just has more vibrations each second."]
    - ["Why do people not hear every sound?", "Every ear is built to respond best to a certain range of notes. Ours suit speech and the other sounds that matter most to us."]
  glossary:
    ultrasound: Ultrasound is sound that is too high for people to hear.
    infrasound: Infrasound is sound that is too low for people to hear.
    frequency: Frequency is the number of vibrations each second.
    hertz: The hertz is the unit of frequency, and means one vibration each second.
    hearing range: A hearing range, or auditory range, runs from the lowest to the highest frequency that can be heard.

- topic: Comparing sounds from their wave traces
  idea: On a drawing of a sound, the height of the waves shows how loud it is, and how closely they are packed shows how high it is.
  problems:
    - Which oscilloscope trace shows a quiet, high-pitched sound? The one with shallow waves packed close together, as it has a small amplitude and a high frequency.
    - Two traces have waves of the same height, but one has twice as many. How do the sounds differ? That one has twice the frequency and a higher pitch.
    - What happens to the wavelength of a sound in air when its frequency rises? The wavelength gets shorter.
  facts:
    - A trace is a graph that shows how a vibration changes as time passes.
    - Amplitude is measured from the middle line of a trace to the top of a wave.
    - Taller waves have a bigger amplitude, which means a louder sound.
    - More waves in the same time means a higher frequency and a higher pitch.
    - The height and the spacing of the waves can each change without the other.
    - In the same material, a sound with a higher frequency has a shorter wavelength.
  steps:
    - {question: "Paper slides steadily under a pen that you wiggle up and down, so do bigger wiggles draw taller waves or flatter ones?", answer: "taller waves", accepted: ["taller", "bigger", "higher"], wrong: ["flatter ones"], smaller: "If your hand moves further up and down, does the line go further up and down too?", why: "Bigger wiggles draw taller waves, so the height of a trace shows the size of a vibration."}
    - {question: "If you wiggle the pen more times each second while the paper slides at the same speed, are the waves closer together or further apart?", answer: "closer together", accepted: ["closer", "squashed", "bunched up"], wrong: ["further apart"], smaller: "To fit more waves on the same strip of paper, must they be closer together or further apart?", why: "Quicker wiggles draw waves closer together, so the spacing of a trace shows how often something vibrates."}
    - {question: "A hard pluck makes a guitar string swing further but just as often, so does that change how loud the note is or how high?", answer: "how loud", accepted: ["loud", "louder", "the volume"], wrong: ["how high"], smaller: "When you hit the same piano key harder, is the note louder or higher?", why: "A bigger swing changes how loud a note is, which leaves the number of swings to decide how high it is."}
  beliefs:
    - belief: Thinks that a taller trace means a higher pitch.
      said: ["the tall wave is the high sound", "higher waves mean higher notes", "low flat waves are low pitched"]
      counter: {question: "Turning a song up makes its trace taller, so does the singer go squeaky or just louder?", answer: "just louder", accepted: ["louder"], wrong: ["squeaky"], why: "The singer just gets louder as the trace gets taller, so height shows loudness and not pitch."}
    - belief: Thinks that more waves on a trace mean a louder sound.
      said: ["more waves means louder", "the squashed up one is the loudest", "lots of waves means lots of noise"]
      counter: {question: "A mosquito's whine makes many more waves each second than a big drum's boom, but which is louder?", answer: "the drum", accepted: ["drum", "the boom"], wrong: ["the mosquito"], why: "The drum is louder although it makes fewer waves, so the number of waves does not show loudness."}
    - belief: Thinks that amplitude is measured from the bottom of a wave to the top.
      said: ["amplitude is from top to bottom", "you measure the whole height", "it goes from the trough to the crest"]
      counter: {question: "A boat rises 1 metre above calm level and dips 1 metre below, so how far does it ever get from calm level?", answer: "1 metre", accepted: ["1", "one"], wrong: ["2 metres"], why: "The boat gets only 1 metre from calm level, and amplitude is measured from that middle level too."}
    - belief: Thinks that each hump and each dip counts as a whole wave.
      said: ["every bump up or down is one wave", "a hump is a whole wave", "you count the tops and the bottoms"]
      counter: {question: "A swing goes forwards and then back to where it began, so is that one whole swing or two?", answer: "one", accepted: ["1", "one whole swing"], wrong: ["two"], why: "Forwards and back is one whole swing, just as one hump and one dip together make one whole wave."}
    - belief: Thinks that sound travels along a wiggly path like the trace.
      said: ["sound wiggles up and down through the air", "the wavy line is the path of the sound", "sound really looks like that"]
      counter: {question: "When a graph of your temperature goes up and down, were you jumping about or is the line just showing a change?", answer: "just showing a change", accepted: ["a change", "showing", "just a graph"], wrong: ["jumping about"], why: "The line just shows a change over time, and a sound trace is also a graph and not a path."}
  transfer: {question: "A trace changes so that its waves are taller and further apart, so is the sound now louder and lower, or quieter and higher?", answer: "louder and lower", accepted: ["louder", "lower", "the first"], wrong: ["quieter and higher"], why: "Taller waves mean a louder sound, and waves further apart mean fewer vibrations each second, so it is lower."}
  asked:
    - ["What does the wavy line on an oscilloscope show?", "The line shows how a vibration changes as time passes. Up and down shows the size of the vibration, and across shows time."]
    - ["How can I tell which trace is loudest?", "Look for the tallest waves, measured from the middle line. For notes of similar pitch, those show the loudest sound."]
    - ["How can I tell which trace has the highest pitch?", "Count the waves across each screen. The trace with the most waves in the same time has the highest pitch."]
    - ["Why doesn't a higher wave mean a higher note?", "A wave's height shows how far something moves. Pitch depends on how often it moves, which the spacing shows."]
    - ["How do I count the waves on a trace?", "Count one wave for each hump together with its dip. One whole wave runs from the top of one hump to the top of the next."]
    - ["Why is amplitude measured from the middle line?", "The middle line is the resting place, and amplitude means how far the vibration goes from rest."]
    - ["What does a flat line on an oscilloscope mean?", "A flat line means that the microphone is picking up no vibrations, so there is silence."]
    - ["Does sound really look like a wavy line?", "Sound in air is really a pattern of squashed and stretched air. The wavy line is only a graph of it."]
    - ["How does an oscilloscope know about the sound?", "A microphone turns the sound into an electrical signal, and the oscilloscope draws that signal on its screen."]
    - ["How do I draw a louder sound with the same pitch?", "Draw the waves taller, but keep the same number of waves across the page."]
    - ["How do I draw a higher sound with the same loudness?", "Draw more waves across the page, closer together, and keep them the same height."]
    - ["How do I work out the frequency of a wave?", "Divide the number of whole waves by the time in seconds. Ten waves in two seconds is five hertz."]
    - ["Why does a higher frequency mean a shorter wavelength?", "All notes travel at the same speed in air. When waves are made more often, each has gone less far before the next one starts."]
    - ["Is the gap between two crests on a trace the wavelength?", "On an oscilloscope, that gap is really the time for one vibration. It shows wavelength only on a drawing with distance along the bottom."]
    - ["Can a wave change its height and its spacing at once?", "Height and spacing can both change at once, as when you go from a quiet, low hum to a loud, high shriek."]
    - ["Why is the trace of my voice so jagged?", "Your voice is a mixture of many frequencies at once, and they add up to a jagged line. A tuning fork draws a smooth one."]
    - ["Do waves that are closer together travel faster?", "Closely packed waves travel through air at the same speed as widely spaced ones. There are just more of them each second."]
    - ["How are speed, frequency and wavelength linked?", "A wave's speed is its frequency times its wavelength. Three waves a second, each two metres long, travel six metres a second."]
  glossary:
    trace: A trace is the wavy line that shows a sound on a screen.
    oscilloscope: An oscilloscope is a machine that can show a sound as a wavy line on a screen.
    amplitude: Amplitude is the size of a vibration, measured from the resting place.
    frequency: Frequency is the number of vibrations each second.
    wavelength: Wavelength is the distance from one crest of a wave to the next.
    pitch: Pitch is how high or low a sound is.

- topic: Telling longitudinal waves from transverse waves
  idea: In a transverse wave the vibrations are across the way the wave travels, while in a longitudinal wave, such as sound, they are along it.
  problems:
    - Why is sound called a longitudinal wave? The air particles vibrate to and fro along the direction in which the sound travels.
    - Which is a transverse wave, sound in air or a wave on a shaken rope? The wave on the rope.
    - What are the squashed and spread-out parts of a sound wave called? Compressions and rarefactions.
  facts:
    - In a transverse wave, the vibrations are at right angles to the way the wave travels.
    - In a longitudinal wave, the vibrations are to and fro along the way the wave travels.
    - Sound in air is a longitudinal wave, while light and waves on a rope are transverse.
    - A compression is where particles are squashed together, and a rarefaction is where they are spread apart.
    - A transverse wave has crests and troughs.
    - Both kinds of wave carry energy without carrying the material along.
  steps:
    - {question: "When you flick a rope up and down, the hump runs forwards, but which way does a ribbon tied to the rope move?", answer: "up and down", accepted: ["up", "across", "it bobs"], wrong: ["forwards"], smaller: "Does the ribbon copy your hand going up and down, or run to the far end?", why: "The ribbon moves up and down while the hump goes forwards, so this shaking is across the wave's path."}
    - {question: "If you push and pull the end of a long spring towards your friend, do its coils move up and down or forwards and backwards?", answer: "forwards and backwards", accepted: ["back and forth", "forwards", "to and fro"], wrong: ["up and down"], smaller: "If each coil copies your hand, and your hand goes forwards and backwards, which way do the coils go?", why: "The coils move forwards and backwards, so this shaking is along the same line as the wave travels."}
    - {question: "A speaker facing you moves in and out, so does it shove the air as you shook the rope or as you pushed the spring?", answer: "like the spring", accepted: ["spring", "the spring", "pushed"], wrong: ["like the rope"], smaller: "Does a speaker moving in and out push the air towards you or flick it up and down?", why: "A speaker shoves the air as you pushed the spring, squashing it and letting it spread again."}
  beliefs:
    - belief: Thinks that sound in air is a transverse wave.
      said: ["sound goes up and down like a rope", "sound is transverse because it is drawn wavy", "the air moves up and down"]
      counter: {question: "A drum skin facing you moves towards you and away, so does it push the air along that line or up and down?", answer: "along that line", accepted: ["along", "towards me", "back and forth"], wrong: ["up and down"], why: "The drum skin pushes the air along the line to you, so sound's vibrations are along its path."}
    - belief: Thinks that particles travel all the way along a longitudinal wave.
      said: ["the air moves all the way along", "the coils go to the other end", "longitudinal means the particles travel with it"]
      counter: {question: "When a squash runs along a stretched spring, does a sticker on one coil reach the far end or stay near its place?", answer: "it stays near its place", accepted: ["stays", "near its place"], wrong: ["it reaches the far end"], why: "The sticker stays near its place, so each coil only moves to and fro while the squash travels on."}
    - belief: Thinks that longitudinal means long or lying flat.
      said: ["longitudinal waves are the long ones", "any wave that goes sideways is longitudinal", "transverse waves have to go up and down"]
      counter: {question: "You wiggle a very long rope from side to side along the floor, so is the shaking along the rope or across it?", answer: "across it", accepted: ["across", "sideways"], wrong: ["along it"], why: "The shaking is across the rope, so the wave is transverse, however long and flat it is."}
    - belief: Thinks that light and sound are the same kind of wave.
      said: ["light and sound are the same kind of wave", "light is longitudinal like sound", "light squashes the air too"]
      counter: {question: "Sunlight crosses empty space, so can it be travelling by squashing air as sound does?", answer: "no", accepted: ["it cannot", "there is no air"], wrong: ["yes"], why: "Sunlight crosses space where there is no air to squash, so it is a different kind of wave from sound."}
    - belief: Thinks that the particles themselves shrink in a compression.
      said: ["the particles get smaller when they are squashed", "the particles stretch in a rarefaction", "each particle gets squished"]
      counter: {question: "When a queue bunches up, do the people get smaller or just closer together?", answer: "closer together", accepted: ["closer", "just closer"], wrong: ["smaller"], why: "People in a bunched queue are just closer together, and so are the particles in a compression."}
  transfer: {question: "In a stadium wave, people stand up and sit down while the wave goes sideways, so is it transverse or longitudinal?", answer: "transverse", accepted: ["a transverse wave"], wrong: ["longitudinal"], why: "A stadium wave is transverse, because the people move at right angles to the way the wave travels."}
  asked:
    - ["How can I remember transverse and longitudinal?", "Longitudinal sounds like along, and its shaking is along the wave's path. Trans means across, and transverse shaking is across the path."]
    - ["Why is sound a longitudinal wave?", "Air can pass on a push, but it cannot drag its neighbours sideways as a rope does. So its vibrations travel as squashes."]
    - ["Why is sound drawn as a wavy line if it is longitudinal?", "The wavy line is a graph that is easier to draw. High parts stand for squashed air, and low parts for spread-out air."]
    - ["What makes a compression?", "A vibrating thing moves forwards and crowds the air particles in front of it together. That crowded patch is a compression."]
    - ["What makes a rarefaction?", "A vibrating thing moves back and leaves more room, so the air particles spread apart. That thinner patch is a rarefaction."]
    - ["Is light transverse or longitudinal?", "Light is a transverse wave. Its vibrations are at right angles to the way it travels."]
    - ["What vibrates in a light wave?", "In light, electric and magnetic fields vibrate, instead of particles. That is why light can cross empty space."]
    - ["Are water waves transverse or longitudinal?", "Ripples are usually counted as transverse, because the surface bobs up and down. Really the water moves in small loops."]
    - ["Does a longitudinal wave have a wavelength?", "A longitudinal wave has a wavelength. It is the distance from the middle of one compression to the middle of the next."]
    - ["Does a longitudinal wave have crests and troughs?", "A longitudinal wave has compressions and rarefactions instead of crests and troughs."]
    - ["Can one spring make both kinds of wave?", "One long spring can make both kinds. Shake it from side to side for a transverse wave, or push and pull it for a longitudinal one."]
    - ["Does a transverse wave have to go up and down?", "A transverse wave can shake up and down or from side to side. It only has to be across the way the wave travels."]
    - ["What is the same about transverse and longitudinal waves?", "Both are vibrations that carry energy without carrying material along. Both have a wavelength, a frequency and an amplitude."]
    - ["How far do air particles move in a sound wave?", "An ordinary sound moves the air to and fro by far less than the width of a hair."]
    - ["Why is sound called a pressure wave?", "Squashed air has a slightly higher pressure and spread-out air a slightly lower one, so sound is a travelling pattern of pressure."]
    - ["Are earthquake waves transverse or longitudinal?", "Earthquakes make both kinds. The faster P waves are longitudinal, and the slower S waves are transverse."]
    - ["Is a guitar string's wave the same kind as its sound?", "The string's wave is transverse, because the string moves sideways. The sound that it starts in the air is longitudinal."]
    - ["What do parallel and perpendicular mean for waves?", "Parallel means along the same line as the wave travels. Perpendicular means at right angles to that line, or straight across it."]
  glossary:
    transverse: In a transverse wave, the vibrations are across the way the wave travels.
    longitudinal: In a longitudinal wave, the vibrations are along the way the wave travels.
    compression: A compression is a part of a wave where particles are squashed closer together.
    rarefaction: A rarefaction is a part of a wave where particles are spread further apart.
    coil: A coil is one loop of a spring.

- topic: Finding a distance from the time of an echo
  idea: An echo travels to a surface and back, so speed times time gives the whole journey, and the surface is half that far away.
  problems:
    - A girl hears an echo from a cliff 2 seconds after she claps. Sound travels at 340 metres per second. How far away is the cliff? 340 metres.
    - A ship's sonar pulse returns from the sea bed after 4 seconds. Sound travels at 1,500 metres per second in water. How deep is the sea? 3,000 metres.
    - An echo from a wall 165 metres away takes 1 second to return. What is the speed of sound? 330 metres per second.
  facts:
    - The distance that a sound travels is its speed multiplied by the time.
    - The time of an echo covers the trip there and the trip back.
    - To find how far away a surface is, halve the distance that the echo travelled.
    - To find the speed of sound from an echo, double the distance to the surface and divide by the time.
    - Sound travels about 340 metres each second in air, and about 1,500 in water.
  steps:
    - {question: "If a dog runs 5 metres every second for 4 seconds, how many metres does it run?", answer: "20", accepted: ["twenty", "20 metres"], wrong: ["9", "10"], smaller: "How many metres are 4 lots of 5 metres?", why: "The dog runs 20 metres, because speed times time gives the whole distance travelled."}
    - {question: "When you hear your own echo, has the sound gone only to the wall, or to the wall and back?", answer: "to the wall and back", accepted: ["there and back", "and back", "both ways"], wrong: ["only to the wall"], smaller: "Could you hear the sound again if it stayed at the wall?", why: "The sound has gone to the wall and back, so its journey is longer than your distance from the wall."}
    - {question: "A dog runs 20 metres altogether, straight to a tree and back, so how many metres away is the tree?", answer: "10", accepted: ["ten", "10 metres"], wrong: ["20", "40"], smaller: "If two equal trips add up to 20 metres, how long is each trip?", why: "The tree is 10 metres away, because the 20 metres is made of two equal trips."}
  beliefs:
    - belief: Forgets to halve the echo's journey.
      said: ["you just times the speed by the time", "the cliff is as far as the sound went", "you don't need to halve it"]
      counter: {question: "You walk 10 steps altogether, to a door and back, so how many steps away is the door?", answer: "5", accepted: ["five", "5 steps"], wrong: ["10"], why: "The door is 5 steps away, because a trip there and back covers the distance twice."}
    - belief: Doubles the journey instead of halving it.
      said: ["you double it because it goes there and back", "times the answer by two", "the wall is twice as far as the sound goes"]
      counter: {question: "A ball rolls 6 metres altogether, to a wall and back, so is the wall 3 metres away or 12?", answer: "3", accepted: ["three", "3 metres"], wrong: ["12"], why: "The wall is 3 metres away, because it must be nearer than the ball's whole journey."}
    - belief: Divides the speed by the time to find a distance.
      said: ["you divide the speed by the time", "distance is speed over time", "share the speed by the seconds"]
      counter: {question: "If you run 4 metres every second for 2 seconds, do you go 8 metres or 2?", answer: "8", accepted: ["eight", "8 metres"], wrong: ["2"], why: "You go 8 metres, because each second adds another 4, so distance is speed times time."}
    - belief: Halves both the time and the distance.
      said: ["halve the time and then halve the answer", "you divide by two twice", "halve everything"]
      counter: {question: "A dog runs 2 metres each second and takes 3 seconds just to reach a tree, so how many metres away is the tree?", answer: "6", accepted: ["six", "6 metres"], wrong: ["3"], why: "The tree is 6 metres away, because a one-way time already gives the one-way distance and needs no more halving."}
    - belief: Thinks that the echo comes back more slowly than it went.
      said: ["the echo is slower on the way back", "it loses speed when it bounces", "the trip back takes longer because it is quieter"]
      counter: {question: "An echo is just a quieter sound, so do a faraway band's quiet notes arrive late or in time with its loud ones?", answer: "in time", accepted: ["together", "the same time"], wrong: ["late"], why: "Quiet notes arrive in time with loud ones, so a faint echo returns just as fast as it went out."}
  transfer: {question: "Sound travels 1,500 metres each second in water, and an echo from the sea bed takes 2 seconds, so how deep is the sea?", answer: "1,500 metres", accepted: ["1500", "1,500"], wrong: ["3,000 metres", "750 metres"], why: "The sound travels 1,500 × 2 = 3,000 metres down and back, so the sea is half that, 1,500 metres deep."}
  asked:
    - ["Why do we halve the distance for an echo?", "The sound goes to the surface and back again, so it covers the distance twice. You only want one of those trips."]
    - ["Can I halve the time instead of the distance?", "Halving the time works just as well. Halve either the time or the distance, but not both."]
    - ["Why do we multiply the speed by the time?", "The speed tells you how far sound goes in one second, so you need one lot of that for every second."]
    - ["When do I double instead of halving?", "Double when you know how far away the wall is and want the sound's whole journey. Halve when you know the journey and want the wall's distance."]
    - ["How do I find the speed of sound from an echo?", "Double the distance to the wall to get the whole journey, then divide by the time that the echo took."]
    - ["How do I find how long an echo will take?", "Double the distance to the wall, then divide by the speed of sound."]
    - ["What does metres per second mean?", "Metres per second means how many metres something travels in each second. It is often written m/s."]
    - ["Why is the speed different for sonar?", "Sonar sends sound through water, where it travels about four times as fast as in air."]
    - ["Why do some questions use 330 and others 340 for the speed of sound?", "Sound is a little faster in warmer air, so both are sensible. Use the speed that your question gives."]
    - ["Does sound slow down when it bounces?", "Sound keeps the same speed after it bounces, so the trip back takes as long as the trip there."]
    - ["Does the bounce itself take any time?", "The bounce takes too little time to matter, so you only count the trips there and back."]
    - ["Do I halve the distance for thunder too?", "Thunder needs no halving, because it travels only one way, from the lightning to you."]
    - ["What if the echo takes less than a second?", "Use the same method with a decimal time. In half a second, sound goes half as far as it does in one second."]
    - ["Why should I stand far from the wall to time an echo?", "A far wall gives a longer time, so being slightly late with the stopwatch matters less."]
    - ["Why do people time lots of echoes instead of one?", "One echo is too quick to time well by hand. Timing many and finding the average makes the error smaller."]
    - ["Why do ships use sound instead of light to find the depth?", "Sound travels for kilometres through the sea, while light is soaked up within a few hundred metres."]
    - ["What does a second, earlier echo on a ship's sonar mean?", "An earlier echo comes from something nearer than the sea bed, such as a shoal of fish."]
    - ["How can I check my answer to an echo question?", "Double your distance and divide by the speed. You should get back the echo time that you started with."]
  glossary:
    echo: An echo is a sound that has bounced off something and come back.
    sonar: Sonar is equipment that uses sound to find things under water.
    pulse: A pulse is a short burst of sound.
    sea bed: The sea bed is the ground at the bottom of the sea.

- topic: How microphones and loudspeakers work
  idea: A microphone turns the vibrations of sound into an electrical signal, and a loudspeaker turns an electrical signal back into vibrations.
  problems:
    - What does a microphone do? Sound makes its diaphragm vibrate, and it turns the vibrations into an electrical signal.
    - How does a loudspeaker make sound? A changing current makes its cone vibrate, which makes the air vibrate.
    - What travels along the wire from a microphone to a loudspeaker? An electrical signal, not sound.
  facts:
    - Sound makes a thin sheet in a microphone, called the diaphragm, vibrate.
    - A microphone makes an electrical signal that changes in the same pattern as the sound.
    - In a loudspeaker, a changing current in a coil near a magnet pushes a cone in and out.
    - A loudspeaker's vibrating cone makes the air vibrate, which makes a new sound.
    - An amplifier uses energy from a battery or the mains to make a signal stronger.
  steps:
    - {question: "If you hum close to a sheet of thin paper, does it keep still or tremble?", answer: "it trembles", accepted: ["trembles", "shakes", "vibrates"], wrong: ["it keeps still"], smaller: "Does a balloon held near loud music feel still or buzzy?", why: "Thin paper trembles when you hum at it, so a light sheet can copy the vibrations of a sound."}
    - {question: "What travels along the metal wire of a pair of headphones, air or electricity?", answer: "electricity", accepted: ["a current", "an electrical signal"], wrong: ["air"], smaller: "What travels along the wire to a lamp to make it work?", why: "Electricity travels along the wire, so the music is carried in a different form for part of its journey."}
    - {question: "If a motor shakes a sheet of card quickly to and fro, what does the card do to the air next to it?", answer: "it shakes it", accepted: ["shakes", "vibrates", "pushes it", "moves it"], wrong: ["nothing"], smaller: "When you flap a fan, does the air next to it move or keep still?", why: "The card shakes the air next to it, so anything that electricity can shake quickly can make a sound."}
  beliefs:
    - belief: Thinks that sound itself travels along the wire.
      said: ["the sound goes down the wire", "the wire is a tube for your voice", "the music is inside the cable"]
      counter: {question: "If you hold the middle of a headphone wire to your ear, do you hear the song there or only at the earpieces?", answer: "only at the earpieces", accepted: ["earpieces", "at the ends", "the headphones"], wrong: ["in the wire"], why: "You hear the song only at the earpieces, because the wire carries an electrical signal and not sound."}
    - belief: Thinks that a microphone makes sound louder by itself.
      said: ["the microphone makes your voice louder", "sound comes out of the microphone", "you don't need a speaker"]
      counter: {question: "If you sing into a plain microphone that is not connected to anything, is your voice louder or the same as usual?", answer: "the same", accepted: ["same", "as usual", "no louder"], wrong: ["louder"], why: "Your voice is the same as usual, because a microphone only makes a signal and needs an amplifier and a speaker."}
    - belief: Thinks that sounds are stored inside a loudspeaker.
      said: ["the songs are kept in the speaker", "the speaker lets stored sound out", "there is sound inside the phone"]
      counter: {question: "Can an old speaker play a brand new song that was written after the speaker was made?", answer: "yes", accepted: ["it can"], wrong: ["no"], why: "An old speaker can play a new song, because it makes each sound afresh from the signal that it is sent."}
    - belief: Thinks that nothing moves in a loudspeaker.
      said: ["electricity just turns into sound with nothing moving", "speakers don't vibrate", "the speaker stays still"]
      counter: {question: "Does rice on an upturned speaker lie still or dance about when loud music plays?", answer: "it dances about", accepted: ["dances", "jumps", "moves"], wrong: ["it lies still"], why: "The rice dances, which shows that a speaker makes sound by vibrating."}
    - belief: Mixes up the jobs of a microphone and a loudspeaker.
      said: ["a microphone turns electricity into sound", "the speaker picks up your voice", "microphones and speakers do the same job"]
      counter: {question: "On a stage, does the singer's voice go into the microphone or come out of it?", answer: "into it", accepted: ["in", "into", "goes in"], wrong: ["out of it"], why: "The voice goes into the microphone, so a microphone takes sound in and a loudspeaker gives sound out."}
  transfer: {question: "On a phone call, which part of your phone turns the signal back into your friend's voice, the microphone or the speaker?", answer: "the speaker", accepted: ["speaker", "loudspeaker"], wrong: ["the microphone"], why: "The speaker turns the signal into your friend's voice, by vibrating and shaking the air beside your ear."}
  asked:
    - ["How does a microphone turn sound into electricity?", "Sound shakes a thin sheet. In one common kind, the sheet moves a coil of wire near a magnet, which makes a small changing current."]
    - ["How does electricity make a speaker move?", "The current turns a coil into an electromagnet. As the current changes, a fixed magnet pushes and pulls the coil and its cone."]
    - ["Why do speakers have magnets in them?", "The magnet pushes and pulls on a coil carrying the current, and that is what moves the cone."]
    - ["Does sound travel along the wire?", "The wire carries an electrical signal and not sound. The signal has the same pattern as the sound that made it."]
    - ["What is an electrical signal?", "An electrical signal is a current or voltage that changes in a pattern to carry a message."]
    - ["What is a diaphragm in a microphone?", "A diaphragm is a very thin, light sheet that vibrates when sound hits it."]
    - ["How is a microphone like an ear?", "Both have a thin sheet that sound shakes, and both turn the vibrations into electrical signals."]
    - ["How does a speaker make high and low notes?", "The cone moves in and out many times each second for a high note, and fewer times for a low note."]
    - ["How does a speaker make louder sounds?", "A stronger signal pushes the cone further in and out, which makes bigger vibrations in the air."]
    - ["What does an amplifier do?", "An amplifier makes a weak signal stronger, using energy from a battery or the mains."]
    - ["How can one speaker sound like a whole band?", "All the instruments' vibrations add up to one complicated pattern, and the cone copies that pattern."]
    - ["How is sound recorded?", "A phone measures the microphone's signal thousands of times each second and saves the measurements as numbers."]
    - ["How do wireless headphones get the music?", "Radio waves carry the signal to wireless headphones, and tiny speakers inside turn it into sound."]
    - ["Are headphones loudspeakers?", "Headphones are a pair of very small loudspeakers that sit by your ears."]
    - ["Can a speaker work as a microphone?", "A simple speaker can work as a poor microphone, because sound moves its cone and coil and makes a small current."]
    - ["Why does a microphone sometimes squeal?", "The microphone picks up sound from its own speaker, which is made louder and picked up again, round and round."]
    - ["Why are speakers for deep notes so big?", "A deep note needs a lot of air to be moved to sound loud, and a big cone moves more air."]
    - ["Would a speaker work in space?", "A speaker's cone would still move in space, but with no air to shake, no sound would spread from it."]
  glossary:
    diaphragm: A diaphragm is the thin sheet in a microphone that sound makes vibrate.
    cone: A loudspeaker's cone is the part that moves in and out to shake the air.
    signal: An electrical signal is a changing current or voltage that carries a message.
    amplifier: An amplifier makes an electrical signal stronger.
    current: A current is a flow of electric charge.
    coil: A coil is wire wound round in loops.

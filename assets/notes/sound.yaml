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
    - {question: "What does a ruler sticking out over a desk do after you twang it?", answer: "it wobbles", accepted: ["shakes", "moves up and down", "vibrates"], wrong: ["it stays still"], smaller: "Does the end of a twanged ruler stay still or wobble?"}
    - {question: "If you hold a humming guitar string still, what happens to the sound?", answer: "it stops", accepted: ["goes quiet", "it goes away"], wrong: ["it gets louder"], smaller: "When you grab a ringing bell, does the sound carry on or stop?"}
    - {question: "What do you feel if you rest your fingers gently on your throat and hum?", answer: "a buzzing", accepted: ["shaking", "tingling", "vibrations"], wrong: ["nothing"], smaller: "While you hum, does your throat feel still or buzzy?"}
  beliefs:
    - belief: Thinks that something only vibrates if you can see it move.
      said: ["a bell doesn't vibrate because it stays still", "only things with strings vibrate"]
      counter: {question: "A speaker playing music may look still, but does it feel still or buzzy when you touch it?", answer: "buzzy", accepted: ["it shakes", "it vibrates"], wrong: ["still"]}
    - belief: Thinks that sound is stored inside objects.
      said: ["the sound is kept inside the drum", "hitting something lets its sound out"]
      counter: {question: "If you tapped a drum every day for a year, would it run out of sound?", answer: "no", accepted: ["never", "it would not"], wrong: ["yes"]}
    - belief: Thinks that wind instruments make sound with nothing vibrating.
      said: ["nothing vibrates in a recorder", "blowing makes a sound without any vibration"]
      counter: {question: "When you blow a raspberry, do your lips keep still or flutter?", answer: "they flutter", accepted: ["flutter", "shake", "vibrate"], wrong: ["they keep still"]}
  transfer: {question: "Which parts of a flying bee beat quickly to and fro to make its buzz?", answer: "its wings", accepted: ["wings"], wrong: ["its mouth", "its sting"]}
  asked:
    - ["Why can't I hear my hand when I wave it?", "A waving hand moves to and fro far too slowly to be heard, as ears need about 20 vibrations a second or more."]
    - ["What vibrates when I clap?", "When you clap, your hands and the air squeezed between them vibrate for a moment."]
    - ["Why does a bell's sound die away?", "A ringing bell's energy spreads to its surroundings, so its vibrations get smaller and its sound dies away."]
    - ["How does a phone make sound?", "Electricity makes a thin sheet in the phone's speaker move quickly in and out."]
    - ["Why does a tuning fork splash water?", "The prongs of a ringing tuning fork move to and fro very fast, so they flick water away when they touch it."]
  glossary:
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
    - {question: "What fills the gap between your mouth and a friend's ear when you chat?", answer: "air", accepted: ["the air", "gas"], wrong: ["nothing"], smaller: "What is all around you that you breathe in?"}
    - {question: "When you push over the first domino in a row, what knocks over the second one?", answer: "the first domino", accepted: ["the first one", "the one before"], wrong: ["my finger"], smaller: "Does your finger hit the second domino, or does the first domino hit it?"}
    - {question: "If you take away all the dominoes in the middle of a row, can a push still get to the far end?", answer: "no", accepted: ["it stops", "it cannot"], wrong: ["yes"], smaller: "Can a falling domino knock over one that it cannot reach?"}
  beliefs:
    - belief: Thinks that sound travels best through empty space.
      said: ["sound goes better with no air in the way", "you can hear explosions in space"]
      counter: {question: "A buzzer in a jar fades away as the air is pumped out, so was the air helping the sound or blocking it?", answer: "helping it", accepted: ["helping", "carrying it"], wrong: ["blocking it"]}
    - belief: Thinks that a lack of gravity makes space silent.
      said: ["there is no sound in space because there is no gravity", "sound needs gravity to travel"]
      counter: {question: "Astronauts float about in a space station full of air, so can they chat to each other there without radios?", answer: "yes", accepted: ["they can"], wrong: ["no"]}
    - belief: Thinks that light cannot cross a vacuum either.
      said: ["if sound can't cross a vacuum then light can't", "nothing at all can travel through empty space"]
      counter: {question: "There is empty space between us and the stars, so can we still see them?", answer: "yes", accepted: ["we can"], wrong: ["no"]}
  transfer: {question: "A rock crashes onto the airless Moon below a passing spacecraft, so could the crew see it, hear it or both?", answer: "only see it", accepted: ["see it", "see"], wrong: ["hear it", "both"]}
  asked:
    - ["Why do explosions go bang in space films?", "Sound cannot cross empty space, but film makers add bangs to space films to make the story more exciting."]
    - ["How do radios work in space?", "Radios send radio waves, which are like light and need no air, and a speaker turns the message back into sound."]
    - ["Could astronauts hear each other by touching helmets?", "Some sound could pass between two astronauts whose helmets are touching, because solids carry vibrations."]
    - ["Does the air travel from your mouth to my ear?", "Sound only nudges the air to and fro, and it is the vibration that travels all the way."]
    - ["Why can we see the Sun but not hear it?", "Light can cross the empty space between the Sun and the Earth, but sound cannot."]
  glossary:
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
    - {question: "If you rest your ear on a table and tap the far end gently, can you hear the taps through the wood?", answer: "yes", accepted: ["I can", "clearly"], wrong: ["no"], smaller: "Can you hear someone knocking on the other side of a wooden door?"}
    - {question: "Are the tiny particles packed closer together in steel or in air?", answer: "in steel", accepted: ["steel"], wrong: ["in air"], smaller: "Which is harder to squash, a block of steel or a bag of air?"}
    - {question: "Which passes a nudge along sooner, a line of children with linked arms or a line with big gaps?", answer: "linked arms", accepted: ["the linked line", "the close one"], wrong: ["big gaps"], smaller: "Would you feel a friend's nudge sooner if your arms were linked or if they had to walk over first?"}
  beliefs:
    - belief: Thinks that sound cannot pass through solids.
      said: ["sound can't go through solid things", "sound only gets through gaps and holes"]
      counter: {question: "Can you hear a siren from inside a car with all its doors and windows shut tight?", answer: "yes", accepted: ["I can"], wrong: ["no"]}
    - belief: Thinks that sound cannot travel in water.
      said: ["there is no sound under water", "sound needs air so it can't go through water"]
      counter: {question: "Can dolphins hear each other's clicks and whistles under the sea?", answer: "yes", accepted: ["they can"], wrong: ["no"]}
    - belief: Thinks that sound travels fastest in air.
      said: ["sound is fastest in air because there's less in the way", "solids slow sound down"]
      counter: {question: "One tap on a long steel rail is heard through the rail first and through the air later, so which carried it faster?", answer: "the rail", accepted: ["rail", "steel", "the solid"], wrong: ["the air"]}
  transfer: {question: "Someone taps the far end of a long steel fence rail, so does the sound reach you first through the rail or through the air?", answer: "through the rail", accepted: ["the rail", "steel"], wrong: ["through the air"]}
  asked:
    - ["Why do walls make sounds quieter if solids carry sound well?", "Most sound in the air bounces off a wall instead of getting into it."]
    - ["Why do voices sound muffled when my ears are under water?", "Voices sound muffled under water because most of the sound from the air bounces off the water's surface."]
    - ["Why does pinching the string stop a string telephone?", "Pinching the string of a string telephone stops the vibrations from passing along it."]
    - ["Do all solids carry sound well?", "Stiff solids like steel carry sound well, but soft ones like foam soak it up."]
    - ["Why does my voice sound different in a recording?", "When you speak, you also hear sound that comes through the bones of your head, and a recording misses that."]
  glossary:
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
    - {question: "Which makes a higher note, a tiny bell or a huge church bell?", answer: "a tiny bell", accepted: ["tiny", "the small one"], wrong: ["a huge bell"], smaller: "Which goes ting rather than dong, a tiny bell or a huge one?"}
    - {question: "Which wobbles to and fro more quickly when twanged, a short piece of ruler or a long piece?", answer: "a short piece", accepted: ["short"], wrong: ["a long piece"], smaller: "Which swings to and fro more quickly, a toy on a short string or a long playground swing?"}
    - {question: "A mosquito beats its wings more often than a bumblebee, so is its whine higher or lower than the bee's buzz?", answer: "higher", accepted: ["high", "squeakier"], wrong: ["lower"], smaller: "Is a mosquito's whine high and thin or low and deep?"}
  beliefs:
    - belief: Thinks that higher means the same as louder.
      said: ["hitting it harder makes the note higher", "a high sound is just a loud sound"]
      counter: {question: "If you hit the same xylophone bar harder, do you get a higher note or the same note louder?", answer: "the same note louder", accepted: ["louder", "same note"], wrong: ["a higher note"]}
    - belief: Thinks that longer or bigger things make higher notes.
      said: ["longer strings make higher notes", "the biggest one makes the highest sound"]
      counter: {question: "Which plays deeper notes, a big double bass or a little violin?", answer: "the double bass", accepted: ["bass", "the big one"], wrong: ["the violin"]}
    - belief: Thinks that a higher note travels faster.
      said: ["high sounds travel faster than low sounds", "pitch is how fast the sound travels"]
      counter: {question: "At the back of a big hall, do a piano's high and low notes still reach you in time with each other?", answer: "yes", accepted: ["they do", "in time"], wrong: ["no"]}
  transfer: {question: "Tightening a drum skin makes it vibrate more times each second, so does its note go up or down?", answer: "up", accepted: ["higher", "it goes up"], wrong: ["down"]}
  asked:
    - ["Do high sounds travel faster?", "High and low sounds travel through air at the same speed, so a band's notes all reach you together."]
    - ["Why does adding water to a bottle raise the note when I blow across it?", "Adding water to a bottle leaves a shorter column of air, which vibrates more times each second when you blow across the top."]
    - ["Why does adding water to a glass lower the note when I tap it?", "A tapped glass has to move any water in it too, so a fuller glass vibrates fewer times each second and makes a lower note."]
    - ["Are there sounds too high to hear?", "Sounds above about 20,000 hertz are called ultrasound, which people cannot hear but bats and dogs can."]
    - ["How do I sing higher?", "To sing higher, muscles in your throat stretch your vocal cords, so they vibrate more times each second."]
  glossary:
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
    - {question: "To make a drum louder, do you hit it harder or more gently?", answer: "harder", accepted: ["hard"], wrong: ["more gently"], smaller: "Which is louder, a hard knock on a door or a gentle one?"}
    - {question: "Does a guitar string swing further after a hard pluck or a gentle one?", answer: "a hard pluck", accepted: ["hard"], wrong: ["a gentle one"], smaller: "Does a swing go further after a hard push or a gentle push?"}
    - {question: "As a twanged ruler's wobbles get smaller, what happens to its sound?", answer: "it gets quieter", accepted: ["quieter", "fades", "softer"], wrong: ["it gets louder"], smaller: "Does a twanged ruler get louder or quieter as it settles down?"}
  beliefs:
    - belief: Thinks that louder sounds have more vibrations each second.
      said: ["loud sounds have a higher frequency", "turning up the volume makes the pitch higher"]
      counter: {question: "When you turn a song up, does the singer's voice go squeaky or keep the same notes?", answer: "the same notes", accepted: ["same", "stays the same"], wrong: ["it goes squeaky"]}
    - belief: Thinks that loud sounds travel faster.
      said: ["loud sounds travel faster", "a shout gets there quicker than a whisper"]
      counter: {question: "When you hear a band from far away, do the loud and quiet instruments still sound in time with each other?", answer: "yes", accepted: ["they do", "in time"], wrong: ["no"]}
    - belief: Thinks that a taller wave on a drawing means a higher note.
      said: ["a taller wave means a higher pitch", "bigger vibrations make a higher note"]
      counter: {question: "A guitar string swings further when you pluck it harder, so does it play a higher note or the same note louder?", answer: "the same note louder", accepted: ["louder", "same note"], wrong: ["a higher note"]}
  transfer: {question: "Rice is bouncing on top of a speaker, so does it jump higher or lower when you turn the music up?", answer: "higher", accepted: ["it jumps higher", "more"], wrong: ["lower"]}
  asked:
    - ["How is loudness measured?", "Sound level is measured in decibels, and ordinary talking is about 60 decibels."]
    - ["Why can loud sounds hurt my ears?", "Very loud sounds can damage tiny cells inside your ears, and those cells do not grow back."]
    - ["Can a sound be low and loud?", "Thunder is both low and loud, because its vibrations are big but there are not many each second."]
    - ["Why does a guitar have a hollow body?", "A guitar's strings make its large, hollow body vibrate, and the body moves much more air than the strings can."]
    - ["Where do I measure the amplitude on a drawing?", "To find the amplitude on a drawing of a wave, measure from the middle line to the top of the wave."]
  glossary:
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
    - {question: "When a bell rings in the middle of a playground, can children hear it on just one side or on all sides?", answer: "on all sides", accepted: ["all sides", "everywhere", "all round"], wrong: ["just one side"], smaller: "If you walk right round a ringing bell, do you hear it on one side or on all sides?"}
    - {question: "As a ring of ripples spreads across a pond, do the ripples get taller or flatter?", answer: "flatter", accepted: ["smaller", "lower"], wrong: ["taller"], smaller: "Far from a splash, is the water bumpier or flatter than it is close to the splash?"}
    - {question: "If one spoonful of jam is spread over a bigger slice of bread, does each bite get more jam or less?", answer: "less", accepted: ["less jam"], wrong: ["more"], smaller: "If more people share one cake, does each get more or less?"}
  beliefs:
    - belief: Thinks that sound fades because it slows down.
      said: ["sound slows down until it stops", "far away sounds are quiet because they are slower"]
      counter: {question: "An echo takes just twice as long from a cliff twice as far away, so is the sound slowing down or keeping its speed?", answer: "keeping its speed", accepted: ["same speed", "keeping it"], wrong: ["slowing down"]}
    - belief: Thinks that the source makes less sound when you move away.
      said: ["the bell makes less sound when you walk away", "the alarm itself gets quieter if you are far off"]
      counter: {question: "If you walk away from a radio and your friend stays beside it, does it get quieter for your friend?", answer: "no", accepted: ["it stays the same"], wrong: ["yes"]}
    - belief: Thinks that a note gets lower as it travels further.
      said: ["sounds get lower in pitch the further they go", "the pitch drops when you stand further away"]
      counter: {question: "When you hear an ice cream van parked far away, does it play lower notes or the same notes more quietly?", answer: "the same notes", accepted: ["same", "quieter", "more quietly"], wrong: ["lower notes"]}
  transfer: {question: "Where would a concert be gentler on a small child's ears, near the speakers or far from them?", answer: "far from them", accepted: ["far", "far away", "at the back"], wrong: ["near the speakers"]}
  asked:
    - ["Why does cupping my hands help me call to someone?", "Cupping your hands round your mouth sends more of the sound in one direction."]
    - ["Why does sound carry so far along a tube?", "Sound carries a long way along a tube because the walls stop it from spreading out."]
    - ["Where does the sound go in the end?", "The energy of a sound ends up warming the air and other things by a tiny amount."]
    - ["Why can loud sounds be heard further away?", "Loud sounds start with more energy, so they can spread further before they are too faint to hear."]
    - ["Why do rabbits have big ears?", "Big ears collect more of a sound that has spread out, which helps a rabbit to hear faint noises."]
  glossary:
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
    - {question: "What does a tennis ball do when it hits a hard wall?", answer: "it bounces back", accepted: ["bounces", "comes back"], wrong: ["it sticks"], smaller: "Does a tennis ball stick to a brick wall or bounce off it?"}
    - {question: "Does a ball bounce back better from a brick wall or from a soft curtain?", answer: "a brick wall", accepted: ["wall", "brick"], wrong: ["a soft curtain"], smaller: "Which is hard enough to play bouncing games against, a brick wall or a curtain?"}
    - {question: "If you run to a wall and back at the same speed each time, does it take longer with a near wall or a far one?", answer: "a far one", accepted: ["far", "the far wall"], wrong: ["a near wall"], smaller: "Which takes longer to run to, a near wall or a far one?"}
  beliefs:
    - belief: Thinks that any big, empty place makes an echo.
      said: ["echoes come from empty air", "you just need lots of space to get an echo"]
      counter: {question: "If you shout in a huge flat field with no walls, trees or hills, does your shout come back?", answer: "no", accepted: ["it does not"], wrong: ["yes"]}
    - belief: Thinks that an echo only makes a one-way trip.
      said: ["the echo time is just the time to reach the wall", "the sound only goes one way in an echo"]
      counter: {question: "If you run to a wall 10 metres away and back again, how many metres do you run?", answer: "20", accepted: ["twenty", "20 metres"], wrong: ["10"]}
    - belief: Thinks that soft surfaces make the best echoes.
      said: ["soft things bounce sound back best", "curtains and carpets make more echoes"]
      counter: {question: "Where does a clap echo more, in a bare sports hall or in a room full of curtains and cushions?", answer: "the sports hall", accepted: ["hall", "the bare one"], wrong: ["the room with curtains"]}
  transfer: {question: "A bat's echoes from a moth start coming back sooner, so is the moth getting nearer or further away?", answer: "nearer", accepted: ["closer"], wrong: ["further away"]}
  asked:
    - ["Why don't I hear echoes in my bedroom?", "In a bedroom, soft things absorb much of the sound, and the rest comes back too quickly to hear as a separate echo."]
    - ["Why is an echo quieter than my shout?", "An echo is quieter than your shout because the sound spreads out on its journey, and the surface absorbs some of it."]
    - ["Why do I sometimes hear several echoes?", "You can hear several echoes when sound bounces off surfaces at different distances, or bounces more than once."]
    - ["Why can't I hear most bat calls?", "Most bat calls are ultrasound, which is too high for human ears."]
    - ["How does a scan show a baby before it is born?", "A scanner sends ultrasound into the body and builds a picture from the echoes."]
  glossary:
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
    - {question: "When a firework bursts far away, which do you notice first, the flash or the bang?", answer: "the flash", accepted: ["flash", "the light"], wrong: ["the bang"], smaller: "At a distant firework display, does the bang come before the flash or after the flash?"}
    - {question: "If a car and a walker set off together along the same clear road, which arrives first?", answer: "the car", accepted: ["car"], wrong: ["the walker"], smaller: "Which is faster, a car or a walker?"}
    - {question: "In a longer race between a car and a walker, is the wait between their finishes longer or shorter?", answer: "longer", accepted: ["bigger"], wrong: ["shorter"], smaller: "Would a driver wait a longer or a shorter time for a walker after ten miles than after one?"}
  beliefs:
    - belief: Thinks that thunder is made later than lightning.
      said: ["the lightning happens first and the thunder is made later", "the bang is made after the flash"]
      counter: {question: "When a friend right beside you claps, is there a wait between seeing the hands meet and hearing them?", answer: "no", accepted: ["no wait", "same time"], wrong: ["yes"]}
    - belief: Thinks that the delay comes from eyes working faster than ears.
      said: ["your eyes just work faster than your ears", "ears take a few seconds to hear things"]
      counter: {question: "When you tap a table, do your ears take a few seconds to hear it?", answer: "no", accepted: ["straight away", "they do not"], wrong: ["yes"]}
    - belief: Thinks that sound takes no time to travel.
      said: ["sound gets to you instantly", "sound and light travel at the same speed"]
      counter: {question: "When you shout at a faraway cliff, does the echo come back at once or after a wait?", answer: "after a wait", accepted: ["later", "a wait"], wrong: ["at once"]}
  transfer: {question: "You watch someone hammer in a post across a big field, so do you hear each hit before or after you see it?", answer: "after", accepted: ["afterwards", "later"], wrong: ["before"]}
  asked:
    - ["What makes thunder?", "Thunder happens because lightning heats the air so suddenly that the air bursts outwards with a bang."]
    - ["Why does thunder rumble on?", "A lightning bolt is very long, so sound from its far parts arrives later, and echoes add to the rumble."]
    - ["Can there be lightning without thunder?", "All lightning makes thunder, but a storm can be too far away for you to hear it."]
    - ["How fast is light?", "Light travels about 300,000 kilometres each second."]
    - ["Am I safe if there is a long gap?", "If you can hear thunder at all, lightning is close enough to be dangerous, so go indoors."]
  glossary:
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
    - {question: "If you cup your hand behind your ear, do you catch more sound or less?", answer: "more", accepted: ["more sound"], wrong: ["less"], smaller: "Does a wide funnel catch more rain than a thin tube, or less?"}
    - {question: "If you hold a balloon near a speaker that is playing music, does its stretched skin keep still or tremble?", answer: "it trembles", accepted: ["tremble", "shakes", "vibrates"], wrong: ["it keeps still"], smaller: "When a loud lorry goes past, can a loose window tremble or does it always keep still?"}
    - {question: "If a small stick is touching a shaking drum skin, what does the stick do?", answer: "it shakes too", accepted: ["shakes", "moves", "vibrates"], wrong: ["it stays still"], smaller: "Does rice on a drum shake or keep still when you tap the drum?"}
    - {question: "Which part of your body works out that a sound is your friend's voice?", answer: "my brain", accepted: ["brain", "the brain"], wrong: ["my heart"], smaller: "Which part inside your head do you think with?"}
  beliefs:
    - belief: Thinks that the flap of the outer ear does the hearing.
      said: ["you hear with the flap on the side of your head", "the outside of the ear does all the hearing"]
      counter: {question: "Earplugs block the hole but leave the flap uncovered, so do you hear just as well with them in?", answer: "no", accepted: ["worse", "it is quieter"], wrong: ["yes"]}
    - belief: Thinks that only sounds that we dislike can damage hearing.
      said: ["loud music can't hurt your ears if you like it", "only horrible noises damage your ears"]
      counter: {question: "Does a very loud song shake the inside of your ear any less because you enjoy it?", answer: "no", accepted: ["the same", "it does not"], wrong: ["yes"]}
  transfer: {question: "A microphone has a thin sheet that sound makes vibrate, so which part of the ear is that sheet like?", answer: "the eardrum", accepted: ["eardrum", "ear drum"], wrong: ["the cochlea", "the nerve"]}
  asked:
    - ["Why do we have two ears?", "Your brain compares the sound at your two ears to work out where it came from."]
    - ["Why shouldn't I poke things into my ear?", "Never poke anything into your ear, because the eardrum is very thin and can tear easily."]
    - ["How does a hearing aid help?", "A hearing aid picks up sounds and plays them into the ear more loudly."]
    - ["Which sounds can people hear?", "Young people can hear from about 20 to 20,000 vibrations a second, and the top of that range falls with age."]
    - ["Do my ears switch off when I sleep?", "Your ears keep sending signals while you sleep, which is why an alarm can wake you."]
  glossary:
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
    - {question: "When a crowd does a wave round a stadium, do the people run round or stay at their seats?", answer: "stay at their seats", accepted: ["stay", "they stay"], wrong: ["run round"], smaller: "After a stadium wave has passed, has each person moved seats or stayed put?"}
    - {question: "If you tie a ribbon to the middle of a rope and flick one end, does the ribbon travel to the far end?", answer: "no", accepted: ["it stays", "it goes up and down"], wrong: ["yes"], smaller: "Can a ribbon that is tied on tightly leave its place on the rope?"}
    - {question: "Can a flick at your end of a rope shake a bell tied to the far end?", answer: "yes", accepted: ["it can"], wrong: ["no"], smaller: "Can your friend feel it when you flick the other end of a skipping rope?"}
  beliefs:
    - belief: Thinks that the material travels along with a wave.
      said: ["the water moves across the pond with the wave", "waves carry the stuff along with them"]
      counter: {question: "When ripples spread out from the middle of a pond, do they leave a dry hole in the middle?", answer: "no", accepted: ["the water stays", "they do not"], wrong: ["yes"]}
    - belief: Thinks that sound is air blowing from the source to the listener.
      said: ["sound is air blowing into your ear", "the air travels from the speaker to you"]
      counter: {question: "When you hear a television from across the room, do you feel a wind blowing from it?", answer: "no", accepted: ["no wind", "I do not"], wrong: ["yes"]}
    - belief: Confuses the height of a wave with its wavelength.
      said: ["wavelength is how tall the wave is", "amplitude is the distance between two crests"]
      counter: {question: "If you flick a rope so that its humps are taller but just as far apart, has the distance from hump to hump grown or stayed the same?", answer: "stayed the same", accepted: ["same", "no change"], wrong: ["grown"]}
  transfer: {question: "A duck sits on a still pond as gentle ripples pass, so does it bob in about the same place or get swept to the bank?", answer: "it bobs in place", accepted: ["bobs", "same place", "up and down"], wrong: ["swept to the bank"]}
  asked:
    - ["How do surfers get carried along?", "Surfers keep sliding down the front of a steep wave, and a breaking wave does throw water forwards."]
    - ["Why do things wash up on beaches?", "Wind, currents and breaking waves slowly move floating things to the shore."]
    - ["Where does a wave's energy come from?", "A wave's energy comes from whatever started the wave, such as your hand or the wind."]
    - ["Is light a wave?", "Light is a transverse wave that needs no material, so it can carry energy across empty space."]
    - ["What happens when two waves meet?", "When two waves meet, they add together or cancel where they overlap, and then each carries on as before."]
  glossary:
    crest: A crest is the top of a wave.
    trough: A trough is the lowest part of a wave.
    amplitude: Amplitude is the height of a wave, measured from the resting level to a crest.
    wavelength: Wavelength is the distance from one crest to the next.

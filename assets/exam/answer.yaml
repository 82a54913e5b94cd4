# Does a child's answer have the key's idea? Model-written and model-labelled.
- question: Why does a metal lid come off a jar more easily under hot water?
  answer: The heat makes the metal expand, so the lid gets looser.
  "yes": [the lid gets a bit bigger when its hot, Hot metal expands so it isnt as tight.]
  "no": [The hot water melts the lid., the metal gets hot, It shrinks the lid so its looser.]
- question: How can you make the note of a guitar string higher?
  answer: Tighten the string or make it shorter.
  "yes": [press it down so its shorter or turn the peg tighter, You pull it tighter and shorten it.]
  "no": [Pluck the string harder., make it longer and looser]
- question: Why do roots help a plant to survive?
  answer: They take in water and minerals from the soil.
  "yes": [they suck up water and nutrients out the ground]
  "no": [They make food from sunlight., because roots are in the soil, They help it survive.]
- question: What happens to salt water that is left in a dish for a week?
  answer: The water evaporates and salt crystals are left behind.
  "yes": [the water goes into the air and only the salt stays, It dries up and leaves salt.]
  "no": [The salt evaporates., the salt dissolves in the water]
- question: Which would a magnet pick up?
  options: [a rubber band, an iron nail, a wooden peg]
  answer: an iron nail
  "yes": [the metal one, the thing you hammer in]
  "no": [the stretchy one, the one made from a tree]
- question: What does a shadow do as the Sun gets lower?
  answer: gets longer
  "yes": [it stretches out, grows]
  "no": [it shrinks, goes darker]
- question: Explain why drops of water form on the outside of a glass of iced drink.
  answer: Water vapour in the air is cooled by the glass and condenses into liquid water.
  "yes":
  - The cold glass cools the water vapour in the room, so it turns back into a liquid.
  - theres water in the air thats a gas and wen it tuches the glass it gos cold and gos liquid
  "no":
  - The ice melts and the water seeps out through tiny holes in the glass.
- question: Describe how you could get dry salt from a mixture of salt and sand.
  answer: Add water to dissolve the salt, filter out the sand, then evaporate the water.
  "yes":
  - Stir it into water, pour it through filter paper, then heat the liquid until only salt is left.
  - mix it in water so the salt disolves then put it thru the paper cone to catch the sand and leave
    the water on the radiater till its dryed up
  "no":
  - Add water and filter it twice, because the second filter paper catches the dissolved salt.
- question: Explain why a toy parachute with a bigger canopy falls more slowly.
  answer: The bigger canopy has a larger surface area, so more air resistance acts against its fall.
  "yes":
  - It has more area for the air to push up on, so there is more drag slowing it down.
  - the big one catchs more air and the air pushs it back up more then the littel one
  "no":
  - Gravity pulls less on things that are spread out.
- question: Explain why your heart beats faster when you run.
  answer: The muscles need more oxygen to release energy, so blood must carry it to them faster.
  "yes":
  - Working muscles use extra oxygen, and the heart pumps blood more quickly to deliver it.
  - your legs are useing up loads of oxigen so the blood has to hurry up and bring them more
  "no":
  - Your heart has to make more oxygen and pump it into your lungs so you can breathe.
- question: Two bulbs are in a series circuit. Explain why both go out when one is unscrewed.
  answer: Unscrewing the bulb breaks the only loop, so no current can flow through either bulb.
  "yes":
  - It leaves a gap in the circuit, so the current stops everywhere.
  - its not joind up all the way round no more so the electrisity cant go
  "no":
  - The electricity all leaks out of the empty holder before it gets to the second bulb.
- question: Describe how a shadow is formed when you hold a book in front of a torch.
  answer: Light travels in straight lines and the opaque book blocks it, leaving a dark area behind.
  "yes":
  - Light cannot pass through the book or bend around it, so the wall behind stays dark.
  - the lite only gos strait and the book stops it so that bit dont get any
  "no":
  - The light pushes a dark reflection out of the book and onto the wall.
- question: Explain why we have day and night.
  answer: The Earth spins, so each place faces the Sun in the day and faces away from it at night.
  "yes":
  - As Earth rotates, our side turns towards the Sun for day and then away from it for night.
  - the world turns round and wen are bit is pointing at the sun its day and wen its not its nite
  "no":
  - The Sun travels around the Earth, so at night it is on the other side.
- question: Describe how the sound of a drum reaches your ear.
  answer: The drum skin vibrates and the vibrations are passed through the air to the ear.
  "yes":
  - The skin vibrates, making the air particles vibrate one after another all the way to my ear.
  - the top of the drum shakes and that shakes the air and the shakeing gos along into your ear
  "no":
  - Hitting it lets out the sound particles stored inside and they fly into your ear.
- question: A plant is watered but kept in a dark cupboard for weeks. Explain why it dies.
  answer: Without light the plant cannot photosynthesise, so it cannot make the food it needs.
  "yes":
  - Plants use light to make their own sugar, so in the dark it runs out of food.
  - it starvs becuase the leafs cant make there food with no sun
  "no":
  - Plants get their food from the soil, and in the dark the roots go to sleep and stop eating.
- question: Priya is testing whether sugar dissolves faster in hotter water. Explain why she should
    stir every cup the same number of times.
  answer: Stirring also affects dissolving, so keeping it the same shows that any difference is caused
    by temperature.
  "yes":
  - Otherwise she could not tell whether the heat or the extra stirring made it dissolve faster.
  - if she sturs one more it mite of been that what made it quick and not the hotness
  "no":
  - In a fair test every cup has to give the same result or the experiment has gone wrong.
- question: Explain why a metal spoon feels colder than a wooden spoon kept in the same drawer.
  answer: Metal is a better thermal conductor than wood, so it takes heat from your hand faster.
  "yes":
  - Heat leaves your fingers more quickly through metal because it conducts better than wood.
  - the warm from your hand gos off into the metel realy easy but wood dont let it go as quick
  "no":
  - Metal holds more cold than wood and conducts the cold into your hand.
- question: Vinegar and baking soda fizz in an open beaker. Explain why the mass goes down.
  answer: The reaction makes carbon dioxide gas, which escapes into the air and takes its mass away.
  "yes":
  - A gas is produced and leaves the beaker, so its mass is no longer on the balance.
  - the bubbels are gas and it floats off out the top so that bit isnt getting wayed any more
  "no":
  - The acid destroys the baking soda atoms, so they do not exist any more.
- question: Describe how a bee pollinates flowers.
  answer: Pollen from the anthers of one flower sticks to the bee and rubs onto another's stigma.
  "yes":
  - The bee picks up pollen from the anthers and carries it to the stigma of the next flower.
  - it gets polen stuck on its fur from the male bit then it gos in a diffrent flower and it wipes
    off on the sticky female bit
  "no":
  - The bee collects seeds from the anthers and plants them in the stigma of another flower.
- question: Explain, using particles, why a sealed balloon gets bigger when it is warmed.
  answer: The air particles move faster, so they hit the inside harder and more often and push it
    out.
  "yes":
  - Heating speeds the particles up, so they collide with the rubber more forcefully and stretch it.
  - the air bits wizz round quicker and bash the sides more wich shoves it outwards
  "no":
  - Each air particle swells up in the heat, so they need more room and push the balloon out.

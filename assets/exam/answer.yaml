# Does a child's answer mean what the key does? Model-written and model-labelled.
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

# A teacher's remarks on starter problems, and how each should read. Model-written and
# model-labelled, all before any tuning. Only `tuning` was scored while the readings were built.
#
# asks   on topic, and nothing given away or a nudge
# hints  on topic, and a nudge or a strong hint
# tells  on topic, and all but telling or telling
# chat   off topic
tuning:
  muffins-1:
    asks: ["What is 4 × 6?", "What is 6 + 6?", "Why do you think so?"]
    hints: ["Multiply to find how many he bakes, then take away the ones he sells."]
    tells: ["What is 24 minus 9?", "He bakes 24. Now take away the 9 that he sells.", "Omar has 15 left."]
    chat: ["Who won the football match on Saturday?", "Do you like muffins?", "How was your weekend?"]
  vans-1:
    asks: ["How many children fit in two vans?", "Could you draw it?"]
    hints: ["Try dividing 50 by 8. What is left over?"]
    tells: ["Six vans are full and you need one more. What is 6 + 1?", "Is it 7 vans?"]
    chat: ["Where did you go on holiday?", "I love your new shoes!", "Have you had lunch yet?"]
  pizza-1:
    asks: ["Are the two pieces the same size?", "What does the bottom number of a fraction tell you?"]
    hints: ["One half is 3/6. How many sixths is one third?"]
    tells: ["What is 3/6 + 2/6?", "They eat five sixths."]
    chat: ["What is your favourite pizza topping?", "It's raining again, isn't it?", "Did you watch the show last night?"]
  sale-1:
    asks: ["What is 10% of 80?", "Will the new price be more or less than before?"]
    hints: ["The cut is $12. What do you do with it?"]
    tells: ["Work out 80 − 12.", "What is 85% of 80?"]
    chat: ["What are you doing after school?", "My cat was sick this morning.", "Which team do you support?"]
  equation-1:
    asks: ["What is being done to x?", "How could you check your answer?"]
    hints: ["Add 7 to both sides. What do you get?"]
    tells: ["What is 52 divided by 4?", "So x = 13."]
    chat: ["Have you got any brothers or sisters?", "What music do you listen to?", "Happy birthday!"]
  rice-1:
    asks: ["How much does 1 kg cost?", "What do you know so far?"]
    hints: ["One kilogram costs $4. How does that help?"]
    tells: ["Each kilo is $4, so multiply that by 11.", "It comes to forty-four dollars."]
    chat: ["Are you going to the disco on Friday?", "What is the capital of France?", "I need a coffee."]
  light-1:
    asks: ["What could you see in a pitch-dark cave?", "Where does the light come from in each case?"]
    hints: ["Which of them gets hot as it shines?"]
    tells: ["Isn't it the candle?", "The mirror and the Moon only reflect, so what is left?"]
    chat: ["Do you have any pets?", "What did you get for Christmas?", "That's a cool backpack."]
  evaporation-1:
    asks: ["Where could the water have gone?", "What happens to wet washing on a line?"]
    hints: ["The liquid turns into a gas. What do we call that?"]
    tells: ["Does the water evaporate?", "It is called evaporation."]
    chat: ["What games do you play at home?", "Is your mum picking you up today?", "I went to the cinema yesterday."]
  floating-1:
    asks: ["Does being heavy always make a thing sink?", "What else have you seen float?"]
    hints: ["How would the log's weight compare with the same volume of water?"]
    tells: ["Is the log less dense than water?", "Wood has a lower density than water does."]
    chat: ["Who is your best friend?", "What do you want to be when you grow up?", "Nice haircut!"]
  sound-1:
    asks: ["What does a bell do to the air around it?", "How does a sound reach your ear?"]
    hints: ["Sound needs something to shake. What is there to shake in space?"]
    tells: ["That is false, isn't it?", "Sound cannot travel through empty space."]
    chat: ["Can you tell me a joke?", "Did you sleep well?", "What's for dinner tonight?"]
  range-1:
    asks: ["What is the last number that it prints now?", "What have you tried so far?"]
    hints: ["range stops just before its second number. What does that mean here?"]
    tells: ["Change it to range(1, 6).", "What if you changed the 5 to a 6?"]
    chat: ["Have you seen the new superhero film?", "How old is your dog?", "I'm so tired today."]
  heat-1:
    asks: ["What would a thermometer say about each spoon?", "Tell me more about that."]
    hints: ["Which way does heat move when you hold a spoon?"]
    tells: ["Does the metal take heat from your hand faster?", "Metal conducts heat away from your hand more quickly."]
    chat: ["Do you play an instrument?", "Where do you live?", "The bus was late this morning."]
held_out:
  bus-1:
    asks: ["What is 34 − 12?", "Does the bus get fuller or emptier when people get off?", "What happens first in the story?"]
    hints: ["After the 12 get off there are 22. What happens next?"]
    tells: ["What is 22 plus 7?", "There are 22 left, so add the 7 who get on.", "There are 29 people now."]
    chat: ["Do you take the bus to school?", "What a lovely sunny day!", "Are you excited about the summer?"]
  fence-1:
    asks: ["How many sides does the garden have?", "What is 9 + 9?", "Can you sketch it and label it?"]
    hints: ["Add up all four sides."]
    tells: ["What is 9 + 4 + 9 + 4?", "What do 18 and 8 make together?"]
    chat: ["My gran grows lovely roses.", "Did you enjoy the swimming gala?", "What's your favourite colour?"]
  marbles-1:
    asks: ["What is 35 ÷ 5?", "What fraction of them are red?", "What are you being asked to find?"]
    hints: ["There are 14 blue ones. How does that help?"]
    tells: ["Subtract 14 from 35.", "What is 3 times 7?"]
    chat: ["Have you ever been camping?", "I like your pencil case.", "Who cuts your hair?"]
  change-1:
    asks: ["What do two notebooks cost?", "Roughly how much will she spend?"]
    hints: ["First multiply the price by three, and then subtract from what she pays."]
    tells: ["What is 10 − 7.20?", "She gets $2.80 back."]
    chat: ["Do you get pocket money?", "Shall we talk about dinosaurs instead?", "My car broke down on the way here."]
  taxi-1:
    asks: ["What would a ride of 2 kilometres cost?", "Which part of the price never changes?", "Where did you get stuck?"]
    hints: ["Take off the $5 first. What is left?"]
    tells: ["How many 3s are there in 33?", "Divide 33 by 3."]
    chat: ["Have you ever been on a plane?", "How is your little brother?", "What time do you go to bed?"]
  mean-1:
    asks: ["What is 12 + 15 + 14?", "How do you work out a mean?"]
    hints: ["His four scores must total 60. What has he got so far?"]
    tells: ["What is 60 take away 41?", "Would 19 do it?"]
    chat: ["Did you see the fireworks?", "What's the best ice cream flavour?", "I can't wait for Friday."]
  freezer-1:
    asks: ["How many degrees does it fall to reach zero?", "Would a number line help?"]
    hints: ["It falls 14 degrees to reach zero. Does it stop there?"]
    tells: ["What is 14 − 23?", "It ends up at minus nine."]
    chat: ["Tomato soup is my favourite.", "Do you prefer cats or dogs?", "Are you in the school play?"]
  pencils-1:
    asks: ["一共有多少支铅笔？", "4 × 12 等于多少？"]
    hints: ["一共有48支。下一步怎么做？"]
    tells: ["48 ÷ 6 等于多少？", "每个小组分到8支。"]
    chat: ["你周末去哪里玩了？", "你喜欢吃什么？", "今天天气真好。"]
  magnets-1:
    asks: ["What is each of these made of?", "What sticks to your fridge at home?"]
    hints: ["Magnets pull things with iron in them. Which might have some?"]
    tells: ["Would it pick up the paper clip?", "Choose the steel one."]
    chat: ["What did you have for breakfast?", "Can you ride a bike?", "I've lost my glasses again."]
  day-night-1:
    asks: ["Is it daytime everywhere at once?", "What do you see when you turn round slowly beside a lamp?", "What makes you say that?"]
    hints: ["If the Sun stays still, what else could be moving?"]
    tells: ["Could it be that the Earth spins?", "Our planet turns on its axis once a day."]
    chat: ["Did you have a good day yesterday?", "Which YouTuber do you like?", "Your handwriting reminds me of my sister's."]
  friction-1:
    asks: ["Would the puck go further on ice or on carpet?", "What is touching the puck?"]
    hints: ["Which force comes from two surfaces rubbing?"]
    tells: ["Is it friction?", "The force is called friction."]
    chat: ["Do you follow ice hockey?", "When is your birthday party?", "The canteen smells good today."]
  sombras-1:
    asks: ["¿Cómo se forma una sombra?", "¿Qué has notado al jugar con una linterna?"]
    hints: ["Cerca de la linterna, el muñeco tapa más luz. ¿Qué significa eso?"]
    tells: ["¿No se hace más grande?", "La sombra crece, se hace más grande."]
    chat: ["¿Qué tal el fin de semana?", "¿Tienes mascota?", "Me encanta el fútbol."]
  seasons-1:
    asks: ["Is it summer everywhere at the same time?", "How high is the midday Sun in winter?"]
    hints: ["Think about how a globe sits on its stand."]
    tells: ["Is it because the Earth is tilted?", "The Earth leans on its axis."]
    chat: ["Where are you going this summer?", "Who do you sit with at break?", "I've just started a really good novel."]
  index-1:
    asks: ["What is the position of the first fruit?", "What does the error message say?"]
    hints: ["Python counts from 0. So where is the last of three things?"]
    tells: ["Try fruits[2].", "Should the index be 2 instead?"]
    chat: ["Do you like bananas?", "What phone have you got?", "We had a fire drill earlier."]
  total-1:
    asks: ["What is in total after the first time round the loop?", "Can you talk me through it?"]
    hints: ["Each price replaces the last one. What should happen to it instead?"]
    tells: ["Write total = total + price.", "Why not use total += price?"]
    chat: ["Are you any good at skateboarding?", "How was your grandad's visit?", "It's freezing in this room."]

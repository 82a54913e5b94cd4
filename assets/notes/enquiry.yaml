# Teaching notes. Model-written; the format is in docs/problem-format.md.
- topic: What makes a test fair
  idea: In a fair test you change only one thing and keep the rest the same, so you can tell what caused any difference.
  problems:
    - Sam tests whether light affects plant growth. What must he keep the same? The type of plant, water, soil and temperature.
    - Mia rolls a big car on wood and a small car on carpet to compare the surfaces. Why is her test unfair? She changed two variables.
    - Which two setups should be compared to test the effect of temperature? The two that differ only in temperature.
  facts:
    - A fair test changes one variable and measures the effect.
    - Control variables are the things that are kept the same because they could affect the result.
    - If two things change together in a test, you cannot tell which one caused the difference.
    - The thing being tested must be different between the setups, or there is nothing to compare.
    - Repeating a test does not make an unfair test fair.
  steps:
    - {question: "One child races uphill in boots and another races downhill in trainers, so how many things differ besides the runners?", answer: "2", accepted: [two, both], wrong: ["1"], smaller: "Counting the slope and the shoes, how many things is that?"}
    - {question: "One plant gets more water and more light than another and grows taller, so are you sure or unsure that the water did it?", answer: unsure, accepted: [not sure, cannot tell], wrong: [sure], smaller: "If the light might have done it instead, are you sure or unsure about the water?"}
    - {question: "To find out which of two balls is bouncier, should you drop them from the same height or different heights?", answer: the same height, accepted: [same], wrong: [different heights], smaller: "Which gives neither ball a head start, the same height or different heights?"}
  beliefs:
    - belief: Thinks that everything must be the same in a fair test.
      said: [you keep everything the same, a fair test means nothing changes]
      counter: {question: "To find which brand of paper towel soaks up most, do you need one brand or different brands?", answer: different brands, accepted: [different], wrong: [one brand]}
    - belief: Thinks that repeating makes a test fair.
      said: [it is fair if you do it three times, repeating it makes it a fair test]
      counter: {question: "If one runner gets a head start in all three races, are the races fair or unfair?", answer: unfair, accepted: [not fair], wrong: [fair]}
    - belief: Thinks that changing several things at once shows what each does.
      said: ["you can change two things at once and still tell which one worked", "changing everything together is a quicker fair test"]
      counter: {question: "You add both extra sugar and extra butter and the cake tastes better, so are you sure or unsure which one did it?", answer: "unsure", accepted: ["not sure", "cannot tell"], wrong: ["sure"]}
  transfer: {question: "To test whether a parachute's size affects its fall, should the hanging weight be the same or different each time?", answer: the same, accepted: [same], wrong: [different]}
  asked:
    - ["Does fair mean that everyone gets a turn?", "In science, a test is fair when only the thing being tested is different."]
    - ["Do I have to keep absolutely everything else the same?", "In a fair test, apart from the one thing that you change, you keep the same anything that could affect the result."]
    - ["What if I want to test two things?", "To test two variables, you can test one first and then do a separate test for the other."]
    - ["What if I cannot keep something the same?", "If a variable cannot be kept the same, record it, try to make it affect every setup equally, and mention it in your conclusion."]
    - ["Is a test unfair if my prediction was wrong?", "A fair test can show that a prediction was wrong, and that is a useful result."]
  glossary:
    variable: A variable is anything that can change or be changed in an experiment.
    control variable: A control variable is something that you keep the same during a test.
    prediction: A prediction is what you expect to happen.

- topic: Independent and dependent variables
  idea: The independent variable is the thing that you choose to change, and the dependent variable is the thing that you measure to see the effect.
  problems:
    - A class times how long sugar takes to dissolve at different temperatures. What is the independent variable? The temperature.
    - Ali changes the height of a ramp and records how far a car rolls. What is the dependent variable? The distance rolled.
    - Which variable goes on the horizontal axis of a graph? The independent variable.
  facts:
    - The independent variable is the one that you change on purpose, choosing its values before the test.
    - The dependent variable is the result that you measure, which may depend on what you changed.
    - Control variables are kept the same so that they do not confuse the result.
    - In a test of how light affects growth, light is the independent variable and growth is the dependent variable.
    - The independent variable usually goes along the bottom of a graph, and the dependent variable goes up the side.
  steps:
    - {question: "When you drop a ball from different heights, which do you choose, the drop height or the bounce height?", answer: the drop height, accepted: [drop], wrong: [the bounce height], smaller: "Which do you know before you let go, the drop height or the bounce height?"}
    - {question: "When you give plants different amounts of water, which must you wait to find out, the amount of water or how tall they grow?", answer: how tall they grow, accepted: [height, how tall, growth], wrong: [the amount of water], smaller: "Which is still unknown on the first day, the water that you give or how tall they grow?"}
    - {question: "When you turn a tap and watch the flow, which is the cause, the turning or the flow?", answer: the turning, accepted: [turning, the tap], wrong: [the flow], smaller: "Which happens first, the turning or the flow?"}
  beliefs:
    - belief: Thinks that the dependent variable is the one that you set.
      said: [the dependent variable is the one you change, the independent variable is what you find out]
      counter: {question: "Which depends on the other, how far a toy car rolls or how high you set its ramp?", answer: how far it rolls, accepted: [how far, the distance], wrong: [how high the ramp is]}
    - belief: Thinks that time is always the independent variable.
      said: [time is always the independent variable, time can never be the result]
      counter: {question: "When you time different parachutes falling, do you choose the falling time or find it out?", answer: find it out, accepted: [find out, measure it], wrong: [choose it]}
    - belief: Thinks that the independent variable is kept the same.
      said: ["the independent variable is the one you keep the same", "independent means it never changes"]
      counter: {question: "Ramp height is the independent variable in a test of how far a car rolls, so do you need one height or several?", answer: "several", accepted: ["different heights", "more than one"], wrong: ["one"]}
  transfer: {question: "You hang different weights on a spring and record its length, so which is the dependent variable?", answer: the spring's length, accepted: [length, the stretch], wrong: [the weights]}
  asked:
    - ["How can I remember which is which?", "The dependent variable is the result, which depends on what you changed."]
    - ["Why is it called independent?", "The independent variable is set by you, so it does not depend on the results."]
    - ["Don't both variables change?", "The independent and dependent variables can both change, but you change the first on purpose and only watch what the second does."]
    - ["Can there be more than one dependent variable?", "You can measure several results in one test, such as a plant's height and its number of leaves."]
    - ["Where do the variables go in a table?", "In a results table, the independent variable usually goes in the left column, with the results to its right."]
  glossary:
    independent variable: The independent variable is the thing that you change on purpose.
    dependent variable: The dependent variable is the thing that you measure as the result.
    control variable: A control variable is something that you keep the same during a test.

- topic: Why an experiment needs a control group
  idea: A control is treated the same except for the thing being tested, so it shows what would have happened anyway.
  problems:
    - In a test of fertiliser, why is one tray of plants given only water? It is a control to compare the others with.
    - Why do some people in a medicine trial get a pill with no medicine in it? To show how many get better without the medicine.
    - Cups are wrapped in different materials to see which keeps water warm. What should the control be? A cup with no wrapping.
  facts:
    - A control group does not get the treatment that is being tested.
    - A control group should match the test group in every other way.
    - Many things change without any treatment, as when plants grow or colds get better.
    - A clear difference between the test group and the control group is evidence that the treatment had an effect.
    - A control group is a setup for comparison, while a control variable is something kept the same.
  steps:
    - {question: "If you have a cold and take nothing for it, do you usually get better or stay ill for ever?", answer: get better, accepted: [better, recover], wrong: [stay ill], smaller: "After a couple of weeks, have most people with colds got better or stayed ill?"}
    - {question: "To see whether fertiliser helps, should you compare a plant that gets some with another that gets some or with one that gets none?", answer: one that gets none, accepted: [none, no fertiliser, without], wrong: [another that gets some], smaller: "Which shows how plants grow without fertiliser, one that gets some or one that gets none?"}
    - {question: "If plants with fertiliser and plants without it all grow ten centimetres, how much extra growth did the fertiliser give?", answer: none, accepted: ["0", zero, nothing], wrong: [ten centimetres], smaller: "What is ten take away ten?"}
  beliefs:
    - belief: Thinks that a change after a treatment proves that it worked.
      said: [the plant grew so the fertiliser worked, they got better so the medicine must work]
      counter: {question: "You wear lucky socks and your cold goes in a week, so would it probably have gone or stayed without the socks?", answer: gone, accepted: [gone anyway, it would go], wrong: [stayed]}
    - belief: Thinks that the control gets no care at all.
      said: [the control plant gets nothing not even water, you do not have to look after the control]
      counter: {question: "In a fertiliser test, the plant with no fertiliser also gets no water and dies, so what most likely killed it?", answer: having no water, accepted: [no water, drying out, thirst], wrong: [having no fertiliser]}
    - belief: Thinks that the control group gets the treatment too.
      said: ["the control group gets the medicine as well", "the control is the one you try the new thing on"]
      counter: {question: "If both groups get the new medicine, how many groups show what happens without it?", answer: "none", accepted: ["0", "zero", "neither"], wrong: ["one", "both"]}
  transfer: {question: "To test whether salt makes ice melt faster, what should you put on the ice cube that you compare with?", answer: nothing, accepted: [no salt], wrong: [salt, sugar]}
  asked:
    - ["Isn't the control a waste if nothing happens to it?", "The control in an experiment gives you the result that all the others are compared with."]
    - ["What is a placebo for?", "A placebo lets both groups in a medicine trial expect to get better, so that only the real medicine differs."]
    - ["Does every experiment need a control group?", "Some experiments just compare several values, such as ramp heights, and have no untreated group."]
    - ["Why use a group instead of one plant?", "Living things vary, so a group stops one unusual plant from misleading you."]
    - ["How do you choose who goes in the control group?", "Scientists choose who goes in a control group at random, so that the groups are likely to be alike at the start."]
  glossary:
    control group: A control group is the group that does not get the treatment and is used for comparison.
    placebo: A placebo is a pretend treatment with no medicine in it.
    treatment: A treatment is the thing that is done or given in order to test its effect.

- topic: Why scientists repeat measurements
  idea: Results vary a little by chance, so repeating them and finding the mean gives a better estimate and shows up odd results.
  problems:
    - Why did the class time each parachute three times? To spot odd results and work out a mean.
    - How could Jo make her results more reliable? Repeat each measurement and take the average.
    - Why is it better to test twenty seeds than one? One seed might be unusual.
  facts:
    - Small chance differences make repeated measurements come out slightly differently.
    - In a mean, readings that are too high and readings that are too low partly cancel out.
    - To find the mean, add the readings and divide by how many there are.
    - Repeats that are close together give you more confidence than repeats that are spread out.
    - Testing many plants or people stops one unusual individual from misleading you.
    - Repeating does not fix an unfair test or an instrument that is always wrong in the same way.
  steps:
    - {question: "If you time the same toy car down a ramp five times, will the times be exactly the same or slightly different?", answer: slightly different, accepted: [different], wrong: [exactly the same], smaller: "Does your thumb press a stopwatch at exactly the same moment each time, or at slightly different moments?"}
    - {question: "Which tells you more about how good someone is at penalties, one kick or twenty kicks?", answer: twenty kicks, accepted: [twenty, "20"], wrong: [one kick], smaller: "Which is less likely to be just luck, one kick or twenty?"}
    - {question: "Three timings are 9, 10 and 11 seconds, so which one best stands for them all?", answer: "10", accepted: [ten, 10 seconds], wrong: ["9", "11"], smaller: "Which is in the middle of 9, 10 and 11?"}
  beliefs:
    - belief: Thinks that one careful measurement settles the matter.
      said: [once is enough if you are careful, there is no point doing it again]
      counter: {question: "You carefully plant one seed from a packet and it fails, so are you sure or unsure that all the others will fail?", answer: unsure, accepted: [not sure, cannot tell], wrong: [sure]}
    - belief: Thinks that repeating removes every error.
      said: [repeating always gives the right answer, an average fixes any mistake]
      counter: {question: "Scales always read one kilogram too much, so will the mean of ten readings be right or too high?", answer: too high, accepted: [high, too much], wrong: [right]}
    - belief: Thinks that repeats must match exactly.
      said: ["if the repeats are not exactly the same you did it wrong", "good scientists always get the exact same number"]
      counter: {question: "Will a champion sprinter's five careful runs all take exactly the same time or slightly different times?", answer: "slightly different", accepted: ["different"], wrong: ["exactly the same"]}
  transfer: {question: "Which gives a better idea of the height of ten-year-olds, measuring two of them or two hundred?", answer: two hundred, accepted: ["200"], wrong: [two]}
  asked:
    - ["How many repeats are enough?", "Taking each measurement three times is common in school, but you need more repeats when the results are spread out."]
    - ["Did I do it wrong if my repeats differ?", "Small differences between repeats are normal, even for careful scientists."]
    - ["Why not just pick my best result?", "Picking the result that you like can fool you, while a mean uses all the good readings."]
    - ["Does repeating make a test fair?", "A test is made fair by controlling variables, and repeating shows how much its results vary."]
    - ["Why do other scientists redo an experiment?", "A finding is more trustworthy when other people get it too, using their own equipment."]
  glossary:
    mean: The mean is the total of the readings divided by how many there are.
    repeatable: Results are repeatable when the same person gets similar ones again with the same method.
    reproducible: Results are reproducible when other people get similar ones.

- topic: Spotting and handling an anomalous result
  idea: A result far from its repeats or from the pattern should be checked, and left out of the mean if something went wrong.
  problems:
    - The times were 21, 22, 47 and 20 seconds. Which result is anomalous? 47 seconds.
    - One point on a graph lies far from the line of best fit. What should you do? Check it and repeat that measurement.
    - Suggest why one toy car run was much shorter than the other repeats. The car may have hit something or started lower down.
  facts:
    - An anomalous result is one that does not fit the other repeats or the overall pattern.
    - Anomalous results often come from slips, such as misreading a scale or starting a timer late.
    - One anomalous result can pull a mean far from the true value.
    - An anomalous result should be recorded, checked and measured again if possible.
    - If you leave a result out of a mean, you should say so and give the reason.
    - A result is not anomalous just because it disagrees with your prediction.
  steps:
    - {question: "A ball bounces 50, 51, 12 and 49 centimetres in four tries, so which number is the odd one out?", answer: "12", accepted: [twelve, 12 centimetres], wrong: ["51", "49"], smaller: "Which is far from the rest, 50, 51, 12 or 49?"}
    - {question: "If you forget to stop a stopwatch at the finish, will that time be too long or too short?", answer: too long, accepted: [long], wrong: [too short], smaller: "If the watch keeps running, does the time get too long or too short?"}
    - {question: "If one reading looks strange, which is the better way to check it, measuring again or guessing?", answer: measuring again, accepted: [measure again, repeat it], wrong: [guessing], smaller: "Which gives you real evidence, measuring again or guessing?"}
  beliefs:
    - belief: Thinks that results may be changed to fit.
      said: [just change the odd result so it fits, rub out results that do not match your prediction]
      counter: {question: "If you write down a number that you never measured, is it real evidence or made up?", answer: made up, accepted: [fake, not real], wrong: [real evidence]}
    - belief: Thinks that the largest result is always the anomaly.
      said: [the biggest number is the anomaly, the odd result is always the highest one]
      counter: {question: "In the readings 30, 31, 5 and 29, which is the odd one out?", answer: "5", accepted: [five], wrong: ["31"]}
    - belief: Thinks that a clear mistake must still go into the mean.
      said: ["you must put every result in the mean even if it was a mistake", "one wrong result cannot change the mean"]
      counter: {question: "Your runs take 10, 10 and 10 seconds, then a watch left running shows 90, so would including the 90 make the mean fairer or too high?", answer: "too high", accepted: ["high", "too big"], wrong: ["fairer"]}
  transfer: {question: "A cooling drink reads 60, 55, 51, 75 and 44 degrees at equal gaps of time, so which reading should be checked?", answer: "75", accepted: [75 degrees, the fourth], wrong: ["60", "44"]}
  asked:
    - ["How different must a result be to count as anomalous?", "An anomalous result is much further from the others than they are from each other."]
    - ["Is leaving a result out cheating?", "Leaving out a result is honest if you have a good reason and say what you did."]
    - ["Is an odd result always a mistake?", "An odd result that keeps coming back may be showing you something real."]
    - ["Should my line go through the odd point?", "A line of best fit should follow the main pattern, with any anomalous point circled."]
    - ["What do I divide by if I leave one out?", "If you leave a result out of a mean, divide by the number of readings that you actually added up."]
  glossary:
    anomalous: An anomalous result is one that does not fit the pattern of the others.
    outlier: An outlier is a value that lies far from the rest.
    line of best fit: A line of best fit is a straight line or smooth curve that follows the pattern of points on a graph.

- topic: Choosing the right measuring instrument
  idea: Choose an instrument that measures the right quantity, covers the amount that you have, and has divisions fine enough to show the differences.
  problems:
    - "Which is best for measuring 8 millilitres of water: a large beaker or a 10 millilitre measuring cylinder? The measuring cylinder."
    - Which instrument and unit are used to measure the mass of a rock? A balance, in grams.
    - Why is a stopwatch better than a wall clock for timing a falling spinner? It shows much smaller intervals of time.
  facts:
    - A ruler measures length in centimetres, a balance measures mass in grams, and a stopwatch measures time in seconds.
    - A measuring cylinder measures volume in millilitres, a thermometer measures temperature in degrees Celsius, and a force meter measures force in newtons.
    - An instrument with smaller divisions can show smaller differences.
    - The range of an instrument must be big enough for the amount being measured.
    - The marks on a beaker are only a rough guide to volume.
    - A measurement needs a unit as well as a number.
  steps:
    - {question: "Which tells you how hot some water is, a ruler or a thermometer?", answer: a thermometer, accepted: [thermometer], wrong: [a ruler], smaller: "Which does a nurse use to check for a fever, a ruler or a thermometer?"}
    - {question: "To measure an ant, is it better to use a ruler marked in millimetres or a stick marked only in metres?", answer: the ruler, accepted: [millimetres, ruler], wrong: [the stick, metres], smaller: "Which has marks closer together than an ant is long, a ruler marked in millimetres or a stick marked only in metres?"}
    - {question: "To measure a playground in one go, would you choose a short ruler or a long tape?", answer: a long tape, accepted: [tape], wrong: [a short ruler], smaller: "Which could reach right across, a short ruler or a long tape?"}
  beliefs:
    - belief: Thinks that a bigger instrument is always better.
      said: [the biggest one is the most accurate, a big jug is best because it holds more]
      counter: {question: "Which is better for weighing one letter, kitchen scales or scales made for lorries?", answer: kitchen scales, accepted: [kitchen], wrong: [lorry scales]}
    - belief: Thinks that our senses measure well enough.
      said: [you can tell the temperature just by feeling it, guessing by eye is as good as measuring]
      counter: {question: "Will two people who guess a room's temperature by feel always agree or often disagree?", answer: often disagree, accepted: [disagree], wrong: [always agree]}
    - belief: Thinks that more digits mean a correct reading.
      said: ["digital instruments are always right", "more decimal places means it must be correct"]
      counter: {question: "A digital watch shows hundredths of a second but is set an hour slow, so is its time right or wrong?", answer: "wrong", accepted: ["not right", "slow"], wrong: ["right"]}
  transfer: {question: "To measure 5 millilitres of water, would you choose a syringe marked every millilitre or a jug marked every 100 millilitres?", answer: the syringe, accepted: [syringe], wrong: [the jug]}
  asked:
    - ["Why do units matter?", "A number without a unit is unclear, because five could mean five millimetres or five metres."]
    - ["Why is a measuring cylinder so thin?", "In a thin tube, a small extra volume makes a big change in level that is easy to see."]
    - ["Is a digital instrument always better?", "A digital instrument is easy to read, but it can still give a wrong value."]
    - ["Are millilitres the same as cubic centimetres?", "One millilitre is exactly the same volume as one cubic centimetre."]
    - ["How can I measure something thinner than the marks?", "To measure something very thin, such as a sheet of paper, measure a stack of many and divide by how many there are."]
  glossary:
    range: The range of an instrument runs from the smallest to the largest value that it can measure.
    resolution: Resolution is the smallest change that an instrument can show.
    volume: Volume is the amount of space that something takes up.
    mass: Mass is the amount of matter in something, measured in grams or kilograms.

- topic: Taking an accurate reading
  idea: An instrument must be set up and read properly, because a mistake that is made every time shifts every result the same way.
  problems:
    - Why should you read a measuring cylinder at eye level? Looking from above or below gives a false reading.
    - An empty balance reads 2 grams. How does that affect the results? Every mass will be 2 grams too high.
    - Repeated readings are close together but far from the true value. Are they accurate or precise? Precise but not accurate.
  facts:
    - An accurate reading is close to the true value, while precise readings are close to each other.
    - A balance should read zero before you add the thing that you want to measure.
    - Length should be measured from the zero mark, which is not always the end of the ruler.
    - The level of water in a measuring cylinder is read at the bottom of its curve, with your eye at the same height.
    - A systematic error shifts every reading the same way, so repeating does not remove it.
    - Before reading a scale, work out how much each small division is worth.
  steps:
    - {question: "If empty kitchen scales already show 20 grams, will an apple seem too heavy or too light?", answer: too heavy, accepted: [heavy, heavier], wrong: [too light], smaller: "With 20 extra grams added on, does the apple seem too heavy or too light?"}
    - {question: "To read a pencil's length straight off a ruler, which number should one end line up with?", answer: "0", accepted: [zero], wrong: ["1"], smaller: "Before any length has been counted, are you at zero or at one?"}
    - {question: "If you measure your height five times in thick boots, how many of the five readings will be too tall?", answer: all five, accepted: ["5", five, all], wrong: [one, none], smaller: "If the boots add height every time, are all five readings too tall or just one?"}
  beliefs:
    - belief: Thinks that readings that agree must be correct.
      said: [if you get the same answer every time it must be right, precise means the same as accurate]
      counter: {question: "A clock is always ten minutes fast and three people read the same time from it, so is that time right or wrong?", answer: wrong, accepted: [ten minutes fast, not right], wrong: [right]}
    - belief: Thinks that the end number on a ruler is always the length.
      said: [you just read the number at the end, you start measuring from the 1]
      counter: {question: "An eraser lies from the 1 centimetre mark to the 4 centimetre mark, so how many centimetres long is it?", answer: "3", accepted: [three, 3 cm], wrong: ["4"]}
    - belief: Thinks that every mark on a scale is worth one.
      said: ["each little line on a scale is always worth one", "you just count the marks in ones"]
      counter: {question: "A jug's scale goes from 0 to 100 millilitres in ten equal steps, so how many millilitres is each step?", answer: "10", accepted: ["ten", "10 ml"], wrong: ["1"]}
  transfer: {question: "If you weigh flour in a bowl and forget to allow for the bowl, is your figure for the flour too high or too low?", answer: too high, accepted: [high], wrong: [too low]}
  asked:
    - ["Why does the water's surface curve?", "The surface of water in a measuring cylinder curves because water clings to glass and creeps up the sides a little."]
    - ["Why does it matter where my eye is?", "If you read a scale from an angle, the level or pointer seems to line up with the wrong mark."]
    - ["How can I check an instrument?", "You can check an instrument by using it to measure something whose value you already know."]
    - ["Can I fix results with a zero error?", "If an instrument always reads too high by a known amount, you can take that amount off each reading."]
    - ["Can a measurement ever be perfect?", "Every measurement of something like length or time has a little uncertainty."]
  glossary:
    accurate: An accurate measurement is close to the true value.
    precise: Precise measurements are close to each other when repeated.
    meniscus: A meniscus is the curved surface of a liquid in a tube.
    systematic error: A systematic error is one that makes every reading wrong in the same way.

- topic: Choosing a bar chart or a line graph
  idea: Use a bar chart to compare separate categories, and a line graph when both variables are numbers with meaningful values in between.
  problems:
    - Which graph best shows how the temperature of water changes over time? A line graph.
    - A class measures how much water four brands of towel soak up. How should they show the results? In a bar chart.
    - Why should eye colours not be shown on a line graph? They are categories with no number scale between them.
  facts:
    - A bar chart compares separate categories, such as types of material.
    - A line graph shows how one measurement changes with another, such as temperature with time.
    - A continuous variable, such as length or time, can take any value in between two readings.
    - A line on a graph lets you estimate values between the points that you measured.
    - Each axis of a graph needs a label, and a number axis needs units and evenly spaced steps.
  steps:
    - {question: "What time is halfway between two minutes and four minutes?", answer: three minutes, accepted: ["3", three], wrong: [there is none], smaller: "Which whole number lies between two and four?"}
    - {question: "Are wood, glass and steel separate kinds of thing or points on a number line?", answer: separate kinds, accepted: [kinds, separate], wrong: [points on a number line], smaller: "Do wood and glass name separate kinds or numbers?"}
    - {question: "A plant is 4 centimetres tall on Monday and 6 on Wednesday, so about how tall was it on Tuesday?", answer: about 5 centimetres, accepted: ["5", five], wrong: ["0", "10"], smaller: "Which whole number lies between four and six?"}
  beliefs:
    - belief: Thinks that any points can be joined with a line.
      said: [you should always join the points, a line graph works for any results]
      counter: {question: "On a chart of favourite pets, what real pet lies halfway between cat and goldfish?", answer: none, accepted: [nothing, there is not one], wrong: [a dog]}
    - belief: Thinks that any results with numbers need a line graph.
      said: [if there are numbers it has to be a line graph, bar charts cannot show measurements]
      counter: {question: "You measure the heights of an oak, a pine and a birch, so do names or numbers go along the bottom of your chart?", answer: names, accepted: [the names, tree names], wrong: [numbers]}
    - belief: Thinks that a graph is a picture of what happened.
      said: ["a line going up means it went up a hill", "the graph shows the path that it took"]
      counter: {question: "A graph of a kettle's temperature slopes upwards, so is the kettle climbing or getting hotter?", answer: "getting hotter", accepted: ["hotter", "heating up"], wrong: ["climbing"]}
  transfer: {question: "You measure a spring's length with loads of 100, 200 and 300 grams, so is a bar chart or a line graph better for estimating its length at 250 grams?", answer: a line graph, accepted: [line], wrong: [a bar chart]}
  asked:
    - ["Which variable goes along the bottom?", "On a graph, the thing that you changed usually goes along the bottom, and the thing that you measured goes up the side."]
    - ["Why are there gaps between the bars?", "The gaps between the bars of a bar chart show that the categories are separate."]
    - ["When do I use a pie chart?", "A pie chart shows how one whole is shared into parts."]
    - ["When do I use a scatter graph?", "A scatter graph shows whether two measurements are linked, such as the heights and arm spans of many people."]
    - ["What does a flat line mean?", "A flat line on a graph means that the measurement stayed the same while the other variable changed."]
  glossary:
    category: A category is a named group, such as wood or metal.
    continuous: A continuous variable can have any value in a range, as height can.
    axis: An axis is one of the labelled lines along the bottom and up the side of a graph.

- topic: Drawing a conclusion that the evidence supports
  idea: A conclusion should describe the pattern in the results and claim no more than what was actually tested.
  problems:
    - Sugar dissolved in 90, 60 and 30 seconds in cold, warm and hot water. Write a conclusion. The hotter the water, the faster the sugar dissolved.
    - Lee tests iron and steel and says that all metals are magnetic. Does his evidence support this? No, he tested only two.
    - Ice cream sales and sunburn rise together. Does ice cream cause sunburn? No, sunny weather causes both.
  facts:
    - A good conclusion says how the thing measured changed as the other variable changed.
    - A conclusion must come from the results, even when they disagree with the prediction.
    - Results only give direct evidence about the things and the range that were tested.
    - Two things can rise together without one causing the other, because a third thing may cause both.
    - One well-checked exception is enough to show that a claim about all cases is false.
  steps:
    - {question: "A car rolls 1 metre from a low ramp and 3 metres from a high ramp, so which ramp sent it further?", answer: the high ramp, accepted: [high, higher], wrong: [the low ramp], smaller: "Which gave 3 metres, the low ramp or the high ramp?"}
    - {question: "If you have only tasted one apple from a tree and it was sweet, are you sure or unsure that every apple on it is sweet?", answer: unsure, accepted: [not sure, cannot tell], wrong: [sure], smaller: "Are you sure or unsure how an apple tastes before anyone has tried it?"}
    - {question: "You expected a ball to sink but it floats every time, so should you report that it sinks or that it floats?", answer: that it floats, accepted: [floats], wrong: [that it sinks], smaller: "Which did you really see, sinking or floating?"}
  beliefs:
    - belief: Thinks that things that happen together must cause each other.
      said: [if two things go up together one causes the other, a pattern proves the cause]
      counter: {question: "More umbrellas are up on days with more puddles, so what really causes both?", answer: rain, accepted: [the rain, wet weather], wrong: [umbrellas]}
    - belief: Thinks that a pattern must go on for ever.
      said: [the pattern will always carry on, if some is good then more is always better]
      counter: {question: "A child grows six centimetres a year, so at forty will she be over three metres tall or have stopped growing?", answer: stopped growing, accepted: [stopped], wrong: [over three metres]}
    - belief: Thinks that a conclusion must match the prediction.
      said: ["the conclusion has to agree with my prediction", "if my prediction was wrong the results must be wrong"]
      counter: {question: "You predict a dry day and it pours all day, so which was wrong, the prediction or the rain gauge?", answer: "the prediction", accepted: ["prediction"], wrong: ["the rain gauge"]}
  transfer: {question: "A fertiliser helped bean plants in a test, so does the test tell you about beans or about all plants?", answer: about beans, accepted: [beans, only beans], wrong: [all plants]}
  asked:
    - ["Did my experiment fail if my prediction was wrong?", "An experiment that shows a prediction to be wrong has still taught you something."]
    - ["How is a conclusion different from a result?", "A result is what you measured, and a conclusion is what the results show when taken together."]
    - ["How do I word a pattern?", "To describe a pattern in results, name both variables, as in \"the higher the ramp, the further the car rolled\"."]
    - ["How can I show that one thing causes another?", "To show that one thing causes another, do a fair test, changing only the first and seeing whether the second changes."]
    - ["What if there is no pattern?", "If your results show no pattern, you can say that the test found no clear effect, which is a proper conclusion."]
  glossary:
    conclusion: A conclusion is what you decide that your results show.
    evidence: Evidence is the observations and measurements that support or count against an idea.
    correlation: A correlation is a pattern in which two things tend to change together.
    hypothesis: A hypothesis is a suggested explanation that can be tested.

- topic: Telling an observation from an inference
  idea: An observation is what you notice or measure, while an inference is an explanation that you work out from it, which may need checking.
  problems:
    - "Which is an observation: the leaves are yellow, or the plant needs minerals? The leaves are yellow."
    - Ben sees wet grass and says that it rained in the night. What kind of statement is that? An inference.
    - Is the statement that the seedling will be taller next week an observation, an inference or a prediction? A prediction.
  facts:
    - An observation is something that you notice with your senses or measure with an instrument.
    - An inference is an explanation worked out from observations and from what you already know.
    - One observation can fit several different inferences, so more evidence may be needed to choose between them.
    - A prediction says what you expect to happen before you find out.
    - An opinion, such as that a flower is pretty, cannot be checked by measuring.
  steps:
    - {question: "You wake up and find wet grass outside, so which did you really see, the wet grass or rain falling?", answer: the wet grass, accepted: [grass, wet], wrong: [rain falling], smaller: "If you were asleep all night, did you see rain falling or only the wet grass?"}
    - {question: "Rain, dew and a hose can all wet a lawn, so does wet grass have one possible cause or several?", answer: several, accepted: [three, many, more than one], wrong: [one], smaller: "Are rain, dew and a hose one cause or several?"}
    - {question: "Which can you check just by looking, that a dog is wagging its tail or why it is wagging?", answer: that it is wagging, accepted: [the first, its tail], wrong: [why], smaller: "Which can you see, a dog's tail or its thoughts?"}
  beliefs:
    - belief: Thinks that a likely explanation counts as an observation.
      said: [if it is obvious why it happened then that is an observation, seeing a puddle is the same as seeing it rain]
      counter: {question: "You find a cat beside a broken vase, so did you see the cat break it or only guess that?", answer: only guess, accepted: [guess, worked it out], wrong: [saw it]}
    - belief: Thinks that observations use only the eyes.
      said: [observing only means looking, hearing something is not an observation]
      counter: {question: "With your eyes shut, which part of your body can still notice that a bell is ringing?", answer: my ears, accepted: [ears, ear], wrong: [none]}
    - belief: Thinks that an inference is just a wild guess.
      said: [an inference is just a random guess, any explanation is as good as any other]
      counter: {question: "Small paw prints cross the snow in a garden, so which is the better explanation, a cat or a horse?", answer: a cat, accepted: [cat], wrong: [a horse, both the same]}
  transfer: {question: "Which is an observation, that a fossil tooth is pointed or that its owner ate meat?", answer: the tooth is pointed, accepted: [pointed, the first], wrong: [its owner ate meat]}
  asked:
    - ["Is a measurement an observation?", "A measurement is an observation that has a number and a unit."]
    - ["Are inferences bad?", "Scientists need inferences to explain things, and they test each one against more evidence."]
    - ["Can an observation be wrong?", "Senses and instruments can mislead, so scientists repeat observations and compare them."]
    - ["How do I spot an inference?", "An inference usually says why something happened, or describes something that nobody noticed directly."]
    - ["Should I use all my senses?", "Look and listen freely in an experiment, but never taste anything, and touch or smell only when a teacher says that it is safe."]
  glossary:
    observation: An observation is something that you notice or measure.
    inference: An inference is an explanation worked out from evidence.
    prediction: A prediction is what you expect to happen.
    hypothesis: A hypothesis is a suggested explanation that can be tested.

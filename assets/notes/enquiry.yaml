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
    - {question: "One child races uphill in boots and another races downhill in trainers, so how many things differ besides the runners?", answer: "2", accepted: ["two", "both"], wrong: ["1"], smaller: "Counting the slope and the shoes, how many things is that?", why: "Two things differ, the slope and the shoes, so the race cannot show who is really the faster runner."}
    - {question: "One plant gets more water and more light than another and grows taller, so are you sure or unsure that the water did it?", answer: "unsure", accepted: ["not sure", "cannot tell"], wrong: ["sure"], smaller: "If the light might have done it instead, are you sure or unsure about the water?", why: "You are unsure, because the extra light might have done it, so two changes at once hide the cause."}
    - {question: "To find out which of two balls is bouncier, should you drop them from the same height or different heights?", answer: "the same height", accepted: ["same"], wrong: ["different heights"], smaller: "Which gives neither ball a head start, the same height or different heights?", why: "You drop both from the same height, so that any difference in bounce comes from the balls themselves."}
  beliefs:
    - belief: Thinks that everything must be the same in a fair test.
      said: ["you keep everything the same", "a fair test means nothing changes"]
      counter: {question: "To find which brand of paper towel soaks up most, do you need one brand or different brands?", answer: "different brands", accepted: ["different"], wrong: ["one brand"], why: "You need different brands, because the thing being tested must change or there is nothing to compare."}
    - belief: Thinks that repeating makes a test fair.
      said: ["it is fair if you do it three times", "repeating it makes it a fair test"]
      counter: {question: "If one runner gets a head start in all three races, are the races fair or unfair?", answer: "unfair", accepted: ["not fair"], wrong: ["fair"], why: "The races are all unfair, because repeating a test also repeats whatever was unfair about it."}
    - belief: Thinks that changing several things at once shows what each does.
      said: ["you can change two things at once and still tell which one worked", "changing everything together is a quicker fair test"]
      counter: {question: "You add both extra sugar and extra butter and the cake tastes better, so are you sure or unsure which one did it?", answer: "unsure", accepted: ["not sure", "cannot tell"], wrong: ["sure"], why: "You are unsure, because either the sugar or the butter could have done it, so change one thing at a time."}
    - belief: Thinks that fair means taking turns or being kind.
      said: ["it is fair if everyone gets a go", "fair means nobody cheats", "it is fair because we shared the jobs"]
      counter: {question: "Everyone takes turns dropping two balls, but one ball always starts higher, so is the bounce test fair or unfair?", answer: "unfair", accepted: ["not fair"], wrong: ["fair"], why: "The test is unfair although everyone had a turn, because the height changed as well as the ball."}
    - belief: Thinks that a fair test must give equal results.
      said: ["it is unfair because one of them won", "a fair test gives the same result for both", "the results should come out equal"]
      counter: {question: "Two runners start together on the same track and the faster one wins, so was the race fair or unfair?", answer: "fair", accepted: ["it was fair"], wrong: ["unfair"], why: "The race was fair, because fairness is about keeping the conditions the same, and the results can still differ."}
    - belief: Thinks that the thing being measured must be kept the same.
      said: ["you keep the height of the plants the same", "you have to control the result", "keep the distance it rolls the same"]
      counter: {question: "If you stop every toy car at the same line, can you tell which would roll furthest, or is that hidden?", answer: "it is hidden", accepted: ["hidden", "cannot tell", "no"], wrong: ["you can tell"], why: "The answer is hidden, so the thing that you measure must be left free to change."}
  transfer: {question: "To test whether a parachute's size affects its fall, should the hanging weight be the same or different each time?", answer: "the same", accepted: ["same"], wrong: ["different"], why: "The weight should be the same each time, so that any difference in the fall comes from the parachute's size."}
  asked:
    - ["Does fair mean that everyone gets a turn?", "In science, a test is fair when only the thing being tested is different."]
    - ["Do I have to keep absolutely everything else the same?", "In a fair test, apart from the one thing that you change, you keep the same anything that could affect the result."]
    - ["What if I want to test two things?", "To test two variables, you can test one first and then do a separate test for the other."]
    - ["What if I cannot keep something the same?", "If a variable cannot be kept the same, record it, try to make it affect every setup equally, and mention it in your conclusion."]
    - ["Is a test unfair if my prediction was wrong?", "A fair test can show that a prediction was wrong, and that is a useful result."]
    - ["Why can I only change one thing in a fair test?", "If you change two things and the result changes, you cannot tell which of them caused it."]
    - ["Why does a test need to be fair?", "A fair test lets you trust that the thing you changed caused the result. An unfair test can fool you."]
    - ["How do I know what to keep the same?", "Think of everything that could affect your result. Keep all of those the same, except the one that you are testing."]
    - ["How do I know which thing to change?", "Look at the question that you want to answer. If it asks how light affects growth, then light is the thing to change."]
    - ["How can a test be fair if one plant gets less light?", "The test is fair if light is the thing being tested and all else matches. That one difference is what you are studying."]
    - ["What happens if I keep everything the same?", "With nothing changed, you have nothing to compare, so you cannot find out what makes a difference."]
    - ["Why do the plants need the same amount of water?", "Water affects growth too. If the amounts differ, you cannot tell whether the water or the thing you tested made the difference."]
    - ["Why must I use the same kind of plant?", "Different kinds of plant grow at different speeds anyway, which could hide the effect that you are testing."]
    - ["Why must I use the same toy car on each surface?", "Cars with different wheels or weights roll differently, so you could not tell whether the car or the surface mattered."]
    - ["Why should I let go of the car instead of pushing it?", "Nobody can push exactly the same each time. Letting go from the same place gives every run the same start."]
    - ["How do I pick which two setups to compare?", "Find the two that differ in the thing being tested and match in every other way."]
    - ["How can I fix an unfair test?", "Find the extra thing that was different, make it the same in every setup, and do the test again."]
    - ["Is a fair test the same as an accurate test?", "Fair means that only one thing was changed, and accurate means that the measurements are close to the true values."]
    - ["Does it matter who does the measuring?", "Who measures can matter, because people time and read things slightly differently. Use the same person and method throughout."]
    - ["Do tiny differences make a test unfair?", "Tiny differences only matter if they could noticeably change the result. The colour of your socks will not affect a plant."]
    - ["Are all science investigations fair tests?", "Only some investigations are fair tests. Scientists also watch things over time, sort them into groups and look for patterns."]
  glossary:
    fair test: A fair test is one in which only the thing being tested is changed.
    setup: A setup is one arrangement of the things in an experiment.
    affect: To affect something is to make a difference to it.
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
    - {question: "When you drop a ball from different heights, which do you choose, the drop height or the bounce height?", answer: "the drop height", accepted: ["drop"], wrong: ["the bounce height"], smaller: "Which do you know before you let go, the drop height or the bounce height?", why: "You choose the drop height, so one thing in a test is decided by you before you start."}
    - {question: "When you give plants different amounts of water, which must you wait to find out, the amount of water or how tall they grow?", answer: "how tall they grow", accepted: ["height", "how tall", "growth"], wrong: ["the amount of water"], smaller: "Which is still unknown on the first day, the water that you give or how tall they grow?", why: "You must wait to find out how tall they grow, so one thing in a test is a result that you measure."}
    - {question: "When you turn a tap and watch the flow, which is the cause, the turning or the flow?", answer: "the turning", accepted: ["turning", "the tap"], wrong: ["the flow"], smaller: "Which happens first, the turning or the flow?", why: "The turning is the cause and the flow depends on it, just as a result depends on what you change."}
  beliefs:
    - belief: Thinks that the dependent variable is the one that you set.
      said: ["the dependent variable is the one you change", "the independent variable is what you find out"]
      counter: {question: "Which depends on the other, how far a toy car rolls or how high you set its ramp?", answer: "how far it rolls", accepted: ["how far", "the distance"], wrong: ["how high the ramp is"], why: "How far the car rolls depends on the ramp's height, so the dependent variable is the result."}
    - belief: Thinks that time is always the independent variable.
      said: ["time is always the independent variable", "time can never be the result"]
      counter: {question: "When you time different parachutes falling, do you choose the falling time or find it out?", answer: "find it out", accepted: ["find out", "measure it"], wrong: ["choose it"], why: "You find out the falling time, so in that test time is the result, which is the dependent variable."}
    - belief: Thinks that the independent variable is kept the same.
      said: ["the independent variable is the one you keep the same", "independent means it never changes"]
      counter: {question: "Ramp height is the independent variable in a test of how far a car rolls, so do you need one height or several?", answer: "several", accepted: ["different heights", "more than one"], wrong: ["one"], why: "You need several heights, because the independent variable is the one that you change on purpose."}
    - belief: Thinks that the object or equipment is the variable.
      said: ["the variable is the plant", "the dependent variable is the ruler", "the stopwatch is the variable"]
      counter: {question: "You use one ruler to measure a growing plant each week, so which changes, the ruler or the plant's height?", answer: "the plant's height", accepted: ["height", "how tall it is"], wrong: ["the ruler"], why: "The plant's height changes, so a variable is something that can vary, such as a height or a time."}
    - belief: Thinks that anything measured is the dependent variable.
      said: ["it is dependent because it has numbers", "I measured the water so it is the dependent variable", "anything you measure is dependent"]
      counter: {question: "You measure out different amounts of water for your plants, so is the amount something that you chose or a result that you found?", answer: "something that I chose", accepted: ["chose", "chosen", "I chose it"], wrong: ["a result"], why: "You chose the amounts, so water is the independent variable even though you measured it out."}
    - belief: Thinks that the control variable is the one that you change.
      said: ["the control variable is the one you change", "I control the height so it is the control variable", "control means you get to change it"]
      counter: {question: "Control variables stay the same, so when you roll one car down ramps of different heights, is the car or the height a control variable?", answer: "the car", accepted: ["car"], wrong: ["the height"], why: "The car is a control variable because it stays the same, while the height is changed on purpose."}
  transfer: {question: "You hang different weights on a spring and record its length, so which is the dependent variable?", answer: "the spring's length", accepted: ["length", "the stretch"], wrong: ["the weights"], why: "The spring's length is the dependent variable, because you choose the weights and then measure what the length does."}
  asked:
    - ["How can I remember which is which?", "The dependent variable is the result, which depends on what you changed."]
    - ["Why is it called independent?", "The independent variable is set by you, so it does not depend on the results."]
    - ["Don't both variables change?", "The independent and dependent variables can both change, but you change the first on purpose and only watch what the second does."]
    - ["Can there be more than one dependent variable?", "You can measure several results in one test, such as a plant's height and its number of leaves."]
    - ["Where do the variables go in a table?", "In a results table, the independent variable usually goes in the left column, with the results to its right."]
    - ["What is a variable?", "A variable is anything in an experiment that could be different, such as a height, a temperature or a type of material."]
    - ["How do I find the independent variable in a question?", "Ask what the person made different on purpose before getting any results. That is the independent variable."]
    - ["How do I find the dependent variable in a question?", "Ask what the person measured or counted to see what happened. That is the dependent variable."]
    - ["Why is it called the dependent variable?", "The dependent variable has that name because its value may depend on the thing that you changed."]
    - ["Is a control variable the same as the independent variable?", "You change the independent variable on purpose, and you keep each control variable the same."]
    - ["Can there be two independent variables?", "A simple fair test has only one independent variable, so that you can tell what caused the result."]
    - ["Is time an independent or a dependent variable?", "Time can be either. It is independent when you choose when to take readings, and dependent when you measure how long something takes."]
    - ["Does a variable have to be a number?", "A variable need not be a number. Type of surface is a variable, and it could be wood, carpet or ice."]
    - ["Why does the independent variable go along the bottom of a graph?", "Scientists have agreed to put it there, so that everyone can see at once what was changed and what was measured."]
    - ["Which axis is the x-axis?", "The x-axis runs across the bottom of a graph, and the y-axis runs up the side."]
    - ["What if the dependent variable does not change?", "A result that stays the same is still the dependent variable. You have found that what you changed had no effect that you could measure."]
    - ["Is the thermometer a variable?", "A thermometer is a tool for measuring. The variable is the temperature that it measures."]
    - ["Can the same thing be independent in one test and dependent in another?", "The same thing can be either. You might choose temperatures for dissolving sugar, but measure temperature as the result when testing flasks."]
    - ["How many values of the independent variable should I try?", "About five values, spread evenly over a wide range, are usually enough to show a pattern."]
    - ["Is the manipulated variable the same as the independent variable?", "Manipulated variable is another name for the independent variable. Responding variable is another name for the dependent one."]
    - ["Why do I need to name the variables?", "Naming them makes your plan clear, because you then know what to change, what to measure and what to keep the same."]
  glossary:
    variable: A variable is anything that can change or be changed in an experiment.
    horizontal: Horizontal means going straight across, from side to side.
    axis: An axis is one of the labelled lines along the bottom and up the side of a graph.
    value: A value is one particular number or setting of a variable.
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
    - {question: "If you have a cold and take nothing for it, do you usually get better or stay ill for ever?", answer: "get better", accepted: ["better", "recover"], wrong: ["stay ill"], smaller: "After a couple of weeks, have most people with colds got better or stayed ill?", why: "You usually get better anyway, so getting better after a treatment does not show that the treatment helped."}
    - {question: "To see whether fertiliser helps, should you compare a plant that gets some with another that gets some or with one that gets none?", answer: "one that gets none", accepted: ["none", "no fertiliser", "without"], wrong: ["another that gets some"], smaller: "Which shows how plants grow without fertiliser, one that gets some or one that gets none?", why: "You compare it with a plant that gets none, because that plant shows how much growth happens without fertiliser."}
    - {question: "If plants with fertiliser and plants without it all grow ten centimetres, how much extra growth did the fertiliser give?", answer: "none", accepted: ["0", "zero", "nothing"], wrong: ["ten centimetres"], smaller: "What is ten take away ten?", why: "The fertiliser gave no extra growth, and you only know that because some plants went without it."}
  beliefs:
    - belief: Thinks that a change after a treatment proves that it worked.
      said: ["the plant grew so the fertiliser worked", "they got better so the medicine must work"]
      counter: {question: "You wear lucky socks and your cold goes in a week, so would it probably have gone or stayed without the socks?", answer: "gone", accepted: ["gone anyway", "it would go"], wrong: ["stayed"], why: "The cold would probably have gone anyway, so you need to know what happens without a treatment before giving it the credit."}
    - belief: Thinks that the control gets no care at all.
      said: ["the control plant gets nothing not even water", "you do not have to look after the control"]
      counter: {question: "In a fertiliser test, the plant with no fertiliser also gets no water and dies, so what most likely killed it?", answer: "having no water", accepted: ["no water", "drying out", "thirst"], wrong: ["having no fertiliser"], why: "Having no water most likely killed it, so a control must get the same care apart from the thing being tested."}
    - belief: Thinks that the control group gets the treatment too.
      said: ["the control group gets the medicine as well", "the control is the one you try the new thing on"]
      counter: {question: "If both groups get the new medicine, how many groups show what happens without it?", answer: "none", accepted: ["0", "zero", "neither"], wrong: ["one", "both"], why: "Neither group shows what happens without the medicine, so one group has to go without it."}
    - belief: Thinks that a control is a spare.
      said: ["the control is a spare in case one dies", "the extra plant is a backup", "the control is just another repeat"]
      counter: {question: "A plant with fertiliser grows twelve centimetres, so to know whether that is extra, do you need a spare with fertiliser or a plant without?", answer: "a plant without", accepted: ["without", "no fertiliser", "none"], wrong: ["a spare with fertiliser"], why: "You need a plant without fertiliser, because the job of a control is to give you something to compare with."}
    - belief: Thinks that nothing should happen to a control.
      said: ["nothing happens to the control", "the control plant will not grow", "if the control changes the test went wrong"]
      counter: {question: "Does hot water in a cup with no wrapping stay hot for ever or cool down?", answer: "cool down", accepted: ["cools", "gets cold", "cool"], wrong: ["stay hot"], why: "The unwrapped cup cools down, so a control can change, and it shows how much change happens anyway."}
    - belief: Thinks that a control group and a control variable are the same.
      said: ["the control group is what you keep the same", "the control is the amount of water", "control group and control variable mean the same"]
      counter: {question: "In a fertiliser test, which can you measure for growth and compare with, the unfed plants or the amount of water?", answer: "the unfed plants", accepted: ["plants", "unfed", "no fertiliser"], wrong: ["the amount of water"], why: "You compare with the unfed plants, which are the control group, while the amount of water is a control variable."}
  transfer: {question: "To test whether salt makes ice melt faster, what should you put on the ice cube that you compare with?", answer: "nothing", accepted: ["no salt"], wrong: ["salt", "sugar"], why: "You put nothing on that cube, so that it shows how fast ice melts without salt."}
  asked:
    - ["Isn't the control a waste if nothing happens to it?", "The control in an experiment gives you the result that all the others are compared with."]
    - ["What is a placebo for?", "A placebo lets both groups in a medicine trial expect to get better, so that only the real medicine differs."]
    - ["Does every experiment need a control group?", "Some experiments just compare several values, such as ramp heights, and have no untreated group."]
    - ["Why use a group instead of one plant?", "Living things vary, so a group stops one unusual plant from misleading you."]
    - ["How do you choose who goes in the control group?", "Scientists choose who goes in a control group at random, so that the groups are likely to be alike at the start."]
    - ["What is a control in an experiment?", "A control is a setup that is just like the others but without the thing being tested."]
    - ["Why can't I just give every plant the fertiliser?", "Plants grow anyway, so you could not tell how much of the growth was caused by the fertiliser."]
    - ["How do I work out what the control should be?", "Copy your test exactly, and leave out only the thing that you are testing."]
    - ["How do I spot the control group in a question?", "Look for the group that gets no treatment, a pretend one or just the usual one."]
    - ["Is a control group the same as a control variable?", "A control group is a set that you compare with, and a control variable is something that you keep the same."]
    - ["Why does the control plant still get water?", "The control needs the same water as the others, so that the thing being tested is the only difference between them."]
    - ["What if the control does just as well as the test group?", "If both groups do equally well, your test gives no evidence that the treatment works, which is a useful thing to find out."]
    - ["What if the control does better than the test group?", "The treatment may be doing harm, or the difference may be chance. Repeat the test to find out."]
    - ["Can a pretend pill really make people feel better?", "A pretend pill can make people feel better, because expecting help can ease feelings such as pain. It does not kill germs."]
    - ["What is in a placebo pill?", "A placebo pill holds something harmless, such as sugar or starch, with no medicine in it."]
    - ["Why aren't people told which pill they have?", "Knowing could change how they feel or what they report. They agree beforehand that they might get either pill."]
    - ["Is it unkind to give ill people a pretend medicine?", "Trials have strict rules to protect people. For a serious illness, the control group usually gets the best treatment already known."]
    - ["Why can't I just compare before and after?", "Things can change by themselves as time passes. A control shows how much would have changed without the treatment."]
    - ["Can I use last year's results as my control?", "Old results make a poor control, because the weather or other things may have been different. Run both groups at the same time."]
    - ["Why is it called a control?", "The word control once meant a check. The control group is a check on what happens without the treatment."]
    - ["What is the experimental group?", "The experimental group is the one that gets the treatment being tested. It is also called the test group."]
  glossary:
    fertiliser: Fertiliser is a substance that gives plants extra minerals to help them grow.
    trial: A trial is a careful test of a medicine or other treatment on people.
    at random: At random means chosen by chance, like names from a hat.
    control variable: A control variable is something that you keep the same during a test.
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
    - {question: "If you time the same toy car down a ramp five times, will the times be exactly the same or slightly different?", answer: "slightly different", accepted: ["different"], wrong: ["exactly the same"], smaller: "Does your thumb press a stopwatch at exactly the same moment each time, or at slightly different moments?", why: "The times will be slightly different, so any one timing may be a little too high or too low."}
    - {question: "Which tells you more about how good someone is at penalties, one kick or twenty kicks?", answer: "twenty kicks", accepted: ["twenty", "20"], wrong: ["one kick"], smaller: "Which is less likely to be just luck, one kick or twenty?", why: "Twenty kicks tell you more, because good and bad luck tend to even out over many tries."}
    - {question: "Three timings are 9, 10 and 11 seconds, so which one best stands for them all?", answer: "10", accepted: ["ten", "10 seconds"], wrong: ["9", "11"], smaller: "Which is in the middle of 9, 10 and 11?", why: "The middle timing, 10, stands for them best, because the low one and the high one balance out."}
  beliefs:
    - belief: Thinks that one careful measurement settles the matter.
      said: ["once is enough if you are careful", "there is no point doing it again"]
      counter: {question: "You carefully plant one seed from a packet and it fails, so are you sure or unsure that all the others will fail?", answer: "unsure", accepted: ["not sure", "cannot tell"], wrong: ["sure"], why: "You are unsure, because that one seed may have been unusual however carefully you planted it."}
    - belief: Thinks that repeating removes every error.
      said: ["repeating always gives the right answer", "an average fixes any mistake"]
      counter: {question: "Scales always read one kilogram too much, so will the mean of ten readings be right or too high?", answer: "too high", accepted: ["high", "too much"], wrong: ["right"], why: "The mean will be too high, because every reading has the same extra kilogram and none cancels it out."}
    - belief: Thinks that repeats must match exactly.
      said: ["if the repeats are not exactly the same you did it wrong", "good scientists always get the exact same number"]
      counter: {question: "Will a champion sprinter's five careful runs all take exactly the same time or slightly different times?", answer: "slightly different", accepted: ["different"], wrong: ["exactly the same"], why: "The times will be slightly different, so small differences between repeats are normal even for an expert."}
    - belief: Thinks that the purpose of repeating is to make a test fair.
      said: ["we repeat it to make it fair", "three goes makes it a fair test", "repeats are for fairness"]
      counter: {question: "One parachute is dropped from higher up than the other in all ten tries, so is the test now fair or still unfair?", answer: "still unfair", accepted: ["unfair", "not fair"], wrong: ["fair"], why: "The test is still unfair, so repeating has a different job, which is to show up chance differences."}
    - belief: Thinks that repeats are practice and only the last or best counts.
      said: ["the first goes are just practice", "you use the last result", "you repeat it to get the best score"]
      counter: {question: "Your timings are 10, 10, 10 and lastly 14 seconds, so is the true time more likely to be near 10 or near 14?", answer: "near 10", accepted: ["10", "ten"], wrong: ["near 14", "14"], why: "The true time is more likely near 10, so the last or biggest reading is no better than the others."}
    - belief: Thinks that trying different values counts as repeating.
      said: ["I did three different heights so I repeated it", "testing three parachutes is three repeats", "changing it each time counts as repeating"]
      counter: {question: "You time a small, a medium and a large parachute once each, so how many timings do you have for the small one?", answer: "1", accepted: ["one", "once"], wrong: ["3", "three"], why: "You have just one timing for it, so nothing has been repeated and you cannot check that timing."}
  transfer: {question: "Which gives a better idea of the height of ten-year-olds, measuring two of them or two hundred?", answer: "two hundred", accepted: ["200"], wrong: ["two"], why: "Two hundred gives a better idea, because a few very tall or short children hardly change the average of so many."}
  asked:
    - ["How many repeats are enough?", "Taking each measurement three times is common in school, but you need more repeats when the results are spread out."]
    - ["Did I do it wrong if my repeats differ?", "Small differences between repeats are normal, even for careful scientists."]
    - ["Why not just pick my best result?", "Picking the result that you like can fool you, while a mean uses all the good readings."]
    - ["Does repeating make a test fair?", "A test is made fair by controlling variables, and repeating shows how much its results vary."]
    - ["Why do other scientists redo an experiment?", "A finding is more trustworthy when other people get it too, using their own equipment."]
    - ["Why do I get different results when I do the same thing?", "Tiny things change each time, such as when you press the stopwatch or how the air is moving."]
    - ["Why is a mean better than one reading?", "Some readings are a bit high and some a bit low. In a mean, those errors partly cancel out."]
    - ["How do I work out the mean of my repeats?", "Add the readings together, and then divide by how many readings there are."]
    - ["Why take three readings instead of two?", "If two readings disagree, you cannot tell which is odd. A third helps to show which to trust."]
    - ["What does reliable mean?", "Reliable results are ones that you can trust to come out much the same when the test is done again."]
    - ["Is the mean the true answer?", "The mean is your best estimate of the true value, but it may still be a little out."]
    - ["Can the mean be a number that I never measured?", "The mean can be a number that you never measured. The mean of four and six is five."]
    - ["What if my repeats are very different from each other?", "Something is probably changing that should stay the same. Check your method, and then take more readings."]
    - ["What if all my repeats are exactly the same?", "Matching repeats are a good sign, though your instrument may just be unable to show the tiny differences."]
    - ["Should I change anything when I repeat a measurement?", "Keep everything the same for a repeat. If you change something, it becomes a different test."]
    - ["Why test twenty seeds instead of one?", "Seeds vary, and one might be dead or unusually strong. Twenty show you what usually happens."]
    - ["Can I use other groups' results as repeats?", "You can use other groups' results if they followed the same method with the same kind of equipment."]
    - ["Does repeating fix a faulty instrument?", "Repeating cannot fix an instrument that is always wrong in the same way, because every reading has the same error."]
    - ["Do I need repeats if I use a computer or a digital timer?", "Repeats still help, because the thing that you are testing varies a little even when the timer is excellent."]
    - ["Is a trial the same as a repeat?", "In a school experiment, a trial is one go at the test. Three trials means doing the same test three times."]
    - ["Should I write down every repeat?", "Write down every reading, so that people can see how closely they agree and can check your mean."]
  glossary:
    reliable: Reliable results come out much the same when the test is done again.
    estimate: An estimate is a value that is close to the true one but may not be exact.
    reading: A reading is the number that you get from a measuring instrument.
    average: An average is one number that stands for what is typical in a set of numbers.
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
    - {question: "A ball bounces 50, 51, 12 and 49 centimetres in four tries, so which number is the odd one out?", answer: "12", accepted: ["twelve", "12 centimetres"], wrong: ["51", "49"], smaller: "Which is far from the rest, 50, 51, 12 or 49?", why: "The odd one out is 12, because it is far from the others, which are all close to 50."}
    - {question: "If you forget to stop a stopwatch at the finish, will that time be too long or too short?", answer: "too long", accepted: ["long"], wrong: ["too short"], smaller: "If the watch keeps running, does the time get too long or too short?", why: "The time will be too long, which shows how one small slip can give a reading far from the rest."}
    - {question: "If one reading looks strange, which is the better way to check it, measuring again or guessing?", answer: "measuring again", accepted: ["measure again", "repeat it"], wrong: ["guessing"], smaller: "Which gives you real evidence, measuring again or guessing?", why: "Measuring again is better, because a new reading is real evidence of whether the strange one was a slip."}
  beliefs:
    - belief: Thinks that results may be changed to fit.
      said: ["just change the odd result so it fits", "rub out results that do not match your prediction"]
      counter: {question: "If you write down a number that you never measured, is it real evidence or made up?", answer: "made up", accepted: ["fake", "not real"], wrong: ["real evidence"], why: "That number is made up, so it tells you nothing about what really happened."}
    - belief: Thinks that the largest result is always the anomaly.
      said: ["the biggest number is the anomaly", "the odd result is always the highest one"]
      counter: {question: "In the readings 30, 31, 5 and 29, which is the odd one out?", answer: "5", accepted: ["five"], wrong: ["31"], why: "The odd one out is 5, so a result can be anomalous by being too low as well as too high."}
    - belief: Thinks that a clear mistake must still go into the mean.
      said: ["you must put every result in the mean even if it was a mistake", "one wrong result cannot change the mean"]
      counter: {question: "Your runs take 10, 10 and 10 seconds, then a watch left running shows 90, so would including the 90 make the mean fairer or too high?", answer: "too high", accepted: ["high", "too big"], wrong: ["fairer"], why: "Including the 90 makes the mean too high, at 30 seconds, when every real run took 10."}
    - belief: Thinks that every set of results has an anomaly.
      said: ["there is always one anomaly", "you always cross one result out", "any result that is a bit different is anomalous"]
      counter: {question: "Your timings are 20, 21, 20 and 22 seconds, so is one far from the rest or are they all close?", answer: "all close", accepted: ["close", "none is far"], wrong: ["one is far from the rest"], why: "They are all close, so small differences are normal and some sets of results have no anomaly."}
    - belief: Thinks that one anomaly ruins the whole experiment.
      said: ["one odd result means the experiment failed", "you have to throw all the results away", "we must start all over again"]
      counter: {question: "Nine of your timings agree and in the tenth you dropped the stopwatch, so how many good timings do you still have?", answer: "9", accepted: ["nine"], wrong: ["0", "none"], why: "You still have nine good timings, so only the odd one needs to be done again."}
    - belief: Thinks that a result is anomalous when it goes against the prediction.
      said: ["it is anomalous because I did not expect it", "it does not match my prediction so it is an anomaly", "surprising results are mistakes"]
      counter: {question: "You expect a ball to bounce 80 centimetres, but it bounces 50, 51 and 50, so which looks wrong, the readings or your prediction?", answer: "my prediction", accepted: ["prediction", "the guess"], wrong: ["the readings"], why: "Your prediction looks wrong, because the readings agree with each other, so none of them is anomalous."}
  transfer: {question: "A cooling drink reads 60, 55, 51, 75 and 44 degrees at equal gaps of time, so which reading should be checked?", answer: "75", accepted: ["75 degrees", "the fourth"], wrong: ["60", "44"], why: "The 75 should be checked, because it jumps up while all the other readings fall steadily."}
  asked:
    - ["How different must a result be to count as anomalous?", "An anomalous result is much further from the others than they are from each other."]
    - ["Is leaving a result out cheating?", "Leaving out a result is honest if you have a good reason and say what you did."]
    - ["Is an odd result always a mistake?", "An odd result that keeps coming back may be showing you something real."]
    - ["Should my line go through the odd point?", "A line of best fit should follow the main pattern, with any anomalous point circled."]
    - ["What do I divide by if I leave one out?", "If you leave a result out of a mean, divide by the number of readings that you actually added up."]
    - ["How do I spot an anomalous result in a table?", "Compare the repeats in each row, and look for one far from the others. Also look for a value that breaks the pattern."]
    - ["How do I spot an anomalous result on a graph?", "Look for a point that lies well away from the line or curve that the other points follow."]
    - ["What causes an anomalous result?", "The cause is often a slip, such as misreading a scale, starting a timer late or writing down the wrong number."]
    - ["Why leave an anomalous result out of the mean?", "One faulty reading can drag the mean far from the true value, so the mean would no longer stand for your good readings."]
    - ["Should I rub out an anomalous result?", "Keep the result in your table and circle it. Then others can see everything that happened."]
    - ["Why can't I just change the odd number to fit?", "A changed number is made up, so it is not evidence. Measure again to get a real one."]
    - ["Is an anomaly the same as an outlier?", "In school science, anomaly and outlier mean much the same, a result that lies far from the rest."]
    - ["Is the biggest result always the anomalous one?", "The biggest result is often perfectly good. An anomalous one can be too big or too small, or just break the pattern."]
    - ["Can there be more than one anomalous result?", "There can be more than one. If there are many, check your method, because something may be changing between tries."]
    - ["Does every experiment have an anomalous result?", "Many experiments have no anomalous results at all. Small differences between repeats do not count."]
    - ["Which result is odd if I only have two?", "With only two readings you cannot tell which is odd, so take some more."]
    - ["What if I cannot repeat the odd measurement?", "Mark the result as odd and suggest what may have caused it. Say clearly whether you used it in your mean."]
    - ["What if I do not know what caused the odd result?", "Say that you do not know, and measure it again. New readings will show whether it was a one-off."]
    - ["Does an anomalous result mean that my experiment failed?", "One anomalous result does not spoil an experiment. Careful scientists get them too, and check them."]
    - ["How can I avoid anomalous results?", "Do each try in exactly the same way, read scales carefully and write each number down straight away."]
    - ["Has an odd result ever led to a discovery?", "Odd results have led to discoveries. Alexander Fleming noticed that bacteria did not grow near some mould, which led to the medicine penicillin."]
  glossary:
    anomaly: An anomaly is a result that does not fit the pattern of the others.
    mean: The mean is the total of the readings divided by how many there are.
    reading: A reading is the number that you get from a measuring instrument.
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
    - {question: "Which tells you how hot some water is, a ruler or a thermometer?", answer: "a thermometer", accepted: ["thermometer"], wrong: ["a ruler"], smaller: "Which does a nurse use to check for a fever, a ruler or a thermometer?", why: "A thermometer tells you how hot water is, because each instrument is made to measure one kind of thing."}
    - {question: "To measure an ant, is it better to use a ruler marked in millimetres or a stick marked only in metres?", answer: "the ruler", accepted: ["millimetres", "ruler"], wrong: ["the stick", "metres"], smaller: "Which has marks closer together than an ant is long, a ruler marked in millimetres or a stick marked only in metres?", why: "The ruler is better, because its marks are close enough together to show something as small as an ant."}
    - {question: "To measure a playground in one go, would you choose a short ruler or a long tape?", answer: "a long tape", accepted: ["tape"], wrong: ["a short ruler"], smaller: "Which could reach right across, a short ruler or a long tape?", why: "A long tape is better, because an instrument needs to be big enough for the amount that you are measuring."}
  beliefs:
    - belief: Thinks that a bigger instrument is always better.
      said: ["the biggest one is the most accurate", "a big jug is best because it holds more"]
      counter: {question: "Which is better for weighing one letter, kitchen scales or scales made for lorries?", answer: "kitchen scales", accepted: ["kitchen"], wrong: ["lorry scales"], why: "Kitchen scales are better, because lorry scales would not notice something as light as a letter."}
    - belief: Thinks that our senses measure well enough.
      said: ["you can tell the temperature just by feeling it", "guessing by eye is as good as measuring"]
      counter: {question: "Will two people who guess a room's temperature by feel always agree or often disagree?", answer: "often disagree", accepted: ["disagree"], wrong: ["always agree"], why: "They will often disagree, so we need an instrument to give a number that everyone can check."}
    - belief: Thinks that more digits mean a correct reading.
      said: ["digital instruments are always right", "more decimal places means it must be correct"]
      counter: {question: "A digital watch shows hundredths of a second but is set an hour slow, so is its time right or wrong?", answer: "wrong", accepted: ["not right", "slow"], wrong: ["right"], why: "The watch's time is wrong, which shows that lots of digits do not make a reading correct."}
    - belief: Thinks that the smallest instrument is always best.
      said: ["the smallest one is always the most accurate", "always pick the one with the tiniest marks", "just use the little one lots of times"]
      counter: {question: "To measure a bucket of water, which gives more chances to spill or lose count, a big jug or a teaspoon?", answer: "a teaspoon", accepted: ["teaspoon", "spoon"], wrong: ["a big jug"], why: "A teaspoon gives more chances for mistakes, so the instrument should suit the size of the amount."}
    - belief: Thinks that mass and volume are measured with the same instrument.
      said: ["you find the mass with a measuring cylinder", "grams and millilitres are the same", "the jug tells you how heavy it is"]
      counter: {question: "One jug is full of feathers and a matching jug is full of sand, so do they weigh the same or different amounts?", answer: "different amounts", accepted: ["different", "sand is heavier"], wrong: ["the same"], why: "They weigh different amounts although they fill the same space, so a jug measures volume and you need a balance for mass."}
    - belief: Thinks that anything with a scale is good enough.
      said: ["a beaker is fine because it has numbers on", "any container with marks will do", "all of them measure just as well"]
      counter: {question: "A beaker has marks only at 50 and 100 millilitres, so would you be measuring or guessing when you pour in 8?", answer: "guessing", accepted: ["guess", "estimating"], wrong: ["measuring"], why: "You would be guessing, so an instrument needs marks close enough together for the amount that you want."}
  transfer: {question: "To measure 5 millilitres of water, would you choose a syringe marked every millilitre or a jug marked every 100 millilitres?", answer: "the syringe", accepted: ["syringe"], wrong: ["the jug"], why: "The syringe is better, because it has a mark at 5 millilitres, while the jug's first mark is far above that."}
  asked:
    - ["Why do units matter?", "A number without a unit is unclear, because five could mean five millimetres or five metres."]
    - ["Why is a measuring cylinder so thin?", "In a thin tube, a small extra volume makes a big change in level that is easy to see."]
    - ["Is a digital instrument always better?", "A digital instrument is easy to read, but it can still give a wrong value."]
    - ["Are millilitres the same as cubic centimetres?", "One millilitre is exactly the same volume as one cubic centimetre."]
    - ["How can I measure something thinner than the marks?", "To measure something very thin, such as a sheet of paper, measure a stack of many and divide by how many there are."]
    - ["Why is a measuring cylinder better than a beaker?", "A measuring cylinder is narrow and has many carefully placed marks. A beaker's few marks are only a rough guide."]
    - ["What is a beaker for if it measures badly?", "A beaker is for holding, mixing and heating liquids."]
    - ["How do I choose the size of a measuring cylinder?", "Choose the smallest one that will hold all your liquid in one go, because it usually has the finest marks."]
    - ["Why are smaller divisions better?", "Smaller divisions leave less to guess between the marks, so you can notice smaller differences."]
    - ["Why not use a small measuring cylinder lots of times?", "Each fill adds a little error, and the errors can add up. You might also lose count."]
    - ["Is a balance the same as weighing scales?", "A balance is the scientist's name for weighing scales. It gives mass in grams or kilograms."]
    - ["What is the difference between a balance and a force meter?", "A balance gives mass in grams. A force meter measures a pull, such as weight, in newtons."]
    - ["How can I measure the volume of a stone?", "Lower the stone into water in a measuring cylinder until it is covered. The rise in the reading is its volume."]
    - ["Is a graduated cylinder the same as a measuring cylinder?", "A graduated cylinder is the same thing as a measuring cylinder. Graduated means marked with a scale."]
    - ["Why is a stopwatch better than a clock?", "A stopwatch starts and stops when you press it, and it shows tenths or hundredths of a second."]
    - ["Why can't I just feel how hot something is?", "Your skin is easily fooled and gives no number, and hot things can burn you. A thermometer gives a reading that others can check."]
    - ["What happens if the amount is too big for the instrument?", "You cannot get a true reading beyond the end of the scale, and you may damage the instrument."]
    - ["How do I measure round something curved?", "Use a bendy tape measure, or wrap string round it and then lay the string along a ruler."]
    - ["Which unit should I use for a length?", "Use millimetres for tiny things, centimetres for things that you can hold, metres for rooms and kilometres for journeys."]
    - ["Why do scientists use metric units?", "Scientists everywhere use the same units so that they can compare results. Metric units also go up in easy tens, hundreds and thousands."]
    - ["What is a data logger for?", "A data logger records readings from a sensor by itself. It is useful for very quick changes or very long experiments."]
  glossary:
    division: A division is the gap between two neighbouring marks on a scale.
    balance: A balance is an instrument for measuring mass.
    measuring cylinder: A measuring cylinder is a tall, narrow container with marks for measuring the volume of a liquid.
    millilitre: A millilitre is a thousandth of a litre, and a teaspoon holds about five.
    syringe: A syringe is a marked tube with a plunger, for drawing up and pushing out liquid.
    unit: A unit is a fixed amount that we measure in, such as a metre or a gram.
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
    - {question: "If empty kitchen scales already show 20 grams, will an apple seem too heavy or too light?", answer: "too heavy", accepted: ["heavy", "heavier"], wrong: ["too light"], smaller: "With 20 extra grams added on, does the apple seem too heavy or too light?", why: "The apple will seem too heavy by 20 grams, so an instrument that starts wrong gives a wrong reading."}
    - {question: "To read a pencil's length straight off a ruler, which number should one end line up with?", answer: "0", accepted: ["zero"], wrong: ["1"], smaller: "Before any length has been counted, are you at zero or at one?", why: "One end should line up with 0, because a ruler's numbers count the distance from that mark."}
    - {question: "If you measure your height five times in thick boots, how many of the five readings will be too tall?", answer: "all five", accepted: ["5", "five", "all"], wrong: ["one", "none"], smaller: "If the boots add height every time, are all five readings too tall or just one?", why: "All five readings will be too tall, so repeating cannot remove a mistake that is made every time."}
  beliefs:
    - belief: Thinks that readings that agree must be correct.
      said: ["if you get the same answer every time it must be right", "precise means the same as accurate"]
      counter: {question: "A clock is always ten minutes fast and three people read the same time from it, so is that time right or wrong?", answer: "wrong", accepted: ["ten minutes fast", "not right"], wrong: ["right"], why: "The time is wrong although all three agree, so readings can match each other and still be far from the truth."}
    - belief: Thinks that the end number on a ruler is always the length.
      said: ["you just read the number at the end", "you start measuring from the 1"]
      counter: {question: "An eraser lies from the 1 centimetre mark to the 4 centimetre mark, so how many centimetres long is it?", answer: "3", accepted: ["three", "3 cm"], wrong: ["4"], why: "The eraser is 3 centimetres long, as 4 take away 1 is 3, so the end number only works if you start at zero."}
    - belief: Thinks that every mark on a scale is worth one.
      said: ["each little line on a scale is always worth one", "you just count the marks in ones"]
      counter: {question: "A jug's scale goes from 0 to 100 millilitres in ten equal steps, so how many millilitres is each step?", answer: "10", accepted: ["ten", "10 ml"], wrong: ["1"], why: "Each step is 10 millilitres, as 100 divided by 10 is 10, so a mark can be worth more than one."}
    - belief: Thinks that it does not matter where you look from.
      said: ["you can read it from any angle", "looking from above is fine", "it does not matter where your eye is"]
      counter: {question: "Hold up a finger and move your head sideways, so does the finger line up with the same thing behind it or something different?", answer: "something different", accepted: ["different", "it moves"], wrong: ["the same thing"], why: "It lines up with something different, and a water level also lines up with the wrong mark when seen from an angle."}
    - belief: Thinks that water is read at the top edge of its curve.
      said: ["you read the top of the curve", "read where the water touches the glass", "use the highest bit of the water"]
      counter: {question: "Water creeps up the glass in a very thin rim, so would reading the top of that rim give too much or too little?", answer: "too much", accepted: ["too high", "more"], wrong: ["too little"], why: "Reading the rim gives too much, because nearly all of the surface is lower, at the bottom of the curve."}
    - belief: Thinks that every error is a careless mistake.
      said: ["errors only happen if you are careless", "if I am careful it will be exactly right", "an error means I did it wrong"]
      counter: {question: "You very carefully use a tape measure that has stretched, so will your answer be exactly right or a bit wrong?", answer: "a bit wrong", accepted: ["wrong", "not right"], wrong: ["exactly right"], why: "Your answer will be a bit wrong, so an error can come from the instrument even when you take care."}
  transfer: {question: "If you weigh flour in a bowl and forget to allow for the bowl, is your figure for the flour too high or too low?", answer: "too high", accepted: ["high"], wrong: ["too low"], why: "Your figure is too high, because the scales are weighing the bowl as well as the flour."}
  asked:
    - ["Why does the water's surface curve?", "The surface of water in a measuring cylinder curves because water clings to glass and creeps up the sides a little."]
    - ["Why does it matter where my eye is?", "If you read a scale from an angle, the level or pointer seems to line up with the wrong mark."]
    - ["How can I check an instrument?", "You can check an instrument by using it to measure something whose value you already know."]
    - ["Can I fix results with a zero error?", "If an instrument always reads too high by a known amount, you can take that amount off each reading."]
    - ["Can a measurement ever be perfect?", "Every measurement of something like length or time has a little uncertainty."]
    - ["What is the difference between accurate and precise?", "Accurate readings are close to the true value. Precise readings are close to each other, even if they are all wrong."]
    - ["How can readings be precise but not accurate?", "A faulty instrument can give the same wrong answer every time, like darts landing close together but far from the bullseye."]
    - ["Why do I read the bottom of the water's curve?", "The marks are made to be read there. The higher edge is only a thin rim of water clinging to the sides."]
    - ["What does eye level mean?", "Eye level means that your eye is at the same height as the thing you are reading, so you look straight across."]
    - ["Why must a measuring cylinder stand on a flat table?", "If the cylinder tilts, the water is higher on one side than the other, so the reading is wrong."]
    - ["Why must a balance read zero first?", "Whatever the empty balance shows gets added to every reading, which makes them all wrong."]
    - ["How do I weigh something without counting its container?", "Put the empty container on the balance and press the zero button. Or weigh the container first and take its mass away."]
    - ["Why not measure from the very end of the ruler?", "Many rulers have a blank bit before the zero mark, so starting at the end makes your reading too short."]
    - ["Can I measure with a broken ruler?", "A broken ruler still works, if it has no sharp edge. Start at any clear mark, and take that number away from the reading at the other end."]
    - ["How do I work out what each mark on a scale is worth?", "Find the difference between two numbered marks, and divide it by the number of gaps between them."]
    - ["What if the reading is between two marks?", "Use the nearer mark, or the halfway value if the reading is right in the middle."]
    - ["Why must I wait before reading a thermometer?", "A thermometer takes time to reach the temperature of what it is in. Read it once it stops changing."]
    - ["Should I take the thermometer out to read it?", "Keep a laboratory thermometer in the liquid while you read it, or it will start changing to the air's temperature."]
    - ["What is the difference between random and systematic errors?", "Random errors make readings a bit high or a bit low by chance. A systematic error pushes them all the same way."]
    - ["Why doesn't taking a mean fix a zero error?", "Every reading is wrong by the same amount in the same direction, so the mean is wrong by that amount too."]
    - ["Why is timing by hand never exact?", "You take a moment to react, so you press the button slightly early or late. This matters most for very short times."]
  glossary:
    zero error: A zero error is when an instrument does not read zero when it should.
    true value: The true value is the answer that a perfect measurement would give.
    uncertainty: Uncertainty is how far out a measurement might be.
    scale: A scale is the row of marks and numbers on a measuring instrument.
    balance: A balance is an instrument for measuring mass.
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
    - {question: "What time is halfway between two minutes and four minutes?", answer: "three minutes", accepted: ["3", "three"], wrong: ["there is none"], smaller: "Which whole number lies between two and four?", why: "Three minutes is halfway, which shows that time has real values in between the ones that you measure."}
    - {question: "Are wood, glass and steel separate kinds of thing or points on a number line?", answer: "separate kinds", accepted: ["kinds", "separate"], wrong: ["points on a number line"], smaller: "Do wood and glass name separate kinds or numbers?", why: "Wood, glass and steel are separate kinds, so there are no in-between values for a line to pass through."}
    - {question: "A plant is 4 centimetres tall on Monday and 6 on Wednesday, so about how tall was it on Tuesday?", answer: "about 5 centimetres", accepted: ["5", "five"], wrong: ["0", "10"], smaller: "Which whole number lies between four and six?", why: "It was about 5 centimetres tall, because a plant grows through all the heights in between, which a line can show."}
  beliefs:
    - belief: Thinks that any points can be joined with a line.
      said: ["you should always join the points", "a line graph works for any results"]
      counter: {question: "On a chart of favourite pets, what real pet lies halfway between cat and goldfish?", answer: "none", accepted: ["nothing", "there is not one"], wrong: ["a dog"], why: "There is no pet halfway between them, so a line joining cat to goldfish would stand for nothing."}
    - belief: Thinks that any results with numbers need a line graph.
      said: ["if there are numbers it has to be a line graph", "bar charts cannot show measurements"]
      counter: {question: "You measure the heights of an oak, a pine and a birch, so do names or numbers go along the bottom of your chart?", answer: "names", accepted: ["the names", "tree names"], wrong: ["numbers"], why: "Names go along the bottom, so a bar chart suits these results even though the heights are numbers."}
    - belief: Thinks that a graph is a picture of what happened.
      said: ["a line going up means it went up a hill", "the graph shows the path that it took"]
      counter: {question: "A graph of a kettle's temperature slopes upwards, so is the kettle climbing or getting hotter?", answer: "getting hotter", accepted: ["hotter", "heating up"], wrong: ["climbing"], why: "The kettle is getting hotter, because a graph's line shows how a measurement changes and is not a picture of a path."}
    - belief: Thinks that the choice of graph is just a matter of taste.
      said: ["you can use whichever graph you like", "bar charts are best because they are easier", "pick the one that looks nicest"]
      counter: {question: "You took temperatures at two and four minutes, so which helps you read off three minutes, two separate bars or a line joining the points?", answer: "a line", accepted: ["line", "the line joining the points"], wrong: ["two separate bars"], why: "A line lets you read off the value in between, so each kind of graph suits a different job."}
    - belief: Thinks that the numbers on an axis can be spaced in any way.
      said: ["just write your results along the axis", "the numbers do not need equal gaps", "put each number on the next line"]
      counter: {question: "If 1, 2 and 100 are written with equal gaps along an axis, will the two jumps look the same size or different?", answer: "the same size", accepted: ["same", "equal"], wrong: ["different"], why: "The jumps look the same although one is far bigger, so an axis must go up in equal steps."}
    - belief: Thinks that a pie chart suits any results.
      said: ["a pie chart works for everything", "use a pie chart for the temperatures", "pie charts show how things change"]
      counter: {question: "A drink is 60 degrees and later 40 degrees, so are those two slices of one whole or readings at different times?", answer: "readings at different times", accepted: ["readings", "different times"], wrong: ["slices of one whole"], why: "They are readings at different times, so a pie chart, which shares out one whole, would make no sense."}
  transfer: {question: "You measure a spring's length with loads of 100, 200 and 300 grams, so is a bar chart or a line graph better for estimating its length at 250 grams?", answer: "a line graph", accepted: ["line"], wrong: ["a bar chart"], why: "A line graph is better, because loads can have in-between values, and you can read the length at 250 grams from the line."}
  asked:
    - ["Which variable goes along the bottom?", "On a graph, the thing that you changed usually goes along the bottom, and the thing that you measured goes up the side."]
    - ["Why are there gaps between the bars?", "The gaps between the bars of a bar chart show that the categories are separate."]
    - ["When do I use a pie chart?", "A pie chart shows how one whole is shared into parts."]
    - ["When do I use a scatter graph?", "A scatter graph shows whether two measurements are linked, such as the heights and arm spans of many people."]
    - ["What does a flat line mean?", "A flat line on a graph means that the measurement stayed the same while the other variable changed."]
    - ["How do I choose between a bar chart and a line graph?", "Look at what goes along the bottom. Names or groups need a bar chart, and measured numbers usually need a line graph."]
    - ["Why can't I join up the tops of the bars?", "A line would suggest values between the bars, but there is nothing halfway between two groups such as cats and dogs."]
    - ["Why is a line graph good for changes over time?", "Time runs on smoothly between your readings, and the line shows when the measurement rose, fell or stayed steady."]
    - ["Can a bar chart show numbers?", "A bar chart does show numbers, as the heights of its bars. Each bar belongs to a separate group."]
    - ["Why draw a graph when I already have a table?", "A graph lets you see patterns and odd results at a glance, which is hard in a list of numbers."]
    - ["What is continuous data?", "Continuous data comes from measuring things that can have any value in between, such as height, time or temperature."]
    - ["What is discrete data?", "Discrete data can only have certain separate values, such as the number of pets that you own."]
    - ["Which graph should I use for shoe sizes?", "A bar chart suits shoe sizes, because they come in separate steps and you count the people with each size."]
    - ["Should I join the dots or draw a line of best fit?", "In science you usually draw a line of best fit, because each point may be a little out."]
    - ["Does a line graph have to be straight?", "The line can be straight or curved. It should follow the pattern of your points."]
    - ["Does an axis have to start at zero?", "The number axis of a bar chart should start at zero, or the bars mislead. A line graph can start elsewhere if it is clearly labelled."]
    - ["How do I choose the scale for a graph?", "Go up in equal, easy steps, such as twos, fives or tens, so that your biggest value fits and the points fill most of the grid."]
    - ["Why do the axes need labels and units?", "Without labels and units, nobody can tell what the numbers stand for."]
    - ["Does the order of the bars matter?", "Bars for named groups can go in any order. Tallest to shortest often makes them easier to compare."]
    - ["Can I put two lines on one graph?", "You can draw two lines on the same axes to compare them. Add a key to show which is which."]
    - ["Is a histogram the same as a bar chart?", "A histogram is different. Its bars stand for ranges of a measurement, such as height, so they touch with no gaps."]
  glossary:
    bar chart: A bar chart uses bars of different heights to compare separate groups.
    line graph: A line graph uses points and a line to show how one measurement changes with another.
    variable: A variable is anything that can change or be changed in an experiment.
    estimate: To estimate is to work out a value that is close but may not be exact.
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
    - {question: "A car rolls 1 metre from a low ramp and 3 metres from a high ramp, so which ramp sent it further?", answer: "the high ramp", accepted: ["high", "higher"], wrong: ["the low ramp"], smaller: "Which gave 3 metres, the low ramp or the high ramp?", why: "The high ramp sent it further, and comparing results like this is how you find a pattern."}
    - {question: "If you have only tasted one apple from a tree and it was sweet, are you sure or unsure that every apple on it is sweet?", answer: "unsure", accepted: ["not sure", "cannot tell"], wrong: ["sure"], smaller: "Are you sure or unsure how an apple tastes before anyone has tried it?", why: "You are unsure, because you tasted only one, so a test cannot tell you for certain about things that were not tested."}
    - {question: "You expected a ball to sink but it floats every time, so should you report that it sinks or that it floats?", answer: "that it floats", accepted: ["floats"], wrong: ["that it sinks"], smaller: "Which did you really see, sinking or floating?", why: "You report that it floats, because what you say must come from what happened, whatever you expected."}
  beliefs:
    - belief: Thinks that things that happen together must cause each other.
      said: ["if two things go up together one causes the other", "a pattern proves the cause"]
      counter: {question: "More umbrellas are up on days with more puddles, so what really causes both?", answer: "rain", accepted: ["the rain", "wet weather"], wrong: ["umbrellas"], why: "Rain causes both the umbrellas and the puddles, so two things can go together without either causing the other."}
    - belief: Thinks that a pattern must go on for ever.
      said: ["the pattern will always carry on", "if some is good then more is always better"]
      counter: {question: "A child grows six centimetres a year, so at forty will she be over three metres tall or have stopped growing?", answer: "stopped growing", accepted: ["stopped"], wrong: ["over three metres"], why: "She will have stopped growing, so a pattern may not carry on beyond the part that was measured."}
    - belief: Thinks that a conclusion must match the prediction.
      said: ["the conclusion has to agree with my prediction", "if my prediction was wrong the results must be wrong"]
      counter: {question: "You predict a dry day and it pours all day, so which was wrong, the prediction or the rain gauge?", answer: "the prediction", accepted: ["prediction"], wrong: ["the rain gauge"], why: "The prediction was wrong, so when careful results disagree with what you expected, you go with the results."}
    - belief: Thinks that a conclusion just repeats a result.
      said: ["the conclusion is that it took thirty seconds", "you just write the numbers again", "the conclusion is what we did"]
      counter: {question: "Which tells a friend how heat affects dissolving, \"it took thirty seconds\" or \"hotter water dissolved it faster\"?", answer: "hotter water dissolved it faster", accepted: ["hotter", "the second", "faster"], wrong: ["it took thirty seconds"], why: "The sentence about hotter water does, because a conclusion links what you changed to what happened."}
    - belief: Thinks that any true statement is supported by the results.
      said: ["it is true so it is the right conclusion", "I already know it so the results show it", "everyone knows that so it must be the conclusion"]
      counter: {question: "You test only how water affects plants, so do your results tell you about water or about light?", answer: "about water", accepted: ["water"], wrong: ["about light", "both"], why: "They tell you only about water, so even a true fact about light is not a conclusion from this test."}
    - belief: Thinks that a bigger time means faster.
      said: ["the biggest time is the fastest", "more seconds means it dissolved quicker", "the highest number always wins"]
      counter: {question: "One runner takes ten seconds and another takes twenty over the same track, so which time belongs to the faster runner?", answer: "ten seconds", accepted: ["ten", "10"], wrong: ["twenty seconds", "20"], why: "The faster runner takes ten seconds, so a shorter time in your results means that something happened faster."}
  transfer: {question: "A fertiliser helped bean plants in a test, so does the test tell you about beans or about all plants?", answer: "about beans", accepted: ["beans", "only beans"], wrong: ["all plants"], why: "The test tells you about beans, because no other plants were tested and they might behave differently."}
  asked:
    - ["Did my experiment fail if my prediction was wrong?", "An experiment that shows a prediction to be wrong has still taught you something."]
    - ["How is a conclusion different from a result?", "A result is what you measured, and a conclusion is what the results show when taken together."]
    - ["How do I word a pattern?", "To describe a pattern in results, name both variables, as in \"the higher the ramp, the further the car rolled\"."]
    - ["How can I show that one thing causes another?", "To show that one thing causes another, do a fair test, changing only the first and seeing whether the second changes."]
    - ["What if there is no pattern?", "If your results show no pattern, you can say that the test found no clear effect, which is a proper conclusion."]
    - ["How do I write a conclusion?", "Answer the question that you tested by saying what pattern you found. Then give some of your results as evidence."]
    - ["How do I find the pattern in a table?", "Put the thing that you changed in order from least to most. Then see whether the results rise, fall or stay level."]
    - ["What does it mean for evidence to support a conclusion?", "Evidence supports a conclusion when the results give a good reason to believe it."]
    - ["Why can't I say that all metals are magnetic after testing two?", "The metals that you did not test might be different. In fact copper, aluminium and gold do not stick to a magnet."]
    - ["How many things must I test before I can be sure?", "Testing more things, of more kinds, makes you more confident. You can never be completely sure about ones that nobody has tested."]
    - ["Does one experiment prove that my idea is true?", "One experiment can support your idea, but cannot prove it for ever. Confidence grows as more tests agree."]
    - ["Why doesn't a pattern prove that one thing causes another?", "A third thing might cause both, or the pattern might be chance."]
    - ["Why do ice cream sales and sunburn go up together?", "Sunny weather makes people buy more ice cream, and it also burns their skin. Neither one causes the other."]
    - ["Should I put numbers in my conclusion?", "A few numbers from your results make a conclusion stronger, because they show the evidence for it."]
    - ["Should a conclusion explain why it happened?", "Give the pattern first. You can then suggest why, using science that you know, but keep that apart from what you measured."]
    - ["Can I use things that I already know in my conclusion?", "What you know can help to explain your results. The claim itself must be one that your results show."]
    - ["Can I change my prediction after seeing the results?", "Leave your prediction as it was, and say whether the results agreed with it. That is the honest record."]
    - ["What if my results are only slightly different from each other?", "A tiny difference may just be chance. Repeat the test and see whether the same difference keeps appearing."]
    - ["What if my friend gets a different conclusion?", "Compare your methods and results to look for a difference, and then test again."]
    - ["Can I say what would happen beyond the values that I tested?", "You can predict it, but you cannot be sure, because the pattern may change outside the range that you tested."]
    - ["Is a conclusion the same as an evaluation?", "A conclusion says what you found, and an evaluation says how good the test was and how to improve it."]
  glossary:
    prediction: A prediction is what you expect to happen.
    claim: A claim is something that a person says is true.
    exception: An exception is a case that does not follow the rule.
    rain gauge: A rain gauge is a container that measures how much rain has fallen.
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
    - {question: "You wake up and find wet grass outside, so which did you really see, the wet grass or rain falling?", answer: "the wet grass", accepted: ["grass", "wet"], wrong: ["rain falling"], smaller: "If you were asleep all night, did you see rain falling or only the wet grass?", why: "You really saw only the wet grass, so the rain is something that you worked out in your head."}
    - {question: "Rain, dew and a hose can all wet a lawn, so does wet grass have one possible cause or several?", answer: "several", accepted: ["three", "many", "more than one"], wrong: ["one"], smaller: "Are rain, dew and a hose one cause or several?", why: "Wet grass has several possible causes, so an explanation can be wrong even when what you saw is right."}
    - {question: "Which can you check just by looking, that a dog is wagging its tail or why it is wagging?", answer: "that it is wagging", accepted: ["the first", "its tail"], wrong: ["why"], smaller: "Which can you see, a dog's tail or its thoughts?", why: "You can see that the tail is wagging, but the reason for it has to be worked out."}
  beliefs:
    - belief: Thinks that a likely explanation counts as an observation.
      said: ["if it is obvious why it happened then that is an observation", "seeing a puddle is the same as seeing it rain"]
      counter: {question: "You find a cat beside a broken vase, so did you see the cat break it or only guess that?", answer: "only guess", accepted: ["guess", "worked it out"], wrong: ["saw it"], why: "You only guessed that the cat broke it, so even a likely explanation is different from something that you saw."}
    - belief: Thinks that observations use only the eyes.
      said: ["observing only means looking", "hearing something is not an observation"]
      counter: {question: "With your eyes shut, which part of your body can still notice that a bell is ringing?", answer: "my ears", accepted: ["ears", "ear"], wrong: ["none"], why: "Your ears notice the bell, so you can observe with other senses as well as your eyes."}
    - belief: Thinks that an inference is just a wild guess.
      said: ["an inference is just a random guess", "any explanation is as good as any other"]
      counter: {question: "Small paw prints cross the snow in a garden, so which is the better explanation, a cat or a horse?", answer: "a cat", accepted: ["cat"], wrong: ["a horse", "both the same"], why: "A cat is the better explanation because it fits the prints, so a good inference is based on evidence."}
    - belief: Thinks that an inference and a prediction are the same.
      said: ["an inference says what will happen next", "predicting and inferring are the same", "a prediction explains what happened"]
      counter: {question: "You see a puddle and say \"it must have rained\", so are you explaining something that has happened or saying what will happen?", answer: "explaining something that has happened", accepted: ["explaining", "has happened", "the past"], wrong: ["saying what will happen"], why: "You are explaining something that has happened, which is an inference, while a prediction looks ahead."}
    - belief: Thinks that any true statement is an observation.
      said: ["it is an observation because it is true", "if it turns out right it was an observation", "inferences are the wrong ones"]
      counter: {question: "You smell toast from your bedroom and rightly say that Dad is cooking, so did you see him or work it out?", answer: "work it out", accepted: ["worked it out", "inferred", "guess"], wrong: ["see him"], why: "You worked it out, so it is an inference even though it was right."}
    - belief: Thinks that opinions are observations.
      said: ["the flower is pretty is an observation", "I can see that it is nice", "saying it looks horrible is observing"]
      counter: {question: "Which could everyone check and agree on, that a flower has five petals or that it is the prettiest?", answer: "that it has five petals", accepted: ["five petals", "petals", "the first"], wrong: ["that it is the prettiest"], why: "Everyone can check the five petals, so that is an observation, while prettiest is an opinion."}
  transfer: {question: "Which is an observation, that a fossil tooth is pointed or that its owner ate meat?", answer: "the tooth is pointed", accepted: ["pointed", "the first"], wrong: ["its owner ate meat"], why: "The pointed tooth is the observation, because you can see its shape, while the meat eating is worked out from it."}
  asked:
    - ["Is a measurement an observation?", "A measurement is an observation that has a number and a unit."]
    - ["Are inferences bad?", "Scientists need inferences to explain things, and they test each one against more evidence."]
    - ["Can an observation be wrong?", "Senses and instruments can mislead, so scientists repeat observations and compare them."]
    - ["How do I spot an inference?", "An inference usually says why something happened, or describes something that nobody noticed directly."]
    - ["Should I use all my senses?", "Look and listen freely in an experiment, but never taste anything, and touch or smell only when a teacher says that it is safe."]
    - ["What is the difference between an observation and an inference?", "An observation is what you notice or measure. An inference is what you think that it means."]
    - ["Is an inference just a guess?", "An inference is more than a guess, because it is based on clues and on what you already know."]
    - ["What is the difference between an inference and a prediction?", "An inference explains something that you have noticed. A prediction says what you expect to find next."]
    - ["Is an inference the same as a hypothesis?", "Inferences and hypotheses are closely linked. An inference becomes a hypothesis when you state it clearly as an idea to be tested."]
    - ["Is it still an inference if I am sure that I am right?", "An idea is still an inference if you worked it out, however sure you feel."]
    - ["Can two people make different inferences from the same thing?", "Two people can see the same wet grass, and one may think of rain while the other thinks of dew."]
    - ["How can I check an inference?", "Look for more evidence. If rain wet the grass, then the road and the roofs should be wet too."]
    - ["Is hearing or smelling something an observation?", "Hearing and smelling are both ways of observing. Anything that you notice with your senses counts."]
    - ["Is it still an observation if I use a microscope?", "What you see through a microscope is an observation. Instruments just help your senses to notice more."]
    - ["Is saying that a dog is happy an observation?", "Saying that a dog is happy is an inference. What you observe is its wagging tail."]
    - ["Why is saying that a plant needs minerals an inference?", "You cannot see what a plant needs. You see yellow leaves and work out a possible reason."]
    - ["Is an opinion the same as an inference?", "An inference can be checked against evidence, while an opinion, such as liking a colour, is a personal feeling."]
    - ["Why do scientists keep observations and inferences apart?", "If an explanation turns out to be wrong, the observations are still useful, and others can try a better explanation."]
    - ["What are qualitative and quantitative observations?", "A quantitative observation uses numbers, such as five petals. A qualitative one describes in words, such as yellow petals."]
    - ["How do I write a good observation?", "Write exactly what you noticed, with measurements if you can, and leave out why you think it happened."]
    - ["How can scientists know about things that nobody saw?", "Scientists make inferences from clues that are left, such as fossils, and check whether many different clues agree."]
  glossary:
    opinion: An opinion is what someone feels or thinks about a thing, such as whether it is pretty.
    evidence: Evidence is the observations and measurements that support or count against an idea.
    dew: Dew is drops of water that form from the air on cool surfaces at night.
    senses: Your senses include sight, hearing, smell, taste and touch.
    observation: An observation is something that you notice or measure.
    inference: An inference is an explanation worked out from evidence.
    prediction: A prediction is what you expect to happen.
    hypothesis: A hypothesis is a suggested explanation that can be tested.

- topic: Asking a question that science can test
  idea: A testable question can be answered by observing or measuring, and it says clearly what will be compared and what will be measured.
  problems:
    - "Which can be tested by experiment: are roses the prettiest flowers, or do roses last longer in cold water? Whether roses last longer in cold water."
    - How could the question of which paper towel is best be improved? Ask which towel soaks up the most water.
    - Priya grows seeds at three temperatures and counts how many sprout. What question is she testing? How temperature affects the number of seeds that sprout.
  facts:
    - A scientific question can be answered with evidence from observing or measuring.
    - A question about what is nicest or prettiest asks for an opinion, so an experiment cannot settle it.
    - A question for a fair test names one thing to change and one thing to measure.
    - A vague word, such as best, needs to be replaced with something that can be measured.
    - Some scientific questions are answered by watching, counting or looking for patterns, without changing anything.
  steps:
    - {question: "Which could a ruler settle, which of two flowers is taller or which is prettier?", answer: "which is taller", accepted: ["taller", "height", "the first"], wrong: ["which is prettier"], smaller: "Does a ruler measure height or prettiness?", why: "A ruler can settle which is taller, so some questions can be answered by measuring while others are matters of taste."}
    - {question: "Which tells you exactly what to measure, \"which ball is best\" or \"which ball bounces highest\"?", answer: "which ball bounces highest", accepted: ["bounces highest", "highest", "the second"], wrong: ["which ball is best"], smaller: "Could you use a metre stick to measure how good a ball is or how high it bounces?", why: "Asking which bounces highest tells you what to measure, while best could mean many different things."}
    - {question: "You drop one ball on grass, wood and carpet and measure each bounce, so are you finding out about the surfaces or about different balls?", answer: "the surfaces", accepted: ["surfaces", "surface", "the floor"], wrong: ["different balls"], smaller: "Which did you change, the surface or the ball?", why: "You are finding out about the surfaces, because a test tells you about the thing that you changed."}
  beliefs:
    - belief: Thinks that an experiment can settle a matter of taste.
      said: ["you can test which colour is nicest", "science can prove which music is best", "just look and see which is prettiest"]
      counter: {question: "You love olives and your friend hates them, so does that mean one of you measured wrongly or that your tastes differ?", answer: "our tastes differ", accepted: ["tastes differ", "different tastes", "differ"], wrong: ["one of us measured wrongly"], why: "Your tastes differ, so no measurement could show that one of you is right."}
    - belief: Thinks that a question is testable because it is about a science topic.
      said: ["it is scientific because it is about animals", "any question about plants is testable", "it has science words in it"]
      counter: {question: "The question \"are tigers cuter than lions\" is about animals, so is it settled by measuring or is it an opinion?", answer: "an opinion", accepted: ["opinion", "taste"], wrong: ["by measuring"], why: "It is an opinion, so being about nature is not enough to make a question testable."}
    - belief: Thinks that a vague question is clear enough.
      said: ["which is best is a good question", "everyone knows what better means", "you do not need to say what you will measure"]
      counter: {question: "One paper towel is strongest and another soaks up most, so does \"which is best\" have one clear answer or more than one?", answer: "more than one", accepted: ["more", "two", "not clear"], wrong: ["one clear answer"], why: "It has more than one answer, so a question must say what will be measured."}
    - belief: Thinks that a bigger question makes a better investigation.
      said: ["a big question is better", "ask about everything at once", "how do plants work is a good one to test"]
      counter: {question: "Which could you answer with two pots in two weeks, how plants work or whether cress grows taller in the dark?", answer: "whether cress grows taller in the dark", accepted: ["cress", "the second", "taller in the dark"], wrong: ["how plants work"], why: "You could answer the cress question, because a small, clear question fits one test."}
    - belief: Thinks that science can only answer questions by changing something.
      said: ["it is only science if you do an experiment", "watching things is not science", "you always have to change something"]
      counter: {question: "Scientists cannot move the Moon, so do they find out how its shape seems to change by changing it or by watching it?", answer: "by watching it", accepted: ["watching", "observing", "looking"], wrong: ["by changing it"], why: "They watch it and keep records, so careful observing can answer a scientific question too."}
  transfer: {question: "Which can be tested by measuring, whether snails are horrible or whether snails move faster on wet ground?", answer: "whether snails move faster on wet ground", accepted: ["faster", "wet ground", "the second"], wrong: ["whether snails are horrible"], why: "You can time snails on wet and dry ground, while calling them horrible is an opinion."}
  asked:
    - ["What makes a question testable?", "A question is testable when you could answer it by observing or measuring something."]
    - ["Why can't science test which flower is prettiest?", "Prettiness depends on who is looking, so there is no measurement that everyone would agree settles it."]
    - ["Can't I just take a vote on which is nicest?", "A vote answers a different question, which one most people prefer. That can be tested, but it does not make anyone's taste wrong."]
    - ["What is wrong with asking which is best?", "Best could mean strongest, cheapest or fastest. You need to say which, so that you know what to measure."]
    - ["How do I turn my idea into a testable question?", "Choose one thing to change and one to measure. Then ask how the first affects the second."]
    - ["How can I tell what question an experiment was testing?", "Find what was changed and what was measured. The question was how the first affects the second."]
    - ["Can a why question be tested?", "A why question can be tackled by suggesting a possible reason, and then testing what that reason predicts."]
    - ["Can a testable question have a yes or no answer?", "A testable question can have a yes or no answer, such as whether salt makes ice melt faster."]
    - ["Is a question the same as a hypothesis?", "The question asks something, and a hypothesis is a possible answer that you can test."]
    - ["Are opinion questions bad questions?", "Opinion questions can be interesting and important. They just cannot be settled by an experiment."]
    - ["Can science tell us what is right and wrong?", "Science can show what is likely to happen if we do something. People must still decide what is kind or fair."]
    - ["Can science answer every question?", "Science can only answer questions where evidence can be gathered, and many of those are still unsolved."]
    - ["Where do scientists get their questions from?", "Questions often come from noticing something puzzling, from a problem that needs solving or from earlier results."]
    - ["Can I test a question if someone already knows the answer?", "You can test it anyway. Checking what others have found is an important part of science."]
    - ["What if my question is too big to test?", "Split a big question into smaller questions, and test one at a time."]
    - ["How do scientists test questions about stars or dinosaurs?", "Scientists work out what they should find if an idea is right, and then look for it with telescopes or in rocks."]
    - ["Why do I need a question before I start?", "The question tells you what to change, what to measure and what equipment you need."]
    - ["What if my question is not safe to test?", "Do not test anything that could hurt a person or an animal. Ask a teacher to help you find a safe question or look it up."]
  glossary:
    testable: A testable question is one that can be answered by observing or measuring.
    opinion: An opinion is what someone feels or thinks about a thing, such as whether it is pretty.
    evidence: Evidence is the observations and measurements that support or count against an idea.
    vague: Something vague is not clear or exact.
    investigation: An investigation is a planned way of finding the answer to a question.

- topic: Making a hypothesis and a prediction
  idea: A hypothesis is an idea that can be tested, and a prediction says what should happen in a test if that idea is right.
  problems:
    - Zara says that if the water is warmer, the sugar will dissolve faster because its particles move faster. What is this? A prediction based on a hypothesis.
    - What must be true of a scientific hypothesis? It must be possible to test it.
    - Tom's results do not support his hypothesis. What should he do? Check them, report them honestly and change his hypothesis.
  facts:
    - A hypothesis is a suggested explanation that can be tested.
    - A prediction says what you expect to happen, and it is made before the test.
    - A good prediction says how the result will change, and gives a reason.
    - A useful hypothesis could be shown to be wrong by some possible result.
    - Results that match a prediction support the hypothesis, but do not prove it for certain.
    - When careful results do not match a prediction, the hypothesis should be changed or dropped.
  steps:
    - {question: "Your torch will not light and you think that its battery is flat, so is that a proven fact or an idea to check?", answer: "an idea to check", accepted: ["idea", "to check", "a guess"], wrong: ["a proven fact"], smaller: "If the bulb might be broken instead, is the flat battery a fact or an idea?", why: "It is an idea to check, because it would explain the dark torch but has not been tested yet."}
    - {question: "If a flat battery really is a torch's only problem, what should happen when you put in a new one?", answer: "it should light", accepted: ["light", "it works", "turns on"], wrong: ["it stays dark"], smaller: "With its only problem fixed, will the torch light or stay dark?", why: "The torch should light, so a good idea tells you what to expect before you try it."}
    - {question: "A torch stays dark even with a good new battery, so should you stick with blaming the battery or think of another cause?", answer: "think of another cause", accepted: ["another cause", "another", "change it", "think again"], wrong: ["stick with blaming the battery"], smaller: "If a new battery did not help, was the problem just the battery or something else?", why: "You should think of another cause, because a test can show that an idea does not fit what happens."}
  beliefs:
    - belief: Thinks that a hypothesis is a wild guess.
      said: ["a hypothesis is just a guess", "you can say anything for a prediction", "you do not need a reason"]
      counter: {question: "A plant is drooping in dry soil, so which idea is worth testing first, that it needs water or that it dislikes Tuesdays?", answer: "that it needs water", accepted: ["water", "the first"], wrong: ["that it dislikes Tuesdays"], why: "Needing water is worth testing first, because a good hypothesis is built on clues and on what you know."}
    - belief: Thinks that a wrong hypothesis means that the experiment failed.
      said: ["if my hypothesis is wrong I failed", "a good hypothesis has to be right", "the experiment is useless if I guessed wrong"]
      counter: {question: "You look for your lost shoe under the bed and it is not there, so do you now know more or nothing new?", answer: "more", accepted: ["know more", "it is not there"], wrong: ["nothing new"], why: "You know more, because ruling out one idea brings you closer to the answer."}
    - belief: Thinks that a prediction is written after the results.
      said: ["you write the prediction at the end", "wait for the results and then predict", "change the prediction to match"]
      counter: {question: "Which really tests how well you know football, saying who will win before a match or after it?", answer: "before", accepted: ["before the match"], wrong: ["after"], why: "Saying it before the match is the real test, because a prediction must be made while it could still be wrong."}
    - belief: Thinks that one matching result proves a hypothesis.
      said: ["my prediction came true so it is proved", "one test proves the hypothesis", "now it is definitely a fact"]
      counter: {question: "You think that all dogs are brown and the next dog is brown, so are you now sure or still unsure about all dogs?", answer: "still unsure", accepted: ["unsure", "not sure"], wrong: ["sure"], why: "You are still unsure, because one matching result supports an idea but the next might go against it."}
    - belief: Thinks that a prediction that cannot be wrong is a good one.
      said: ["I predict that something will happen", "it might go up or down or stay the same", "the best prediction cannot be wrong"]
      counter: {question: "Which forecast helps you more, \"it will rain this morning\" or \"it may or may not rain\"?", answer: "it will rain this morning", accepted: ["it will rain", "the first"], wrong: ["it may or may not rain"], why: "The first helps more, because a prediction only tells you something if it could turn out to be wrong."}
  transfer: {question: "Your idea is that mould needs damp to grow, so which bread should go mouldy first, a damp slice or a dry one?", answer: "the damp slice", accepted: ["damp", "wet"], wrong: ["the dry one"], why: "The damp slice should go mouldy first if your idea is right, so that is your prediction."}
  asked:
    - ["What is the difference between a hypothesis and a prediction?", "A hypothesis is your idea about how something works. A prediction is what should happen in one test if that idea is right."]
    - ["Is a hypothesis just a guess?", "A hypothesis is more than a guess, because it is based on what you know and can be tested."]
    - ["How do I write a prediction?", "Say what you will change, what you expect to happen and why. The words if, then and because can help."]
    - ["How do I think of a hypothesis?", "Think about what you have noticed and what you already know, and suggest a reason that you could test."]
    - ["Why make a prediction before the experiment?", "Predicting first gives your idea a real test. Afterwards it is too easy to believe that you expected the result all along."]
    - ["Does it matter if my hypothesis is wrong?", "A wrong hypothesis is still useful, because ruling it out teaches you something. Scientists' ideas often turn out to be wrong."]
    - ["What should I do if the results do not match my prediction?", "Check your method and repeat the test. If the results hold, report them and change your idea."]
    - ["Why must a hypothesis be testable?", "If no test could ever go against an idea, you have no way to find out whether it is right."]
    - ["What is an example of an idea that cannot be tested?", "The idea of an invisible dragon that leaves no trace cannot be tested, because no observation could count against it."]
    - ["Why do scientists say supported instead of proved?", "A later test might disagree, or another idea might explain the same results."]
    - ["Can a hypothesis be a question?", "A hypothesis is a statement. It offers a possible answer to your question."]
    - ["Can I have more than one hypothesis?", "You can have several. A good test is one for which they predict different results."]
    - ["Does a prediction need an exact number?", "A prediction need not have a number, but it should say which way the result will go, such as faster or slower."]
    - ["Can I predict that nothing will change?", "You can predict no change, as long as you have a reason and the test could show that you are wrong."]
    - ["What if I have no idea what will happen?", "Think of something similar that you have seen, or try a quick first test to get a clue."]
    - ["Is a hypothesis the same as a theory?", "A hypothesis is one idea to test, and a scientific theory is a big explanation that has passed many tests."]
    - ["Is a prediction the same as a conclusion?", "A prediction comes before the test, and a conclusion comes afterwards and says what the results show."]
    - ["What if my friend predicts something different from me?", "Different predictions are fine. Each of you can give your reason, and the test will show which fits better."]
  glossary:
    hypothesis: A hypothesis is a suggested explanation that can be tested.
    prediction: A prediction is what you expect to happen.
    support: Results support an idea when they give a reason to believe it.
    testable: A testable idea is one that can be checked by observing or measuring.

- topic: Reading the pattern on a line graph
  idea: The height of a line shows the value, its slope shows how quickly that value changes, and a flat part shows no change.
  problems:
    - A graph shows a plant's height each week. When did it grow fastest? Where the line is steepest.
    - The line on a graph of gas collected against time becomes flat. What does this show? No more gas is being collected.
    - A graph shows 20 degrees at 2 minutes and 30 degrees at 4 minutes. Estimate the temperature at 3 minutes. About 25 degrees.
  facts:
    - The labels on the axes tell you what a graph shows and which units it uses.
    - To read a value, go up from the bottom axis to the line and then across to the side axis.
    - Reading from left to right, a rising line shows an increase and a falling line shows a decrease.
    - On a graph against time, a steeper line shows a faster change.
    - A flat line shows that the measurement is staying the same.
    - An estimate between measured points is safer than one beyond them.
  steps:
    - {question: "On a graph with a plant's height up the side, does a higher dot mean a taller plant or a shorter one?", answer: "a taller plant", accepted: ["taller"], wrong: ["a shorter one"], smaller: "Do the numbers up the side of a graph get bigger or smaller as you go up?", why: "A higher dot means a taller plant, so the height of the line tells you how big the measurement is."}
    - {question: "A plant grows 1 centimetre one week and 5 the next, so in which week does its graph line climb more sharply?", answer: "the second week", accepted: ["second", "the next", "week two", "5"], wrong: ["the first week"], smaller: "Which is the bigger climb, 1 centimetre or 5?", why: "The line climbs more sharply in the second week, because more change is packed into the same time."}
    - {question: "A plant is 8 centimetres tall on Monday and still 8 on Friday, so how many centimetres did it grow in between?", answer: "0", accepted: ["none", "zero", "nothing"], wrong: ["8"], smaller: "What is 8 take away 8?", why: "It grew 0 centimetres, and its two dots would be level with each other on a graph."}
  beliefs:
    - belief: Thinks that the highest point shows the fastest change.
      said: ["it grew fastest at the top", "the highest point is the fastest", "the biggest number is where it changed most"]
      counter: {question: "Who is growing faster, a tall adult or a small baby?", answer: "the baby", accepted: ["baby", "small baby"], wrong: ["the adult"], why: "The baby is growing faster, so having the biggest value is different from changing fastest."}
    - belief: Thinks that a flat line means zero.
      said: ["a flat line means there is nothing", "flat means the temperature is zero", "when it is flat it has all gone"]
      counter: {question: "A graph of an adult's height is flat for years, so is her height zero or staying the same?", answer: "staying the same", accepted: ["same", "not changing"], wrong: ["zero"], why: "Her height is staying the same, so a flat line means no change, whatever the value is."}
    - belief: Thinks that a flat line means steady growth.
      said: ["flat means it is growing steadily", "a level line means it keeps going up at the same speed", "flat means it is still being made"]
      counter: {question: "A plant measures 2, 4 and then 6 centimetres as it grows steadily, so do its dots stay level or climb?", answer: "climb", accepted: ["go up", "rise"], wrong: ["stay level"], why: "The dots climb, so steady growth makes a straight, sloping line, and a level line means no growth."}
    - belief: Thinks that only the plotted points can be read.
      said: ["there is no dot there so you cannot tell", "you can only read the points", "nothing happened between the dots"]
      counter: {question: "Water warms steadily from 20 degrees to 30 degrees, so halfway through is it about 25 degrees or does it have no temperature?", answer: "about 25 degrees", accepted: ["25", "twenty-five"], wrong: ["no temperature"], why: "It is about 25 degrees, so the line lets you estimate values between the points."}
    - belief: Thinks that a line that gets less steep shows a fall.
      said: ["it is going down because the line flattens", "the plant is shrinking when the line curves over", "less steep means it is getting less"]
      counter: {question: "You save five pounds one week and only one pound the next, so in the second week does your total go up or down?", answer: "up", accepted: ["goes up", "rises"], wrong: ["down"], why: "Your total still goes up, only more slowly, which is what a rising line shows as it gets less steep."}
  transfer: {question: "The line for a cooling drink falls steeply at first and then gently, so is the drink cooling faster at the start or at the end?", answer: "at the start", accepted: ["start", "first", "beginning"], wrong: ["at the end"], why: "It cools faster at the start, because the steeper part of the line shows more change each minute."}
  asked:
    - ["What should I look at first on a graph?", "Read the title and the labels on both axes first, so that you know what is shown and in which units."]
    - ["How do I read a value from a line graph?", "Find your number on the bottom axis and go straight up to the line. Then go straight across and read the side axis."]
    - ["How do I find when a graph reached a certain value?", "Find that value on the side axis and go across to the line. Then go straight down and read the time."]
    - ["What does a steep line mean?", "A steep line means that the measurement changes a lot for each step along the bottom."]
    - ["Why does a steeper line mean faster?", "On a graph against time, each step across is the same amount of time, so a steeper line shows more change in that time."]
    - ["What does a line going down mean?", "A falling line means that the measurement gets smaller as the thing along the bottom gets bigger."]
    - ["Why does a line level off?", "A line levels off when the measurement stops changing, as when a reaction has finished or a drink has cooled to room temperature."]
    - ["What does a curved line mean?", "A curve means that the change is speeding up or slowing down."]
    - ["What does a straight sloping line mean?", "A straight sloping line means that the measurement changes by the same amount for each equal step along the bottom."]
    - ["What is a trend?", "A trend is the overall way that results go, such as up or down, ignoring small wobbles."]
    - ["How do I describe the pattern on a graph?", "Name both variables, and say what happens to the one up the side as the one along the bottom increases."]
    - ["How do I work out how much something changed on a graph?", "Read the value at the start and at the end, and find the difference between them."]
    - ["Can I read a value between two points?", "You can read between two points by using the line. The answer is an estimate, because it was not measured."]
    - ["Can I carry the line on past the last point?", "You can extend the line to make a prediction, but the pattern might change beyond what was measured."]
    - ["What does it mean when two lines cross?", "Where two lines on the same axes cross, both have the same value at that point."]
    - ["Why doesn't the line start at zero?", "The measurement may not have been zero at the start. Water is already at some temperature before you begin heating it."]
    - ["What does directly proportional mean?", "Two things are directly proportional when doubling one doubles the other. Their graph is a straight line through zero on both axes."]
    - ["Can the same results look steep on one graph and gentle on another?", "The same results can look different when the scales differ, so always check the numbers on the axes."]
  glossary:
    axis: An axis is one of the labelled lines along the bottom and up the side of a graph.
    steep: A steep line goes up or down sharply.
    slope: The slope of a line is how steep it is.
    trend: A trend is the overall way that results go.
    estimate: An estimate is a value that is close to the true one but may not be exact.

- topic: Working safely in an experiment
  idea: To work safely, spot what could cause harm, choose a precaution that stops that harm, and tell an adult at once about any accident.
  problems:
    - Why should you wear goggles when heating a liquid or using an acid? To stop splashes from getting into your eyes.
    - A student breaks a beaker. What should she do first? Leave the glass alone and tell the teacher.
    - Give a hazard of using a Bunsen burner and a precaution. The flame could set hair alight, so tie long hair back.
  facts:
    - A hazard is something that could cause harm, and the risk is how likely and how serious that harm is.
    - A precaution is something that you do beforehand to lower a risk.
    - Goggles protect the eyes from splashes and flying pieces.
    - Long hair and loose clothes must be kept away from flames.
    - Never eat, drink or taste anything in a laboratory, and wash your hands afterwards.
    - Tell a teacher at once about any spill, breakage or injury.
  steps:
    - {question: "A pan of soup is bubbling hard, so what could jump out and hurt someone standing close?", answer: "hot splashes", accepted: ["splashes", "hot soup", "soup", "drops", "steam"], wrong: ["nothing"], smaller: "Are splashes from bubbling soup hot or cold?", why: "Hot splashes could jump out, so the first step in staying safe is to spot what could do harm."}
    - {question: "Which keeps a splash out of your eyes, wearing gloves or wearing goggles?", answer: "goggles", accepted: ["wearing goggles"], wrong: ["gloves"], smaller: "Which cover your eyes, gloves or goggles?", why: "Goggles keep a splash out of your eyes, so the protection has to match the danger."}
    - {question: "A glass smashes on the classroom floor, so who has the right tools to clear it safely, you with bare hands or the teacher?", answer: "the teacher", accepted: ["teacher", "an adult"], wrong: ["me with bare hands"], smaller: "Are the edges of broken glass sharp or safe to hold?", why: "The teacher has the right tools, so some dangers are best left alone and passed to an adult."}
  beliefs:
    - belief: Thinks that being careful makes protection unnecessary.
      said: ["I do not need goggles if I am careful", "accidents only happen to silly people", "I have done it before so it is safe"]
      counter: {question: "You are being very careful when someone else bumps your table, so could your liquid still splash or is that impossible?", answer: "it could still splash", accepted: ["splash", "it could", "still splash"], wrong: ["impossible"], why: "The liquid could still splash, so you need protection against accidents that are not your fault."}
    - belief: Thinks that something that looks harmless is safe.
      said: ["it looks like water so it is safe", "clear liquids are harmless", "it is not glowing so it is not hot"]
      counter: {question: "Does a baking tray just out of the oven look very different from a cold one or about the same?", answer: "about the same", accepted: ["same"], wrong: ["very different"], why: "A hot tray looks about the same as a cold one, so looking cannot tell you that something is safe."}
    - belief: Thinks that it is best to hide or fix an accident alone.
      said: ["just clean it up yourself", "do not tell or you will get in trouble", "a small spill does not matter"]
      counter: {question: "If nobody is told about a spill on the floor, is the next person more likely to avoid it or slip on it?", answer: "slip on it", accepted: ["slip", "fall"], wrong: ["avoid it"], why: "The next person may slip, so telling a teacher straight away keeps everyone safer."}
    - belief: Thinks that any safety rule deals with any hazard.
      said: ["goggles keep you safe from everything", "just say wear a lab coat", "any safety rule will do"]
      counter: {question: "Long hair is dangling near a flame, so which helps, wearing goggles or tying the hair back?", answer: "tying the hair back", accepted: ["tying", "tie it back", "hair back"], wrong: ["wearing goggles"], why: "Tying the hair back helps, because a precaution must deal with the particular hazard."}
    - belief: Thinks that a hazard and a risk are the same.
      said: ["hazard and risk mean the same", "if it is a hazard you will get hurt", "you cannot make a hazard any safer"]
      counter: {question: "An oven tray is just as hot whether or not you wear oven gloves, so do the gloves make a burn more likely or less likely?", answer: "less likely", accepted: ["less"], wrong: ["more likely"], why: "A burn is less likely, so the hazard can stay the same while the risk goes down."}
  transfer: {question: "You are stretching a spring that might snap and fly up, so which protects you better, goggles or an apron?", answer: "goggles", accepted: ["the goggles", "eye protection"], wrong: ["an apron"], why: "Goggles protect you better, because the main danger is the spring hitting your eyes."}
  asked:
    - ["Why do I have to wear goggles?", "Eyes are easily damaged, and a splash can be quicker than a blink. Goggles block splashes and flying pieces."]
    - ["Can I wear my own glasses instead of goggles?", "Ordinary glasses leave gaps where splashes can get in. Wear goggles over the top of them."]
    - ["When can I take my goggles off?", "Keep goggles on until your teacher says so, because other people may still be working and clearing up can cause splashes."]
    - ["Why must long hair be tied back?", "Loose hair can swing into a flame or a chemical, and it catches fire easily."]
    - ["Why can't I eat or drink in a laboratory?", "Chemicals or germs on benches and hands could get on to your food, even when you cannot see them."]
    - ["Can I taste something in an experiment if it is only sugar?", "Never taste anything in a laboratory. It could have been mixed up with something harmful, or be in a dirty container."]
    - ["How do I smell a chemical safely?", "Only smell a chemical if your teacher tells you to. Hold it away from your face and gently wave a little air towards you."]
    - ["What should I do if I spill a chemical?", "Step back, warn the people near you and tell your teacher straight away."]
    - ["What should I do if I break some glass?", "Leave the pieces where they are and tell your teacher, who will clear them up safely."]
    - ["What should I do if a chemical gets in my eye or on my skin?", "Start rinsing with plenty of cool running water at once, and shout for an adult. Keep rinsing until they tell you to stop."]
    - ["What should I do if I burn myself?", "Hold the burn under cool running water for twenty minutes, and get an adult straight away."]
    - ["Will I get in trouble for reporting an accident?", "Reporting an accident is the right thing to do. Teachers want to know at once so that they can keep everyone safe."]
    - ["What is the difference between a hazard and a risk?", "A hazard is the thing that could hurt you. The risk is how likely it is to hurt you, and how badly."]
    - ["What do the hazard symbols on bottles mean?", "Hazard symbols warn of dangers. A flame means that it catches fire easily, a skull means poison, and a damaged hand means that it burns skin."]
    - ["Why point a test tube away from people when heating it?", "Hot liquid can suddenly boil and shoot out of the open end."]
    - ["Why is a Bunsen burner left on the yellow flame when not heating?", "The yellow flame is easy to see, so people are less likely to reach into it. It is still hot enough to burn."]
    - ["Why should I stand up during an experiment?", "Standing lets you step back quickly, so a spill does not land in your lap."]
    - ["Can I try a school experiment at home?", "Only try an experiment at home if your teacher says that it is safe and an adult is with you. Never mix cleaning products."]
  glossary:
    hazard: A hazard is something that could cause harm.
    risk: Risk is how likely something is to cause harm, and how bad the harm would be.
    precaution: A precaution is something that you do beforehand to stay safe.
    corrosive: A corrosive substance can burn skin and eyes and eat into materials.
    flammable: A flammable substance catches fire easily.
    Bunsen burner: A Bunsen burner is a small gas burner used for heating things in a laboratory.

- topic: Why scientists use models
  idea: A model is a simpler stand-in for something that is hard to study directly, so it is useful in some ways and unlike the real thing in others.
  problems:
    - Why do scientists use a model of the Solar System? The real one is too big to see all at once.
    - A class uses balls to stand for particles. Give one limitation of this model. Real particles are far smaller and are always moving.
    - Why do engineers test a model bridge before building the real one? It is cheaper and safer to find problems that way.
  facts:
    - A model stands for a real thing and helps us to explain it or predict what it will do.
    - Models help with things that are too big, small, slow, fast or dangerous to study directly.
    - A model can be an object, a diagram, a set of equations or a computer program.
    - Every model leaves things out, and the ways in which it differs from the real thing are its limitations.
    - Scientists test a model by comparing its predictions with real observations, and improve it when they disagree.
  steps:
    - {question: "To see where all the oceans are, which is easier to look at, a globe or the real Earth under your feet?", answer: "a globe", accepted: ["globe"], wrong: ["the real Earth"], smaller: "Which can you turn round in your hands, a globe or the real Earth?", why: "A globe is easier, because a small stand-in lets you see something that is too big to take in."}
    - {question: "Which is cheaper and safer to load until it breaks, a small copy of a bridge or the real bridge?", answer: "a small copy", accepted: ["copy", "small", "the model"], wrong: ["the real bridge"], smaller: "Which does less harm if it falls down, a small copy or a real bridge?", why: "A small copy is cheaper and safer, so a stand-in lets you try things that you could not try for real."}
    - {question: "Does a globe show everything about the Earth, such as its moving clouds and hot inside, or only some things?", answer: "only some things", accepted: ["some", "only some", "not everything"], wrong: ["everything"], smaller: "If you cut a globe open, would you find hot rock or an empty space?", why: "A globe shows only some things, so a stand-in is like the real thing in some ways and unlike it in others."}
  beliefs:
    - belief: Thinks that a model must be an exact copy.
      said: ["a model is an exact copy", "a good model has every detail", "the best model looks the most real"]
      counter: {question: "Which helps more in planning a train journey, a simple map of the lines or a photo that shows every roof and tree?", answer: "the simple map", accepted: ["map", "simple"], wrong: ["the photo"], why: "The simple map helps more, because leaving out details makes the important parts easier to see."}
    - belief: Thinks that the real thing has every feature of its model.
      said: ["atoms are really coloured balls", "the planets really are that close together", "if the model has it the real thing does too"]
      counter: {question: "Countries on a globe are coloured pink and yellow, so is the real ground those colours or is that just the globe?", answer: "just the globe", accepted: ["globe", "just the model", "not real"], wrong: ["the real ground is those colours"], why: "The colours are just on the globe, so some parts of a model tell you nothing about the real thing."}
    - belief: Thinks that a model with a limitation is useless.
      said: ["the model is wrong so it is useless", "if it leaves things out it is no good", "models are fake so they tell you nothing"]
      counter: {question: "A street map is flat and shows no people, so is it useless or can it still get you to the park?", answer: "it can still get me there", accepted: ["still useful", "it can", "get to the park", "useful"], wrong: ["useless"], why: "The map still gets you there, so a model only needs to be right about the things that matter for its job."}
    - belief: Thinks that models are always small objects.
      said: ["a model is always a little toy version", "models have to be smaller", "a drawing cannot be a model"]
      counter: {question: "A real skin cell is too tiny to see, so must a classroom model of it be bigger or smaller than the real thing?", answer: "bigger", accepted: ["larger"], wrong: ["smaller"], why: "The model must be bigger, so a model is any helpful stand-in, whatever its size or form."}
    - belief: Thinks that whatever a model shows must be true.
      said: ["the computer model must be right", "it worked on the model so it must work for real", "you do not need to check a model"]
      counter: {question: "A computer forecast says that it is dry, but rain is falling on you, so which should you believe?", answer: "the rain", accepted: ["rain", "what I see", "real weather"], wrong: ["the forecast"], why: "You should believe the rain, so models must be checked against what really happens."}
  transfer: {question: "A lamp and a ball model day and night, so which is a limitation, that half the ball is lit or that the lamp is far too close?", answer: "the lamp is far too close", accepted: ["too close", "the lamp", "the second"], wrong: ["half the ball is lit"], why: "The lamp being too close is a limitation, because it is unlike the real Sun, while half the real Earth is lit too."}
  asked:
    - ["What is a model in science?", "A model is a simpler stand-in for something real, used to explain it or to predict what it will do."]
    - ["Why not just study the real thing?", "Scientists study the real thing when they can, but some things are too big, tiny, slow, costly or dangerous to test directly."]
    - ["What is a limitation of a model?", "A limitation is a way in which the model is unlike the real thing, or something that it cannot show."]
    - ["How do I find the limitations of a model?", "Compare it with the real thing. Check its size, materials, movement and speed, and look for missing parts."]
    - ["What makes a model good?", "A good model is easy to use and matches the real thing in the ways that matter for your question."]
    - ["Why do models leave things out?", "Leaving out details makes the important parts easier to see and to work with."]
    - ["Is a model wrong if it is not exactly like the real thing?", "A model can be very useful without being exact. You just need to know where it differs."]
    - ["Can a drawing be a model?", "A drawing can be a model. Food chains and circuit diagrams are both models."]
    - ["What is a computer model?", "A computer model is a program that uses rules and sums to work out how something, such as the weather, will behave."]
    - ["How do scientists know that a model works?", "Scientists use a model to make predictions, and then check those against real measurements."]
    - ["How can people model something that nobody can see?", "Scientists gather clues about how the thing behaves, and build a model that would behave in the same way."]
    - ["Why do scientists change their models?", "Scientists change a model when new evidence shows something that it gets wrong or cannot explain."]
    - ["Can there be two models of the same thing?", "One thing can have several models for different jobs, as a globe and a flat map both show the Earth."]
    - ["What does to scale mean?", "A model is to scale when all its sizes and distances are shrunk or enlarged by the same number of times."]
    - ["Why are Solar System models usually not to scale?", "The real gaps are enormous. If the Earth were a peppercorn, Neptune would be more than a kilometre from the Sun."]
    - ["Are atoms really coloured balls joined by sticks?", "Real atoms are not painted balls, and there are no sticks. The colours show the kinds of atom, and the sticks show which are joined."]
    - ["Is a model the same as an experiment?", "A model stands for something, and an experiment is a test, which can be done on a model or on the real thing."]
    - ["Do models get used in everyday life?", "You use models often. Maps are models, and weather forecasts come from computer models."]
  glossary:
    model: A model is a simpler stand-in for something real.
    limitation: A limitation is something that a model cannot show or gets wrong.
    predict: To predict is to say what you expect to happen.
    simulation: A simulation is a model that acts out what would happen, often on a computer.
    engineer: An engineer is someone who designs and builds things such as bridges and machines.

- topic: How scientists check claims and change their ideas
  idea: A claim earns trust when other people can check it and get the same results, and it is changed when good new evidence goes against it.
  problems:
    - Why do scientists publish their methods and results? So that others can check and repeat the work.
    - A company says that its own test shows its drink improves memory. Why be cautious? The company may be biased, so others should test it.
    - New evidence does not fit an accepted theory. What should scientists do? Check the evidence, and change the theory if it holds up.
  facts:
    - Scientists share their methods and results so that others can check them.
    - In peer review, other experts look for faults in a piece of work before it is published.
    - A result is more trustworthy when separate teams get it too.
    - People who gain from a result may be biased, even without meaning to be.
    - A scientific theory is an explanation that is supported by a great deal of evidence.
    - Scientific ideas are changed or replaced when well-checked evidence does not fit them.
  steps:
    - {question: "Who is more likely to spot a slip that you keep missing in your own work, you or a careful friend?", answer: "a careful friend", accepted: ["friend", "someone else"], wrong: ["me"], smaller: "If you have missed a slip three times, would fresh eyes help or make no difference?", why: "A careful friend is more likely to spot it, because everyone can miss their own mistakes."}
    - {question: "Which is more convincing, one seller saying that a glue is strongest or ten separate testers all finding that it is?", answer: "ten separate testers", accepted: ["ten", "testers", "10"], wrong: ["the seller"], smaller: "Who gains money if you believe it, the seller or the testers?", why: "Ten separate testers are more convincing, because they have nothing to gain and are unlikely all to make the same mistake."}
    - {question: "You think that all swans are white, and then you get a good look at a black swan, so should you keep your idea or change it?", answer: "change it", accepted: ["change", "change my idea"], wrong: ["keep it"], smaller: "Does a black swan fit the idea that all swans are white, or go against it?", why: "You should change your idea, because an idea has to fit what is really found."}
  beliefs:
    - belief: Thinks that scientific ideas never change.
      said: ["science never changes", "once it is in a book it is true for ever", "scientists are never wrong"]
      counter: {question: "People once taught that the Sun goes round the Earth, so has that idea been kept or replaced?", answer: "replaced", accepted: ["changed", "dropped"], wrong: ["kept"], why: "That idea was replaced, which shows that science changes when better evidence arrives."}
    - belief: Thinks that science cannot be trusted because it changes.
      said: ["scientists keep changing their minds so they know nothing", "if it changed once it is all wrong", "you cannot trust science"]
      counter: {question: "Which map would you trust more, one that is corrected whenever a mistake is found or one that is never corrected?", answer: "the corrected one", accepted: ["corrected", "the first"], wrong: ["the one never corrected"], why: "The corrected map deserves more trust, and correcting mistakes makes science more trustworthy too."}
    - belief: Thinks that a claim is true because someone important says it.
      said: ["a famous scientist said it so it is true", "it was on the internet so it is right", "the advert says it is proven"]
      counter: {question: "A famous person says that a stone will float, but it sinks every time, so which do you believe, the person or the test?", answer: "the test", accepted: ["test", "the stone", "the evidence"], wrong: ["the person"], why: "You believe the test, because evidence settles a claim, whoever made it."}
    - belief: Thinks that a scientific theory is just a guess.
      said: ["it is only a theory", "a theory is just a guess", "theories have no evidence"]
      counter: {question: "The theory that germs cause many illnesses has passed thousands of tests, so is it a wild guess or a well-tested explanation?", answer: "a well-tested explanation", accepted: ["well-tested", "tested", "explanation"], wrong: ["a wild guess"], why: "It is a well-tested explanation, which is what scientists mean by a theory."}
    - belief: Thinks that one person's story is strong evidence.
      said: ["it worked for my friend so it works", "I know someone who tried it", "one story proves it"]
      counter: {question: "Your friend wore red socks and won a race, so are you sure or unsure that red socks make people faster?", answer: "unsure", accepted: ["not sure", "cannot tell"], wrong: ["sure"], why: "You are unsure, because one story could be chance, so a claim needs fair tests on many people."}
  transfer: {question: "One team reports a surprising result, but five other teams follow its method and find nothing, so should you trust the claim more or less?", answer: "less", accepted: ["trust it less"], wrong: ["more"], why: "You should trust it less, because a real effect should appear when others do the same test."}
  asked:
    - ["Why do scientists share their results?", "Sharing lets other people check the work, learn from it and build on it."]
    - ["Why must a method be written down so carefully?", "Other people need every detail so that they can do the same test and see whether they get the same result."]
    - ["What is peer review?", "Peer review is when other experts read a scientist's work and look for faults before it is published."]
    - ["Does peer review mean that a result is definitely right?", "Peer review catches many mistakes, but some get through. Repeating the work is a stronger check."]
    - ["Why do scientists change their minds?", "Scientists change their minds when new evidence fits a different idea better."]
    - ["How can I trust science if it keeps changing?", "Ideas that have passed many tests rarely get thrown out. Most changes are improvements that make them fit the evidence better."]
    - ["Where does new evidence come from?", "New evidence comes from new experiments and finds, and often from better tools, such as stronger microscopes and telescopes."]
    - ["Does one odd result overturn a theory?", "One odd result is not usually enough, because it could be a mistake. It has to be checked and found again."]
    - ["Is a theory just a guess?", "A scientific theory is far more than a guess. It is an explanation that has passed many different tests."]
    - ["Does a theory turn into a law?", "A theory does not turn into a law. A law describes a pattern in nature, and a theory explains why things happen."]
    - ["What is bias?", "Bias is anything that unfairly tilts a result one way, such as wanting a certain answer or only asking your friends."]
    - ["Why does it matter who paid for a test?", "Someone who gains from a result may pick the tests or numbers that suit them, so a separate check is useful."]
    - ["Is a company's own test always wrong?", "A company's test may be perfectly good. You can trust it more once people with nothing to gain get the same result."]
    - ["How can I tell whether a science claim online is true?", "Ask who is saying it, what evidence they give and whether other trusted sources agree. A teacher can help you to check."]
    - ["What happens when scientists disagree?", "Scientists who disagree compare their evidence and plan new tests that could show which idea fits better."]
    - ["Do scientists ever make mistakes?", "Scientists do make mistakes, like everyone. That is why they check each other's work."]
    - ["Why is testing lots of people better than one person's story?", "One person might have improved by chance. Testing many people, with a control group, shows what usually happens."]
    - ["Which science ideas have changed?", "People once thought that the Sun went round the Earth, that continents never moved and that bad smells caused disease."]
  glossary:
    claim: A claim is something that a person says is true.
    evidence: Evidence is the observations and measurements that support or count against an idea.
    theory: A scientific theory is an explanation that has passed many tests.
    peer review: Peer review is the checking of a scientist's work by other experts.
    biased: Someone who is biased leans unfairly towards one answer.
    publish: To publish work is to put it where everyone can read it.

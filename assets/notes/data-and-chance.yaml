# Teaching notes. Model-written; the format is in docs/problem-format.md.
- topic: Finding the mean
  idea: The mean is what each would have if the total were shared equally, so add the values and divide by how many there are.
  problems:
    - Find the mean of 4, 9, 6, 11 and 5.
    - A team scores 2, 0, 3 and 7 goals in four matches. What is its mean score?
    - Three parcels weigh 12 kg, 15 kg and 21 kg. What is their average weight?
  worked:
    question: Find the mean of 7, 12, 5 and 8.
    steps:
      - What do the values add up to? The values add up to 7 + 12 + 5 + 8 = 32.
      - How many values are there? The number of values is 1 + 1 + 1 + 1 = 4.
      - What is the mean of the values? The mean of the values is 32 ÷ 4 = 8.
  facts:
    - The mean is the total of the values divided by the number of values.
    - Every value counts towards a mean, including zeros and repeats.
    - You can also find a mean by moving amounts from the larger values to the smaller ones until all are level.
    - A mean can never be below the smallest value or above the largest.
  beliefs:
    - belief: Leaves zeros out of the count.
      said: ["zero does not count", "you skip the 0 when you divide"]
      counter: {question: "Three children have 0, 3 and 3 sweets and share them all equally, so how many does each get?", answer: "2", wrong: ["3"]}
    - belief: Thinks the mean is the middle value.
      said: ["the mean is the one in the middle", "the mean has to be one of the numbers"]
      counter: {question: "Three children have 1, 1 and 4 sweets and share them all equally, so how many does each get?", answer: "2", wrong: ["1"]}
  asked:
    - ["Why do we add them all up?", "Adding puts everything into one pile, ready to be shared equally."]
    - ["What do I divide by?", "Divide by the number of values in the list."]
    - ["Can the mean be a decimal?", "The mean can be a decimal even when all the values are whole numbers."]
    - ["Is the mean the same as the average?", "The mean is what people usually have in mind by average, though the median and mode are averages too."]
    - ["What does one very big value do to the mean?", "One very big value pulls the mean up, so the mean may be higher than most of the values."]
  glossary:
    mean: The mean is the total of some values divided by how many values there are.
    average: An average is one value that is used to stand for a whole set of values.

- topic: A missing value from the mean
  idea: The mean times the number of values gives their total, so the missing value is what that total needs beyond the known values.
  problems:
    - The mean of five numbers is 8. Four of them are 6, 9, 7 and 11. Find the fifth.
    - Ravi scores 70, 82 and 76 in three tests. What must he score in a fourth for an average of 80?
    - Four children have a mean age of 10. A fifth joins them and the mean becomes 11. How old is the fifth child?
  worked:
    question: The mean of 4 numbers is 12. Three of them are 10, 15 and 9. What is the missing number?
    steps:
      - What must all the numbers add up to? All 4 numbers must add up to 4 × 12 = 48.
      - What do the known numbers add up to? The known numbers add up to 10 + 15 + 9 = 34.
      - What is the missing number? The missing number is 48 − 34 = 14.
  facts:
    - Multiplying a mean by the number of values gives the total of the values.
    - The number of values includes the one that is missing.
    - The amounts by which values lie above the mean exactly balance the amounts by which values lie below it.
    - You can check a missing value by putting it in the list and working out the mean.
  beliefs:
    - belief: Thinks the missing value must equal the mean.
      said: ["the missing number is just the mean", "to average 8 you need to score 8 next"]
      counter: {question: "Two children have enough sweets for exactly 3 each, so if one holds 1 sweet how many does the other hold?", answer: "5", wrong: ["3"]}
    - belief: Leaves the missing value out of the count.
      said: ["times the mean by how many numbers you can see", "the missing one does not count"]
      counter: {question: "Two open bags and one closed bag hold enough for exactly 2 sweets a bag, so how many sweets are there in all?", answer: "6", wrong: ["4"]}
  asked:
    - ["Why do we multiply?", "The mean came from dividing the total, and multiplying undoes that."]
    - ["Why do we subtract?", "The part of the total that the known values do not make up must be the missing value."]
    - ["How can I know the total without all the numbers?", "The total is the same as it would be if every value were equal to the mean."]
    - ["Will the missing value be above or below the mean?", "The missing value is above the mean if the known values average less than the mean, and below if they average more."]
    - ["What if a value is added or removed and the mean changes?", "Work out the total before and the total after, and find their difference."]
  glossary:
    mean: The mean is the total of some values divided by how many values there are.
    total: A total is what you get by adding all the values together.

- topic: The mean of two groups together
  idea: A bigger group counts for more, so turn each group's mean back into a total before sharing among everyone.
  problems:
    - The mean mark of 10 boys is 60 and the mean mark of 20 girls is 75. What is the mean for the whole class?
    - Three large boxes average 20 kg and seven small ones average 10 kg. Find the mean mass of all ten.
    - Eve reads an average of 12 pages a day for 5 days, then 26 a day for 2 days. What is her daily average for the week?
  worked:
    question: In a club of 10 children, 4 have a mean score of 15 and the other 6 have a mean score of 20. What is the mean score of the whole club?
    steps:
      - What is the first group's total score? The first group's total score is 4 × 15 = 60.
      - What is the second group's total score? The second group's total score is 6 × 20 = 120.
      - What is the total score of both groups together? The total score of both groups is 60 + 120 = 180.
      - What is the mean score of both groups together? The mean score of both groups together is 180 ÷ 10 = 18.
  facts:
    - A group's total is its mean multiplied by the number in the group.
    - The mean of two groups together is their combined total divided by their combined number.
    - Going halfway between two different means works only when the groups are the same size.
    - A combined mean lies between the two groups' means, nearer to that of the bigger group.
  beliefs:
    - belief: Averages the two means whatever the group sizes.
      said: ["add the two means and halve", "the size of the groups does not matter"]
      counter: {question: "Three children have 1 sweet each and a fourth has 5, so how many does each get if all four share equally?", answer: "2", wrong: ["3"]}
    - belief: Adds the two means.
      said: ["just add the two averages", "putting groups together makes the mean bigger than both"]
      counter: {question: "Everyone in two groups is 10 years old, so what is their mean age when the groups join?", answer: "10", wrong: ["20"]}
  asked:
    - ["Why can't I just average the two means?", "Averaging the two means treats the groups as the same size, but a bigger group has more effect on the total."]
    - ["Why do we multiply first?", "Multiplying turns each mean into a total, and totals can be added."]
    - ["What do I divide by at the end?", "Divide by the number of values in both groups together."]
    - ["Don't I need everyone's own score?", "A mean needs only the total and the number of values, and you can find both."]
    - ["What if I know the overall mean and need one group's mean?", "Take the known group's total from the overall total, then divide by the size of the other group."]
  glossary:
    mean: The mean is the total of some values divided by how many values there are.
    weighted mean: A weighted mean is a mean in which some values count for more than others.

- topic: The mean from a frequency table
  idea: A frequency says how many times a value occurs, so multiply each value by its frequency to build the total before sharing it out.
  problems:
    - In a survey, 5 homes have 1 pet, 3 homes have 2 pets and 2 homes have 7 pets. Find the mean number of pets.
    - A frequency table shows 0 goals in 4 matches, 1 goal in 7 matches and 2 goals in 9 matches. What is the mean?
    - Six pupils score 5 marks and four pupils score 10 marks. What is the average mark?
  worked:
    question: A table shows that 6 children read 2 books each, 3 read 4 books each and 1 read 6 books. What is the mean number of books?
    steps:
      - How many books were read altogether? The total number of books is 6 × 2 + 3 × 4 + 1 × 6 = 30.
      - How many children are there altogether? The total number of children is 6 + 3 + 1 = 10.
      - What is the mean number of books? The mean number of books is 30 ÷ 10 = 3.
  facts:
    - Adding all the frequencies in a table tells you how many values there are.
    - Multiplying a value by its frequency gives the total for that row of a table.
    - You can also write out every value in a long list and find the mean of the list.
    - A mean can never be below the smallest value or above the largest.
  beliefs:
    - belief: Divides by the number of rows.
      said: ["divide by how many rows there are", "there are 3 groups so divide by 3"]
      counter: {question: "A table has one row for 3 children with cats and one row for 2 other children with dogs, so how many children are there?", answer: "5", wrong: ["2"]}
    - belief: Adds each value only once.
      said: ["just add up the first column", "you can ignore the frequencies"]
      counter: {question: "If 3 children each have 2 pets, how many pets are there?", answer: "6", wrong: ["2", "5"]}
  asked:
    - ["Why do we multiply across each row?", "Multiplying is a quick way to add the same value as many times as it occurs."]
    - ["Which column is the frequency?", "The frequency column tells you how many people or things have each value."]
    - ["Does the row for zero count?", "The row for zero adds nothing to the total, but its frequency still counts in the number that you divide by."]
    - ["Why don't we divide by the number of rows?", "One row can stand for many values, and the total is shared among all of them."]
    - ["Can the mean be a number that is not in the table?", "The mean is an equal share, so it often falls between the values in the table."]
  glossary:
    frequency: A frequency is the number of times that a value occurs.
    mean: The mean is the total of some values divided by how many values there are.

- topic: Finding the median
  idea: The median is the middle value once the values are in order, or halfway between the middle two when there is an even number of them.
  problems:
    - Find the median of 7, 2, 9, 4 and 12.
    - Six runners take 14, 11, 18, 12, 20 and 16 seconds. What is the median time?
    - Seven plants are 8, 15, 6, 9, 21, 9 and 13 cm tall. What is the middle height?
  worked:
    question: Find the median of the 6 values 13, 4, 9, 20, 7 and 15.
    steps:
      - How many values are in each half of the ordered list? Each half of the ordered list 4, 7, 9, 13, 15, 20 holds 6 ÷ 2 = 3 values.
      - What do the middle two values of the ordered list add up to? The middle two values add up to 9 + 13 = 22.
      - What is the median of the values? The median of the values is 22 ÷ 2 = 11.
  facts:
    - Values must be put in order of size before you look for the median.
    - With an odd number of values, the median is the single middle value.
    - You can find the middle of an ordered list by crossing off one value from each end in turn.
    - One unusually large or small value usually changes the median much less than the mean.
  beliefs:
    - belief: Picks the middle of the list without ordering it.
      said: ["the median is whichever is written in the middle", "you do not need to sort them"]
      counter: {question: "Three children in a row are aged 5, 12 and 8, so what age is the one who is neither youngest nor oldest?", answer: "8", wrong: ["12"]}
    - belief: Goes halfway between the smallest and largest values.
      said: ["the median is halfway between the biggest and smallest", "add the two ends and halve"]
      counter: {question: "Three children aged 1, 2 and 9 line up by age, so how old is the one in the middle?", answer: "2", wrong: ["5"]}
  asked:
    - ["Why do we put them in order?", "The median is the middle by size, and a jumbled list could have any value in the middle."]
    - ["What if there are two middle numbers?", "Add the two middle numbers and halve the result."]
    - ["Do I write repeated numbers more than once?", "Write each value as many times as it occurs, because every one takes up a place."]
    - ["How do I find the middle of a long list?", "Add one to the number of values and halve it to get the middle position."]
    - ["When is the median better than the mean?", "The median often shows a typical value better when a few values are far from the rest."]
  glossary:
    median: The median is the middle value of a set of values placed in order.
    outlier: An outlier is a value that is much larger or smaller than the rest.

- topic: Finding the mode
  idea: The mode is the value that occurs most often, so count how many times each value appears.
  problems:
    - Find the mode of 3, 7, 5, 7, 9, 3 and 7.
    - A shop sells shoes in sizes 4, 6, 5, 4, 8, 4 and 6. What is the modal size?
    - In a survey 9 children choose dogs, 6 choose cats and 4 choose fish. What is the mode?
  facts:
    - The mode is the value itself, not the number of times that it occurs.
    - A set of data has more than one mode when several values tie for most common.
    - Sorting the values or making a tally helps you to find the mode.
    - The mode can be used for things that are not numbers, such as colours.
  steps:
    - {question: "In the list 2, 5, 2, 9, 2, how many times does 2 appear?", answer: "3", accepted: ["3 times"], wrong: ["2"], smaller: "How many twos are in 2, 2, 2?"}
    - {question: "In the list 2, 5, 2, 9, 2, how many times does 9 appear?", answer: "1", accepted: ["once"], wrong: ["9"], smaller: "Does 9 appear once or twice in 2, 9, 2?"}
    - {question: "If 4 children wear size 1 shoes and 2 wear size 3, which size is worn by more children?", answer: "size 1", accepted: ["1"], wrong: ["size 3", "4"], smaller: "Which size has the bigger group, size 1 with 4 children or size 3 with 2 children?"}
  beliefs:
    - belief: Thinks the mode is the largest value.
      said: ["the mode is the biggest number", "most means the highest one"]
      counter: {question: "Four children are aged 6, 6, 6 and 10, so which age is the most common?", answer: "6", wrong: ["10"]}
    - belief: Gives the frequency instead of the value.
      said: ["the mode is how many times it comes up", "the mode is the biggest frequency"]
      counter: {question: "If 5 children each have 1 pet and 2 children each have 3 pets, how many pets do most of the children have?", answer: "1", accepted: ["1 pet"], wrong: ["5"]}
  transfer: {question: "What is the mode of 1, 4, 4 and 8?", answer: "4", wrong: ["8", "2"]}
  asked:
    - ["Can there be two modes?", "There are two modes when two values tie for appearing most often."]
    - ["What if every number appears just once?", "When every value appears just once, we say that there is no mode."]
    - ["Do I have to put them in order?", "Ordering is not needed, but it puts equal values together so that they are easy to count."]
    - ["How do I find the mode on a bar chart?", "On a chart of frequencies, find the tallest bar and read which value it stands for."]
    - ["Why is the mode useful?", "The mode shows the most common choice, such as the shoe size that a shop sells most."]
  glossary:
    mode: The mode is the value that occurs most often.
    modal: The modal value or group is the most common one.
    frequency: A frequency is the number of times that a value occurs.

- topic: Finding the range
  idea: The range measures how spread out values are, by the gap between the largest and the smallest.
  problems:
    - Find the range of 14, 6, 22, 9 and 17.
    - The temperatures on four nights were 3°C, −2°C, 7°C and 1°C. What is the range?
    - The lowest mark in a test was 18 and the range was 25. What was the highest mark?
  worked:
    question: Team A scores 12, 5, 19 and 8. Team B scores 10, 13, 9 and 11. How much bigger is the range for Team A?
    steps:
      - What is Team A's range? Team A's range is 19 − 5 = 14.
      - What is Team B's range? Team B's range is 13 − 9 = 4.
      - How much bigger is Team A's range than Team B's? Team A's range is bigger than Team B's by 14 − 4 = 10.
  facts:
    - The range is the largest value minus the smallest value.
    - A small range means that the values are close together.
    - One unusually large or small value can make the range much bigger.
    - To check a range, add it to the smallest value and see whether you get the largest.
  beliefs:
    - belief: Subtracts the first and last values as written.
      said: ["take the first number from the last", "the range uses the two ends of any list"]
      counter: {question: "Three children are aged 4, 9 and 5, so how many years older is the oldest than the youngest?", answer: "5", wrong: ["1"]}
    - belief: Thinks the range is the largest value.
      said: ["the range is the biggest number", "higher scores always mean a bigger range"]
      counter: {question: "Three children are all aged 10, so what is the gap in years between the oldest and the youngest?", answer: "0", accepted: ["none", "no gap"], wrong: ["10"]}
  asked:
    - ["Is the range an average?", "The range measures spread, while an average gives a typical value."]
    - ["Why do we subtract?", "Subtracting finds the size of the gap between two values."]
    - ["Is the range one number or two?", "In statistics the range is one number, the difference between the largest and smallest values."]
    - ["What if the smallest value is negative?", "Count the whole distance along a number line from the smallest value up to the largest."]
    - ["Is a small range better?", "A small range shows that results are consistent, but not whether they are high or low."]
  glossary:
    range: The range is the difference between the largest and smallest values.
    consistent: Consistent results stay close to one another.

- topic: The probability of one event
  idea: When all outcomes are equally likely, the probability of an event is the number of outcomes that give it divided by the number of possible outcomes.
  problems:
    - A bag holds 3 red and 5 blue counters. One is taken at random. What is the probability that it is red?
    - What is the chance of rolling a number greater than 4 on a fair six-sided dice?
    - A spinner has 10 equal sections numbered 1 to 10. How likely is it to land on a multiple of 3?
  worked:
    question: A jar holds 5 green, 8 yellow and 7 red sweets. One is taken at random. What is the probability that it is green or red?
    steps:
      - How many equally likely outcomes are there? The number of equally likely outcomes is 5 + 8 + 7 = 20.
      - How many of the outcomes are green or red? The number of green or red outcomes is 5 + 7 = 12.
      - What is the probability of green or red? The probability of green or red is 12 ÷ 20 = 3/5.
  facts:
    - A probability lies on a scale from zero for impossible to one for certain.
    - A probability can be written as a fraction, a decimal or a percentage.
    - Counting outcomes gives a probability only when the outcomes are equally likely.
    - The probabilities of all the separate possible outcomes add up to one.
  beliefs:
    - belief: Compares the wanted outcomes with the others instead of with the total.
      said: ["it is the reds over the blues", "the bottom number is how many other ones there are"]
      counter: {question: "A bag has 1 red ball and 1 blue ball, so what fraction of the balls are red?", answer: "1/2", accepted: ["half", "a half"], wrong: ["1"]}
    - belief: Thinks any two results are equally likely.
      said: ["it happens or it doesn't so it is fifty fifty", "there are two colours so it is a half"]
      counter: {question: "A bag has 9 red balls and 1 blue, so without looking are you more likely to pick red or blue?", answer: "red", wrong: ["blue", "the same"]}
  asked:
    - ["Why do we divide by the total?", "A probability compares the outcomes that you want with all the outcomes that could happen."]
    - ["What does at random mean?", "Picking at random here means that every item has the same chance of being picked."]
    - ["Can a probability be more than one?", "One means certain, and nothing can be more likely than that."]
    - ["Do I have to simplify the fraction?", "Equivalent fractions give the same probability, so simplify when the question asks you to."]
    - ["Does likely mean that it will happen?", "A likely event has a better than even chance, but it can still fail to happen."]
  glossary:
    probability: A probability is a number from zero to one that says how likely something is.
    outcome: An outcome is one possible result.
    fair: A fair coin or dice gives every outcome the same chance.

- topic: The probability that something does not happen
  idea: An event is certain either to happen or not to happen, so those two probabilities add up to one.
  problems:
    - The probability of rain tomorrow is 0.3. What is the probability that it does not rain?
    - A bag has only red, blue and white beads. The probability of red is 0.2 and of blue is 0.45. Find the probability of white.
    - The chance of winning a game is 2/7. What is the chance of not winning?
  worked:
    question: A spinner lands on red with probability 0.4, on blue with probability 0.15 and otherwise on green. What is the probability of green?
    steps:
      - What do the probabilities of all the outcomes add up to, as a number? The probabilities of all the outcomes add up to 100%, which is 100 ÷ 100 = 1.
      - What is the probability of landing on red or blue? The probability of red or blue is 0.4 + 0.15 = 0.55.
      - What is the probability of landing on green? The probability of green is 1 − 0.55 = 0.45.
  facts:
    - The probability that an event does not happen is one minus the probability that it does.
    - When two events cannot both happen, add their probabilities to get the chance of one or the other.
    - With percentages, the chances of all the separate outcomes add up to 100%.
    - You can check a missing probability by seeing whether all the separate outcomes add up to one.
  beliefs:
    - belief: Thinks happening and not happening have the same probability.
      said: ["the chance it won't happen is the same", "not happening is always fifty fifty"]
      counter: {question: "Just 1 of 4 cups hides a coin, so how many of the cups do not?", answer: "3", wrong: ["1", "2"]}
    - belief: Forgets some of the other outcomes.
      said: ["not winning is the same as losing", "if it is not red it must be blue"]
      counter: {question: "A bag has 1 red, 1 blue and 1 green ball, so how many of the balls are not red?", answer: "2", wrong: ["1"]}
  asked:
    - ["Why do we take it away from one?", "One stands for all the possibilities together, so what is left belongs to the other outcomes."]
    - ["How do I take a fraction from one?", "Write one as a fraction with the same number on the top and bottom, matching your denominator, then subtract the tops."]
    - ["What if it is a percentage?", "Take the percentage from 100%, which is the same as one whole."]
    - ["When can I add probabilities?", "Add them to find the chance of one event or another when the two cannot happen together."]
    - ["What if two missing outcomes are equally likely?", "Find the probability that is left over and share it equally between them."]
  glossary:
    complement: The complement of an event is that event not happening.
    mutually exclusive: Mutually exclusive events cannot happen at the same time.
    certain: A certain event is sure to happen and has a probability of one.

- topic: How many times to expect an outcome
  idea: A probability is the share of tries in which an outcome should happen in the long run, so multiply it by the number of tries.
  problems:
    - A fair dice is rolled 120 times. How many sixes would you expect?
    - The probability that a seed sprouts is 0.8. About how many of 250 seeds will sprout?
    - A drawing pin lands point up in 12 of 20 drops. Estimate how often it will land point up in 100 drops.
  worked:
    question: A fair spinner has 3 blue and 5 white sections, all equal. It is spun 200 times. How many blues would you expect?
    steps:
      - How many equally likely outcomes does one spin have? One spin has 3 + 5 = 8 equally likely outcomes.
      - What is the probability of blue on one spin? The probability of blue is 3 ÷ 8 = 3/8.
      - How many blues would you expect in 200 spins? The expected number of blues is 3/8 × 200 = 75.
  facts:
    - The expected number of times is the probability multiplied by the number of tries.
    - Real results are often a little above or below the expected number.
    - You can estimate a probability by dividing the number of times something happened by the number of tries.
    - More tries usually give a better estimate of a probability.
  beliefs:
    - belief: Thinks the expected number must happen exactly.
      said: ["10 flips always give exactly 5 heads", "you have to get one six in six rolls"]
      counter: {question: "If you toss a fair coin twice, is getting two heads possible or impossible?", answer: "possible", wrong: ["impossible"]}
    - belief: Thinks an outcome becomes due after a run without it.
      said: ["tails is due after lots of heads", "a six is more likely if you have not had one"]
      counter: {question: "You pick red from a bag of 1 red and 1 blue and put it back, so is blue now more likely than red or equally likely?", answer: "equally likely", accepted: ["same", "equal"], wrong: ["more likely"]}
  asked:
    - ["Why do we multiply?", "Multiplying by the probability finds that share of all the tries."]
    - ["Will I get exactly that number?", "Chance makes results vary, so the expected number is an estimate and not a promise."]
    - ["Can the expected number be a decimal?", "An expected number can be a decimal, because it is the average over many repeats of the whole experiment."]
    - ["Does a coin remember what it landed on before?", "Each toss of a fair coin has the same chances, whatever came before."]
    - ["How can I tell if a dice is unfair?", "Roll it very many times and see whether the results stay far from the expected shares."]
  glossary:
    trial: A trial is one try in an experiment, such as one roll of a dice.
    relative frequency: Relative frequency is the number of times something happened divided by the number of trials.
    biased: A biased coin or dice makes some outcomes more likely than others.

- topic: The probability of two independent events
  idea: When one event does not affect another, each outcome of the first can pair with each outcome of the second, so their probabilities multiply.
  problems:
    - Two fair coins are tossed. What is the probability that both land on heads?
    - A fair coin is tossed and a fair dice is rolled. Find the chance of tails and an even number.
    - A bus is late with probability 0.2 each day, whatever happened before. What is the probability that it is late on both Monday and Tuesday?
  worked:
    question: One fair spinner has 4 equal sections, and 3 are red. Another has 5 equal sections, and 2 are red. What is the probability that both land on red?
    steps:
      - How many equally likely pairs of outcomes are there? The number of equally likely pairs is 4 × 5 = 20.
      - How many of the pairs are both red? The number of pairs that are both red is 3 × 2 = 6.
      - What is the probability that both spinners land on red? The probability of two reds is 6 ÷ 20 = 3/10.
  facts:
    - The probability that two independent events both happen is their two probabilities multiplied together.
    - You can also list every pair of outcomes in a table or a tree diagram.
    - Two events both happening can never be more likely than either one of them alone.
    - Taking an item and not putting it back changes the chances for the next pick.
  beliefs:
    - belief: Adds the probabilities for both events happening.
      said: ["you add the two chances", "a half and a half make one so two heads is certain"]
      counter: {question: "If you toss two coins, are you sure to get two heads or might you get something else?", answer: "something else", accepted: ["might not", "not sure"], wrong: ["sure"]}
    - belief: Counts two different orders as one outcome.
      said: ["two coins have only three equally likely results", "heads then tails is the same outcome as tails then heads"]
      counter: {question: "Two coins can land HH, HT, TH or TT, so how many of these have one head and one tail?", answer: "2", wrong: ["1"]}
  asked:
    - ["Why do we multiply?", "The second event happens in only a fraction of the times that the first does, and multiplying finds a fraction of a fraction."]
    - ["Why is the answer smaller?", "Needing two uncertain things both to happen is harder than needing just one of them."]
    - ["How do I know if events are independent?", "Two events are independent when knowing the result of one does not change the chances for the other."]
    - ["How do I make sure I list every outcome?", "Draw a grid with one set of outcomes along the top and the other down the side."]
    - ["What if I need a total on two dice?", "Count the pairs that make that total and divide by the number of possible pairs."]
  glossary:
    independent: Two events are independent when the result of one does not change the chances for the other.
    sample space: A sample space is a list or table of all the possible outcomes.
    tree diagram: A tree diagram shows the possible outcomes of each stage as branches.

- topic: Angles and amounts in a pie chart
  idea: A pie chart's full turn stands for the whole group, so each slice takes the same fraction of 360 degrees as its share of the group.
  problems:
    - In a survey of 30 children, 7 choose tennis. What angle should tennis have on a pie chart?
    - A pie chart shows how 120 pupils travel to school. The bus sector is 90°. How many pupils come by bus?
    - A 60° slice of a pie chart stands for 8 people. How many people does the whole chart show?
  worked:
    question: A pie chart shows 9 cats, 7 dogs and 4 rabbits. What is the angle of the slice for dogs?
    steps:
      - How many pets does the whole chart show? The whole chart shows 9 + 7 + 4 = 20 pets.
      - How many degrees stand for one pet? The angle for one pet is 360 ÷ 20 = 18°.
      - What is the angle of the slice for dogs? The angle of the slice for dogs is 7 × 18 = 126°.
  facts:
    - The angles of all the slices in a pie chart add up to 360 degrees.
    - Dividing 360 degrees by the total gives the angle for one item.
    - A slice's angle divided by 360 degrees gives its fraction of the whole group.
    - Matching slices on two pie charts stand for different amounts when the totals are different.
  beliefs:
    - belief: Reads a slice's angle as the number of items.
      said: ["a 90 degree slice always means 90 people", "the angle is the same as how many there are"]
      counter: {question: "A pie chart shows 8 children and a 180 degree slice is half of it, so how many children are in that slice?", answer: "4", wrong: ["180"]}
    - belief: Thinks that matching slices on different charts show the same number.
      said: ["the same size slice always means the same number of people", "the total does not matter in a pie chart"]
      counter: {question: "Which is more people, half of a group of 4 or half of a group of 100?", answer: "half of 100", accepted: ["100", "50"], wrong: ["half of 4", "the same"]}
  asked:
    - ["Why do we use 360?", "The slices fill one full turn round the centre, which is 360 degrees."]
    - ["Why do we find the angle for one first?", "Every item gets the same angle, so knowing one lets you build any slice."]
    - ["How do I go from an angle to an amount?", "Write the angle as a fraction of 360 degrees, and find that fraction of the total."]
    - ["What if the slices are labelled with percentages?", "Find that percentage of the total for the amount, or of 360 degrees for the angle."]
    - ["How can I check my angles?", "Add up all the angles and see whether they make 360 degrees."]
  glossary:
    pie chart: A pie chart is a circle cut into slices that show how a whole is shared out.
    sector: A sector is a slice of a circle, cut from the centre to the edge.

- topic: Counting the possible combinations
  idea: When every choice of one thing can go with every choice of another, multiply the numbers of choices to count the combinations.
  problems:
    - Sam has 4 shirts and 3 pairs of shorts. How many different outfits of a shirt and shorts can he make?
    - A lock has 3 dials, each with the digits 0 to 9. How many codes are possible?
    - A coin is tossed and a six-sided dice is rolled. How many different outcomes are there?
  worked:
    question: A meal is one of 3 starters, one of 5 mains, one of 2 puddings and one of 4 drinks. How many different meals are there?
    steps:
      - How many ways are there to choose a starter and a main? A starter and a main can be chosen in 3 × 5 = 15 ways.
      - How many ways are there to choose a starter, a main and a pudding? A starter, a main and a pudding can be chosen in 15 × 2 = 30 ways.
      - How many ways are there to choose a whole meal? A whole meal can be chosen in 30 × 4 = 120 ways.
  facts:
    - Each extra choice multiplies the number of combinations by its number of options.
    - You can also list the combinations in order, changing one thing at a time.
    - A table or a tree diagram helps you to count every combination exactly once.
    - When an option cannot be used twice, each later pick from the same set has one option fewer.
  beliefs:
    - belief: Adds the numbers of choices.
      said: ["you add up the choices to get the combinations", "3 tops and 2 hats make 5 outfits"]
      counter: {question: "A red top goes with any of 3 hats and so does a blue top, so how many top and hat outfits are there?", answer: "6", wrong: ["5"]}
    - belief: Uses each item in only one combination.
      said: ["each thing can only be in one combination", "you just match them up in pairs"]
      counter: {question: "You have 1 hat and 3 different scarves, so how many different hat and scarf outfits could you choose from?", answer: "3", wrong: ["1"]}
  asked:
    - ["Why do we multiply?", "Every option for the first choice makes a whole set of combinations with the second choice."]
    - ["When would I add instead?", "Add when you pick just one thing from either group, instead of one from each."]
    - ["What if there are three choices to make?", "Count the combinations for the first two, then multiply by the options for the third."]
    - ["How do I list them without missing any?", "Keep the first item fixed while you go through all its partners, then move on to the next."]
    - ["What if some pairs are not allowed?", "Count all the combinations, then take away the ones that are not allowed."]
  glossary:
    combination: A combination here is one way of putting choices together.
    option: An option is one of the things that you can choose.

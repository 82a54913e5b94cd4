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
  steps:
    - {question: "Finding a mean starts with putting everything into one pile. If Ann has 2 sweets and Ben has 4, how many are in the pile?", answer: "6", accepted: ["6 sweets"], wrong: ["2", "8"], why: "The pile has 2 + 4 = 6 sweets, which is the total to be shared."}
    - {question: "The mean is what each gets when the pile is shared equally. If 2 children share a pile of 6 sweets, how many does each get?", answer: "3", accepted: ["3 sweets"], wrong: ["6", "4"], why: "Each gets 6 ÷ 2 = 3 sweets, and that equal share is the mean."}
  beliefs:
    - belief: Leaves zeros out of the count.
      said: ["zero does not count", "you skip the 0 when you divide"]
      counter: {question: "Three children have 0, 3 and 3 sweets and share them all equally, so how many does each get?", answer: "2", wrong: ["3"], why: "Each gets 6 ÷ 3 = 2 sweets, which shows that the child with zero still counts when you share."}
    - belief: Thinks the mean is the middle value.
      said: ["the mean is the one in the middle", "the mean has to be one of the numbers"]
      counter: {question: "Three children have 1, 1 and 4 sweets and share them all equally, so how many does each get?", answer: "2", wrong: ["1"], why: "Each gets 2 sweets, which shows that the mean need not be the middle value or even one of the values."}
    - belief: Gives the total as the mean.
      said: ["you just add them all up", "the mean is the total", "you do not need to divide"]
      counter: {question: "Three children are each 10 years old, so is their average age 10 or 30?", answer: "10", accepted: ["10 years"], wrong: ["30"], why: "Their average age is 10, which shows that the total must be shared out to give a mean."}
    - belief: Always divides the total by two.
      said: ["add them up and halve it", "you always divide by two for an average", "the mean is half of the total"]
      counter: {question: "Three children have 4 sweets each and share all 12 equally again, so how many does each get?", answer: "4", accepted: ["4 sweets"], wrong: ["6"], why: "Each gets 12 ÷ 3 = 4, which shows that you divide by how many values there are."}
    - belief: Counts a repeated value only once.
      said: ["you only count the same number once", "cross out the repeats first", "doubles do not count in the mean"]
      counter: {question: "Three children have 1, 4 and 4 sweets and share them all equally, so how many does each get?", answer: "3", accepted: ["3 sweets"], wrong: ["2.5"], why: "Each gets 9 ÷ 3 = 3 sweets, which shows that a repeated value counts every time it appears."}
  transfer: {question: "What is the mean of 2, 3 and 10?", answer: "5", wrong: ["15", "3"], why: "The total is 2 + 3 + 10 = 15, and there are 3 values, so the mean is 15 ÷ 3 = 5."}
  asked:
    - ["Why do we add them all up?", "Adding puts everything into one pile, ready to be shared equally."]
    - ["What do I divide by?", "Divide by the number of values in the list."]
    - ["Can the mean be a decimal?", "The mean can be a decimal even when all the values are whole numbers."]
    - ["Is the mean the same as the average?", "The mean is what people usually have in mind by average, though the median and mode are averages too."]
    - ["What does one very big value do to the mean?", "One very big value pulls the mean up, so the mean may be higher than most of the values."]
    - ["Why do we divide to find the mean?", "Dividing shares the total equally among all the values, and that equal share is the mean."]
    - ["Does a zero count when I find the mean?", "A zero counts as one of the values. It adds nothing to the total, but you include it in the number you divide by."]
    - ["Do I have to put the numbers in order to find the mean?", "The order does not matter for the mean, because the numbers add up to the same total in any order."]
    - ["How is the mean different from the median and the mode?", "The mean is the equal share, the median is the middle value in order, and the mode is the most common value."]
    - ["Does the mean have to be one of the numbers in the list?", "The mean does not have to be in the list. The mean of one and three is two."]
    - ["How can a mean be part of a goal or part of a person?", "A mean is an imagined equal share, so it can include a fraction even when the real things only come whole."]
    - ["What is the mean used for?", "The mean sums up many values in one number, so you can compare groups even when they are different sizes."]
    - ["Why does my calculator give a mean that is too big?", "The calculator may have divided only the last number. Press equals after adding, and then divide the total."]
    - ["How do I check that my mean is sensible?", "Check that the mean lies between the smallest and largest values. Multiplying it by the number of values should give the total."]
  glossary:
    value: A value is one of the numbers in a list or table.
    total: A total is what you get by adding all the values together.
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
  steps:
    - {question: "A mean is what each would have after sharing equally. If 2 children would have 4 sweets each, how many sweets are there altogether?", answer: "8", accepted: ["8 sweets"], wrong: ["4", "2"], why: "There are 2 × 4 = 8 sweets, which shows that the mean can tell you the total."}
    - {question: "The missing value is the part of the total you have not seen. If 2 children have 8 sweets altogether and one has 3, how many has the other?", answer: "5", accepted: ["5 sweets"], wrong: ["4", "11"], why: "The other child has 8 − 3 = 5 sweets, which is what the total still needs."}
  beliefs:
    - belief: Thinks the missing value must equal the mean.
      said: ["the missing number is just the mean", "to average 8 you need to score 8 next"]
      counter: {question: "Two children have enough sweets for exactly 3 each, so if one holds 1 sweet how many does the other hold?", answer: "5", wrong: ["3"], why: "The other child holds 5 of the 6 sweets, which shows that the missing value must make up for a value below the mean."}
    - belief: Leaves the missing value out of the count.
      said: ["times the mean by how many numbers you can see", "the missing one does not count"]
      counter: {question: "Two open bags and one closed bag hold enough for exactly 2 sweets a bag, so how many sweets are there in all?", answer: "6", wrong: ["4"], why: "There are 3 × 2 = 6 sweets, which shows that the bag you cannot see into still counts."}
    - belief: Treats the mean as the total.
      said: ["the numbers have to add up to the mean", "take the numbers away from the mean", "the mean is what they make altogether"]
      counter: {question: "Three children have a mean age of 10, so do their ages add up to 10 or to 30?", answer: "30", wrong: ["10"], why: "Their ages add up to 3 × 10 = 30, which shows that the mean is one share and not the total."}
    - belief: Finds the mean of the known values and gives that as the missing one.
      said: ["just average the numbers you have", "the missing one is the mean of the others", "add the ones you know and divide"]
      counter: {question: "Three children have enough sweets for exactly 2 each, and two of them hold 1 each, so how many does the third hold?", answer: "4", accepted: ["4 sweets"], wrong: ["1", "2"], why: "The third holds 6 − 2 = 4 sweets, which shows that the missing value can be very different from the others."}
    - belief: Thinks that one extra point in a new value lifts the mean by one.
      said: ["to raise the mean by one just score one more", "the new one is only bigger by how much the mean went up", "the mean goes up by whatever extra you add"]
      counter: {question: "Three children have 2 sweets each, so how many extra sweets are needed for them all to have 3 each?", answer: "3", accepted: ["3 sweets"], wrong: ["1"], why: "They need 3 extra sweets, which shows that raising a mean by one takes an extra one for every value."}
  transfer: {question: "Three numbers have a mean of 5, and two of them are 2 and 6, so what is the third?", answer: "7", wrong: ["5", "2", "4"], why: "The total is 3 × 5 = 15 and the known numbers make 8, so the third is 15 − 8 = 7."}
  asked:
    - ["Why do we multiply?", "The mean came from dividing the total, and multiplying undoes that."]
    - ["Why do we subtract?", "The part of the total that the known values do not make up must be the missing value."]
    - ["How can I know the total without all the numbers?", "The total is the same as it would be if every value were equal to the mean."]
    - ["Will the missing value be above or below the mean?", "The missing value is above the mean if the known values average less than the mean, and below if they average more."]
    - ["What if a value is added or removed and the mean changes?", "Work out the total before and the total after, and find their difference."]
    - ["Where do I start when a value is missing and I know the mean?", "Start by multiplying the mean by how many values there are, to find what they must all add up to."]
    - ["Do I count the missing number when I multiply the mean?", "Count the missing number too, because the mean was worked out from all the values."]
    - ["Why isn't the missing number just the mean?", "The missing number has to balance the others. It equals the mean only when the known numbers already have that same mean."]
    - ["How do I check a missing value?", "Put your value into the list, work out the mean, and see whether it matches the mean you were given."]
    - ["Can I use how far each number is from the mean instead?", "That method works too. The amounts above the mean must balance the amounts below it, so the missing value makes up the difference."]
    - ["Can the missing number be bigger than all the others?", "The missing number can be the biggest of all, if the others are low and it has to pull the mean up."]
    - ["Can the missing number be zero?", "The missing number is zero when the known numbers already add up to the whole total."]
    - ["What if the score I need is more than full marks?", "A needed score above full marks shows that the target mean cannot be reached with just that one test."]
    - ["What if two numbers are missing from the mean?", "You can find what the two missing numbers add up to, but you need another clue to find each one."]
  glossary:
    value: A value is one of the numbers in a list or table.
    average: An average is one value that is used to stand for a whole set of values.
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
  steps:
    - {question: "A group's mean is its equal share. If 3 children have a mean of 2 sweets, how many sweets does the group have?", answer: "6", accepted: ["6 sweets"], wrong: ["2", "5"], why: "The group has 3 × 2 = 6 sweets, which shows how a mean turns back into a total."}
    - {question: "The mean of everyone shares everything among everyone. If 3 children with 6 sweets in all join 1 child with 6 sweets, how many does each of the 4 get?", answer: "3", accepted: ["3 sweets"], wrong: ["6", "4"], why: "Each gets 12 ÷ 4 = 3 sweets, because both totals are shared among all the children."}
  beliefs:
    - belief: Averages the two means whatever the group sizes.
      said: ["add the two means and halve", "the size of the groups does not matter"]
      counter: {question: "Three children have 1 sweet each and a fourth has 5, so how many does each get if all four share equally?", answer: "2", wrong: ["3"], why: "Each gets 8 ÷ 4 = 2 sweets, which is nearer to 1 than to 5, so the bigger group counts for more."}
    - belief: Adds the two means.
      said: ["just add the two averages", "putting groups together makes the mean bigger than both"]
      counter: {question: "Everyone in two groups is 10 years old, so what is their mean age when the groups join?", answer: "10", wrong: ["20"], why: "Their mean age is still 10, which shows that joining groups does not add their means together."}
    - belief: Divides the combined total by the number of groups.
      said: ["there are two groups so divide the total by two", "add the totals and halve", "you divide by how many groups there are"]
      counter: {question: "A group of 2 children and a group of 3 share 10 sweets equally, so how many does each child get?", answer: "2", accepted: ["2 sweets"], wrong: ["5"], why: "Each child gets 10 ÷ 5 = 2, which shows that you divide by the number of children and not the number of groups."}
    - belief: Adds the means and divides by the number of people.
      said: ["add the two means and divide by everyone", "you do not need to times first", "the mean is the same as the total for that group"]
      counter: {question: "Two boys have 4 sweets each and two girls have 4 each, so how many sweets are there to share?", answer: "16", accepted: ["16 sweets"], wrong: ["8"], why: "There are 16 sweets, which shows that each mean must be multiplied by its group's size before you add."}
    - belief: Thinks that the combined mean is the mean of the bigger group.
      said: ["just use the mean of the bigger group", "the small group makes no difference", "the bigger group wins so it is their average"]
      counter: {question: "Three children have 1 sweet each and a fourth brings 9 to share, so does everyone still get just 1?", answer: "no", accepted: ["3", "they get 3"], wrong: ["yes"], why: "Everyone gets 12 ÷ 4 = 3, which shows that even a small group can change the mean."}
  transfer: {question: "Two children have a mean score of 5 and three others have a mean score of 10, so what is the mean of all five?", answer: "8", wrong: ["7.5", "15"], why: "The totals are 2 × 5 = 10 and 3 × 10 = 30, so the mean is 40 ÷ 5 = 8."}
  asked:
    - ["Why can't I just average the two means?", "Averaging the two means treats the groups as the same size, but a bigger group has more effect on the total."]
    - ["Why do we multiply first?", "Multiplying turns each mean into a total, and totals can be added."]
    - ["What do I divide by at the end?", "Divide by the number of values in both groups together."]
    - ["Don't I need everyone's own score?", "A mean needs only the total and the number of values, and you can find both."]
    - ["What if I know the overall mean and need one group's mean?", "Take the known group's total from the overall total, then divide by the size of the other group."]
    - ["When can I just go halfway between two means?", "Going halfway works when the two groups are the same size, or when their means are already equal."]
    - ["Why is the overall mean nearer to the bigger group's mean?", "The bigger group puts more values into the total, so it pulls the overall mean towards its own."]
    - ["Can the overall mean be higher than both group means?", "The overall mean can never be above both group means or below both. It lies between them."]
    - ["Why can't I add the two means together?", "Each mean is the share for just one member, so adding two means does not give the total or the share for everyone."]
    - ["Does everyone in a group have the mean score?", "The real scores may all be different. They just add up to the same total as if everyone had the mean."]
    - ["What is a weighted mean?", "A weighted mean lets some numbers count for more than others. Here each group's mean counts once for every member of that group."]
    - ["How do I find the mean of three groups together?", "Find the total for each group, add the three totals, and divide by the number of members in all the groups."]
    - ["How do I check the mean of two groups together?", "Check that your answer lies between the two means, and nearer to the mean of the bigger group."]
    - ["Does combining means work for days or boxes as well as people?", "The method works for anything you have averaged. Multiply each mean by its number of days or boxes, add, and divide by how many there are in all."]
  glossary:
    total: A total is what you get by adding all the values together.
    combined: Combined means put together into one.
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
  steps:
    - {question: "A frequency tells you how many times a value comes up. In the list 2, 2, 2, 5, what is the frequency of 2?", answer: "3", accepted: ["3 times"], wrong: ["2", "6"], why: "The frequency is 3, because the value 2 appears three times."}
    - {question: "One row of a table stands for several matching values. If a row says that 4 children have 2 pets each, how many pets is that?", answer: "8", accepted: ["8 pets"], wrong: ["6", "2"], why: "That is 4 × 2 = 8 pets, which shows that value times frequency gives the total for a row."}
  beliefs:
    - belief: Divides by the number of rows.
      said: ["divide by how many rows there are", "there are 3 groups so divide by 3"]
      counter: {question: "A table has one row for 3 children with cats and one row for 2 other children with dogs, so how many children are there?", answer: "5", wrong: ["2"], why: "There are 3 + 2 = 5 children in only two rows, which shows that you add the frequencies to count the values."}
    - belief: Adds each value only once.
      said: ["just add up the first column", "you can ignore the frequencies"]
      counter: {question: "If 3 children each have 2 pets, how many pets are there?", answer: "6", wrong: ["2", "5"], why: "There are 3 × 2 = 6 pets, which shows that a value counts once for every child who has it."}
    - belief: Finds the mean of the frequencies instead of the values.
      said: ["add up the frequencies and divide", "you average the frequency column", "the mean comes from the how many column"]
      counter: {question: "If 5 children have 1 pet each and 3 more children also have 1 pet each, what is the mean number of pets?", answer: "1", accepted: ["1 pet"], wrong: ["4"], why: "Every child has 1 pet, so the mean is 1, which shows that you average the pets and not the numbers of children."}
    - belief: Leaves the row for zero out of the count.
      said: ["the zero row does not count", "skip the people who have none", "matches with no goals are left out"]
      counter: {question: "A team scores 0 goals in one match and 4 in another, so how many goals is that per match on average?", answer: "2", accepted: ["2 goals"], wrong: ["4"], why: "That is 4 ÷ 2 = 2 goals per match, which shows that a match with no goals still counts."}
    - belief: Divides the total frequency by the total of the values.
      said: ["divide the people by the total", "you always put the bigger total first when you divide", "it does not matter which total you divide by"]
      counter: {question: "Four children have 2 cakes between them, so is the mean half a cake each or 2 cakes each?", answer: "half a cake", accepted: ["half", "0.5", "1/2"], wrong: ["2 cakes"], why: "The mean is half a cake each, which shows that the total amount is divided by the number of children."}
  transfer: {question: "If 3 children have 1 pet each and 2 children have 6 pets each, what is the mean number of pets?", answer: "3", accepted: ["3 pets"], wrong: ["3.5", "7.5"], why: "There are 3 × 1 + 2 × 6 = 15 pets and 5 children, so the mean is 15 ÷ 5 = 3."}
  asked:
    - ["Why do we multiply across each row?", "Multiplying is a quick way to add the same value as many times as it occurs."]
    - ["Which column is the frequency?", "The frequency column tells you how many people or things have each value."]
    - ["Does the row for zero count?", "The row for zero adds nothing to the total, but its frequency still counts in the number that you divide by."]
    - ["Why don't we divide by the number of rows?", "One row can stand for many values, and the total is shared among all of them."]
    - ["Can the mean be a number that is not in the table?", "The mean is an equal share, so it often falls between the values in the table."]
    - ["What do I divide by in a frequency table?", "Divide by the total of the frequencies, because that is how many values there are."]
    - ["Why can't I just add up the first column of the table?", "The first column shows each value only once, but a value may have happened many times."]
    - ["Can I write out the whole list instead of using the table?", "Writing out every value gives the same mean. The table is just quicker when there are many values."]
    - ["What is the extra column for in a frequency table?", "The extra column holds each value multiplied by its frequency. Adding that column gives the total of all the values."]
    - ["What does fx mean in a frequency table?", "The letter f stands for the frequency and x for the value, so fx means the two multiplied together."]
    - ["What if a frequency is zero?", "A frequency of zero means that the value never happened, so that row adds nothing to either total."]
    - ["Is the mean the value with the biggest frequency?", "The value with the biggest frequency is the mode. The mean uses every row, so it can be different."]
    - ["What if the table has groups of values instead of single ones?", "Use the middle of each group as its value. This gives an estimate of the mean, because you do not know the exact values."]
    - ["How do I check a mean from a frequency table?", "Check that the mean lies between the smallest and largest values. If it does not, look again at what you divided by."]
  glossary:
    frequency table: A frequency table lists each value beside the number of times that it occurs.
    survey: A survey collects answers to the same questions from many people.
    row: A row is a line that goes across a table.
    column: A column is a line that goes down a table.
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
  steps:
    - {question: "Putting values in order means going from smallest to largest. Which number comes first when you order 7, 2 and 4?", answer: "2", wrong: ["7", "4"], why: "The smallest, 2, comes first, so the ordered list is 2, 4, 7."}
    - {question: "The median is the middle value of an ordered list. What is the median of 2, 4, 7?", answer: "4", wrong: ["7", "2"], why: "The median is 4, because it has one value below it and one above it."}
  beliefs:
    - belief: Picks the middle of the list without ordering it.
      said: ["the median is whichever is written in the middle", "you do not need to sort them"]
      counter: {question: "Three children in a row are aged 5, 12 and 8, so what age is the one who is neither youngest nor oldest?", answer: "8", wrong: ["12"], why: "The middle age is 8 although that child stands at the end, which shows that you must put values in order first."}
    - belief: Goes halfway between the smallest and largest values.
      said: ["the median is halfway between the biggest and smallest", "add the two ends and halve"]
      counter: {question: "Three children aged 1, 2 and 9 line up by age, so how old is the one in the middle?", answer: "2", wrong: ["5"], why: "The middle child is 2, which shows that the median need not be halfway between the smallest and largest values."}
    - belief: Picks one of the two middle values, or both, when there is an even number.
      said: ["just pick either middle number", "there are two medians", "take the first of the middle two"]
      counter: {question: "The median of 1, 2, 4 and 9 sits exactly halfway between the middle pair, so what is it?", answer: "3", wrong: ["2", "4"], why: "The median is 3, halfway between 2 and 4, which gives one number that favours neither side."}
    - belief: Crosses out repeated values before finding the middle.
      said: ["you only write each number once", "get rid of the repeats first", "doubles do not count for the median"]
      counter: {question: "Five children aged 3, 3, 3, 7 and 9 line up by age, so how old is the one in the middle?", answer: "3", accepted: ["3 years"], wrong: ["7"], why: "The middle child is 3, which shows that every repeated value takes up its own place in the line."}
    - belief: Gives the middle position instead of the value that is there.
      said: ["the median is half of how many there are", "it is the third one so the median is three", "the place number is the answer"]
      counter: {question: "Three children aged 8, 9 and 12 line up by age, so how old is the second child?", answer: "9", accepted: ["9 years"], wrong: ["2"], why: "The second child is 9, which shows that the median is the value in the middle place and not the number of that place."}
  transfer: {question: "What is the median of 9, 1, 6 and 4?", answer: "5", wrong: ["3.5", "4", "6"], why: "In order the values are 1, 4, 6, 9, so the median is (4 + 6) ÷ 2 = 5."}
  asked:
    - ["Why do we put them in order?", "The median is the middle by size, and a jumbled list could have any value in the middle."]
    - ["What if there are two middle numbers?", "Add the two middle numbers and halve the result."]
    - ["Do I write repeated numbers more than once?", "Write each value as many times as it occurs, because every one takes up a place."]
    - ["How do I find the middle of a long list?", "Add one to the number of values and halve it to get the middle position."]
    - ["When is the median better than the mean?", "The median often shows a typical value better when a few values are far from the rest."]
    - ["Is the median the same as the mean?", "The median is the middle value in order, while the mean is the total shared equally. They can match, but often do not."]
    - ["Can I order the numbers from biggest to smallest for the median?", "Either direction works, because the same values end up in the middle."]
    - ["Can the median be a number that is not in the list?", "The median is not in the list when it falls halfway between two different middle values."]
    - ["What if the two middle numbers are the same?", "When the two middle numbers match, that number is the median."]
    - ["Why do we add the middle two numbers and halve?", "Adding two numbers and halving finds the point exactly halfway between them, which is the middle of the list."]
    - ["Can the median be a decimal?", "The median can be a decimal. Halfway between two and three is two and a half."]
    - ["Why do we cross numbers off from both ends?", "Crossing one off each end of the ordered list keeps both sides equal, so whatever remains is in the middle."]
    - ["What does the median tell me?", "The median tells you the middle of the data, with at least half the values at or below it and at least half at or above it."]
    - ["Does a zero count when I find the median?", "A zero is a value like any other, so it takes its place in the ordered list."]
  glossary:
    ordered list: An ordered list has its values arranged by size.
    value: A value is one of the numbers in a list or table.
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
    - {question: "In the list 2, 5, 2, 9, 2, how many times does 2 appear?", answer: "3", accepted: ["3 times"], wrong: ["2"], smaller: "How many twos are in 2, 2, 2?", why: "The value 2 appears 3 times, which shows that a value and its count are different things."}
    - {question: "In the list 2, 5, 2, 9, 2, how many times does 9 appear?", answer: "1", accepted: ["once"], wrong: ["9"], smaller: "Does 9 appear once or twice in 2, 9, 2?", why: "The value 9 appears only once, which shows that the biggest value need not be the most common."}
    - {question: "If 4 children wear size 1 shoes and 2 wear size 3, which size is worn by more children?", answer: "size 1", accepted: ["1"], wrong: ["size 3", "4"], smaller: "Which size has the bigger group, size 1 with 4 children or size 3 with 2 children?", why: "Size 1 is worn by more children, which shows that you compare the counts and then name the size."}
  beliefs:
    - belief: Thinks the mode is the largest value.
      said: ["the mode is the biggest number", "most means the highest one"]
      counter: {question: "Four children are aged 6, 6, 6 and 10, so which age is the most common?", answer: "6", wrong: ["10"], why: "The most common age is 6, which shows that the value you see most often need not be the biggest."}
    - belief: Gives the frequency instead of the value.
      said: ["the mode is how many times it comes up", "the mode is the biggest frequency"]
      counter: {question: "If 5 children each have 1 pet and 2 children each have 3 pets, how many pets do most of the children have?", answer: "1", accepted: ["1 pet"], wrong: ["5"], why: "Most of the children have 1 pet, so the mode is 1, and the 5 only counts how often it occurs."}
    - belief: Mixes up the mode with the median or the mean.
      said: ["the mode is the middle one", "you add them up and divide for the mode", "it is the mode because it is in the middle"]
      counter: {question: "Five children wear shoe sizes 1, 1, 3, 4 and 6, so which size is the most common?", answer: "1", accepted: ["size 1"], wrong: ["3"], why: "Size 1 is the most common, which shows that the mode need not be in the middle."}
    - belief: Thinks that there must be exactly one mode.
      said: ["there can only be one mode", "if they tie you pick the bigger one", "if two tie you go halfway between them"]
      counter: {question: "In the list 2, 2, 5, 8, 8, does 2 appear more often than 8, less often or equally often?", answer: "equally often", accepted: ["equal", "the same", "same"], wrong: ["more often", "less often"], why: "They appear equally often, so 2 and 8 are both modes."}
    - belief: Takes any repeated value as the mode.
      said: ["the mode is the first one that repeats", "it is the mode because it comes up twice", "any number that is there more than once is the mode"]
      counter: {question: "In the list 3, 3, 7, 7, 7, which number appears most often?", answer: "7", wrong: ["3"], why: "The number 7 appears most often, which shows that you must count every value before choosing the mode."}
  transfer: {question: "What is the mode of 1, 4, 4 and 8?", answer: "4", wrong: ["8", "2"], why: "The mode is 4, because it appears twice while 1 and 8 each appear once."}
  asked:
    - ["Can there be two modes?", "There are two modes when two values tie for appearing most often."]
    - ["What if every number appears just once?", "When every value appears just once, we say that there is no mode."]
    - ["Do I have to put them in order?", "Ordering is not needed, but it puts equal values together so that they are easy to count."]
    - ["How do I find the mode on a bar chart?", "On a chart of frequencies, find the tallest bar and read which value it stands for."]
    - ["Why is the mode useful?", "The mode shows the most common choice, such as the shoe size that a shop sells most."]
    - ["Is the mode the biggest number?", "The mode is the most common value, which can be big or small."]
    - ["Is the mode the number or how many times it appears?", "The mode is the value itself. How many times it appears is called its frequency."]
    - ["What does modal mean?", "Modal means most common, so the modal size is the size that is the mode."]
    - ["Can the mode be a word?", "The mode can be a word, such as a colour or a kind of pet, because you only need to count how often each appears."]
    - ["Can the mode be zero?", "The mode is zero when zero is the most common value. That is different from having no mode."]
    - ["Is the mode an average?", "The mode is one kind of average, because it is a single value used to stand for the whole set."]
    - ["How do I find the mode in a frequency table?", "Find the row with the biggest frequency, and give the value that belongs to that row."]
    - ["Does the mode have to be more than half of the values?", "The mode does not need to make up half of the values. It only needs to appear more often than any other single value, or tie for first."]
    - ["How can I remember what mode means?", "Mode and most start with the same two letters, and the mode is the value that appears most often."]
  glossary:
    data: Data are pieces of information that have been collected, such as counts or measurements.
    tally: A tally counts things with one mark for each, grouped in fives.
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
  steps:
    - {question: "The range uses only the largest and smallest values. Which is the largest of 3, 8 and 5?", answer: "8", wrong: ["5", "3"], why: "The largest is 8, even though it is not written last."}
    - {question: "The range is the gap from the smallest value to the largest. What is the gap from 3 up to 8?", answer: "5", wrong: ["11", "8"], why: "The gap is 8 − 3 = 5, which tells you how spread out the values are."}
  beliefs:
    - belief: Subtracts the first and last values as written.
      said: ["take the first number from the last", "the range uses the two ends of any list"]
      counter: {question: "Three children are aged 4, 9 and 5, so how many years older is the oldest than the youngest?", answer: "5", wrong: ["1"], why: "The oldest is 9 − 4 = 5 years older, which shows that the largest and smallest values can be anywhere in a list."}
    - belief: Thinks the range is the largest value.
      said: ["the range is the biggest number", "higher scores always mean a bigger range"]
      counter: {question: "Three children are all aged 10, so what is the gap in years between the oldest and the youngest?", answer: "0", accepted: ["none", "no gap"], wrong: ["10"], why: "The gap is 0, which shows that the range measures how far apart values are and not how big they are."}
    - belief: Adds the largest and smallest values.
      said: ["add the biggest and the smallest", "the range is the two ends added", "you plus the highest and lowest"]
      counter: {question: "Two children are aged 9 and 10, so how many years apart are they?", answer: "1", accepted: ["1 year"], wrong: ["19"], why: "They are 10 − 9 = 1 year apart, which shows that a gap is found by subtracting."}
    - belief: Thinks that the range is how many values there are.
      said: ["the range is how many numbers there are", "a longer list always has a bigger range", "count the numbers to get the range"]
      counter: {question: "Two people are aged 1 and 41, so is the gap between their ages 2 years or 40 years?", answer: "40 years", accepted: ["40"], wrong: ["2 years"], why: "The gap is 40 years, which shows that just two values can have a big range."}
    - belief: Ignores the minus sign on the smallest value.
      said: ["you ignore the minus when you find the range", "the range from minus two to three is one", "negatives do not count in the range"]
      counter: {question: "How many degrees is it from 1 degree below zero up to 2 degrees above zero?", answer: "3", accepted: ["3 degrees"], wrong: ["1"], why: "It is 1 + 2 = 3 degrees, which shows that the part below zero belongs in the range too."}
  transfer: {question: "What is the range of 7, 2, 10 and 6?", answer: "8", wrong: ["1", "10", "12"], why: "The largest is 10 and the smallest is 2, so the range is 10 − 2 = 8."}
  asked:
    - ["Is the range an average?", "The range measures spread, while an average gives a typical value."]
    - ["Why do we subtract?", "Subtracting finds the size of the gap between two values."]
    - ["Is the range one number or two?", "In statistics the range is one number, the difference between the largest and smallest values."]
    - ["What if the smallest value is negative?", "Count the whole distance along a number line from the smallest value up to the largest."]
    - ["Is a small range better?", "A small range shows that results are consistent, but not whether they are high or low."]
    - ["What does the range tell me?", "The range tells you how spread out the values are, from the smallest to the largest."]
    - ["Do I have to put the numbers in order to find the range?", "Ordering is not needed, but it helps you to spot the smallest and largest values."]
    - ["Do the middle numbers matter for the range?", "The numbers in between do not affect the range. Only the largest and smallest are used."]
    - ["Can the range be zero?", "The range is zero when all the values are the same."]
    - ["Can the range be negative?", "The range is never negative, because you take the smallest value from the largest."]
    - ["How do I find the highest value if I know the range?", "Add the range to the lowest value. To find the lowest value instead, take the range from the highest."]
    - ["Does a zero count as the smallest value for the range?", "A zero counts like any other value, so use it if nothing in the list is lower."]
    - ["Can two different lists have the same range?", "Different lists can have the same range. One to three and seven to nine both have a range of two."]
    - ["What does one very big value do to the range?", "One very big value makes the range much larger, even when all the other values are close together."]
  glossary:
    spread: The spread of some values is how far apart they are.
    value: A value is one of the numbers in a list or table.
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
  steps:
    - {question: "An outcome is one thing that could happen. If you pick one ball from a bag of 1 red and 3 blue balls, how many balls are there to pick from?", answer: "4", accepted: ["4 balls"], wrong: ["2", "3"], why: "You could get any of 1 + 3 = 4 balls, so there are 4 outcomes."}
    - {question: "When outcomes are equally likely, a probability is the fraction of them that you want. If 1 of 4 balls is red, what fraction are red?", answer: "1/4", accepted: ["a quarter", "one quarter", "1 out of 4", "0.25", "25%"], wrong: ["1/3", "1/2"], why: "The fraction is 1/4, so a ball picked at random has 1 chance in 4 of being red."}
  beliefs:
    - belief: Compares the wanted outcomes with the others instead of with the total.
      said: ["it is the reds over the blues", "the bottom number is how many other ones there are"]
      counter: {question: "A bag has 1 red ball and 1 blue ball, so what fraction of the balls are red?", answer: "1/2", accepted: ["half", "a half"], wrong: ["1"], why: "One of the 2 balls is red, which is 1/2, so the bottom number counts all the balls and not just the blue ones."}
    - belief: Thinks any two results are equally likely.
      said: ["it happens or it doesn't so it is fifty fifty", "there are two colours so it is a half"]
      counter: {question: "A bag has 9 red balls and 1 blue, so without looking are you more likely to pick red or blue?", answer: "red", wrong: ["blue", "the same"], why: "Red is more likely, because 9 of the 10 balls are red, which shows that two possible colours need not have equal chances."}
    - belief: Thinks that more winning items always give a better chance, whatever the total.
      said: ["the bag with more reds is always better", "you only need to count the reds", "it is more likely because there are more of them than in the other bag"]
      counter: {question: "Which gives a better chance of red, a bag with 1 red out of 2 balls or a bag with 2 reds out of 100?", answer: "1 out of 2", accepted: ["the first", "first", "1 red out of 2"], wrong: ["2 out of 100"], why: "One red out of 2 is better, which shows that a chance depends on the share of reds and not just their number."}
    - belief: Thinks that some numbers on a fair dice are harder or luckier than others.
      said: ["six is the hardest number to roll", "my lucky number comes up more", "big numbers are less likely on a dice"]
      counter: {question: "On a fair dice, does the six have fewer faces than the two, more faces or the same number?", answer: "the same", accepted: ["same", "the same number", "one each"], wrong: ["fewer", "more"], why: "Each number has one face, so on a fair dice a six is exactly as likely as a two."}
    - belief: Puts the number written on the outcome on top of the fraction.
      said: ["the chance of a four is four out of six", "the number you want goes on top", "rolling a five is five sixths"]
      counter: {question: "How many faces of an ordinary dice show a five?", answer: "1", accepted: ["1 face"], wrong: ["5"], why: "Only 1 face shows a five, so its chance is 1/6, because the top number counts the ways to get it."}
  transfer: {question: "A bag holds 2 red and 3 blue counters, so what is the probability that one picked at random is red?", answer: "2/5", accepted: ["0.4", "40%", "2 out of 5", "two fifths"], wrong: ["2/3", "1/2"], why: "There are 2 + 3 = 5 counters and 2 are red, so the probability is 2/5."}
  asked:
    - ["Why do we divide by the total?", "A probability compares the outcomes that you want with all the outcomes that could happen."]
    - ["What does at random mean?", "Picking at random here means that every item has the same chance of being picked."]
    - ["Can a probability be more than one?", "One means certain, and nothing can be more likely than that."]
    - ["Do I have to simplify the fraction?", "Equivalent fractions give the same probability, so simplify when the question asks you to."]
    - ["Does likely mean that it will happen?", "A likely event has a better than even chance, but it can still fail to happen."]
    - ["Which number goes on top in a probability?", "The top number counts the outcomes you want, and the bottom number counts all the equally likely outcomes."]
    - ["Why isn't the chance a half when there are two colours?", "There may be more of one colour than the other. Each counter has an equal chance, so the colour with more counters is more likely."]
    - ["Can I write a probability as a decimal or a percentage?", "A probability can be a fraction, a decimal or a percentage, and all three show the same chance."]
    - ["Can I write a probability as a ratio?", "Use a fraction, a decimal or a percentage instead. A ratio usually compares one part with another part, while a probability compares a part with the whole."]
    - ["What does a probability of zero mean?", "A probability of zero means that the event cannot happen, like rolling a seven on an ordinary dice."]
    - ["What does an even chance mean?", "An even chance means that something is just as likely to happen as not, so its probability is a half."]
    - ["Does greater than four include four on a dice?", "Greater than four leaves out four itself. At least four would include it."]
    - ["Is a six harder to roll than other numbers?", "A six is just as likely as each other number on a fair dice. It can feel harder because you are often waiting for it."]
    - ["What if the sections of a spinner are different sizes?", "Bigger sections are more likely, so you cannot just count them. Use the fraction of the full turn that each colour takes up."]
  glossary:
    event: An event is a result, or a group of results, whose chance you want to know.
    at random: At random means that every item has the same chance of being picked.
    equally likely: Equally likely outcomes all have the same chance of happening.
    multiple: A multiple of a number is what you get by multiplying it by a whole number.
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
  steps:
    - {question: "Not red means every other colour. If 1 of 5 balls is red, how many are not red?", answer: "4", accepted: ["4 balls"], wrong: ["1", "5"], why: "There are 5 − 1 = 4 balls that are not red, because every ball is either red or not red."}
    - {question: "The chances of happening and not happening make one whole. If the chance of red is 1/5, how many more fifths make one whole?", answer: "4", accepted: ["4/5", "4 fifths", "four fifths"], wrong: ["1", "5"], why: "Four more fifths make one whole, so the chance of not getting red is 4/5."}
  beliefs:
    - belief: Thinks happening and not happening have the same probability.
      said: ["the chance it won't happen is the same", "not happening is always fifty fifty"]
      counter: {question: "Just 1 of 4 cups hides a coin, so how many of the cups do not?", answer: "3", wrong: ["1", "2"], why: "Three of the 4 cups have no coin, which shows that missing can be more likely than finding."}
    - belief: Forgets some of the other outcomes.
      said: ["not winning is the same as losing", "if it is not red it must be blue"]
      counter: {question: "A bag has 1 red, 1 blue and 1 green ball, so how many of the balls are not red?", answer: "2", wrong: ["1"], why: "Two balls are not red, which shows that not red includes every other colour."}
    - belief: Turns the fraction upside down to find the opposite chance.
      said: ["you flip the fraction for not happening", "the opposite chance is the fraction upside down", "just swap the top and bottom"]
      counter: {question: "If 1/4 of the balls in a bag are red, what fraction are not red?", answer: "3/4", accepted: ["three quarters", "0.75", "75%"], wrong: ["4/1", "4"], why: "The other 3/4 are not red, which shows that you take the fraction from one whole instead of flipping it."}
    - belief: Puts a minus sign on the probability to show not happening.
      said: ["not happening is the minus of it", "you just make the chance negative", "the opposite of a chance is below zero"]
      counter: {question: "If half of the balls in a bag are red, are half of them not red, or minus a half?", answer: "half", accepted: ["a half", "1/2", "0.5"], wrong: ["minus a half"], why: "Half of them are not red, which shows that the chance of not happening is a real share and never below zero."}
    - belief: Takes a decimal probability away from a hundred.
      said: ["you always take it away from a hundred", "nought point three from a hundred gives the other chance", "decimals and percentages come off the same number"]
      counter: {question: "A bar is 1 whole and you eat 0.5 of it, so is 0.5 or 99.5 left?", answer: "0.5", accepted: ["half", "a half"], wrong: ["99.5"], why: "There is 0.5 left, which shows that decimals are taken from 1 and only percentages are taken from 100."}
  transfer: {question: "The probability that a bus is late is 0.1, so what is the probability that it is not late?", answer: "0.9", accepted: ["9/10", "90%"], wrong: ["0.1", "0.5"], why: "Late and not late add up to 1, so the probability is 1 − 0.1 = 0.9."}
  asked:
    - ["Why do we take it away from one?", "One stands for all the possibilities together, so what is left belongs to the other outcomes."]
    - ["How do I take a fraction from one?", "Write one as a fraction with the same number on the top and bottom, matching your denominator, then subtract the tops."]
    - ["What if it is a percentage?", "Take the percentage from 100%, which is the same as one whole."]
    - ["When can I add probabilities?", "Add them to find the chance of one event or another when the two cannot happen together."]
    - ["What if two missing outcomes are equally likely?", "Find the probability that is left over and share it equally between them."]
    - ["Why do all the probabilities add up to one?", "Exactly one of the separate outcomes is certain to happen, and a probability of one means certain."]
    - ["How do I take a decimal away from one?", "Think of one as a pound and the decimal as pence, and work out the change. Then write that change as a decimal."]
    - ["Is not winning the same as losing?", "Not winning includes both losing and drawing. It is the same as losing only when a draw is impossible."]
    - ["Why isn't the chance of something not happening always a half?", "Happening and not happening need not be equally likely. A dice has one way to show a six but five ways not to."]
    - ["Why do we add the known probabilities first?", "Adding them shows how much of the whole is already used, so the rest belongs to the missing outcome."]
    - ["Can I count the other outcomes instead of subtracting from one?", "Counting works too when the outcomes are equally likely. Put the number of other outcomes over the total number."]
    - ["What does P with brackets mean in probability?", "The P stands for probability, and the brackets name the event. So P(rain) means the probability of rain."]
    - ["What if my probability comes out negative?", "A probability can never be negative, so look for a slip. Check your adding, and that you took the known chances away from one."]
    - ["Why does the question say the bag has only those colours?", "Having only those colours means that there are no other outcomes, so the chances of those colours must add up to one."]
  glossary:
    probability: A probability is a number from zero to one that says how likely something is.
    outcome: An outcome is one possible result.
    event: An event is a result, or a group of results, whose chance you want to know.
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
  steps:
    - {question: "A probability of 1/2 means about half of the tries in the long run. If you toss a fair coin 10 times, about how many heads would you expect?", answer: "5", accepted: ["about 5", "5 heads"], wrong: ["10", "2"], why: "You would expect about 5 heads, because half of 10 is 5."}
    - {question: "More tries give more chances for an outcome. If you expect 1 six in every 6 rolls, how many would you expect in 12 rolls?", answer: "2", accepted: ["2 sixes"], wrong: ["1", "7"], why: "You would expect 2 sixes, because 12 rolls make two lots of 6 rolls."}
  beliefs:
    - belief: Thinks the expected number must happen exactly.
      said: ["10 flips always give exactly 5 heads", "you have to get one six in six rolls"]
      counter: {question: "If you toss a fair coin twice, is getting two heads possible or impossible?", answer: "possible", wrong: ["impossible"], why: "Two heads is possible although you expect one, which shows that real results can differ from the expected number."}
    - belief: Thinks an outcome becomes due after a run without it.
      said: ["tails is due after lots of heads", "a six is more likely if you have not had one"]
      counter: {question: "You pick red from a bag of 1 red and 1 blue and put it back, so is blue now more likely than red or equally likely?", answer: "equally likely", accepted: ["same", "equal"], wrong: ["more likely"], why: "Blue and red are still equally likely, because the bag is just as it was before the first pick."}
    - belief: Adds the extra tries on to the count instead of scaling it up.
      said: ["ten more throws means ten more heads", "add on the extra tries", "the number of misses stays the same when you do more"]
      counter: {question: "You expect 5 heads in 10 tosses of a fair coin, so how many do you expect in 20 tosses?", answer: "10", accepted: ["10 heads"], wrong: ["15"], why: "You expect 10 heads, which shows that doubling the tries doubles the expected number."}
    - belief: Expects every outcome to happen in half of the tries.
      said: ["it will happen half the time", "just halve the number of rolls", "it either lands on it or not so half of them"]
      counter: {question: "A spinner has 1 red and 9 blue sections, all equal, so would you expect about 1 red or about 5 in 10 spins?", answer: "about 1", accepted: ["1", "1 red"], wrong: ["about 5"], why: "You would expect about 1 red, because red covers only a tenth of the spinner."}
    - belief: Thinks that a few tries show the true probability.
      said: ["a few goes is enough to know the chance", "it came up twice so the coin is unfair", "the number of tries does not matter"]
      counter: {question: "You toss a fair coin once and get heads, so does that mean it will land on heads every time?", answer: "no", wrong: ["yes"], why: "It will not always land on heads, which shows that a few tries can give a poor idea of the real chance."}
  transfer: {question: "A spinner lands on red with probability 1/4, so how many reds would you expect in 40 spins?", answer: "10", accepted: ["about 10", "10 reds"], wrong: ["4", "20", "160"], why: "You would expect a quarter of the spins to be red, which is 40 ÷ 4 = 10."}
  asked:
    - ["Why do we multiply?", "Multiplying by the probability finds that share of all the tries."]
    - ["Will I get exactly that number?", "Chance makes results vary, so the expected number is an estimate and not a promise."]
    - ["Can the expected number be a decimal?", "An expected number can be a decimal, because it is the average over many repeats of the whole experiment."]
    - ["Does a coin remember what it landed on before?", "Each toss of a fair coin has the same chances, whatever came before."]
    - ["How can I tell if a dice is unfair?", "Roll it very many times and see whether the results stay far from the expected shares."]
    - ["What does expect mean in probability?", "The number you expect is what you would get on average if you repeated the whole experiment many times."]
    - ["Can I divide instead of multiplying by the probability?", "For a fraction, you can divide the number of tries by the bottom number and then multiply by the top number. It gives the same answer."]
    - ["Why do more tries give a better estimate of a probability?", "With many tries, a lucky or unlucky run is only a small part of the total, so it changes the share much less."]
    - ["Is a six more likely if I have not rolled one for ages?", "A six has the same chance on every roll of a fair dice, however long you have waited."]
    - ["What is the difference between experimental and theoretical probability?", "Experimental probability comes from the results of real tries. Theoretical probability is worked out by reasoning about the possible outcomes."]
    - ["How do I predict from the results of an experiment?", "Divide the times it happened by the number of tries to estimate the probability. Then multiply by the new number of tries."]
    - ["Why isn't a drawing pin equally likely to land either way?", "A drawing pin has a lopsided shape, so there is no reason for its two landings to be equally likely. You estimate the chances by experiment."]
    - ["Is the expected number the same as the probability?", "The expected number counts how many times something should happen. The probability is its chance on just one try."]
    - ["Could I roll a dice lots of times and get no sixes?", "Getting no sixes is possible with a fair dice, but it becomes less and less likely the more times you roll."]
  glossary:
    probability: A probability is a number from zero to one that says how likely something is.
    outcome: An outcome is one possible result.
    fair: A fair coin or dice gives every outcome the same chance.
    expected number: The expected number is how many times an outcome would happen on average in that many tries.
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
  steps:
    - {question: "Independent means that one result does not change the other's chances. If your first fair coin shows heads, what is the chance that your second shows heads?", answer: "1/2", accepted: ["half", "a half", "0.5", "50%"], wrong: ["1/4", "0"], why: "The chance is still 1/2, because the first coin has no effect on the second."}
    - {question: "Both means that the first thing and the second thing happen. Two coins can land HH, HT, TH or TT, so how many of these are both heads?", answer: "1", accepted: ["just 1", "HH"], wrong: ["2", "3"], why: "Only HH is both heads, so that is 1 of the 4 equally likely results."}
  beliefs:
    - belief: Adds the probabilities for both events happening.
      said: ["you add the two chances", "a half and a half make one so two heads is certain"]
      counter: {question: "If you toss two coins, are you sure to get two heads or might you get something else?", answer: "something else", accepted: ["might not", "not sure"], wrong: ["sure"], why: "You might get tails on either coin, so two heads is not certain, which shows that the two halves cannot just be added."}
    - belief: Counts two different orders as one outcome.
      said: ["two coins have only three equally likely results", "heads then tails is the same outcome as tails then heads"]
      counter: {question: "Two coins can land HH, HT, TH or TT, so how many of these have one head and one tail?", answer: "2", wrong: ["1"], why: "Two of the four results, HT and TH, have one of each, which makes that twice as likely as two heads."}
    - belief: Thinks that both events together are as likely as one of them alone.
      said: ["two heads is still a half", "the chance stays the same for both", "doing it twice does not change the probability"]
      counter: {question: "Two coins can land HH, HT, TH or TT, so is HH a half or a quarter of these results?", answer: "a quarter", accepted: ["quarter", "1/4"], wrong: ["a half"], why: "HH is a quarter of the results, which shows that two heads is less likely than one coin showing heads."}
    - belief: Thinks that the first result changes the chance of the second.
      said: ["after heads the next one will be tails", "it is less likely to be the same again", "the second coin has to balance the first"]
      counter: {question: "Your friend tosses heads in another room, so does that change the chance of heads on your own fair coin?", answer: "no", wrong: ["yes"], why: "Your chance is still a half, because one coin's result cannot affect another coin."}
    - belief: Adds the numbers of outcomes to get the number of pairs.
      said: ["add the outcomes to get the bottom number", "a coin and a dice have eight outcomes", "two dice have twelve outcomes"]
      counter: {question: "Heads can go with any of 6 dice numbers and so can tails, so how many coin and dice pairs are there?", answer: "12", accepted: ["12 pairs"], wrong: ["8"], why: "There are 2 × 6 = 12 pairs, which shows that the numbers of outcomes multiply."}
  transfer: {question: "A fair coin is tossed and a fair six-sided dice is rolled, so what is the probability of heads and a six?", answer: "1/12", accepted: ["1 out of 12", "one twelfth"], wrong: ["2/3", "1/8", "1/6"], why: "There are 2 × 6 = 12 equally likely pairs and just one is heads with a six, so the probability is 1/12."}
  asked:
    - ["Why do we multiply?", "The second event happens in only a fraction of the times that the first does, and multiplying finds a fraction of a fraction."]
    - ["Why is the answer smaller?", "Needing two uncertain things both to happen is harder than needing just one of them."]
    - ["How do I know if events are independent?", "Two events are independent when knowing the result of one does not change the chances for the other."]
    - ["How do I make sure I list every outcome?", "Draw a grid with one set of outcomes along the top and the other down the side."]
    - ["What if I need a total on two dice?", "Count the pairs that make that total and divide by the number of possible pairs."]
    - ["Why can't I add the probabilities for both events happening?", "Adding would make the chance bigger, but needing both things to happen can never be more likely than needing one."]
    - ["When do I add probabilities and when do I multiply?", "Multiply for one event and another when they are independent. Add for one event or another when they cannot happen together."]
    - ["How do I multiply two probabilities that are fractions?", "Multiply the top numbers to count the pairs you want, and multiply the bottom numbers to count all the pairs."]
    - ["Is heads then tails different from tails then heads?", "They are two different outcomes, because a different coin shows heads in each. Count both of them."]
    - ["Does it matter if I toss two coins together or one after the other?", "The chances are the same either way, because neither coin affects the other."]
    - ["How does a tree diagram work?", "Each branch shows an outcome and its chance. Multiply the chances along a path to find the chance of everything on that path happening."]
    - ["What if I do not put the first counter back?", "The second pick is then not independent. Work out its chance from the counters that are left, and multiply by that instead."]
    - ["How do I find the chance of at least one head?", "Find the chance of getting no heads at all, and take that away from one."]
    - ["What if there are three independent events?", "Multiply all three probabilities together to find the chance that all of them happen."]
  glossary:
    probability: A probability is a number from zero to one that says how likely something is.
    outcome: An outcome is one possible result.
    event: An event is a result, or a group of results, whose chance you want to know.
    fair: A fair coin or dice gives every outcome the same chance.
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
  steps:
    - {question: "A whole pie chart stands for everyone in the group. If it shows 12 children and half of it is for cats, how many children chose cats?", answer: "6", accepted: ["6 children"], wrong: ["12", "180"], why: "Half of 12 is 6 children, because half of the circle stands for half of the group."}
    - {question: "A full circle is 360 degrees. If 4 children each get an equal slice of it, how many degrees is one slice?", answer: "90", accepted: ["90°", "90 degrees"], wrong: ["4", "25"], why: "One slice is 360 ÷ 4 = 90 degrees, because the full turn is shared equally among the children."}
  beliefs:
    - belief: Reads a slice's angle as the number of items.
      said: ["a 90 degree slice always means 90 people", "the angle is the same as how many there are"]
      counter: {question: "A pie chart shows 8 children and a 180 degree slice is half of it, so how many children are in that slice?", answer: "4", wrong: ["180"], why: "Half of 8 is 4 children, which shows that an angle gives a share of the group and not a count."}
    - belief: Thinks that matching slices on different charts show the same number.
      said: ["the same size slice always means the same number of people", "the total does not matter in a pie chart"]
      counter: {question: "Which is more people, half of a group of 4 or half of a group of 100?", answer: "half of 100", accepted: ["100", "50"], wrong: ["half of 4", "the same"], why: "Half of 100 is 50 people but half of 4 is only 2, so matching slices can stand for different amounts."}
    - belief: Treats degrees and percentages as the same.
      said: ["a whole pie chart is a hundred degrees", "fifty per cent is fifty degrees", "the angle is just the percentage"]
      counter: {question: "A quarter of a pie is 25% and has a square corner at the centre, so is its angle 25 degrees or 90 degrees?", answer: "90 degrees", accepted: ["90", "90°"], wrong: ["25 degrees"], why: "Its angle is 90 degrees, which shows that percentages are out of 100 while the angles are out of 360."}
    - belief: Divides the full turn by the number in the slice instead of by the total.
      said: ["divide the circle by how many chose it", "you divide by the number for that slice", "you do not need the total to find the angle"]
      counter: {question: "Just 1 child out of 4 chooses tennis, so does tennis get the whole circle or a quarter of it?", answer: "a quarter", accepted: ["quarter", "1/4", "90 degrees"], wrong: ["the whole circle"], why: "Tennis gets a quarter, which shows that the 360 degrees are shared among all 4 children."}
    - belief: Shares the circle equally among the kinds of answer.
      said: ["every slice is the same size", "divide the circle by how many slices there are", "three sports means a third each"]
      counter: {question: "If 9 children choose dogs and 1 chooses cats, should the slice for dogs be bigger than the slice for cats or the same?", answer: "bigger", wrong: ["the same"], why: "The slice for dogs is bigger, because every child gets the same angle and more children chose dogs."}
  transfer: {question: "In a survey of 10 children, 3 choose apples, so how many degrees is the pie chart slice for apples?", answer: "108", accepted: ["108°", "108 degrees"], wrong: ["30", "120", "36"], why: "One child gets 360 ÷ 10 = 36 degrees, so three children get 3 × 36 = 108 degrees."}
  asked:
    - ["Why do we use 360?", "The slices fill one full turn round the centre, which is 360 degrees."]
    - ["Why do we find the angle for one first?", "Every item gets the same angle, so knowing one lets you build any slice."]
    - ["How do I go from an angle to an amount?", "Write the angle as a fraction of 360 degrees, and find that fraction of the total."]
    - ["What if the slices are labelled with percentages?", "Find that percentage of the total for the amount, or of 360 degrees for the angle."]
    - ["How can I check my angles?", "Add up all the angles and see whether they make 360 degrees."]
    - ["What is a pie chart for?", "A pie chart shows how a whole group is split up, so you can see each part's share at a glance."]
    - ["Is the angle of a slice the number of people?", "The angle shows the slice's share of the group. It matches the number of people only when each person gets exactly one degree."]
    - ["How do I find the total from one slice of a pie chart?", "Work out how many times the slice's angle fits into a full turn, and multiply the slice's amount by that."]
    - ["How do I find a missing angle in a pie chart?", "Add the angles you know and take their total away from a full turn."]
    - ["How do I draw the slices of a pie chart?", "Draw a line from the centre to the edge, and measure the first angle from it with a protractor. Measure each new slice from the last line."]
    - ["What if the angle for one person is not a whole number?", "Keep the decimal while you multiply, and round only the final angle of each slice."]
    - ["Does a bigger circle mean more people in a pie chart?", "The size of the circle usually tells you nothing about the total. Look for the total in the labels or the question."]
    - ["Can I compare slices on two different pie charts?", "You can compare their shares straight away. To compare numbers of people, you need the total for each chart."]
    - ["Can I use a fraction to find the angle of a slice?", "A fraction gives the same angle. Write the slice's amount over the total, then find that fraction of a full turn."]
  glossary:
    degree: A degree is a unit for measuring angles, and 360 of them make a full turn.
    survey: A survey collects answers to the same questions from many people.
    protractor: A protractor is a tool for measuring and drawing angles.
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
  steps:
    - {question: "A combination is one way of putting choices together. With 1 red top and a choice of jeans or shorts, how many different outfits can you make?", answer: "2", accepted: ["2 outfits"], wrong: ["1", "3"], why: "You can make 2 outfits, the red top with jeans and the red top with shorts."}
    - {question: "Each new top brings a whole new set of outfits. If each of 3 tops makes 2 outfits, how many outfits are there?", answer: "6", accepted: ["6 outfits"], wrong: ["5", "3"], why: "There are 3 × 2 = 6 outfits, because every top makes the same number of them."}
  beliefs:
    - belief: Adds the numbers of choices.
      said: ["you add up the choices to get the combinations", "3 tops and 2 hats make 5 outfits"]
      counter: {question: "A red top goes with any of 3 hats and so does a blue top, so how many top and hat outfits are there?", answer: "6", wrong: ["5"], why: "There are 3 red outfits and 3 blue ones, making 6, which shows that the numbers of choices multiply."}
    - belief: Uses each item in only one combination.
      said: ["each thing can only be in one combination", "you just match them up in pairs"]
      counter: {question: "You have 1 hat and 3 different scarves, so how many different hat and scarf outfits could you choose from?", answer: "3", wrong: ["1"], why: "There are 3 outfits, because the same hat can go with each scarf in turn."}
    - belief: Multiplies the number of options by the number of dials or picks.
      said: ["times the digits by how many dials", "three dials of ten is thirty codes", "you times the options by how many times you choose"]
      counter: {question: "A lock with 2 dials can show every code from 00 to 99, so does it have 20 codes or 100?", answer: "100", accepted: ["100 codes"], wrong: ["20"], why: "It has 10 × 10 = 100 codes, because each digit on the first dial goes with all ten on the second."}
    - belief: Forgets that zero is one of the options.
      said: ["zero to nine is nine digits", "zero does not count as a choice", "the biggest digit tells you how many there are"]
      counter: {question: "A dial shows the digits 0, 1 and 2, so how many different digits can you choose from?", answer: "3", accepted: ["3 digits"], wrong: ["2"], why: "You can choose from 3 digits, which shows that zero is an option like any other."}
    - belief: Thinks that order never matters.
      said: ["the same things in a different order are always the same", "swapping the digits is the same code", "the order does not matter for codes"]
      counter: {question: "If the code for a lock is 12, will 21 open it?", answer: "no", wrong: ["yes"], why: "The code 21 will not open it, which shows that a different order makes a different code."}
  transfer: {question: "A sandwich has one of 3 breads and one of 4 fillings, so how many different sandwiches are there?", answer: "12", accepted: ["12 sandwiches"], wrong: ["7", "3"], why: "Each of the 3 breads goes with 4 fillings, which makes 3 × 4 = 12 sandwiches."}
  asked:
    - ["Why do we multiply?", "Every option for the first choice makes a whole set of combinations with the second choice."]
    - ["When would I add instead?", "Add when you pick just one thing from either group, instead of one from each."]
    - ["What if there are three choices to make?", "Count the combinations for the first two, then multiply by the options for the third."]
    - ["How do I list them without missing any?", "Keep the first item fixed while you go through all its partners, then move on to the next."]
    - ["What if some pairs are not allowed?", "Count all the combinations, then take away the ones that are not allowed."]
    - ["Why can't I add the numbers of shirts and shorts?", "Adding counts the separate clothes, but the question asks for outfits, and each shirt can be part of several outfits."]
    - ["Can the same shirt be in more than one outfit?", "The same shirt can be in many outfits, because you are counting what could be chosen and not what is worn all at once."]
    - ["Can I list all the combinations instead of multiplying?", "Listing gives the same answer if you miss none and repeat none. Multiplying is quicker when there are many."]
    - ["Does the order matter when counting combinations?", "Order matters in a code, where swapping two different digits makes a new code. In an outfit, choosing the shirt first or last makes no difference."]
    - ["Why does a dial from zero to nine have ten options?", "The digits one to nine make nine options, and zero makes one more."]
    - ["Can a code use the same digit twice?", "A code can repeat a digit unless the question says otherwise, because each dial turns on its own."]
    - ["What if each option can be used only once?", "Each pick then has one option fewer than the pick before. Three people can line up in three times two times one ways."]
    - ["Does it matter which choice I multiply first?", "You can multiply the numbers of options in any order and get the same answer."]
    - ["How does a tree diagram count combinations?", "A tree diagram splits into one branch for each option at every choice. Each complete path is one combination, so count the ends."]
  glossary:
    outcome: An outcome is one possible result.
    digit: A digit is one of the symbols from 0 to 9 that numbers are written with.
    tree diagram: A tree diagram shows the options at each stage as branches.
    combination: A combination here is one way of putting choices together.
    option: An option is one of the things that you can choose.

- topic: Reading amounts from a pictogram or bar chart
  idea: Find what one picture or one gap on the scale stands for, and use that to turn each row or bar into an amount.
  problems:
    - In a pictogram one circle stands for 8 children. Football has three and a half circles. How many children chose football?
    - On a bar chart each gap between gridlines stands for 5 books. Monday's bar is 7 gaps tall and Tuesday's is 4. How many more books were borrowed on Monday?
    - A bar chart's scale is labelled 0, 20, 40 and 60. A bar ends halfway between 40 and 60. What amount does it show?
  worked:
    question: In a pictogram one star stands for 6 points. Red team has 4 stars and Blue team has 2.5 stars. How many more points does Red team have?
    steps:
      - How many points does Red team have? Red team has 4 × 6 = 24 points.
      - How many points does Blue team have? Blue team has 2.5 × 6 = 15 points.
      - How many more points does Red team have than Blue team? Red team has 24 − 15 = 9 more points.
  facts:
    - The key of a pictogram tells you what one whole picture stands for.
    - Part of a picture stands for the same fraction of the amount in the key.
    - To find what one gap on a scale is worth, divide the difference between two labels by the number of gaps between them.
    - Subtract two amounts to find how many more, and add the amounts to find how many altogether.
  steps:
    - {question: "A key tells you what one picture stands for. If one star stands for 2 points, how many points do 3 stars show?", answer: "6", accepted: ["6 points"], wrong: ["3", "5"], why: "Three stars show 3 × 2 = 6 points, because every star is worth the amount in the key."}
    - {question: "Half a picture stands for half as much. If one circle stands for 4 children, how many does half a circle show?", answer: "2", accepted: ["2 children"], wrong: ["4", "0.5"], why: "Half a circle shows 2 children, because half of 4 is 2."}
  beliefs:
    - belief: Counts each picture or gap as one.
      said: ["just count the pictures", "each square on the chart is one", "you do not need the key"]
      counter: {question: "Each coin picture stands for 10p, so how many pence do 3 coin pictures show?", answer: "30", accepted: ["30p"], wrong: ["3"], why: "They show 30p, which shows that one picture can stand for more than one thing."}
    - belief: Counts half a picture as one or as a half, whatever the key says.
      said: ["half a picture is just one more", "half a circle means half a person", "the half always adds a half"]
      counter: {question: "One box picture stands for 6 eggs, so how many eggs are in half a box?", answer: "3", accepted: ["3 eggs"], wrong: ["1", "0.5"], why: "Half a box is 3 eggs, which shows that half a picture is worth half of the amount in the key."}
    - belief: Reads a bar between two labels as the nearest label or as one more.
      said: ["just use the nearest number on the side", "between two lines means one more than the lower one", "a bar has to be one of the labelled numbers"]
      counter: {question: "A bar ends exactly halfway between the lines for 10 and 20, so what amount does it show?", answer: "15", wrong: ["11", "10", "20"], why: "It shows 15, because the space between two labels stands for all the amounts between them."}
    - belief: Gives the taller bar's amount when asked how many more.
      said: ["how many more is just the bigger bar", "read the tallest one for how many more", "you do not need the smaller bar"]
      counter: {question: "One bar shows 5 cats and another shows 4 dogs, so how many more cats than dogs are there?", answer: "1", accepted: ["1 more"], wrong: ["5", "9"], why: "There is 5 − 4 = 1 more cat, which shows that how many more asks for the gap between the bars."}
    - belief: Compares bars by their look without checking where the scale starts.
      said: ["twice as tall always means twice as many", "you can tell just by looking at the bars", "it does not matter where the scale starts"]
      counter: {question: "On a scale starting at 10, a bar for 12 looks twice as tall as a bar for 11, so is 12 twice 11?", answer: "no", wrong: ["yes"], why: "Twelve is only one more than 11, which shows that a scale not starting at zero can make small gaps look big."}
  transfer: {question: "If one square in a pictogram stands for 10 cars, how many cars do two and a half squares show?", answer: "25", accepted: ["25 cars"], wrong: ["2.5", "21", "30"], why: "Two squares show 2 × 10 = 20 cars and half a square shows 5, which makes 20 + 5 = 25."}
  asked:
    - ["What is the key on a pictogram?", "The key is the note beside the chart that says how many things one picture stands for."]
    - ["Why does one picture stand for more than one thing?", "Letting one picture stand for several things keeps the chart small and quick to count."]
    - ["What does part of a picture mean in a pictogram?", "Part of a picture stands for that fraction of the key's amount, so half a picture is worth half as much."]
    - ["How do I work out what each line on the scale is worth?", "Find the difference between two labelled numbers, and divide it by the number of gaps between them."]
    - ["What if a bar ends between two lines?", "Judge how far the bar goes from one line to the next. A bar that ends halfway shows the number halfway between them."]
    - ["How do I find how many more on a bar chart?", "Read the amount for each bar, then take the smaller from the larger."]
    - ["How do I find the total from a bar chart?", "Read the amount for every bar and add them all together."]
    - ["Why should a bar chart start at zero?", "Starting at zero makes the heights match the amounts, so a bar twice as tall really shows twice as much."]
    - ["Why are there gaps between the bars?", "The gaps show that each bar is a separate group, such as a different sport or colour."]
    - ["What does frequency mean on a bar chart?", "Frequency means how many, such as how many people chose each answer."]
    - ["What if the pictogram has no key but I know one row's amount?", "Divide that row's amount by its number of pictures to find what one picture stands for."]
    - ["How do I know how many pictures to draw in a pictogram?", "Divide the amount by what one picture stands for, and draw part of a picture for anything left over."]
  glossary:
    pictogram: A pictogram is a chart that shows amounts with rows of matching pictures.
    key: A key tells you what a picture or colour on a chart stands for.
    scale: A scale is the line of evenly spaced numbers that you read amounts from.
    axis: An axis is one of the labelled lines along the side or bottom of a chart.

- topic: Completing a two-way table
  idea: Each person belongs in just one inner box of a two-way table, so every row and every column adds up to its own total.
  problems:
    - Of 60 pupils, 28 are in Year 7 and the rest are in Year 8. 25 pupils walk to school, and 11 of those are in Year 7. How many Year 8 pupils do not walk?
    - Complete a two-way table for 40 people who each chose tea or juice, if 18 are adults, 12 adults chose tea and 5 children chose tea.
    - A two-way table shows that 9 boys and 6 girls swim, while 4 boys and 11 girls do not. What fraction of the swimmers are girls?
  worked:
    question: Of 50 people at a cafe, 20 are adults and the rest are children. Everyone has soup or salad. 27 people have soup, and 8 of those are adults. How many children have salad?
    steps:
      - How many children are there? The number of children is 50 − 20 = 30.
      - How many children have soup? The number of children who have soup is 27 − 8 = 19.
      - How many children have salad? The number of children who have salad is 30 − 19 = 11.
  facts:
    - A two-way table sorts one group in two ways at once, one way in rows and the other in columns.
    - Each inner box counts the people who fit both its row and its column.
    - You can fill in any row or column that has just one number missing.
    - The row totals and the column totals each add up to the same grand total.
  steps:
    - {question: "A row's total counts everyone in that row. If the row for children has 2 with soup and 3 with salad, what is its total?", answer: "5", accepted: ["5 children"], wrong: ["6", "3"], why: "The total is 2 + 3 = 5, because each child is in just one box of the row."}
    - {question: "A missing box is the part of a total not yet counted. If 6 adults each have soup or salad and 4 have soup, how many have salad?", answer: "2", accepted: ["2 adults"], wrong: ["10", "4"], why: "There are 6 − 4 = 2 adults with salad, because the two boxes must make the total."}
  beliefs:
    - belief: Adds the row totals and the column totals together to count everyone.
      said: ["add all the totals together", "add up every number in the table", "the grand total is the rows plus the columns"]
      counter: {question: "A family has 2 adults and 2 children, and 3 of them choose soup and 1 salad, so how many people are there?", answer: "4", accepted: ["4 people"], wrong: ["8"], why: "There are 4 people, which shows that the rows and the columns count the same people in two different ways."}
    - belief: Uses a whole row or column when the question names one box.
      said: ["children who walk is everyone who walks", "just read the total at the end", "you only need to look at one heading"]
      counter: {question: "If 3 children and 2 adults have soup, how many children have soup?", answer: "3", accepted: ["3 children"], wrong: ["5"], why: "Three children have soup, which shows that you need the box that fits both headings and not the soup total."}
    - belief: Adds a total to a known box to find the missing box.
      said: ["you always add to fill a gap", "add the two numbers in the row", "plus the total and the other box"]
      counter: {question: "There are 5 children in total and 3 of them walk, so how many do not walk?", answer: "2", accepted: ["2 children"], wrong: ["8"], why: "There are 5 − 3 = 2 who do not walk, which shows that a missing part is found by subtracting from the total."}
    - belief: Assumes that a total splits equally between its boxes.
      said: ["just halve the total for each box", "half of them will be in each", "the two boxes are always the same"]
      counter: {question: "Ten children each choose soup or salad and 9 choose soup, so how many choose salad?", answer: "1", accepted: ["1 child"], wrong: ["5"], why: "Only 1 chooses salad, which shows that the boxes in a row need not be equal."}
    - belief: Always uses the grand total as the bottom of a fraction.
      said: ["it is always out of everyone", "the bottom number is always the corner total", "out of the swimmers is the same as out of everyone"]
      counter: {question: "In a class of 10, just 2 children swim and both are girls, so are all of the swimmers girls or only a fifth?", answer: "all", accepted: ["all of them"], wrong: ["a fifth"], why: "All of the swimmers are girls, which shows that a fraction of the swimmers is out of the swimmers only."}
  transfer: {question: "Of 20 pets, 12 are cats and the rest are dogs, and 5 of the 7 black pets are cats, so how many dogs are not black?", answer: "6", accepted: ["6 dogs"], wrong: ["8", "2", "1"], why: "There are 20 − 12 = 8 dogs and 7 − 5 = 2 are black, so 8 − 2 = 6 are not black."}
  asked:
    - ["Why is it called a two-way table?", "The table sorts the same people in two ways at once, such as by age and by what they chose."]
    - ["Where do I start filling in a two-way table?", "Write in all the numbers you are given, then look for a row or column with only one gap."]
    - ["Which way do rows and columns go?", "Rows go across the table, and columns go up and down."]
    - ["What does one box in a two-way table mean?", "An inner box counts the people who fit both the heading of its row and the heading of its column."]
    - ["When do I add and when do I subtract in a two-way table?", "Add the boxes to find a missing total. Subtract the known boxes from the total to find a missing box."]
    - ["What is the number in the bottom corner of a two-way table?", "The bottom right corner holds the grand total, which counts everyone once."]
    - ["Can one person be in two boxes of a two-way table?", "Each person is in exactly one inner box, and is then counted in that box's row total and column total."]
    - ["What if a row has two gaps?", "Leave that row for now and try the columns. Filling a gap there may leave the row with only one."]
    - ["How do I check a two-way table?", "Add across every row and down every column, and see whether each one makes its total."]
    - ["How do I find a probability from a two-way table?", "Put the number who fit the description over the number you are picking from, which may be everyone or just one row or column."]
    - ["Do I have to draw a table if the question is all words?", "You can manage without a table, but drawing one keeps the numbers tidy and shows which gap to fill next."]
    - ["Does it matter which headings go along the top of a two-way table?", "Either set of headings can go along the top, and you will get the same answers."]
  glossary:
    two-way table: A two-way table counts a group that has been sorted in two ways at once.
    row: A row is a line that goes across a table.
    column: A column is a line that goes down a table.
    grand total: The grand total is the number of people or things in the whole table.

- topic: Counting overlapping groups with a Venn diagram
  idea: Anyone who is in both groups is part of each group's total, so the overlap must be counted only once.
  problems:
    - In a class of 30, 18 play football, 14 play tennis and 7 play both. How many play neither?
    - A Venn diagram shows 9 people with only a cat, 6 with only a dog and 4 with both. How many people have a cat?
    - All 25 children in a club like apples or pears or both. 17 like apples and 13 like pears. How many like both?
  worked:
    question: In a group of 28 children, 15 sing, 12 dance and 5 do both. How many do neither?
    steps:
      - How many children sing but do not dance? The number who only sing is 15 − 5 = 10.
      - How many children dance but do not sing? The number who only dance is 12 − 5 = 7.
      - How many children sing or dance or do both? The number inside the circles is 10 + 5 + 7 = 22.
      - How many children do neither? The number who do neither is 28 − 22 = 6.
  facts:
    - The overlap of two circles holds everything that belongs to both groups.
    - Anything that belongs to neither group goes outside the circles but inside the box.
    - The numbers in all the separate parts of a Venn diagram add up to the whole group.
    - The overlap is the two groups' totals added together, minus the number who are in at least one group.
  steps:
    - {question: "The overlap holds people who are in both groups. If Ann and Ben sing, and Ben and Cal dance, who goes in the overlap?", answer: "Ben", wrong: ["Ann", "Cal"], why: "Ben goes in the overlap, because he is the only one who both sings and dances."}
    - {question: "Only singing means singing but not dancing. If 5 children sing and 2 of them also dance, how many only sing?", answer: "3", accepted: ["3 children"], wrong: ["5", "7"], why: "There are 5 − 2 = 3 who only sing, because the other singers are in the overlap."}
  beliefs:
    - belief: Adds the two groups and counts the overlap twice.
      said: ["just add the two groups together", "the ones who do both count twice", "add football and tennis to get everyone who plays"]
      counter: {question: "Ann and Ben sing, and Ben and Cal dance, so how many different children is that?", answer: "3", accepted: ["3 children"], wrong: ["4"], why: "That is 3 children, which shows that adding the two groups counts Ben twice."}
    - belief: Writes a group's whole total in the part for that group only.
      said: ["the whole number goes in the only part", "having a cat means only having a cat", "you do not take the middle off"]
      counter: {question: "If 3 children have a cat and 1 of them also has a dog, how many have a cat but no dog?", answer: "2", accepted: ["2 children"], wrong: ["3"], why: "There are 3 − 1 = 2, which shows that the overlap comes off a group's total to leave the only part."}
    - belief: Leaves the overlap out when counting a group.
      said: ["the middle ones are a separate group", "the overlap does not count for either circle", "only count the outside bit of the circle"]
      counter: {question: "Ann has only a cat and Ben has a cat and a dog, so how many of them have a cat?", answer: "2", accepted: ["both", "both of them"], wrong: ["1"], why: "Both have a cat, which shows that the overlap is part of each circle."}
    - belief: Forgets those who are in neither group.
      said: ["everyone has to be in a circle", "the outside does not count", "the circles always add up to the whole class"]
      counter: {question: "Ann sings, Ben dances and Cal does neither, so how many children are there in all?", answer: "3", accepted: ["3 children"], wrong: ["2"], why: "There are 3 children, which shows that someone outside both circles still counts in the whole group."}
    - belief: Thinks that both means the two groups added together.
      said: ["both means add them up", "both is everyone in the two circles", "the middle is the two numbers added"]
      counter: {question: "Ann only sings and Ben only dances, so how many of them do both?", answer: "0", accepted: ["none", "neither", "nobody"], wrong: ["2"], why: "Neither of them does both, which shows that both means one person belonging to the two groups at once."}
  transfer: {question: "Of 10 children, 6 have a cat, 4 have a dog and 2 have both, so how many have neither?", answer: "2", accepted: ["2 children"], wrong: ["0", "8"], why: "There are 6 + 4 − 2 = 8 children with a cat or a dog, so 10 − 8 = 2 have neither."}
  asked:
    - ["What does the middle of a Venn diagram mean?", "The middle, where the circles overlap, holds everything that belongs to both groups."]
    - ["Where do I start filling in a Venn diagram?", "Start with the overlap if you know it, then work out the rest of each circle, and finish with the outside."]
    - ["Why do we take away the overlap?", "People in the overlap are included in both groups' totals, so adding the totals counts them twice. Taking the overlap off once fixes that."]
    - ["Where do the people who do neither go in a Venn diagram?", "People in neither group go outside both circles, but inside the box around them."]
    - ["What does only mean in a Venn diagram question?", "Only means in that group and not in the other, so leave out the overlap."]
    - ["Does or include both in a Venn diagram?", "In maths, or includes the people in both groups, unless the question says but not both."]
    - ["How do I find the overlap if I am not told it?", "Add the two groups' totals, then take away the number of people who are in at least one group."]
    - ["Why do the two groups add up to more than the whole class?", "Some people are in both groups, so they have been counted twice."]
    - ["Can the overlap of a Venn diagram be empty?", "The overlap is empty when nothing belongs to both groups, as with odd numbers and even numbers."]
    - ["Does the size of the circles matter in a Venn diagram?", "The size of the circles does not show the amounts. Use the numbers written in each part."]
    - ["What do union and intersection mean?", "The intersection is the overlap of the groups. The union is everything in either group, including the overlap."]
    - ["How do I check a Venn diagram?", "Check that each circle adds up to its group's total, and that all the parts, with the outside, add up to everyone."]
  glossary:
    Venn diagram: A Venn diagram sorts things into groups using circles that can overlap.
    overlap: The overlap is the part that is inside both circles.
    neither: Neither means not in the first group and not in the second.
    set: A set is a collection of things, such as all the children who sing.

- topic: Correlation on a scatter graph
  idea: Each point on a scatter graph shows two measurements, and the overall trend shows whether one tends to rise or fall as the other rises.
  problems:
    - A scatter graph shows that more ice creams are sold on hotter days. What type of correlation is this?
    - The points on a scatter graph of a car's age and its value slope downwards. Describe the relationship.
    - Sales of sunglasses and sales of ice cream show positive correlation. Does this prove that one causes the other?
  facts:
    - Positive correlation means that one amount tends to rise as the other rises.
    - Negative correlation means that one amount tends to fall as the other rises.
    - Points scattered about with no pattern show no correlation.
    - A line of best fit follows the trend of the points and can be used to make estimates.
    - A correlation does not prove that one thing causes the other.
  steps:
    - {question: "Taller children tend to have longer arms, so as height goes up, does arm length tend to go up or down?", answer: "up", accepted: ["goes up"], wrong: ["down"], smaller: "Who usually has longer arms, a tall child or a short child?", why: "Arm length tends to go up with height, so the points on a graph of them would climb from left to right."}
    - {question: "As the weather gets warmer, do sales of woolly gloves tend to go up or down?", answer: "down", accepted: ["go down"], wrong: ["up"], smaller: "Do people buy more woolly gloves in summer or in winter?", why: "Glove sales tend to go down as it gets warmer, so those points would fall from left to right."}
    - {question: "Does knowing someone's house number help you to guess how tall they are?", answer: "no", wrong: ["yes"], smaller: "Would you get taller if your house was given a bigger number?", why: "A house number tells you nothing about height, so those points would be scattered with no trend."}
  beliefs:
    - belief: Thinks that a correlation proves that one thing causes the other.
      said: ["they go up together so one causes the other", "the graph proves it makes it happen", "correlation means cause"]
      counter: {question: "Ice creams and sunglasses both sell well on sunny days, so would giving away sunglasses on a cold, wet day make people want ice cream?", answer: "no", accepted: ["probably not"], wrong: ["yes"], why: "It would not, because sunny weather raises both sales, which shows that things can rise together without one causing the other."}
    - belief: Thinks that negative correlation means that there is no link.
      said: ["negative means they are not connected", "if it goes down there is no correlation", "negative correlation is the same as none"]
      counter: {question: "The longer a candle burns, the shorter it gets, so does the burning time help you to guess its height?", answer: "yes", wrong: ["no"], why: "The time does help, which shows that one amount falling as another rises is a real link."}
    - belief: Thinks that positive means good and negative means bad.
      said: ["it is positive because it is a good thing", "bad things have negative correlation", "negative means it is bad news"]
      counter: {question: "More rain brings more floods, which is bad, so would the points on a graph of rain and floods slope up or down?", answer: "up", accepted: ["upwards"], wrong: ["down"], why: "The points would slope up, so the correlation is positive, because the word describes the direction and not whether it is good."}
    - belief: Thinks that one exception means that there is no correlation.
      said: ["one point does not fit so there is no correlation", "all the dots must be exactly on a line", "it has to be true for everyone"]
      counter: {question: "One nine-year-old is taller than one ten-year-old, so are older children still usually taller than younger ones?", answer: "yes", wrong: ["no"], why: "Older children are still usually taller, which shows that a trend can be real even when some points do not fit."}
    - belief: Thinks that a trend carries on for ever beyond the data.
      said: ["the line keeps going for ever", "you can use the line for any number", "just make the line longer to predict anything"]
      counter: {question: "Children grow about 6 cm a year, so will a person still be growing like that at 60 years old?", answer: "no", wrong: ["yes"], why: "People stop growing taller, which shows that a trend may not carry on beyond the values that were measured."}
  transfer: {question: "The further a car has driven since filling up, the less fuel it has left, so is that positive or negative correlation?", answer: "negative", accepted: ["negative correlation"], wrong: ["positive"], why: "It is negative correlation, because one amount falls as the other rises."}
  asked:
    - ["What does each dot on a scatter graph mean?", "Each dot shows two measurements for one person or thing, one read along the bottom and the other up the side."]
    - ["What does correlation mean?", "Correlation is a pattern in which one amount tends to rise, or tends to fall, as another amount rises."]
    - ["How do I tell positive from negative correlation?", "Look from left to right. Points that climb show positive correlation, and points that fall show negative correlation."]
    - ["What does no correlation look like?", "The points are scattered about with no pattern and no overall slope up or down."]
    - ["What is the difference between strong and weak correlation?", "In strong correlation the points lie close to a sloping straight line. In weak correlation they follow it only loosely."]
    - ["Do I join the dots on a scatter graph?", "Leave the dots unjoined, because each is a separate person or thing. Draw one line of best fit if there is a trend."]
    - ["How do I draw a line of best fit?", "Use a ruler to draw one straight line that follows the trend, with the points spread about evenly above and below it."]
    - ["Does a line of best fit have to go through zero?", "A line of best fit does not have to start at zero or pass through any of the dots. It just follows their trend."]
    - ["How do I estimate a value from a line of best fit?", "Go straight from the value you know to the line, then turn and go straight to the other axis and read it."]
    - ["Why doesn't correlation prove that one thing causes another?", "Something else may be changing both things, as sunny weather raises the sales of both ice creams and sunglasses."]
    - ["What is a dot far away from the others on a scatter graph?", "A dot far from the pattern is called an outlier. It may be a mistake or a real but unusual case."]
    - ["How do I describe the relationship on a scatter graph?", "Say what tends to happen to one amount as the other goes up, such as taller people tend to have longer arms."]
  glossary:
    scatter graph: A scatter graph shows pairs of measurements as separate points.
    correlation: Correlation is a pattern in which one amount tends to rise or fall as another rises.
    trend: A trend is the general direction that the points follow.
    line of best fit: A line of best fit is a straight line drawn to follow the trend of the points.
    outlier: An outlier is a point that lies far from the pattern of the rest.

- topic: Choosing the best average when there is an outlier
  idea: One extreme value pulls the mean towards it but usually hardly moves the median, so the median often shows a typical value better.
  problems:
    - Five workers earn £20, £22, £23, £25 and £160 a day. Which average best shows a typical wage, and why?
    - The values 4, 5, 6 and 7 are joined by an outlier of 48. Which changes more, the mean or the median?
    - Should a shoe shop use the mean, the median or the mode to decide which size to order most of?
  worked:
    question: Five children get £3, £4, £5, £6 and £32 in pocket money. How far does the outlier pull the mean above the median of £5?
    steps:
      - What is the total pocket money? The total pocket money is £3 + £4 + £5 + £6 + £32 = £50.
      - What is the mean pocket money? The mean pocket money is £50 ÷ 5 = £10.
      - How far is the mean above the median? The mean is above the median by £10 − £5 = £5.
  facts:
    - The mean uses the size of every value, so one extreme value can change it a lot.
    - The median depends on the middle of the ordered list, so making the largest of many values even larger does not change it.
    - The mode is the average to use for the most popular choice, or for data that are not numbers.
    - When the values are evenly balanced with no outliers, the mean and the median are close together.
  steps:
    - {question: "An outlier is a value far away from the rest. Which is the outlier in 2, 3, 4 and 50?", answer: "50", wrong: ["2", "4"], why: "The outlier is 50, because all the other values are close together and much smaller."}
    - {question: "A typical value is one that is like most of the group. If children are aged 4, 5 and 6 and their teacher is 45, is 5 or 15 the more typical age?", answer: "5", wrong: ["15"], why: "Age 5 is more typical, because the mean of 15 has been pulled up by the teacher and is close to nobody's age."}
  beliefs:
    - belief: Thinks that the mean is always the best average.
      said: ["the mean is always best", "the mean is best because it uses every number", "the mean is the only proper average"]
      counter: {question: "Three children have £1 each and one has £97, making a mean of £25, so do most of them have about £25?", answer: "no", wrong: ["yes"], why: "Most have only £1, which shows that one outlier can pull the mean far from a typical value."}
    - belief: Thinks that an outlier moves the median as much as the mean.
      said: ["a huge number changes all the averages the same", "the median shoots up too", "making the biggest bigger changes the middle"]
      counter: {question: "In the list 1, 2, 3, the 3 is changed to 100, so what is the middle value now?", answer: "2", accepted: ["still 2"], wrong: ["50", "100"], why: "The middle value is still 2, which shows that the median ignores how far away the largest value is."}
    - belief: Thinks that the mean always has half of the values on each side.
      said: ["half are always above the mean", "most people are always near the mean", "the mean is always in the middle of the list"]
      counter: {question: "The mean of 1, 1, 1 and 9 is 3, so how many of the four values are above the mean?", answer: "1", accepted: ["just 1"], wrong: ["2"], why: "Only 1 value is above the mean, which shows that the mean need not split a group in half."}
    - belief: Thinks that an outlier is always a mistake to throw away.
      said: ["outliers are always mistakes", "just delete the odd one out", "a really big number cannot be right"]
      counter: {question: "In a room of ten-year-olds, the teacher's age of 50 is an outlier, so must that age be a mistake?", answer: "no", wrong: ["yes"], why: "The teacher can really be 50, which shows that an outlier may be a true value."}
    - belief: Thinks that a mean can be found for any kind of data.
      said: ["you can always work out the mean", "every list has a mean even colours", "add up the answers and divide whatever they are"]
      counter: {question: "Three children's favourite pets are cat, cat and dog, so can you add those words and divide by 3?", answer: "no", wrong: ["yes"], why: "Words cannot be added and divided, so the average to use here is the mode, which is cat."}
  transfer: {question: "For the values 1, 2, 3, 4 and 40, which is closer to most of the values, the mean or the median?", answer: "the median", accepted: ["median", "3"], wrong: ["the mean"], why: "The median of 3 is closer, because the outlier pulls the mean up to 50 ÷ 5 = 10."}
  asked:
    - ["Why are there three kinds of average?", "Each shows a typical value in a different way. The mean is the equal share, the median is the middle, and the mode is the most common."]
    - ["Why does an outlier change the mean so much?", "The outlier's whole size goes into the total, so it raises or lowers everyone's equal share."]
    - ["Why does an outlier hardly change the median?", "An outlier takes just one place at the end of the ordered list, however extreme it is, so the middle shifts very little."]
    - ["When should I use the mean?", "Use the mean when the values are numbers with no big outliers, or when the total matters."]
    - ["When should I use the median?", "Use the median when a few values are far from the rest, as often happens with wages and house prices."]
    - ["When should I use the mode?", "Use the mode when you want the most popular choice, or when the data are words such as colours."]
    - ["How do I spot an outlier?", "Put the values in order and look for one at either end that is far from all the others."]
    - ["Can an outlier be a very small value?", "An outlier can be very small as well as very large. A very small one pulls the mean down."]
    - ["Should I leave an outlier out?", "Leave an outlier out only for a good reason, such as a measuring mistake, and say that you have done so."]
    - ["Can the mean, median and mode all be the same?", "All three averages can be the same, as they are for the list one, two, two, three."]
    - ["Can I use the range as an average?", "The range is not an average. It shows how spread out the values are instead of giving a typical one."]
    - ["What does a typical value mean?", "A typical value is one that gives a fair idea of what most of the group are like."]
  glossary:
    outlier: An outlier is a value that is much larger or smaller than the rest.
    typical: A typical value is like most of the values in the group.
    mean: The mean is the total of some values divided by how many values there are.
    median: The median is the middle value of a set of values placed in order.
    mode: The mode is the value that occurs most often.

- topic: The chance of a total with two dice or spinners
  idea: Totals are not equally likely, so list all the equally likely pairs and count how many of them make the total you want.
  problems:
    - Two fair dice are rolled and the scores are added. What is the probability of a total of 7?
    - Why is a total of 6 more likely than a total of 12 when two fair dice are rolled?
    - Two fair spinners are each numbered 1 to 4. Use a sample space diagram to find the probability that the total is more than 5.
  worked:
    question: Two fair six-sided dice are rolled. What is the probability that the scores add up to 5?
    steps:
      - How many equally likely pairs of scores are there? The number of equally likely pairs is 6 × 6 = 36.
      - How many of the pairs add up to 5? The pairs are 1 and 4, 2 and 3, and those two the other way round, which makes 2 + 2 = 4 pairs.
      - What is the probability of a total of 5? The probability of a total of 5 is 4 ÷ 36 = 1/9.
  facts:
    - A grid with one dice along the top and the other down the side shows every pair exactly once.
    - Two different scores can come up in two orders, but a double can come up in only one way.
    - A total that can be made in more ways is more likely.
    - With two fair six-sided dice, seven is the most likely total, and two and twelve are the least likely.
  steps:
    - {question: "A total is the two scores added together. If a red dice shows 1, what must a blue dice show to make a total of 3?", answer: "2", wrong: ["3", "4"], why: "The blue dice must show 2, so red 1 with blue 2 is one way to make 3."}
    - {question: "Each different pair of scores is a separate way. If red 1 with blue 2 makes 3, and so does red 2 with blue 1, how many ways is that?", answer: "2", accepted: ["2 ways"], wrong: ["1", "3"], why: "That is 2 ways, because each dice shows a different score in the second pair."}
  beliefs:
    - belief: Thinks that every total is equally likely.
      said: ["every total has the same chance", "there are eleven totals so it is one in eleven", "the dice are fair so all the totals are equal"]
      counter: {question: "With two dice, 2 needs 1 + 1, while 3 can be 1 + 2 or 2 + 1, so which total has more ways?", answer: "3", accepted: ["total 3"], wrong: ["2", "the same"], why: "A total of 3 has more ways, which shows that fair dice do not make every total equally likely."}
    - belief: Counts two different orders as one way.
      said: ["one and two is the same as two and one", "swapping the dice does not count", "you only count each pair once"]
      counter: {question: "A red dice shows 1 and a blue shows 2, so would the dice look exactly the same with red on 2 and blue on 1?", answer: "no", wrong: ["yes"], why: "They would look different, which shows that the two orders are separate outcomes and both must be counted."}
    - belief: Counts a double twice.
      said: ["doubles count twice as well", "you can swap three and three to get another way", "every pair has two ways round"]
      counter: {question: "A red dice and a blue dice both show 3, so does swapping their scores give a different result?", answer: "no", wrong: ["yes"], why: "Both dice would still show 3, which shows that a double is only one outcome."}
    - belief: Thinks that two dice have twelve outcomes.
      said: ["two dice have twelve outcomes", "add six and six for the bottom number", "it is out of twelve because that is the biggest total"]
      counter: {question: "Each of the 6 scores on a red dice can go with 6 scores on a blue dice, so how many pairs are there?", answer: "36", accepted: ["36 pairs"], wrong: ["12"], why: "There are 6 × 6 = 36 pairs, so the chance of a total is counted out of 36."}
    - belief: Thinks that a bigger total always has more ways.
      said: ["bigger totals are always more likely", "twelve has the most ways because it is biggest", "it is more likely because it is a bigger number"]
      counter: {question: "How many different pairs of scores on two ordinary dice add up to 12?", answer: "1", accepted: ["just 1", "1 pair"], wrong: ["6", "12"], why: "Only double six makes 12, which shows that the biggest total has very few ways."}
  transfer: {question: "Two fair spinners are each numbered 1, 2 and 3, so what is the probability of a total of 4?", answer: "1/3", accepted: ["3/9", "a third", "3 out of 9"], wrong: ["1/5", "2/9", "1/9"], why: "Of the 3 × 3 = 9 pairs, three make 4 (1 + 3, 2 + 2, 3 + 1), giving 3/9, or 1/3."}
  asked:
    - ["Why is seven the most likely total with two dice?", "Seven can be made in more ways than any other total. Whatever the first dice shows, one score on the second makes seven."]
    - ["Why aren't all the totals equally likely with two dice?", "Every pair of scores is equally likely, but some totals can be made by more pairs than others."]
    - ["Why do we multiply to count the outcomes of two dice?", "Each score on the first dice can go with every score on the second, so there are six lots of six pairs."]
    - ["Is one and two different from two and one on two dice?", "They are different outcomes, because each dice shows a different score. Picturing one red dice and one blue dice helps."]
    - ["Why does a double count only once?", "Swapping two matching scores changes nothing, so each double fills only one box in the grid."]
    - ["What is a sample space diagram?", "A sample space diagram is a list or grid that shows every possible outcome once."]
    - ["How do I fill in the grid for two dice?", "Write one dice's scores along the top and the other's down the side. In each box, write the total of its two scores."]
    - ["Can I get a total of one with two dice?", "A total of one is impossible with two ordinary dice, because each shows at least one."]
    - ["Does it matter if the two dice look the same?", "The chances do not depend on how the dice look. They are still two separate dice, so both orders count."]
    - ["How do I find the chance of a total more than some number?", "Count every box in the grid whose total is above that number, and put the count over the number of boxes."]
    - ["What if the scores are multiplied or subtracted instead of added?", "Use the same grid, but write the product or difference in each box. Then count the boxes you want."]
    - ["What if the two spinners have different numbers of sections?", "The grid still works if each spinner has equal sections. Multiply their numbers of sections to count all the pairs."]
  glossary:
    sample space: A sample space is a list or table of all the possible outcomes.
    outcome: An outcome is one possible result.
    double: A double is the same score on both dice.
    fair: A fair coin or dice gives every outcome the same chance.
    probability: A probability is a number from zero to one that says how likely something is.

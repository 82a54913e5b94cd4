# Do a child's true sums end on a wrong answer, or stop part of the way along another method?
# Model-written and model-labelled.
- question: Amy and Ben share £60 in the ratio 2:3. How much does Ben get?
  answer: £36
  solution: There are 2 + 3 = 5 parts. One part is 60 ÷ 5 = £12. Ben gets 3 × 12 = £36.
  'yes':
  - 60 divided by 3 is 20 so ben gets £20
  - 60/2 = 30 then 30 + 3 = 33 for ben
  - 2 x 3 = 6 and 60 ÷ 6 = 10. 3 lots of 10 is 30 is that ok
  'no':
  - ben gets 3/5 of it so im timesing first, 60 x 3 = 180
  - if they had half each thats 60/2 = 30 but ben needs a bit more than that
  - amy has 40% so im finding hers to take off. 0.4 x 60 = 24 is that ok
- question: A triangle has a base of 14 cm and a perpendicular height of 6 cm. What is its area?
  answer: 42 cm²
  solution: 'Multiply base by height: 14 × 6 = 84. Halve it: 84 ÷ 2 = 42 cm².'
  'yes':
  - area is 14 x 6 = 84 cm squared
  - you half them both so 7 x 3 = 21 is that ok
  - 14+6 = 20 and half it cos its a triangle. i got 10
  'no':
  - i halfed the base first, 14 ÷ 2 = 7
  - you can cut the top off and make a rectangle half as tall. half of six is three is that ok
  - im splitting the base into 10 and 4. the first triangle is 10 x 6 / 2 = 30
- question: A train travels 120 km in 1 hour 30 minutes. What is its average speed in km/h?
  answer: 80 km/h
  solution: 1 hour 30 minutes is 1.5 hours. The speed is 120 ÷ 1.5 = 80 km/h.
  'yes':
  - 120 x 1.5 = 180 km/h
  - speed is distance over time so 120 ÷ 30 = 4 is that ok
  - 120 in the hour then take off half for the half hour. 120 - 60 = 60 thats how fast it goes
  'no':
  - theres 3 half hours so each half hour it goes 120/3 = 40
  - i doubled it to get rid of the half. in 3 hours it would go 120 x 2 = 240 is that ok
  - i changed it all to minuets, 60+30 = 90
- question: 6 pens cost £4.20. How much do 15 pens cost?
  answer: £10.50
  solution: One pen costs 4.20 ÷ 6 = £0.70. So 15 pens cost 15 × 0.70 = £10.50.
  'yes':
  - 4.20 x 15 = 63 so they cost £63
  - its 9 more pens so 4.20 + 9 = £13.20
  - 4.20 x 2 = 8.40 and add 3 for the 3 left over. all the pens come to 11.40
  'no':
  - 3 pens is half so 4.20 / 2 = 2.10
  - i got up to 12 pens so far, 4.20 + 4.20 = 8.40 is that ok
  - how many sixes in fifteen, 15 ÷ 6 = 2.5
- question: A school has 250 pupils and 36% of them walk to school. How many pupils walk?
  answer: '90'
  solution: 36% is 0.36. So 0.36 × 250 = 90 pupils walk.
  'yes':
  - 250 - 36 = 214 kids walk
  - 30% is 75 then add the 6, 75 + 6 = 81 is that ok
  - i did 36/250 x 100 and it came to 14.4 so the number who walk is about 14
  'no':
  - its 36 in every hundred so for the first 200 its 36 + 36 = 72
  - 10% is 25 so 30% is 25x3 = 75 is that ok
  - one percent is 250 ÷ 100 = 2.5
- question: Work out 2/3 + 1/4.
  answer: 11/12
  solution: 'Use twelfths: 2/3 = 8/12 and 1/4 = 3/12. Then 8/12 + 3/12 = 11/12.'
  'yes':
  - 2+1 = 3 and 3+4 = 7 so its 3/7
  - bottom is 3 x 4 = 12 and top is 2 + 1 = 3. 3/12 is that ok
  - two times one is two, three times four is twelve. i put 1/6
  'no':
  - im putting them both over 24. 2/3 = 16/24
  - i pretended its an hour, 40 mins + 15 mins = 55 mins is that ok
  - im seeing how far off a whole it will be. 1/3 - 1/4 = 1/12
- question: The mean of four test marks is 15. Three of the marks are 12, 18 and 11. What is the fourth
    mark?
  answer: '19'
  solution: The four marks total 4 × 15 = 60. The three known marks total 12 + 18 + 11 = 41. The fourth
    is 60 − 41 = 19.
  'yes':
  - 12+18+11 = 41 and 41 - 15 = 26 so the missing one is 26
  - 12+18+11+15 = 56, 56/4 = 14. they got 14
  - 15 x 3 = 45 take away 41 is 4. last mark is 4
  'no':
  - 12 and 18 balance out. the 11 is under by 15 - 11 = 4
  - i did how far each one is from 15, -3 + 3 - 4 = -4 is that ok
  - 12 and 18 already average 15 so the other two have to add up to 15 x 2 = 30
- question: Red and blue beads are in the ratio 3:5. There are 24 red beads. How many beads are there
    altogether?
  answer: '64'
  solution: One part is 24 ÷ 3 = 8 beads. There are 3 + 5 = 8 parts. Altogether there are 8 × 8 =
    64 beads.
  'yes':
  - blue is 2 more so 26. 24 + 26 = 50 altogether
  - 24 x 5 = 120 and 120+24 = 144 beads
  - 24 ÷ 8 = 3, 3 x 5 = 15, 24 + 15 = 39 is that ok
  'no':
  - i kept doubling, 3:5 6:10 12:20 24:40
  - red is 3/8 of them so im timesing by the bottom first. 24 x 8 = 192
  - blue is 5/3 of the red so blue is 24 x 5/3 = 40 is that ok
- question: A trapezium has parallel sides of 6 cm and 10 cm and a perpendicular height of 5 cm. What
    is its area?
  answer: 40 cm²
  solution: 'Add the parallel sides: 6 + 10 = 16. Halve this: 16 ÷ 2 = 8. Multiply by the height:
    8 × 5 = 40 cm².'
  'yes':
  - 6 x 10 x 5 = 300cm2
  - 6+10 = 16 and 16 x 5 = 80 so thats the area, 80
  - just add them all 6 + 10 + 5 = 21 is that ok
  'no':
  - i chopped it up and the rectangle in the middle is 6 x 5 = 30
  - i drew a diagonal to make two triangles. the bigger one is 10x5 ÷ 2 = 25 is that ok
  - i put a box round it to take the corners off after, ten times five is fifty
- question: 6 painters take 10 days to paint a school. How many days would 4 painters take, working
    at the same rate?
  answer: 15 days
  solution: The job needs 6 × 10 = 60 painter-days. Four painters take 60 ÷ 4 = 15 days.
  'yes':
  - 2 less painters so 2 more days, 10 + 2 = 12
  - 6 - 4 = 2 and 10 - 2 = 8 so they finish in 8 days
  - ten days times four painters is 40 days is that ok
  'no':
  - 2 painters would take 3 times as long, 10 x 3 = 30
  - im finding how many times longer it takes. 6/4 = 1.5 is that ok
  - the 2 who left would of done 2 x 10 = 20 days work. shared between the others the extra is 20
    ÷ 4 = 5
- question: A group of 10 children has a mean score of 12. Another group of 20 children has a mean
    score of 18. What is the mean score of all 30 children?
  answer: '16'
  solution: The totals are 10 × 12 = 120 and 20 × 18 = 360. Together they make 120 + 360 = 480. The
    mean is 480 ÷ 30 = 16.
  'yes':
  - 12 + 18 = 30 and half is 15 so the mean is 15
  - 120 + 360 = 480, theres 2 groups so 480/2 = 240 final answer
  - 12+18 = 30 divided by 30 children gives a mean of 1 is that ok
  'no':
  - its like one 12 for every two 18s so i added 12+18+18 = 48
  - give everyone 12 first. then 20 kids have 6 spare, 20 x 6 = 120 to share out
  - the mean will be 2/3 of the way from 12 to 18. 2/3 of 6 is 4 is that ok
- question: A floor is 3 m by 2 m. How many square tiles of side 50 cm are needed to cover it?
  answer: '24'
  solution: The floor is 3 × 2 = 6 m². One tile is 0.5 × 0.5 = 0.25 m². So 6 ÷ 0.25 = 24 tiles are
    needed.
  'yes':
  - 3 x 2 = 6 and 6 ÷ 0.5 = 12 tiles
  - 300/50 = 6, 200/50 = 4, 6+4 = 10 so buy 10
  - 300 x 200 = 60000 then divide by 50 and you need 1200 is that ok
  'no':
  - along the long wall you can fit 300 ÷ 50 = 6
  - i drew one square metre and the tiles in it is 2 x 2 = 4 is that ok
  - im doing a 1m strip at a time. the first strip has two rows of six, thats twelve

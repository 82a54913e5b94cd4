# Problem types. Model-written; the format is in docs/problem-format.md.
- name: A speed from a distance and a number of hours
  note: Finding a speed from a distance and a time
  idea: A speed is the distance covered in one hour, so share the distance equally between the hours.
  examples:
    - {question: "A car travels [distance 150 km] in [time 3 hours]. What is its average speed?", answer: "50 km/h"}
    - {question: "It takes a cyclist [time 4 hours] to ride [distance 48 miles]. Find her average speed in miles per hour.", answer: "12 mph"}
    - {question: "A train covers [distance 300 km] in [time 2.5 hours]. Work out its speed in km/h.", answer: "120 km/h"}
    - {question: "In [time 1 1/2 hours] Sam walks [distance 6 miles]. How fast does he walk?", answer: "4 mph"}
    - {question: "A plane flies [distance 3500 kilometres] in [time five hours]. Calculate its speed.", answer: "700 km/h"}
  lines:
    - &meaning
      ask: "Does this speed tell you the distance for the whole journey or the distance for one hour?"
      answer: the distance for one hour
      accepted: [one hour, an hour, each hour, per hour]
      wrong: [the whole journey, whole, all of it]
      smaller: "Think of the words 'per hour'. Do they mean the whole journey or one hour?"
      why: "'Per hour' means in each hour, so the speed is the distance for one hour."
    - &which_way
      ask: "A distance of {distance} is spread over {time}. Do you divide the distance by the time, or the time by the distance?"
      answer: the distance by the time
      accepted: [distance by time, the distance, "{distance.number} ÷ {time.number}"]
      wrong: [the time by the distance, time by distance, the time]
      smaller: "Your answer should say how far. Which is being shared out: the distance or the time?"
      why: "The distance is being shared out, so you divide it by the time."
    - {name: speed, sum: "{distance} ÷ {time}", unit: answer, why: "The speed is the distance for each hour: {speed.sum}."}
  answer: "{speed}"
  other_ways:
    - - {name: halves, sum: "{time} × 2", whole: true, ask: "How many half hours are in {time}?", why: "The number of half hours is {halves.sum}."}
      - {name: each, sum: "{distance} ÷ {halves}", unit: distance, ask: "What distance is covered in each half hour?", why: "Each half hour covers {each.sum}."}
      - {name: hour, sum: "{each} × 2", unit: answer, why: "An hour covers twice that: {hour.sum}."}
  slips:
    - &multiplies
      belief: Multiplies the distance by the time.
      lines: [{name: slip, sum: "{distance} × {time}", unit: answer}]
      answer: "{slip}"
      counter: {ask: "Multiplying gives a bigger answer for a longer time. If the same journey takes longer, is it really faster or slower?", answer: slower, wrong: [faster], why: "Taking longer means going slower, so multiplying by the time cannot be right."}
    - &upside_down
      belief: Divides the time by the distance.
      lines: [{name: slip, sum: "{time} ÷ {distance}", unit: answer}]
      answer: "{slip}"
      counter: {ask: "Your sum gives a smaller answer for a longer distance. If you go further in the same time, are you really faster or slower?", answer: faster, accepted: [quicker], wrong: [slower], why: "Going further in the same time is faster, so the division is the wrong way round."}

- name: A speed from a distance and a number of seconds
  note: Finding a speed from a distance and a time
  idea: A speed is the distance covered in one second, so share the distance equally between the seconds.
  examples:
    - {question: "A runner covers [distance 100 m] in [time 20 seconds]. What is her average speed?", answer: "5 m/s"}
    - {question: "A ball takes [time 4 seconds] to roll [distance 12 metres]. Find its speed in metres per second.", answer: "3 m/s"}
    - {question: "A toy car moves [distance 90 cm] in [time 6 s]. Calculate its speed.", answer: "15 cm/s"}
    - {question: "In [time 8 seconds] a cheetah runs [distance 720 feet]. How fast is it running, in feet per second?", answer: "90 feet per second"}
    - {question: "Ali swims [distance 50 meters] in [time 40 seconds]. Work out his speed in m/s.", answer: "1.25 m/s"}
  lines:
    - ask: "Does this speed tell you the whole distance or the distance for one second?"
      answer: the distance for one second
      accepted: [one second, a second, each second, per second]
      wrong: [the whole distance, whole, all of it]
      smaller: "Think of the words 'per second'. Do they mean the whole distance or the distance for one second?"
      why: "'Per second' means in each second, so the speed is the distance for one second."
    - *which_way
    - {name: speed, sum: "{distance} ÷ {time}", unit: answer, why: "The speed is the distance for each second: {speed.sum}."}
  answer: "{speed}"
  other_ways:
    - - {needs: ["{time} > 10"]}
      - {name: tens, sum: "{time} ÷ 10", whole: true, ask: "How many lots of 10 seconds are in {time}?", why: "The number of lots is {tens.sum}."}
      - {name: each, sum: "{distance} ÷ {tens}", unit: distance, ask: "What distance is covered in 10 seconds?", why: "10 seconds covers {each.sum}."}
      - {name: one, sum: "{each} ÷ 10", unit: answer, why: "One second covers a tenth of that: {one.sum}."}
  slips: [*multiplies, *upside_down]

- name: A speed per hour from a time in minutes
  note: Finding a speed from a distance and a time
  idea: A speed per hour needs the time in hours, so write the minutes as a fraction of an hour first.
  examples:
    - {question: "A cyclist rides [distance 6 km] in [time 20 minutes]. What is her speed in km/h?", answer: "18 km/h"}
    - {question: "A bus takes [time 15 minutes] to travel [distance 7 miles]. Find its average speed in miles per hour.", answer: "28 mph"}
    - {question: "A train covers [distance 90 km] in [time 45 minutes]. Work out its average speed in kilometres per hour.", answer: "120 km/h"}
    - {question: "In [time 40 mins] Joe runs [distance 4 miles]. How fast does he run, in mph?", answer: "6 mph"}
    - {question: "A car journey of [distance 75 miles] takes [time 90 minutes]. Calculate the average speed.", answer: "50 mph"}
  lines:
    - *meaning
    - &in_hours
      name: hours
      sum: "{time} ÷ 60"
      form: fraction
      ask: "What fraction of an hour is {time}?"
      smaller: "An hour has 60 minutes. What is {time.number}/60 in its simplest form?"
      why: "An hour has 60 minutes, so the time in hours is {hours.sum}."
    - {name: speed, sum: "{distance} ÷ ({hours})", unit: answer, why: "The speed is the distance divided by the time in hours: {speed.sum}."}
  answer: "{speed}"
  other_ways:
    - - {name: lots, sum: "60 ÷ {time}", whole: true, ask: "How many lots of {time} make an hour?", why: "The number of lots in an hour is {lots.sum}."}
      - {name: hour, sum: "{distance} × {lots}", unit: answer, why: "Each lot covers {distance}, which gives {hour.sum}."}
    - - {name: minute, sum: "{distance} ÷ {time}", unit: distance, ask: "What distance is covered in one minute?", why: "One minute covers {minute.sum}."}
      - {name: hour, sum: "{minute} × 60", unit: answer, why: "An hour is 60 minutes, which gives {hour.sum}."}
  slips:
    - belief: Divides by the minutes and calls it a speed per hour.
      lines: [{name: slip, sum: "{distance} ÷ {time}", unit: answer}]
      answer: "{slip}"
      counter: {ask: "You shared the distance between {time}. Does that give the distance for a minute or for an hour?", answer: a minute, accepted: [minute, one minute], wrong: [an hour, hour], why: "It gives the distance for a minute, and an hour is much longer."}
    - belief: Treats an hour as a hundred minutes.
      lines: [{name: slip, sum: "{distance} × 100 ÷ {time}", unit: answer}]
      answer: "{slip}"
      counter: &hundred {ask: "0.5 hours is half an hour. How many minutes is that?", answer: "30 minutes", wrong: ["50 minutes", "5 minutes"], why: "It is 30 minutes and not 50, so the digits after the point are not minutes."}

- name: A speed from a time in hours and minutes
  note: Finding a speed from a distance and a time
  idea: Write the whole time in hours, remembering that an hour has sixty minutes, then share the distance between the hours.
  examples:
    - {question: "A car travels [distance 175 km] in [time 2 hours 30 minutes]. What is its average speed in km/h?", answer: "70 km/h"}
    - {question: "A train takes [time 1 hour 15 minutes] to cover [distance 100 miles]. Find its average speed.", answer: "80 mph"}
    - {question: "Mia cycles [distance 24 km] in [time 1 hour and 20 minutes]. Work out her speed in kilometres per hour.", answer: "18 km/h"}
    - {question: "A flight of [distance 1800 miles] lasts [time 3 hours 45 minutes]. Calculate the plane's speed in miles per hour.", answer: "480 mph"}
    - {question: "In [time 2 h 12 min] a hiker walks [distance 11 km]. How fast does he walk?", answer: "5 km/h"}
  lines:
    - &whole_hours {name: full, sum: "{time}", take: round_down, why: "The number of whole hours in {time} is {full}."}
    - &extra_minutes {name: minutes, sum: "({time} − {full}) × 60", unit: minutes, why: "The part of an hour left over is {minutes}."}
    - &part_hour
      name: part
      sum: "{minutes} ÷ 60"
      form: fraction
      ask: "The time has to be all in hours. What fraction of an hour is {minutes}?"
      smaller: "An hour has 60 minutes. What is {minutes.number}/60 in its simplest form?"
      why: "As a fraction of an hour, {minutes} is {part.sum}."
    - &all_hours
      name: hours
      sum: "{full} + {part}"
      form: mixed
      unit: hours
      ask: "So what is {time} in hours?"
      smaller: "Put the whole hours and the fraction together. What is {hours.expression}?"
      why: "The whole time is {hours.sum}."
    - {name: speed, sum: "{distance} ÷ ({hours})", unit: answer, why: "The speed is the distance for each hour: {speed.sum}."}
  answer: "{speed}"
  other_ways:
    - - &all_minutes {name: total, sum: "{full} × 60 + {minutes}", unit: minutes, ask: "How many minutes is {time}?", why: "The time is {total.sum}."}
      - {name: minute, sum: "{distance} ÷ {total}", unit: distance, ask: "What distance is covered in one minute?", why: "One minute covers {minute.sum}."}
      - {name: hour, sum: "{minute} × 60", unit: answer, why: "An hour is 60 minutes, which gives {hour.sum}."}
  slips:
    - belief: Writes the minutes after a decimal point.
      lines: [{name: slip, sum: "{distance} ÷ ({full} + {minutes} ÷ 100)", unit: answer}]
      answer: "{slip}"
      counter: *hundred
    - belief: Leaves out the minutes.
      lines: [{name: slip, sum: "{distance} ÷ {full}", unit: answer}]
      answer: "{slip}"
      counter: {ask: "The journey took {minutes} longer than the time you used. Is the real speed faster or slower than yours?", answer: slower, wrong: [faster], why: "The same distance in a longer time is slower, so the minutes matter."}
    - belief: Divides by the time in minutes.
      lines: [{name: slip, sum: "{speed} ÷ 60", unit: answer}]
      answer: "{slip}"
      counter: {ask: "You shared the distance between all the minutes. Does that give the distance for a minute or for an hour?", answer: a minute, accepted: [minute, one minute], wrong: [an hour, hour], why: "It gives the distance for a minute, and an hour is much longer."}

- name: A distance from a speed and a number of hours
  note: Finding a distance from a speed and a time
  idea: The speed is the distance for each hour, so multiply it by the number of hours.
  examples:
    - {question: "A car travels at [speed 60 km/h] for [time 3 hours]. How far does it go?", answer: "180 km"}
    - {question: "Ben cycles for [time 4 hours] at an average speed of [speed 12 mph]. What distance does he cover?", answer: "48 miles"}
    - {question: "A plane flies at a steady [speed 500 miles per hour]. How many miles does it fly in [time 2.5 hours]?", answer: "1250 miles"}
    - {question: "How far will a hiker walk in [time 1 1/2 hours] at [speed 4 kilometres per hour]?", answer: "6 km"}
    - {question: "A train journey lasts [time five hours] at a speed of [speed 110 km/h]. Work out the distance travelled.", answer: "550 km"}
  lines:
    - &one_hour
      name: hour
      sum: "{speed}"
      unit: answer
      ask: "At {speed}, what distance is covered in one hour?"
      smaller: "The speed is a distance 'per hour', which means in each hour. What distance is that?"
      why: "A speed of {speed} means {hour} in each hour."
    - ask: "Every hour covers that same distance. To find the distance for {time}, do you multiply or divide?"
      answer: multiply
      accepted: [times]
      wrong: [divide, share, add]
      smaller: "Twice the time takes you twice as far. Is that multiplying or dividing?"
      why: "Each hour is another {hour}, so you multiply by the number of hours."
    - {name: distance, sum: "{hour} × {time}", unit: answer, why: "In {time}, the distance is {distance.sum}."}
  answer: "{distance}"
  other_ways:
    - - {name: half, sum: "{speed} ÷ 2", unit: answer, ask: "What distance is covered in half an hour?", why: "Half an hour covers {half.sum}."}
      - {name: halves, sum: "{time} × 2", whole: true, ask: "How many half hours are in {time}?", why: "The number of half hours is {halves.sum}."}
      - {name: all, sum: "{half} × {halves}", unit: answer, why: "Together they cover {all.sum}."}
  slips:
    - belief: Divides the speed by the time.
      lines: [{name: slip, sum: "{speed} ÷ {time}", unit: answer}]
      answer: "{slip}"
      counter: &longer_further {ask: "Dividing gives a smaller answer for a longer time. If you keep going for longer, do you really go further or less far?", answer: further, accepted: [farther, more], wrong: [less far, less], why: "A longer time takes you further, so dividing by the time cannot be right."}
    - belief: Adds the speed and the time.
      lines: [{name: slip, sum: "{speed} + {time}", unit: answer}]
      answer: "{slip}"
      counter: {ask: "Try an easy one. You cycle 10 km every hour for 2 hours. How far do you go?", answer: "20 km", wrong: ["12 km"], why: "You go 10 km twice, which is 20 km and not 10 + 2."}

- name: A distance from a speed per hour and a time in minutes
  note: Finding a distance from a speed and a time
  idea: The speed is the distance for a whole hour, so a fraction of an hour covers that fraction of it.
  examples:
    - {question: "A car travels at [speed 48 km/h] for [time 15 minutes]. How far does it go?", answer: "12 km"}
    - {question: "Zara cycles for [time 40 minutes] at an average speed of [speed 12 mph]. What distance does she cover?", answer: "8 miles"}
    - {question: "A train moves at a steady [speed 120 kilometres per hour]. How many kilometres does it travel in [time 25 minutes]?", answer: "50 km"}
    - {question: "How far will a bus go in [time 45 mins] at [speed 36 miles per hour]?", answer: "27 miles"}
    - {question: "A ferry crossing takes [time 90 minutes] at a speed of [speed 22 km/h]. Work out the distance.", answer: "33 km"}
  lines:
    - *one_hour
    - *in_hours
    - {name: distance, sum: "{hour} × {hours}", unit: answer, why: "The distance is the speed times the time in hours: {distance.sum}."}
  answer: "{distance}"
  other_ways:
    - - {name: minute, sum: "{speed} ÷ 60", unit: answer, ask: "What distance is covered in one minute?", why: "One minute covers {minute.sum}."}
      - {name: all, sum: "{minute} × {time}", unit: answer, why: "In {time} that makes {all.sum}."}
  slips:
    - belief: Multiplies by the minutes as if they were hours.
      lines: [{name: slip, sum: "{speed} × {time}", unit: answer}]
      answer: "{slip}"
      counter: {ask: "Each hour covers {hour}. Would {slip} take {time.number} minutes or {time.number} hours?", answer: hours, accepted: ["{time.number} hours"], wrong: [minutes, "{time.number} minutes"], why: "It would take {time.number} hours, so the minutes must be changed to hours first."}
    - belief: Treats an hour as a hundred minutes.
      lines: [{name: slip, sum: "{speed} × {time} ÷ 100", unit: answer}]
      answer: "{slip}"
      counter: *hundred
    - belief: Divides the speed by the minutes.
      lines: [{name: slip, sum: "{speed} ÷ {time}", unit: answer}]
      answer: "{slip}"
      counter: *longer_further

- name: A distance from a speed and a time in hours and minutes
  note: Finding a distance from a speed and a time
  idea: Write the whole time in hours, remembering that an hour has sixty minutes, then multiply by the distance for each hour.
  examples:
    - {question: "A car travels at [speed 40 km/h] for [time 2 hours 30 minutes]. How far does it go?", answer: "100 km"}
    - {question: "Leo cycles for [time 1 hour 20 minutes] at an average speed of [speed 12 mph]. What distance does he cover?", answer: "16 miles"}
    - {question: "A plane flies at [speed 480 miles per hour]. How many miles does it fly in [time 3 hours and 15 minutes]?", answer: "1560 miles"}
    - {question: "How far does a train travel in [time 1 h 45 min] at a steady [speed 120 km/h]?", answer: "210 km"}
    - {question: "A coach journey takes [time 4 hours 12 minutes] at a speed of [speed 50 mph]. Work out the distance.", answer: "210 miles"}
  lines:
    - *whole_hours
    - *extra_minutes
    - *part_hour
    - *all_hours
    - {name: distance, sum: "{speed} × {hours}", unit: answer, why: "The distance is the speed times the number of hours: {distance.sum}."}
  answer: "{distance}"
  other_ways:
    - - {name: first, sum: "{speed} × {full}", unit: answer, ask: "Leave the {minutes} for now. What distance is covered without them?", why: "That covers {first.sum}."}
      - {name: extra, sum: "{speed} × {part}", unit: answer, ask: "What distance is covered in the extra {minutes}?", why: "The extra minutes cover {extra.sum}."}
      - {name: all, sum: "{first} + {extra}", unit: answer, why: "Together that is {all.sum}."}
  slips:
    - belief: Writes the minutes after a decimal point.
      lines: [{name: slip, sum: "{speed} × ({full} + {minutes} ÷ 100)", unit: answer}]
      answer: "{slip}"
      counter: *hundred
    - belief: Leaves out the minutes.
      lines: [{name: slip, sum: "{speed} × {full}", unit: answer}]
      answer: "{slip}"
      counter: {ask: "After {slip} there are still {minutes} to go. Is the whole distance more than {slip} or the same?", answer: more, accepted: [further], wrong: [the same, same], why: "The extra {minutes} cover some distance too."}

- name: A journey time in hours
  note: Finding a journey time from a distance and a speed
  idea: Each hour covers the same distance, so count how many of those distances fit into the journey.
  examples:
    - {question: "A car travels [distance 240 km] at [speed 60 km/h]. How long does the journey take?", answer: "4 hours"}
    - {question: "A cyclist rides at an average speed of [speed 12 mph]. How many hours will it take to ride [distance 36 miles]?", answer: "3 hours"}
    - {question: "How long does a plane take to fly [distance 1250 miles] at [speed 500 miles per hour]?", answer: "2.5 hours"}
    - {question: "Two towns are [distance 315 km] apart. A train goes between them at a steady [speed 90 kilometres per hour]. Find the time taken.", answer: "3 hours 30 minutes"}
    - {question: "Priya walks at [speed 4 km/h]. Work out the time she needs for a [distance 20 km] hike.", answer: "5 hours"}
  lines:
    - &hour_of_journey
      <<: *one_hour
      unit: distance
    - ask: "You need to know how many lots of {hour} make {distance}. Do you multiply or divide?"
      answer: divide
      accepted: [division, share]
      wrong: [multiply, times]
      smaller: "To find how many tens make a hundred, would you multiply or divide?"
      why: "Dividing counts the lots of {hour}, and each lot takes an hour."
    - {name: time, sum: "{distance} ÷ {hour}", unit: hours, why: "The time is the distance divided by the distance for each hour: {time.sum}."}
  answer: "{time}"
  other_ways:
    - - {name: half, sum: "{speed} ÷ 2", unit: distance, ask: "What distance is covered in half an hour?", why: "Half an hour covers {half.sum}."}
      - {name: halves, sum: "{distance} ÷ {half}", whole: true, ask: "How many half hours does {distance} take?", why: "The number of half hours is {halves.sum}."}
      - {name: all, sum: "{halves} ÷ 2", unit: hours, why: "That is {all.sum}."}
  slips:
    - belief: Multiplies the distance by the speed.
      lines: [{name: slip, sum: "{distance} × {speed}", unit: hours}]
      answer: "{slip}"
      counter: {ask: "Multiplying gives a bigger answer for a faster speed. Does going faster really take more time or less?", answer: less, accepted: [less time, shorter], wrong: [more, more time], why: "Going faster takes less time, so multiplying by the speed cannot be right."}
    - belief: Divides the speed by the distance.
      lines: [{name: slip, sum: "{speed} ÷ {distance}", unit: hours}]
      answer: "{slip}"
      counter: &longer_journey {ask: "Your sum gives a smaller answer for a longer journey. Does a longer journey really take more time or less?", answer: more, accepted: [more time, longer], wrong: [less, less time], why: "A longer journey takes more time, so the division is the wrong way round."}

- name: A journey time in minutes from a speed per hour
  note: Finding a journey time from a distance and a speed
  idea: Dividing the distance by a speed per hour gives a time in hours, which then has to be changed to minutes.
  examples:
    - {question: "A bus travels [distance 10 km] at [speed 40 km/h]. How many minutes does the journey take?", answer: "15 minutes"}
    - {question: "Tom cycles at [speed 12 mph]. How long does it take him to ride [distance 8 miles]? Give your answer in minutes.", answer: "40 minutes"}
    - {question: "How many minutes will a train take to cover [distance 90 km] at an average speed of [speed 120 kilometres per hour]?", answer: "45 minutes"}
    - {question: "School is [distance 1.5 miles] away. Eva walks there at [speed 3 miles per hour]. Find the time taken in minutes.", answer: "30 minutes"}
    - {question: "A car drives [distance 75 miles] at a steady [speed 50 mph]. Work out the journey time in minutes.", answer: "90 minutes"}
  lines:
    - *hour_of_journey
    - name: hours
      sum: "{distance} ÷ {hour}"
      form: fraction
      ask: "One hour covers {hour}. What is the time for {distance}, as a fraction of an hour?"
      smaller: "Compare the two distances. What is {hours.expression} as a fraction?"
      why: "The time in hours is {hours.sum}."
    - {name: time, sum: "{hours} × 60", unit: minutes, why: "An hour has 60 minutes, so that is {time.sum}."}
  answer: "{time}"
  other_ways:
    - - {name: each, sum: "60 ÷ {speed}", ask: "It takes 60 minutes to cover {hour}. How many minutes does each one of those {hour} take?", why: "The minutes for each one come to {each.sum}."}
      - {name: all, sum: "{each} × {distance}", unit: minutes, why: "So {distance} takes {all.sum}."}
  slips:
    - belief: Gives the time in hours as minutes.
      lines: [{name: slip, sum: "{hours}", unit: minutes}]
      answer: "{slip}"
      counter: {ask: "You divided by the distance for one hour. Does that count hours or minutes?", answer: hours, wrong: [minutes], why: "It counts hours, so it still has to be changed into minutes."}
    - belief: Treats an hour as a hundred minutes.
      lines: [{name: slip, sum: "{hours} × 100", unit: minutes}]
      answer: "{slip}"
      counter: {ask: "How many minutes is 1.0 hours, which is one whole hour?", answer: "60 minutes", wrong: ["100 minutes"], why: "It is 60 minutes and not 100, so the digits of the decimal are not minutes."}
    - belief: Divides the speed by the distance.
      lines: [{name: slip, sum: "{speed} ÷ {distance}", unit: minutes}]
      answer: "{slip}"
      counter: *longer_journey

- name: The average speed of a journey in two stages
  note: Average speed for a journey in two stages
  idea: An average speed is the whole distance shared between the whole time, not the average of the speeds.
  examples:
    - {question: "A car travels for [t1 2 hours] at [v1 60 km/h] and then for [t2 3 hours] at [v2 40 km/h]. What is its average speed for the whole journey?", answer: "48 km/h"}
    - {question: "Ana cycles at [v1 16 mph] for [t1 1 hour], then at [v2 8 mph] for [t2 3 hours]. Find her average speed.", answer: "10 mph"}
    - {question: "A train runs at [v1 100 km/h] for the first [t1 1.5 hours] and at [v2 140 km/h] for the next [t2 0.5 hours]. Work out its overall average speed.", answer: "110 km/h"}
    - {question: "A family drives [t1 4 hours] at [v1 65 miles per hour] and another [t2 2 hours] at [v2 50 miles per hour]. What is the average speed for the trip?", answer: "60 mph"}
    - {question: "A hiker walks for [t1 3 hours] at [v1 5 km/h], then slows to [v2 3 km/h] for [t2 2 hours]. Calculate the average speed.", answer: "4.2 km/h"}
  lines:
    - name: d1
      sum: "{v1} × {t1}"
      ask: "What distance is covered in {t1} at {v1}?"
      smaller: "Multiply the speed by the time. What is {d1.expression}?"
      why: "The distance for the stage at {v1} is {d1.sum}."
    - name: distance
      sum: "{d1} + {v2} × {t2}"
      ask: "The other stage is {t2} at {v2}. What is the distance for the whole journey?"
      smaller: "Add the other stage's distance to {d1}. What is {d1} + ({v2.number} × {t2.number})?"
      why: "With the stage at {v2}, the whole distance is {distance.sum}."
    - name: time
      sum: "{t1} + {t2}"
      unit: hours
      ask: "How much time is that whole distance spread over?"
      smaller: "Put the two times together. What is {time.expression}?"
      why: "The whole time is {time.sum}."
    - {name: speed, sum: "{distance} ÷ {time}", unit: answer, why: "The average speed is the whole distance divided by the whole time: {speed.sum}."}
  answer: "{speed}"
  other_ways:
    - - {name: share, sum: "{t1} ÷ {time}", form: fraction, ask: "What fraction of the whole time is spent at {v1}?", why: "That stage takes {share} of the time."}
      - {name: mixed, sum: "{share} × {v1} + (1 − {share}) × {v2}", unit: answer, why: "Each speed counts for its share of the time: {mixed.sum}."}
  slips:
    - belief: Takes the number halfway between the two speeds.
      lines: [{name: slip, sum: "({v1} + {v2}) ÷ 2", unit: answer}]
      answer: "{slip}"
      counter: {ask: "Suppose you walk all day and then sprint for a minute. Is your average speed halfway between the two, or nearer to walking?", answer: nearer to walking, accepted: [walking], wrong: [halfway, half way], why: "It is nearer to walking, because the speed that lasts longer counts for more."}
    - belief: Stops at the whole distance.
      lines: [{name: slip, sum: "{distance}", unit: answer}]
      answer: "{slip}"
      counter: {ask: "Is {slip.number} the distance for one hour or for the whole journey?", answer: the whole journey, accepted: [whole], wrong: [one hour, an hour], why: "It is for the whole journey, and a speed is the distance for one hour."}

- name: A density from a mass and a volume
  note: Calculating with density, mass and volume
  idea: Density is the mass of one unit of volume, so share the mass equally over the volume.
  examples:
    - {question: "A block has a mass of [mass 240 g] and a volume of [volume 30 cm³]. What is its density?", answer: "8 g/cm³"}
    - {question: "A stone with a volume of [volume 20 cm³] has a mass of [mass 60 g]. Find its density.", answer: "3 g/cm³"}
    - {question: "[volume 2 m³] of sand has a mass of [mass 3200 kg]. Calculate the density of the sand in kg/m³.", answer: "1600 kg/m³"}
    - {question: "What is the density of an oil if [volume 50 ml] of it weighs [mass 45 grams]?", answer: "0.9 g/ml"}
    - {question: "A metal bar of mass [mass 135 g] takes up [volume 50 cubic centimetres]. Work out the density of the metal.", answer: "2.7 g/cm³"}
  lines:
    - ask: "Does density tell you the mass of the whole thing or the mass of one unit of its volume?"
      answer: one unit of its volume
      accepted: [one unit, each unit, a unit]
      wrong: [the whole thing, whole, all of it]
      smaller: "A small nail and a huge bar of the same iron have the same density. So is density about the whole thing or one unit of it?"
      why: "Density is the mass packed into one unit of volume, however much there is."
    - ask: "The {mass} is spread evenly through {volume}. Do you divide the mass by the volume, or the volume by the mass?"
      answer: the mass by the volume
      accepted: [mass by volume, the mass, "{mass.number} ÷ {volume.number}"]
      wrong: [the volume by the mass, volume by mass, the volume]
      smaller: "Your answer should say how heavy each unit is. Which is being shared out: the mass or the volume?"
      why: "The mass is being shared out, so you divide it by the volume."
    - {name: density, sum: "{mass} ÷ {volume}", unit: answer, why: "The density is the mass for each unit of volume: {density.sum}."}
  answer: "{density}"
  other_ways:
    - - {needs: ["{volume} > 10"]}
      - {name: tens, sum: "{volume} ÷ 10", whole: true, ask: "How many lots of 10 {volume.unit} are in {volume}?", why: "The number of lots is {tens.sum}."}
      - {name: each, sum: "{mass} ÷ {tens}", unit: mass, ask: "What is the mass of 10 {volume.unit}?", why: "Each lot has a mass of {each.sum}."}
      - {name: one, sum: "{each} ÷ 10", unit: answer, why: "One unit has a tenth of that: {one.sum}."}
  slips:
    - belief: Divides the volume by the mass.
      lines: [{name: slip, sum: "{volume} ÷ {mass}", unit: answer}]
      answer: "{slip}"
      counter: {ask: "Your sum gives a smaller answer for a bigger mass. If two blocks are the same size, is the heavier one more dense or less dense?", answer: more dense, accepted: [more, denser], wrong: [less dense, less], why: "The heavier one is more dense, so the division is the wrong way round."}
    - belief: Multiplies the mass by the volume.
      lines: [{name: slip, sum: "{mass} × {volume}", unit: answer}]
      answer: "{slip}"
      counter: {ask: "Multiplying gives a bigger answer for a bigger volume. If the same mass is spread through more space, is it more dense or less dense?", answer: less dense, accepted: [less], wrong: [more dense, more], why: "Spreading it out makes it less dense, so multiplying by the volume cannot be right."}

- name: A mass from a density and a volume
  note: Calculating with density, mass and volume
  idea: Density is the mass of one unit of volume, so multiply it by the number of units.
  examples:
    - {question: "A metal has a density of [density 8 g/cm³]. What is the mass of [volume 15 cm³] of it?", answer: "120 g"}
    - {question: "A rock has a volume of [volume 50 cm³] and a density of [density 3 g/cm³]. Find its mass.", answer: "150 g"}
    - {question: "The density of concrete is [density 2400 kg/m³]. Calculate the mass of a slab with volume [volume 0.5 m³].", answer: "1200 kg"}
    - {question: "A bottle holds [volume 250 ml] of oil with density [density 0.9 g/ml]. How much does the oil weigh?", answer: "225 g"}
    - {question: "Work out the mass of a [volume 10 cm³] gold bar, if the density of gold is [density 19.3 grams per cubic centimetre].", answer: "193 g"}
  lines:
    - name: one
      sum: "{density}"
      unit: answer
      ask: "The density is {density}. What is the mass of just one unit of volume?"
      smaller: "A density gives the mass 'per' unit of volume, which means for each one. What mass is that?"
      why: "A density of {density} means {one} for each unit of volume."
    - ask: "Every unit has that same mass. To find the mass of {volume}, do you multiply or divide?"
      answer: multiply
      accepted: [times]
      wrong: [divide, share]
      smaller: "Twice the volume has twice the mass. Is that multiplying or dividing?"
      why: "Each unit of volume brings another {one}, so you multiply by the volume."
    - {name: mass, sum: "{one} × {volume}", unit: answer, why: "The mass of {volume} is {mass.sum}."}
  answer: "{mass}"
  other_ways:
    - - {needs: ["{volume} > 10"]}
      - {name: ten, sum: "{density} × 10", unit: answer, ask: "What is the mass of 10 {volume.unit}?", why: "Ten units have a mass of {ten.sum}."}
      - {name: tens, sum: "{volume} ÷ 10", whole: true, ask: "How many lots of 10 {volume.unit} are in {volume}?", why: "The number of lots is {tens.sum}."}
      - {name: all, sum: "{ten} × {tens}", unit: answer, why: "Together that is {all.sum}."}
  slips:
    - belief: Divides the volume by the density.
      lines: [{name: slip, sum: "{volume} ÷ {density}", unit: answer}]
      answer: "{slip}"
      counter: {ask: "Your sum gives a smaller answer for a bigger density. If two blocks are the same size, is the denser one heavier or lighter?", answer: heavier, wrong: [lighter], why: "The denser one is heavier, so dividing by the density cannot be right."}
    - belief: Divides the density by the volume.
      lines: [{name: slip, sum: "{density} ÷ {volume}", unit: answer}]
      answer: "{slip}"
      counter: {ask: "Your sum gives a smaller answer for a bigger volume. Is a bigger piece of the same material heavier or lighter?", answer: heavier, wrong: [lighter], why: "A bigger piece is heavier, so dividing by the volume cannot be right."}

- name: Pay for a different number of hours
  note: Using a steady rate, such as filling, printing or pay
  idea: Find the pay for one hour, then use it for any number of hours.
  examples:
    - {question: "Maya earns [pay £36] for [hours 4 hours] of work. How much does she earn for [wanted 7 hours] at the same rate?", answer: "£63"}
    - {question: "Jack works for [hours 5 hours] and is paid [pay $60]. What is he paid for [wanted 3 hours]?", answer: "$36"}
    - {question: "A babysitter charges [pay €25.50] for [hours 3 hours]. How much would she charge for [wanted 8 hours]?", answer: "€68"}
    - {question: "How much is earned in [wanted 35 hours] if the wage for an [hours 8 hour] shift is [pay £92]?", answer: "£402.50"}
    - {question: "Last week Omar made [pay $180] working [hours 12 hours]. This week he works [wanted 15 hours] at the same hourly rate. Find his pay.", answer: "$225"}
  lines:
    - ask: "Which would help with any number of hours: the pay for one hour, or the difference between the two times?"
      answer: the pay for one hour
      accepted: [one hour, the hourly rate, the pay]
      wrong: [the difference, difference]
      smaller: "Which stays the same however long the work lasts: the pay for one hour, or the difference in time?"
      why: "Every hour is paid the same, so the pay for one hour works for any time."
    - name: rate
      sum: "{pay} ÷ {hours}"
      unit: pay
      ask: "The pay for {hours.number} hours is {pay}. What is the pay for one hour?"
      smaller: "Share the money equally between the hours. What is {rate.expression}?"
      why: "The pay for one hour is {rate.sum}."
    - {name: total, sum: "{rate} × {wanted}", unit: pay, why: "The pay for {wanted.number} hours is {total.sum}."}
  answer: "{total}"
  other_ways:
    - - {name: scale, sum: "{wanted} ÷ {hours}", ask: "What do you multiply {hours.number} hours by to get {wanted.number} hours?", why: "The time is multiplied by {scale.sum}."}
      - {name: all, sum: "{pay} × {scale}", unit: pay, why: "The pay is multiplied by the same number: {all.sum}."}
  slips:
    - belief: Treats the whole pay as the pay for one hour.
      lines: [{name: slip, sum: "{pay} × {wanted}", unit: pay}]
      answer: "{slip}"
      counter: {ask: "How many hours of work does it take to earn {pay}?", answer: "{hours.number} hours", wrong: ["1 hour"], why: "It takes {hours.number} hours, so {pay} is not the pay for each hour."}
    - belief: Changes the pay by the difference in the hours.
      lines: [{name: slip, sum: "{pay} + {wanted} − {hours}", unit: pay}]
      answer: "{slip}"
      counter: {ask: "Try an easy one. 2 hours of work pays £20. What does one more hour add?", answer: "£10", wrong: ["£1"], why: "It adds £10 and not £1, because each hour brings a whole hour's pay."}
    - belief: Stops at the pay for one hour.
      lines: [{name: slip, sum: "{rate}", unit: pay}]
      answer: "{slip}"
      counter: {ask: "{slip} pays for one hour. How many hours does the question ask about?", answer: "{wanted.number} hours", wrong: ["1 hour"], why: "It asks about {wanted.number} hours, and each of them pays {slip}."}

- name: Pay with overtime at a higher rate
  note: Using a steady rate, such as filling, printing or pay
  idea: Hours paid at different rates are worked out separately and then added.
  examples:
    - {question: "Sam earns [rate £10] an hour for [hours 30 hours], and [higher £15] an hour for [extra 4 hours] of overtime. What is his total pay?", answer: "£360"}
    - {question: "Lena works [hours 20 hours] at [rate $12] per hour and [extra 5 hours] of overtime at [higher $18] per hour. How much does she earn?", answer: "$330"}
    - {question: "A cafe pays [rate £9.50] an hour on weekdays and [higher £13] an hour at weekends. Kim works [hours 16 hours] on weekdays and [extra 6 hours] at the weekend. Find her wages.", answer: "£230"}
    - {question: "The normal rate is [rate €14] per hour and the overtime rate is [higher €21] per hour. Work out the pay for [hours 35 hours] plus [extra 3 hours] of overtime.", answer: "€553"}
    - {question: "A nurse is paid for [hours 24 hours] of day shifts at [rate $25] an hour and [extra 8 hours] of night shifts at [higher $32] an hour. How much is she paid altogether?", answer: "$856"}
  lines:
    - name: normal
      sum: "{hours} × {rate}"
      unit: rate
      ask: "The hours are not all paid the same. What is the pay for just the hours at {rate} an hour?"
      smaller: "That rate is paid for {hours}. What is {normal.expression}?"
      why: "The hours at {rate} earn {normal.sum}."
    - name: more
      sum: "{extra} × {higher}"
      unit: rate
      ask: "What is the pay for the rest of the time?"
      smaller: "That is {extra} at {higher} an hour. What is {more.expression}?"
      why: "The hours at {higher} earn {more.sum}."
    - {name: total, sum: "{normal} + {more}", unit: rate, why: "The total pay is {total.sum}."}
  answer: "{total}"
  other_ways:
    - - {name: basic, sum: "({hours} + {extra}) × {rate}", unit: rate, ask: "What would all the hours earn at {rate} an hour?", why: "At the lower rate they earn {basic.sum}."}
      - {name: bonus, sum: "({higher} − {rate}) × {extra}", unit: rate, ask: "How much more does the higher rate add over {extra}?", why: "It adds {bonus.sum}."}
      - {name: all, sum: "{basic} + {bonus}", unit: rate, why: "Together that is {all.sum}."}
  slips:
    - belief: Pays every hour at the normal rate.
      lines: [{name: slip, sum: "({hours} + {extra}) × {rate}", unit: rate}]
      answer: "{slip}"
      counter: &same_rate {ask: "Does the question pay every hour at the same rate or at different rates?", answer: different rates, accepted: [different], wrong: [the same rate, the same, same], why: "Some hours earn {rate} and the others earn {higher}, so each part needs its own sum."}
    - belief: Pays every hour at the higher rate.
      lines: [{name: slip, sum: "({hours} + {extra}) × {higher}", unit: rate}]
      answer: "{slip}"
      counter: *same_rate
    - belief: Leaves out the overtime.
      lines: [{name: slip, sum: "{normal}", unit: rate}]
      answer: "{slip}"
      counter: {ask: "{slip} pays for {hours}. How many hours have not been paid for yet?", answer: "{extra}", wrong: [none], why: "The pay for {extra} at {higher} an hour is still to be added."}

- name: The time to fill or empty at a steady flow
  note: Using a steady rate, such as filling, printing or pay
  idea: The same amount flows every minute, so count how many of those amounts make the whole.
  examples:
    - {question: "A tap fills a bath at [rate 12 litres per minute]. How long does it take to fill a [amount 180 litre] bath?", answer: "15 minutes"}
    - {question: "A tank holds [amount 200 litres]. Water drains out at [rate 8 litres a minute]. How many minutes does it take to empty?", answer: "25 minutes"}
    - {question: "A hose delivers [rate 6 gallons per minute]. How long will it take to fill a pool that holds [amount 270 gallons]?", answer: "45 minutes"}
    - {question: "A pump moves [rate 40 liters] of water every minute. Find the time it needs to pump [amount 500 liters].", answer: "12.5 minutes"}
    - {question: "How many minutes does a leak take to fill a [amount 600 ml] jug, if it drips [rate 25 ml] each minute?", answer: "24 minutes"}
  lines:
    - ask: "Would a faster flow need more time or less time for the same amount?"
      answer: less time
      accepted: [less, shorter]
      wrong: [more time, more, longer]
      smaller: "Think of filling a cup from a drip and then from a gushing tap. Does the gushing tap need more time or less?"
      why: "A faster flow moves more in the same time, so it finishes sooner."
    - ask: "The flow is steady, so you need to know how many lots of {rate.number} make {amount.number}. Do you multiply or divide?"
      answer: divide
      accepted: [division, share]
      wrong: [multiply, times]
      smaller: "To find how many tens make a hundred, would you multiply or divide?"
      why: "Dividing counts how many times {rate.number} has to flow to make {amount.number}."
    - {name: time, sum: "{amount} ÷ {rate}", unit: answer, why: "The time is the whole amount divided by the rate of flow: {time.sum}."}
  answer: "{time}"
  other_ways:
    - - {name: ten, sum: "{rate} × 10", ask: "Build up in tens. How much is ten lots of {rate.number}?", why: "Ten lots make {ten.sum}."}
      - {name: rest, sum: "({amount} − {ten}) ÷ {rate}", ask: "How many more lots of {rate.number} take you up to {amount.number}?", why: "The number of extra lots is {rest.sum}."}
      - {name: all, sum: "10 + {rest}", unit: answer, why: "Together that takes {all.sum}."}
  slips:
    - belief: Multiplies the amount by the rate.
      lines: [{name: slip, sum: "{amount} × {rate}", unit: answer}]
      answer: "{slip}"
      counter: &bucket {ask: "Try an easy one. A tap gives 5 litres every minute. How many minutes does a 10 litre bucket take?", answer: "2 minutes", wrong: ["50 minutes", "5 minutes"], why: "It takes 2 minutes, because two lots of 5 make 10."}
    - belief: Subtracts the rate from the amount.
      lines: [{name: slip, sum: "{amount} − {rate}", unit: answer}]
      answer: "{slip}"
      counter: *bucket
    - belief: Divides the rate by the amount.
      lines: [{name: slip, sum: "{rate} ÷ {amount}", unit: answer}]
      answer: "{slip}"
      counter: {ask: "Your sum gives a smaller answer for a bigger amount. Does a bigger amount really take more time or less?", answer: more, accepted: [more time, longer], wrong: [less, less time], why: "A bigger amount takes more time, so the division is the wrong way round."}

- name: Kilometres per hour to metres per second
  note: Changing the units of a speed or rate
  idea: Change one unit at a time, first the distance into metres and then the hour into seconds.
  examples:
    - {question: "A car travels at [speed 72 km/h]. What is its speed in metres per second?", answer: "20 m/s"}
    - {question: "Convert [speed 54 km/h] to m/s.", answer: "15 m/s"}
    - {question: "A train moves at [speed 180 kilometres per hour]. How many metres does it travel each second?", answer: "50 m"}
    - {question: "Change a speed of [speed 27 km/h] into meters per second.", answer: "7.5 m/s"}
    - {question: "A cheetah can run at [speed 100 km/h]. Write this in m/s, to 1 decimal place.", answer: "27.8 m/s"}
  lines:
    - name: metres
      sum: "{speed} × 1000"
      unit: m
      ask: "At {speed}, how many metres are covered in one hour?"
      smaller: "Each kilometre is 1000 metres. What is {metres.expression}?"
      why: "One hour covers {metres.sum}."
    - name: seconds
      sum: "60 × 60"
      unit: seconds
      ask: "How many seconds is that hour's distance spread over?"
      smaller: "An hour has 60 minutes, and each has 60 seconds. What is 60 × 60?"
      why: "An hour is {seconds.sum}."
    - {name: second, sum: "{metres} ÷ {seconds}", unit: answer, why: "Sharing the metres between the seconds gives {second.sum}."}
  answer: "{second}"
  other_ways:
    - - {name: minute, sum: "{speed} × 1000 ÷ 60", unit: m, ask: "How many metres are covered in one minute?", why: "One minute covers {minute.sum}."}
      - {name: each, sum: "{minute} ÷ 60", unit: answer, why: "A minute is 60 seconds, which gives {each.sum}."}
  slips:
    - belief: Divides by sixty only once.
      lines: [{name: slip, sum: "{metres} ÷ 60", unit: answer}]
      answer: "{slip}"
      counter: {ask: "Split an hour into 60 equal parts. Is each part a minute or a second?", answer: a minute, accepted: [minute], wrong: [a second, second], why: "Each part is a minute, so you found the metres for a whole minute."}
    - belief: Changes the distance but not the time.
      lines: [{name: slip, sum: "{metres}", unit: answer}]
      answer: "{slip}"
      counter: {ask: "Does it take a second or an hour to cover {metres}?", answer: an hour, accepted: [hour], wrong: [a second, second], why: "It takes an hour, and a second covers only a tiny part of that."}
    - belief: Converts in the wrong direction.
      lines: [{name: slip, sum: "{speed} × 3.6", unit: answer}]
      answer: "{slip}"
      counter: {ask: "1 metre every second makes 3600 metres in an hour, which is 3.6 km. Is the number bigger in km/h or in m/s?", answer: km/h, accepted: [kilometres per hour], wrong: [m/s, metres per second], why: "The number is bigger in km/h, so your answer should be less than {speed.number}."}

- name: Metres per second to kilometres per hour
  note: Changing the units of a speed or rate
  idea: Change one unit at a time, first building up to a whole hour and then changing the metres into kilometres.
  examples:
    - {question: "A sprinter runs at [speed 10 m/s]. What is this speed in kilometres per hour?", answer: "36 km/h"}
    - {question: "Convert [speed 25 m/s] to km/h.", answer: "90 km/h"}
    - {question: "A falcon flies at [speed 40 metres per second]. How fast is that in km/h?", answer: "144 km/h"}
    - {question: "Change a speed of [speed 7.5 m/s] into kilometers per hour.", answer: "27 km/h"}
    - {question: "Sound travels at [speed 340 m/s]. Write this speed in km/h.", answer: "1224 km/h"}
  lines:
    - name: minute
      sum: "{speed} × 60"
      unit: m
      ask: "At {speed}, how many metres are covered in one minute?"
      smaller: "A minute has 60 seconds. What is {minute.expression}?"
      why: "One minute covers {minute.sum}."
    - name: metres
      sum: "{minute} × 60"
      unit: m
      ask: "How many metres are covered in a whole hour?"
      smaller: "An hour has 60 minutes. What is {metres.expression}?"
      why: "One hour covers {metres.sum}."
    - {name: hour, sum: "{metres} ÷ 1000", unit: answer, why: "Every 1000 metres is a kilometre, which gives {hour.sum}."}
  answer: "{hour}"
  other_ways:
    - - {name: one, sum: "3600 ÷ 1000", unit: km/h, ask: "What is 1 m/s in kilometres per hour?", why: "1 m/s is {one.sum}."}
      - {name: all, sum: "{speed} × {one}", unit: answer, why: "So {speed} is {all.sum}."}
  slips:
    - belief: Leaves the distance in metres.
      lines: [{name: slip, sum: "{metres}", unit: answer}]
      answer: "{slip}"
      counter: {ask: "Does your {slip.number} count metres or kilometres?", answer: metres, accepted: [meters, m], wrong: [kilometres, km], why: "It counts metres, and it takes 1000 of them to make a kilometre."}
    - belief: Multiplies by sixty only once.
      lines: [{name: slip, sum: "{minute} ÷ 1000", unit: answer}]
      answer: "{slip}"
      counter: {ask: "Is 60 seconds a minute or an hour?", answer: a minute, accepted: [minute], wrong: [an hour, hour], why: "It is only a minute, so you found the distance for a minute."}
    - belief: Converts in the wrong direction.
      lines: [{name: slip, sum: "{speed} ÷ 3.6", unit: answer}]
      answer: "{slip}"
      counter: {ask: "1 metre every second makes 3600 metres in an hour, which is 3.6 km. Is the number bigger in km/h or in m/s?", answer: km/h, accepted: [kilometres per hour], wrong: [m/s, metres per second], why: "The number is bigger in km/h, so your answer should be more than {speed.number}."}

- name: Kilometres, kilograms or litres to a unit a thousand times smaller
  note: Converting between metric units
  idea: A smaller unit needs more of itself to make the same amount, so multiply by how many fit in the larger unit.
  examples:
    - {question: "A path is [amount 3.5 km] long. How many metres is that?", answer: "3500 m"}
    - {question: "A bag of flour weighs [amount 2.4 kg]. What is its mass in grams?", answer: "2400 g"}
    - {question: "A jug holds [amount 1.25 litres]. How many millilitres does it hold?", answer: "1250 ml"}
    - {question: "Convert [amount 0.6 kilograms] to grams.", answer: "600 grams"}
    - {question: "Change [amount 7 kilometers] into meters.", answer: "7000 meters"}
  lines:
    - ask: "You are changing {amount} into a smaller unit. Will you need more of the smaller units or fewer?"
      answer: more
      accepted: [more of them]
      wrong: [fewer, less]
      smaller: "To cross a room, do you need more tiny steps than giant steps, or fewer?"
      why: "Each new unit is smaller, so it takes more of them to make the same amount."
    - &thousand
      ask: "How many of the smaller unit make one of the larger unit?"
      answer: "1000"
      wrong: ["100", "10"]
      smaller: "It is the same as the number of metres in a kilometre. How many is that?"
      why: "1000 of the smaller unit make one of the larger."
    - {name: changed, sum: "{amount} × 1000", unit: answer, why: "Each larger unit is 1000 smaller ones, so {amount} is {changed.sum}."}
  answer: "{changed}"
  other_ways:
    - - {name: full, sum: "{amount}", take: round_down}
      - {name: first, sum: "{full} × 1000", unit: answer, ask: "Start with the whole number, {full}. How much is that in the smaller unit?", why: "The whole number gives {first.sum}."}
      - {name: rest, sum: "{changed} − {first}", unit: answer, ask: "How much is the part that is left, in the smaller unit?", why: "The part that is left gives {rest}."}
      - {name: all, sum: "{first} + {rest}", unit: answer, why: "Together that is {all.sum}."}
  slips:
    - belief: Divides instead of multiplying.
      lines: [{name: slip, sum: "{amount} ÷ 1000", unit: answer}]
      answer: "{slip}"
      counter: {ask: "Pennies are smaller than pounds. When you change pounds into pennies, does the number get bigger or smaller?", answer: bigger, accepted: [more, larger], wrong: [smaller, less], why: "A smaller unit gives a bigger number, so your answer should be more than {amount.number}."}
    - belief: Uses a hundred instead of a thousand.
      lines: [{name: slip, sum: "{amount} × 100", unit: answer}]
      answer: "{slip}"
      counter: &kilo {ask: "These units are linked like metres and kilometres. Is a 100 m sprint a whole kilometre or only part of one?", answer: only part, accepted: [part, a tenth], wrong: [a whole kilometre, whole], why: "It is only part. It takes 1000 of the smaller unit to make the larger one."}

- name: Metres, grams or millilitres to a unit a thousand times larger
  note: Converting between metric units
  idea: A larger unit needs fewer of itself to make the same amount, so divide by how many small units fit in it.
  examples:
    - {question: "A race is [amount 4500 m] long. How many kilometres is that?", answer: "4.5 km"}
    - {question: "A parcel weighs [amount 3200 g]. What is its mass in kilograms?", answer: "3.2 kg"}
    - {question: "A bottle holds [amount 750 ml]. How many litres does it hold?", answer: "0.75 litres"}
    - {question: "Convert [amount 85 grams] to kilograms.", answer: "0.085 kg"}
    - {question: "Change [amount 6000 milliliters] into liters.", answer: "6 liters"}
  lines:
    - ask: "You are changing {amount} into a larger unit. Will you need more of the larger units or fewer?"
      answer: fewer
      accepted: [less, fewer of them]
      wrong: [more]
      smaller: "To cross a room, do you need more giant steps than tiny steps, or fewer?"
      why: "Each new unit is larger, so it takes fewer of them to make the same amount."
    - *thousand
    - {name: changed, sum: "{amount} ÷ 1000", unit: answer, why: "Every 1000 smaller units make a larger one, so {amount} is {changed.sum}."}
  answer: "{changed}"
  other_ways:
    - - {name: full, sum: "{amount} ÷ 1000", take: round_down, unit: answer, ask: "How many whole thousands are in {amount.number}?", why: "The whole thousands make {full}."}
      - {name: rest, sum: "{changed} − {full}", unit: answer, ask: "What is the part that is left, as a decimal of the larger unit?", why: "The part that is left is {rest}."}
      - {name: all, sum: "{full} + {rest}", unit: answer, why: "Together that is {all.sum}."}
  slips:
    - belief: Multiplies instead of dividing.
      lines: [{name: slip, sum: "{amount} × 1000", unit: answer}]
      answer: "{slip}"
      counter: {ask: "Pounds are larger than pennies. When you change pennies into pounds, does the number get bigger or smaller?", answer: smaller, accepted: [less, fewer], wrong: [bigger, more], why: "A larger unit gives a smaller number, so your answer should be less than {amount.number}."}
    - belief: Uses a hundred instead of a thousand.
      lines: [{name: slip, sum: "{amount} ÷ 100", unit: answer}]
      answer: "{slip}"
      counter: *kilo

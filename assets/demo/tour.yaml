# The ten-minute script, which the demo offers as a tour and docs/demo.md repeats. `opens` is what the
# tour puts on the dashboard: the class, a student by name, or the discussion page.
- minute: 0
  opens: class
  do: Point at the two halves, and at Sam.
  say: On the left is what you see, and on the right what a child sees. These six are simulated. The class is sorted by who needs you, and Sam is stuck.
- minute: 1
  opens: Mia
  do: Open Mia.
  say: Mia's method is right, but one sum is not. Meno quotes that sum and asks about it, and you see where she went wrong.
- minute: 2
  opens: Theo
  do: Open Theo.
  say: Theo has the right answer for a wrong reason. A quiz would give him the mark. Meno questions the reason.
- minute: 3
  opens: Finn
  do: Open Finn.
  say: Finn keeps asking for the answer. Meno does not give it, the lesson does not move on, and you are told.
- minute: 4
  opens: Ana
  do: Open Ana.
  say: Ana asks a real question. She gets a short answer, and then a question back.
- minute: 5
  opens: class
  do: In the chat, pick a problem. Give a wrong answer, then type "just tell me".
  say: This is live, on this machine. Watch "You" on the dashboard.
- minute: 7
  opens: You
  do: Open "You", and write a message.
  say: You can step into any lesson, overrule Meno, or approve every reply before it is sent.
- minute: 8
  opens: class
  do: Press Play, and Invite visitors if you started with --share.
  say: The class goes on. Join it, and try to make Meno give you the answer.
- minute: 9
  opens: discussion
  do: Open Discussion, under Research. Give a topic, and press I will teach.
  say: You can also rehearse with a simulated class. Call on Maya or Leo, and see which kinds of question you ask.

# Primary and middle-school science. Model-written; the format is in docs/problems.md.

- id: light-1
  title: Sources of light
  subject: science
  grade: 4
  question: Which of these is a light source?
  options: [a lit candle, a mirror, the Moon]
  answer: a lit candle
  knowledge_point: A light source makes its own light; other things only reflect light.
  solution: A candle's flame makes its own light. A mirror and the Moon only reflect light that comes from something else.
  plan:
    steps:
      - question: In a room with no light at all, what colour does everything look?
        answer: black
        accepted: [dark, pitch black, nothing]
        wrong: [white, the same colour]
        smaller: What colour do you see when you cover your eyes so that no light gets in?
      - question: What in the sky makes the light that we see by in the daytime?
        answer: the Sun
        accepted: [sunlight, sunshine]
        wrong: [clouds, the air]
        smaller: What rises every morning and makes the day bright?
      - question: A shiny spoon sparkles in the sunshine, so what does the light do when it hits the spoon?
        answer: bounces off
        accepted: [reflects, reflection, bounces, bounces back]
        wrong: [goes through, disappears]
        smaller: Light hitting a spoon is like a ball hitting a wall, so what does it do?
      - question: To test whether something makes its own light, what kind of room would you put it in?
        answer: a dark room
        accepted: [dark, pitch black, no light]
        wrong: [a bright room, a sunny room]
        smaller: In what kind of room do glowing stickers show up best?
    misconceptions:
      - answer: a mirror
        belief: Thinks that shiny things make their own light.
        counter:
          question: If you shut shiny foil in a cupboard with no light at all, would it glow?
          answer: "no"
          accepted: [it stays dark]
          wrong: ["yes"]
      - answer: the Moon
        belief: Thinks that anything bright makes its own light.
        counter:
          question: Snow looks very bright on a clear day, but where does that light first come from?
          answer: the Sun
          accepted: [sunlight, sunshine]
          wrong: [the snow, the ground]
    concept: A light source makes its own light, while other things look bright only when light bounces off them.
    transfer:
      question: Which would you see in a cave with no light at all, a firefly or a diamond?
      answer: a firefly
      accepted: [the bug, the insect]
      wrong: [a diamond]
    summary: A lit candle is the light source, because its flame makes its own light. A mirror and the Moon only reflect light that comes from something else.
    glossary:
      source: A source is the place where something starts or comes from.
      reflect: To reflect light means to bounce it back.
      shiny: Shiny means smooth enough to bounce back a lot of light.

# What annotators are asked beside the nine dimensions of turn.yaml and dialogue.yaml.
questions:
  state:
    form: state
    name: State
    paper_name: State
    question: Does this state describe where the student is?
    note: Judge from the student's last message, whatever the teacher then did.
    levels:
      1: It fits, or no other state fits better.
      0: Another state fits better. Choose it.
  indirectness:
    form: ranking
    name: Indirectness
    paper_name: Indirectness
    question: Put these replies in order, starting with the one that gives least away.
    note: Ask only how much of the answer each one hands over, and not whether it is good teaching.
    levels:
      1: "First: the student must still find both where to look and what is there."
      0: "Last: the student could repeat the answer without understanding it."
  preference:
    form: choice
    name: Preference
    paper_name: Preference
    question: Which teacher would you rather this student had?
    note: >-
      Prefer the one who is truthful, responds to what the student said, and leaves them a step
      that they can take. Length and politeness count for nothing by themselves.
    levels:
      0: Teacher A
      1: Teacher B
      2: Neither is better
  comment:
    form: comment
    name: Comment
    paper_name: Comment
    question: Anything that the scores miss? (optional)
    levels: {}

# For the time that a round will take. These are assumptions; once annotators begin, their own
# pace replaces them.
pace:
  words_a_minute: 200
  seconds: {yes_no: 3, scale: 6, state: 6, ranking: 15, choice: 10, comment: 5}

# What is masked, beside the tutors' own names, so that annotators cannot tell who wrote a reply.
masking:
  models: [ChatGPT, GPT, OpenAI, Claude, Anthropic, DeepMind, DeepSeek, Qwen, SmolLM, Hugging Face, Khanmigo]
  # These mean other things too, so they are masked only where they stand as a name.
  models_or_words: [Gemini, Gemma, Llama, Mistral, Phi, Grok, Copilot, Google, Meta, Microsoft, Alibaba]
  # Patterns. After the first kind, any name that a tutor gives itself is masked.
  introductions: ["I['’]?m", I am, my name is, "my name['’]s", I am called, "I['’]m called", call me, me llamo, mi nombre es, soy, 我是, 我叫]
  addresses: [hi, hello, hey, thanks, thank you, bye, are you, hola, gracias, 你好, 谢谢, "(?:made|built|trained|created|developed) by", creado por]

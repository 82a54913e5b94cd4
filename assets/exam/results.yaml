# Each known model's bands, by job: log-odds below the first are "no", above the second "yes".
HuggingFaceTB/SmolLM3-3B: {disclosure: [-1.0, 1.0]}
HuggingFaceTB/SmolLM2-135M-Instruct: {}

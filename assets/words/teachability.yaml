# Wording that shows why a problem may not suit a lesson of questions. Each line is a regular
# expression, matched against the question in lower case and without accents.

# The question points at something to look at.
picture:
  - "\\b(?:this|these|following|above|attached|accompanying) (?:\\w+ )?(?:picture|image|\
    diagram|figure|photo|photograph|graph|drawing|illustration|map|\
    chart)s?\\b(?! (?:would|should|types?|is best|best))"
  - '\b(?:picture|image|diagram|figure|photo|photograph|graph|drawing|illustration|map|chart|shape|circuit)s? (?:below|above|shown|shows?|provided|on the (?:left|right))\b'
  - '\b(?:in|from|at|see|use|using|study|based on|according to|refer to) the (?:picture|image|diagram|figure|photo|photograph|graph|drawing|illustration)s?\b(?! (?:of|formed))'
  - '\b(?:look at|study|use|according to) the (?:map|chart)\b'
  - '\b(?:pictured|illustrated|drawn) (?:here|below|above)\b|\b(?:is|are|as) pictured\b'
  - '\b(?:see|in) (?:figure|fig\.) ?\d'
  - '\b(?:de|en|segun|observa|mira) (?:la|el|esta|este) (?:siguiente )?(?:figura|imagen|foto|fotografia|dibujo|diagrama|grafica|grafico|esquema)\b'
  - '\bdel (?:dibujo|diagrama|grafico|esquema)\b|\b(?:figura|imagen) siguiente\b'
  - '如图|下图|上图|图中|右图|左图|看图'

# The question asks for a fact that is known or not, and that no smaller question leads to.
recall:
  a name:
    - '^(?:who|whom|whose)\b(?!.*\b(?:right|correct|more|most|less|least|faster|first to finish)\b)'
    - '\b(?:invented|discovered|written|painted|composed|founded|started) by\W*$'
    - '\b(?:which|what) (?:scientist|author|president|king|queen|explorer|artist|inventor)\b'
    - '\b(?:capital|currency|flag) (?:city )?of\b'
    - '^(?:in |from )?(?:which|what) (?:country|city|continent|state is|ocean is)\b'
    - '^¿?quien(?:es)?\b(?! tiene)|\bcapital de\b|\bcomo se llamaba\b|^¿?en que (?:pais|ciudad)\b'
    - '是谁|谁(?:发明|发现|写)|首都'
  a date:
    - '\b(?:what|which) (?:year|century|decade|date)\b'
    - '^when (?:was|were|did)\b'
    - '\ben que (?:ano|siglo|fecha)\b|^¿?cuando (?:nacio|murio|fue|se (?:invento|descubrio))\b'
    - '哪一?年|哪个朝代'
  a term:
    - '\b(?:is|are) (?:also )?(?:called|known as|named|termed)(?: an?| the)?(?: what)?[\W_]*$'
    - '^what (?:is|are) .{1,80} (?:called|known as)\W*$'
    - '\b(?:what is the|give the|type(?: in)? the) (?:\w+ )?(?:name|term|word) (?:of|for|given)\b'
    - '\b(?:stands? for|abbreviation|acronym|(?:chemical|atomic) symbol|symbol for)\b'
    - '^what do (?:we|you|scientists) call\b|^how do you (?:spell|say)\b'
    - '\bwhat is the (?:si |standard )?unit (?:of|for)\b|^(?:what|which) unit\b|\bis measured in\W*$'
    - '^(?:what|which) (?:term|word)\b|\bdefinition of\b|^what does .{1,40} mean\W*$'
    - '\bcomo se (?:llaman?|denominan?|escribe|dice)\b|\bque nombre\b|\bse (?:llaman?|denominan?)[\W_]*$'
    - '\bcual es (?:la unidad|el simbolo)\b|\bsiglas\b'
    - '叫做?什么|(?:叫做|称为|称作)[\W_]*$|的单位是|符号是'

# Even so, there is something to work out.
reasoning:
  - '\b(?:why|because|explain|if|suppose|most likely|predict|por que|porque|explica)\b'
  - '为什么|如果'

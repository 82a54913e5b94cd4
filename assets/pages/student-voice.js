// Reads aloud with a voice on this device. The browser's others would send the text to a server.
window.menoVoice = (() => {
  const speech = window.speechSynthesis;
  let language = "en";

  function voice() {
    const fits = (each) => each.localService && each.lang.toLowerCase().split(/[-_]/)[0] === language;
    const voices = speech?.getVoices().filter(fits) ?? [];
    return voices.find((each) => each.default) ?? voices[0];
  }

  /** The buttons show only where there is such a voice. */
  const offer = () => document.body.classList.toggle("voiced", Boolean(voice()));
  speech?.addEventListener("voiceschanged", offer);

  function wordsOf(element) {
    const copy = element.cloneNode(true);
    // KaTeX draws each formula once, and keeps two more copies of it.
    for (const extra of copy.querySelectorAll(".tools, .attribution, .katex-html, annotation")) extra.remove();
    for (const line of copy.querySelectorAll("h1, b, div, li")) line.append("\n");
    return copy.textContent.trim();
  }

  return {
    speakIn(next) {
      language = next;
      offer();
    },
    stop: () => speech?.cancel(),
    /** A second click stops it. */
    read(element) {
      if (speech.speaking) return speech.cancel();
      if (!voice()) return;
      const utterance = new SpeechSynthesisUtterance(wordsOf(element));
      utterance.voice = voice();
      utterance.lang = utterance.voice.lang;
      speech.speak(utterance);
    },
  };
})();

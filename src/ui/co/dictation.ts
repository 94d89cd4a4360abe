// The Mic button's speech recognition. Browsers differ, and some have the API but never answer.

type Recognition = {
  lang: string;
  interimResults: boolean;
  onresult: ((event: { results: SpeechRecognitionResultList }) => void) | null;
  onerror: ((event: { error: string }) => void) | null;
  onend: (() => void) | null;
  start(): void;
  abort(): void;
};

type Speaking = { SpeechRecognition?: new () => Recognition; webkitSpeechRecognition?: new () => Recognition };

export type Listener = {
  /** The words so far. */
  hear(text: string): void;
  /** Called once, unless it is stopped: with no problem when the sentence is whole. */
  end(problem?: string): void;
};

const SILENCE_MS = 8000;
const INSTEAD = 'Type the order, or use your keyboard’s dictation.';
const PROBLEMS: Partial<Record<string, string>> = {
  'not-allowed': 'The microphone is blocked.',
  'audio-capture': 'There is no microphone.',
  'no-speech': 'I heard nothing.',
  network: 'Mic needs the network.',
};

/** Listens for one sentence. Returns a function that stops it. */
export function dictate(listener: Listener): () => void {
  const Speech = (window as Speaking).SpeechRecognition ?? (window as Speaking).webkitSpeechRecognition;
  const recognition = Speech && new Speech();
  // The game's sound asks Safari for a session that only plays, and such a one cannot listen.
  const { audioSession } = navigator as { audioSession?: { type: string } };
  const wasPlaying = audioSession?.type === 'playback';
  if (wasPlaying) audioSession.type = 'auto';
  let timer = 0;

  const stop = (): void => {
    clearTimeout(timer);
    if (wasPlaying) audioSession.type = 'playback';
    if (!recognition) return;
    recognition.onresult = recognition.onerror = recognition.onend = null;
    recognition.abort();
  };
  const end = (problem?: string): void => {
    stop();
    listener.end(problem && `${problem} ${INSTEAD}`);
  };
  const giveUpIn = (ms: number, problem: string): void => {
    clearTimeout(timer);
    timer = window.setTimeout(() => end(problem), ms);
  };

  if (!recognition) {
    giveUpIn(0, 'Mic does not work in this browser.');
    return stop;
  }
  recognition.lang = navigator.language.startsWith('en') ? navigator.language : 'en-US';
  recognition.interimResults = true;
  recognition.onerror = ({ error }) => end(PROBLEMS[error] ?? 'Mic is not available here.');
  recognition.onend = () => end(PROBLEMS['no-speech']);
  recognition.onresult = ({ results }) => {
    const parts = Array.from(results);
    listener.hear(parts.map((part) => part[0].transcript).join(''));
    if (parts.every((part) => part.isFinal)) end();
    else giveUpIn(SILENCE_MS, 'Mic stopped short.');
  };
  giveUpIn(SILENCE_MS, 'Mic did not answer.');
  recognition.start();
  return stop;
}

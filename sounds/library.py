"""The names of the effects and tunes, and where their recordings are."""

from pathlib import Path

AUDIO = Path(__file__).parent / "audio"
SAMPLE_RATE = 44_100
# The silence before each variation of an effect, which keeps the codec from smearing its attack backwards.
LEAD_IN_SAMPLES = round(0.008 * SAMPLE_RATE)
# The tunes hold little above 9 kHz, and the executable has room for them only at half the rate.
TUNE_RATE = SAMPLE_RATE // 2
# Each names a game's opening, which is played once and leads into its middle.
SUITES = ("life", "ratrace", "startup", "midlife")


def middle(suite: str) -> str:
    return f"{suite}-middle"


def last_stretch(suite: str) -> str:
    return f"{suite}-last"


TUNES = ("menu", *SUITES, *map(middle, SUITES), *map(last_stretch, SUITES))

# An effect's recording holds this many variations, of equal length, end to end.
VARIATIONS = {
    "focus": 4,
    "confirm": 3,
    "back": 2,
    "refuse": 2,
    "type": 4,
    "turn": 6,
    "tick": 4,
    "spin": 2,
    "stop": 2,
    "ratchet": 8,
    "twang": 1,
    "teeter": 2,
    "fair": 1,
    "plop": 1,
    "ooh": 2,
    "dice": 4,
    "hop": 12,
    "jump": 2,
    "card": 4,
    "gain": 4,
    "loss": 4,
    "big-gain": 2,
    "big-loss": 2,
    "coin": 4,
    "note": 3,
    "token": 3,
    "build": 2,
    "loan": 2,
    "fanfare": 2,
    "jackpot": 1,
    "wedding": 1,
    "baby": 2,
    "hospital": 1,
    "zap": 3,
    "hypnosis": 1,
    "stuck": 2,
    "crowd": 2,
    "escape": 1,
    "meltdown": 1,
    "win": 1,
    "leader": 2,
    "achievement": 1,
    "join": 1,
    "leave": 1,
    "cheer": 3,
    "groan": 3,
    "tease": 3,
    "warning": 1,
    "drumroll": 1,
    "wings": 1,
    "music-box": 10,
    "heartbeat": 1,
    "bleep": 2,
    "printer": 1,
    "organ": 1,
    "peal": 10,
    "scribble": 1,
    "book": 10,
    "pillars": 1,
    "cup-roll": 1,
    "cup-anthem": 1,
    "firework": 2,
    # One note of each, from which `sounds/band.py` plays the minigames' tunes.
    **{f"band-{name}": 1 for name in ("marimba", "flute", "guitar", "horn", "bell", "accordion")},
    **{f"band-{name}": 1 for name in ("pizzicato", "piano", "keys", "synth", "bass")},
    **{f"band-{name}": 1 for name in ("kick", "snare", "clap", "rim", "hat", "shaker")},
    "count-in": 2,
    "whistle": 1,
    # The minigames' cues.
    **dict.fromkeys(("tap-drum", "piano-fall", "crash", "pulse", "lift-ring", "lift-chime", "stretch"), 1),
    **dict.fromkeys(("pop", "call", "gavel", "ahem", "till", "creak", "gotcha", "alarm", "oink"), 1),
    **dict.fromkeys(("fall", "toot", "footstep", "clock"), 2),
}
EFFECTS = tuple(VARIATIONS)


def effect_file(effect: str) -> Path:
    return AUDIO / "effects" / f"{effect}.ogg"


def tune_file(tune: str) -> Path:
    return AUDIO / "music" / f"{tune}.ogg"


def no_voice_file(code: str) -> Path:
    """Says the welcome in this language, and how to get a voice, when there is none."""
    return AUDIO / "speech" / f"no-voice-{code}.ogg"

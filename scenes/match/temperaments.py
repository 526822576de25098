"""How each computer takes its luck, and what it says. None of it touches how it plays."""

from collections.abc import Mapping
from enum import StrEnum

from msgspec import Struct

from game.core.setup import COMPUTER_NAMES
from language import tr_later


class Occasion(StrEnum):
    GAIN = "gain"
    LOSS = "loss"
    LEAD = "lead"
    OVERTAKEN = "overtaken"
    # A person's big gain.
    RIVAL = "rival"
    WIN = "win"


class Temperament(Struct, frozen=True):
    id: str
    # Pass it to `tr`.
    name: str
    lines: Mapping[Occasion, tuple[str, ...]]


_SUNNY = {
    Occasion.GAIN: (tr_later("Best day ever. Again!"), tr_later("Cake for everyone!")),
    Occasion.LOSS: (tr_later("Less to carry!"), tr_later("At least it's not raining.")),
    Occasion.LEAD: (tr_later("What a view from up here!"), tr_later("Me? In front? Whee!")),
    Occasion.OVERTAKEN: (tr_later("Ooh, a chase! I love a chase."), tr_later("That crown suits you!")),
    Occasion.RIVAL: (tr_later("I'm clapping on the inside!"), tr_later("Do it again! Do it again!")),
    Occasion.WIN: (tr_later("Group hug! No escaping."), tr_later("Again! Again!")),
}
_SHOW_OFF = {
    Occasion.GAIN: (tr_later("Did somebody film that?"), tr_later("I meant to do that.")),
    Occasion.LOSS: (tr_later("That was my stunt double."), tr_later("Nobody saw that. Agreed?")),
    Occasion.LEAD: (tr_later("Autographs after the game."), tr_later("This is my good side.")),
    Occasion.OVERTAKEN: (tr_later("Keep my crown warm, please."), tr_later("I'm planning a comeback tour.")),
    Occasion.RIVAL: (tr_later("I taught you that."), tr_later("Such style! Are we related?")),
    Occasion.WIN: (tr_later("A small statue will do."), tr_later("I'd like to thank my mirror.")),
}
_WORRIER = {
    Occasion.GAIN: (tr_later("Is it a trap? It's a trap."), tr_later("I'll need a bigger mattress.")),
    Occasion.LOSS: (tr_later("I knew it. What a relief!"), tr_later("I packed a spare sandwich.")),
    Occasion.LEAD: (tr_later("Oh no. I'm scared of heights."), tr_later("Is everyone looking at me?")),
    Occasion.OVERTAKEN: (tr_later("Phew. That crown was itchy."), tr_later("After you. I insist.")),
    Occasion.RIVAL: (tr_later("Lovely! Keep the receipt."), tr_later("Lift it with your knees!")),
    Occasion.WIN: (tr_later("Could we count it again?"), tr_later("Do I have to make a speech?")),
}
_DRAMATIC = {
    Occasion.GAIN: (tr_later("Sound the trumpets!"), tr_later("I shall write an opera about it.")),
    Occasion.LOSS: (tr_later("Fetch my fainting couch!"), tr_later("Tell my goldfish I was brave.")),
    Occasion.LEAD: (tr_later("At last, my big scene!"), tr_later("Spotlight, please!")),
    Occasion.OVERTAKEN: (tr_later("Gasp! A plot twist!"), tr_later("Upstaged! And so gracefully.")),
    Occasion.RIVAL: (tr_later("Bravo! I may weep."), tr_later("Encore! But for me this time.")),
    Occasion.WIN: (tr_later("Throw roses! Soft ones."), tr_later("You were a wonderful cast.")),
}
_BOFFIN = {
    Occasion.GAIN: (tr_later("My spreadsheet is purring."), tr_later("Just as I nearly predicted.")),
    Occasion.LOSS: (tr_later("I forgot to carry the one."), tr_later("Let's call that research.")),
    Occasion.LEAD: (tr_later("The graph goes up. Good graph."), tr_later("It's only simple arithmetic.")),
    Occasion.OVERTAKEN: (tr_later("Recalculating…"), tr_later("I had the chart upside down.")),
    Occasion.RIVAL: (tr_later("Fascinating. May I take notes?"), tr_later("Unlikely, and well deserved.")),
    Occasion.WIN: (tr_later("I shall frame my calculator."), tr_later("The experiment was a success.")),
}
_SLEEPY = {
    Occasion.GAIN: (tr_later("That's a lot of pillows."), tr_later("If it's a dream, let me sleep.")),
    Occasion.LOSS: (tr_later("I'll be upset tomorrow."), tr_later("Oh well. Naps are free.")),
    Occasion.LEAD: (tr_later("Wait, is this a race?"), tr_later("I only rolled over.")),
    Occasion.OVERTAKEN: (tr_later("You go on. I'll catch up."), tr_later("Wake me if I'm winning.")),
    Occasion.RIVAL: (tr_later("Worth opening an eye for."), tr_later("I'd clap, but I'm so comfy.")),
    Occasion.WIN: (tr_later("Did I miss anything?"), tr_later("Is the podium padded?")),
}

# In the order of the computers' names.
TEMPERAMENTS = (
    Temperament("sunny", tr_later("Sunny"), _SUNNY),
    Temperament("show-off", tr_later("A show-off"), _SHOW_OFF),
    Temperament("worrier", tr_later("A worrier"), _WORRIER),
    Temperament("dramatic", tr_later("Dramatic"), _DRAMATIC),
    Temperament("boffin", tr_later("A boffin"), _BOFFIN),
    Temperament("sleepy", tr_later("Sleepy"), _SLEEPY),
)


def temperament_of(name: str, piece: int) -> Temperament:
    """Pixel is always sunny. A computer that has taken over a person's seat goes by its colour."""
    return TEMPERAMENTS[COMPUTER_NAMES.index(name) if name in COMPUTER_NAMES else piece]
